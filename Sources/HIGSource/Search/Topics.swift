import HIGModel

/// What a file may be about, going by the API names in its bytes. Comments and strings count here; the lexer knows better.
struct Topics: OptionSet, Sendable {
    let rawValue: UInt8

    static let quickActions: Topics = Topics(rawValue: 1 << 0)
    static let peeks: Topics = Topics(rawValue: 1 << 1)
    static let menus: Topics = Topics(rawValue: 1 << 2)
    static let force: Topics = Topics(rawValue: 1 << 3)
    static let capability: Topics = Topics(rawValue: 1 << 4)
    static let directives: Topics = Topics(rawValue: 1 << 5)
    /// Matters only to an app that has quick actions.
    static let lifeCycle: Topics = Topics(rawValue: 1 << 6)

    /// A file with one of these is always read.
    static let checked: Topics = [.quickActions, .peeks, .menus, .force, .directives]

    /// Most lack their first letter, which C# and Objective-C's setters spell as a capital.
    private static let words: [(text: String, topic: Topics)] = [
        ("hortcutItem", .quickActions), ("UIApplicationShortcut", .quickActions),
        ("reviewingContext", .peeks), ("ForPreview", .peeks), ("UIPreviewAction", .peeks),
        ("ViewControllerPreviewing", .peeks), ("reviewActionItems", .peeks),
        ("xtMenuConfiguration", .menus), ("ForMenuAt", .menus), (".contextMenu", .menus), (" contextMenu(", .menus),
        (" contextMenu {", .menus), ("PerformPreviewAction", .menus), ("CommitWithAnimator", .menus),
        ("UITouch", .force), ("touches", .force), ("Touches", .force),
        ("orceTouchCapability", .capability), ("PossibleForce", .capability),
        ("higlint:disable", .directives),
        ("ApplicationDelegate", .lifeCycle), ("SceneDelegate", .lifeCycle), ("UISceneConfiguration", .lifeCycle),
        ("some Scene", .lifeCycle), ("WindowGroup", .lifeCycle), ("FinishLaunching", .lifeCycle),
        ("FinishedLaunching", .lifeCycle),
        ("UISceneSession", .lifeCycle),
    ]
    private static let search: WordSearch = WordSearch(words.map(\.text))

    static func mentioned(in text: [UInt8]) -> Topics {
        var topics: Topics = []
        text.withUnsafeBufferPointer { search.search($0) { word, _ in topics.insert(words[word].topic) } }
        if topics.contains(.force), !["force", ".Force"].contains(where: text.mentions) { topics.remove(.force) }
        return topics
    }
}
