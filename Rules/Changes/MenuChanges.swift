import HIGModel

/// What differs between two states of one menu or gesture.
struct MenuChanges {
    private let old: Offering
    private let new: Offering
    private let matched: ActionPairs
    /// The ids of today's screens.
    private let screens: Set<String>

    init(_ old: Offering, _ new: Offering, screens: Set<String>) {
        self.old = old
        self.new = new
        self.screens = screens
        matched = ActionPairs(old.menu, new.menu)
    }

    var all: [Change] {
        var changes: [Change] = matched.onlyNew.map { action in
            matched.isNew(action)
                ? change(.added, action.words, at: action.action.location)
                : change(.unknown, "\(action.words) \(Change.Kind.added.doubt)", at: action.action.location)
        }
        // Its own place is in the base. Where that is a shared builder, it is what makes the edit one change.
        changes += matched.onlyOld.map { action in
            matched.isGone(action)
                ? change(.removed, action.words, at: action.action.location)
                : change(.unknown, "\(action.words) \(Change.Kind.removed.doubt)", at: action.action.location)
        }
        changes += matched.pairs.flatMap(differences) + moves + submenus + previews
        if old.menu.isComplete, !new.menu.isComplete, matched.onlyOld.isEmpty {
            changes.append(change(.unknown, "It has new entries that could not be followed"))
        }
        return changes
    }

    private func change(_ kind: Change.Kind, _ words: String, at place: Location? = nil) -> Change {
        Change(kind, words, screen: new.screenName, menu: new.name, at: place ?? new.menu.location)
    }

    private func differences(_ before: ComparedAction, _ after: ComparedAction) -> [Change] {
        var found: [(kind: Change.Kind, words: String)] = []
        switch (before.action.title.value, after.action.title.value) {
        case (let was?, let now?) where was != now: found.append((.changed, "\(was.quoted) is now \(now.quoted)"))
        case (_?, nil): found.append((.unknown, "The title of \(before.words) can no longer be read"))
        case (nil, _?): found.append((.unknown, "The earlier title of \(after.words) could not be read"))
        default: break
        }
        if let was = before.isDestructive, let now = after.isDestructive {
            if was != now { found.append((.changed, "\(after.words) is \(now ? "now" : "no longer") destructive")) }
        } else if before.isDestructive != after.isDestructive {
            found.append((.unknown, "Whether \(after.words) is destructive may have changed"))
        }
        if let was = before.symbols, let now = after.symbols {
            func phrase(_ icons: [String]) -> String { icons.inWords("or").nonEmpty ?? "no icon" }
            if was != now { found.append((.changed, "\(after.words) has \(phrase(now)), and had \(phrase(was))")) }
        } else if before.symbols != after.symbols {
            found.append((.unknown, "The icon of \(after.words) may have changed"))
        }
        return found.map { change($0.kind, $0.words, at: after.action.location) }
    }

    /// The fewest actions whose moves explain the new order.
    private var moves: [Change] {
        let pairs: [ActionPairs.Pair] = matched.pairs
        var passed: [[Int]] = pairs.map { one in
            pairs.indices.filter { index in
                guard let was = one.old.precedes(pairs[index].old), let now = one.new.precedes(pairs[index].new) else {
                    return false
                }
                return was != now
            }
        }
        var changes: [Change] = []
        while let mover = passed.indices.max(by: { passed[$0].count < passed[$1].count }),
            let first = passed[mover].first
        {
            let action: ComparedAction = pairs[mover].new
            let side: String = action.precedes(pairs[first].new) == true ? "before" : "after"
            let others: [String] = passed[mover].map { pairs[$0].new.words }
            changes.append(
                change(
                    .changed, "\(action.words) now comes \(side) \(others.inWords(limit: 3))",
                    at: action.action.location))
            passed = passed.indices.map { $0 == mover ? [] : passed[$0].filter { $0 != mover } }
        }
        return changes
    }

    private var submenus: [Change] {
        let moved: [ActionPairs.Pair] = matched.pairs.filter { pair in
            guard let was = pair.old.submenus, let now = pair.new.submenus else { return false }
            return was != now
        }
        func names(_ menu: ComparedMenu) -> Set<String> { Set(menu.actions.flatMap { $0.submenus ?? [] }) }
        return moved.uniqued { [$0.old.submenus, $0.new.submenus] }.map { first in
            let (was, now): (String, String) = (first.old.submenus?.last ?? "", first.new.submenus?.last ?? "")
            let alike: [ComparedAction] = moved.filter {
                $0.old.submenus == first.old.submenus && $0.new.submenus == first.new.submenus
            }.map(\.new)
            let actions: String = "\(alike.map(\.words).inWords(limit: 5)) \(alike.count == 1 ? "is" : "are")"
            var words: String =
                now.isEmpty
                ? "\(actions) no longer in the submenu \(was.quoted)" : "\(actions) now in the submenu \(now.quoted)"
            if !was.isEmpty, !now.isEmpty, !names(new.menu).contains(was), !names(old.menu).contains(now) {
                words = "The submenu \(was.quoted) is now \(now.quoted)"
            }
            return change(.changed, words, at: first.new.action.location)
        }
    }

    private var previews: [Change] {
        var changes: [Change] = []
        if let was = old.hasPreview, let now = new.hasPreview, was != now {
            changes.append(change(now ? .added : .removed, "A preview"))
        }
        // Where the earlier screen is gone, it may only have been renamed.
        if let was = old.preview.value, let now = new.preview.value, was != now, screens.contains(was) {
            changes.append(change(.changed, "The preview shows \(now), and showed \(was)"))
        }
        if let was = old.pops, let now = new.pops, was != now {
            changes.append(change(now ? .added : .removed, "The pop"))
        }
        return changes
    }
}

extension ComparedAction {
    fileprivate var words: String {
        action.title.value?.trimmed.nonEmpty ?? action.id ?? action.identity.value.map { "the action that calls \($0)" }
            ?? "an action without a known title"
    }

    /// The titles of those that it is in, with an empty one for the menu itself. Nil where one is not known.
    fileprivate var submenus: [String]? {
        paths.contains(where: \.shown.submenu.isUnknown)
            ? nil : Set(paths.map { $0.shown.submenu.value ?? "" }).sorted()
    }
}
