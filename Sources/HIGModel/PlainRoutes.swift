/// The actions that some controls offer, and the screens that they open.
package struct Offer {
    /// Where each action is offered, by its key.
    package private(set) var actions: [String: Location] = [:]
    package private(set) var screens: Set<String> = []
    /// False where there may be more than was seen.
    fileprivate var isComplete: Bool
    private var sharedMenus: Set<String> = []

    fileprivate init(isComplete: Bool) {
        self.isComplete = isComplete
    }

    fileprivate mutating func add(opening screen: Fact<String>) {
        if let id = screen.value { screens.insert(id) }
        if screen.isUnknown { isComplete = false }
    }

    fileprivate mutating func add(_ buttons: Listing<Button>) {
        if !buttons.isComplete { isComplete = false }
        for button in buttons.elements where button.action.disabled != .always {
            add(button.action)
            add(button.menu)
        }
    }

    fileprivate mutating func add(_ bar: Fact<Toolbar>) {
        if bar.isUnknown { isComplete = false }
        if let menu = bar.value?.menu { add(menu) }
    }

    fileprivate mutating func add(_ menu: Menu) {
        if let id = menu.sharedID, !sharedMenus.insert(id).inserted { return }
        add(menu.entries)
    }

    private mutating func add(_ entries: [MenuEntry]) {
        for entry in entries {
            switch entry {
            case .action(let action): if action.disabled != .always { add(action) }
            case .group(let group): add(group.menu)
            case .choice(let choice): for branch in choice.branches { add(branch) }
            case .unknown: isComplete = false
            }
        }
    }

    private mutating func add(_ action: Action) {
        if let key = action.key { actions[key] = action.location } else { isComplete = false }
        add(opening: action.opens)
    }
}

/// What people can do with one item without pressure, or without pressure and without its context menus.
package struct PlainRoutes {
    /// Its own gestures and buttons.
    fileprivate let own: Offer
    /// The buttons, toolbar and select mode of its screen, and of the screens that its gestures open.
    package let ownScreen: Offer
    package let nextScreens: [Offer]
    /// The screen that a tap opens, where that stands in for an action that opens it too.
    fileprivate let tap: Located<String>?

    private var all: [Offer] { [own, ownScreen] + nextScreens }

    /// Where else the action is offered. In code the search of the whole app decides what the listings cannot.
    package func route(to action: Action) -> Fact<Location> {
        if let key = action.key, let place = all.lazy.compactMap({ $0.actions[key] }).first { return .known(place) }
        if let tap, action.opens.value == tap.value { return .known(tap.location) }
        if let search = action.routeSearch { return search.result }
        let mayRepeatTap: Bool = tap != nil && action.opens.isUnknown
        return action.key != nil && !mayRepeatTap && all.allSatisfy(\.isComplete) ? .absent : .unknown
    }

    package func lacks(screen id: String) -> Bool { all.allSatisfy { $0.isComplete && !$0.screens.contains(id) } }
}

/// Finds items' plain routes, reading each screen's controls once however many items lead to it.
package struct RouteFinder {
    private let graph: ScreenGraph
    private var controlsByScreen: [String: Offer] = [:]

    package init(_ graph: ScreenGraph) {
        self.graph = graph
    }

    /// A context menu is a route for what needs force, and none for its own actions.
    package mutating func routes(of placed: PlacedItem, throughContextMenus: Bool) -> PlainRoutes {
        let item: Item = placed.item
        var own = Offer(isComplete: item.hasAllGestures && item.contextMenus.isComplete)
        for gesture in item.gestures where gesture.kind != .force && !gesture.isOutsideList {
            own.add(opening: gesture.opens)
            own.add(gesture.menu)
        }
        for context in item.contextMenus.elements where throughContextMenus {
            own.add(opening: context.opens)
            own.add(context.menu)
        }
        let next: [Offer] = own.screens.sorted().map { controls(of: $0) }
        // Added last, since only the screens that gestures open lend their controls.
        own.add(item.buttons)
        var tap: Located<String>?
        if !throughContextMenus, let gesture = item.gesture(.tap), let screen = gesture.opens.value {
            tap = Located(screen, at: gesture.location)
        }
        return PlainRoutes(own: own, ownScreen: controls(of: placed.screen.id), nextScreens: next, tap: tap)
    }

    private mutating func controls(of id: String) -> Offer {
        if let known = controlsByScreen[id] { return known }
        guard let screen = graph[id] else { return Offer(isComplete: false) }
        var reach = Offer(isComplete: true)
        reach.add(screen.buttons)
        reach.add(screen.toolbar)
        reach.add(screen.selection)
        controlsByScreen[id] = reach
        return reach
    }
}

extension PlacedItem {
    /// Whether the item takes no input but force, and its screen shows no control that could do the same.
    package var hasNoPlainRoute: Bool {
        item.takesOnlyForce && screen.buttons.elements.isEmpty && screen.toolbar.value == nil
            && screen.selection.value == nil && !screen.remarks.isPartial
    }
}

extension Action {
    /// Copy, Select and Share are what a long press is for.
    package static func needsNoOtherRoute(_ title: String) -> Bool {
        ["copy", "select", "share"].contains(key(for: title).split(separator: " ").first)
    }
}
