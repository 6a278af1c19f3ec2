/// One entry of the Home Screen menu.
package struct QuickAction: Sendable {
    /// How many the Home Screen shows.
    package static let visibleCount: Int = 4

    package var location: Location
    package var origin: Origin
    /// With build variables expanded where they are known, and left as written where not. It may be empty.
    package var type: Fact<Located<String>> = .absent
    package var title: Fact<Wording> = .absent
    package var subtitle: Fact<Wording> = .absent
    /// As text that is equal exactly where the contents are.
    package var userInfo: Fact<String> = .absent
    /// Every icon that is named, in iOS's order of preference: symbol, file, type.
    package var icons: Listing<Icon> = Listing()
    /// Where a spec or a call spells out each symbol and the icon type, for a fix.
    package var symbolSpellings: [String: Location] = [:]
    package var iconTypeSpelling: Location?
    package var isDynamic: Bool = false
    /// Where each launch adds it to the items that iOS has kept, with no test and no reset.
    package var appendedAtLaunch: Location?
    /// The newest iOS that `#available` or `@available` secures where its icon is named.
    package var availableFrom: OSVersion?
    /// The list that it belongs to: `iphone` for `UIApplicationShortcutItems~iphone`, nil for the plain one.
    package var device: String?
    /// Names the code that installs it. Dynamic items with different values are not known to show together.
    package var batch: String?
    package var opens: String?
    /// The keys of a property list entry, in order and with repeats.
    package var keys: [Located<String>] = []
    /// A type or title that is there but is no string, so that its fact is unknown.
    package var mistyped: [Mistyped] = []
    /// The same entry in the file that the Info.plist is generated from.
    package var generatedFrom: Location?
    /// The type as written, else the title, else the place in its list: what a baseline knows it by.
    package var subject: String
    package var remarks: Remarks = Remarks()

    package init(at location: Location, origin: Origin, subject: String) {
        self.location = location
        self.origin = origin
        self.subject = subject
    }
}

/// A title or subtitle in each of the app's languages.
package struct Wording: Sendable {
    package var location: Location
    /// The text as written, which in an Info.plist is also its key in the string tables.
    package var written: String
    /// What people read in the development language.
    package var text: String
    /// What the string tables give in the other languages, by language.
    package var translations: [String: String] = [:]
    /// The app's other languages whose tables are known to lack it. Only an Info.plist's text has any.
    package var untranslated: [String] = []

    package init(_ text: String, at location: Location) {
        self.location = location
        self.written = text
        self.text = text
    }
}

/// A value of the wrong kind in a property list.
package struct Mistyped: Sendable {
    /// What it was meant to be, as a message names it: `UIApplicationShortcutItemTitle`, `Entry 2`.
    package let name: String
    /// With their articles: `a string`, `an array`.
    package let expected: String
    package let found: String
    package let location: Location

    package init(_ name: String, expected: String, found: String, at location: Location) {
        self.name = name
        self.expected = expected
        self.found = found
        self.location = location
    }
}

/// What an Info.plist has around its quick actions.
package struct QuickActionDeclaration: Sendable {
    package enum Value: Equatable, Sendable {
        case text(String)
        case array
        case dictionary
        case other
    }

    package static let listKey: String = "UIApplicationShortcutItems"
    package static let keyPrefix: String = "UIApplicationShortcutItem"
    package static let entryKeys: [String] = [
        "Type", "Title", "Subtitle", "IconType", "IconFile", "IconSymbolName", "UserInfo", "TargetContentIdentifier",
        "ActivationMode",
    ].map { keyPrefix + $0 }

    /// The root keys that are `listKey` or a near miss of it, with any `~device` suffix, in order and with repeats.
    package var rootKeys: [Located<String>] = []
    /// What the root keys and the unknown keys of entries hold, by the key's place. A fix must suit it.
    package var values: [Location: Value] = [:]
    /// Lists that are no array, and entries that are no dictionary.
    package var mistyped: [Mistyped] = []
    /// Whether every static quick action was read, whatever is known of the dynamic ones.
    package var isComplete: Bool = true

    package init() {}
}
