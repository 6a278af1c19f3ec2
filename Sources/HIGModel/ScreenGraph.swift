/// An app's screens, indexed once for all rules.
package final class ScreenGraph: Sendable {
    package let all: [Screen]
    package let items: [PlacedItem]
    private let indexByID: [String: Int]

    package init(_ screens: [Screen]) {
        all = screens
        items = screens.flatMap { screen in screen.items.elements.map { PlacedItem($0, on: screen) } }
        indexByID = Dictionary(screens.enumerated().map { ($1.id, $0) }) { first, _ in first }
    }

    /// Nil for a screen that is named but was not read, of which nothing is known.
    package subscript(id: String) -> Screen? { indexByID[id].map { all[$0] } }
}

/// An item together with its screen.
package final class PlacedItem: Sendable {
    package let item: Item
    package let screen: Screen

    init(_ item: Item, on screen: Screen) {
        self.item = item
        self.screen = screen
    }

    /// What a baseline knows it by. Xcode's object ids are unique without their screen, and survive a move to another.
    package var subject: String { screen.origin == .storyboard ? item.id : "\(screen.id)/\(item.id)" }
}
