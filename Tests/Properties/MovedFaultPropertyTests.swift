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

    private func newRules(from before: String, to after: String) throws -> [String] {
        let plist =
            #"<plist><dict><key>CFBundleIdentifier</key><string>a.b</string>"#
            + "<key>UIDeviceFamily</key><array><integer>2</integer></array></dict></plist>"
        let box = try Sandbox(["Info.plist": plist, "A.swift": before], git: false)
        let rules = ["--only", "press-popover-anchor,swipe-outside-list,swipe-action-label"]
        XCTAssertEqual(try box.lint(rules[0], rules[1]).findings.count, 1)
        try box.run("--write-baseline", "b.json")
        try box.write("A.swift", after)
        return try box.lint("--baseline", "b.json", rules[0], rules[1]).findings.map(\.rule)
    }

    func testASheetIsFollowedIntoAHelperAndHidesNoOtherOnceMended() throws {
        let share =
            "let sheet = UIActivityViewController(activityItems: [link], applicationActivities: nil); present(sheet, animated: true)"
        func screen(_ handler: String, _ members: String = "") -> String {
            Wrap.swiftMenu(#"UIMenu(children: [UIAction(title: "Send") { _ in \#(handler) }])"#, members: members)
        }
        let helper = "func send() { \(share) }"
        XCTAssertEqual(try newRules(from: screen(share), to: screen("self.send()", helper)), [])
        let mended = helper.replacing(
            "; present", with: "; sheet.popoverPresentationController?.sourceView = view; present")
        XCTAssertEqual(
            try newRules(
                from: screen("self.send()", helper),
                to: screen("self.send(); self.export()", mended + "\nfunc export() { \(share) }")),
            ["press-popover-anchor"])
    }

    func testASwipeIsFollowedIntoARowAndHidesNoOtherOnceMended() throws {
        func view(_ name: String, _ body: String) -> String {
            "struct \(name): View { var body: some View { \(body) } }\n"
        }
        let row = #"Text(name).swipeActions { Button("Pin") { pin() } }"#
        XCTAssertEqual(
            try newRules(
                from: view("Shelf", "ScrollView { \(row) }.padding()"),
                to: view("Shelf", "ScrollView { Row() }.padding()") + view("Row", row)), [])
        let bare = #"List { Text(name).swipeActions { Button { pin() } label: { Image("pin") } } }"#
        let spoken = bare.replacing(#"Image("pin")"#, with: #"Label("Pin", image: "pin")"#)
        XCTAssertEqual(
            try newRules(
                from: view("Shelf", bare),
                to: view("Shelf", spoken) + view("Drawer", bare.replacing("pin", with: "flag"))),
            ["swipe-action-label"])
    }
}
