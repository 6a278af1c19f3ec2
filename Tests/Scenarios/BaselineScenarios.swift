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
              "version": 1,
              "findings": [
                {"rule": "peek-poppable", "path": "../ios/a.xml", "subject": "list/one"},
                {"rule": "peek-poppable", "path": "../ios/a.xml", "subject": "list/two"},
                {"rule": "icon-size", "path": "../kit/b.xml", "subject": "find"}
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
            "a.xml": Sample.iconless, "package.json": #"{"name": "x"}"#, "new.json": #"{"version": 2}"#,
        ])
        try box.run("--write-baseline", "b.json", "--only", "icon-size").assertRefused("--only")
        try box.run("--write-baseline", "b.json", "--staged").assertRefused("--staged")
        try box.run("--write-baseline", "package.json").assertRefused("not a baseline")
        try box.run("--baseline", "b.json").assertRefused("b.json", "no such file")
        try box.run("--baseline", "package.json").assertRefused("package.json:1:")
        try box.run("--baseline", "new.json").assertRefused("Upgrade")
    }
}
