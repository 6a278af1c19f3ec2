import HIGModel

extension Action {
    var traits: FaultTraits {
        let words: String = title.value.map(Self.key) ?? id ?? location.titleArgument ?? ""
        return FaultTraits(words: words, deed: deed ?? (identity.value ?? opens.value).flatMap { Deed(steps: $0) })
    }
}

extension Menu {
    var traits: FaultTraits { FaultTraits(joining: actions.elements.map(\.traits)) }
}

extension MenuGroup {
    var traits: FaultTraits { FaultTraits(words: subject, deed: menu.traits.deed) }
}

extension MenuEntry {
    var traits: FaultTraits? {
        switch self {
        case .action(let action): action.traits
        case .group(let group): group.traits
        case .choice, .unknown: nil
        }
    }
}

extension CodeSite {
    func finding(_ message: String, help: String, related: [Located<String>] = []) -> Finding {
        Finding(at: location, message, help: help, subject: subject, related: self.related + related).with(traits)
    }
}

extension App {
    /// The subject of each quick action, press and menu entry, whether or not anything is wrong with it.
    package var subjects: Set<String> {
        var subjects = Set<String>(quickActions.elements.map(\.subject) + code.sheetSubjects)
        var walk = MenuWalk()
        for placed in screens.items {
            var menus: [(owner: String, menu: Menu)] = placed.item.contextMenus.elements.map {
                ("contextMenu", $0.menu)
            }
            menus += placed.item.gestures.filter { $0.kind == .swipe }.map { ("swipe", $0.menu) }
            if let force = placed.item.gesture(.force) { menus.append(("force", force.menu)) }
            if let peek = placed.item.peek.value {
                subjects.insert(placed.subject)
                menus.append(("peek", peek.menu))
            }
            for (owner, menu) in menus {
                let place = MenuPlace(placed, owner)
                subjects.insert(place.entering(menu).subject)
                walk.entries(of: menu, at: place) { entry, place in
                    if case .action(let action) = entry { subjects.insert(place.subject(of: action)) }
                    if case .group(let group) = entry { subjects.insert(place.subject(of: group)) }
                }
            }
        }
        return subjects
    }
}
