/// What an app's other files tell the reader of its source code.
package struct AppContext: Sendable {
    /// False for source outside any app, where nothing follows from what is missing.
    package var isApp: Bool = false
    /// False where some of the app's source files are not on disk or could not be read.
    package var hasAllSource: Bool = true
    /// Nil where it holds a build variable that is not known.
    package var bundleIdentifier: String?
    /// A type may still hold `$(VARIABLE)`.
    package var staticQuickActions: Listing<QuickAction> = Listing()
    /// Where a generator's file that is not read declares some.
    package var unreadQuickActions: Location?
    /// Known where a window scene is configured or generated; unknown for an empty manifest or an unreadable Info.plist.
    package var sceneManifest: Fact<SceneManifest> = .absent
    package var resources: any AppResources

    package init(resources: any AppResources) {
        self.resources = resources
    }
}

package struct SceneManifest: Sendable {
    /// The configuration in the Info.plist, or the build setting that generates it.
    package let location: Location
    /// Without their module's name.
    package let delegateClasses: [String]

    package init(at location: Location, delegateClasses: [String]) {
        self.location = location
        self.delegateClasses = delegateClasses
    }
}

/// Looks into an app's images, string tables and storyboards, reading each only when asked.
package protocol AppResources: Sendable {
    func artwork(named name: String) -> Fact<Artwork>
    /// A key of a string table (`Localizable`) in the development language; nil where the table lacks it.
    func text(forKey key: String, table: String) -> String?
    /// The same key in the app's other languages, by language.
    func translations(ofKey key: String, table: String) -> [String: String]
    /// Whether a storyboard or xib gives this class's views a segue, an action or a gesture recogniser.
    func hasDesignedInput(className: String) -> Bool
    /// The custom class of the controller with this storyboard identifier.
    func controllerClass(storyboardIdentifier: String) -> String?
}
