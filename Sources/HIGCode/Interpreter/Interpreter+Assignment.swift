import HIGModel

extension Interpreter {
    /// The variable or field that an expression names, if it is one that the run keeps.
    package func cell(of node: Node) -> Cell? {
        switch node.kind {
        case .name(let name): return frame.variable(name)?.cell ?? frame.receiver.object?.fields[name]
        case .member(let base?, let name):
            let owner: Object? = object(at: base)
            return owner?.fields[name] ?? owner?.fields[name.lowercasingFirst]
        default: return nil
        }
    }

    /// The object that a variable, a field or `self` holds, found without running anything.
    package func object(at node: Node) -> Object? {
        if let cell = cell(of: node) { return self[cell].object }
        return node.lastName == language.selfWord && node.base == nil ? frame.receiver.object : nil
    }

    /// Copies a struct that is about to change, and those around it, so that its other holders keep the old value.
    func makeUnique(_ node: Node) {
        if case .member(let base?, _) = node.kind { makeUnique(base) }
        guard node.lastName != language.selfWord, let cell = cell(of: node),
            self[cell].mayBe({ $0.object?.kind == .structure })
        else { return }
        self[cell] = self[cell].map { leaf in
            leaf.object.flatMap { $0.kind == .structure ? CodeValue.object(copy($0)) : nil } ?? leaf
        }
    }

    func assign(_ value: CodeValue, to target: Node, from source: Node) -> CodeValue {
        switch target.kind {
        case .name("_"): break
        case .name(let name):
            if let variable = frame.variable(name) {
                self[variable.cell] = coerce(value, to: variable.type)
            } else {
                store(value, from: source, in: name, of: frame.receiver)
            }
        case .member(let base?, let name):
            makeUnique(base)
            _ = distribute(evaluate(base)) { owner in
                store(value, from: source, in: name, of: owner)
                return .nothing
            }
        default:
            let owner: CodeValue = target.base.map(evaluate) ?? .nothing
            let key: [CodeValue] = if case .index(_, let key) = target.kind { [evaluate(key)] } else { [] }
            let place = location(target)
            if let cell = target.base.flatMap(cell) {
                self[cell] = setting(key.first ?? .nothing, to: value, in: self[cell], at: place)
            }
            record(.init(name: "subscript", isCall: false, receiver: owner, values: [value] + key, location: place))
        }
        return language.has(.cStatements) ? value : .nothing
    }

    /// C#'s `new T { … }`.
    func initialize(_ value: CodeValue, with parts: [Node], at place: Location) -> CodeValue {
        var elements: [CodeValue] = []
        for part in parts {
            if case .assignment(_, let target, let source) = part.kind, let name = target.lastName {
                store(evaluate(source), from: source, in: name, of: value)
            } else {
                elements.append(evaluate(part))
            }
        }
        if elements.isEmpty { return value }
        // `new() { … }` leaves it to the context to say that it is a list.
        guard case .list(let list) = value.symbol == nil ? value : .list(of: []),
            !elements.contains(where: { $0.symbol?.name.isEmpty == true })
        else { return unknown(from: elements, at: place) }
        return .list(of: list.elements + elements)
    }

    private func store(_ value: CodeValue, from source: Node, in name: String, of owner: CodeValue) {
        let property = name.withoutSigil.lowercasingFirst
        func declared(_ name: String) -> Member? {
            guard let type = owner.typeName, owner.object?.kind != .system else { return nil }
            return index.members(named: name, of: type).joined().first { $0.kind != .function }
        }
        // The underscore may be part of the name, or stand for the storage behind a property.
        let member: Member? = declared(name) ?? declared(name.withoutSigil)
        let stored: CodeValue = member.map { typed(value, as: $0) } ?? value
        let field: String = owner.object?.fields[name] == nil ? property : name
        guard let object = owner.object, let cell = object.fields[field], member?.isWrapped != true else {
            return record(
                .init(
                    name: property, isCall: false, receiver: owner, values: [stored], location: location(source),
                    member: member))
        }
        self[cell] = stored
        object.operands[field] = origin(of: source) ?? Operand(stored, at: location(source))
        if stored.isTracked { object.isTracked = true }
    }
}
