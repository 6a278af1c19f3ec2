/// Values made at most once for each key, on one thread. Making one may ask for others.
@usableFromInline package final class Cache<Key: Hashable, Value> {
    @usableFromInline var values: [Key: Value] = [:]

    @inlinable package init() {}

    @inlinable package func value(for key: Key, _ make: () -> Value) -> Value {
        if let known = values[key] { return known }
        let value: Value = make()
        values[key] = .some(value)
        return value
    }
}

/// A key of two parts.
@usableFromInline package struct Pair<First: Hashable, Second: Hashable>: Hashable {
    @usableFromInline let first: First
    @usableFromInline let second: Second

    @inlinable package init(_ first: First, _ second: Second) {
        self.first = first
        self.second = second
    }

    @inlinable package static func == (left: Pair, right: Pair) -> Bool {
        left.first == right.first && left.second == right.second
    }

    @inlinable package func hash(into hasher: inout Hasher) {
        hasher.combine(first)
        hasher.combine(second)
    }
}
