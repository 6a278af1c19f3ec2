import HIGRules
import XCTest

@testable import HIGCommands
@testable import HIGDiscovery
@testable import HIGEngine

/// Entries of release 0.1.0 against models that are built by hand, so that each change of a subject is tried alone.
final class OldEntriesTests: XCTestCase {
    private let rule = "context-menu-disabled-item"
    private let factory = SourceFile(
        path: "/p/Factory.swift",
        contents: Array("// higlint:disable:next context-menu-disabled-item\nButton(title)\n".utf8))
    private var offset = 0

    /// An action that `call` makes in List.swift.
    private func dimmed(
        _ title: String?, _ call: String = "Button(L10n.title)", inFactory: Bool = false, does: String? = nil
    ) -> Action {
        offset += 1
        let text = String(repeating: "\n", count: offset) + call
        let file = SourceFile(path: "/p/List.swift", contents: Array(text.utf8))
        var action = Action(at: file.location(offset..<offset + 1), title: Fact(title, isPartial: true))
        action.disabled = .sometimes
        action.identity = Fact(does, isPartial: true)
        action.madeAt = inFactory ? factory.location(51..<57) : nil
        return action
    }

    private func json(_ text: String) -> SourceFile { SourceFile(path: "/p/stored.json", contents: Array(text.utf8)) }

    private func entry(_ subject: String?, in file: String = "List") -> String {
        let about = subject.map { #", "subject": "\#($0)""# } ?? ""
        return #"{"rule": "\#(rule)", "path": "\#(file).swift"\#(about)}"#
    }

    /// The last parts of the subjects that a migration leaves open in the menu `List/row/contextMenu`.
    private func reported(
        _ actions: [Action], baseline: [String] = [], ignore: [String] = [], comments: [Location] = []
    ) throws -> [String] {
        let start = Location.start(of: "/p/List.swift")
        var menu = ContextMenu(at: start)
        menu.menu = Menu(actions.map(MenuEntry.action))
        var item = Item(id: "row", at: start, origin: .code(.swift))
        item.contextMenus.elements = [menu]
        var screen = Screen(id: "List", at: start, origin: .code(.swift))
        screen.items.elements = [item]
        var app = App(kind: .folder, name: "App", location: start)
        app.screens = ScreenGraph([screen])
        app.directiveComments = comments
        var survey = Survey()
        survey.apps = [app]
        let configuration = try Configuration(
            json(#"{"ignore": [\#(ignore.joined(separator: ","))]}"#), rules: Catalog.rules.map(\.info))
        var project = Project(
            paths: ["/p"], repositoryRoot: "/p", fileSystem: MemoryFileSystem([:]), configuration: configuration,
            rules: RuleSet(Catalog.rules, only: [rule]))
        project.baseline = try Baseline(json(#"{"version": 1, "findings": [\#(baseline.joined(separator: ","))]}"#))
        let inspection = Inspection(of: survey, in: project)
        let ignored = inspection.idleExemptions.map { exemption in
            OldEntries.Entry(rule: rule, subject: exemption.subject ?? "", isForOne: false) {
                exemption.pattern.covers($0, isFolder: false)
            }
        }
        let open = inspection.reported
        let entries = ignored + inspection.staleEntries.map { OldEntries.Entry($0) }
        let paired = Set(OldEntries(entries, open: open, apps: [app]).paired.joined())
        return open.indices.filter { !paired.contains($0) }.map { Path.name(open[$0].subject) }
    }

    /// A baseline's entry and an `ignore` entry must agree.
    private func assertReported(_ actions: [Action], beside entries: [String], _ expected: [String], line: UInt = #line)
        throws
    {
        XCTAssertEqual(try reported(actions, baseline: entries), expected, "baseline", line: line)
        XCTAssertEqual(try reported(actions, ignore: entries), expected, "ignore", line: line)
    }

    func testAnotherItemScreenOrNumber() throws {
        for old in ["List/body2/contextMenu/pin", "View/contextMenu/contextMenu2/pin", "List/row/contextMenu3/pin"] {
            try assertReported([dimmed("Mute"), dimmed("Pin")], beside: [entry(old)], ["mute"])

            try assertReported([dimmed("Pin")], beside: [entry(old, in: "Other")], ["pin"])
        }
    }

    func testATitleThatIsNowKnownOrReadOtherwise() throws {
        for old in ["List/body/contextMenu/action", "List/body/contextMenu/pin_title"] {
            try assertReported([dimmed("Pin")], beside: [entry(old)], [])
            try assertReported([dimmed("Pin", #"Button("Pin".localized)"#)], beside: [entry(old)], [])
            try assertReported([dimmed(nil)], beside: [entry(old)], [])
            try assertReported([dimmed("Pin", #"UIAction( title: "Pin", image: nil)"#)], beside: [entry(old)], ["pin"])
            try assertReported(
                [dimmed("Pin", #"[UIAction actionWithTitle:@"Pin" image:nil]"#)], beside: [entry(old)], ["pin"])
        }
    }

    func testTheEntryOfAMendedActionAcceptsNoOther() throws {
        var mended = dimmed("Pin")
        mended.disabled = .never
        try assertReported([mended, dimmed("Mute")], beside: [entry("List/body/contextMenu/pin")], ["mute"])
        try assertReported([dimmed("Mute")], beside: [entry("List/body/contextMenu/pin")], ["mute"])
    }

    func testAnUntitledEntryAcceptsOneLineButIgnoresItsWholeMenu() throws {
        let actions = [dimmed("Pin"), dimmed("Mute")]
        XCTAssertEqual(try reported(actions, baseline: [entry("List/body/contextMenu/action")]), ["mute"])
        XCTAssertEqual(try reported(actions, ignore: [entry("List/body/contextMenu/action")]), [])
    }

    func testAnUntitledEntryPrefersAnActionThatIsStillUntitled() throws {
        let actions = [dimmed("Pin"), dimmed(nil)]
        XCTAssertEqual(try reported(actions, baseline: [entry("List/body/contextMenu/action")]), ["pin"])
    }

    func testAFindingThatMovesFromItsFactoryToEachCall() throws {
        let calls = [dimmed("Pin", inFactory: true), dimmed("Mute", inFactory: true), dimmed("Flag")]
        try assertReported(calls, beside: [entry("List/row/contextMenu/pin", in: "Factory")], ["mute", "flag"])
        try assertReported(calls, beside: [entry("List/body/contextMenu/pin", in: "Between")], ["mute", "flag"])
        try assertReported(calls, beside: [entry("Row/body/contextMenu/action", in: "Factory")], ["flag"])
        XCTAssertEqual(try reported(calls, ignore: [entry(nil, in: "Factory")]), ["flag"])
        XCTAssertEqual(try reported(calls, comments: [factory.location(0..<50)]), ["flag"])
    }

    func testUntitledActionsAreToldApartByHowTheyAreWrittenOrWhatTheyDo() throws {
        let actions = [
            dimmed(nil, "Button(\n words.pin , role: nil)", does: "go"), dimmed(nil, "Button(title)", does: "mute"),
            dimmed(nil, "Button(action: flag)", does: "flag"), dimmed(nil, "Button { } label: { label }"),
        ]
        XCTAssertEqual(try reported(actions), ["action:words.pin", "action:title:mute", "action:flag", "action"])
    }
}
