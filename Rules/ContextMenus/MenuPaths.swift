import HIGModel

/// The branches that must be taken for a menu entry to show.
struct Conditions: Hashable {
    enum Choice: Hashable {
        case named(String)
        /// A choice without a known condition is independent of every other.
        case numbered(Int)
    }

    private var branches: [Choice: Int] = [:]

    /// Nil where the same condition has already gone another way.
    func taking(_ branch: Int, of choice: Choice) -> Conditions? { and(Conditions(branches: [choice: branch])) }

    /// What must hold for both to show together, or nil where they never meet.
    func and(_ other: Conditions) -> Conditions? {
        guard other.branches.allSatisfy({ branches[$0.key] ?? $0.value == $0.value }) else { return nil }
        return Conditions(branches: branches.merging(other.branches) { own, _ in own })
    }
}

/// One menu as people see it: inline groups opened up, submenus closed, and each entry with its conditions.
struct FlatMenu {
    struct Row {
        /// An action, or a group that is not known to be inline.
        let entry: MenuEntry
        let place: MenuPlace
        let conditions: Conditions
    }

    private(set) var rows: [Row] = []
    /// The conditions of each inline group, leaving out those that only wrap others.
    private(set) var sections: [Conditions] = []
    private var choiceCount: Int = 0
    private var walk: MenuWalk = MenuWalk()

    init(_ menu: Menu, at place: MenuPlace) {
        rows.reserveCapacity(menu.entries.count)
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
                rows.append(Row(entry: entry, place: place, conditions: conditions))
                hasOwnRows = true
            case .choice(let choice): if add(choice, at: place, conditions) { hasOwnRows = true }
            case .unknown: break
            }
        }
        return hasOwnRows
    }

    private mutating func add(section group: MenuGroup, at place: MenuPlace, _ conditions: Conditions) {
        let (inside, before): (MenuPlace, Int) = (place.entering(group), sections.count)
        let hasOwnRows: Bool =
            walk.isFirstUse(of: group.menu, at: inside) && add(group.menu.entries, at: inside, conditions)
        if hasOwnRows || sections.count == before { sections.append(conditions) }
    }

    private mutating func add(_ choice: MenuChoice, at place: MenuPlace, _ conditions: Conditions) -> Bool {
        choiceCount += 1
        let name: Conditions.Choice = choice.condition.map { .named($0) } ?? .numbered(choiceCount)
        var hasOwnRows: Bool = false
        for (index, branch) in choice.branches.enumerated() {
            if let taken = conditions.taking(index, of: name), add(branch, at: place, taken) { hasOwnRows = true }
        }
        return hasOwnRows
    }

    /// The most sections that show together. Past a bound on the search it may be too low, but is never too high.
    var mostSections: Int {
        let counts: [Conditions: Int] = Dictionary(sections.map { ($0, 1) }, uniquingKeysWith: +)
        var steps: Int = 4096
        func most(among rest: ArraySlice<Conditions>, given: Conditions) -> Int {
            steps -= 1
            guard let next = rest.first, steps > 0 else { return 0 }
            guard let both = given.and(next) else { return most(among: rest.dropFirst(), given: given) }
            let with: Int = counts[next, default: 0] + most(among: rest.dropFirst(), given: both)
            return both == given ? with : max(with, most(among: rest.dropFirst(), given: given))
        }
        return most(among: sections.uniqued().prefix(64), given: Conditions())
    }
}
