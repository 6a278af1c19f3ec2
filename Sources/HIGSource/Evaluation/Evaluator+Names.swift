import HIGModel

extension Evaluator {
    /// The system's enums whose cases matter, in each language's spelling up to the case's name.
    private static let systemEnums: [String] = [
        "UIMenuElementAttributes", "UIMenuElement.Attributes", "UIAction.Attributes", "UIMenuOptions", "UIMenu.Options",
        "UIPreviewActionStyle", "UIPreviewAction.Style", "UIForceTouchCapability", "UIApplicationShortcutIconType",
        "UIApplicationShortcutIcon.IconType", "ButtonRole",
    ]

    /// The value of a bare name, looked for from the innermost scope outwards.
    func value(named name: String, at place: Location) -> Value {
        if let variable = frame.variable(name) { return self[variable.cell] }
        switch (name, language) {
        case ("self", .swift), ("self", .objectiveC), ("this", .cSharp): return frame.receiver
        case ("super", .swift), ("super", .objectiveC), ("base", .cSharp): return inheritedSelf(at: place)
        case ("Self", .swift): return .type(frame.receiver.typeName ?? frame.member.home)
        default: return declaredValue(named: name, at: place) ?? undeclared(name, of: nil, at: place)
        }
    }

    func property(_ name: String, of base: Value, at place: Location) -> Value {
        knownProperty(name, of: base, at: place) ?? undeclared(name, of: base, at: place)
    }

    func knownProperty(_ name: String, of base: Value, at place: Location) -> Value? {
        if base.isNothing || name == "self" { return base }
        if let value = builtInProperty(name, of: base, at: place) { return value }
        guard let typeName = base.typeName else { return nil }
        if case .type = base, name == "init" { return .function(Function(.method(name, receiver: base))) }
        if case .type = base, index.type("\(typeName).\(name)") != nil {
            return .type("\(typeName).\(name)")
        }
        return index.members(named: name, of: typeName).first.map { value(ofOneOf: $0, on: base, at: place) }
    }

    /// Gives Swift's `.member` and unknowns the type that the context declares.
    func coerce(_ value: Value, to type: TypeName?, isCast: Bool = false) -> Value {
        guard let type, type.isSpecific else { return value }
        return bounded(at: frame.member.location) {
            value.map { leaf in
                switch leaf {
                case .symbol(let symbol) where symbol.type == nil && !symbol.name.isEmpty:
                    return resolve(symbol, as: type)
                case .unknown(let unknown) where !type.isCollection && (unknown.type == nil || isCast):
                    let name: String = fullName(of: type)
                    return .unknown(
                        Unknown(unknown.name, type: name, at: unknown.location, isWatched: unknown.isWatched))
                case .list(let list) where list.elements.contains(where: \.hasUntypedSymbol):
                    return .list(of: list.elements.map { coerce($0, to: TypeName(type.name)) })
                default: return leaf
                }
            }
        }
    }

    /// Swift's `.member` where the system takes any of these types: the member of the first that has one.
    func shorthand(_ value: Value, among types: [String]) -> Value {
        value.map { leaf in
            types.reduce(leaf) { $0.symbol == nil ? $0 : coerce($0, to: TypeName($1)) }
        }
    }

    /// What an expression gives when nothing in the app declares it.
    func undeclared(_ name: String, of base: Value?, at place: Location) -> Value {
        if let capability = options.capability, name.lowercasingFirst == "forceTouchCapability" {
            return .symbol(named: capability)
        }
        let owner: String? = base?.unknown?.name == "self" ? "" : base.map { $0.identity.map { $0 + "." } } ?? ""
        let path: String? = owner.map { $0 + name }
        if let known = path.flatMap(systemConstant) { return known }
        return unknown(named: path, at: place, isWatched: base?.isWatched == true)
    }

    private func systemConstant(_ path: String) -> Value? {
        if path.hasSuffix("undleIdentifier"), path.mentions(anyOf: ["Bundle.main", "Bundle.Main"]) {
            return .string(index.context.bundleIdentifier ?? "$(PRODUCT_BUNDLE_IDENTIFIER)")
        }
        guard path.hasPrefix("UI") || path.hasPrefix("Button"),
            let rest = Self.systemEnums.lazy.compactMap(path.removingPrefix).first?.nonEmpty
        else { return nil }
        return .symbol(named: rest.lastComponent.lowercasingFirst)
    }

    private func fullName(of type: TypeName) -> String {
        // Only a nested type's name needs the index, which would read the type's files.
        guard type.name != "instancetype", type.name != "Self" else { return frame.member.home }
        let scopes: [String] = frame.member.owner.map { Array(sequence(first: $0, next: \.enclosingName)) } ?? []
        return scopes.map { "\($0).\(type.name)" }.first { index.type($0) != nil } ?? type.name
    }

    private func resolve(_ symbol: Symbol, as type: TypeName) -> Value {
        let place: Location = symbol.location ?? frame.member.location
        let name: String = index.type(type.name, seenFrom: frame.member.owner)?.name ?? type.name
        if symbol.name == "init", let operands = symbol.operands {
            guard type.isCollection else { return construct(name, operands, at: place) }
            return operands.isEmpty ? .list(of: []) : unknown(at: place)
        }
        guard !index.members(named: symbol.name, of: name).isEmpty else {
            return symbol.name == "none" ? .nothing : .symbol(symbol)
        }
        guard let operands = symbol.operands else { return property(symbol.name, of: .type(name), at: place) }
        return send(symbol.name, to: .type(name), operands, at: place, isUsed: true)
    }

    private func inheritedSelf(at place: Location) -> Value {
        unknown(named: "super", type: frame.member.owner.flatMap(index.type)?.superclass, at: place)
    }

    private func declaredValue(named name: String, at place: Location) -> Value? {
        if language == .objectiveC, let property = name.removingPrefix("_"), let owner = frame.member.owner {
            let declared: Member? = index.members(named: property, of: owner).joined().first { $0.kind == .variable }
            return frame.receiver.object?.fields[property].map { self[$0] }
                ?? declared.map { coerce(unknown(named: property, at: place), to: $0.type) }
        }
        if language != .objectiveC {
            for owner in implicitReceivers {
                if let value = knownProperty(name, of: owner, at: place) { return value }
            }
        }
        if name.startsWithCapital, !SystemTypes.isSystem(name),
            let type = index.type(name, seenFrom: frame.member.owner)
        {
            return .type(type.name)
        }
        let globals: [Member] = index.globals(named: name, seenFrom: frame.member.tokens.source)
        if !globals.isEmpty { return value(ofOneOf: globals, on: .nothing, at: place) }
        return SystemTypes.isSystem(name) ? systemConstant(name) ?? .type(name) : nil
    }

    /// `self`, then the types around the code.
    var implicitReceivers: [Value] {
        guard let owner = frame.member.owner else { return [] }
        return [frame.receiver] + sequence(first: owner, next: \.enclosingName).dropFirst().map(Value.type)
    }

    /// Of several declarations of one name, those in the present file hide the others.
    func nearest(_ members: [Member]) -> [Member] {
        let local: [Member] = members.filter { $0.tokens.source === frame.member.tokens.source }
        return members.count > 1 && !local.isEmpty ? local : members
    }

    private func value(ofOneOf members: [Member], on receiver: Value, at place: Location) -> Value {
        let values: [Member] = members.filter {
            $0.kind != .function || ($0.language == .objectiveC && $0.parameters.isEmpty)
        }
        guard let first = values.first else {
            return .function(Function(.method(members.first?.name ?? "", receiver: receiver)))
        }
        if first.kind == .enumCase { return .symbol(Symbol(first.name, type: first.owner)) }
        let defined: [Member] = nearest(values.filter { $0.code != nil })
        let isRequirement: Bool = values.contains { $0.kind == .variable && $0.code == nil && $0.language == .swift }
        guard defined.count == 1 || defined.areAlike, !isRequirement, options.followsCalls,
            mayTell(defined[0], on: receiver)
        else {
            return typed(undeclared(first.name, of: receiver.isNothing ? nil : receiver, at: place), as: first)
        }
        let member: Member = defined[0]
        return member.kind == .constant || member.kind == .variable
            ? storedValue(of: member, on: receiver, at: place) : invoke(member, on: receiver, with: [], at: place)
    }

    /// Whether running a member may tell more than its type does. Colours, model objects and their like only cost time.
    func mayTell(_ member: Member, on receiver: Value) -> Bool {
        guard let type = member.type ?? member.constructedType, type.isSpecific, !receiver.isWatched,
            options.capability == nil
        else { return true }
        if ["Bool", "BOOL", "bool"].contains(type.name) {
            return receiver.unknown == nil || receiver.identity == "self"
        }
        if SystemTypes.isIrrelevant(type.name) { return false }
        return type.isCollection || member.kind == .function
            || index.type(type.name, seenFrom: member.owner)?.kind != .class
    }

    /// Gives an unknown the type of the member that it comes from.
    func typed(_ value: Value, as member: Member) -> Value {
        scoped {
            frame = Frame(member: member, receiver: .nothing)
            return coerce(value, to: member.type ?? member.constructedType)
        }
    }

    /// The initial value of a stored property or global, where it can be taken to be its value still.
    private func storedValue(of member: Member, on receiver: Value, at place: Location) -> Value {
        let unsure: Value = typed(
            undeclared(member.name, of: receiver.isNothing ? nil : receiver, at: place), as: member)
        let isShared: Bool = member.owner == nil || !member.traits.isDisjoint(with: [.static, .lazy])
        guard member.kind == .constant || isShared, !member.isPlainInstance else { return unsure }
        // Making it is no effect of the code that reads it.
        let before: Trace = trace
        trace = Trace()
        let value: Value = invoke(member, on: receiver, with: [], at: place)
        trace = before
        switch value {
        case .unknown(let unknown):
            return unsure.typeName == nil ? coerce(unsure, to: unknown.type.map { TypeName($0) }) : unsure
        case .object(let object)
        where object.role == nil && (member.kind != .constant || index.type(object.type)?.kind == .class):
            return coerce(unsure, to: TypeName(object.type))
        case .object: return value
        case .text(let text) where !text.string.isEmpty: return value
        case .list(let list): return list.elements.isEmpty ? unsure : value
        // Only Swift's constant dictionaries cannot be added to.
        case .table: return member.kind == .constant && member.language == .swift ? value : unsure
        default: return member.kind == .constant ? value : unsure
        }
    }
}

extension Value {
    fileprivate var hasUntypedSymbol: Bool { leaves.contains { $0.symbol.map { $0.type == nil } ?? false } }
}

extension [Member] {
    /// Whether they are one literal, declared in several headers.
    fileprivate var areAlike: Bool {
        let texts: Set<String?> = Set(
            prefix(8).map { member in member.code.flatMap { $0.count == 1 ? member.tokens.text($0.lowerBound) : nil } })
        return count <= 8 && texts.count == 1 && !texts.contains(nil)
    }
}

extension Member {
    /// The `T` of an initial value `T(…)`.
    fileprivate var constructedType: TypeName? {
        guard kind != .function, let code, tokens[code.lowerBound].firstByte.isCapital,
            tokens.next(after: code.lowerBound + 1) == code.upperBound, tokens[code.lowerBound + 1].is("(")
        else { return nil }
        return TypeName(tokens.text(code.lowerBound))
    }

    /// Whether its initial value is `T()`, of which only the type matters.
    fileprivate var isPlainInstance: Bool { code?.count == 3 && constructedType != nil }
}
