import HIGCode
import HIGModel

/// What higlint knows of one part of iOS, in whole API names. The words that make a file worth reading are derived from it.
struct Feature: Sendable {
    var callbacks: [Callback] = []
    var types: [SystemType] = []
    /// Further names that show a file to be about it.
    var names: [String] = []
    /// Where the names above are common, a file must hold one of these too.
    var alsoNeeded: [String] = []
}

/// A method that iOS calls.
struct Callback: Sendable {
    enum Kind: Hashable, Sendable {
        case appHandler, sceneHandler, willLaunch, didLaunch, sceneConfiguration, sceneConnection
        case peek, pop, previewActions
        case menuConfiguration, menuCommit, menuPreview, showsEditMenu, allowsEditAction
        case tap, leadingSwipe, trailingSwipe, deleteRow, moveRow, editMode, touches
    }

    /// Swift leaves a parameter's type out of its label: `didSelectRowAtIndexPath:` is `didSelectRowAt:`.
    private static let typeWords: [String] = [
        "IndexPaths", "IndexPath", "Configuration", "ShortcutItem", "SceneSession", "Session", "Event", "EditingStyle",
        "ViewController", "TextItem", "Element",
    ]
    private static let surfaces: [String: Surface] = [
        "tableView": .cells, "collectionView": .cells, "webView": .links, "textView": .links,
    ]

    let kind: Kind
    let signature: [String]
    let cSharpName: String?
    /// The type of a parameter that tells it from namesakes in C#.
    let cSharpParameter: String?

    init(_ kind: Kind, _ selector: String, cSharp: String? = nil, taking parameter: String? = nil) {
        self.kind = kind
        cSharpName = cSharp
        cSharpParameter = parameter
        signature = Self.signature(selector.split(separator: ":").map(String.init))
    }

    var names: [String] { [signature.first, cSharpName].compactMap { $0 } }
    var surface: Surface { signature.first.flatMap { Self.surfaces[$0] } ?? .view }

    /// A method's name and later labels, the same for Swift and Objective-C, with or without `async`.
    static func signature(_ parts: [String]) -> [String] {
        parts.filter { $0 != "completionHandler" }.map { typeWords.lazy.compactMap($0.removingSuffix).first ?? $0 }
    }
}

/// What a peek, a menu or a gesture is attached to. Those on one surface compete for the same press.
enum Surface: Hashable, Sendable {
    /// The cells of the type's table or collection view.
    case cells
    case links
    case named(String)

    static let view: Surface = .named("view")

    var id: String {
        switch self {
        case .cells: Item.cellID
        case .links: "link"
        case .named(let name): name
        }
    }
}

/// A type of the system's whose instances a run keeps.
struct SystemType: Sendable {
    enum Role: Hashable, Sendable {
        case action, menu, deferredMenu, configuration, barItem, shareSheet, popover
        case shortcutItem, shortcutIcon, launchOptions, connectionOptions
        case image, size, menuInteraction, editInteraction, targetedPreview, previewTarget
        case recognizer(Gesture.Kind)
        /// A controller that only frames the one in its first field.
        case container
        /// SwiftUI's `Label` or `Text`, its `Divider`, and a sheet or an alert on a view.
        case label, divider, presentation
    }

    /// Where an action or a menu shows, if not in a context menu or a bar.
    enum Place: Sendable { case peek, swipe, alert }

    let name: String
    let role: Role
    let place: Place?
    /// A call with any other label is to an initialiser that the app adds.
    let fields: [String]
    /// The fields that arguments without labels fill, as C# passes them, where that is not in the order of `fields`.
    let positional: [[String]]
    /// For a class method that makes one, the field that its first argument fills, unless the method's name says so.
    let factories: [String: String]
    /// The field with a menu's entries.
    let children: String

    init(
        _ name: String, is role: Role, in place: Place? = nil, fields: [String], positional: [[String]] = [],
        factories: [String: String] = [:],
        children: String = "children"
    ) {
        self.name = name
        self.role = role
        self.place = place
        self.fields = fields
        self.positional = positional
        self.factories = factories
        self.children = children
    }
}
