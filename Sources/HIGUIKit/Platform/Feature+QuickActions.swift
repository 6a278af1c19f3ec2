extension Feature {
    private static let itemFields: [String] = [
        "type", "localizedTitle", "localizedSubtitle", "icon", "userInfo", "targetContentIdentifier",
    ]

    static let quickActions: Feature = Feature(
        callbacks: [
            Callback(
                .appHandler, "application:performActionForShortcutItem:completionHandler:",
                cSharp: "PerformActionForShortcutItem"),
            Callback(
                .sceneHandler, "windowScene:performActionForShortcutItem:completionHandler:", cSharp: "PerformAction",
                taking: "UIApplicationShortcutItem"),
        ],
        types: [
            SystemType("UIApplicationShortcutItem", is: .shortcutItem, fields: itemFields),
            SystemType("UIMutableApplicationShortcutItem", is: .shortcutItem, fields: itemFields),
            SystemType(
                "UIApplicationShortcutIcon", is: .shortcutIcon,
                fields: ["type", "templateImageName", "systemImageName", "contact"]),
        ], names: ["shortcutItem"], alsoNeeded: ["hortcutItem", "UIApplicationShortcut"])

    static let lifeCycle: Feature = Feature(
        callbacks: [
            Callback(.willLaunch, "application:willFinishLaunchingWithOptions:", cSharp: "WillFinishLaunching"),
            Callback(.didLaunch, "application:didFinishLaunchingWithOptions:", cSharp: "FinishedLaunching"),
            Callback(
                .sceneConfiguration, "application:configurationForConnectingSceneSession:options:",
                cSharp: "GetConfiguration", taking: "UISceneSession"),
            Callback(
                .sceneConnection, "scene:willConnectToSession:options:", cSharp: "WillConnect", taking: "UISceneSession"
            ),
        ],
        types: [
            SystemType("UIApplicationLaunchOptions", is: .launchOptions, fields: ["shortcutItem"]),
            SystemType("UISceneConnectionOptions", is: .connectionOptions, fields: ["shortcutItem"]),
        ], names: ["ApplicationDelegate", "SceneDelegate", "UISceneConfiguration", "some Scene", "WindowGroup"])
}

enum QuickActionNames {
    static let lists: [String] = ["shortcutItems", "ShortcutItems", "setShortcutItems"]
    static let additions: Set<String> = ["append", "insert", "appendContentsOf"]
    /// The last part of the launch options' key.
    static let launchKeys: Set<String> = [
        "shortcutItem", "UIApplicationLaunchOptionsShortcutItemKey", "LaunchOptionsShortcutItemKey", "ShortcutItem",
    ]
    static let connectionOptions: Set<String> = ["UISceneConnectionOptions", "UIScene.ConnectionOptions"]
    static let appDelegates: Set<String> = ["UIApplicationDelegate", "IUIApplicationDelegate"]
    static let sceneDelegates: Set<String> = ["UIWindowSceneDelegate", "UISceneDelegate", "IUIWindowSceneDelegate"]
    static let delegateClassProperties: [String] = ["delegateClass", "setDelegateClass", "DelegateType"]
    static let entryPoints: [String] = ["@main", "@UIApplicationMain"]
    static let forwarding: [String] = ["forwardingTarget", "forwardingTargetForSelector", "forwardInvocation"]
    static let windowScenes: [String] = [
        "Default Configuration", "windowApplication", "UIWindowSceneSessionRoleApplication", "WindowApplication",
    ]
    static let otherScenes: [String] = [
        "CPTemplateApplicationScene", "carTemplateApplication", "CarPlay", "windowExternalDisplay",
        "UIWindowSceneSessionRoleExternalDisplay",
    ]
}
