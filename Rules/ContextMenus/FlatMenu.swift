import HIGModel

/// One menu as people see it: inline groups opened up, submenus closed, and each entry with its conditions.
struct FlatMenu {
    struct Row {
        /// An action, or a group that is not known to be inline.
        let entry: MenuEntry
        let place: MenuPlace
        let conditions: Conditions
        /// Rows with the same number have no separator between them.
        let run: Int
        /// The innermost group around it that is a palette or is made by a loop.
        let looseGroup: MenuGroup?
    }

    private(set) var rows: [Row] = []
    /// The conditions of each inline group, leaving out those that only wrap others.
    private(set) var sections: [Conditions] = []
    /// The runs that may hold more than was read.
    private(set) var openRuns: Set<Int> = []
    private var run: Int = 0
    private var looseGroup: MenuGroup?
    private var choiceCount: Int = 0
    private var walk: MenuWalk = MenuWalk()

    init(_ menu: Menu, at place: MenuPlace) {
        add(menu.entries, at: place.entering(menu), Conditions())
    }

    /// Returns whether any entry stands here directly, rather than in an inline group.
    @discardableResult
    private mutating func add(_ entries: [MenuEntry], at place: MenuPlace, _ conditions: Conditions) -> Bool {
        var hasOwnRows: Bool = false
        for entry in entries {
            switch entry {
            case .group(let group) where group.isInline == true: add(section: group, at: place, conditions)
            case .action, .group:
                rows.append(Row(entry: entry, place: place, conditions: conditions, run: run, looseGroup: looseGroup))
                hasOwnRows = true
            case .choice(let choice):
                for branch in conditions.branches(of: choice, count: &choiceCount) {
                    hasOwnRows = add(branch.entries, at: place, branch.conditions) || hasOwnRows
                }
            case .unknown: openRuns.insert(run)
            }
        }
        return hasOwnRows
    }

    private mutating func add(section group: MenuGroup, at place: MenuPlace, _ conditions: Conditions) {
        let inside: MenuPlace = place.entering(group)
        let before: Int = sections.count
        let outer: MenuGroup? = looseGroup
        if group.isPalette || group.isRepeated { looseGroup = group }
        run += 1
        let hasOwnRows: Bool =
            walk.isFirstUse(of: group.menu, at: inside) && add(group.menu.entries, at: inside, conditions)
        run += 1
        looseGroup = outer
        if hasOwnRows || sections.count == before { sections.append(conditions) }
    }
}

extension FlatMenu.Row {
    var action: Action? { if case .action(let action) = entry { action } else { nil } }
    var group: MenuGroup? { if case .group(let group) = entry { group } else { nil } }
}

extension [Conditions] {
    /// The most that hold together. Past a bound on the search it may be too low, but is never too high.
    var mostTogether: Int {
        let counts: [Conditions: Int] = Dictionary(map { ($0, 1) }, uniquingKeysWith: +)
        let all: [(conditions: Conditions, count: Int)] = uniqued().prefix(64).map { ($0, counts[$0, default: 0]) }
        var (best, steps) = (0, 4096)
        func search(_ rest: [(conditions: Conditions, count: Int)], chosen: Int) {
            steps -= 1
            best = Swift.max(best, chosen)
            guard let next = rest.first, steps > 0, rest.reduce(chosen, { $0 + $1.count }) > best else { return }
            let meeting = rest.dropFirst().filter { $0.conditions.meets(next.conditions) }
            search(meeting, chosen: chosen + next.count)
            if meeting.count < rest.count - 1 { search(rest.suffix(rest.count - 1), chosen: chosen) }
        }
        search(all, chosen: 0)
        return best
    }
}

extension Sequence<FlatMenu.Row> {
    var traits: FaultTraits { FaultTraits(joining: compactMap(\.entry.traits)) }
}
