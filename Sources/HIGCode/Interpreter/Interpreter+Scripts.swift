import HIGModel

/// Runs a Swift file from top to bottom, as a manifest is run.
extension Interpreter {
    package convenience init(script: Outline, index: CodeIndex, platform: any Platform) {
        var policy = CallPolicy.all
        policy.runsAnyResult = true
        let member = Member(script.tokens, owner: nil, nameToken: 0, name: "", kind: .function, code: nil)
        self.init(in: member, index: index, platform: platform, policy: policy)
    }

    /// The values of the script's variables at its end, the last declared first.
    package func runScript() -> [CodeValue] {
        for statement in frame.member.tokens.topLevelStatements { _ = execute(statement) }
        return frame.variables.map { sequence(first: $0, next: \.outer).map { self[$0.cell] } } ?? []
    }

    /// Whether the program has a function or an initialiser of its own for a call on a type.
    package func declares(_ call: Call, on type: String) -> Bool {
        index.members(named: call.name, of: type).joined().contains { member in
            member.kind == .function && member.arrange(call.operands) != nil && !active.contains(member)
        }
    }
}

extension TokenList {
    /// A Swift file's code, read as a script.
    package var topLevelStatements: [Node] { Parser.block(self, all.indices).children }
}
