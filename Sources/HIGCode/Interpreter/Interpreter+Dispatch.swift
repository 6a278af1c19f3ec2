import HIGModel

/// Which of the program's declarations a name on a receiver means: an overload, an override or a conformer's.
extension Interpreter {
    /// Nil where the program declares no such function. Without a receiver it is a global.
    func declaredMethod(_ call: Call, of receiver: CodeValue) -> CodeValue? {
        guard policy.mayResolve(call, on: receiver, depth: active.count) else { return nil }
        for group in candidates(named: call.name, of: receiver) {
            if let first = group.first, first.kind == .enumCase {
                return .symbol(Symbol(call.name, type: first.owner, operands: call.operands, at: call.place))
            }
            let fitting: [Member] = group.filter { $0.kind == .function && $0.arrange(call.operands) != nil }
            if !fitting.isEmpty {
                return dispatch(call, among: nearest(fitting.closest(to: call.operands)), on: receiver)
            }
            guard group.contains(where: { $0.kind != .function }), !receiver.isNothing else { continue }
            let value = property(call.name, of: receiver, at: call.place)
            return language.has(.messages) && call.operands.isEmpty
                ? value : apply(value, to: call.operands, at: call.place, isUsed: call.isResultUsed)
        }
        if language.has(.messages), let bridged = swiftMethod(sentAs: call, to: receiver) {
            return dispatch(call.named(bridged.name), among: [bridged], on: receiver)
        }
        // An Objective-C protocol's requirements are not outlined.
        guard let type = receiver.unknown?.type, index.declaredType(type)?.kind == .protocol else { return nil }
        let requirement: Member? = index.overrides(named: call.name, below: type).first {
            $0.arrange(call.operands) != nil
        }
        return requirement.map { dispatch(call, among: [], on: receiver, signature: $0) }
    }

    /// The Swift method whose name and first label together make the start of a selector.
    private func swiftMethod(sentAs call: Call, to receiver: CodeValue) -> Member? {
        let type: TypeInfo? = call.operands.isEmpty ? nil : receiver.typeName.flatMap { index.declaredType($0) }
        return type?.members.first {
            call.name.hasPrefix($0.name) && $0.spellings.contains(call.name) && $0.arrange(call.operands) != nil
        }
    }

    /// The members of a receiver, or without one the globals.
    func candidates(named name: String, of receiver: CodeValue) -> [[Member]] {
        if receiver.isNothing { return [index.globals(named: name, seenFrom: frame.member.file)] }
        return receiver.typeName.map { index.members(named: name, of: $0) } ?? []
    }

    /// Of several declarations of one name, those in the present file hide the others.
    func nearest(_ members: [Member]) -> [Member] {
        let local: [Member] = members.count > 1 ? members.filter { $0.file === frame.member.file } : []
        return local.isEmpty ? members : local
    }

    /// Runs `body` for each implementation that the receiver may have, with the receiver narrowed to its type. Nil
    /// where there is none, or too many.
    func eachImplementation(
        of member: Member, own: [Member], on receiver: CodeValue, choosing: ([Member]) -> [Member],
        _ body: (Member, CodeValue) -> CodeValue
    ) -> CodeValue? {
        var overrides: [Member] = []
        if let unknown = receiver.unknown, let type = unknown.type, unknown.name != "super",
            member.traits.isDisjoint(with: [.private, .static]), !index.system.contains(type)
        {
            let all: [Member] = index.overrides(named: member.name, below: type)
            let owners: [String?] = all.isEmpty ? [] : all.map(\.owner).uniqued()
            overrides = owners.flatMap { owner in choosing(all.filter { $0.owner == owner }).prefix(1) }
        }
        let all: [Member] = overrides + own.filter { overrides.isEmpty || !$0.isAbstract }
        guard (1...Limits.alternatives).contains(all.count) else { return nil }
        return either(of: all[...], subject: "type of \(receiver.identity ?? member.name)", name: \.branchName) {
            chosen in
            body(chosen, overrides.contains(chosen) ? receiver.withClues { $0.type = chosen.owner } : receiver)
        }
    }

    /// `declared` holds the overloads that fit best, and the requirement where one of them is its default.
    private func dispatch(_ call: Call, among declared: [Member], on receiver: CodeValue, signature: Member? = nil)
        -> CodeValue
    {
        guard let member = signature ?? declared.first else { return unfollowed(call, on: receiver) }
        func unentered() -> CodeValue { typed(unfollowed(call, on: receiver, member: member), as: member) }
        let own: [Member] = declared.filter { $0.code != nil }
        // A macro is defined once for each kind of build, but overloads that fit equally well cannot be told apart.
        guard own.count < 2 || member.traits.contains(.macro),
            policy.enters(member, for: call, on: receiver, depth: active.count, index: index)
        else { return unentered() }
        func fitting(_ members: [Member]) -> [Member] {
            members.filter { $0.kind == .function && $0.code != nil && $0.arrange(call.operands) != nil }.closest(
                to: call.operands)
        }
        let result: CodeValue? = eachImplementation(of: member, own: own, on: receiver, choosing: fitting) {
            chosen, receiver in
            // Another object's empty method may be there for unseen code to override.
            guard chosen.length > 0 || receiver.isOwn else { return unentered() }
            return invoke(chosen, on: receiver, with: chosen.arrange(call.operands) ?? [], at: call.place)
        }
        return result ?? unentered()
    }
}

extension Member {
    /// Tells it from the other implementations that a call may reach.
    fileprivate var branchName: String { owner ?? "\(location.range)" }

    /// Whether its body only stops the program, since it is there to be overridden.
    var isAbstract: Bool { StandardNames.neverReturning.contains(firstWord) }
}
