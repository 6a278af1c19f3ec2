import HIGRules
import XCTest

@testable import HIGEngine

final class EngineTests: XCTestCase {
    private func file(_ text: String, path: String = "/a") -> SourceFile {
        SourceFile(path: path, contents: Array(text.utf8))
    }

    /// Each suppression in the `//` and `/* */` comments of `text`, as `rule: the text that it covers`.
    private func directives(_ text: String) -> [String] {
        let file = file(text)
        let pattern = try? NSRegularExpression(pattern: #"//[^\r\n]*|/\*[\s\S]*?\*/"#)
        let matches = pattern?.matches(in: text, range: NSRange(location: 0, length: text.utf8.count)) ?? []
        let read = Directives(matches.map { file.location($0.range.lowerBound..<$0.range.upperBound) }, in: file)
        return read.suppressions.map { "\($0.rule): \(file.location($0.range).text)" }.sorted()
            + read.malformed.map { "malformed: \($0.text)" }
    }

    func testDirectivesReadTheirRulesAndLeaveTheReason() {
        XCTAssertEqual(directives("// higlint:disable:next a, b c - d e\n  x\ny"), ["a: x", "b: x", "c: x"])
        XCTAssertEqual(directives("// higlint:disable:next a: because\r\n\r\nx\r\ny"), ["a: x"])
        XCTAssertEqual(directives("/* higlint:disable:next a*/\nx"), ["a: x"])
        XCTAssertEqual(directives("/*\n * higlint:disable:next a (why)\n * more words\n */\nx"), ["a: x"])
        XCTAssertEqual(directives("x // higlint:disable:this a\ny"), ["a: x // higlint:disable:this a"])
        XCTAssertEqual(directives("// higlint:disable:next a"), ["a: "])
    }

    func testStackedDirectivesShareTheirLine() {
        XCTAssertEqual(directives("// higlint:disable:next a\n  // higlint:disable:next b\nx\ny"), ["a: x", "b: x"])
    }

    func testOnlyADirectiveThatOpensItsCommentCanBeMalformed() {
        XCTAssertEqual(directives("// higlint:disable:previous a"), ["malformed: higlint:disable:previous"])
        XCTAssertEqual(directives("// Use higlint:disable comments sparingly"), [])
    }

    func testOverlapAgreesWithTryingEachAgainstEach() {
        var random = SeededRandom(seed: 1)
        for _ in 0..<200 {
            let points = (0..<random.below(8)).map { _ in random.below(20) }.sorted()
            let ranges = (0..<random.below(5)).map { _ in random.below(20) }.map { $0..<$0 + random.below(6) }
            let overlap = Overlap(points: points, ranges: ranges)
            XCTAssertEqual(
                overlap.rangesWithPoints.sorted(), ranges.indices.filter { points.contains(where: ranges[$0].contains) }
            )
            XCTAssertEqual(overlap.pointsInRanges, points.indices.filter { at in ranges.contains { $0 ~= points[at] } })
        }
    }

    func testAFixThatMeetsAnotherWaitsWhole() {
        let file = file("abcdef")
        func fix(_ edits: (Range<Int>, String)...) -> Fix {
            Fix(edits: edits.map { Located($1, at: file.location($0)) })
        }
        let fixes = [fix((1..<3, "X")), fix((5..<6, "no"), (2..<4, "no")), fix((6..<6, "!")), fix((4..<9, "no"))]
        let edited = EditedText(file.text, applying: fixes)
        XCTAssertEqual(String(decoding: edited.text, as: UTF8.self), "aXdef!")
        XCTAssertEqual(edited.applied.count, 2)
    }

    func testFingerprintsNeverChangeAndNeverRepeat() {
        var fingerprints = Fingerprints()
        let made = [("a", "bc"), ("ab", "c"), ("a", "bc")].map { fingerprints.next(rule: "r", path: $0, subject: $1) }
        XCTAssertEqual(made, ["3f932f64466e6f96", "602ee81e74f761a0", "3f932f64466e6f96-2"])
    }

    func testAppsThatShareAFileGiveOneFindingUnlessTheirImagesDiffer() {
        let place = file("<plist/>").location(0..<3)
        func app(_ rule: String, _ message: String, subject: String = "s", related: String) -> CheckedApp {
            var checked = CheckedApp(
                App(kind: .target, name: message, location: place), rules: RuleSet([]), workers: .automatic)
            let note = Located("Here", at: file("", path: related).location(0..<0))
            let finding = Finding(at: place, message, help: "", subject: subject, related: [note])
            checked.findings = [
                RuleFinding(
                    rule: rule, topic: rule == "icon-size" ? .image : .element, severity: .warning, finding: finding)
            ]
            return checked
        }
        func count(_ apps: CheckedApp...) -> Int { Repeats.distinct(in: apps) { _ in true }.count }
        XCTAssertEqual(
            count(app("peek-deprecated", "iOS 13", related: "/x"), app("peek-deprecated", "iOS 15", related: "/y")), 1)
        XCTAssertEqual(count(app("icon-size", "Small", related: "/x"), app("icon-size", "Small", related: "/x")), 1)
        XCTAssertEqual(count(app("icon-size", "Small", related: "/x"), app("icon-size", "Small", related: "/y")), 2)
        XCTAssertEqual(
            count(app("spec-drift", "A", related: "/x"), app("spec-drift", "B", subject: "t", related: "/x")), 2)
    }

    func testWhatAppsShareIsCountedOnce() {
        func app(_ paths: String...) -> App {
            var screen = Screen(id: "s", at: file("").location(0..<0), origin: .storyboard)
            for path in paths {
                var item = Item(id: path, at: file("<a/>", path: path).location(0..<1), origin: .storyboard)
                var peek = Peek(at: item.location)
                peek.pop = .absent
                item.subject = path
                item.peek = .known(peek)
                screen.items.elements.append(item)
            }
            var app = App(kind: .target, name: "App", location: screen.location)
            (app.screens, app.files) = (ScreenGraph([screen]), paths)
            return app
        }
        let project = Project(
            paths: ["/in"], repositoryRoot: nil, fileSystem: MemoryFileSystem([:]), configuration: Configuration(),
            rules: RuleSet([]))
        let summary = Tally(
            of: [app("/in/a", "/in/b"), app("/in/a", "/out/c")], rules: project.rules, scope: Scope(project)
        ).summary
        XCTAssertEqual([summary.files, summary.peeks], [2, 2])
    }

    func testAFindingsOwnLevelHoldsUnlessTheConfigurationGivesOne() throws {
        func level(_ settings: String, _ own: Severity?) throws -> Severity? {
            let configuration = try Configuration(file(#"{"rules": {\#(settings)}}"#), rules: Catalog.rules.map(\.info))
            var finding = Finding(at: file("").location(0..<0), "Wrong", help: "", subject: "s")
            finding.defaultSeverity = own
            return RuleSet(Catalog.rules, configuration: configuration)["icon-size"]?.rated(finding).severity
        }
        XCTAssertEqual(try level("", nil), .warning)
        XCTAssertEqual(try level("", .note), .note)
        XCTAssertEqual(try level(#""icon-size": {"size": 30}"#, .note), .note)
        XCTAssertEqual(try level(#""icon-size": "warning""#, .note), .warning)
    }

    func testPathPatterns() {
        func covers(_ pattern: String, _ path: String, anchored: Bool = false) -> Bool {
            PathPattern(pattern, in: "/r/ios", isAnchored: anchored).covers(path, isFolder: false)
        }
        XCTAssert(covers("Vendor", "/r/ios/a/Vendor/b"))
        XCTAssert(covers("./Vendor/", "/r/ios/Vendor/b"))
        XCTAssert(covers("../kit/*.xml", "/r/kit/b.xml"))
        XCTAssert(covers("./caf\u{E9}/a", "/r/ios/Cafe\u{301}/a/b"))
        XCTAssert(covers("**/Tests", "/r/ios/Tests/b"))
        XCTAssertFalse(covers("Vendor", "/r/ios/a/Vendor/b", anchored: true))
        XCTAssertFalse(covers("ios", "/r/ios/b"))
        XCTAssertFalse(covers("*.xml", "/r/b.xml"))
    }
}
