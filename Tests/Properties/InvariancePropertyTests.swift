import HIGEngine
import HIGReports
import XCTest

/// What does not change an app changes neither its findings nor its spec.
final class InvariancePropertyTests: XCTestCase {
    private static let parts = [
        """
        final class Inbox: UITableViewController { let store = Store()
            override func tableView(_ t: UITableView, contextMenuConfigurationForRowAt p: IndexPath, point: CGPoint) -> UIContextMenuConfiguration? {
                LOG
                return UIContextMenuConfiguration(actionProvider: { _ in UIMenu(children: self.entries()) }) }
            func entries() -> [UIMenuElement] { LOG
                return [UIAction(title: "Delete") { _ in self.store.erase() }, UIAction(title: "Archive") { _ in self.store.archive() },
                    UIAction(title: "Flag") { _ in LOG; self.store.flag() }] } }
        """,
        """
        final class Store { func erase() { LOG; rows = [] }
            func archive() { LOG; disk.write() }
            func flag() { LOG; server.send() } }
        """,
        "final class Letter: UIViewController { let store = Store(); @IBAction func tapped() { LOG; store.archive() } }",
        """
        extension View { func rowMenu<Items: View>(@ViewBuilder items: () -> Items) -> some View { contextMenu(menuItems: items) } }
        """,
        """
        struct Shelf: View { var body: some View { Text("x").rowMenu {
            Button("Remove", role: .destructive) { LOG; drop() }
            Button("Rename") { rename() } } } }
        """,
    ]

    private func outcome(_ files: [String]) -> [String] {
        let named = files.enumerated().map { Example.file("F\($0 + 1000).swift", $1) }
        let inspection = MarkedProject(named.reduce(Example.infoPlist(""), +)).inspect(depth: .screens)
        // Screens are listed in the order of their files.
        let spec = SpecFormat.xml.text(of: inspection.survey.apps[0]).split(separator: "\n").map(String.init)
        return inspection.reported.map { "\($0.rule) \($0.subject)" }.sorted() + spec.sorted()
    }

    func testOrderOfFilesUnrelatedFilesAndLogging() {
        let quiet = Self.parts.map { $0.replacing("LOG;", with: "").replacing("LOG", with: "") }
        let expected = outcome(quiet)
        XCTAssertEqual(expected.count { $0.hasPrefix("context-menu-") }, 4, "\(expected)")
        let unrelated = (0..<100).map {
            "struct Other\($0) { let entries = 0; let note = \"erase, flag, archive, rowMenu, Store\" }"
        }
        for seed in 0..<4 {
            var random = SeededRandom(seed: seed)
            XCTAssertEqual(outcome(quiet.shuffled(using: &random)), expected)
            XCTAssertEqual(outcome((quiet + unrelated).shuffled(using: &random)), expected)
        }
        XCTAssertEqual(outcome(Self.parts.map { $0.replacing("LOG", with: #"print("here")"#) }), expected)
    }

    func testEveryCallerOfAWrapperIsRead() {
        let callers = (0..<60).map {
            #"struct V\#($0): View { var body: some View { Text("x").rowMenu { Button("Delete \#($0)") { go() } } } }"#
        }
        XCTAssertEqual(outcome([Self.parts[3]] + callers).count { $0.hasPrefix("context-menu-destructive-role") }, 60)
    }

    func testTheNumberOfThreadsChangesNothing() {
        let copies = (0..<8).flatMap { copy in
            Self.parts.map { part in
                ["Inbox", "Letter", "Shelf", "rowMenu"].reduce(part.replacingOccurrences(of: "LOG", with: "")) {
                    $0.replacingOccurrences(of: $1, with: "\($1)\(copy)")
                }
            }
        }
        let source = SourceApp(Dictionary(uniqueKeysWithValues: copies.enumerated().map { ("F\($0).swift", $1) }))
        func outcome(threads: Int) -> [String] {
            let app = source.app(at: .screens, workers: Workers(count: threads))
            let routes = app.screens.items.flatMap(\.item.contextMenus.elements).flatMap(\.menu.actions.elements)
            return [SpecFormat.xml.text(of: app)] + app.files + app.unresolved.map(\.reason)
                + routes.map { "\($0.routeSearch?.result.isAbsent == true)" }
        }
        let alone = outcome(threads: 1)
        XCTAssertTrue(alone.contains("true") && alone.contains("false"))
        for threads in [2, 3, 8, 8, 8] { XCTAssertEqual(outcome(threads: threads), alone) }
    }
}
