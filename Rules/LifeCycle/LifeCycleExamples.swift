import HIGModel

extension Example {
    /// An Info.plist with one quick action, of the type `search`.
    static func searchAction(entryMark: String = "", typeMark: String = "", usesScenes: Bool = false) -> Example {
        let scenes: String = """

            <key>UIApplicationSceneManifest</key>
            <dict><key>UISceneConfigurations</key><dict>
              <key>UIWindowSceneSessionRoleApplication</key>
              <array><dict><key>UISceneDelegateClassName</key><string>SceneDelegate</string></dict></array>
            </dict></dict>
            """
        return .infoPlist(
            """
            <key>UIApplicationShortcutItems</key>
            <array>\(entryMark)<dict>
              <key>UIApplicationShortcutItemType</key><string>\(typeMark)search</string>
              <key>UIApplicationShortcutItemTitle</key><string>Search</string>
            </dict></array>\(usesScenes ? scenes : "")
            """)
    }

    static func appDelegate(_ methods: String...) -> Example {
        swiftClass("AppDelegate", inheriting: "UIResponder, UIApplicationDelegate", methods)
    }

    static func sceneDelegate(_ methods: String...) -> Example {
        swiftClass("SceneDelegate", inheriting: "UIResponder, UIWindowSceneDelegate", methods)
    }

    /// A scene delegate that acts on the item, at a cold launch and in its handler.
    static func handlingScene(mark: String = "", _ statements: [String] = ExampleMethod.searchAndComplete) -> Example {
        .sceneDelegate(
            ExampleMethod.connection(["if options.shortcutItem != nil { showSearch() }"]),
            ExampleMethod.sceneHandler(mark: mark, statements))
    }

    static func swiftClass(_ name: String, inheriting parents: String, _ methods: [String]) -> Example {
        let lines: [String] = methods.flatMap { $0.split(separator: "\n").map { "    \($0)\n" } }
        return .file("\(name).swift", "class \(name): \(parents) {\(lines.isEmpty ? "" : "\n")\(lines.joined())}\n")
    }
}

/// Swift methods for the examples. `mark` stands before the method's name.
enum ExampleMethod {
    static let searchAndComplete: [String] = ["showSearch()", "completionHandler(true)"]

    static func function(_ head: String, _ statements: [String]) -> String {
        (["\(head) {"] + statements.map { "    " + $0 } + ["}"]).joined(separator: "\n")
    }

    static func menu(_ entries: [String], mark: String = "", preview: String = "nil") -> String {
        function(
            "func \(mark)contextMenuInteraction(_ interaction: UIContextMenuInteraction,\n"
                + "        configurationForMenuAtLocation location: CGPoint) -> UIContextMenuConfiguration?",
            [
                "UIContextMenuConfiguration(identifier: nil, previewProvider: \(preview)) { _ in",
                "    UIMenu(children: [",
            ] + entries.map { "        \($0)," } + ["    ])", "}"])
    }

    static func appHandler(mark: String = "", _ statements: [String] = searchAndComplete) -> String {
        handler("\(mark)application(_ application: UIApplication", statements)
    }

    static func sceneHandler(mark: String = "", _ statements: [String] = searchAndComplete) -> String {
        handler("\(mark)windowScene(_ scene: UIWindowScene", statements)
    }

    static func connection(mark: String = "", _ statements: [String]) -> String {
        function(
            "func \(mark)scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions)",
            ["makeWindow(for: scene)"] + statements)
    }

    private static func handler(_ start: String, _ statements: [String]) -> String {
        function(
            "func \(start), performActionFor item: UIApplicationShortcutItem,\n"
                + "        completionHandler: @escaping (Bool) -> Void)", statements)
    }
}
