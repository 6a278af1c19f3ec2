import HIGModel
import XCTest

/// Cut or mutated input never crashes or hangs a reader, every finding has a real place, and other files are still checked.
final class DamagedInputPropertyTests: XCTestCase {
    private func project() throws -> [String: [UInt8]] {
        let entries = ["png", "pdf", "svg"].map {
            [
                "UIApplicationShortcutItemType": $0, "UIApplicationShortcutItemTitle": "Open",
                "UIApplicationShortcutItemIconFile": $0,
            ]
        }
        let spellings = try PlistWriter.spellings(of: ["UIApplicationShortcutItems": entries])
        let members = ["A.xcassets", "pdf.pdf", "svg.svg", "de.lproj/InfoPlist.strings", "Main.storyboard"].map {
            "App/" + $0
        }
        let texts = ProjectBuilder().target("App", files: members).with([
            "App/svg.svg": #"<?xml version="1.0"?><svg width="35" viewBox="0 0 35 35"/>"#,
            "App/de.lproj/InfoPlist.strings": #"/* a */ "Open" = "\U00d6ffnen";"#,
            "App/Main.storyboard": Snippet.storyboard(Snippet.list(), #"<viewController id="shown"/>"#),
            "A.interactions.xml": Snippet.spec(
                #"<menu id="m"><action id="a"/></menu><screen id="s"><item id="i" ignore="x"><peek shows="s" menu="m"/></item></screen>"#
            ),
            "B.interactions.plist":
                "{ interactions = { version = 1; screens = ({ id = s; items = ({ id = i; tap = YES; }); }); }; }",
            "Expo/app.json": #"{"expo": {"ios": {"infoPlist": {"UIApplicationShortcutItems": [{"a": [1, null]}]}}}}"#,
            ".gitignore": "*.o\n!/a/**/[b-d]?\n", ".git/HEAD": "",
        ])
        var files = texts.mapValues { Array($0.utf8) }.merging(Snippet.imageSet("App/A.xcassets/png", pixels: 4)) { $1 }
        files["App/pdf.pdf"] = TestImages.pdf(side: 35)
        files["App/Info.plist"] = spellings["XML"]
        files["Binary/Info.plist"] = spellings["binary"]
        files["Wide/Info.plist"] = spellings["UTF-16"]
        return files
    }

    private func damaged(_ original: [UInt8], _ random: inout SeededRandom) -> [UInt8] {
        var bytes = original
        for _ in 0...random.below(3) where !bytes.isEmpty {
            let place = random.below(bytes.count)
            let piece = place..<min(bytes.count, place + 1 + random.below(20))
            switch random.below(5) {
            case 0: bytes.removeSubrange(place...)
            case 1: bytes.removeSubrange(piece)
            case 2: bytes.insert(contentsOf: bytes[piece], at: random.below(bytes.count))
            case 3: bytes[place] = random.pick(Array("<>\"'&\\/*{}()[];=#$\n".utf8))
            default: bytes[place] = UInt8(random.below(256))
            }
        }
        return bytes
    }

    func testEveryKindOfFile() throws {
        let files = try project()
        let witness = ["Witness/Info.plist": Snippet.infoPlist(["IconType": "Wrong"]), "Witness/A.swift": ""]
        var random = SeededRandom(seed: 7)
        var refusals = 0
        for (name, bytes) in files.sorted(by: { $0.key < $1.key }) {
            for round in 0..<25 {
                let surveyed = Surveyed(witness, binary: files.merging([name: damaged(bytes, &random)]) { $1 })
                if name != ".gitignore" {
                    XCTAssertTrue(surveyed.places.contains("icon-type Witness/Info.plist:1"), "\(name), round \(round)")
                }
                for location in surveyed.findings.map(\.finding.location) {
                    XCTAssertLessThanOrEqual(
                        location.range.upperBound, location.file.text.count, "\(name), round \(round)")
                }
                if surveyed.rules.contains("syntax") { refusals += 1 }
            }
        }
        XCTAssertGreaterThan(refusals, 100)
    }
}
