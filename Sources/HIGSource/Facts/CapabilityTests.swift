import HIGModel

/// Finds the tests of `forceTouchCapability` that a piece of code depends on.
final class CapabilityTests {
    static let words: [StaticString] = ["forceTouchCapability", "ForceTouchCapability"]

    private let index: AppIndex
    /// The functions, properties, macros and flags whose value comes from the capability.
    private lazy var derivedNames: Set<String> = findDerivedNames()
    private var guardedEntries: [Member: Bool] = [:]

    init(index: AppIndex) {
        self.index = index
    }

    /// The condition that `node` runs under and that tests the capability: of an enclosing branch, or of an earlier exit.
    func test(over node: Node, _ ancestors: [Node], in member: Member) -> Node? {
        var locals: Set<String> = []
        for condition in Self.dominators(of: node, ancestors) {
            switch condition.kind {
            case .declaration(let name, _, let value?): if isTest(value, locals, in: member) { locals.insert(name) }
            default: if isTest(condition, locals, in: member) { return condition }
            }
        }
        return nil
    }

    /// Whether the code is under a test, in its own function or in every caller.
    func guards(_ node: Node, _ ancestors: [Node], in member: Member) -> Bool {
        guard index.hasFile(about: .capability) else { return false }
        return test(over: node, ancestors, in: member) != nil || isAlwaysEnteredUnderTest(member, depth: 0)
    }

    func isMentioned(in member: Member) -> Bool {
        member.body.map { isTest($0, [], in: member, depth: 0) } ?? false
    }

    private func isAlwaysEnteredUnderTest(_ member: Member, depth: Int) -> Bool {
        if let known = guardedEntries[member] { return known }
        guard depth < 4, !member.isLifeCycleMethod else { return false }
        let uses: [Use] = index.uses(of: member)
        guardedEntries[member] = false

        let isGuarded: Bool =
            !uses.isEmpty
            && uses.allSatisfy {
                test(over: $0.node, $0.ancestors, in: $0.member) != nil
                    || isAlwaysEnteredUnderTest($0.member, depth: depth + 1)
            }
        guardedEntries[member] = isGuarded
        return isGuarded
    }

    /// The declarations and conditions that control `node`, outermost first.
    private static func dominators(of node: Node, _ ancestors: [Node]) -> [Node] {
        zip(ancestors, ancestors.dropFirst() + [node]).flatMap { outer, inner -> [Node] in
            switch outer.kind {
            case .branch(let condition, _, _), .ternary(let condition, _, _), .selection(let condition, _),
                .guard(let condition, _), .binary("&&", let condition, _), .binary("||", let condition, _):
                condition === inner ? [] : [condition]
            case .block(let statements):
                statements.prefix { $0 !== inner }.suffix(200).compactMap(\.controlOfWhatFollows)
            default: []
            }
        }
    }

    private func isTest(_ node: Node, _ locals: Set<String>, in member: Member, depth: Int = 2) -> Bool {
        node.contains { inner in
            guard let name = inner.lastName else { return false }
            if name.lowercasingFirst == "forceTouchCapability" || locals.contains(name) { return true }
            if derivedNames.contains(name.removingPrefix("_") ?? name) { return true }
            guard depth > 0, let owner = member.owner else { return false }
            return index.members(named: name, of: owner).joined().contains { helper in
                helper.isBoolean && helper.body.map { isTest($0, [], in: helper, depth: depth - 1) } == true
            }
        }
    }

    private func findDerivedNames() -> Set<String> {
        var names: Set<String> = []
        func mentionsCapability(_ node: Node) -> Bool {
            node.contains { $0.lastName?.lowercasingFirst == "forceTouchCapability" }
        }
        for member in index.outlines(about: .capability).flatMap({ $0.members(mentioning: Self.words) }) {
            if member.isBoolean, Callback(member) == nil, member.body.map(mentionsCapability) == true {
                names.insert(member.name)
            }
            member.body?.walk { node, ancestors in
                guard case .assignment(_, let target, let value) = node.kind, let name = target.lastName else { return }
                let isFlag: Bool =
                    if case .boolean = value.kind { !name.mentions(anyOf: ["idden", "nimat"]) } else { false }
                if mentionsCapability(value)
                    || (isFlag && Self.dominators(of: node, ancestors).contains(where: mentionsCapability))
                {
                    names.insert(name.removingPrefix("_") ?? name)
                }
            }
        }
        return names
    }
}

extension Member {
    /// Whether it may give a Boolean, or the capability itself.
    fileprivate var isBoolean: Bool {
        type.map { ["Bool", "BOOL", "bool", "UIForceTouchCapability"].contains($0.name) }
            ?? (kind != .function || nameToken == 0)
    }
}

extension Node {
    /// A declaration, or the condition of a statement that may leave its block.
    fileprivate var controlOfWhatFollows: Node? {
        switch kind {
        case .declaration(_, _, .some): self
        case .guard(let condition, _): condition
        case .branch(let condition, _, _), .selection(let condition, _): mayLeave ? condition : nil
        default: nil
        }
    }

    private var mayLeave: Bool {
        contains { node in
            switch node.kind {
            case .return, .jump(.continue): true
            default: false
            }
        }
    }
}
