import HIGCode
import HIGModel

/// What the Swift, Objective-C or C# of a framework's app has to do with quick actions. The life cycle rules judge
/// the handlers that are there, so this only asks which names the code holds.
package struct NativeCode {
    private static let handlers: [String] = [
        "performActionFor", "performActionForShortcutItem", "PerformActionForShortcutItem", "PerformAction",
    ]
    private static let launchKey: String = "UIApplicationLaunchOptionsShortcutItemKey"
    /// Any of these in a script that writes native code means that the app may take an item itself.
    static let handlerWords: [String] = ["performActionFor", ".shortcutItem", launchKey]

    private let files: [CodeFile]
    /// False where some of it is not on disk.
    let isWhole: Bool

    package init(_ files: [SourceFile], isWhole: Bool) {
        self.files = files.map { CodeFile($0) }
        self.isWhole = isWhole
    }

    var takesItems: Bool { hasHandler || readsConnectionOptions || place(of: Self.launchKey) != nil }
    var hasHandler: Bool { Self.handlers.contains { place(of: $0) != nil } }
    var readsConnectionOptions: Bool { ["shortcutItem", "ShortcutItem"].contains { place(of: $0, after: ".") != nil } }

    /// Where the class is implemented that a handler belongs in.
    func delegate(usesScenes: Bool) -> Location? {
        let names = usesScenes ? ["SceneDelegate", "AppDelegate"] : ["AppDelegate"]
        return names.lazy.compactMap { place(of: $0, after: "class") ?? place(of: $0, after: "@implementation") }.first
    }

    /// A file that cannot be lexed may hold it anywhere.
    func place(of word: String, after previous: String? = nil) -> Location? {
        files.lazy.filter { $0.source.text.mentions(word) }.compactMap { file -> Location? in
            guard let outline = try? file.outline.get() else { return file.source.location(0..<0) }
            return outline.place(of: word, after: previous)
        }.first
    }
}
