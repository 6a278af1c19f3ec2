/// What only source code can tell about an app.
package struct CodeFacts: Sendable {
    /// Nil where the app has no quick actions, or its delegates cannot be seen.
    package var lifeCycle: LifeCycle?
    /// Tests for 3D Touch that decide whether quick actions are installed.
    package var forceGates: [CodeSite] = []
    /// For each type, its reads of `UITouch.force` that nothing guards.
    package var unguardedForceReads: [CodeSite] = []
    package var unguardedRegistrations: [CodeSite] = []
    /// The previews that a context menu's callbacks make with no test for a window.
    package var unguardedPreviews: [CodeSite] = []
    package var longPresses: [LongPressAction] = []
    /// The share sheets and action sheets that a press leads to.
    package var sheets: [PressedSheet] = []
    /// Also of those that no press reaches.
    package var sheetSubjects: [String] = []
    /// SwiftUI's swipe modifiers whose row is always in a scroll view, with no list between.
    package var swipesOutsideLists: [CodeSite] = []
    /// Pickers and bar items, wherever they show.
    package var looseControls: [Menu] = []

    package init() {}

    package var pressSites: [CodeSite] { longPresses.map(\.site) + swipesOutsideLists + sheets.map(\.site) }
}

/// What the action of a long press does when the finger moves.
package struct LongPressAction: Sendable {
    package let site: CodeSite
    /// Whether it does anything that shows when it is done twice.
    package let acts: Bool
    /// Whether it asks for the state, or keeps itself from running again. Nil where unseen code may.
    package let isGuarded: Bool?

    package init(_ site: CodeSite, acts: Bool, isGuarded: Bool?) {
        self.site = site
        self.acts = acts
        self.isGuarded = isGuarded
    }
}

/// A controller that an iPad shows as a popover.
package struct PressedSheet: Sendable {
    /// Where it is made.
    package let site: CodeSite
    package let isShareSheet: Bool
    /// What gives it a view or a bar item to point at. Unknown also where it may not be a popover on an iPad.
    package let anchor: Fact<Location>

    package init(_ site: CodeSite, isShareSheet: Bool, anchor: Fact<Location>) {
        self.site = site
        self.isShareSheet = isShareSheet
        self.anchor = anchor
    }
}

/// A method, call or test.
package struct CodeSite: Sendable {
    package let location: Location
    package let language: SourceLanguage
    /// The type that holds it.
    package let owner: String
    /// What a baseline knows it by.
    package let subject: String
    package let traits: FaultTraits
    package var related: [Located<String>] = []

    package init(at location: Location, language: SourceLanguage, owner: String, subject: String, traits: FaultTraits) {
        (self.location, self.language, self.owner) = (location, language, owner)
        (self.subject, self.traits) = (subject, traits)
    }
}

/// How a chosen quick action reaches an app's code.
package struct LifeCycle: Sendable {
    /// The language of the app's delegates.
    package var language: SourceLanguage
    /// The first quick action, or else the code that installs some.
    package var firstItem: Location
    /// Why the app counts as scene-based.
    package var scenes: Fact<Located<String>> = .unknown
    package var sceneDelegate: CodeSite?
    /// The scene delegates that nothing attaches, and the names of those that are gone, each with a message.
    package var lostDelegates: [Located<String>] = []
    /// Incomplete where a superclass or a file that is not seen may hold one.
    package var appHandlers: Listing<QuickActionHandler> = Listing()
    package var sceneHandlers: Listing<QuickActionHandler> = Listing()
    /// The scene delegate's `willConnectTo`.
    package var connection: CodeSite?
    /// Where the item is read from the connection options.
    package var connectionRead: Fact<Location> = .unknown
    /// The place that the launching item is only left for, and that never sees what was there before its view was.
    package var lateReader: LateReader?
    /// A launch method that acts on the item and then always returns true.
    package var actingLaunch: CodeSite?
    /// A launch method that always returns false, in an app that never reads the item from its launch options.
    package var refusingLaunch: CodeSite?
    package var unhandledTypes: [UnhandledType] = []

    package init(language: SourceLanguage, firstItem: Location) {
        (self.language, self.firstItem) = (language, firstItem)
    }

    /// The handlers that iOS may call.
    package var liveHandlers: [QuickActionHandler] {
        (scenes.value == nil ? appHandlers.elements : []) + (scenes.isAbsent ? [] : sceneHandlers.elements)
    }
}

package enum LateReader: Sendable {
    case onChange(Location)
    case onReceive(Location)
}

package struct QuickActionHandler: Sendable {
    package let site: CodeSite
    /// False where it is known to do no more than log and call its completion handler.
    package let acts: Bool
    /// Whether it compares the item's type with known ones.
    package var dispatches: Bool = false
    /// Whether it has a completion handler that it neither calls nor passes on.
    package let ignoresCompletion: Bool

    package init(_ site: CodeSite, acts: Bool, ignoresCompletion: Bool) {
        (self.site, self.acts, self.ignoresCompletion) = (site, acts, ignoresCompletion)
    }
}

/// A quick action whose type matches none of those that the handler compares it with, or whose branch only logs.
package struct UnhandledType: Sendable {
    package let item: QuickAction
    package let type: Located<String>
    package let handler: CodeSite
    package let knownTypes: [Located<String>]
    /// Where the type is matched, the call that is all that its branch does.
    package var loggingBranch: Location?

    package init(_ item: QuickAction, type: Located<String>, handler: CodeSite, knownTypes: [Located<String>]) {
        (self.item, self.type, self.handler, self.knownTypes) = (item, type, handler, knownTypes)
    }
}
