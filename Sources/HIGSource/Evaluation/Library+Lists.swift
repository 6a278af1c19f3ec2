import HIGModel

extension Evaluator {
    private static let appending: Set<String> = [
        "append", "add", "addObject", "addRange", "addObjectsFromArray", "appendContentsOf", "formUnion",
    ]
    private static let rearranging: [String] = [
        "remove", "sort", "reverse", "swap", "shuffle", "pop", "replace", "exchange", "clear", "move", "insert",
        "toggle",
        "subtract", "update", "merge", "setObject", "setValue", "addEntries", "append",
    ]
    private static let copying: Set<String> = [
        "copy", "mutableCopy", "toArray", "toList", "lazy", "asEnumerable", "cast", "allObjects",
    ]

    /// Applies a method that changes the list in `cell`. False if it is no such method.
    func mutate(_ cell: Cell, by method: String, _ operands: [Operand], at place: Location) -> Bool {
        let (name, old): (String, Value) = (method.lowercasingFirst, self[cell])
        guard Self.appending.contains(name) || Self.rearranging.contains(where: name.hasPrefix),
            !name.mentions(anyOf: ["sorted", "reversed", "shuffled", "appending"]), old.leaves.allSatisfy(mayBeChanged)
        else { return false }
        if name == "append", operands.count == 1, old.leaves.contains(where: { $0.text != nil }) {
            self[cell] = joined([old, operands[0].value], at: place)
            return true
        }
        if old.unknown != nil {
            record(.init(name: name, isCall: true, receiver: old, values: operands.map(\.value), location: place))
        }
        let changed: Value? =
            name == "reverse" ? reversed(old) : old.text == nil ? changed(old.elements, by: name, operands) : nil
        self[cell] = changed ?? unknown(from: [old] + operands.map(\.value), at: place)
        return true
    }

    /// A property or method of a list, or of an unknown that is used like one.
    func listMethod(_ name: String, of list: Value, _ operands: [Operand], at place: Location) -> Value? {
        guard let argument = operands.first?.value else {
            return Self.copying.contains(name) ? list : listProperty(name, of: list, at: place)
        }
        guard case .function = argument else {
            switch name {
            case "arrayByAddingObject": return .list(of: list.elements + [argument])
            case "arrayByAddingObjectsFromArray", "concat", "union": return .list(of: list.elements + argument.elements)
            case "contains", "containsObject": return contains(argument, in: list, at: place)
            case "objectAtIndex": return element(argument, of: list, at: place)
            // Whatever it cuts off, what is left keeps its order.
            case "prefix", "take": return list.unknown == nil ? prefix(argument, of: list) : nil
            default: return nil
            }
        }
        func applied(_ element: Value) -> Value { apply(argument, toValues: [element], at: place) }
        func kept(_ element: Value) -> Value {
            truth(of: applied(element), at: place).select(.list(of: [element]), .list(of: []))
        }
        switch name {
        case "map", "select", "forEach": return flatMap(list, at: place) { .list(of: [applied($0)]) }
        case "compactMap", "flatMap", "selectMany": return flatMap(list, at: place, applied)
        case "filter", "where": return list.unknown == nil ? flatMap(list, at: place, kept) : nil
        case "first", "firstOrDefault":
            return list.unknown == nil ? listProperty("first", of: flatMap(list, at: place, kept), at: place) : nil
        default: return nil
        }
    }

    /// The elements that `transform` gives for each element. Of an unknown list, one unknown element stands for all.
    func flatMap(_ values: Value, at place: Location, _ transform: (Value) -> Value) -> Value {
        bounded(at: place) {
            distribute(values) { values in
                switch values {
                case .nothing: return values
                case .list(let list):
                    return .list(
                        of: list.elements.flatMap { element in
                            guard case .spread(let inner) = element else { return transform(element).elements }
                            return flatMap(inner, at: place, transform).elements
                        })
                default:
                    let element: Value = unknown(from: [values], at: place)
                    let one: Value = fork(anyCondition(), then: { transform(element) }, otherwise: { .list(of: []) })
                    return .list(of: one.elements + [.spread(unknown(named: "", at: place))])
                }
            }
        }
    }

    /// `base[key]`.
    func element(_ key: Value, of base: Value, at place: Location) -> Value {
        distribute(base) { base in
            switch base {
            case .nothing: return .nothing
            case .list(let list):
                guard let position = key.number.flatMap(Int.init(exactly:)), let all = list.certainElements,
                    all.indices.contains(position), !hasUnknownStart(all)
                else { break }
                return all[position]
            case .table(let table):
                guard let all = table.certainElements, key.unknown == nil else { break }
                return stride(from: 0, to: all.count - 1, by: 2).reduce(Value.nothing) { found, position in
                    equality(key, all[position], at: place).select(all[position + 1], found)
                }
            case .object(let object) where object.role == .launchOptions:
                return key.identity?.mentions("hortcutItem") == true ? field("shortcutItem", of: object) : .nothing
            default: break
            }
            guard !key.isWatched, let name = key.identity else { return unknown(from: [base, key], at: place) }
            return undeclared("[\(name)]", of: base, at: place)
        }
    }

    /// Whether it is a list, an option set or a Swift string, or may be one.
    private func mayBeChanged(_ value: Value) -> Bool {
        switch value {
        case .list, .table, .nothing: true
        case .text: language == .swift
        case .symbol(let symbol): symbol.type == nil
        case .unknown(let unknown): unknown.type == nil
        default: false
        }
    }

    private func reversed(_ value: Value) -> Value {
        bounded(at: frame.member.location) {
            value.map { leaf in
                guard case .list(let list) = leaf else { return leaf }
                return .list(
                    of: list.elements.reversed().map {
                        if case .spread(let inner) = $0 { .spread(reversed(inner)) } else { $0 }
                    })
            }
        }
    }

    /// Pieces of a text that starts with a build variable can only be counted from the end.
    private func hasUnknownStart(_ elements: [Value]) -> Bool { elements.first?.text?.hasVariable == true }

    private func listProperty(_ name: String, of value: Value, at place: Location) -> Value? {
        guard case .list(let list) = value else { return nil }
        let all: [Value]? = list.certainElements
        switch name {
        case "first", "firstObject", "firstOrDefault": return all.map { $0.first ?? .nothing }
        case "last", "lastObject", "lastOrDefault": return all.map { $0.last ?? .nothing }
        case "reversed": return reversed(value)
        // A list that may hold nils is compacted without being changed here, so its length is not certain.
        case "count", "length": return all.flatMap { $0.allSatisfy { $0.size == 0 } ? .number(Double($0.count)) : nil }
        case "isEmpty": return all.map { .boolean($0.isEmpty) }
        case "joined": return flatMap(value, at: place) { $0 }
        case "enumerated":
            return flatMap(value, at: place) { element in
                let parts: [Operand] = [("offset", unknown(at: place)), ("element", element)].map {
                    Operand(label: $0, value: $1, location: place)
                }
                return .list(of: [.symbol(Symbol("", operands: parts))])
            }
        default: return nil
        }
    }

    private func prefix(_ count: Value, of list: Value) -> Value? {
        guard let limit = count.number.flatMap(Int.init(exactly:)), limit >= 0 else { return nil }
        return .list(of: Array(list.elements.prefix(limit)))
    }

    private func contains(_ wanted: Value, in value: Value, at place: Location) -> Value? {
        guard case .list(let list) = value, let all = list.certainElements else { return nil }
        return all.reduce(Value.boolean(false)) { $0.select(.boolean(true), equality($1, wanted, at: place)) }
    }

    private func changed(_ old: [Value], by name: String, _ operands: [Operand]) -> Value? {
        let isBulk: Bool =
            name.mentions(anyOf: ["Range", "Array", "Contents", "Union"]) || operands.first?.label == "contentsOf"
        func added(_ operand: Operand) -> [Value] { isBulk ? operand.value.elements : [operand.value] }
        if operands.count == 1, Self.appending.contains(name) || name == "insert" {
            return .list(of: old + added(operands[0]))
        }
        if operands.isEmpty, ["removeAll", "removeAllObjects", "clear"].contains(name) { return .list(of: []) }
        guard name.hasPrefix("insert"), operands.count == 2 else { return nil }
        let (item, place): (Operand, Operand) =
            language == .cSharp ? (operands[1], operands[0]) : (operands[0], operands[1])
        guard let position = place.value.number.flatMap(Int.init(exactly:)), (0...old.count).contains(position),
            List(Array(old.prefix(position))).certainElements != nil
        else { return nil }
        return .list(of: Array(old.prefix(position)) + added(item) + Array(old.dropFirst(position)))
    }
}
