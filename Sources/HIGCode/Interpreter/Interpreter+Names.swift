import HIGModel

/// What a name or a property means.
extension Interpreter {
    /// The value of a bare name, looked for from the innermost scope outwards.
    package func value(named name: String, at place: Location) -> CodeValue {
        if let variable = frame.variable(name) { return self[variable.cell] }
        switch name {
        case language.selfWord: return frame.receiver
        case language.superWord:
            let parent: String? = frame.member.owner.flatMap(index.type).flatMap(index.superclass)
            return unknown(named: "super", .init(type: parent), at: place)
        case "Self": return .type(frame.receiver.typeName ?? frame.member.ownerOrFile)
        default: return declaredValue(named: name, at: place) ?? undeclared(name, of: nil, at: place)
        }
    }

    package func property(_ name: String, of base: CodeValue, at place: Location) -> CodeValue {
        knownProperty(name, of: base, at: place) ?? undeclared(name, of: base, at: place)
    }

    /// What an expression gives when nothing in the program declares it.
    func undeclared(_ name: String, of base: CodeValue?, at place: Location) -> CodeValue {
        let path: String? = path(name, of: base)
        if let known = platform.property(name, of: base, path: path, at: place, in: self) { return known }
        // Asked as a count, it is known to exclude `count > 1`.
        if name == "isEmpty", base?.isTracked == false, let count = self.path("count", of: base) {
            return .holds(Question(subject: count, value: String(0.0)))
        }
        return unknown(named: path, clues(about: name, of: base), at: place, isTracked: base?.isTracked == true)
    }

    /// The dotted name of a member, where its base has one.
    package func path(_ name: String, of base: CodeValue?) -> String? {
        guard let base, base.unknown?.name != "self" else { return name }
        return base.identity.map { "\($0).\(name)" }
    }

    package func clues(about name: String, of base: CodeValue?) -> Unknown.Clues {
        var clues = Unknown.Clues()
        switch base {
        case nil: clues.staticPath = name.startsWithCapital || !language.has(.implicitSelf) ? name : nil
        case .type(let type)?: clues.staticPath = "\(type).\(name)"
        case .text?: clues.texts = base?.givenTexts ?? []
        case .unknown(let unknown)?:
            clues.staticPath = unknown.clues.staticPath.map { "\($0).\(name)" }
            clues.texts = Array(unknown.clues.texts.prefix(Limits.alternatives))
            if Self.keepingElements.contains(name) { clues.elementType = unknown.clues.elementType }
            if Self.takingElement.contains(name.lowercasingFirst) { clues.type = unknown.clues.elementType }
        default: break
        }
        return clues
    }

    /// `self`, then the types around the code.
    var implicitReceivers: [CodeValue] {
        guard let owner = frame.member.owner else { return [] }
        return [frame.receiver] + sequence(first: owner, next: \.enclosingName).dropFirst().map(CodeValue.type)
    }

    private func knownProperty(_ name: String, of base: CodeValue, at place: Location) -> CodeValue? {
        if base.isNothing || name == "self" { return base }
        if let value = builtInProperty(name, of: base, at: place) { return value }
        guard let typeName = base.typeName else { return nil }
        if case .type = base {
            if name == "init" { return .function(Function(.method(name, receiver: base))) }
            let mayBeType: Bool = name.startsWithCapital || index.members(named: name, of: typeName).isEmpty
            if mayBeType, let nested = index.type("\(typeName).\(name)") { return .type(nested.name) }
        }
        return index.members(named: name, of: typeName).first.map { value(ofOneOf: $0, on: base, at: place) }
    }

    private func declaredValue(named name: String, at place: Location) -> CodeValue? {
        if language.has(.messages), let property = name.removingPrefix("_"), let owner = frame.member.owner {
            if let cell = frame.receiver.object?.fields[property] { return self[cell] }
            let declared: Member? = index.members(named: property, of: owner).joined().first { $0.kind == .variable }
            return declared.map { storedValues[$0] ?? unread(property: $0, of: frame.receiver, at: place) }
                ?? unknown(named: property, at: place)
        }
        for owner in language.has(.implicitSelf) ? implicitReceivers : [] {
            if let value = knownProperty(name, of: owner, at: place) { return value }
        }
        if index.system.contains(name) || StandardNames.builtInTypes.contains(name) {
            return .type(index.nestedType(name, seenFrom: frame.member.owner)?.name ?? name)
        }
        if name.startsWithCapital, let type = index.type(name, seenFrom: frame.member.owner) { return .type(type.name) }
        let globals: [Member] = index.globals(named: name, seenFrom: frame.member.file)
        return globals.isEmpty ? nil : value(ofOneOf: globals, on: .nothing, at: place)
    }

    private func value(ofOneOf members: [Member], on receiver: CodeValue, at place: Location) -> CodeValue {
        func isValue(_ member: Member) -> Bool {
            member.kind != .function || (member.language.has(.messages) && member.parameters.isEmpty)
        }
        guard members.count <= Limits.listLength else { return unread(at: place) }
        let values: [Member] = members.filter(isValue)
        guard let first = values.first else {
            // A delegate's methods are named like the inherited property that they are about.
            let name: String = members.first?.name ?? ""
            return platform.property(name, of: receiver, path: path(name, of: receiver), at: place, in: self)
                ?? .function(Function(.method(name, receiver: receiver)))
        }
        if first.kind == .enumCase { return .symbol(Symbol(first.name, type: first.owner, at: place)) }
        if let stored = storedValues[first] { return stored }
        let defined: [Member] = nearest(values.filter { $0.code != nil })
        // One literal may be declared in several headers.
        let areAlike: Bool =
            defined.count > 1 && defined.allSatisfy { $0.length == 1 } && Set(defined.map(\.firstWord)).count == 1
        let isRequirement: Bool = defined.isEmpty && first.owner.flatMap(index.type)?.kind == .protocol
        guard defined.count == 1 || areAlike || isRequirement,
            policy.isWorthRunning(defined.first ?? first, on: receiver, index: index)
        else { return unread(property: first, of: receiver, at: place) }
        if let member = defined.first, member.isStored { return storedValue(of: member, on: receiver, at: place) }
        guard policy.entersFunctions else { return unread(property: first, of: receiver, at: place) }
        func choose(_ members: [Member]) -> [Member] { members.filter(isValue) }
        let result: CodeValue? = eachImplementation(
            of: first, own: Array(defined.prefix(1)), on: receiver, choosing: choose
        ) { member, receiver in
            member.isStored
                ? storedValue(of: member, on: receiver, at: place) : invoke(member, on: receiver, with: [], at: place)
        }
        return result ?? unread(property: first, of: receiver, at: place)
    }

    /// A declared property whose value is not known.
    private func unread(property member: Member, of receiver: CodeValue, at place: Location) -> CodeValue {
        var clues = Unknown.Clues()
        clues.property = member
        let name: String? = path(member.name, of: receiver.isNothing ? nil : receiver)
        return typed(unknown(named: name, clues, at: place, isTracked: receiver.isTracked), as: member)
    }

    /// Making it is no effect of the code that reads it. A shared constant is made once in a run, on no condition.
    private func initialValue(of member: Member, on receiver: CodeValue, at place: Location) -> CodeValue {
        let isShared: Bool = member.kind == .constant && (member.owner == nil || member.traits.contains(.static))
        let isKept: Bool = isShared && constants != nil && frame.testedVersions.isEmpty
        if isKept, let known = constants?[member] { return known }
        let saved = (trace: trace, assumptions: assumptions)
        defer { (trace, assumptions) = saved }
        trace = Trace()
        if isKept { assumptions = Assumptions() }
        let value = invoke(member, on: receiver, with: [], at: place)
        if isKept { constants?[member] = value }
        return value
    }

    /// The initial value of a stored property or global, where it can be taken to be its value still.
    private func storedValue(of member: Member, on receiver: CodeValue, at place: Location) -> CodeValue {
        let unsure = unread(property: member, of: receiver, at: place)
        let isShared: Bool = member.owner == nil || !member.traits.isDisjoint(with: [.static, .lazy])
        // Of `T()` only the type matters.
        let isPlainInstance: Bool = member.length == 3 && member.constructedType != nil
        guard member.code != nil, member.kind == .constant || isShared, !isPlainInstance else { return unsure }
        let value = initialValue(of: member, on: receiver, at: place)
        if let object = value.object, member.kind == .constant, member.traits.contains(.static) {
            object.constant = object.constant ?? member
        }
        switch value {
        case .unknown(let unknown):
            return unsure.withClues { clues in
                clues.type = clues.type ?? unknown.type
                clues.texts = unknown.clues.texts
                clues.staticPath = unknown.clues.staticPath
            }
        case .object(let object):
            let isFixed: Bool =
                member.kind == .constant && (object.kind == .structure || index.type(object.type)?.isImmutable == true)
            return object.kind == .system || isFixed ? value : unsure.withClues { $0.type = object.type }
        case .text(let text) where !text.string.isEmpty: return value
        case .list(let list) where !list.elements.isEmpty: return value
        // Only a constant that is a value cannot be added to.
        case .list, .table: return member.kind == .constant && member.language.has(.valueSemantics) ? value : unsure
        default: return member.kind == .constant ? value : unsure
        }
    }
}
