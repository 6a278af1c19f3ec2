package struct Screen: Sendable {
    /// The id of the screen that holds what an `extension View` declares.
    package static let modifiersID: String = "View"

    /// Unique in its app. It is the name of its class, unless it is a storyboard's scene that shares its class or has none.
    package var id: String
    package var location: Location
    /// What it was first read from. It decides wording, never a verdict.
    package var origin: Origin
    package var title: String?
    /// The view controller or SwiftUI view.
    package var className: String?
    package var items: Listing<Item> = .unread
    /// Whether it is known to have no context menu besides those of its items, and of the items that it hosts.
    package var hasAllContextMenus: Bool = false
    /// The same for swipes with actions.
    package var hasAllSwipes: Bool = false
    /// The controls in its content, which a peek of this screen shows.
    package var buttons: Listing<Button> = .unread
    /// Its navigation bar and toolbars, which a peek does not show.
    package var toolbar: Fact<Toolbar> = .unknown
    /// The actions of its select mode.
    package var selection: Fact<Toolbar> = .unknown
    /// The ids of the screens that it shows inside itself: its tabs, its root, or the app's own views in its body.
    package var children: [String] = []
    /// Whether it is a view that only fills menus or bars, with which its buttons were read.
    package var isPartOfMenus: Bool = false
    /// In code, the actions that it offers when peeked at, where no peek could be tied to it.
    package var previewActions: Menu = Menu()
    package var remarks: Remarks = Remarks()

    package init(id: String, at location: Location, origin: Origin) {
        self.id = id
        self.location = location
        self.origin = origin
    }
}

package struct Button: Sendable {
    package var action: Action
    /// What a "…" button offers.
    package var menu: Menu

    package init(_ action: Action, menu: Menu = Menu()) {
        self.action = action
        self.menu = menu
    }
}

package struct Toolbar: Sendable {
    package var location: Location
    package var menu: Menu
    package var remarks: Remarks = Remarks()

    package init(at location: Location, menu: Menu) {
        self.location = location
        self.menu = menu
    }
}

extension Screen {
    /// The ids of the screens that its gestures, menus and controls open, as opposed to only showing them in a preview.
    package var openedScreens: [String] {
        var opened: [Fact<String>] = []
        var menus: [Menu] = [toolbar.value?.menu, selection.value?.menu].compactMap { $0 }
        var controls: [Button] = buttons.elements
        for item in items.elements {
            opened += item.gestures.flatMap { [$0.opens] + $0.mayOpen.map(Fact.known) }
            opened += item.contextMenus.elements.map(\.opens)
            if let peek = item.peek.value, peek.pop.value != nil { opened.append(peek.popDestination) }
            menus += item.menus
            controls += item.buttons.elements
        }
        menus += controls.map(\.menu)
        let actions: [Action] = controls.map(\.action) + menus.flatMap(\.actions.elements)
        opened += actions.map(\.opens)
        return opened.compactMap(\.value)
    }

}
