/// Something on a screen that answers to gestures: a row, a picture, a link.
package struct Item: Sendable {
    /// The id of the item that stands for all the cells of a class's table or collection view.
    package static let cellID: String = "cell"

    /// Unique in its screen.
    package var id: String
    package var location: Location
    /// What it was read from, which may differ among the items of one screen. It decides wording, never a verdict.
    package var origin: Origin
    /// What a baseline knows it by, where that is not its screen's id and its own.
    package var subject: String?
    /// What it is, where its id does not say: its row's type (`JarRow`), or the element that its loop shows (`jar`).
    package var name: String?
    /// Items of one kind are expected to answer a press alike.
    package var kind: String?
    /// Whether it is a cell of its screen's table or collection view.
    package var isCell: Bool = false
    /// The ids of the screens that show it, where it is declared in a shared row or modifier rather than on one of them.
    package var hosts: [String] = []
    package var gestures: [Gesture] = []
    /// The kinds of which it is known to have no more than `gestures` holds.
    package var completeGestures: Set<Gesture.Kind> = []
    package var peek: Fact<Peek> = .unknown
    /// Alternatives, each checked alone.
    package var contextMenus: Listing<ContextMenu> = .unread
    package var buttons: Listing<Button> = .unread
    package var livePhoto: LivePhoto?
    package var remarks: Remarks = Remarks()

    package init(id: String, at location: Location, origin: Origin) {
        self.id = id
        self.location = location
        self.origin = origin
    }

    package var hasAllGestures: Bool { completeGestures.count == Gesture.Kind.all.count }

    /// The screen that a tap opens.
    package var tapDestination: Fact<String> {
        gesture(.tap)?.opens ?? (completeGestures.contains(.tap) ? .absent : .unknown)
    }

    /// Whether it is known to take no input that works without pressure.
    package var takesOnlyForce: Bool {
        hasAllGestures && gestures.allSatisfy { $0.kind == .force } && buttons.isKnownEmpty
            && contextMenus.elements.isEmpty
    }

    package func gesture(_ kind: Gesture.Kind) -> Gesture? { gestures.first { $0.kind == kind } }
}

package struct Gesture: Sendable {
    /// Named as in a spec. All but `force` work without pressure.
    package enum Kind: String, CaseIterable, Sendable {
        case tap, doubleTap, longPress, swipe, pinch, pan, force, editMenu

        package static let all: Set<Kind> = Set(allCases)
    }

    package enum Edge: String, CaseIterable, Sendable {
        case leading, trailing
    }

    package var kind: Kind
    package var location: Location
    /// A screen's id.
    package var opens: Fact<String>

    /// Where it has several outcomes, the screens that are known to be among them.
    package var mayOpen: [String] = []
    /// For a map: the title of the button or link that takes it.
    package var label: String?
    package var menu: Menu
    /// What its own handler calls, as for an action. Absent where it has none, as in a spec, or that does nothing.
    package var identity: Fact<String> = .unknown
    /// Where a swipe starts, if that is stated.
    package var edge: Edge?
    /// For a SwiftUI swipe, whether its row is known to be in no list.
    package var isOutsideList: Bool = false
    /// For an edit menu, whether it comes from the callbacks that a context menu replaces from iOS 13 on.
    package var predatesContextMenus: Bool = false
    package var remarks: Remarks = Remarks()

    package init(_ kind: Kind, at location: Location, opens: Fact<String> = .unknown, menu: Menu = Menu()) {
        self.kind = kind
        self.location = location
        self.opens = opens
        self.menu = menu
    }

    /// Whether it is known to open a screen or a menu.
    package var leadsAnywhere: Bool { opens.value != nil || !menu.entries.isEmpty }
}

package struct Peek: Sendable {
    package var location: Location
    /// A screen's id.
    package var shows: Fact<String> = .unknown
    /// In points, where stated; 0 is the system's default.
    package var width: Double?
    package var height: Double?
    package var pop: Fact<Pop> = .unknown
    /// In code, the commit method that does nothing, where that is why there is no pop.
    package var emptyCommit: Location?
    /// In code, whether a peek for a whole list says which row it is for. Nil for any other peek.
    package var marksRow: Bool?
    /// In code, what its method calls.
    package var deed: Deed?
    package var menu: Menu = .unread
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

    package init(at location: Location, opens: Fact<String>) {
        self.location = location
        self.opens = opens
    }
}

package struct ContextMenu: Sendable {
    /// The rule that concludes from an absent `opens`. A spec can leave that open only by ignoring it.
    package static let ruleOnOpens: String = "context-menu-commit"

    package var location: Location
    /// The id of the screen in its custom preview; absent where it has none.
    package var shows: Fact<String> = .unknown
    /// Where a tap on the preview leads; unknown in SwiftUI, which has no such callback.
    package var opens: Fact<String> = .unknown
    /// In code, the commit method that does nothing, where that is why a tap leads nowhere.
    package var emptyCommit: Location?
    /// The controls that code puts in the preview. Nil where they are the buttons of the screen that it shows.
    package var previewControls: [Location]?
    /// Where a SwiftUI preview is built, and the environment objects that its views need and are not given.
    package var previewLocation: Location?
    package var missingObjects: [Located<String>] = []
    package var lostPresentations: [LostPresentation] = []
    /// Whether it is in the `else` of an `#available`.
    package var isForOlderSystems: Bool = false
    package var menu: Menu = .unread
    package var remarks: Remarks = Remarks()

    package init(at location: Location) {
        self.location = location
    }
}

/// A sheet or an alert on an entry of a menu, which is gone by the time that it should show.
package struct LostPresentation: Sendable {
    package let modifier: Located<String>
    /// The name of the state that it waits for.
    package let state: String
    /// Where the menu uses the entry.
    package let item: Location

    package init(_ modifier: Located<String>, state: String, item: Location) {
        self.modifier = modifier
        self.state = state
        self.item = item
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
