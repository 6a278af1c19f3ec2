import HIGCode
import HIGModel

/// Finds the tests of `forceTouchCapability` that a piece of code depends on.
final class CapabilityTests {
    private unowned let code: AppCode
    /// The functions, properties, macros and flags whose value comes from the capability.
    private lazy var derivedNames: Set<String> = findDerivedNames()

    init(_ code: AppCode) { self.code = code }

    /// The condition that the place runs under and that tests the capability: of an enclosing branch, or of an earlier exit.
    func test(over use: Use) -> Node? {
        var locals: Set<String> = []
        for condition in use.controls {
            switch condition.kind {
            case .declaration(let name, _, let value?): if isTest(value, locals, in: use.member) { locals.insert(name) }
            default: if isTest(condition, locals, in: use.member) { return condition }
            }
        }
        return nil
    }

    /// Whether the place is under a test, in its own function or in every caller, or may be.
    func guards(_ use: Use) -> Bool {
        guard code.hasFile(about: .capability) else { return false }
        let verdict: Bool? = code.ways(to: use) { test(over: $0) != nil }.areAllStopped
        if verdict == nil { code.index.noteUnresolved("Not all the callers of this code are known", at: use.location) }
        return verdict ?? true
    }

    func isMentioned(in member: Member) -> Bool { member.body.map { isTest($0, [], in: member, depth: 0) } ?? false }

    private func isTest(_ node: Node, _ locals: Set<String>, in member: Member, depth: Int = 2) -> Bool {
        node.contains { inner in
            guard let name = inner.lastName else { return false }
            if ForceNames.capability.contains(name) || locals.contains(name) || derivedNames.contains(name.withoutSigil)
            {
                return true
            }
            guard depth > 0, let owner = member.owner else { return false }
            return code.index.members(named: name, of: owner).joined().contains { helper in
                helper.mayBeBoolean && helper.body.map { isTest($0, [], in: helper, depth: depth - 1) } == true
            }
        }
    }

    private func findDerivedNames() -> Set<String> {
        func mentionsCapability(_ node: Node) -> Bool { node.contains { $0.names(oneOf: ForceNames.capability) } }
        var names: Set<String> = []
        for member in code.members(about: .capability, mentioning: ForceNames.capability) {
            if member.mayBeBoolean, member.callback == nil, member.body.map(mentionsCapability) == true {
                names.insert(member.name)
            }
            for use in member.uses(where: { $0.lastName != nil }) {
                guard let value = use.assignedValue, let name = use.node.lastName else { continue }
                let isFlag: Bool = value.boolean != nil && !ForceNames.appearance.contains(name)
                if mentionsCapability(value) || (isFlag && use.controls.contains(where: mentionsCapability)) {
                    names.insert(name.withoutSigil)
                }
            }
        }
        return names
    }
}

extension Member {
    /// Whether it may give a Boolean, or the capability itself.
    fileprivate var mayBeBoolean: Bool {
        type.map { StandardNames.booleanTypes.contains($0.name) || $0.name == "UIForceTouchCapability" }
            ?? (kind != .function || traits.contains(.macro))
    }
}
