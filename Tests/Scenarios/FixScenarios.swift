import XCTest

final class FixScenarios: XCTestCase {
    private let wrong = Sample.iconType("search")
    private let right = Sample.iconType("UIApplicationShortcutIconTypeSearch")

    func testTheReportAndExplainSayWhatIsFixable() throws {
        let box = try Sandbox(["Info.plist": wrong])
        XCTAssertEqual(try box.lint().findings.map(\.fixable), [true])
        XCTAssert(try box.run().output.contains("1 fixable with --fix"))
        XCTAssert(try box.run("explain", "icon-type").output.contains("Fixable with --fix"))
    }

    func testAFixKeepsTheEncodingAndLineEndsAndSettles() throws {
        let latin = "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>"
        let spellings: [(String) -> Data?] = [
            { Data($0.utf8) }, { Data(("\u{FEFF}" + $0.replacingOccurrences(of: "\n", with: "\r\n")).utf8) },
            { ("\u{FEFF}" + $0).data(using: .utf16LittleEndian) }, { ("\u{FEFF}" + $0).data(using: .utf16BigEndian) },
            { (latin + $0).data(using: .isoLatin1) },
        ]
        let box = try Sandbox()
        for spell in spellings {
            try box.write("Info.plist", data: XCTUnwrap(spell(wrong)))
            XCTAssertEqual(try box.run("--fix").status, 0)
            XCTAssertEqual(try box.data("Info.plist"), spell(right))
            XCTAssertEqual(try box.run("--fix").errors, "")
            XCTAssertEqual(try box.data("Info.plist"), spell(right))
        }
    }

    func testAFixReplacesTheFileWholeAndKeepsPermissionsAndLinks() throws {
        let box = try Sandbox(["App/Info.plist": wrong])
        try box.shell("chmod 640 App/Info.plist && ln -s App/Info.plist Link.plist && ln App/Info.plist ../old")
        try box.shell("higlint --fix Link.plist && test -L Link.plist")
        XCTAssertEqual(try box.read("App/Info.plist"), right)
        XCTAssertEqual(try box.read("../old"), wrong, "The old file is never written to, so no reader sees half of it")
        XCTAssert(try box.shell("ls -l App/Info.plist").output.hasPrefix("-rw-r-----"))
        XCTAssertEqual(try box.shell("ls -A App").output, "Info.plist\n")
    }

    func testFixesThatUncoverOthersAllHappenInOneRun() throws {
        let box = try Sandbox([
            "Info.plist": wrong.replacingOccurrences(of: "ItemIconType", with: "ItemIconTyp"),
            "a.xml": Sample.unpoppable("row").replacingOccurrences(of: "<peek shows", with: "<peak shws"),
        ])
        let outcome = try box.lint("--fix")
        XCTAssertEqual(try box.read("Info.plist"), right)
        XCTAssertEqual(try box.read("a.xml"), Sample.unpoppable("row"))
        XCTAssertEqual(outcome.places, ["a.xml:3 peek-poppable"])
        XCTAssertEqual(outcome.status, 1)
    }

    func testTheDiffChangesNothingAndApplies() throws {
        let names = ["a b/Info.plist", "\"quoted\"\t日本/Info.plist"]
        let saved = { (text: String) in "\u{FEFF}" + text.replacingOccurrences(of: "\n", with: "\r\n").dropLast() }
        let box = try Sandbox(Dictionary(uniqueKeysWithValues: names.map { ($0, saved(wrong)) }))
        try box.shell("higlint --diff > ../fixes.patch", status: 1)
        for name in names { XCTAssertEqual(try box.read(name), saved(wrong)) }
        try box.shell("git apply ../fixes.patch")
        for name in names { XCTAssertEqual(try box.read(name), saved(right)) }
        XCTAssertEqual(try box.shell("higlint --diff").output, "")
    }

    func testWhatIsNeverRewritten() throws {
        let unpaired = try XCTUnwrap(("\u{FEFF}" + wrong + "<!-- X -->").data(using: .utf16LittleEndian))
        let files = [
            "binary/Info.plist": try Sample.binary(wrong),
            "illFormed/Info.plist": unpaired.dropLast(10) + [0x00, 0xD8] + unpaired.suffix(8),
            "silenced/Info.plist": Data((wrong + "<!-- higlint:disable:file icon-type -->").utf8),
            "excluded/Info.plist": Data(wrong.utf8),
        ]
        let box = try Sandbox()
        for (name, data) in files { try box.write(name, data: data) }
        let outcome = try box.lint("--fix", "--exclude", "excluded")
        XCTAssertEqual(outcome.findings.map(\.path), ["binary/Info.plist", "illFormed/Info.plist"])
        XCTAssertEqual(outcome.findings.first?.fixable, false)
        XCTAssert(outcome.errors.contains("Left illFormed/Info.plist as it is"))
        for (name, data) in files { XCTAssertEqual(try box.data(name), data) }
    }
}
