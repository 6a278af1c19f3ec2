import HIGModel

/// Which of the program's functions a run enters. A call that is not entered is an effect with an unknown result, so a
/// policy trades time for knowledge, and never makes a run claim more than it saw.
package struct CallPolicy {
    /// Those whose result is used, or that are given an object, a list or the tracked value.
    package static var useful: CallPolicy { CallPolicy() }
    /// No function or getter, so that a run lists what one piece of code calls.
    package static var none: CallPolicy { CallPolicy(entersFunctions: false) }
    /// Only the type's own helpers and globals. Saying that code does nothing is an error, so such a run trusts the least.
    package static var ownHelpers: CallPolicy { CallPolicy(entersOtherObjects: false, entersShortHelpers: true) }
    /// The same, where the run need go no further than its first effect that acts.
    package static var untilItActs: CallPolicy {
        CallPolicy(entersOtherObjects: false, entersShortHelpers: true, endsAtFirstAct: true)
    }
    /// The type's own helpers and globals, however long they are.
    package static var allOwn: CallPolicy { CallPolicy(entersOtherObjects: false, depthOfAll: 4) }
    /// As `useful`, and the type's own short helpers too.
    package static var withHelpers: CallPolicy { CallPolicy(entersShortHelpers: true) }
    /// As `useful`, whatever type a result has.
    package static var anyResult: CallPolicy { CallPolicy(runsAnyResult: true) }
    /// Any, down to a few levels.
    package static var all: CallPolicy { CallPolicy(depthOfAll: 4) }

    /// In tokens. A longer helper is all but sure to do something.
    private static let shortHelper: Int = 60

    var entersFunctions: Bool = true
    var entersOtherObjects: Bool = true
    /// Whether the type's own short helpers are entered whatever they are given, to see if they only log.
    package var entersShortHelpers: Bool = false
    /// Whether a member runs even where its type says that its value is of no interest.
    package var runsAnyResult: Bool = false
    /// Whether only what may be a condition is run for its value.
    package var runsOnlyTests: Bool = false
    /// Members that are entered whatever they are given.
    package var entering: Set<Member> = []
    private(set) var depthOfAll: Int = 0
    private(set) var endsAtFirstAct: Bool = false

    /// Whether it is worth looking the callee up, which may mean lexing files.
    func mayResolve(_ call: Call, on receiver: CodeValue, depth: Int) -> Bool {
        if !entersFunctions || depth < depthOfAll || isOfInterest(call, on: receiver) { return true }
        return (entersShortHelpers && receiver.isOwn) || entering.contains { $0.name == call.name }
    }

    func enters(_ member: Member, for call: Call, on receiver: CodeValue, depth: Int, index: CodeIndex) -> Bool {
        guard entersFunctions, entersOtherObjects || receiver.isOwn else { return false }
        if entering.contains(member) { return true }
        if call.values.contains(where: \.isOfInterest) { return true }
        if isOfInterest(call, on: receiver) { return isWorthRunning(member, on: receiver, index: index) }
        return depth < depthOfAll || (entersShortHelpers && receiver.isOwn && member.length <= Self.shortHelper)
    }

    /// Whether running a member may tell more than its type does. Colours, model objects and their like only cost time.
    func isWorthRunning(_ member: Member, on receiver: CodeValue, index: CodeIndex) -> Bool {
        if runsOnlyTests, let type = member.type, !StandardNames.booleanTypes.contains(type.name) {
            let kind: TypePart.Kind? = index.declaredType(type.name, seenFrom: member.owner)?.kind
            return entering.contains(member) || kind == .enum
                || (kind == nil && !type.isCollection && !index.system.contains(type.name))
        }
        guard let type = member.type, type.isSpecific, !receiver.isTracked, !runsAnyResult else { return true }
        if StandardNames.booleanTypes.contains(type.name) {
            return receiver.unknown == nil || receiver.isOwn || receiver.typeName.map(index.system.contains) == true
        }
        if index.system.opaque.contains(type.name) { return false }
        guard !type.isCollection, member.kind != .function,
            let declared = index.declaredType(type.name, seenFrom: member.owner), declared.kind == .class
        else { return true }
        return member.kind == .constant && member.traits.contains(.static) && declared.isImmutable
    }

    private func isOfInterest(_ call: Call, on receiver: CodeValue) -> Bool {
        call.isResultUsed || receiver.isOfInterest || call.values.contains(where: \.isOfInterest)
    }
}

extension CodeValue {
    /// No receiver, as for a global, or `self`, or the tracked value.
    package var isOwn: Bool { isNothing || isTracked || unknown?.name == "self" }

    fileprivate var isOfInterest: Bool {
        isTracked
            || mayBe { leaf in if case .system = leaf.function?.code { true } else { leaf.object != nil || leaf.isList }
            }
    }
}
