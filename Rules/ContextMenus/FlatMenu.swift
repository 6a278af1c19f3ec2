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
        var steps: Int = 4096
        func most(among rest: ArraySlice<Conditions>, given: Conditions) -> Int {
            steps -= 1
            guard let next = rest.first, steps > 0 else { return 0 }
            guard let both = given.and(next) else { return most(among: rest.dropFirst(), given: given) }
            let with: Int = counts[next, default: 0] + most(among: rest.dropFirst(), given: both)
            return both == given ? with : Swift.max(with, most(among: rest.dropFirst(), given: given))
        }
        return most(among: uniqued().prefix(64), given: Conditions())
    }
}

extension Sequence<FlatMenu.Row> {
    var traits: FaultTraits { FaultTraits(joining: compactMap(\.entry.traits)) }
}
