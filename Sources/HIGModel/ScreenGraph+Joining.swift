extension ScreenGraph {
    /// Makes one screen of each storyboard scene and the code of its class.
    package convenience init(scenes: [Screen], code: [Screen]) {
        let classes: [String: Screen] = Dictionary(code.map { ($0.id, $0) }) { first, _ in first }
        let joined: [Screen] = scenes.map { scene in
            guard let own = scene.className.flatMap({ classes[$0] }) else { return scene }
            let opened: Screen = scene.leavingPresses(to: own)
            return scene.id == own.id ? opened.joining(own) : opened
        }
        let sceneIDs: Set<String> = Set(scenes.map(\.id))
        self.init(joined + code.filter { !sceneIDs.contains($0.id) })
    }
}

extension Screen {
    /// A controller that answers a press in code may do so for any of the views that its storyboard gives it.
    fileprivate func leavingPresses(to code: Screen) -> Screen {
        let mayHaveMenu: Bool = code.items.elements.contains { !$0.contextMenus.isKnownEmpty }
        let hasPeek: Bool = code.items.elements.contains { $0.peek.value != nil }
        var scene: Screen = self
        for (index, item) in items.elements.enumerated() {
            if mayHaveMenu { scene.items.elements[index].contextMenus.isComplete = false }
            if hasPeek, item.peek.isAbsent { scene.items.elements[index].peek = .unknown }
        }
        return scene
    }

    fileprivate func joining(_ code: Screen) -> Screen {
        var screen: Screen = code
        screen.title = title ?? code.title
        screen.children = (children + code.children).uniqued()
        screen.buttons = Listing(buttons.elements + code.buttons.elements, isComplete: false)
        for index in screen.buttons.elements.indices {
            screen.buttons.elements[index].action.takeScreens(from: code)
        }
        if var bar = toolbar.value {
            bar.menu.entries = bar.menu.entries.map { entry in
                guard case .action(var action) = entry else { return entry }
                action.takeScreens(from: code)
                return .action(action)
            }
            bar.menu.entries += code.toolbar.value?.menu.entries ?? []
            screen.toolbar = .known(bar)
        }
        var designed: [Item] = items.elements
        let cells: [Item] = designed.filter(\.isCell)
        let taps: [Gesture] = cells.compactMap { $0.gesture(.tap) }
        if let index = screen.items.elements.firstIndex(where: \.isCell), var tap = taps.first {
            // Cells that open different screens leave it open which of them the code's peek or menu is for.
            let coded: Fact<String> = screen.items.elements[index].gesture(.tap)?.opens ?? .unknown
            let destinations: Set<String?> = Set(taps.map(\.opens.value) + [coded.value ?? tap.opens.value])
            if destinations.count > 1 { tap.opens = .unknown }
            screen.items.elements[index].gestures.removeAll { $0.kind == .tap }
            screen.items.elements[index].gestures.insert(tap, at: 0)
            if destinations.count == 1 { designed.removeAll { $0.isCell && $0.peek.value == nil && $0.kind == nil } }
        }
        screen.items = Listing(designed + screen.items.elements, isComplete: false)
        return screen
    }
}

extension Action {
    /// A storyboard's control names its method, and the code knows what that opens.
    fileprivate mutating func takeScreens(from code: Screen) {
        guard opens.isUnknown, let method = identity.value else { return }
        opens = code.items.elements.first { $0.id == method }?.gesture(.tap)?.opens ?? .unknown
    }
}
