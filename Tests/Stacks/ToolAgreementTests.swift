import XCTest

/// What XcodeGen, Tuist, Xcode's build system and the libraries do, by their own source.
final class ToolAgreementTests: XCTestCase {
    private let unmarked =
        "struct V: View { var body: some View { Text(\"a\").contextMenu { Button(\"Delete\") { go() } } } }"
    private let badIcon = Snippet.infoPlist(["IconType": "Heart"])

    private func xcodeGen(_ target: String, _ files: [String: String]) -> Surveyed {
        Surveyed(
            files.merging(["project.yml": "name: A\ntargets:\n  A: {type: application, platform: iOS, \(target)}"]) {
                $1
            })
    }

    private func tuist(_ arguments: String, _ files: [String: String] = [:]) -> Surveyed {
        let manifest = """
            import ProjectDescription
            let old: SettingsDictionary = ["IPHONEOS_DEPLOYMENT_TARGET": "14.0"]
            let project = Project(name: "A", targets: [.foreignBuild(name: "B", script: "make"),
                .target(name: "A", destinations: .iOS, product: .app, bundleId: "a", \(arguments))])
            """
        return Surveyed(files.merging(["Project.swift": manifest]) { $1 })
    }

    func testXcodeGenPatternsMindLetterCaseAndHaveClasses() {
        let files = ["App/Latest.swift": "", "App/ATest.swift": "", "App/V2/B.swift": ""]
        let app = xcodeGen(#"sources: [{path: App, excludes: ["**/*Test*", "V[0-9]"]}]"#, files)
        XCTAssertEqual(app.survey.memberPaths.first, "/repo/App/Latest.swift")
        XCTAssertEqual(app.survey.apps.count, 1)
    }

    func testXcodeGenChoosesTheInfoPlist() {
        let files = ["App/Info.plist": badIcon, "Base.xcconfig": "INFOPLIST_FILE = Gone.plist"]
        let settings = "configFiles: {Release: Base.xcconfig}"
        XCTAssertEqual(
            xcodeGen("\(settings), sources: [{path: App, excludes: [Info.plist]}]", files).rules, ["icon-type"])
        XCTAssertEqual(xcodeGen("\(settings), info: {path: Made.plist}", files).app.location.path, "/repo/project.yml")
    }

    func testASpecUnderAnotherNameIsNoted() {
        let spec = "name: A\ntargets:\n  A: {info: {properties: {UIApplicationShortcutItems: []}}}"
        XCTAssertEqual(Surveyed(["project-ios.yml": spec]).notChecked, ["unread manifest: project-ios.yml"])
    }

    func testTuist() {
        let merged = tuist(#"settings: .settings(base: old.merging(["IPHONEOS_DEPLOYMENT_TARGET": "17.0"]))"#)
        XCTAssertEqual(merged.app.minimumOS?.text, "17.0")
        XCTAssertEqual(merged.notChecked, [])
        let folder =
            #"buildableFolders: [.folder("App", exceptions: [.exception(platformFilters: ["V.swift": [.macos]])])]"#
        XCTAssertEqual(tuist(folder, ["App/V.swift": unmarked]).rules, [])
        let named = #"infoPlist: .variable("$(LIST)"), settings: .settings(base: ["LIST": "$(SRCROOT)/A.plist"])"#
        XCTAssertEqual(tuist(named, ["A.plist": badIcon]).app.location.path, "/repo/A.plist")
    }

    func testBuildSettings() {
        let settings =
            #"SDKROOT = iphoneos; EXCLUDED_SOURCE_FILE_NAMES = "Mac/* Old.swift"; INCLUDED_SOURCE_FILE_NAMES = W.swift;"#
        let sources = ["Mac/V.swift", "Mac/W.swift", "App/Old.swift"]
        let tables = ["App/en.lproj/A-InfoPlist.strings", "App/de.lproj/A-InfoPlist.strings"]
        let project = ProjectBuilder().target(
            "App", files: sources + tables, settings: settings, plist: "$SRCROOT/App/A-Info.plist")
        var files = ["App/A-Info.plist": Snippet.infoPlist(), "Left/Info.plist": "\n"]
        for name in sources { files[name] = unmarked }
        for name in tables { files[name] = "Open = Auf;" }
        XCTAssertEqual(Surveyed(project.with(files)).places, ["context-menu-destructive-role Mac/W.swift:1"])
    }

    func testALaterBranchOfAPropertyListIsCounted() {
        let plist = Sample.infoPlist(
            "#if DEBUG\n#else\n<key>UIApplicationShortcutItemIconType</key><string>A</string>\n#endif")
        XCTAssertEqual(Surveyed(["Info.plist": plist]).unresolved, ["Only the first branch of an #if is read"])
    }

    func testExpoReceivers() {
        func rules(_ code: String, params: String = "") -> [String] {
            let start =
                FrameworkProject.expoImport + "import { useQuickActionRouting } from 'expo-quick-actions/router'\n"
            return FrameworkProject.javaScript([
                "a.ts": start + "Q.setItems([{id: 'a', title: 'A', \(params)}]); \(code)"
            ]).rules
        }
        XCTAssertEqual(rules("Q.addListener(open)"), ["quick-action-cold-launch"])
        XCTAssertEqual(rules("Q.addListener(open); open(Q.initial)"), [])
        XCTAssertEqual(rules("const { initial } = Q; Q.addListener(open); open(initial)"), [])
        XCTAssertEqual(rules("useQuickActionRouting()"), ["quick-action-unhandled-type"])
        XCTAssertEqual(rules("useQuickActionRouting()", params: "params: {href: '/a'}"), [])
        XCTAssertEqual(rules("useQuickActionRouting(open)"), [])
    }

    func testASkippedFolderMayHoldTheReceiver() {
        let files = ["a.ts": FrameworkProject.expoImport + "Q.setItems([{id: 'a', title: 'A'}])"]
        XCTAssertEqual(FrameworkProject.javaScript(files).rules, ["quick-action-handler"])
        XCTAssertEqual(
            FrameworkProject.javaScript(files.merging(["app/vendor/b.ts": "useQuickActionCallback(open)"]) { $1 })
                .rules, [])
    }

    func testIsSupportedIsATestFor3DTouch() {
        func isGated(_ test: String) -> Bool {
            let code =
                "import Q from 'react-native-quick-actions'\nQ.isSupported((e, ok) => { if (\(test)) Q.setShortcutItems([{type: 'a'}]) })"
            return FrameworkProject.javaScript("react-native-quick-actions", ["a.js": code]).rules.contains(
                "quick-action-force-gate")
        }
        XCTAssertEqual(["ok", "!e", "ok || isNew"].map(isGated), [true, false, false])
    }

    func testMAUIIgnoresTheItemsOfTheInfoPlist() {
        let files = [
            "Platforms/iOS/Info.plist": Snippet.infoPlist(), "A.cs": "class A { void B() { all.OnAppAction(Open); } }",
        ]
        XCTAssertEqual(
            FrameworkProject.maui(files).messages,
            ["Microsoft.Maui.Controls never hands on a quick action of the Info.plist"])
    }

    func testMAUIPropertiesMayBeShared() {
        let files = [
            "Shop.csproj":
                "<Project><PropertyGroup><TargetFramework>net9.0-ios</TargetFramework></PropertyGroup></Project>",
            "Directory.Build.props": #"<Project><Import Project="eng\Maui.props"/></Project>"#,
            "eng/Maui.props": "<Project><PropertyGroup><UseMaui>true</UseMaui></PropertyGroup></Project>",
        ]
        XCTAssertEqual(FrameworkProject.maui(files).appNames, ["Shop"])
    }

    func testMenusOfALibraryThatIsNotReadAreNoted() {
        XCTAssertEqual(
            FrameworkProject.javaScript("expo-router", ["a.tsx": "<Link.Menu/>"]).notChecked,
            ["expo-router: package.json"])
        XCTAssertEqual(FrameworkProject.javaScript("expo-router", ["a.tsx": "<Link/>"]).notChecked, [])
    }
}
