import HIGModel

/// What a framework's library calls quick actions, and what it needs from the app.
package struct Library: Sendable {
    /// What the text of an icon names, where it is not an image of the iOS bundle.
    enum IconSpelling: Sendable {
        case imageOnly
        /// `symbol:NAME`, `asset:NAME`, or a system type in lower camel case.
        case prefixed
        /// A system type, such as `Compose`.
        case capitalisedType
        /// A symbol if there is one; a number is a system type.
        case symbolFirst
    }

    /// The versions that lose quick actions in an app with scenes.
    struct SceneFault: Sendable {
        let firstGoodVersion: [Int]
        let lost: String
        let help: String
    }

    let name: String
    let language: ScriptLanguage
    /// The functions that install items.
    let setters: [String]
    var typeKey: String = "type"
    var titleKey: String = "title"
    var subtitleKey: String = "subtitle"
    var userInfoKey: String?
    /// The first that an item has counts.
    var iconKeys: [String] = ["icon"]
    var iconSpelling: IconSpelling = .imageOnly
    let iconHelp: String
    /// Names and events that only a receiver of this library uses.
    var receivers: [String] = []
    /// Names that others use too, so that they count only where they are the library's.
    var commonReceivers: [String] = []
    let receiverHelp: String
    /// A name that the app's delegate needs in order to hand an item over, and the call to add.
    var forwarding: (name: String, call: String)?
    var sceneFault: SceneFault?
    /// The receiver that never gets the item which launches the app, and what does.
    var warmReceiver: (name: String, help: String)?
    /// The receiver that, given no callback, acts only on an item whose user info has this key.
    var router: (name: String, key: String)?
    /// The one type that it hands on, if it ignores the Info.plist's other items.
    var ownType: String?
    /// The function whose callback is told whether the device has 3D Touch, in its second argument.
    var forceTest: String?

    var wording: LibraryWording { LibraryWording(typeKey: typeKey, iconHelp: iconHelp) }

    private static let bundleImage: String = "an image in the iOS app's asset catalog"

    static let flutter: Library = Library(
        name: "quick_actions", language: .dart, setters: ["setShortcutItems"], titleKey: "localizedTitle",
        subtitleKey: "localizedSubtitle",
        iconHelp: "Give icon the name of \(bundleImage). A Flutter asset, a drawable or an SF Symbol will not do.",
        commonReceivers: ["initialize"], receiverHelp: "Call initialize on QuickActions, and act on the type there.")

    static let expo: Library = Library(
        name: "expo-quick-actions", language: .javaScript, setters: ["setItems"], typeKey: "id", userInfoKey: "params",
        iconSpelling: .prefixed,
        iconHelp: "Give icon \"symbol:\" and an SF Symbol, a system type such as \"compose\", or a name in iosIcons.",
        receivers: ["useQuickActionRouting", "useQuickActionCallback"],
        commonReceivers: ["addListener", "initial", "useQuickAction"],
        receiverHelp: "Call useQuickActionRouting or useQuickActionCallback, or read initial and call addListener.",
        sceneFault: SceneFault(
            firstGoodVersion: [6, 0, 3], lost: "the quick action that launches the app",
            help:
                "Update it once a release supports scenes. Until then patch it to read the scene's connection options."),
        warmReceiver: ("addListener", "Act on initial too, or use useQuickActionCallback, which does both."),
        router: ("useQuickActionRouting", "href"))

    static let capacitor: Library = Library(
        name: "@capawesome/capacitor-app-shortcuts", language: .javaScript, setters: ["set"], typeKey: "id",
        subtitleKey: "description", iconKeys: ["iosIcon", "icon"], iconSpelling: .symbolFirst,
        iconHelp: "Give iosIcon an SF Symbol or the name of \(bundleImage).", commonReceivers: ["addListener"],
        receiverHelp: "Call AppShortcuts.addListener for \"click\", and act on shortcutId there.",
        forwarding: ("AppShortcutsPlugin", "post AppShortcutsPlugin.notificationName with the item"))

    static let maui: Library = Library(
        name: "Microsoft.Maui.Controls", language: .cSharp, setters: ["AddAppAction", "SetAsync"], typeKey: "id",
        iconHelp: "Give icon the name of a MauiImage, or of \(bundleImage).",
        receivers: ["OnAppAction", "AppActionActivated"],
        receiverHelp: "Add OnAppAction, and act on the action's Id there.",
        sceneFault: SceneFault(
            firstGoodVersion: [10, 0, 110], lost: "every quick action", help: "Update .NET MAUI to 10.0.110 or later."),
        ownType: "XE_APP_ACTION_TYPE")

    static let reactNative: Library = Library(
        name: "react-native-quick-actions", language: .javaScript, setters: ["setShortcutItems"],
        userInfoKey: "userInfo", iconSpelling: .capitalisedType,
        iconHelp:
            "Give icon a system type in its exact letter case, such as \"Compose\", or the name of \(bundleImage).",
        receivers: ["quickActionShortcut", "popInitialAction"],
        receiverHelp: "Listen for \"quickActionShortcut\", and call popInitialAction for a cold launch.",
        forwarding: ("onQuickActionPress", "call RNQuickActionManager's onQuickActionPress"), forceTest: "isSupported")

    /// Those that a `package.json` can name.
    static let javaScript: [Library] = [
        expo, capacitor, reactNative, actionsShortcuts(named: "react-native-actions-shortcuts"),
        actionsShortcuts(named: "rn-quick-actions"), actionsShortcuts(named: "react-native-quick-actions-shortcuts"),
        Library(
            name: "@rn-bridge/react-native-shortcuts", language: .javaScript,
            setters: ["addShortcut", "updateShortcut"],
            typeKey: "id", subtitleKey: "subTitle", iconKeys: ["iconName"],
            iconHelp: "Give iconName the name of \(bundleImage).",
            receivers: ["addOnShortcutUsedListener", "getInitialShortcutId", "onShortcutUsed"],
            receiverHelp: "Call addOnShortcutUsedListener, and getInitialShortcutId for a cold launch.",
            forwarding: ("handleShortcutItem", "call RNShortcuts' handleShortcutItem")),
    ]

    /// Packages for quick actions whose items are not read.
    static let unread: [String] = ["cordova-plugin-3dtouch", "nativescript-app-shortcuts"]

    private static func actionsShortcuts(named name: String) -> Library {
        Library(
            name: name, language: .javaScript, setters: ["setShortcuts"], userInfoKey: "data", iconKeys: ["iconName"],
            iconHelp: "Give iconName the name of \(bundleImage).",
            receivers: ["onShortcutItemPressed", "getInitialShortcut"],
            receiverHelp: "Listen for \"onShortcutItemPressed\", and call getInitialShortcut for a cold launch.",
            forwarding: ("RNShortcuts", "call RNShortcuts' performActionForShortcutItem"))
    }
}
