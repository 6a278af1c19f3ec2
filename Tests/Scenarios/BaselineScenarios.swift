import XCTest

final class BaselineScenarios: XCTestCase {
    private func recorded() throws -> Sandbox {
        let box = try Sandbox([
            ".higlint.json": #"{"baseline": "ci/baseline.json"}"#, "ci/baseline.json": "",
            "ios/a.xml": Sample.unpoppable("two", "one"), "kit/b.xml": Sample.smallIcon,
        ])
        XCTAssertEqual(try box.run("--write-baseline", "ci/baseline.json").status, 0)
        return box
    }

    func testTheFileIsSortedAndRelativeToItself() throws {
        let expected = """
            {
              "version": 2,
              "findings": [
                {"rule": "peek-poppable", "path": "../ios/a.xml", "subject": "list/one", "says": "071558b4"},
                {"rule": "peek-poppable", "path": "../ios/a.xml", "subject": "list/two", "says": "74faa9ef"},
                {"rule": "icon-size", "path": "../kit/b.xml", "subject": "find", "says": "9ae5fd28", "does": "7c3cde80"}
              ]
            }

            """
        let box = try recorded()
        XCTAssertEqual(try box.read("ci/baseline.json"), expected)
        XCTAssertEqual(try box.run("..", "--write-baseline", "-", in: "ci").output, expected)
    }

    func testItSurvivesMovedLinesAndNewWordingAndShowsWhatIsNew() throws {
        let box = try recorded()
        try box.write("ios/a.xml", Sample.unpoppable("one", "new", "two"))
        try box.write("kit/b.xml", Sample.smallIcon.replacingOccurrences(of: "24", with: "20"))
        let outcome = try box.lint()
        XCTAssertEqual(outcome.findings.map(\.subject), ["list/new"])
        XCTAssertEqual(outcome.summary["baselined"], 3)
        XCTAssertEqual(outcome.status, 1)
    }

    func testASecondFindingWithTheSameSubjectIsNew() throws {
        let action = #"<quickAction type="find" title="Search" userInfo="N"/>"#
        let box = try Sandbox(["a.xml": Sample.spec(action)])
        try box.run("--write-baseline", "b.json")
        try box.write("a.xml", Sample.spec(action + action.replacingOccurrences(of: "N", with: "M")))
        XCTAssertEqual(try box.lint("--baseline", "b.json").rules, ["icon-absent"])
    }

    func testItSurvivesASubfolderAMoveAndASymlink() throws {
        let box = try recorded()
        for script in [
            "cd ios && higlint", "cp -R . ../moved && cd ../moved && higlint",
            "ln -s project ../link && cd ../link && higlint",
            "cd .. && higlint link --baseline link/ci/baseline.json",
            "cd .. && higlint link/ios --baseline $PWD/project/ci/baseline.json",
            "ln -s ci/baseline.json alias.json && higlint --baseline alias.json",
        ] {
            let outcome = try box.shell(script)
            XCTAssert(outcome.output.hasPrefix("0 errors, 0 warnings"), script)
            XCTAssertEqual(outcome.errors, "", script)
        }
    }

    func testStaleEntriesAreMentionedAndNeverFail() throws {
        let box = try recorded()
        try box.write("ios/a.xml", Sample.unpoppable("one"))
        let outcome = try box.run("--verbose")
        XCTAssertEqual(outcome.status, 0)
        XCTAssert(outcome.errors.contains("1 stale entry") && outcome.errors.contains("list/two"), outcome.errors)
        XCTAssertEqual(try box.run("kit").errors, "")
        XCTAssertEqual(try box.run("--disable", "peek-poppable").errors, "")
    }

    func testPruningFollowsMovesAndAcceptsNothing() throws {
        let box = try recorded()
        try box.shell("mv ios/a.xml ios/c.xml")
        try box.write("kit/b.xml", Sample.unpoppable("new"))
        XCTAssert(try box.run().errors.contains("2 entries of the baseline followed a move"))
        XCTAssertEqual(try box.lint("--prune-baseline").findings.map(\.subject), ["list/new"])
        let pruned = try box.read("ci/baseline.json")
        XCTAssertEqual(["c.xml", "a.xml", "b.xml"].map { pruned.components(separatedBy: $0).count - 1 }, [2, 0, 0])
        let said = try box.run("--write-baseline", "ci/baseline.json").errors
        XCTAssertEqual(
            said.split(separator: "\n").dropFirst().map { $0.prefix(26) },
            ["Newly accepted: kit/b.xml:", "Recorded 3 findings in ci/"])
    }

    func testWhatIsAcceptedOrMinorCanBeShownOrLeftOut() throws {
        let box = try recorded()
        XCTAssertEqual(try box.lint("--no-baseline").findings.count, 3)
        try box.write("c.xml", Sample.iconless)
        try box.write("App/Info.plist", Sample.iconType("UIApplicationShortcutIconTypeLove"))
        let outcome = try box.lint("--no-baseline", "--show", "error")
        XCTAssertEqual(Set(outcome.rules), ["not-checked", "peek-poppable", "icon-size"], "What fails the run stays")
        XCTAssertEqual(outcome.summary["hidden"], 1)
        XCTAssert(try box.run("--show", "warning").output.contains("0 warnings, 2 notes"))
    }

    func testRewritingKeepsWhatTheRunCouldNotSee() throws {
        let box = try recorded()
        let whole = try box.read("ci/baseline.json")
        try box.run("kit", "--write-baseline", "ci/baseline.json")
        XCTAssertEqual(try box.read("ci/baseline.json"), whole)
        try box.write("kit/b.xml", Sample.clean)
        try box.run("kit", "--write-baseline", "ci/baseline.json")
        XCTAssertFalse(try box.read("ci/baseline.json").contains("kit"))
        XCTAssertEqual(try box.lint().summary["baselined"], 2)
    }

    func testRewritingKeepsTheEntriesOfWhatIsDisabledExcludedOrNotCheckedOut() throws {
        let box = try recorded()
        let whole = try box.read("ci/baseline.json")
        for script in [
            "higlint --disable icon-size", "higlint --exclude kit", "echo kit > .gitignore && higlint",
            "rm .gitignore && git add . && git update-index --skip-worktree kit/b.xml && rm -r kit && higlint",
        ] {
            try box.shell(script + " --write-baseline ci/baseline.json")
            XCTAssertEqual(try box.read("ci/baseline.json"), whole, script)
        }
        try box.shell("git update-index --no-skip-worktree kit/b.xml && higlint --write-baseline ci/baseline.json")
        XCTAssertFalse(try box.read("ci/baseline.json").contains("kit"))
    }

    func testAMergeConflictIsMendedWithoutLosingAnEntry() throws {
        let box = try recorded()
        let whole = try box.read("ci/baseline.json")
        var lines = whole.components(separatedBy: "\n")
        let dropped = #"    {"rule": "icon-size", "path": "../kit/old.xml", "subject": "find"},"#
        lines[4...5] = ["<<<<<<< HEAD", lines[4], "||||||| base", dropped, "=======", lines[5], ">>>>>>> other"]
        try box.write("ci/baseline.json", lines.joined(separator: "\n"))
        try box.run("ios", "--write-baseline", "ci/baseline.json")
        XCTAssertEqual(try box.read("ci/baseline.json"), whole)

        for unreadable in [String(whole.dropLast(8)), whole.replacing(": 2,", with: ": 3,")] {
            try box.write("ci/baseline.json", unreadable)
            try box.run("ios", "--write-baseline", "ci/baseline.json").assertRefused("would be lost")
            XCTAssertEqual(try box.read("ci/baseline.json"), unreadable)
        }
    }

    func testAPathMatchesWhetherItsAccentsAreComposedOrNot() throws {
        let entry = #"{"rule": "icon-size", "path": "Cafe\u0301/a.xml", "subject": "find"}"#
        let box = try Sandbox([
            "Caf\u{E9}/a.xml": Sample.smallIcon, "b.json": #"{"version": 1, "findings": [\#(entry)]}"#,
        ])
        XCTAssertEqual(try box.lint("--baseline", "b.json").summary["baselined"], 1)
    }

    private func view(_ rows: String..., named name: String = "Birds") -> String {
        "import SwiftUI\nstruct \(name): View {\nvar body: some View { VStack {\n\(rows.joined(separator: "\n"))\n} }\n}\n"
    }

    private let menuRules = "context-menu-destructive-role,context-menu-destructive-order"

    func testAnEarlierMenuRevivesNothing() throws {
        let unmarked = #"Text("a").contextMenu { Button("Delete Bird") { go() } }"#
        let shared = #"Text("b").contextMenu { Eraser() }"#
        let box = try Sandbox([
            "Birds.swift": view(unmarked), "Nests.swift": view(shared, named: "Nests"),
            "Eraser.swift": view(#"Button("Erase") { go() }"#, named: "Eraser").replacing("VStack", with: "Group"),
        ])
        try box.run("--write-baseline", "b.json")
        try box.write("Avian.swift", view(shared, named: "Avian"))
        try box.write("Birds.swift", view(#"Text("c").contextMenu { Button("Feed") { go() } }; "# + unmarked))
        let outcome = try box.lint("--baseline", "b.json", "--only", menuRules)
        XCTAssertEqual(outcome.places, [])
        XCTAssertEqual(outcome.summary["baselined"], 2)
    }

    func testRewritingKeepsTheEntriesOfWhatCouldNotBeRead() throws {
        let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n"
        let birds = view(#"Text("a").contextMenu { Button("Delete") { go() }; Eraser() }"#)
        var files = Sample.app(in: "App", iconPoints: 20)
        files["App/Birds.swift"] = birds
        files["App/Eraser.swift"] = view(#"Button("Erase") { go() }"#, named: "Eraser").replacing(
            "VStack", with: "Group")
        let box = try Sandbox(files)
        func entries() throws -> [String] {
            try box.run("--write-baseline", "b.json")
            return try box.read("b.json").components(separatedBy: "\n").filter {
                $0.contains("-role") || $0.contains("icon-size")
            }
        }
        XCTAssertEqual(try entries().count, 3)
        try box.write("App/Assets.xcassets/find.imageset/find.svg", pointer)
        for unreadable in [birds + "{", pointer] {
            try box.write("App/Birds.swift", unreadable)
            XCTAssertEqual(try entries().count, 3)
        }
        try box.write("App/Birds.swift", view(""))
        XCTAssertEqual(try entries().count, 1)
    }

    func testAnUntitledActionHidesNoOther() throws {
        func menu(_ first: String) -> String {
            view(
                "Text(name).contextMenu { \(first)", "Button(words.delete, role: .destructive) { go() }",
                "Button(words.more) { go() } }")
        }
        let box = try Sandbox(["Birds.swift": menu("")])
        try box.run("--write-baseline", "b.json")
        XCTAssertEqual(try box.lint("--baseline", "b.json", "--only", menuRules).places, [])
        try box.write("Birds.swift", menu("Button(words.block, role: .destructive) { go() }"))
        XCTAssertEqual(
            try box.lint("--baseline", "b.json", "--only", menuRules).places,
            ["Birds.swift:4 context-menu-destructive-order"])
    }

    func testErrorsThatHideOthersAreNeverBaselined() throws {
        let box = try Sandbox(["a.interactions.xml": "<interactions"])
        let outcome = try box.run("--write-baseline", "b.json")
        XCTAssertEqual(outcome.status, 0)
        XCTAssert(outcome.errors.contains("Not recorded"))
        XCTAssertFalse(try box.read("b.json").contains("syntax"))
        try box.write(
            "b.json",
            #"{"version": 1, "findings": [{"rule": "syntax", "path": "a.interactions.xml", "subject": "file"}]}"#)
        XCTAssertEqual(try box.lint("--baseline", "b.json").rules, ["syntax"])
    }

    func testWhatIsRefused() throws {
        let box = try Sandbox([
            "a.xml": Sample.iconless, "data.json": #"{"name": "x"}"#, "new.json": #"{"version": 3}"#,
        ])
        try box.run("--write-baseline", "b.json", "--only", "icon-size").assertRefused("--only")
        try box.run("--write-baseline", "b.json", "--staged").assertRefused("--staged")
        try box.run("--write-baseline", "data.json").assertRefused("not a baseline")
        try box.run("--write-baseline", "b.json", "--since", "HEAD").assertRefused("--since")
        try box.run("--prune-baseline").assertRefused("needs a baseline")
        try box.run("--baseline", "b.json").assertRefused("b.json", "no such file")
        try box.run("--baseline", "data.json").assertRefused("data.json:1:")
        try box.run("--baseline", "new.json").assertRefused("Upgrade")
    }
}
