/// Restates an app's screens for a spec.
struct ScreenExtraction {
    private struct SharedItem: Hashable {
        let location: Location
        let id: String
        let menu: Int
    }

    private(set) var screens: [Screen] = []
    /// The context menus that several screens show, so that each is described once.
    private(set) var sharedMenus: [SharedMenu] = []

    private let directory: ScreenDirectory
    private let actions: ActionExtraction
    private var sharedAlternatives: [SharedItem: [Menu]] = [:]
    private var menuIDs: UniqueNames = UniqueNames()

    init(_ app: App) {
        let directory = ScreenDirectory(app)
        self.directory = directory
        actions = ActionExtraction(app: app, directory: directory)
        // Code can hide a screen's controls while it is a preview, so those are not known to be visible.
        let previews: [Fact<String>] = app.screens.items.filter { $0.item.origin != .storyboard }.flatMap { placed in
            placed.item.contextMenus.elements.map(\.shows) + [placed.item.peek.value?.shows ?? .absent]
        }
        var previewed: Set<Int> = Set(previews.compactMap { $0.value.flatMap(directory.index) })
        // Nor are those of one scene visible in a peek of another.
        previewed.formUnion(
            directory.joined.intersection(app.screens.peeks.compactMap { $0.peek.shows.value.flatMap(directory.index) })
        )
        for index in directory.screens.indices {
            let extracted: Screen = screen(at: index, hasButtons: !previewed.contains(index))
            screens.append(extracted)
        }
    }

    private mutating func screen(at index: Int, hasButtons: Bool) -> Screen {
        let original: Screen = directory.screens[index]
        var screen = Screen(id: directory.specIDs[index], at: original.location, origin: original.origin)
        screen.title = original.title
        screen.className = original.className
        screen.remarks.isPartial =
            !original.items.isComplete || !original.buttons.isComplete || original.toolbar.isUnknown
            || original.selection.isUnknown || !hasButtons
        screen.remarks.note = original.previewActions.actions.elements.compactMap(\.title.value)
            .inWords(limit: .max).nonEmpty.map { "Offers \($0) when peeked at." }
        var ids = UniqueNames()
        for item in original.items.elements {
            for var extracted in items(for: item, hasButtons: hasButtons) {
                extracted.id = ids.claim(item.shownName)
                screen.items.elements.append(extracted)
            }
        }
        screen.buttons.elements = hasButtons ? buttons(original.buttons) : []
        screen.toolbar = Fact(original.toolbar.value.flatMap(toolbar))
        screen.selection = Fact(original.selection.value.flatMap(toolbar))
        if screen.toolbar.isAbsent != original.toolbar.isAbsent { screen.remarks.isPartial = true }
        return screen
    }

    /// Each context menu gets an item of its own, so that a change to one is not hidden by another with the same action.
    private mutating func items(for original: Item, hasButtons: Bool) -> [Item] {
        var blank = Item(id: original.id, at: original.location, origin: original.origin)
        blank.remarks.isPartial = true
        var items: [Item] = Array(repeating: blank, count: max(original.contextMenus.elements.count, 1))
        for index in original.contextMenus.elements.indices {
            items[index].contextMenus.elements = contextMenus(for: original, index: index)
        }
        // What a search of the code found, or a handler opens unseen, is on no route that the spec lists.
        let hasUnlistedRoute: Bool = original.menus.flatMap(\.actions.elements).contains { action in
            action.routeSearch != nil || action.opens.isUnknown
        }
        items[0].remarks.isPartial =
            !original.hasAllGestures || !original.contextMenus.isComplete || !original.buttons.isComplete
            || original.peek.isUnknown || hasUnlistedRoute
        items[0].gestures = original.gestures.enumerated()
            .uniqued { $1.kind == .swipe ? "\($0)" : $1.kind.rawValue }.map { gesture(for: $1) }
        items[0].peek = Fact(original.peek.value.map(peek))
        items[0].buttons.elements = hasButtons ? buttons(original.buttons) : []
        return items
    }

    private func gesture(for original: Gesture) -> Gesture {
        var gesture: Gesture = original
        gesture.opens = original.kind == .editMenu ? .absent : directory.specID(of: original.opens)
        gesture.edge = original.kind == .swipe ? original.edge : nil
        gesture.menu = MenuExtraction.menu(for: original.menu, actions)
        gesture.remarks.isPartial =
            gesture.menu.hasUnreadEntry || (gesture.opens.isUnknown && gesture.menu.entries.isEmpty)
        return gesture
    }

    private func peek(for original: Peek) -> Peek {
        var peek: Peek = original
        peek.shows = directory.specID(of: original.shows)
        peek.width = original.width.flatMap { $0.isFinite && $0 >= 0 ? $0 : nil }
        peek.height = original.height.flatMap { $0.isFinite && $0 >= 0 ? $0 : nil }
        if var pop = original.pop.value {
            pop.opens = directory.specID(of: pop.opens)
            pop.remarks.isPartial = pop.opens.isUnknown
            peek.pop = .known(pop)
        }
        peek.menu = MenuExtraction.menu(for: original.menu, actions)
        peek.remarks.isPartial = peek.menu.hasUnreadEntry || peek.shows.value == nil || peek.pop.isUnknown
        return peek
    }

    private mutating func contextMenus(for item: Item, index: Int) -> [ContextMenu] {
        let original: ContextMenu = item.contextMenus.elements[index]
        var contexts: [ContextMenu] = alternatives(for: item, index: index).map { menu in
            var context = ContextMenu(at: original.location)
            context.menu = menu
            context.remarks = Remarks(
                note: "What the menu has in other cases, besides what is listed above.", isPartial: menu.hasUnreadEntry)
            return context
        }
        contexts[0].remarks.note = nil
        contexts[0].shows = directory.specID(of: original.shows)
        contexts[0].opens = directory.specID(of: original.opens)
        // To call the menu partial for its preview's sake would keep `spec-drift` from defending its actions.
        if contexts[0].shows.value != nil, contexts[0].opens.isUnknown, !contexts[0].remarks.isPartial {
            contexts[0].remarks.ignoredRules = [ContextMenu.ruleOnOpens]
            contexts[0].remarks.note = "The code does not say where a tap on the preview leads."
        }
        return contexts
    }

    private mutating func alternatives(for item: Item, index: Int) -> [Menu] {
        let key = SharedItem(location: item.contextMenus.elements[index].location, id: item.id, menu: index)
        if let known = sharedAlternatives[key] { return known }
        var menus: [Menu] = MenuExtraction.alternatives(for: item.contextMenus.elements[index].menu, of: item, actions)
        guard item.hosts.count > 1, !item.contextMenus.elements[index].menu.actions.elements.isEmpty else {
            return menus
        }
        for place in menus.indices {
            let id: String = menuIDs.claim(item.shownName)
            sharedMenus.append(SharedMenu(id: id, at: item.location, menu: menus[place]))
            menus[place].sharedID = id
        }
        sharedAlternatives[key] = menus
        return menus
    }

    private func toolbar(for original: Toolbar) -> Toolbar? {
        var toolbar = Toolbar(at: original.location, menu: MenuExtraction.menu(for: original.menu, actions))
        toolbar.remarks.isPartial = toolbar.menu.hasUnreadEntry
        return toolbar.menu.actions.elements.isEmpty ? nil : toolbar
    }

    private func buttons(_ originals: Listing<Button>) -> [Button] {
        var unnamedCount: Int = 0
        let buttons: [Button] = originals.elements.map { original in
            let action: Action = actions.action(for: original.action, unnamedCount: &unnamedCount)
            var button = Button(action, menu: MenuExtraction.menu(for: original.menu, actions))
            if button.menu.hasUnreadEntry { button.action.remarks.isPartial = true }
            return button
        }
        return buttons.uniqued { [$0.action.key, $0.action.opens.value] + $0.menu.actions.elements.map(\.key) }
    }
}
