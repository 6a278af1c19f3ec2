import HIGModel

/// The languages' own functions and types. Each entry point gives nil for what it does not know.
extension Interpreter {
    func builtInProperty(_ name: String, of base: CodeValue, at place: Location) -> CodeValue? {
        switch base {
        case .object(let object): return (object.fields[name] ?? object.fields[name.lowercasingFirst]).map { self[$0] }
        case .text(let text): return textMethod(name.lowercasingFirst, of: text, [], at: place)
        case .list: return listMethod(name.lowercasingFirst, of: base, [], at: place)
        case .symbol(let symbol): return property(name, ofSymbol: symbol, at: place)
        case .unknown(let unknown) where name == "class" || name == "dynamicType":
            return unknown.type.map(CodeValue.type)
        case .type(let type) where name == "allCases":
            guard let info = index.type(type), info.members(named: name).isEmpty else { return nil }
            return .list(of: cases(of: info).map { .symbol(Symbol($0.name, type: type)) })
        default: return nil
        }
    }

    func builtInMethod(_ call: Call, of receiver: CodeValue) -> CodeValue? {
        let name = call.name.lowercasingFirst
        let argument: CodeValue = call.values.first ?? .nothing
        switch (receiver, name) {
        case (.type(let type), _): return StandardNames.builtInTypes.contains(type) ? classMethod(call, of: type) : nil
        case (.table, "merging"), (.list, "merging"): return merging(receiver, by: call)
        case (.function, "invoke"): return apply(receiver, to: call.operands, at: call.place)
        case (.table, "objectForKey"), (.object, "objectForKey"), (.object, "valueForKey"):
            return element(argument, of: receiver, at: call.place)
        case (.object, "containsKey"):
            return equality(element(argument, of: receiver, at: call.place), .nothing, at: call.place).negated
        case (.object, _) where call.operands.isEmpty && language.has(.messages):
            return builtInProperty(name, of: receiver, at: call.place)
        case (.object, "map"), (.object, "flatMap"), (.text, "map"), (.text, "flatMap"), (.symbol, "map"),
            (.symbol, "flatMap"):
            return apply(argument, toValues: [receiver], at: call.place)
        case (.text(let text), "localized") where call.operands.isEmpty:
            // Several libraries add it.
            return index.members(named: name, of: "String").isEmpty ? localized(.text(text)) : nil
        case (.text(let text), _): return textMethod(name, of: text, call.operands, at: call.place)
        case (.list, _): return listMethod(name, of: receiver, call.operands, at: call.place)
        case (.unknown(let unknown), "localizedString"), (.unknown(let unknown), "localizedStringForKey"),
            (.unknown(let unknown), "getLocalizedString"):
            guard argument.text != nil, unknown.type.flatMap({ index.declaredType($0) }) == nil,
                name != "localizedString" || call.operands.count > 1 || language.has(.capitalisedMembers)
            else { return nil }
            return localized(argument, value: call.values.dropFirst().first, table: call.values.dropFirst(2).first)
        case (.unknown, _) where TextRelation(method: name) == .equals && call.operands.count == 1:
            return equality(receiver, argument, at: call.place)
        case (.unknown(let unknown), "map"), (.unknown(let unknown), "flatMap"):
            guard let type = unknown.type else { return listMethod(name, of: receiver, call.operands, at: call.place) }
            guard argument.function != nil, !index.system.contains(type), index.members(named: name, of: type).isEmpty
            else { return nil }
            // It is an optional.
            let isThere = equality(receiver, .nothing, at: call.place).negated
            return fork(isThere) { apply(argument, toValues: [receiver], at: call.place) }
        case (.unknown(let unknown), _) where unknown.type == nil:
            return listMethod(name, of: receiver, call.operands, at: call.place)
        default: return nil
        }
    }

    func builtInFunction(_ call: Call) -> CodeValue? {
        let values: [CodeValue] = call.values
        guard let first = values.first else {
            return ["Array", "NSMutableArray", "NSArray"].contains(call.name) ? .list(of: []) : nil
        }
        switch (call.name, call.operands[0].label) {
        case ("NSLocalizedString", _): return localized(first, value: call["value"], table: call["tableName"])
        case ("NSLocalizedStringFromTable", _), ("NSLocalizedStringFromTableInBundle", _):
            return localized(first, table: values.dropFirst().first)
        case ("NSLocalizedStringWithDefaultValue", _):
            return localized(first, value: values.dropFirst(3).first, table: values.dropFirst().first)
        case ("String", "localized"), ("LocalizedStringKey", _), ("LocalizedStringResource", _):
            return localized(
                shorthand(first, among: ["LocalizedStringResource"]), value: call["defaultValue"], table: call["table"])
        case ("String", "format"), ("NSString", "format"):
            return formatted(
                call.operands.filter { $0.label != "locale" }.flatMap {
                    $0.label == "arguments" ? $0.value.elements : [$0.value]
                }, at: call.place)
        case ("String", nil), ("String", "describing"), ("NSString", nil), ("NSString", "string"):
            return first.text == nil ? joined([first], at: call.place) : first
        case ("Array", nil), ("NSMutableArray", "array"), ("NSArray", "array"), ("CGFloat", nil): return first
        case ("NSMutableArray", "capacity"): return .list(of: [])
        case ("type", "of"): return first.typeName.map(CodeValue.type)
        case ("Selector", nil), ("NSSelectorFromString", nil):
            return first.text.map { .function(Function(.selector($0.string.pieces(between: ":")[0], frame))) }
        case ("NSClassFromString", nil):
            return first.text.flatMap { index.system.contains($0.string) ? .type($0.string) : nil }
        case ("NSMutableArray", "objects"), ("NSArray", "objects"), ("NSArray", "object"):
            return .list(of: values.filter { !$0.isNothing })
        default: return nil
        }
    }

    private func classMethod(_ call: Call, of type: String) -> CodeValue? {
        let values: [CodeValue] = call.values
        switch call.name {
        case "Format", "localizedStringWithFormat": return formatted(values, at: call.place)
        case "Equals"
        where values.count == 2 || (values.count == 3 && values[2].identity == "StringComparison.Ordinal"):
            return equality(values[0], values[1], at: call.place)
        case "LocalizationValue": return values.first
        case "array", "arrayWithArray", "arrayWithCapacity", "arrayWithObject", "arrayWithObjects", "stringWithFormat",
            "stringWithString":
            return call.name == "arrayWithObject"
                ? .list(of: values) : builtInFunction(call.labellingFirst(call.name.wordsAfter("With")).named(type))
        default: return nil
        }
    }

    private func property(_ name: String, ofSymbol symbol: Symbol, at place: Location) -> CodeValue? {
        if let parts = CodeValue.symbol(symbol).tupleParts {
            return parts[name] ?? Int(name).flatMap { parts.indices.contains($0) ? parts[$0].value : nil }
        }
        guard name == "rawValue", let type = symbol.type.flatMap(index.type), type.members(named: name).isEmpty,
            let member = nearest(type.members(named: symbol.name)).first
        else { return nil }
        guard symbol.isTracked else { return rawValue(of: member, at: place) }
        var text: Text? = rawValue(of: member, at: place).text
        text?.isTracked = true
        return text.map(CodeValue.text)
    }
}
