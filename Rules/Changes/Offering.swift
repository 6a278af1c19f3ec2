import HIGModel

/// A peek, a context menu, a pull-down menu, a swipe or a long press, with what it offers.
struct Offering {
    /// Such as `context menu` or `leading swipe`.
    let kind: String
    let menu: ComparedMenu
    /// The ids of the screen that declares it, then of those that show it.
    let screens: [String]
    let screenName: String
    /// What people press, where that has a name.
    let owner: String?
    var preview: Fact<String> = .absent
    /// Nil where that is not known.
    var hasPreview: Bool? = false
    var pops: Bool?

    /// Such as `a message's context menu`.
    var name: String {
        guard let owner, let initial = owner.first else { return "a \(kind)" }
        return "\(initial.isLowercase ? ("aeiou".contains(initial) ? "an " : "a ") : "")\(owner)'s \(kind)"
    }

    /// Equal for two that people could not tell apart.
    var signature: [String] {
        [kind, "\(menu.isComplete)"]
            + menu.actions.map { compared in
                let symbols: String = compared.symbols?.joined(separator: " ") ?? "?"
                return "\(compared.action.title.value ?? "?") \(compared.isDestructive == true) \(symbols)"
            }
    }

    /// What several targets share is there once.
    static func all(in apps: [App]) -> [Offering] {
        let all: [Offering] = apps.flatMap { app in app.screens.all.flatMap { offerings(on: $0, in: app.screens) } }
        return all.uniqued { [$0.menu.location: $0.signature] }
    }

    private static func offerings(on screen: Screen, in graph: ScreenGraph) -> [Offering] {
        func make(_ kind: String, _ menus: [Located<Menu>], of item: Item? = nil) -> Offering {
            let shown: Screen = item?.hosts.first.flatMap { graph[$0] } ?? screen
            let owner: String? = item.flatMap {
                $0.name ?? $0.kind ?? ($0.isCell ? "row" : $0.origin == .spec ? $0.id : nil)
            }
            return Offering(
                kind: kind, menu: ComparedMenu(menus), screens: [screen.id] + (item?.hosts ?? []),
                screenName: shown.title?.trimmed.nonEmpty ?? shown.className ?? shown.id, owner: owner)
        }
        func pullDowns(_ buttons: Listing<Button>, of item: Item? = nil) -> [Offering] {
            buttons.elements.filter { !$0.menu.entries.isEmpty }.map {
                make("pull-down menu", [Located($0.menu, at: $0.action.location)], of: item)
            }
        }
        let bars: [Toolbar] = [screen.toolbar.value, screen.selection.value].compactMap { $0 }
        var all: [Offering] = bars.flatMap(\.menu.pullDowns).map {
            make("pull-down menu", [Located($0.menu, at: $0.location)])
        }
        all += pullDowns(screen.buttons)
        if !screen.previewActions.entries.isEmpty {
            all.append(make("peek", [Located(screen.previewActions, at: screen.location)]))
        }
        for item in screen.items.elements {
            all += pullDowns(item.buttons, of: item)
            for context in item.contextMenus.elements {
                var offering: Offering = make("context menu", [Located(context.menu, at: context.location)], of: item)
                offering.preview = context.shows
                offering.hasPreview =
                    context.shows.isUnknown && context.previewLocation == nil ? nil : !context.shows.isAbsent
                all.append(offering)
            }
            if let peek = item.peek.value {
                var offering: Offering = make("peek", [Located(peek.menu, at: peek.location)], of: item)
                offering.preview = peek.shows
                offering.pops = peek.pop.isUnknown ? nil : !peek.pop.isAbsent
                all.append(offering)
            }
            for gesture in item.gestures {
                guard let kind = gesture.offeringKind else { continue }
                all.append(make(kind, [Located(gesture.menu, at: gesture.location)], of: item))
            }
        }
        return all
    }
}

extension Gesture {
    fileprivate var offeringKind: String? {
        switch kind {
        case .swipe where !menu.entries.isEmpty: edge == .leading ? "leading swipe" : "swipe"
        case .longPress where leadsAnywhere || !identity.isAbsent: "long press"
        case .force: "force press"
        default: nil
        }
    }
}

extension ComparedAction {
    /// Nil where one of them is not known.
    var symbols: [String]? {
        let icons: [Listing<ActionIcon>] = paths.map(\.shown.action.icons)
        // An image of the app's own goes by a name in the code, which may change while the picture does not.
        let names: [String] = icons.flatMap(\.elements).map {
            $0.isSymbol ? "the symbol \($0.name.value.quoted)" : "an image"
        }
        return icons.allSatisfy(\.isComplete) ? Set(names).sorted() : nil
    }
}
