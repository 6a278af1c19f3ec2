/// How a chosen quick action gets from iOS through a framework's library to the app's script.
package struct LibraryUse: Sendable {
    /// A link that the app must supply, and lacks.
    package struct Gap: Sendable {
        /// Where the mend is typed.
        package let location: Location
        /// The mend, in whole sentences.
        package let help: String

        package init(at location: Location, help: String) {
            self.location = location
            self.help = help
        }
    }

    /// The package's name, where the app depends on it.
    package let name: Located<String>
    package let firstItem: Location
    /// Nil where the script receives items, or may.
    package var missingReceiver: Gap?
    /// Nil where the library needs no call from the app's delegate, gets one, or may.
    package var missingForwarding: Gap?
    package var lossUnderScenes: LossUnderScenes?
    /// The app's only receiver, where that never gets the item which launches the app.
    package var warmReceiver: Gap?
    /// The app's only receiver, where that acts only on items whose user info has this key.
    package var routingKey: Located<String>?
    /// The items of the Info.plist, where the library hands on only those that it made.
    package var ignoredItems: Gap?
    /// The test for 3D Touch that decides whether items are installed.
    package var forceGate: Location?

    package init(_ name: Located<String>, firstItem: Location) {
        self.name = name
        self.firstItem = firstItem
    }
}

/// A locked version of a library that loses quick actions because the app uses scenes.
package struct LossUnderScenes: Sendable {
    package let version: Located<String>
    /// What is lost, as the object of "loses".
    package let lost: String
    package let help: String
    /// What turns scenes on.
    package let scenes: Location

    package init(version: Located<String>, lost: String, help: String, scenes: Location) {
        self.version = version
        self.lost = lost
        self.help = help
        self.scenes = scenes
    }
}

/// How a library spells a quick action, for messages and help.
package struct LibraryWording: Equatable, Sendable {
    /// Its name for `type`.
    package let typeKey: String
    /// What its icon may name, in whole sentences.
    package let iconHelp: String
    /// Whether an item needs both a type and a title, as in an Info.plist.
    package var needsTypeAndTitle: Bool = false

    package init(typeKey: String, iconHelp: String) {
        self.typeKey = typeKey
        self.iconHelp = iconHelp
    }
}
