import HIGModel

extension Interpreter {
    private static let appending: Set<String> = [
        "append", "add", "addObject", "addRange", "addObjectsFromArray", "appendContentsOf", "formUnion",
    ]
    private static let rearranging: Set<String> = [
        "remove", "removeAll", "removeFirst", "removeLast", "removeSubrange", "removeValue", "removeObject",
        "removeObjectAtIndex", "removeObjectsInArray", "removeObjectForKey", "removeAllObjects", "removeLastObject",
        "removeAt", "removeRange", "clear", "sort", "sortInPlace", "sortUsingComparator", "sortUsingDescriptors",
        "sortUsingSelector", "filterUsingPredicate", "reverse", "swapAt", "shuffle", "popLast", "replace",
        "replaceSubrange", "replaceObjectAtIndex", "exchangeObjectAtIndex", "move", "insert", "insertObject",
        "insertObjects", "insertRange", "toggle", "subtract", "update", "updateValue", "merge", "setObject", "setValue",
        "addEntriesFromDictionary", "appendString", "appendFormat", "formIntersection",
    ]
    private static let addingMany: Set<String> = [
        "addRange", "addObjectsFromArray", "appendContentsOf", "formUnion", "insertRange",
    ]
    /// They give a list of the same elements, in some order.
    static let keepingElements: Set<String> = [
        "sorted", "filter", "reversed", "shuffled", "prefix", "suffix", "dropFirst", "dropLast", "allObjects",
    ]
    static let takingElement: Set<String> = [
        "first", "last", "firstObject", "lastObject", "anyObject", "firstOrDefault",
    ]
    private static let copying: Set<String> = [
        "copy", "mutableCopy", "toArray", "toList", "lazy", "asEnumerable", "cast", "allObjects",
    ]

    func changesList(_ method: String) -> Bool {
        Self.appending.contains(method.lowercasingFirst) || Self.rearranging.contains(method.lowercasingFirst)
    }

    /// Applies a method that changes the list, option set or string in `cell`.
    package func change(_ cell: Cell, by call: Call) {
        let name = call.name.lowercasingFirst
        let old = self[cell]
        if name == "append", call.operands.count == 1, old.mayBe({ $0.text != nil }) {
            self[cell] = joined([old] + call.values, at: call.place)
            return
        }
        if name == "merge", let merged = merging(old, by: call) {
            self[cell] = merged
            return
        }
        if old.unknown != nil {
            record(.init(name: name, isCall: true, receiver: old, values: call.values, location: call.place))
        }
        let changed: CodeValue? =
            name == "reverse" ? reversed(old) : old.text == nil ? changed(old.elements, by: name, call.operands) : nil
        self[cell] = changed ?? unknown(from: [old] + call.values, at: call.place)
    }

    /// Stands for every element of a list.
    func anyElement(of list: CodeValue, at place: Location) -> CodeValue {
        let type: String? = list.unknown?.clues.elementType ?? (list.isList ? list.flattened.first?.typeName : nil)
        return unknown(from: [list], at: place).withClues { $0.type = type }
    }

    /// A property or method of a list, or of an unknown that is used like one.
    func listMethod(_ name: String, of list: CodeValue, _ operands: [Operand], at place: Location) -> CodeValue? {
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
        func applied(_ element: CodeValue) -> CodeValue {
            repeating { apply(argument, toValues: [element], at: place) }
        }
        func kept(_ element: CodeValue) -> CodeValue {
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
    package func flatMap(_ values: CodeValue, at place: Location, _ transform: (CodeValue) -> CodeValue) -> CodeValue {
        bounded(at: place) {
            distribute(values) { values in
                switch values {
                case .nothing: return values
                case .list(let list):
                    return .list(
                        of: list.elements.flatMap { element in
                            guard case .spread(let inner) = element else { return transform(element).elements }
                            // An optional that `compactMap` has kept is one element, or none.
                            let lists: CodeValue = inner.map { $0.unknown == nil ? .list(of: $0.elements) : $0 }
                            return flatMap(lists, at: place, transform).elements
                        })
                default:
                    let element = anyElement(of: values, at: place)
                    let one: CodeValue = fork(
                        anyCondition(), then: { transform(element) }, otherwise: { .list(of: []) })
                    return .list(of: one.elements)
                }
            }
        }
    }

    /// `base[key]`.
    package func element(_ key: CodeValue, of base: CodeValue, at place: Location) -> CodeValue {
        distribute(base) { base in
            switch base {
            case .nothing: return .nothing
            case .list(let list):
                guard let position = key.integer, let all = list.certainElements,
                    all.indices.contains(position), !hasUnknownStart(all)
                else { break }
                return all[position]
            case .table(let table):
                guard let all = table.certainElements, key.unknown == nil else { break }
                return stride(from: 0, to: all.count - 1, by: 2).reduce(CodeValue.nothing) { found, position in
                    equality(key, all[position], at: place).select(all[position + 1], found)
                }
            default: break
            }
            guard !key.isTracked, let name = key.identity else { return unknown(from: [base, key], at: place) }
            return undeclared("[\(name)]", of: base, at: place).withClues { clues in
                clues = Unknown.Clues(type: base.unknown?.clues.elementType)
            }
        }
    }

    /// Whether it is a list, an option set or a Swift string, or may be one.
    func mayBeChanged(_ value: CodeValue) -> Bool {
        switch value {
        case .list, .table, .nothing: true
        case .text: language.has(.valueSemantics)
        case .symbol(let symbol): symbol.type == nil
        case .unknown(let unknown): unknown.type == nil
        default: false
        }
    }

    private func reversed(_ value: CodeValue) -> CodeValue {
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
    private func hasUnknownStart(_ elements: [CodeValue]) -> Bool { elements.first?.text?.hasVariable == true }

    private func listProperty(_ name: String, of value: CodeValue, at place: Location) -> CodeValue? {
        guard case .list(let list) = value else { return nil }
        let all: [CodeValue]? = list.certainElements
        switch name {
        case "first", "firstObject", "firstOrDefault": return all.map { $0.first ?? .nothing }
        case "last", "lastObject", "lastOrDefault": return all.map { $0.last ?? .nothing }
        case "reversed": return reversed(value)
        // A list that may hold nils is compacted without being changed here, so its length is not certain.
        case "count", "length": return all.flatMap { $0.allSatisfy { $0.size == 0 } ? .number(Double($0.count)) : nil }
        case "isEmpty": return emptiness(of: value, at: place)
        case "joined": return flatMap(value, at: place) { $0 }
        case "enumerated":
            return flatMap(value, at: place) { element in
                let offset = Operand(unknown(at: place), label: "offset", at: place)
                return .list(of: [
                    .symbol(Symbol("", operands: [offset, Operand(element, label: "element", at: place)]))
                ])
            }
        default: return nil
        }
    }

    /// Decided on each path, so that `if !items.isEmpty` agrees with the conditions that filled the list.
    private func emptiness(of value: CodeValue, at place: Location) -> CodeValue {
        bounded(at: place) {
            value.map { leaf in
                guard case .list(let list) = leaf else {
                    return leaf.isNothing ? .boolean(true) : leaf.unknown == nil ? .boolean(false) : anyCondition()
                }
                return list.elements.reduce(CodeValue.boolean(true)) { rest, element in
                    guard case .spread(let inner) = element else { return .boolean(false) }
                    return rest.size > Limits.alternatives
                        ? anyCondition() : rest.select(emptiness(of: inner, at: place), .boolean(false))
                }
            }
        }
    }

    private func prefix(_ count: CodeValue, of list: CodeValue) -> CodeValue? {
        guard let limit = count.integer, limit >= 0 else { return nil }
        return .list(of: Array(list.elements.prefix(limit)))
    }

    private func contains(_ wanted: CodeValue, in value: CodeValue, at place: Location) -> CodeValue? {
        guard case .list(let list) = value, let all = list.certainElements else { return nil }
        return all.reduce(CodeValue.boolean(false)) { $0.select(.boolean(true), equality($1, wanted, at: place)) }
    }

    private func changed(_ old: [CodeValue], by name: String, _ operands: [Operand]) -> CodeValue? {
        let isBulk: Bool = Self.addingMany.contains(name) || operands.first?.label == "contentsOf"
        func added(_ operand: Operand) -> [CodeValue] { isBulk ? operand.value.elements : [operand.value] }
        if operands.count == 1, Self.appending.contains(name) || name == "insert" {
            return .list(of: old + added(operands[0]))
        }
        if operands.isEmpty, ["removeAll", "removeAllObjects", "clear"].contains(name) { return .list(of: []) }
        guard name.hasPrefix("insert"), operands.count == 2 else { return nil }
        let (item, place): (Operand, Operand) =
            language.has(.indexComesFirst) ? (operands[1], operands[0]) : (operands[0], operands[1])
        // Wherever it goes among elements that are not known, its order among the known ones is the same.
        let known: Int = old.prefix { if case .spread = $0 { false } else { true } }.count
        if let position = place.value.number, position >= Double(known), old.count == known + 1,
            case .spread(.unknown) = old[known]
        {
            return .list(of: old + added(item))
        }
        guard let position = place.value.integer, (0...old.count).contains(position),
            List(Array(old.prefix(position))).certainElements != nil
        else { return nil }
        return .list(of: Array(old.prefix(position)) + added(item) + Array(old.dropFirst(position)))
    }
}
