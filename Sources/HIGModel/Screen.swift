package struct Screen: Sendable {
    /// Unique in its app. From code it is the class's name; from a storyboard, its file and the controller's id.
    package var id: String
    package var location: Location
    package var origin: Origin
    package var title: String?
    /// The view controller or SwiftUI view.
    package var className: String?
    package var items: Listing<Item> = Listing()
    /// The controls in its content, which a peek of this screen shows.
    package var buttons: Listing<Button> = Listing()
    /// Its navigation bar and toolbars, which a peek does not show.
    package var toolbar: Fact<Toolbar> = .absent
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
