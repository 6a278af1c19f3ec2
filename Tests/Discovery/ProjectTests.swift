import HIGModel
import XCTest

final class ProjectTests: XCTestCase {
    private let wantsStar = ["App/Info.plist": Snippet.infoPlist(["IconFile": "star"])]
    private let smallStar = Snippet.imageSet("Art/A.xcassets/star", pixels: 48)
    private let faultyMenu =
        #"import SwiftUI; struct V: View { var body: some View { Text("").contextMenu { Button("Delete") {} } } }"#

    func testOnlyIOSApplicationTargetsAreApps() {
        let project = ProjectBuilder().target("App").target("Mac", settings: "SDKROOT = macosx;")
            .target("Both", settings: #"SDKROOT = auto; SUPPORTED_PLATFORMS = "macosx iphoneos";"#)
            .target("Share", type: "app-extension")
        let faulty = Snippet.infoPlist(["IconType": "Wrong"])
        let surveyed = Surveyed(
            project.with(["App", "Mac", "Both", "Share"].reduce(into: [:]) { $0["\($1)/Info.plist"] = faulty }))
        XCTAssertEqual(surveyed.places, ["icon-type App/Info.plist:1", "icon-type Both/Info.plist:1"])
    }

    func testTheInfoPlistDecidesWhereTheSDKAndThePlatformsDisagree() {
        let settings = #"SDKROOT = macosx; SUPPORTED_PLATFORMS = "iphoneos macosx";"#
        let project = ProjectBuilder().target("Mac", settings: settings).target("Both", settings: settings)
        let surveyed = Surveyed(
            project.with([
                "Mac/Info.plist": "{ NSPrincipalClass = NSApplication; }",
                "Both/Info.plist": Snippet.infoPlist(["IconType": "Wrong"]),
            ]))
        XCTAssertEqual(surveyed.appNames, ["Both"])
    }

    func testAnImageCountsOnlyForTheTargetThatCopiesIt() {
        XCTAssertEqual(
            Surveyed(ProjectBuilder().target("App", files: ["art/a.XCASSETS"]).with(wantsStar), binary: smallStar)
                .rules, ["icon-size"])
        XCTAssertEqual(
            Surveyed(ProjectBuilder().target("App").with(wantsStar), binary: smallStar).rules, ["icon-missing"])
    }

    func testAMemberIsFoundWhereGitHasSplitItsFolderByLetterCase() {
        let project = ProjectBuilder().target("App", files: ["art/A.xcassets"]).with(wantsStar)
        XCTAssertEqual(Surveyed(project.merging(["art/B.swift": ""]) { $1 }, binary: smallStar).rules, ["icon-size"])
    }

    func testAMemberThatCannotBeSeenIsNotMissing() {
        let project = ProjectBuilder().target("App", files: ["Art/A.xcassets"]).with(wantsStar)
        for surveyed in [Surveyed(project), Surveyed(project, binary: smallStar, excluding: "Art")] {
            XCTAssertEqual(surveyed.rules, [])
            XCTAssertEqual(surveyed.unresolved, [#"The image "star" cannot be seen"#])
        }
    }

    func testAnExceptionAddsAFileFromAnotherTargetsSynchronisedFolder() {
        let project = ProjectBuilder().target("App")
            .adding(
                "folder = { path = Art; exceptions = (set); }; set = { target = App; membershipExceptions = (A.xcassets); };"
            )
        XCTAssertEqual(Surveyed(project.with(wantsStar), binary: smallStar).rules, ["icon-size"])
    }

    func testSettingsComeFromConfigurationFilesAndTheirIncludes() {
        let project = ProjectBuilder()
            .target(
                "App", settings: #"NAME = "$(inherited) Pro";"#, plist: "$(SRCROOT)/$(FOLDER)/Info.plist",
                configuration: "baseConfigurationReference = base;"
            )
            .adding("base = { path = Config/App.xcconfig; };")
        let surveyed = Surveyed(
            project.with([
                "Config/App.xcconfig":
                    "#include? \"Shared.xcconfig\"\r\nFOLDER[sdk=iphoneos*] = App // iOS\r\nFOLDER[sdk=macosx*] = Mac\r\n",
                "Config/Shared.xcconfig":
                    "#include \"App.xcconfig\"\nNAME = Shop;\nIPHONEOS_DEPLOYMENT_TARGET = 15.4\n",
                "App/Info.plist": Snippet.infoPlist(
                    ["Type": "$(TARGET_NAME:lower).buy"], extra: #"CFBundleDisplayName = "$(NAME)";"#),
            ]))
        XCTAssertEqual(surveyed.app.displayName, "Shop Pro")
        XCTAssertEqual(surveyed.app.minimumOS?.text, "15.4")
        XCTAssertEqual(surveyed.app.quickActions.elements.map(\.type.value?.value), ["app.buy"])
    }

    func testGeneratedKeysAddToTheInfoPlist() {
        let settings = "GENERATE_INFOPLIST_FILE = YES; INFOPLIST_KEY_CFBundleDisplayName = Shop;"
        XCTAssertEqual(
            Surveyed(ProjectBuilder().target("App", settings: settings).with(wantsStar)).app.displayName, "Shop")
    }

    func testGeneratedKeysCountOnlyWhereThePlistIsGenerated() {
        let project = ProjectBuilder().target("App", settings: "INFOPLIST_KEY_CFBundleDisplayName = Shop;")
        XCTAssertNil(Surveyed(project.with(wantsStar)).app.displayName)
    }

    func testConfigurationFilesAreReadAsXcodeReadsThem() {
        func type(_ text: String, variable: String = "NAME") -> String? {
            let project = ProjectBuilder().target("App", configuration: "baseConfigurationReference = base;")
                .adding("base = { path = config/app.xcconfig; };")
            let files = [
                "Config/App.xcconfig": "NAME = draft\n\(text)", "Config/Shop.xcconfig": "NAME = shop",
                "App/Info.plist": Snippet.infoPlist(["Type": "$(\(variable))"]),
            ]
            return Surveyed(project.with(files)).app.quickActions.elements.first?.type.value?.value
        }
        let texts = [
            #"#include "Shop""#, #"#include "Config/SHOP.xcconfig""#, "NAME = \\\r\n  shop // why",
            "NAME = shop \\\n\nOTHER = 1", "NAME[target=App] = shop\nNAME[target=Lite] = lite",
        ]
        for text in texts { XCTAssertEqual(type(text), "shop", text) }
        XCTAssertEqual(type("NAME = 1Shop.fm 2", variable: "NAME:rfc1034identifier"), "-Shop-fm-2")
        XCTAssertEqual(type("NAME = 1Café.fm", variable: "NAME:c99extidentifier"), "_Café_fm")
    }

    func testAGeneratedSceneManifestTakesThePlaceOfThePlists() {
        let scenes = """
            UIApplicationSceneManifest = { UISceneConfigurations = { UIWindowSceneSessionRoleApplication = (
                { UISceneDelegateClassName = "$(PRODUCT_MODULE_NAME).SceneDelegate"; }); }; };
            """
        let settings = "GENERATE_INFOPLIST_FILE = YES; INFOPLIST_KEY_UIApplicationSceneManifest_Generation = YES;"
        let delegate = """
            class AppDelegate: UIResponder, UIApplicationDelegate {
            func application(_ a: UIApplication, performActionFor item: UIApplicationShortcutItem) async -> Bool { open(item) }
            }
            """
        let files = ["App/Info.plist": Snippet.infoPlist(extra: scenes), "A.swift": delegate]
        let surveyed = Surveyed(ProjectBuilder().target("App", files: ["A.swift"], settings: settings).with(files))
        XCTAssertEqual(surveyed.app.code.lifeCycle?.scenes.value?.location.path, "/repo/A.xcodeproj/project.pbxproj")
    }

    func testAMacroInAPreprocessedInfoPlistIsUnknown() {
        let files = ["App/Info.plist": Snippet.infoPlist(["IconType": "ICON_TYPE"])]
        XCTAssertEqual(
            Surveyed(ProjectBuilder().target("App", settings: "INFOPLIST_PREPROCESS = YES;").with(files)).rules, [])
        XCTAssertEqual(Surveyed(ProjectBuilder().target("App").with(files)).rules, ["icon-type"])
    }

    func testAnInfoPlistThatIsNotThereIsUnresolved() {
        XCTAssertEqual(
            Surveyed(ProjectBuilder().target("App").with([:])).unresolved,
            [#"The Info.plist of "App" is not among the files that were read"#])
    }

    func testAnInfoPlistThatNoTargetUsesIsCheckedOnlyIfNamedOrIfOneIsLacking() {
        let files = [
            "App/Info.plist": Snippet.infoPlist(), "App/Old-Info.plist": Snippet.infoPlist(["IconType": "Wrong"]),
        ]
        let project = ProjectBuilder().target("App")
        XCTAssertEqual(Surveyed(project.with(files)).rules, [])
        XCTAssertEqual(Surveyed(project.with(files)).survey.skipped.map(\.reason), ["no target uses it"])
        XCTAssertEqual(Surveyed(project.with(files), paths: ["App/Old-Info.plist"]).rules, ["icon-type"])
        XCTAssertEqual(Surveyed(project.target("Brand", plist: "$(BRAND).plist").with(files)).rules, ["icon-type"])
    }

    func testAFolderAppIsNotHiddenByAProjectInsideIt() {
        let sample = ProjectBuilder().target("App").with(["App/Info.plist": Snippet.infoPlist()])
        let files = sample.reduce(into: ["Info.plist": Snippet.infoPlist()]) { $0["Sample/" + $1.key] = $1.value }
        XCTAssertEqual(Surveyed(files).appNames, ["App", "repo"])
    }

    func testABrokenProjectIsReportedAndItsInfoPlistStillChecked() {
        let files = [
            "A.xcodeproj/project.pbxproj": "{\n<<<<<<< HEAD\n",
            "App/Info.plist": Snippet.infoPlist(["IconType": "Wrong"]),
        ]
        XCTAssertEqual(Surveyed(files).places, ["icon-type App/Info.plist:1", "syntax A.xcodeproj/project.pbxproj:2"])
    }

    func testWhoseSourceIsRead() {
        let project = ProjectBuilder()
            .target("App", keys: "dependencies = (uses); packageProductDependencies = (product);")
            .target("Core", type: "framework", files: ["Core/A.swift"])
            .target("Share", type: "app-extension", files: ["Share/A.swift"])
            .target("Mac", files: ["Mac/A.swift"], settings: "SDKROOT = macosx;")
            .target("Unit", type: "bundle.unit-test", files: ["Unit/A.swift"])
            .adding("uses = { target = Core; }; product = { productName = Kit; };")
        var files = [
            "App/Info.plist": "{ CFBundleIdentifier = a; }",
            "Kit/Package.swift": #"import PackageDescription; .library(name: "Kit"), .package(path: "../Deep")"#,
            "Deep/Package.swift": "import PackageDescription",
        ]
        for folder in ["Core", "Share", "Mac", "Unit", "Kit/Sources/Kit", "Kit/Tests", "Deep/Sources"] {
            files["\(folder)/A.swift"] = faultyMenu
        }
        let read = Surveyed(project.with(files)).survey.apps.map { app in
            app.files.map { Path.relative(Path.parent($0), from: "/repo") }.sorted()
        }
        XCTAssertEqual(read, [["App", "Core", "Deep/Sources", "Kit/Sources/Kit"], ["Share"]])
    }

    func testANamedFileIsCheckedAsPartOfItsAppEvenOutsideARepository() {
        let files = ProjectBuilder().target("App", files: ["Art/A.xcassets"]).target("Other").with(wantsStar)
        for path in ["App/Info.plist", "App", "Art/A.xcassets/star.imageset/a.png"] {
            let surveyed = Surveyed(files, binary: smallStar, paths: [path], isRepository: false)
            XCTAssertEqual(surveyed.appNames, ["App"])
            XCTAssertEqual(surveyed.rules, ["icon-size"])
        }
    }
}
