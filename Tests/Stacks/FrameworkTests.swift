import HIGModel
import XCTest

/// What each library makes of an item, and whether a chosen one arrives.
final class FrameworkTests: XCTestCase {
    private let capacitor = "@capawesome/capacitor-app-shortcuts"
    private let listener = FrameworkProject.expoImport + "Q.addListener(open); open(Q.initial)"

    private func expo(_ options: String, more: String = "") -> String {
        #"{"expo": {"name": "Shop", "plugins": [\#(more)["expo-quick-actions", \#(options)]]}}"#
    }

    func testEachLibrarySpellsIconsItsOwnWay() {
        let icons = ["symbol:star", "asset:compose", "capturePhoto", "Compose"].map { "{ id: '\($0)', icon: '\($0)' }" }
        let list = "[\(icons.joined(separator: ", "))]"
        func names(_ found: Surveyed) -> [String] { found.items.compactMap { $0.pieces(between: ":?:").last } }
        XCTAssertEqual(
            names(FrameworkProject.javaScript(["a.js": "\(FrameworkProject.expoImport)Q.setItems(\(list))"])),
            ["symbol star", "compose", "type CapturePhoto", "Compose"])
        let native =
            "import Q from 'react-native-quick-actions'\nQ.setShortcutItems([{ icon: 'Compose' }, { icon: 'compose' }])"
        XCTAssertEqual(
            names(FrameworkProject.javaScript("react-native-quick-actions", ["a.js": native])),
            ["type Compose", "compose"])
        let shortcuts =
            "[{ iosIcon: 6, icon: 'a' }, { icon: 'car.fill' }, { iosIcon: 'pin' }, { icon: 'ic_car' }, { androidIcon: 'a' }]"
        let code = "import { AppShortcuts } from '\(capacitor)'\nAppShortcuts.set({ shortcuts: \(shortcuts) })"
        XCTAssertEqual(
            names(FrameworkProject.javaScript(capacitor, ["a.js": code])),
            ["type Share", "symbol car.fill", "pin", "ic_car", ""])
    }

    func testAFindingIsWhereTheMendIsTyped() {
        let found = FrameworkProject.flutter([
            "lib/names.dart": "\nconst icon = 'assets/pin.png';",
            "lib/a.dart": """
            import 'names.dart';
            void f() => QuickActions()..initialize(open)..setShortcutItems([
              ShortcutItem(type: 'a', localizedTitle: 'Bees 🐝', icon: icon)]);
            """,
        ])
        XCTAssertEqual(found.places, ["icon-missing lib/names.dart:2", "quick-action-emoji lib/a.dart:3"])
    }

    func testTheAppsOwnIconIsNotMissing() {
        let code = "f() => QuickActions()..initialize(g)..setShortcutItems([ShortcutItem(type: 'a', icon: 'AppIcon')]);"
        let icon = "ios/Shop/Images.xcassets/AppIcon.appiconset/Contents.json"
        XCTAssertEqual(FrameworkProject.flutter(["lib/a.dart": code]).rules, ["icon-missing"])
        XCTAssertEqual(
            FrameworkProject.flutter(["lib/a.dart": code, icon: #"{"images": [{"filename": "a.png"}]}"#]).rules, [])
    }

    func testAPatchedLibraryMayTakeAnyIcon() {
        let code = listener + "\nQ.setItems([{ id: 'a', title: 'A', icon: 'gone' }])"
        XCTAssertEqual(FrameworkProject.javaScript(["a.js": code]).rules, ["icon-missing"])
        XCTAssertEqual(
            FrameworkProject.javaScript(["a.js": code, "patches/expo-quick-actions+1.0.0.patch": ""]).rules, [])
    }

    func testSomethingMustReceiveTheItems() {
        func rules(_ code: String, _ more: [String: String] = [:]) -> [String] {
            let set = "void f() => QuickActions().setShortcutItems([ShortcutItem(type: 'a', localizedTitle: 'A')]);\n"
            return FrameworkProject.flutter(
                more.merging(["lib/a.dart": FrameworkProject.dartImport + set + code]) { $1 }
            ).places
        }
        let missing = ["quick-action-handler lib/a.dart:2"]
        XCTAssertEqual(
            rules("class Store { initialize(a) {} }\ng() { Store().initialize(open); Firebase.initialize(a); }"),
            missing)
        XCTAssertEqual(rules("g() { if (Platform.isAndroid) QuickActions().initialize(open); }"), missing)
        XCTAssertEqual(rules("g(QuickActions given) { given.initialize(open); }"), [])
        XCTAssertEqual(rules("", ["lib/b.dart": "g() => services.quickActions.initialize(open);"]), [])
        let handler =
            "@main class AppDelegate: FlutterAppDelegate { func application(_ a: UIApplication, performActionFor item: UIApplicationShortcutItem) async -> Bool { open(item) } }"
        XCTAssertEqual(rules("", ["ios/Shop/AppDelegate.swift": handler]), [])
    }

    func testAReceiverMayBeInASharedPackageOrBehindAnExport() {
        let config = expo(#"{"iosActions": [{"id": "a", "title": "A"}]}"#)
        func rules(_ files: [String: String]) -> [String] {
            Surveyed(files.merging(["app/app.json": config, "app/index.js": "AppState.addListener(a)"]) { $1 }).rules
        }
        XCTAssertEqual(rules(["app/a.js": FrameworkProject.expoImport]), ["quick-action-handler"])
        XCTAssertEqual(rules(["packages/home/a.js": listener]), [])
        XCTAssertEqual(rules(["app/a.js": "export * from 'expo-quick-actions'"]), [])
    }

    func testTheDelegateMustForwardWhereTheLibraryNeedsIt() {
        let code =
            "import Q from 'react-native-quick-actions'\nQ.setShortcutItems([{ type: 'a', title: 'A' }]); Q.popInitialAction()"
        XCTAssertEqual(
            FrameworkProject.javaScript("react-native-quick-actions", ["a.js": code]).places,
            ["quick-action-handler ios/Shop/AppDelegate.swift:1"])
        let other = "class AppDelegate: RCTAppDelegate { func canPerformAction() {} } // performActionFor"
        XCTAssertEqual(
            FrameworkProject.javaScript(
                "react-native-quick-actions", ["a.js": code, "ios/Shop/AppDelegate.swift": other]
            ).rules, ["quick-action-handler"])
        let delegate = """
            @main class AppDelegate: RCTAppDelegate {
                func application(_ a: UIApplication, performActionFor item: UIApplicationShortcutItem, completionHandler done: @escaping (Bool) -> Void) {
                    RNQuickActionManager.onQuickActionPress(item, completionHandler: done)
                }
            }
            """
        XCTAssertEqual(
            FrameworkProject.javaScript(
                "react-native-quick-actions", ["a.js": code, "ios/Shop/AppDelegate.swift": delegate]
            ).places, [])
    }

    func testExposPluginReplacesTheListAndBringsItsImages() {
        let config = """
            export default ({ config }) => withExtras({ ...config,
              ios: { infoPlist: { UIApplicationShortcutItems: [{}] } },
              plugins: [['expo-quick-actions', { iosIcons: { one: './a.png', two: { '2x': './a.png' } }, iosActions: [
                { id: 'a', title: 'A', icon: 'one' },
                { id: 'b', title: 'B', icon: 'asset:two' },
                { id: 'c', icon: 'a' }] }]] })
            """
        let found = Surveyed(
            ["app.config.js": config, "a.js": listener], binary: ["a.png": TestImages.glyph(side: 70)])
        XCTAssertEqual(
            found.places,
            ["icon-missing app.config.js:6", "icon-size app.config.js:4", "quick-action-required-key app.config.js:6"])
        XCTAssertEqual(found.gaps, [])
    }

    func testASpecFindsTheImagesThatItsAppsBuildMakes() {
        let spec = Snippet.spec(
            #"<quickAction type="a" title="A" iconFile="cards" dynamic="true"/>"#, attributes: #"target="Shop""#)
        let files = ["app.json": expo(#"{"iosIcons": {"cards": {"2x": "./a.png"}}}"#), "A.interactions.xml": spec]
        XCTAssertEqual(Surveyed(files, binary: ["a.png": TestImages.glyph(side: 70)]).rules, [])
        XCTAssertEqual(Surveyed(files, binary: ["a.png": TestImages.glyph(side: 35)]).rules, ["icon-size"])
    }

    func testQuickActionsThatAreNotFollowedAreNoted() {
        XCTAssertEqual(
            Surveyed([
                "app.config.js": "export default { plugins: [['expo-quick-actions', load()]] }", "a.js": listener,
            ]).gaps, ["app.config.js:1"])
        XCTAssertEqual(
            Surveyed(["app.json": #"{"expo": {}}"#, "plugin.js": "\nplist.UIApplicationShortcutItems = all"]).gaps,
            ["plugin.js:2"])
        XCTAssertEqual(FrameworkProject.javaScript("cordova-plugin-3dtouch", [:]).gaps, ["package.json:1"])
        XCTAssertEqual(Surveyed(["app.json": #"{"expo": {"plugins": [["expo-quick-actions"#]).rules, ["syntax"])
    }

    func testAWorkspacesDependencyAndItsPackages() {
        let package = #"{"dependencies": {"expo-quick-actions": "1"}}"#
        let code = listener + "\nQ.setItems([{ id: 'a', title: 'A' }])"
        XCTAssertEqual(
            Surveyed(["package.json": package, "app/app.json": #"{"expo": {}}"#, "app/a.ts": code]).items, ["a:A:"])
        XCTAssertEqual(Surveyed(["kit/package.json": package, "kit/a.ts": code]).gaps, ["a.ts:3"])
    }

    func testOtherProjectsAreNoApps() {
        let package = #"{"dependencies": {"react-native-quick-actions": "1"}}"#
        XCTAssertEqual(
            Surveyed(["src/app/app.config.ts": "export const appConfig = {}", "app.json": "{}"]).appNames, [])
        XCTAssertEqual(Surveyed(["package.json": package, "app.json": "{}", "android/a.png": ""]).appNames, [])
    }

    func testALockedVersionThatLosesItemsUnderScenes() {
        let scenes = #"["expo-build-properties", {"ios": {"enableSceneSupport": true}}], "#
        func rules(_ name: String, _ lock: String, plugin: String) -> [String] {
            let config = expo(#"{"iosActions": [{"id": "a", "title": "A"}]}"#, more: plugin)
            return Surveyed([
                "app/app.json": config, "app/a.js": listener,
                "app/package.json": #"{"dependencies": {"expo-quick-actions": "*"}}"#, name: lock,
            ]).places
        }
        let locks = [
            "package-lock.json":
                #"{"packages": {"": {"expo-quick-actions": "^5.0.0"}, "node_modules/expo-quick-actions": {"version": "V"}}}"#,
            "yarn.lock": "expo-quick-actions@^5.0.0:\n  version \"V\"\n",
            "pnpm-lock.yaml": "packages:\n  expo-quick-actions@V:\n    resolution: {}\n",
            "bun.lock": #"{"packages": {"expo-quick-actions": ["expo-quick-actions@V", ""]}}"#,
        ]
        for (name, lock) in locks {
            XCTAssertEqual(
                rules(name, lock.replacingBytes("V", with: "6.0.2"), plugin: scenes),
                ["quick-action-library app/package.json:1"], name)
            XCTAssertEqual(rules(name, lock.replacingBytes("V", with: "6.0.10"), plugin: scenes), [], name)
            XCTAssertEqual(rules(name, lock.replacingBytes("V", with: "6.0.2"), plugin: ""), [], name)
        }
        XCTAssertEqual(rules("notes.txt", "", plugin: scenes), [])
    }

    func testMAUIsActionsAndImages() {
        let program = #"""
            class Ids { public const string Gas = "gas"; }
            class Program { void Build() { builder.ConfigureEssentials(all => { all
                .AddAppAction(Ids.Gas, @"Say ""Gas""", icon: "small")
            #if ANDROID || (WINDOWS && DEBUG)
                .AddAppAction("tile", "Tile", icon: "gone")
            #elif !MACCATALYST
                .AddAppAction(new AppAction("b", $"{Ids.Gas}!", null, "large.png"))
            #endif
                .OnAppAction(App.Open); });
                if (DeviceInfo.Platform == DevicePlatform.Android) return;
                AppActions.Current.SetAsync(new[] { new AppAction("c", Strings.C, icon: "removed") }); } }
            """#
        let image = TestImages.glyph(side: 70)
        let found = FrameworkProject.maui(
            items:
                #"<MauiImage Update="Resources\Images\small.png" BaseSize="35,35"/><MauiImage Remove="**/removed.png"/>"#,
            [
                "Program.cs": program,
                "Platforms/Android/Tile.cs": #"class T { void F() { a.AddAppAction("t", "T"); } }"#,
            ],
            binary: [
                "Resources/Images/small.png": image, "Resources/Images/large.png": image,
                "Resources/Images/removed.png": image,
            ])
        XCTAssertEqual(found.appNames, ["Shop"])
        XCTAssertEqual(found.items, ["gas:Say \"Gas\":small", "b:gas!:large.png", "c:?:removed"])
        XCTAssertEqual(found.places, ["icon-missing Program.cs:11", "icon-size Program.cs:7"])
    }

    func testSuppressionCommentsWorkInScriptsAndYAML() {
        let script =
            "\(listener)\n// higlint:disable:next quick-action-emoji\nQ.setItems([{ id: 'a', title: '🐝' },\n{ id: 'b', title: '↓🐝' }])"
        assertMarks("quick-action-emoji", .file("app.json", expo("{}")) + .file("a.ts", script))
        let spec = """
            name: A
            targets:
              A: {type: application, platform: iOS, info: {path: Info.plist, properties: {UIApplicationShortcutItems: [
                {UIApplicationShortcutItemTitle: 🐝}, # higlint:disable:this quick-action-emoji
                {UIApplicationShortcutItemTitle: ↓Bee 🐝}]}}}
            """
        assertMarks("quick-action-emoji", .file("project.yml", spec))
    }
}
