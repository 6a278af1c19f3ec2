import HIGModel

/// Pairs the menus and gestures of two commits, wherever they have moved, and says which came, went or changed.
struct PressChanges {
    private let oldApps: [App]
    private let newApps: [App]
    private var pairs: [(old: Offering, new: Offering)] = []
    private var onlyOld: [Offering]
    private var onlyNew: [Offering]

    init(from old: [App], to new: [App]) {
        oldApps = old
        newApps = new
        onlyOld = Offering.all(in: old)
        onlyNew = Offering.all(in: new)
        // From the surest sign to the weakest.
        pair { $0.signature + [$0.screens[0], $0.owner ?? ""] }
        pair { $0.signature + [$0.screens[0]] }
        pair(least: 0.5) { [$0.kind, $0.screens[0]] }
        pair { $0.signature }
        pair(least: 0.5) { [$0.kind] }
        pair { [$0.kind, $0.screens[0]] }
    }

    var all: [Change] {
        let types = Set<String>(newApps.flatMap(\.screens.all).map(\.id))
        let changed: [Change] = pairs.flatMap { MenuChanges($0.old, $0.new, screens: types).all }
        let added: [Change] = onlyNew.compactMap {
            whole($0, .added, among: newApps, notIn: oldApps, beside: pairs.map(\.old))
        }
        let removed: [Change] = onlyOld.compactMap {
            whole($0, .removed, among: oldApps, notIn: newApps, beside: pairs.map(\.new))
        }
        return changed + added + removed
    }

    /// `least` is the share of their titles that two must have in common.
    private mutating func pair(least: Double = 0, within group: (Offering) -> [String]) {
        let candidates: [[String]: [Int]] = Dictionary(grouping: onlyNew.indices) { group(onlyNew[$0]) }
        var partners: [Int: Int] = [:]
        var taken: Set<Int> = []
        for (key, old) in Dictionary(grouping: onlyOld.indices, by: { group(onlyOld[$0]) }) {
            guard let new = candidates[key] else { continue }
            let matched = MenuPairs(
                described: old.map { onlyOld[$0].menu }, built: new.map { onlyNew[$0].menu }, hasAllMenus: true)
            for pair in matched.pairs {
                let (one, other): (Int, Int) = (old[pair.described], new[pair.built])
                guard partners[one] == nil, onlyOld[one].menu.likeness(to: onlyNew[other].menu) >= least,
                    taken.insert(other).inserted
                else { continue }
                partners[one] = other
            }
        }
        pairs += partners.sorted { $0.value < $1.value }.map { (onlyOld[$0.key], onlyNew[$0.value]) }
        onlyOld = onlyOld.indices.filter { partners[$0] == nil }.map { onlyOld[$0] }
        onlyNew = onlyNew.indices.filter { !taken.contains($0) }.map { onlyNew[$0] }
    }

    /// Nil where copies of one menu were only merged into a shared one, or made from it.
    private func whole(
        _ offering: Offering, _ kind: Change.Kind, among own: [App], notIn others: [App], beside paired: [Offering]
    ) -> Change? {
        let signature: [String] = offering.signature
        let hasTwin: Bool = paired.contains { other in
            other.screens.count + offering.screens.count > 2 && other.screens.contains(where: offering.screens.contains)
                && other.signature == signature
        }
        guard !hasTwin else { return nil }
        let titles: [String] = offering.menu.actions.compactMap(\.action.title.value)
        let words: String =
            offering.name.uppercasingFirst + (titles.isEmpty ? "" : ", with \(titles.inWords(limit: 12))")
        let place: Location = offering.menu.location
        func doubts(_ apps: [App]) -> Int { Set(apps.flatMap(\.unresolved)).count { $0.location.path == place.path } }
        let unread = Set<String>(others.flatMap(\.unreadParts).map(\.location.path))
        let mayBeThere: Bool =
            doubts(others) > doubts(own) || !unread.isSubset(of: own.flatMap(\.unreadParts).map(\.location.path))
        guard mayBeThere else { return Change(kind, words, screen: offering.screenName, at: place) }
        return Change(.unknown, "\(words), \(kind.doubt)", screen: offering.screenName, at: place)
    }
}

extension Change.Kind {
    /// What is said instead, where the other side was not followed.
    var doubt: String {
        self == .added
            ? "is new, or was in code that could not be followed"
            : "is gone, or is now in code that could not be followed"
    }
}
