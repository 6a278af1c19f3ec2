import XCTest

/// The examples that ship with the project do what is said of them.
final class ManualScenarios: XCTestCase {
    private func text(_ path: String) throws -> String {
        try String(contentsOf: Sandbox.checkout.appendingPathComponent(path), encoding: .utf8)
    }

    private func blocks(in page: String, holding marker: String) throws -> [String] {
        try text(page).components(separatedBy: "```").enumerated().filter { $0 % 2 == 1 && $1.contains(marker) }
            .map { String($1.drop { $0 != "\n" }.dropFirst()) }
    }

    func testEachFixtureGivesTheReportBesideIt() throws {
        for name in ["Postbox", "Fernlog"] {
            let box = try Sandbox()
            try FileManager.default.copyItem(
                atPath: Sandbox.checkout.path + "/fixtures/" + name, toPath: box.path(name))
            XCTAssertEqual(try box.run(name).output, try text("fixtures/\(name).expected.txt"))
        }
    }

    func testTheSpecsInTheManualPass() throws {
        for (name, marker) in ["A.interactions.xml": "<interactions", "A.interactions.plist": "interactions ="] {
            let spec = try XCTUnwrap(blocks(in: "docs/spec-format.md", holding: marker).first)
            let outcome = try Sandbox([name: spec]).run("--fail-on", "note")
            XCTAssertEqual(outcome.status, 0, outcome.output)
        }
    }

    func testTheReadmeShowsRealChanges() throws {
        let box = try Sandbox()
        try FileManager.default.copyItem(
            atPath: Sandbox.checkout.path + "/fixtures/Postbox", toPath: box.path("Postbox"))
        _ = try box.shell("git init -q && git add -A && git commit -qm First")
        let edits = [
            ("InboxViewController", #""Snooze""#, #""Remind Me""#), ("DraftsView", ", role: .destructive", ""),
        ]
        for (name, old, new) in edits {
            try box.write("Postbox/\(name).swift", text("fixtures/Postbox/\(name).swift").replacing(old, with: new))
        }
        XCTAssertEqual([try box.run("changes", "--since", "HEAD").output], try blocks(in: "README.md", holding: "  ~ "))
    }

    func testTheReadmeShowsRealOutput() throws {
        let shown = try XCTUnwrap(blocks(in: "README.md", holding: "= help:").first)
        let real = try text("fixtures/Postbox.expected.txt")
        for finding in shown.replacing("fixtures/", with: "").components(separatedBy: "\n\n") {
            XCTAssertTrue(real.contains(finding), finding)
        }
    }
}
