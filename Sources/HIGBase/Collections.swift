extension Sequence {
    /// The first element for each key, in order.
    @inlinable package func uniqued<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }
}

extension Sequence where Element: Hashable {
    @inlinable package func uniqued() -> [Element] { uniqued { $0 } }
}

extension Array {
    /// How many elements at the start pass a test that no later one passes: a binary search.
    @inlinable package func sortedPrefixCount(while isBefore: (Element) -> Bool) -> Int {
        var range: Range<Int> = indices
        while !range.isEmpty {
            let middle: Int = range.lowerBound + range.count / 2
            range = isBefore(self[middle]) ? middle + 1..<range.upperBound : range.lowerBound..<middle
        }
        return range.lowerBound
    }
}

/// All that can be reached from `starts`, each once and the nearest first.
@inlinable package func reachable<Node: Hashable>(from starts: [Node], through next: (Node) -> [Node]) -> [Node] {
    var found: [Node] = starts.uniqued()
    var seen: Set<Node> = Set(found)
    var index: Int = 0
    while index < found.count {
        found += next(found[index]).filter { seen.insert($0).inserted }
        index += 1
    }
    return found
}

extension Array {
    /// Takes out each element for which `partner` gives a position in `others`, together with the element there.
    package mutating func removePairs(with others: inout [Element], by partner: (Element) -> Int?) -> [(
        Element, Element
    )] {
        var pairs: [(Element, Element)] = []
        var taken: Set<Int> = []
        var left: [Element] = []
        for element in self {
            guard let index = partner(element) else {
                left.append(element)
                continue
            }
            pairs.append((element, others[index]))
            taken.insert(index)
        }
        self = left
        others = others.indices.filter { !taken.contains($0) }.map { others[$0] }
        return pairs
    }
}
