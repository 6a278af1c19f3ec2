import HIGModel

/// Makes values of the program's own types.
extension Interpreter {
    /// `T(…)`, `[[T alloc] init…]` or `new T(…)`. The program's own type hides the system's of the same name.
    func construct(_ call: Call) -> CodeValue {
        let declared: TypeInfo? = index.declaredType(call.name, seenFrom: frame.member.owner)
        let isAdded: Bool = declared == nil && isForAddedInitializer(call)
        if declared == nil, !isAdded, let value = systemFunction(call) { return value }
        // Each of several descriptions makes a value of its own, which so keeps the place of its parts.
        if isAdded, let first = call.operands.first?.value, first.size > 0 {
            return distribute(first) { description in
                var single = call
                single.operands[0].value = description
                return construct(single)
            }
        }
        if declared == nil, StandardNames.loggerTypes.contains(call.name) {
            return unknown(.init(type: call.name), at: call.place)
        }
        let type: TypeInfo? = declared ?? (policy.entersFunctions && !call.operands.isEmpty ? extended(call.name) : nil)
        if let made = type.flatMap({ construct($0, call) }) { return made }
        // A model type named like one of the system's views is not what a view's code means.
        if declared != nil, let value = systemFunction(call) { return value }
        return unfollowed(call, on: .nothing).withClues { $0.type = type?.name ?? call.name }
    }

    package func cases(of type: TypeInfo) -> [Member] { nearest(type.members.filter { $0.kind == .enumCase }) }

    package func rawValue(of member: Member, at place: Location) -> CodeValue {
        if member.code != nil { return invoke(member, on: .nothing, with: [], at: place) }
        let isString = member.owner.flatMap(index.type)?.inherited.contains("String") == true
        return isString ? .string(member.name) : unknown(named: member.qualifiedName, at: place)
    }

    private func extended(_ name: String) -> TypeInfo? {
        index.system.opaque.contains(name) ? nil : index.type(name, seenFrom: frame.member.owner)
    }

    /// No initialiser of the system's takes a value of one of the program's types first, unless it is generic.
    private func isForAddedInitializer(_ call: Call) -> Bool {
        guard let given = call.operands.first?.value.leaves.first?.typeName, index.declaredType(given) != nil else {
            return false
        }
        return index.members(named: "init", of: call.name).joined().contains { member in
            guard let wanted = member.parameters.first?.type?.name.lastComponent, member.arrange(call.operands) != nil
            else { return false }
            return index.lineage(of: given).contains { $0.lastComponent == wanted }
        }
    }

    private func construct(_ type: TypeInfo, _ call: Call) -> CodeValue? {
        let isPlainClass: Bool =
            type.kind == .class && ["NSObject", nil].contains(index.superclass(of: type)) && !call.operands.isEmpty
        guard type.kind == .enum || type.kind == .struct || isPlainClass || !type.isDeclared,
            policy.entersOtherObjects && policy.entersFunctions
        else { return nil }
        let fitting: [Member] = type.members(named: "init").filter {
            $0.arrange(call.operands) != nil && !active.contains($0)
        }
        if let initializer = nearest(fitting.closest(to: call.operands)).first {
            let isOpaque: Bool = type.kind == .enum || !type.isDeclared
            let blank: CodeValue =
                isOpaque ? unknown(.init(type: type.name), at: call.place) : instance(of: type, at: call.place)
            return invoke(initializer, on: blank, with: initializer.arrange(call.operands) ?? [], at: call.place)
        }
        if type.kind == .enum, call.operands.count == 1, let raw = call["rawValue"] {
            return raw.map { enumCase(of: type, rawValue: $0, at: call.place) }
        }
        return type.kind == .struct ? memberwise(type, call) : nil
    }

    private func instance(of type: TypeInfo, given: [String: Operand] = [:], at place: Location) -> CodeValue {
        // A wrapper's value, such as a view's state, changes behind the code's back.
        let kept: [Member] = type.storedProperties.filter { !$0.isWrapped || given[$0.name] != nil }
        let values: [CodeValue] = kept.map { member in
            if let operand = given[member.name] { return typed(operand.value, as: member) }
            if (1...3).contains(member.length), member.constructedType == nil {
                return invoke(member, on: .nothing, with: [], at: place)
            }
            let isNil: Bool = member.isOptional && member.code == nil && type.kind == .struct
            return isNil ? .nothing : typed(unknown(at: place), as: member)
        }
        let kind: Object.Kind = type.kind == .struct ? .structure : .instance
        let object = makeObject(type.name, kind: kind, fields: kept.map(\.name), given: given, at: place)
        for (offset, value) in values.enumerated() { self[object.fields.first + offset] = value }
        object.isTracked = given.values.contains(where: \.value.isTracked)
        return .object(object)
    }

    private func memberwise(_ type: TypeInfo, _ call: Call) -> CodeValue? {
        var given: [String: Operand] = [:]
        var rest: ArraySlice<Member> = type.storedProperties[...]
        for var operand in call.operands {
            let closure: Int? = operand.isTrailing ? rest.firstIndex(where: \.takesClosure) ?? rest.indices.last : nil
            guard let position = closure ?? rest.firstIndex(where: { $0.name == operand.label }) else { return nil }
            operand.suppliedBy = operand.suppliedBy ?? call.place
            given[rest[position].name] = operand
            rest = rest[(position + 1)...]
        }
        return instance(of: type, given: given, at: call.place)
    }

    private func enumCase(of type: TypeInfo, rawValue wanted: CodeValue, at place: Location) -> CodeValue {
        func anyCase() -> CodeValue { unknown(from: [wanted], at: place).withClues { $0.type = type.name } }
        guard let text = wanted.text else { return anyCase() }
        for member in cases(of: type) {
            guard let raw = rawValue(of: member, at: place).text, let isEqual = TextRelation.equals.holds(text, raw)
            else { return anyCase() }
            // Having a case is not yet being handled.
            if text.isTracked { compared(with: raw.string, isMatch: false, at: member.location) }
            if isEqual { return .symbol(Symbol(member.name, type: type.name, isTracked: text.isTracked)) }
        }
        return .nothing
    }
}
