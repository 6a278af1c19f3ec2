import XCTest

final class ConfigurationScenarios: XCTestCase {
    func testLevelsOptionsAndFailOn() throws {
        let box = try Sandbox(["a.xml": Sample.smallIcon, "b.xml": Sample.iconless])
        try box.write(
            ".higlint.json",
            """
            \u{FEFF}{ // Comments and trailing commas are fine.\r
              "failOn": "note",
              "rules": {"icon-absent": "off", "icon-size": {"level": "note"},},
            }
            """)
        let outcome = try box.lint()
        XCTAssertEqual(outcome.findings.map { "\($0.rule) \($0.severity)" }, ["icon-size note"])
        XCTAssertEqual(outcome.status, 1)
        XCTAssertEqual(try box.lint("--fail-on", "error").status, 0)
        XCTAssertEqual(try box.lint("--only", "icon-absent").rules, ["icon-absent"])
        try box.write("other/lenient.json", #"{"rules": {"icon-size": {"size": 25, "tolerance": 1}}}"#)
        XCTAssertEqual(try box.lint("--config", "other/lenient.json").rules, ["icon-absent"])
    }

    func testItIsFoundUpwardsAsFarAsTheRepository() throws {
        let off = #"{"rules": {"icon-absent": "off"}}"#
        let box = try Sandbox([
            "../.higlint.json": off, "one/deep/a.xml": Sample.iconless, "two/a.xml": Sample.iconless,
        ])
        XCTAssertEqual(try box.lint().findings.count, 2)
        try box.write("one/.higlint.json", off)
        XCTAssertEqual(try box.lint(in: "one/deep").places, [])
        XCTAssertEqual(try box.lint("one/deep/a.xml", "two").places, ["two/a.xml:2 icon-absent"])
    }

    func testExclusionsAreRelativeToTheirSource() throws {
        let box = try Sandbox([
            ".higlint.json": #"{"exclude": ["ios/Examples/**", "*.draft.xml"]}"#, "ios/a.xml": Sample.iconless,
            "ios/Examples/b.xml": Sample.iconless, "ios/old/c.xml": Sample.iconless, "ios/d.draft.xml": Sample.iconless,
        ])
        XCTAssertEqual(try box.lint(in: "ios").findings.map(\.path), ["a.xml", "old/c.xml"])
        XCTAssertEqual(try box.lint("--exclude", "old/*", in: "ios").findings.map(\.path), ["a.xml"])
        XCTAssertEqual(try box.lint("--exclude", box.path("ios/old")).findings.map(\.path), ["ios/a.xml"])
        XCTAssertEqual(
            try box.lint("../a.xml", "c.xml", "--exclude", "a*", in: "ios/old").findings.map(\.path), ["c.xml"])
        XCTAssertEqual(try box.lint("..", "--exclude", "../a.xml", in: "ios/old").findings.map(\.path), ["c.xml"])
    }

    func testABadConfigurationStopsTheRunAtItsLine() throws {
        let box = try Sandbox(["a.xml": Sample.clean])
        let cases = [
            #""failon": "error""#: "\"failOn\"", #""failOn": "warn""#: "\"warning\"",
            #""rules": {"icon-sizes": "off"}"#: "\"icon-size\"", #""rules": {"icon-size": "of"}"#: "\"off\"",
            #""rules": {"icon-size": {"tolerence": 1}}"#: "\"tolerance\"", #""rules": {"icon-size": false}"#: "\"off\"",
            #""rules": {"icon-size": {"size": "35"}}"#: "a number", #""rules": {"icon-size": {"size": -1}}"#: "from 0",
            #""rules": {"icon-size": {"size": 1e300}}"#: "from 0", #""exclude": "Pods""#: "an array",
            #""exclude": ["!a"]"#: "negated", #""exclude": [], "exclude": []"#: "repeated", #""baseline": """#: "empty",
            #""ignore": [{"rule": "icon-size"}]"#: "\"path\"", #""ignore": [{"rule": "icon", "path": "a"}]"#: "\"icon-",
            #""failOn" "error""#: "error: ",
        ]
        for (entry, advice) in cases {
            try box.write(".higlint.json", "{\n\(entry)\n}")
            let outcome = try box.run()
            outcome.assertRefused(".higlint.json:2:", advice)
            XCTAssertEqual(outcome.output, "")
        }
        try box.run("--config", "absent.json").assertRefused("absent.json", "no such file")
        try box.shell("ln -sf absent.json .higlint.json")
        try box.run().assertRefused(".higlint.json", "no such file")
    }

    func testIgnoreEntriesSilenceBySubjectAndAreReportedWhenUnused() throws {
        let box = try Sandbox(["ios/a [1].xml": Sample.unpoppable("one", "two"), "other/b.xml": Sample.clean])
        try box.write(
            ".higlint.json",
            """
            {"ignore": [
              {"rule": "peek-poppable", "path": "ios/a [1].xml", "subject": "list/one", "reason": "Planned"},
              {"rule": "icon-size", "path": "ios/*.xml"}
            ]}
            """)
        let outcome = try box.lint()
        XCTAssertEqual(outcome.places, [".higlint.json:3 unused-suppression", "ios/a [1].xml:4 peek-poppable"])
        XCTAssertEqual(outcome.summary["suppressed"], 1)
        XCTAssertEqual(try box.lint("other").places, [], "A run that cannot see the path cannot call the entry unused")
        XCTAssertEqual(try box.lint("--disable", "icon-size").rules, ["peek-poppable"])
    }
}
