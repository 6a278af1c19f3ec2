import XCTest

/// `fixtures/release-0.1.0` holds an app with the baseline that this release wrote for it, and the `ignore` entries
/// and the comment with which it passed. `release-0.2.0` holds that release's files for the same app. None of them may
/// be written again.
final class StoredFileScenarios: XCTestCase {
    private let rules = [
        "context-menu-destructive-role", "context-menu-destructive-order", "context-menu-disabled-item",
        "unused-suppression",
    ].joined(separator: ",")

    private func stored(by release: String = "0.1.0") throws -> Sandbox {
        let box = try Sandbox()
        try box.shell(
            "for release in 0.1.0 \(release); do cp -R '\(Sandbox.checkout.path)'/fixtures/release-$release/. .; done")
        return box
    }

    private func migrated() throws -> Sandbox {
        let box = try stored()
        XCTAssertEqual(try box.run("migrate", in: "App").status, 0)
        return box
    }

    private func edit(_ name: String, in box: Sandbox, _ old: String, to new: String) throws {
        XCTAssert(try box.read(name).contains(old))
        try box.write(name, box.read(name).replacing(old, with: new))
    }

    func testAllThatWasAcceptedStillIs() throws {
        for box in [try migrated(), try stored(by: "0.2.0")] {
            for path in [".", "App/BirdList.swift", "App/Shared.swift"] {
                let outcome = try box.lint(path, "--only", rules)
                XCTAssertEqual(outcome.places, [], path)
                XCTAssertEqual(outcome.errors, "", "No entry is stale")
            }
            let summary = try box.lint("--only", rules).summary
            XCTAssertEqual([summary["baselined"], summary["suppressed"]], [7, 4])
        }
    }

    func testOldSubjectsAcceptNothingAndAreNotLostBeforeTheMigration() throws {
        let box = try stored()
        let before = try box.read("baseline.json")
        let outcome = try box.lint()
        XCTAssert(outcome.findings.contains { $0.subject == "BirdList/body/contextMenu/delete bird" })
        XCTAssert(outcome.errors.contains("higlint migrate"))
        try box.run("--prune-baseline").assertRefused("higlint migrate")
        XCTAssertEqual(try box.read("baseline.json"), before)
    }

    func testAMigrationChangesOnlySubjectsAndOnlyOnce() throws {
        let box = try stored()
        let text = try "// Café\n" + box.read(".higlint.json").replacing("\n", with: "\r\n")
        try box.write(".higlint.json", data: XCTUnwrap(text.data(using: .utf16)))
        let said = try box.run("migrate").output
        XCTAssert(
            said.contains(#""BirdList/body2/contextMenu/delete bird" is now "BirdList/body/contextMenu/delete bird""#),
            said)
        let expected = text.replacing("body3", with: "body").replacing("body7", with: "body").replacing(
            "contextMenu2", with: "contextMenu")
        XCTAssertEqual(try box.data(".higlint.json"), expected.data(using: .utf16))
        let baseline = try box.read("baseline.json")
        XCTAssertEqual(try box.run("migrate").errors, "There is nothing to migrate.\n")
        XCTAssertEqual(try box.read("baseline.json"), baseline)
    }

    func testABrokenOrNewerBaselineIsLeftAsItIs() throws {
        let box = try stored()
        let (baseline, configuration) = (try box.read("baseline.json"), try box.read(".higlint.json"))
        for text in [String(baseline.dropLast(8)), baseline.replacing(": 1,", with: ": 3,")] {
            try box.write("baseline.json", text)
            for word in ["migrate", "--prune-baseline", "--write-baseline=baseline.json"] {
                try box.run(word).assertRefused("baseline.json:")
            }
            XCTAssertEqual([try box.read("baseline.json"), try box.read(".higlint.json")], [text, configuration])
        }
    }

    func testANewFindingIsReportedBesideThemAndInPlaceOfOne() throws {
        let box = try migrated()
        try edit("App/BirdList.swift", in: box, #"Button("Share")"#, to: #"Button("Delete Nest")"#)
        try edit("App/BirdList.swift", in: box, #""Delete Bird") { deleteBird"#, to: #""Erase Bird") { eraseBird"#)
        try edit(
            "App/BirdList.swift", in: box, #""Feeders").contextMenu {"#,
            to: #""Feeders").contextMenu { DeleteButton(title: "Delete Seed");"#)
        XCTAssertEqual(
            try box.lint("--only", rules).findings.compactMap { $0.subject.split(separator: "/").last }.sorted(),
            ["delete nest", "delete seed", "erase bird"])
    }

    func testSoundSubjectsKeepTheirFingerprints() throws {
        let box = try stored()
        try box.write(".higlint.json", "{}")
        let found = try box.lint().findings.filter {
            $0.subject == "NoteList/cell/contextMenu/delete note" && $0.rule.hasSuffix("role")
        }
        XCTAssertEqual(found.map(\.fingerprint), ["d8843e4f0c816d4c"])
    }
}
