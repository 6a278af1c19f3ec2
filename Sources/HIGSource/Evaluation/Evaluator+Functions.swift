import HIGModel

extension Evaluator {
    /// Runs a member's code. There is one operand for each parameter, or nil for its default.
    func invoke(_ member: Member, on receiver: Value, with operands: [Operand?], at place: Location?) -> Value {
        guard let body = member.body, !active.contains(member) else {
            let given: [Operand] = operands.compactMap { $0 }
            return typed(unfollowed(member.name, on: receiver, given, at: place ?? member.location), as: member)
        }
        active.append(member)
        entered.insert(member)
        defer { active.removeLast() }
        return scoped {
            let type: Value? = member.traits.contains(.static) ? member.owner.map(Value.type) : nil
            frame = Frame(member: member, receiver: type ?? receiver)
            bind(member.parameters, to: operands, calledAt: place)
            if member.name == "init" { return initialized(receiver, by: body) }
            let isBuilder: Bool = options.buildsViews && member.type?.name.hasSuffix("View") == true
            // A macro's text has no `return`, and no semicolon.
            let isMacro: Bool = member.nameToken == 0 && member.language == .objectiveC
            let yields: Bool = member.kind != .function || member.type != nil || isMacro
            return coerce(result(of: body, yields: yields, isBuilder: isBuilder), to: member.type)
        }
    }

    /// Runs a closure or local function. Parameters without an operand are unknown.
    func enter(_ function: Function, with operands: [Operand], at place: Location, isBuilder: Bool, yields: Bool = true)
        -> Value
    {
        guard case .closure(let parameters, let type, let body, let captured) = function.code else {
            return yields ? apply(.function(function), to: operands, at: place) : unknown(at: place)
        }
        return scoped {
            frame = captured
            if parameters.isEmpty {
                for position in 0..<max(2, operands.count) {
                    declare("$\(position)", operands.dropFirst(position).first?.value ?? unknown(at: place))
                }
            }
            let given: [Operand] =
                parameters.count > 1 && operands.count == 1 ? operands[0].value.tupleParts ?? operands : operands
            bind(parameters, to: parameters.arrange(given, labelsMatter: true) ?? given, calledAt: place)
            let buildsViews: Bool = isBuilder || (options.buildsViews && (type?.name == "View" || body.listsViews))
            return coerce(result(of: body, yields: yields, isBuilder: buildsViews), to: type)
        }
    }

    /// `T(…)`, `[[T alloc] init…]` or `new T(…)`.
    func construct(_ name: String, _ operands: [Operand], at place: Location) -> Value {
        if let value = builtInFunction(name, operands, at: place) { return value }
        let type: TypeInfo? = options.followsCalls ? index.type(name, seenFrom: frame.member.owner) : nil
        let made: Value? = type.flatMap { construct($0, operands, at: place) }
        return made ?? coerce(unfollowed(name, on: .nothing, operands, at: place), to: TypeName(type?.name ?? name))
    }

    private func construct(_ type: TypeInfo, _ operands: [Operand], at place: Location) -> Value? {
        let isPlainClass: Bool =
            type.kind == .class && ["NSObject", nil].contains(type.superclass) && !operands.isEmpty
        let isExtended: Bool = !type.isDeclared && SystemTypes.isBuiltIn(type.name)
        guard type.kind == .enum || type.kind == .struct || isPlainClass || isExtended else { return nil }
        let fitting: [Member] = type.members(named: "init").filter {
            $0.arrange(operands) != nil && !active.contains($0)
        }
        let blank: Value =
            type.kind == .enum || isExtended ? unknown(type: type.name, at: place) : instance(of: type, at: place)
        if let initializer = nearest(fitting.closest(to: operands)).first {
            return invoke(initializer, on: blank, with: initializer.arrange(operands) ?? [], at: place)
        }
        if type.kind == .enum, operands.count == 1, operands[0].label == "rawValue" {
            return operands[0].value.map { enumCase(of: type, rawValue: $0, at: place) }
        }
        return type.kind == .struct ? blank.object.flatMap { memberwise($0, type, operands) } : nil
    }

    private func instance(of type: TypeInfo, at place: Location) -> Value {
        let object: Object = Object(type.name, role: nil, at: place)
        // A view's variables are its state, which changes.
        let keepsInitialValues: Bool = !type.inherited.contains("View")
        for member in type.storedProperties.prefix(64) {
            let isKnown: Bool = keepsInitialValues && member.code?.count == 1
            let value: Value =
                isKnown ? invoke(member, on: .nothing, with: [], at: place) : typed(unknown(at: place), as: member)
            object.fields[member.name] = allocate(value)
        }
        return .object(object)
    }

    private func memberwise(_ object: Object, _ type: TypeInfo, _ operands: [Operand]) -> Value? {
        for operand in operands {
            guard let name = operand.label ?? (operand.isTrailing ? type.storedProperties.last?.name : nil),
                let cell = object.fields[name], let member = type.members(named: name).first
            else { return nil }
            self[cell] = typed(operand.value, as: member)
            if operand.value.isWatched { object.isWatched = true }
        }
        return .object(object)
    }

    private func initialized(_ blank: Value, by body: Node) -> Value {
        declare("self", blank)
        let own: Cell? = frame.variable("self")?.cell
        frame.builder = nil
        let outcome: Value = execute(body)
        return outcome.map { $0.isNothing ? .nothing : own.map { self[$0] } ?? blank }
    }

    private func bind(_ parameters: [Parameter], to operands: [Operand?], calledAt place: Location?) {
        for (position, parameter) in parameters.enumerated() {
            var operand: Operand? = position < operands.count ? operands[position] : nil
            if operand?.suppliedBy == nil { operand?.suppliedBy = place }
            let value: Value =
                operand?.value ?? parameter.fallback.map {
                    evaluate(Parser.initialValue(frame.member.tokens, $0))
                }
                ?? unknown(at: place)
            declare(parameter.name, coerce(value, to: parameter.type), type: parameter.type, operand: operand)
        }
    }

    // MARK: Enums

    func cases(of type: TypeInfo) -> [Member] { nearest(type.members.filter { $0.kind == .enumCase }) }

    func rawValue(of member: Member, at place: Location) -> Value {
        if member.code != nil { return invoke(member, on: .nothing, with: [], at: place) }
        let isString: Bool = member.owner.flatMap(index.type)?.inherited.contains("String") == true
        return isString ? .string(member.name) : unknown(named: member.qualifiedName, at: place)
    }

    private func enumCase(of type: TypeInfo, rawValue wanted: Value, at place: Location) -> Value {
        guard let text = wanted.text else { return coerce(unknown(from: [wanted], at: place), to: TypeName(type.name)) }
        for member in cases(of: type) {
            let raw: Text? = rawValue(of: member, at: place).text
            guard let raw, let isEqual = TextRelation.equals.holds(text, raw) else {
                return coerce(unknown(from: [wanted], at: place), to: TypeName(type.name))
            }
            // Having a case is not yet being handled.
            if text.isWatched { compared(with: raw.string, isMatch: false, at: member.location) }
            if isEqual { return .symbol(Symbol(member.name, type: type.name, isWatched: text.isWatched)) }
        }
        return .nothing
    }
}

extension Value {
    fileprivate var tupleParts: [Operand]? { symbol.flatMap { $0.name.isEmpty ? $0.operands : nil } }
}

extension Node {
    /// Whether a closure's body can only be a view builder: it has several statements, and returns nothing.
    fileprivate var listsViews: Bool {
        guard case .block(let statements) = kind, statements.count > 1 else { return false }
        return !statements.contains { if case .return = $0.kind { true } else { false } }
    }
}

extension TypeInfo {
    /// Those that each instance has a value of its own for.
    fileprivate var storedProperties: [Member] {
        members.filter {
            $0.traits.isDisjoint(with: [.static, .lazy])
                && ($0.kind == .variable || ($0.kind == .constant && $0.code == nil))
        }
    }
}
