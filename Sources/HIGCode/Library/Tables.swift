import HIGModel

/// Swift's dictionaries. Of two entries with one key, the later counts.
extension Interpreter {
    /// Its keys and values in turn. `[Key: Value]()` is an empty list.
    func entries(of value: CodeValue) -> List? {
        switch value {
        case .table(let table): table
        case .list(let list) where list.elements.isEmpty: list
        default: nil
        }
    }

    /// What `table[key] = value` leaves.
    func setting(_ key: CodeValue, to value: CodeValue, in table: CodeValue, at place: Location) -> CodeValue {
        table.map { leaf in
            guard let old = entries(of: leaf), language.has(.valueSemantics), key.text != nil else {
                return unknown(at: place)
            }
            return .table(List(old.elements + [key, value], at: old.location))
        }
    }

    /// `merge` and `merging`. The closure is tried once, to see whether it keeps the old value or the new.
    func merging(_ table: CodeValue, by call: Call) -> CodeValue? {
        guard let old = entries(of: table), call.operands.count == 2, old.certainElements != nil else { return nil }
        let kept = apply(call.values[1], toValues: [.symbol(named: "old"), .symbol(named: "new")], at: call.place)
        guard let side = kept.symbol?.name else { return nil }
        return call.values[0].map { other in
            let added = entries(of: other)?.certainElements ?? [unknown(at: call.place), unknown(at: call.place)]
            let isPartial = entries(of: other)?.certainElements == nil
            let all = side == "new" && !isPartial ? old.elements + added : added + old.elements
            return .table(List(all, at: old.location))
        }
    }
}
