/// A set that is nearly always tiny, where comparing a few names is many times faster than hashing them.
package struct NameSet {
    private static let mostCompared: Int = 12

    /// In the order in which they came.
    private(set) var names: [String] = []
    /// Empty until there are too many names to compare.
    private var index: Set<String> = []

    package func contains(_ name: String) -> Bool { index.isEmpty ? names.contains(name) : index.contains(name) }

    /// False where it was there already.
    @discardableResult mutating func insert(_ name: String) -> Bool {
        guard !contains(name) else { return false }
        if names.isEmpty { names.reserveCapacity(4) }
        names.append(name)
        if names.count > Self.mostCompared { index.formUnion(names[index.count...]) }
        return true
    }
}
