import HIGModel

/// A menu with its alternatives, reduced to what two menus can be compared by.
struct ComparedMenu {
    let alternatives: [Located<Menu>]
    /// Each command once, where it first stands.
    let actions: [ComparedAction]
    let titles: Set<String>
    /// Whether it has no entry that went unread.
    let isComplete: Bool

    /// A title that fills in the gaps of one of `patterns` is taken as that one.
    init(_ alternatives: [Located<Menu>], patterns: (Action) -> [String] = { _ in [] }) {
        self.alternatives = alternatives
        var actions: [ComparedAction] = []
        var indices: [[String?]: Int] = [:]
        for (alternative, menu) in alternatives.enumerated() {
            for (position, original) in menu.value.shownActions.enumerated() {
                var shown: ShownAction = original
                if let fitting = patterns(shown.action).first(where: shown.action.fills) {
                    shown.action.title = .known(fitting)
                }
                let action: Action = shown.action
                let key: [String?] =
                    action.titleKey.map { [$0] } ?? [
                        action.id, action.identity.value, action.location.path, "\(action.location.range)",
                    ]
                let path = ComparedAction.Path(shown: shown, alternative: alternative, position: position)
                if let index = indices[key] {
                    actions[index].paths.append(path)
                } else {
                    indices[key] = actions.count
                    actions.append(ComparedAction(paths: [path]))
                }
            }
        }
        self.actions = actions
        titles = Set(actions.compactMap(\.action.titleKey))
        isComplete = alternatives.allSatisfy(\.value.actions.isComplete)
    }

    init(joining menus: [ComparedMenu]) { self.init(menus.flatMap(\.alternatives)) }

    var location: Location { alternatives[0].location }

    /// Whether every entry was read, with its title.
    var isWhole: Bool { isComplete && titles.count == actions.count }

    /// The titles with a gap where code puts in a value, such as "Follow …".
    var patterns: [String] { actions.map(\.action).filter(\.hasGapInTitle).compactMap(\.title.value) }

    /// The share of their titles that both have.
    func likeness(to other: ComparedMenu) -> Double {
        let common: Int = titles.intersection(other.titles).count
        return common == 0 ? 0 : Double(common) / Double(titles.count + other.titles.count - common)
    }
}

/// One command of a menu, on all the paths that show it.
struct ComparedAction {
    struct Path {
        let shown: ShownAction
        let alternative: Int
        let position: Int
    }

    var paths: [Path]

    var action: Action { paths[0].shown.action }

    /// Nil where it is not known, or differs by path.
    var isDestructive: Bool? {
        // An older system may have no role to give.
        let current: [Path] = paths.filter { !$0.shown.action.isForOlderSystems }
        let marks: [Bool?] = (current.isEmpty ? paths : current).map(\.shown.isDestructive).uniqued()
        return marks.count == 1 ? marks[0] : nil
    }

    /// Whether it stands before the other wherever both show. Nil where they never meet, or meet in both orders.
    func precedes(_ other: ComparedAction) -> Bool? {
        var orders: Set<Bool> = []
        for own in paths {
            for path in other.paths
            where path.alternative == own.alternative && path.shown.conditions.meets(own.shown.conditions) {
                orders.insert(own.position < path.position)
            }
        }
        return orders.count == 1 ? orders.first : nil
    }
}

extension Action {
    /// What two menus match it by. A spec cannot hold the characters that XML drops.
    var titleKey: String? { title.value.flatMap { Self.key(for: $0).xmlEscaped.nonEmpty } }
}
