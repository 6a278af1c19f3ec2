import XCTest

/// Code is moved, renamed, retitled and reordered under a baseline, and then gains one fault.
final class MovedFaultPropertyTests: XCTestCase {
    private struct Row {
        let number: Int
        var fault: Int
        var noun = "Bird"
        var type: String
        var file: String

        var menu: String {
            let (delete, pin) = ("\"Delete \(noun) \(number)\"", "Button(\"Pin\") { pin\(number)() }")
            let items = [
                "\(pin); Button(\(delete)) { drop\(number)() }",
                "Button(\(delete), role: .destructive) { drop\(number)() }; \(pin)",
                "Button(\(delete), systemImage: \"trsah\", role: .destructive) { drop\(number)() }",
            ]
            return "Text(name).contextMenu { \(items[fault]) } // \(number)"
        }
    }

    private func write(_ rows: [Row], to box: Sandbox) throws {
        try box.shell("rm -rf App")
        for (file, inFile) in Dictionary(grouping: rows, by: \.file) {
            let views = Dictionary(grouping: inFile, by: \.type).sorted { $0.key < $1.key }.map { type, rows in
                "struct \(type): View { var body: some View { VStack {\n\(rows.map(\.menu).joined(separator: "\n"))\n} } }\n"
            }
            try box.write("App/\(file).swift", "import SwiftUI\n" + views.joined())
        }
    }

    func testOnlyTheAddedFaultIsNew() throws {
        for seed in 0..<12 {
            var random = SeededRandom(seed: seed)
            var rows = (0..<8).map {
                Row(number: $0, fault: random.below(3), type: "View\($0 / 2)", file: "File\($0 / 4)")
            }
            let box = try Sandbox(git: false)
            try write(rows, to: box)
            XCTAssert(try box.run("--write-baseline", "b.json").errors.contains("Recorded 8 findings"), "seed \(seed)")

            for index in rows.indices {
                switch random.below(4) {
                case 0: rows[index].type += "Renamed"
                case 1: (rows[index].type, rows[index].file) = ("Extracted\(index)", "Parts/File\(random.below(2))")
                case 2: rows[index].noun = "Nest"
                default: break
                }
            }
            rows.shuffle(using: &random)
            try write(rows, to: box)
            XCTAssertEqual(try box.lint("--baseline", "b.json").places, [], "seed \(seed)")

            let host = random.pick(rows)
            rows.insert(Row(number: 99, fault: random.below(3), type: host.type, file: host.file), at: random.below(8))
            try write(rows, to: box)
            let lines = try box.lint("--baseline", "b.json").findings.map {
                try box.read($0.path).components(separatedBy: "\n")[$0.line - 1]
            }
            XCTAssertEqual(lines.map { $0.suffix(5) }, ["// 99"], "seed \(seed)")
        }
    }
}
