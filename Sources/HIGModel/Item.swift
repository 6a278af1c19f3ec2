/// Something on a screen that answers to gestures: a row, a picture, a link.
package struct Item: Sendable {
    /// Unique in its screen.
    package var id: String
    package var location: Location
    /// Items of one kind are expected to answer a press alike.
    package var kind: String?
    /// Complete only where it is known to take no other input.
    package var gestures: Listing<Gesture> = Listing()
    package var peek: Fact<Peek> = .absent
    /// Alternatives, each checked alone.
    package var contextMenus: Listing<ContextMenu> = Listing()
    package var buttons: Listing<Button> = Listing()
    package var livePhoto: LivePhoto?
    package var remarks: Remarks = Remarks()

    package init(id: String, at location: Location) {
        self.id = id
        self.location = location
    }

    package func gesture(_ kind: Gesture.Kind) -> Gesture? {
        gestures.elements.indices.first { gestures.elements[$0].kind == kind }.map { gestures.elements[$0] }
    }
}

package struct Gesture: Sendable {
    /// Named as in a spec. All but `force` work without pressure.
    package enum Kind: String, CaseIterable, Sendable {
        case tap, doubleTap, longPress, swipe, pinch, pan, force, editMenu
    }

    package var kind: Kind
    package var location: Location
    /// A screen's id.
    package var opens: Fact<String>
    package var menu: Menu
    package var remarks: Remarks = Remarks()

    package init(_ kind: Kind, at location: Location, opens: Fact<String> = .absent, menu: Menu = Menu()) {
        self.kind = kind
        self.location = location
        self.opens = opens
        self.menu = menu
    }
}

package struct Peek: Sendable {
    package var location: Location
    /// A screen's id.
    package var shows: Fact<String> = .unknown
    /// In points, where stated; 0 is the system's default.
    package var width: Double?
    package var height: Double?
    package var pop: Fact<Pop> = .absent
    /// In code, the commit method that does nothing, where that is why there is no pop.
    package var emptyCommit: Location?
    package var menu: Menu = Menu()
    package var remarks: Remarks = Remarks()

    package init(at location: Location) {
        self.location = location
    }

    /// What a deeper press opens, or would open if there were a pop.
    package var popDestination: Fact<String> {
        switch pop {
        case .known(let pop): pop.opens.isAbsent ? shows : pop.opens
        case .absent: shows
        case .unknown: .unknown
        }
    }
}

package struct Pop: Sendable {
    package var location: Location
    /// A screen's id; absent where it opens what the peek shows.
    package var opens: Fact<String>
    package var remarks: Remarks = Remarks()

    package init(at location: Location, opens: Fact<String> = .absent) {
        self.location = location
        self.opens = opens
    }
}

package struct ContextMenu: Sendable {
    package var location: Location
    /// The id of the screen in its custom preview; absent where it has none.
    package var shows: Fact<String> = .absent
    /// Where a tap on the preview leads; unknown in SwiftUI, which has no such callback.
    package var opens: Fact<String> = .absent
    /// In code, the commit method that does nothing, where that is why a tap leads nowhere.
    package var emptyCommit: Location?
    package var menu: Menu = Menu()
    package var remarks: Remarks = Remarks()

    package init(at location: Location) {
        self.location = location
    }
}

package struct LivePhoto: Sendable {
    package enum Indicator: String, CaseIterable, Sendable {
        case motion, badge, playButton, none
    }

    package var location: Location
    package var indicator: Indicator
    package var remarks: Remarks = Remarks()

    package init(at location: Location, indicator: Indicator) {
        self.location = location
        self.indicator = indicator
    }
}
