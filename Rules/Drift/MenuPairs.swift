import HIGModel

/// Which menus of a class a spec's menus describe, or which of today's an earlier commit's have become.
/// Their contents tell, since nothing in code names an item reliably.
struct MenuPairs {
    struct Pair {
        let described: Int
        let built: Int
        /// False where the built menu only resembles the described one, and may be one that the spec leaves out.
        let isCertain: Bool
    }

    private(set) var pairs: [Pair] = []
    private(set) var onlyDescribed: [Int]
    private(set) var onlyBuilt: [Int]

    init(described: [ComparedMenu], built: [ComparedMenu], hasAllMenus: Bool) {
        onlyDescribed = Array(described.indices)
        onlyBuilt = Array(built.indices)
        let alike: [(described: Int, built: Int)] = Self.alike(described, built)
        for (one, other) in alike where onlyDescribed.contains(one) && onlyBuilt.contains(other) { add(one, other) }
        // With as many menus on both sides, what is left are the same ones with all their titles changed.
        if described.count == built.count { pairInOrder(described, built) }
        // One method in code may serve several items, and one item may list several of the app's menus.
        for (one, other) in alike where onlyDescribed.contains(one) || onlyBuilt.contains(other) {
            let hasRoom: Bool = pairs.count { $0.described == one } < described[one].alternatives.count
            add(one, other, isCertain: hasRoom)
        }
        if hasAllMenus { pairInOrder(described, built) }
    }

    /// The menus that share a title: the most alike first, and among equals those in the same place.
    private static func alike(_ described: [ComparedMenu], _ built: [ComparedMenu]) -> [(described: Int, built: Int)] {
        var scored: [(described: Int, built: Int, likeness: Double, distance: Int)] = []
        for one in described.indices {
            for other in built.indices {
                let likeness: Double = described[one].likeness(to: built[other])
                if likeness > 0 { scored.append((one, other, likeness, abs(one - other))) }
            }
        }
        scored.sort { $0.likeness == $1.likeness ? $0.distance < $1.distance : $0.likeness > $1.likeness }
        return scored.map { ($0.described, $0.built) }
    }

    /// A menu that was not read whole goes first, since it could be any.
    private mutating func pairInOrder(_ described: [ComparedMenu], _ built: [ComparedMenu]) {
        let open: [Int] = onlyBuilt.filter { !built[$0].isWhole }
        for (one, other) in zip(onlyDescribed.filter { !described[$0].isWhole }, open) { add(one, other) }
        guard onlyBuilt.allSatisfy({ built[$0].isWhole }) else {
            let anyOpen: Int = onlyBuilt.first { !built[$0].isWhole } ?? 0
            for one in onlyDescribed { add(one, anyOpen) }
            return
        }
        for (one, other) in zip(onlyDescribed, onlyBuilt) { add(one, other) }
    }

    private mutating func add(_ described: Int, _ built: Int, isCertain: Bool = true) {
        pairs.append(Pair(described: described, built: built, isCertain: isCertain))
        onlyDescribed.removeAll { $0 == described }
        onlyBuilt.removeAll { $0 == built }
    }
}
