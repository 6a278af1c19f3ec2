import HIGEngine
import HIGRules
import XCTest

final class CatalogExampleTests: XCTestCase {
    private let spellings: [(name: String, save: (String) -> [UInt8])] = [
        ("as written", { Array($0.utf8) }),
        ("CRLF", { Array($0.replacing("\n", with: "\r\n").utf8) }),
        ("BOM", { [0xEF, 0xBB, 0xBF] + $0.utf8 }),
        ("UTF-16", { [0xFF, 0xFE] + $0.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] } }),
    ]

    func testEachExampleGivesItsMarkedFindingsHoweverItIsSaved() {
        for info in Catalog.rules.map(\.info) {
            for (bad, good) in info.examples {
                XCTAssertFalse(MarkedProject(bad).marks.isEmpty, "\(info.id) marks no place")
                XCTAssertEqual(MarkedProject(good).marks, [], info.id)
                for (name, save) in spellings {
                    for example in [bad, good] {
                        let project = MarkedProject(example, saving: save)
                        let found = project.inspect(only: info.isForDesigns ? [info.id] : []).reported.filter {
                            $0.rule == info.id || $0.isBlocking
                        }
                        XCTAssertEqual(
                            found.map { "\($0.rule) \(MarkedProject.place(of: $0))" }.sorted(),
                            project.marks.map { "\(info.id) \($0)" }.sorted(), "\(name): \(found.map(\.message))")
                    }
                }
            }
        }
    }

    func testEachRuleThatReadsCodeStartsWithSwift() {
        let lacking = Catalog.rules.map(\.info).filter { info in
            info.inputs.contains(.code) && !info.examples[0].bad.files.contains { $0.name.hasSuffix(".swift") }
        }
        // It reads a lock file.
        XCTAssertEqual(lacking.map(\.id), ["quick-action-library"])
    }

    func testFindingsAreWordedAlike() {
        for info in Catalog.rules.map(\.info) {
            XCTAssertTrue(info.summary.hasSuffix("."), info.id)
            for finding in info.examples.flatMap({ MarkedProject($0.bad).inspect().reported.map(\.finding) }) {
                XCTAssertFalse(finding.message.hasSuffix(".") || finding.subject.isEmpty, finding.message)
                XCTAssertTrue(finding.help.hasSuffix(".") || finding.help.hasSuffix("?"), finding.help)
            }
        }
    }

    func testIDsAreUnique() {
        XCTAssertEqual(Set(Catalog.rules.map(\.info.id)).count, Catalog.rules.count)
    }
}
