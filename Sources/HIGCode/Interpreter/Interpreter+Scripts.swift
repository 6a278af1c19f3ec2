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
    private static let accessWords: [StaticString] = ["public", "internal", "fileprivate", "private"]

    /// A Swift file's code, read as a script.
    package var topLevelStatements: [Node] {
        Self.statementRanges(in: self).flatMap { Parser.block(self, $0).children }
    }

    /// All but what only a file may hold, and not a function's body: imports, extensions and access levels.
    private static func statementRanges(in tokens: TokenList) -> [Range<Int>] {
        var ranges: [Range<Int>] = []
        var start = 0
        var index = 0
        while tokens[index].kind != .none {
            var next = tokens.next(after: index)
            if tokens.isWord(index, in: ["import", "typealias", "extension", "protocol"]), !tokens[index - 1].is(".") {
                let hasBody = tokens.isWord(index, in: ["extension", "protocol"])
                while tokens[next].kind != .none,
                    hasBody ? !tokens[next - 1].is("}") : !tokens[next].startsLine && !tokens[next - 1].is(";")
                {
                    next = tokens.next(after: next)
                }
            } else if !tokens.isWord(index, in: Self.accessWords) || tokens[index - 1].is(".") {
                index = next
                continue
            }
            ranges.append(start..<index)
            start = next
            index = next
        }
        return ranges + [start..<index]
    }
}
