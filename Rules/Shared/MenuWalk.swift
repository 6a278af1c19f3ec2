import HIGModel

/// Where in an item's menus an entry stands.
struct MenuPlace {
    let placed: PlacedItem
    /// The element that holds the menu.
    let owner: String
    /// The innermost shared menu around the entry.
    var sharedID: String?
    /// The submenus around the entry. Inline groups add none.
    var depth: Int = 0
    /// The titles of those, where they are known.
    var submenus: [String] = []
    /// Whether a group around the entry is destructive; nil where that is not known.
    var isDestructive: Bool? = false

    init(_ placed: PlacedItem, _ owner: String) {
        self.placed = placed
        self.owner = owner
    }

    /// An entry of a shared menu has one subject, whichever item uses it. An item's menus are not numbered, since a
    /// new one would renumber those after it.
    var subject: String { sharedID.map { "menu:\($0)" } ?? "\(placed.subject)/\(owner)" }

    func subject(of action: Action) -> String { "\(subject)/\(action.subject)" }

    func subject(of group: MenuGroup) -> String { "\(subject)/\(group.subject)" }

    /// A finding about one of the menu's actions.
    func finding(about action: Action, _ message: String, help: String, related: [Located<String>] = []) -> Finding {
        action.finding(message, help: help, subject: subject(of: action), related: whereItShows(action) + related)
    }

    /// For an action that a model in another file makes, the menu where people meet it.
    func whereItShows(_ action: Action) -> [Located<String>] {
        guard placed.isInCode, placed.item.location.path != action.location.path else { return [] }
        return [
            Located(
                "People meet it in this menu",
                at: placed.item.contextMenus.elements.first?.location ?? placed.item.location)
        ]
    }

    func entering(_ menu: Menu) -> MenuPlace {
        var place: MenuPlace = self
        place.sharedID = menu.sharedID ?? sharedID
        return place
    }

    func entering(_ group: MenuGroup) -> MenuPlace {
        var place: MenuPlace = entering(group.menu)
        if group.isInline == false { place.depth += 1 }
        if let title = group.title.value, group.isInline != true { place.submenus.append(title) }
        if isDestructive != true, group.isDestructive != false { place.isDestructive = group.isDestructive }
        return place
    }
}

/// Visits entries at any depth and under any condition. A shared menu is visited once for each kind of place that it
/// is used in, so that neither many uses nor menus nested in menus multiply the work or the findings.
struct MenuWalk {
    private struct Use: Hashable {
        let id: String
        let depth: Int
        let isDestructive: Bool?
    }

    private var uses: Set<Use> = []

    /// False for a shared menu that was already met in such a place.
    mutating func isFirstUse(of menu: Menu, at place: MenuPlace) -> Bool {
        guard let id = menu.sharedID else { return true }
        return uses.insert(Use(id: id, depth: min(place.depth, 2), isDestructive: place.isDestructive)).inserted
    }

    mutating func entries(of menu: Menu, at place: MenuPlace, _ visit: (MenuEntry, MenuPlace) -> Void) {
        guard !menu.entries.isEmpty, isFirstUse(of: menu, at: place) else { return }
        walk(menu.entries, at: place.entering(menu), visit)
    }

    private mutating func walk(_ list: [MenuEntry], at place: MenuPlace, _ visit: (MenuEntry, MenuPlace) -> Void) {
        for entry in list {
            visit(entry, place)
            switch entry {
            case .group(let group): entries(of: group.menu, at: place.entering(group), visit)
            case .choice(let choice): for branch in choice.branches { walk(branch, at: place, visit) }
            case .action, .unknown: break
            }
        }
    }
}

extension Menu {
    func checkActions(at place: MenuPlace, _ check: (Action, MenuPlace) -> Finding?) -> [Finding] {
        var walk = MenuWalk()
        var findings: [Finding] = []
        walk.entries(of: self, at: place) { entry, place in
            if case .action(let action) = entry, let finding = check(action, place) { findings.append(finding) }
        }
        return findings
    }
}

extension App {
    var swipes: [(gesture: Gesture, placed: PlacedItem)] {
        screens.items.flatMap { placed in placed.item.gestures.filter { $0.kind == .swipe }.map { ($0, placed) } }
    }

    var placesOfSwipeActions: Set<Location> {
        Set(
            swipes.filter { $0.placed.isInCode }.flatMap(\.gesture.menu.actions.elements).map {
                $0.madeAt ?? $0.location
            })
    }

    func checkSwipeActions(_ check: (Action, MenuPlace) -> Finding?) -> [Finding] {
        swipes.flatMap { $0.gesture.menu.checkActions(at: MenuPlace($0.placed, "swipe"), check) }.onceAtEachPlace
    }

    func checkPeeks(_ check: (Peek, PlacedItem) -> Finding?) -> [Finding] {
        screens.peeks.compactMap {
            check($0.peek, $0.placed)?.with(FaultTraits(words: $0.placed.item.id, deed: $0.peek.deed))
        }
    }

    func forEachContextMenu(_ visit: (ContextMenu, MenuPlace) -> Void) {
        for placed in screens.items {
            for context in placed.item.contextMenus.elements { visit(context, MenuPlace(placed, "contextMenu")) }
        }
    }

    func checkContextMenus(_ check: (ContextMenu, MenuPlace) -> Finding?) -> [Finding] {
        var findings: [Finding] = []
        forEachContextMenu { context, place in
            guard let finding = check(context, place) else { return }
            findings.append(finding.with(finding.traits ?? context.menu.traits))
        }
        return findings
    }

    func checkContextMenuEntries(_ check: (MenuEntry, MenuPlace) -> Finding?) -> [Finding] {
        var walk = MenuWalk()
        var findings: [Finding] = []
        forEachContextMenu { context, place in
            walk.entries(of: context.menu, at: place) { if let finding = check($0, $1) { findings.append(finding) } }
        }
        return findings.onceEach
    }
}

extension [Finding] {
    /// In code one entry can stand in several menus, or on several paths through one. It still gets one finding.
    var onceEach: [Finding] { merged { Pair(place: $0.location, message: $0.message) } }

    /// For a fault that is one whatever titles or counts its place has on each path.
    var onceAtEachPlace: [Finding] { merged(by: \.location) }

    func merged<Key: Hashable>(by key: (Finding) -> Key) -> [Finding] {
        let groups: [Key: [Finding]] = Dictionary(grouping: self, by: key)
        return uniqued(by: key).map { first in
            var finding: Finding = first
            finding.otherSubjects = groups[key(first), default: []].flatMap(\.subjects).uniqued().filter {
                $0 != first.subject
            }
            return finding
        }
    }

    private struct Pair: Hashable {
        let place: Location
        let message: String
    }
}
