/// One difference between two states of an app or a spec, as people who press would notice it.
package struct Change: Sendable {
    package enum Kind: String, Sendable {
        case added, removed, changed
        /// One side could not be followed.
        case unknown
    }

    package let kind: Kind
    /// What came or went, or else what happened to it: `Rename`, `Delete is no longer destructive`.
    package let words: String
    package let screen: String
    /// Such as `a message's context menu`. Nil where the change is of the screen itself.
    package let menu: String?
    /// In the base only where nothing of it is left today.
    package let location: Location

    package init(_ kind: Kind, _ words: String, screen: String, menu: String? = nil, at location: Location) {
        self.kind = kind
        self.words = words
        self.screen = screen
        self.menu = menu
        self.location = location
    }
}
