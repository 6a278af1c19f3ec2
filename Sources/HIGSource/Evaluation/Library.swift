import HIGModel

/// What the evaluator knows of the system's functions and types. Each entry point gives nil for what it does not know.
extension Evaluator {
    func builtInProperty(_ name: String, of base: Value, at place: Location) -> Value? {
        switch base {
        case .object(let object): return (object.fields[name] ?? object.fields[name.lowercasingFirst]).map { self[$0] }
        case .text(let text): return textMethod(name.lowercasingFirst, of: text, [], at: place)
        case .list: return listMethod(name.lowercasingFirst, of: base, [], at: place)
        case .symbol(let symbol): return property(name, ofSymbol: symbol, at: place)
        case .unknown(let unknown) where name == "class" || name == "dynamicType": return unknown.type.map(Value.type)
        case .type(let type) where name == "allCases":
            guard let info = index.type(type), info.members(named: name).isEmpty else { return nil }
            return .list(of: cases(of: info).map { .symbol(Symbol($0.name, type: type)) })
        default: return nil
        }
    }

    func builtInMethod(_ method: String, of receiver: Value, _ operands: [Operand], at place: Location) -> Value? {
        let name: String = method.lowercasingFirst
        let argument: Value = operands.first?.value ?? .nothing
        switch (receiver, name) {
        case (.function, "invoke"), (.completion, "invoke"): return apply(receiver, to: operands, at: place)
        case (.table, "objectForKey"), (.object, "objectForKey"), (.object, "valueForKey"):
            return element(argument, of: receiver, at: place)
        case (.object(let object), "containsKey") where object.role == .launchOptions:
            return equality(element(argument, of: receiver, at: place), .nothing, at: place).negated
        case (.object(let object), "replacingChildren"), (.object(let object), "menuByReplacingChildren"):
            return copy(object, replacing: "children", with: argument)
        case (.object(let object), _) where object.role == .image: return receiver
        case (.object, _) where operands.isEmpty && language == .objectiveC:
            return builtInProperty(name, of: receiver, at: place)
        case (.object, "map"), (.object, "flatMap"), (.text, "map"), (.text, "flatMap"), (.symbol, "map"),
            (.symbol, "flatMap"):
            return apply(argument, toValues: [receiver], at: place)
        case (.text(let text), _):
            return textMethod(name, of: text, operands, at: place) ?? localizingMethod(name, of: receiver, operands)
        case (.list, _): return listMethod(name, of: receiver, operands, at: place)
        case (.unknown, "localizedString"), (.unknown, "localizedStringForKey"), (.unknown, "getLocalizedString"):
            guard argument.text != nil, receiver.identity?.mentions("undle") == true else { return nil }
            return localized(
                argument, value: operands.dropFirst().first?.value, table: operands.dropFirst(2).first?.value)
        case (.unknown, _) where TextRelation(method: name) == .equals && operands.count == 1:
            return equality(receiver, argument, at: place)
        case (.unknown(let unknown), _) where unknown.type == nil:
            return listMethod(name, of: receiver, operands, at: place)
        default: return nil
        }
    }

    func builtInFunction(_ name: String, _ operands: [Operand], at place: Location) -> Value? {
        if let role = ObjectRole(typeName: name.lastComponent) {
            return systemObject(role, name.lastComponent, operands, at: place)
        }
        if options.buildsViews, let view = view(name, operands, at: place) { return view }
        let values: [Value] = operands.map(\.value)
        guard let first = values.first else {
            return ["Array", "NSMutableArray", "NSArray"].contains(name) ? .list(of: []) : nil
        }
        switch (name, operands[0].label) {
        case ("NSLocalizedString", _): return localized(first, value: operands["value"], table: operands["tableName"])
        case ("NSLocalizedStringFromTable", _), ("NSLocalizedStringFromTableInBundle", _):
            return localized(first, table: values.dropFirst().first)
        case ("NSLocalizedStringWithDefaultValue", _):
            return localized(first, value: values.dropFirst(3).first, table: values.dropFirst().first)
        case ("String", "localized"), ("LocalizedStringKey", _), ("LocalizedStringResource", _):
            return localized(first, value: operands["defaultValue"], table: operands["table"])
        case ("String", "format"), ("NSString", "format"): return formatted(values, at: place)
        case ("String", nil), ("String", "describing"), ("NSString", nil), ("NSString", "string"):
            return first.text == nil ? joined([first], at: place) : first
        case ("Array", nil), ("NSMutableArray", "array"), ("NSArray", "array"), ("CGFloat", nil), ("AnyView", nil):
            return first
        case ("NSMutableArray", "capacity"): return .list(of: [])
        case ("type", "of"): return first.typeName.map(Value.type)
        case ("NSMutableArray", "objects"), ("NSArray", "objects"), ("NSArray", "object"):
            return .list(of: values.filter { !$0.isNothing })
        default: return nil
        }
    }

    func builtInClassMethod(_ name: String, of type: String, _ operands: [Operand], at place: Location) -> Value? {
        func labelled(_ label: String?) -> [Operand] {
            var operands: [Operand] = operands
            if !operands.isEmpty, let label = label?.nonEmpty { operands[0].label = label }
            return operands
        }
        if let role = ObjectRole(typeName: type) {
            return role.firstField(ofFactory: name).flatMap { systemObject(role, type, labelled($0), at: place) }
        }
        switch name {
        case "Format", "localizedStringWithFormat": return formatted(operands.map(\.value), at: place)
        case "Equals"
        where operands.count == 2 || operands.last?.value.identity == "StringComparison.Ordinal" && operands.count == 3:
            return equality(operands[0].value, operands[1].value, at: place)
        case "arrayWithObject": return .list(of: operands.map(\.value))
        default:
            guard name.hasPrefix("array") || name.hasPrefix("stringWith") else { return nil }
            return builtInFunction(type, labelled(name.wordsAfter("With")), at: place)
        }
    }

    func makeObject(_ role: ObjectRole, _ type: String, _ values: [String: Value], at place: Location) -> Object {
        let object: Object = Object(type, role: role, at: place)
        for name in role.fields { object.fields[name] = allocate(values[name] ?? .nothing) }
        objects.append(object)
        return object
    }

    func copy(_ object: Object, replacing name: String, with value: Value) -> Value {
        let copy: Object = Object(object.type, role: object.role, at: object.location)
        for (field, cell) in object.fields { copy.fields[field] = field == name ? allocate(value) : cell }
        copy.places = object.places
        return .object(copy)
    }

    private func systemObject(_ role: ObjectRole, _ type: String, _ operands: [Operand], at place: Location) -> Value? {
        var given: [String: Operand] = [:]
        let positional: [String] = role.positionalFields(count: operands.count)
        for (position, operand) in operands.enumerated() {
            let unlabelled: String? =
                operand.isTrailing
                ? trailingField(of: role, operand, operands)
                : language == .swift ? nil : positional.dropFirst(position).first
            // Swift 2 spells it `CGSizeMake(0, 300)`.
            guard
                let name = operand.label ?? unlabelled ?? (role == .size ? positional.dropFirst(position).first : nil),
                role.fields.contains(name)
            else { return nil }
            given[name] = operand
        }
        if let title = given["title"] { given["title"]?.value = shorthand(title.value, among: ["String"]) }
        // What a factory makes is told apart by the call that gives its title.
        let origin: Location? = (given["title"] ?? given["localizedTitle"])?.suppliedBy
        let object: Object = makeObject(role, type, given.mapValues(\.value), at: origin ?? place)
        object.places = given.mapValues(\.location)
        return .object(object)
    }

    private func trailingField(of role: ObjectRole, _ operand: Operand, _ all: [Operand]) -> String {
        guard role == .configuration else { return "handler" }
        if all["actionProvider"] != nil { return "previewProvider" }
        guard all["previewProvider"] == nil, case .function(let function) = operand.value,
            case .closure(let parameters, _, let body, _) = function.code
        else { return "actionProvider" }
        return parameters.isEmpty && !body.contains { $0.lastName == "$0" } ? "previewProvider" : "actionProvider"
    }

    private func property(_ name: String, ofSymbol symbol: Symbol, at place: Location) -> Value? {
        if symbol.name.isEmpty, let parts = symbol.operands {
            return parts[name] ?? Int(name).flatMap { parts.indices.contains($0) ? parts[$0].value : nil }
        }
        guard name == "rawValue", let type = symbol.type.flatMap(index.type), type.members(named: name).isEmpty,
            let member = nearest(type.members(named: symbol.name)).first
        else { return nil }
        guard symbol.isWatched else { return rawValue(of: member, at: place) }
        var text: Text? = rawValue(of: member, at: place).text
        text?.isWatched = true
        return text.map(Value.text)
    }

    /// `"key".localized()`, where the method comes from a library.
    private func localizingMethod(_ name: String, of text: Value, _ operands: [Operand]) -> Value? {
        name == "localized" && operands.isEmpty && index.members(named: name, of: "String").isEmpty
            ? localized(text) : nil
    }
}

extension [Operand] {
    subscript(label: String) -> Value? { first { $0.label == label }?.value }
}
