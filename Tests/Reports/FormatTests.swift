import HIGReports
import HIGRules
import XCTest

#if canImport(FoundationXML)
    import FoundationXML
#endif

final class FormatTests: XCTestCase {
    private static let oddPath = "/repo/ios/a b,c:%\"<é>\n.xml"
    private static let oddWords = "50%, \"a\" & <b>: error: 日本\r\n::error::\u{1B}[2J\u{202E}\u{0}"

    private func report(
        path: String = "/repo/ios/a.xml", text: String = "one\ntwo three\n", at range: Range<Int> = 8..<13,
        message: String = "Wrong", severities: [Severity] = [.warning]
    ) -> Report {
        let file = SourceFile(path: path, contents: Array(text.utf8))
        let finding = Finding(
            at: file.location(range), message, help: "Mend it.", subject: message,
            related: [Located("Because", at: file.location(0..<3))])
        let findings = severities.enumerated().map { index, severity in
            var rated = RuleFinding(rule: "icon-size", severity: severity, finding: finding)
            rated.fingerprint = "f\(index)"
            return rated
        }
        return Report(
            findings: findings, summary: Summary(), rules: Catalog.rules.map(\.info), workingDirectory: "/repo/ios",
            repositoryRoot: "/repo")
    }

    private var odd: Report { report(path: Self.oddPath, message: Self.oddWords, severities: [.error, .note]) }

    /// The value at a path of keys and indices, such as `runs.0.results`.
    private func value(_ path: String, in format: ReportFormat, of report: Report) throws -> Any? {
        var value: Any? = try JSONSerialization.jsonObject(with: Data(format.render(report).utf8))
        for step in path.split(separator: ".") {
            value = Int(step).flatMap { (value as? [Any])?[$0] } ?? (value as? [String: Any])?[String(step)]
        }
        return value
    }

    private func attributes(_ path: String, in format: ReportFormat, of report: Report) throws -> [String?] {
        try XMLDocument(xmlString: format.render(report)).nodes(forXPath: path).map(\.stringValue)
    }

    private func excerpt(_ text: String, at range: Range<Int>) -> [String] {
        Array(ReportFormat.text.render(report(text: text, at: range)).components(separatedBy: "\n")[2...3])
    }

    func testNoFormatLetsAControlCharacterThrough() {
        for format in ReportFormat.allCases {
            let text = format.render(report(path: Self.oddPath, text: Self.oddWords, at: 0..<3, message: Self.oddWords))
            XCTAssertFalse(text.unicodeScalars.contains { $0.isDisruptive && $0 != "\n" }, format.rawValue)
            XCTAssertFalse(text.contains("\n::error::"), format.rawValue)
        }
    }

    func testText() {
        let expected = """
            a.xml:2:5: warning: Wrong [icon-size]
               |
             2 | two three
               |     ^^^^^
               = see: a.xml:1:1: Because
               = help: Mend it.

            0 errors, 1 warning, 0 notes. Checked 0 quick actions, 0 peeks and 0 context menus in 0 files.

            """
        XCTAssertEqual(ReportFormat.text.render(report()), expected)
    }

    func testMarksLineUpUnderTabsWideCharactersAndEscapes() {
        XCTAssertEqual(excerpt("\t日本 語x", at: 8..<11), [" 1 |     日本 語x", "   |          ^^"])
        XCTAssertEqual(excerpt("e\u{301}\u{1B}x", at: 4..<5), [" 1 | e\u{301}\\u{1B}x", "   |        ^"])
        XCTAssertEqual(excerpt("ab\ncd", at: 1..<4), [" 1 | ab", "   |  ^"])
        XCTAssertEqual(excerpt("ab", at: 2..<2), [" 1 | ab", "   |   ^"])
    }

    func testALongLineIsCutAroundTheMarks() throws {
        let side = String(repeating: "é", count: 100_001)
        let lines = excerpt(side + "HERE" + side, at: 200_002..<200_006)
        XCTAssert(lines[0].hasPrefix(" 1 | …é") && lines[0].hasSuffix("é…") && lines[0].count < 200)
        XCTAssertEqual(Array(lines[0]).firstIndex(of: "H"), Array(lines[1]).firstIndex(of: "^"))
        XCTAssertLessThan(excerpt(side, at: 0..<200_002)[1].count, 200)
    }

    func testEscapingSeesEveryScalarWhole() {
        let text = "a\u{7F}\u{80}\u{7FF}\u{800}\u{FFFF}\u{10000}\u{10FFFF}z"
        XCTAssertEqual(
            text.escaping { $0.isASCII ? nil : "<\($0.value.hex(digits: 1))>" },
            "a\u{7F}<80><7FF><800><FFFF><10000><10FFFF>z")
        XCTAssertEqual(text.escaping { $0 == "a" ? "" : nil }, String(text.unicodeScalars.dropFirst()))
    }

    func testDisplayWidths() {
        let widths = [
            "abc": 3, "日本語": 6, "ｱ": 1, "e\u{301}": 1, "👩‍👩‍👧": 2, "🇩🇪": 2, "❤️": 2, "©": 1, "\u{1112}\u{1161}\u{11AB}": 2,
        ]
        for (text, width) in widths { XCTAssertEqual(text.displayWidth, width, text) }
    }

    func testJSONKeepsEveryCharacter() throws {
        XCTAssertEqual(try value("findings.0.message", in: .json, of: odd) as? String, Self.oddWords)
        XCTAssertEqual(try value("findings.0.path", in: .json, of: odd) as? String, Path.name(Self.oddPath))
        XCTAssertEqual(try value("findings.0.endColumn", in: .json, of: odd) as? Int, 10)
        XCTAssertEqual(try value("findings.0.related.0.line", in: .json, of: odd) as? Int, 1)
    }

    func testXcodeGetsTheHelpAndOneLevelOnEachLine() {
        let note = "/repo/ios/a.xml:1:1: note: Because\n"
        XCTAssertEqual(
            ReportFormat.xcode.render(report()), "/repo/ios/a.xml:2:5: warning: Wrong. Mend it. [icon-size]\n" + note)
        let text = ReportFormat.xcode.render(report(message: "error: a: warning: b: error: c\n", severities: [.note]))
        XCTAssertEqual(
            text, "/repo/ios/a.xml:2:5: note: error : a: warning : b: error : c\\n. Mend it. [icon-size]\n" + note)
    }

    func testGitHubEscapesMessagesAndProperties() {
        XCTAssertEqual(
            ReportFormat.github.render(report(path: "/repo/a,b:%.xml", message: "5%,\r\n:", severities: [.note])),
            "::notice file=a%2Cb%3A%25.xml,line=2,endLine=2,col=5,endColumn=10,title=icon-size::5%25,%0D%0A:. Mend it. (a,b:%25.xml:2:5)\n"
        )
        XCTAssert(ReportFormat.github.render(report(at: 0..<6)).contains("line=1,endLine=2,title="))
    }

    func testGitHubsLogHasThePlaceOfEveryFinding() {
        let commands = ReportFormat.github.render(report(severities: Array(repeating: .error, count: 11)))
        let logged = commands.split(separator: "\n").compactMap { $0.components(separatedBy: "::").last }
        XCTAssertEqual(logged, Array(repeating: "Wrong. Mend it. (ios/a.xml:2:5)", count: 11))
    }

    func testSARIF() throws {
        let place = "runs.0.results.0.locations.0.physicalLocation"
        XCTAssertEqual(
            try value("\(place).artifactLocation.uri", in: .sarif, of: odd) as? String,
            "ios/a%20b%2Cc%3A%25%22%3C%C3%A9%3E%0A.xml")
        XCTAssertEqual(
            try value("\(place).region", in: .sarif, of: odd) as? [String: Int],
            ["startLine": 2, "startColumn": 5, "endLine": 2, "endColumn": 10])
        let index = try XCTUnwrap(value("runs.0.results.0.ruleIndex", in: .sarif, of: odd) as? Int)
        XCTAssertEqual(try value("runs.0.tool.driver.rules.\(index).id", in: .sarif, of: odd) as? String, "icon-size")
        XCTAssertEqual((try value("runs.0.results", in: .sarif, of: report(severities: [])) as? [Any])?.count, 0)
        XCTAssertEqual(
            try value("runs.0.results.0.message.text", in: .sarif, of: report(message: "[a](1) {0}")) as? String,
            #"\[a\](1) {{0}}. Mend it."#)
    }

    func testGitLab() throws {
        let all = report(severities: [.error, .warning, .note])
        XCTAssertEqual(
            try (0..<3).map { try value("\($0).severity", in: .gitlab, of: all) as? String },
            ["major", "minor", "info"])
        XCTAssertEqual(try value("0.location.path", in: .gitlab, of: all) as? String, "ios/a.xml")
        XCTAssertEqual(try value("0.location.lines.begin", in: .gitlab, of: all) as? Int, 2)
        XCTAssertEqual(ReportFormat.gitlab.render(report(severities: [])), "[]\n")
    }

    func testJUnitAndCheckstyleAreXMLWhateverTheyHold() throws {
        let kept = Self.oddWords.escaping { $0 == "\u{1B}" || $0 == "\u{0}" ? "" : nil }
        XCTAssertEqual(try attributes("//failure/@message", in: .junit, of: odd), [kept, kept])
        XCTAssertEqual(Set(try attributes("//testcase/@name", in: .junit, of: odd)).count, 2)
        XCTAssertEqual(try attributes("//testcase/@name", in: .junit, of: report(severities: [])), ["No findings"])
        XCTAssertEqual(try attributes("//file/@name", in: .checkstyle, of: odd), [Path.name(Self.oddPath)])
        XCTAssertEqual(try attributes("//error/@severity", in: .checkstyle, of: odd), ["error", "info"])
    }

    func testSARIFCarriesTheFix() {
        var mendable = report()
        XCTAssertFalse(ReportFormat.sarif.render(mendable).contains(#""fixes""#))
        mendable.findings[0].fix = Fix(replacing: "three", with: "four", at: mendable.findings[0].location)
        let text = ReportFormat.sarif.render(mendable).filter { !$0.isWhitespace }
        let replacement =
            #""deletedRegion":{"startLine":2,"startColumn":5,"endLine":2,"endColumn":10},"insertedContent":{"text":"four"}"#
        XCTAssert(text.contains(replacement), text)
    }
}
