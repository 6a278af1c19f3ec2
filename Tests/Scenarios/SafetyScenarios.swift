import XCTest

final class SafetyScenarios: XCTestCase {
    private let view = "struct V: View { var body: some View { Text(\"a\") } }"
    private let unmarked =
        "struct V: View { var body: some View { Text(\"a\").contextMenu { Button(\"Delete\") { go() } } } }"
    private let expo = [
        "package.json": #"{"dependencies": {"expo": "55", "expo-quick-actions": "6"}}"#,
        "App.tsx": "import * as Q from 'expo-quick-actions'\nQ.addListener(open); open(Q.initial)",
    ]

    func testAFixChangesOnlyALiteralAtItsOneUse() throws {
        func manifest(_ title: String, _ icon: String) -> String {
            """
            name: A
            targets:
              A:
                type: application
                platform: iOS
                info:
                  path: Info.plist
                  properties:
                    UIApplicationShortcutItems:
                      - UIApplicationShortcutItemType: find
                        UIApplicationShortcutItemIconType: \(icon)
                        UIApplicationShortcutItemTitle: \(title)

            """
        }
        let box = try Sandbox(["project.yml": manifest("*word", "&word Search")])
        try box.run("--fix")
        XCTAssertEqual(try box.read("project.yml"), manifest("*word", "&word Search"))
        try box.write("project.yml", manifest("Find", "Search"))
        try box.run("--fix")
        XCTAssertEqual(try box.read("project.yml"), manifest("Find", "UIApplicationShortcutIconTypeSearch"))

        let script = """
            const icon = "Search"
            export default { ios: { infoPlist: { UIApplicationShortcutItems: [{ UIApplicationShortcutItemType: "a",
              UIApplicationShortcutItemTitle: "A", UIApplicationShortcutItemIconType: icon }] } } }
            """
        let app = try Sandbox(expo.merging(["app.config.js": script]) { $1 })
        XCTAssert(try app.lint("--fix").rules.contains("icon-type"))
        XCTAssertEqual(try app.read("app.config.js"), script)
    }

    func testNoOutputReplacesWhatARunCouldRead() throws {
        let names = [
            "lib/main.dart", "App.tsx", "yarn.lock", "package-lock.json", "Base.xcconfig", "base.yml", "Other.plist",
        ]
        let box = try Sandbox(Dictionary(uniqueKeysWithValues: names.map { ($0, "kept") }))
        try box.write("App/Info.plist", Sample.iconType("UIApplicationShortcutIconTypeLove"))
        for name in names {
            for command in [["lint"], ["map"], ["extract", "--force"]] {
                try box.shell("higlint \(command.joined(separator: " ")) App -o \(name)", status: 2)
            }
            XCTAssertEqual(try box.read(name), "kept")
        }
        try box.shell("higlint App -o report.xml && higlint App -o report.xml")
    }

    func testNothingOutsideTheRepositoryIsReadOrChanged() throws {
        let secret = "<interactions version=\"1\"><screen id=\"private\" titel=\"A\"/></interactions>"
        let box = try Sandbox([
            "V.swift": view, "../other/A.interactions.xml": secret, "../other/a.svg": Sample.icon(points: 9),
        ])
        try box.write(
            "B.interactions.xml", Sample.spec(#"<quickAction type="a" title="A" iconFile="../other/a.svg"/>"#))
        try box.shell(
            "ln -s ../other design && ln -s ../other/A.interactions.xml A.interactions.xml && ln -s ../other/a.svg out.txt"
        )
        let outcome = try box.lint("--fix")
        XCTAssertEqual(outcome.findings.map(\.subject), ["outside", "outside", "outside"])
        XCTAssertFalse(try box.run("map").output.contains("base64"))
        XCTAssertEqual(try box.read("../other/A.interactions.xml"), secret)
        try box.run("-o", "out.txt").assertRefused("out of the repository")
        XCTAssertEqual(try box.lint("A.interactions.xml").rules, ["spec-schema"], "A named file is read")

        try box.write(".higlint.json", #"{"baseline": "../other/A.interactions.xml"}"#)
        try box.run().assertRefused("outside the repository")
    }

    func testWithoutGitTheRunSaysSoAndDropsNoEntry() throws {
        let box = try Sandbox(["a/V.swift": unmarked, "b/W.swift": unmarked.replacing("V:", with: "W:")])
        try box.shell("higlint --write-baseline b.json && rm -r b")
        let said = try box.shell("h=$(command -v higlint); PATH=/nowhere $h --write-baseline b.json").errors
        XCTAssert(said.contains(".gitignore was not applied"), said)
        XCTAssert(try box.read("b.json").contains("b/W.swift"))
    }

    func testTheFolderOfAnAppStandsForTheWholeApp() throws {
        let project = ProjectBuilder().target("App", files: ["../Shared/V.swift"]).with([
            "App/Info.plist": "{ CFBundleIdentifier = a; }"
        ])
        let box = try Sandbox(["Shared/V.swift": unmarked, "Other/W.swift": unmarked])
        for (name, text) in project { try box.write("ios/" + name, text) }
        XCTAssertEqual(try box.lint("ios").findings.map(\.path), ["Shared/V.swift"])

        try box.write(
            "tool/project.yml", "name: B\ninclude: [../base.yml]\ntargets: {B: {type: application, platform: iOS}}")
        try box.write("base.yml", "settings: {")
        XCTAssertEqual(try box.lint("tool").places, ["base.yml:1 syntax"])
    }

    func testStandardErrorSaysWhatACIFormatCannot() throws {
        let box = try Sandbox([
            "ios/V.swift": view.replacing("(\"a\")", with: "(\"a\").contextMenu { Kit.entries() }"),
            "ios/.higlint.json": "{}",
        ])
        for format in ["github", "sarif", "gitlab", "junit", "checkstyle", "xcode"] {
            let said = try box.run("--format", format).errors
            XCTAssert(said.contains("1 unresolved") && said.contains("Not used: ios/.higlint.json"), said)
        }
        XCTAssertEqual(try box.run("ios").errors, "")
    }

    func testASparseCheckoutOfScriptsIsNoted() throws {
        let box = try Sandbox([
            "app.json": #"{"expo": {"name": "A"}}"#, "package.json": expo["package.json"] ?? "", "src/a.ts": "",
            "docs/a.md": "",
        ])
        try box.shell("git add . && git commit -qm a && git sparse-checkout set docs")
        XCTAssertEqual(try box.lint().places, ["src:1 not-checked"])
    }

    func testTheIndexTakesAnUnchangedLFSFileFromTheDisk() throws {
        let box = try Sandbox(
            Sample.app(in: "App", iconPoints: 96).merging([".gitattributes": "*.svg filter=lfs"]) { $1 })
        try box.shell(
            "git config filter.lfs.clean 'echo version https://git-lfs.github.com/spec/v1; cksum' && git add .")
        XCTAssertEqual(try box.lint("--staged").rules, ["icon-size"])
        try box.write("App/Assets.xcassets/find.imageset/find.svg", Sample.icon(points: 120))
        XCTAssertEqual(try box.lint("--staged").rules, [])
    }

    func testASubmoduleMayHoldTheHandler() throws {
        let box = try Sandbox([
            "App/Info.plist": Sample.iconType("UIApplicationShortcutIconTypeLove"),
            "App/AppDelegate.swift": "@main class AppDelegate: UIResponder, UIApplicationDelegate {}",
        ])
        XCTAssertEqual(try box.lint().rules, ["quick-action-handler"])
        try box.write("App/Shared/.git", "gitdir: elsewhere")
        XCTAssertEqual(try box.lint().rules, [])
    }
}
