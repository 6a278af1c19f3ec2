import HIGModel

/// What a declared type says about a value.
extension Interpreter {
    /// Gives Swift's `.member` and unknowns the type that the context declares. A cast that must fail gives nil.
    package func coerce(_ value: CodeValue, to type: TypeName?, isCast: Bool = false) -> CodeValue {
        guard let type, type.isSpecific else { return value }
        return bounded(at: frame.member.location) {
            value.map { leaf in
                switch leaf {
                case .symbol(let symbol) where symbol.type == nil && !symbol.name.isEmpty: resolve(symbol, as: type)
                case .unknown(let unknown) where type.isCollection:
                    unknown.clues.elementType == nil && type.namesElements
                        ? leaf.withClues { $0.elementType = fullName(of: type) } : leaf
                case .unknown(let unknown) where unknown.type == nil || (isCast && !saysMore(unknown, than: type)):
                    leaf.withClues { $0.type = fullName(of: type) }
                case .list(let list) where list.elements.contains(where: \.hasUntypedSymbol):
                    .list(of: list.elements.map { coerce($0, to: $0.isList ? type : TypeName(type.name)) })
                case .spread(let inner): .spread(coerce(inner, to: TypeName(type.name, isCollection: true)))
                case .object(let object) where isCast && !mayBe(object, type): .nothing
                default: leaf
                }
            }
        }
    }

    /// Swift's `.member` where the system takes any of these types: the member of the first that has one.
    package func shorthand(_ value: CodeValue, among types: [String]) -> CodeValue {
        value.map { leaf in types.reduce(leaf) { $0.symbol == nil ? $0 : coerce($0, to: TypeName($1)) } }
    }

    /// Gives a value the type of the member that it comes from or goes into.
    package func typed(_ value: CodeValue, as member: Member) -> CodeValue {
        guard let type = member.type, type.isSpecific else { return value }
        return scoped {
            frame = Frame(member, receiver: .nothing)
            return coerce(value, to: type)
        }
    }

    /// Whether a value of one of the program's own classes or structs is of another of its types, where that is certain.
    func isInstance(_ value: CodeValue, of type: TypeName) -> Bool? {
        guard !type.isCollection, value.unknown?.clues.elementType == nil,
            let own = (value.object?.type ?? value.unknown?.type).flatMap({ index.declaredType($0) }),
            own.kind == .class || own.kind == .struct,
            let wanted = index.declaredType(type.name, seenFrom: frame.member.owner)
        else { return nil }
        if index.lineage(of: own.name).contains(wanted.name) { return true }
        return index.hasSubclass(of: own.name) ? nil : false
    }

    /// A cast to one of the system's types does not make a value forget which of the program's classes it is.
    private func saysMore(_ unknown: Unknown, than type: TypeName) -> Bool {
        index.system.contains(type.name) && unknown.type.flatMap { index.declaredType($0) }?.kind == .class
    }

    private func mayBe(_ object: Object, _ type: TypeName) -> Bool {
        let wanted: String? =
            index.declaredType(type.name, seenFrom: frame.member.owner)?.name
            ?? (index.system.parents[type.name] == nil ? nil : type.name)
        return wanted.map(index.lineage(of: object.type).contains) ?? true
    }

    /// Only a nested type's name needs the index, which would read the type's files.
    private func fullName(of type: TypeName) -> String {
        guard type.name != "instancetype", type.name != "Self" else { return frame.member.ownerOrFile }
        return index.nestedType(type.name, seenFrom: frame.member.owner)?.name ?? type.name
    }

    private func resolve(_ symbol: Symbol, as type: TypeName) -> CodeValue {
        let place: Location = symbol.location ?? frame.member.location
        let name: String = index.declaredType(type.name, seenFrom: frame.member.owner)?.name ?? fullName(of: type)
        if symbol.name == "init", let operands = symbol.operands {
            guard type.isCollection else { return construct(Call(name, operands, at: place)) }
            return operands.isEmpty ? .list(of: []) : unknown(at: place)
        }
        let call: Call? = symbol.operands.map { Call(symbol.name, $0, at: place) }
        guard !index.members(named: symbol.name, of: name).isEmpty else {
            if let call, let value = platform.method(call, of: .type(name), in: self) { return value }
            return symbol.name == "none" ? .nothing : .symbol(symbol)
        }
        return call.map { send($0, to: .type(name)) } ?? property(symbol.name, of: .type(name), at: place)
    }
}

extension CodeValue {
    fileprivate var hasUntypedSymbol: Bool { flattened.contains { $0.symbol.map { $0.type == nil } ?? false } }
}
