/// What an app's other files tell the reader of its source code.
package struct AppContext: Sendable {
    /// False for source outside any app, where nothing follows from what is missing.
    package var isApp: Bool = false
    /// False where some of the app's source files are not on disk or could not be read.
    package var hasAllSource: Bool = true
    /// Whether it has a dependency whose source is not read, which could declare any class.
    package var hasUnreadDependencies: Bool = true
    package var minimumOS: OSVersion?
    /// Nil where its device family is not known.
    package var runsOnPad: Bool?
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
    package let delegates: [SceneDelegateName]

    package init(at location: Location, delegates: [SceneDelegateName]) {
        self.location = location
        self.delegates = delegates
    }
}

/// A `UISceneDelegateClassName` in an Info.plist.
package struct SceneDelegateName: Sendable {
    package enum Module: Sendable {
        /// `$(PRODUCT_MODULE_NAME).SceneDelegate`, or the app's module spelt out.
        case own
        /// A bare name, as an Objective-C class of any module has.
        case unstated
        /// Another module, or a name with a build variable that is not known.
        case other
    }

    /// Without its module's name.
    package let className: String
    package let module: Module
    package let location: Location

    package init(_ className: String, module: Module, at location: Location) {
        self.className = className
        self.module = module
        self.location = location
    }
}

/// A key, and the string table that holds it.
package struct StringKey: Hashable, Sendable {
    package let key: String
    package let table: String

    package init(_ key: String, table: String) {
        self.key = key
        self.table = table
    }
}

/// Looks into an app's images, string tables and storyboards, reading each only when asked. The tables of the
/// frameworks and packages that it links count after its own.
package protocol AppResources: Sendable {
    func artwork(named name: String) -> Fact<Artwork>
    /// Whether the app, or a framework or package that it links, has a symbol set or an image of this name.
    func hasImage(named name: String) -> Bool
    /// The key that a generated name stands for, such as `L10n.Menu.deleteItem`, `.deleteItem` or
    /// `R.string.localizable.menu_delete`: the whole dotted name, without arguments. Nil where none or several do.
    func stringKey(forSymbol name: String, table: String?) -> StringKey?
    /// This very key, in whichever table has it. Nil where none does, or several give it different texts.
    func stringKey(inAnyTable key: String) -> StringKey?
    /// A key of a string table (`Localizable`) in the development language; nil where the table lacks it.
    func text(forKey key: String, table: String) -> String?
    /// The same key in the app's other languages, by language.
    func translations(ofKey key: String, table: String) -> [String: String]
    /// Whether a storyboard or xib gives this class's views a segue, an action or a gesture recogniser.
    func hasDesignedInput(className: String) -> Bool
    /// The custom class of a storyboard's controller. For a navigation controller, that of its first screen.
    func controllerClass(of scene: SceneName) -> String?
    /// The methods that storyboards and xibs connect long presses to.
    var designedLongPresses: [(className: String, selector: String)] { get }
}

/// How code asks for a controller of a storyboard.
package enum SceneName: Sendable {
    case identifier(String)
    case initial(storyboard: String)
    /// Where a class's segue leads.
    case segue(String, from: String)
}
