import HIGModel
import HIGReaders
import HIGSyntax

/// The libraries of a framework that make context menus or quick actions, and that no reader follows.
enum UnreadLibraries {
    /// Each package for menus, with what a script that uses it for them must spell.
    private static let menus: [String: String] = [
        "zeego": "zeego", "@react-native-menu/menu": "MenuView", "react-native-context-menu-view": "context-menu-view",
        "react-native-ios-context-menu": "ios-context-menu", "expo-router": "Link.Menu", "@expo/ui": "ContextMenu",
        "flutter": "CupertinoContextMenu", "pull_down_button": "PullDownMenu",
        "super_context_menu": "ContextMenuWidget",
    ]
    private static let quickActions: Set<String> = [
        "flutter_shortcuts", "flutter_shortcuts_new", "flutter_shortcut", "flutter_app_shortcuts",
        "@awesome-cordova-plugins/three-dee-touch", "@ionic-native/three-dee-touch", "@nativescript/app-shortcuts",
    ]

    /// Each with the folder of the manifest that depends on the library.
    static func notes(in inventory: Inventory) -> [(folder: String, note: NotChecked)] {
        inventory.files.filter { $0.role == .frameworkManifest }.flatMap { manifest in
            dependencies(in: manifest).compactMap { library in
                let isForMenus: Bool =
                    menus[library.text].map { isSpelt($0, below: manifest.folder, in: inventory) } ?? false
                guard isForMenus || quickActions.contains(library.text) else { return nil }
                let note = NotChecked(
                    cause: library.text,
                    "The \(isForMenus ? "menus" : "quick actions") that are made with \(library.text) are not read",
                    help: "Describe them in a spec to have them checked.", at: library.location)
                return (manifest.folder, note)
            }
        }
    }

    private static func dependencies(in manifest: ProjectFile) -> [Literal] {
        guard let file = manifest.text, (Array(menus.keys) + quickActions).contains(where: file.text.mentions) else {
            return []
        }
        let root: Literal? =
            switch Path.name(file.path).lowercased() {
            case "package.json": (try? ValueTree(json: file)).map { Literal($0.root) }
            case "pubspec.yaml": (try? YAMLDocument(file))?.root
            default: nil
            }
        return root?["dependencies"]?.entries.map(\.key) ?? []
    }

    private static func isSpelt(_ word: String, below folder: String, in inventory: Inventory) -> Bool {
        (inventory.files(at: folder) ?? []).contains { file in
            file.role == .script && (try? inventory.fileSystem.source(file.path))?.text.mentions(word) == true
        }
    }
}
