import HIGEngine
import HIGReports
import HIGRules
import XCTest

final class ChangesTests: XCTestCase {
    private static let pin = #"Button("Pin", systemImage: "pin") { pin() }"#
    private static let export = #"Button("Export") { export() }"#
    private static let delete = #"Button("Delete", role: .destructive) { drop() }"#

    private func changes(_ old: Example, _ new: Example) -> [String] {
        let apps = [old, new].map { MarkedProject($0).inspect(depth: .screens).survey.apps }
        return Changes.between(apps[0], and: apps[1]).map { "\($0.kind): \($0.words)" }
    }

    private func changes(from old: [String], to new: [String]) -> [String] {
        changes(row(old.joined(separator: "\n")), row(new.joined(separator: "\n")))
    }

    private func row(_ entries: String) -> Example { .file("Row.swift", Wrap.swiftUIMenu(entries)) + .infoPlist("") }

    func testEachKindOfEditIsOneChange() {
        let old = [Self.pin, Self.export, Self.delete]
        let edits: [([String], String)] = [
            ([Self.export, Self.delete], "removed: Pin"),
            (old + [#"Button("Rename") { rename() }"#], "added: Rename"),
            (old.map { $0.replacing("Export", with: "Send") }, #"changed: "Export" is now "Send""#),
            (old.map { $0.replacing(", role: .destructive", with: "") }, "changed: Delete is no longer destructive"),
            (
                old.map { $0.replacing(#""pin""#, with: #""flag""#) },
                #"changed: Pin has the symbol "flag", and had the symbol "pin""#
            ),
            ([Self.delete, Self.pin, Self.export], "changed: Delete now comes before Pin and Export"),
            (
                ["Menu(\"More\") { \(Self.pin); \(Self.export) }", Self.delete],
                #"changed: Pin and Export are now in the submenu "More""#
            ),
        ]
        for (new, expected) in edits { XCTAssertEqual(changes(from: old, to: new), [expected]) }
    }

    func testARefactoringIsNoChange() {
        let moved = """
            struct Letter: View { var body: some View { Text("a").contextMenu { entries } }
                @ViewBuilder var entries: some View { Button(String(localized: "Export")) { send() }; \(Self.delete) } }
            """
        XCTAssertEqual(
            changes(row(Self.export + "\n" + Self.delete), .file("Mail/Letter.swift", moved) + .infoPlist("")), [])
        XCTAssertEqual(
            changes(
                from: ["if a { \(Self.pin) } else { \(Self.export) }"],
                to: ["if !a { \(Self.export) } else { \(Self.pin) }"]), [])
    }

    func testWhatWasNotFollowedIsNeitherRemovedNorAdded() {
        for other in ["Kit.entries()", "Button(model.title) { go() }"] {
            XCTAssertEqual(changes(from: [Self.pin], to: [other]).filter { !$0.hasPrefix("unknown") }, [])
            XCTAssertEqual(changes(from: [other], to: [Self.pin]).filter { !$0.hasPrefix("unknown") }, [])
            XCTAssertNotEqual(changes(from: [Self.pin], to: [other]), [])
        }
        let broken = Example.file("Row.swift", Wrap.swiftUIMenu(#"Button("Pin) {}"#)) + .infoPlist("")
        XCTAssertEqual(Set(changes(row(Self.pin), broken).map { $0.prefix(7) }), ["unknown"])
    }

    func testAnEditToASharedBuilderAndAWholeGestureAreOneChangeEach() {
        func app(_ entries: String, _ more: String = "") -> Example {
            .file(
                "A.swift",
                """
                struct Entries: View { var body: some View { \(entries) } }
                struct A: View { var body: some View { Text("a").contextMenu { Entries() }\(more) } }
                struct B: View { var body: some View { Text("b").contextMenu { Entries() } } }
                """)
        }
        XCTAssertEqual(changes(app("\(Self.pin); \(Self.export)"), app(Self.pin)), ["removed: Export"])
        XCTAssertEqual(
            changes(app(Self.pin), app(Self.pin, ".swipeActions { \(Self.export); \(Self.delete) }")),
            ["added: A swipe, with Export and Delete"])
    }

    func testQuickActionsAndSpecs() {
        XCTAssertEqual(
            changes(
                .shortcuts("{Type=a}{Title=Log}", "{Type=b}{Title=Map}"),
                .shortcuts("{Type=a}{Title=Log a Bird}", "{Type=c}{Title=Map}")),
            [#"changed: "Log" is now "Log a Bird""#])
        XCTAssertEqual(
            changes(.oneItem(#"<peek shows="a"><pop/></peek>"#), .oneItem(#"<peek shows="a"/>"#)), ["removed: The pop"])
    }

    func testTheCommand() throws {
        let box = try Sandbox(["Row.swift": Wrap.swiftUIMenu(Self.pin)])
        try box.shell("git checkout -qb main && git add . && git commit -qm one")
        XCTAssertEqual(try box.run("changes", "--since", "main").output, "No press responds differently since main.\n")
        try box.write("Row.swift", Wrap.swiftUIMenu(Self.pin + #"; Button("<b> @a [b](c)") { go() }"#))
        let outcome = try box.run("changes", "--since", "main")
        XCTAssertEqual(outcome.output, "Row, a context menu\n  + <b> @a [b](c)\n")
        XCTAssertEqual(outcome.status, 0)
        let markdown = try box.run("changes", "--since", "main", "--format", "markdown").output
        XCTAssert(markdown.contains(#"- Added: \<b\> \@&#8288;a \[b\]\(c\)"#), markdown)
        let json = try box.run("changes", "--since", "main", "--format", "json").output
        XCTAssert(json.contains(#""kind": "added""#) && json.contains(#""path": "Row.swift""#), json)
        XCTAssert(try box.run("changes", "--since", "main", "--staged").output.hasPrefix("No press"))
        try box.run("changes").assertRefused("--since")
        try box.run("changes", "--since", "main", "--app", "Other").assertRefused("Other")
    }
}
