import HIGModel
import XCTest

final class DeservedStopTests: XCTestCase {
    private func menu(_ body: String, members: String = "", minimumOS: String = "16.0") -> Example {
        .file("Row.swift", Wrap.swiftUIMenu(body, members: members))
            + .infoPlist("<key>MinimumOSVersion</key><string>\(minimumOS)</string>")
    }

    func testWhatHasNoOrder() {
        let (remove, share) = (
            #"Button("Remove Download", role: .destructive) { drop() }"#, #"Button("Share") { share() }"#
        )
        let rule = "context-menu-destructive-order"
        assertMarks(rule, menu("if isSaved { ↓\(remove) }\n\(share)"))
        assertMarks(rule, menu("if isSaved { \(remove) } else { Button(\"Download\") { save() } }\n\(share)"))
        assertMarks(rule, menu("if post.isOwn { \(remove) }\nif !model.content.isOwn { \(share) }"))
        let toggle =
            #"if isBlocked { Button("Unblock") { allow() } } else { Button("Block", role: .destructive) { block() } }"#
        assertMarks(rule, menu("\(toggle)\n\(remove)"))
        assertMarks(rule, menu("↓\(remove)\n\(toggle)"))
        let both = "if #available(iOS 15, *) { ↓\(remove) } else { Button(\"Power Off\") { drop() } }\n\(share)"
        assertMarks(rule, menu(both, minimumOS: "14.0"))
        assertMarks(rule, menu("↓Menu(\"Clear\") { Button(\"Cancel\") {}; \(remove) }\n\(share)"))
    }

    func testWhatNeedsNoRole() {
        let rule = "context-menu-destructive-role"
        assertMarks(rule, menu(#"↓Button("Remove Task", systemImage: "minus.circle") { go() }"#))
        assertMarks(rule, menu(#"Button("Remove Due Date", systemImage: "calendar.badge.minus") { go() }"#))
        let entry = "func entry(_ title: String) -> some View { Button(title) { go() } }"
        assertMarks(
            rule, menu(#"if isAdmin { entry("Remove Admin") } else { entry("Appoint Admin") }"#, members: entry))
        assertMarks(rule, menu(#"if isAdmin { ↓entry("Remove Admin") } else { entry("Leave") }"#, members: entry))
        let either =
            #"if #available(iOS 15, *) { Button("Delete", role: .destructive) { go() } } else { Button("Delete") { go() } }"#
        assertMarks(rule, menu(either, minimumOS: "14.0"))
    }

    func testTheAdviceCompilesForAnOlderSystem() {
        func help(_ minimumOS: String) -> [String] {
            let project = MarkedProject(menu(#"Button("Delete") { go() }"#, minimumOS: minimumOS))
            return project.inspect(only: ["context-menu-destructive-role"]).reported.compactMap(\.help)
        }
        XCTAssertEqual(help("15.0"), ["Give it role: .destructive, so that iOS draws it in red."])
        XCTAssertEqual(
            help("14.0"), ["Give it role: .destructive under #available(iOS 15, *), so that iOS draws it in red."])
    }

    func testAButtonThatASwipeSharesNeedsNoRoleIfItAsks() {
        func shelves(_ button: String) -> Example {
            .file(
                "Shelves.swift",
                """
                struct Shelves: View { @State private var isAsking = false; @State private var chosen: Shelf?
                    var body: some View { List { Text("x").contextMenu { items }.swipeActions { items } }
                        .alert("Sure?", isPresented: $isAsking) { if let chosen { Text(chosen.name) } } }
                    var items: some View { \(button) } }
                """)
        }
        let rule = "context-menu-destructive-role"
        for handler in [
            "isAsking = true", "Task { chosen = shelf; isAsking = true }", "haptics.warn(); isAsking = true",
        ] {
            assertMarks(rule, shelves(#"Button("Delete") { \#(handler) }"#))
        }
        assertMarks(rule, shelves(#"↓Button("Delete") { store.drop() }"#))
    }

    func testSymbolsInBarsPickersAndTheElseOfAvailable() {
        let bar = #"""
            struct Home: View { var body: some View { Text("x").toolbar {
                Button("Save", systemImage: ↓"checkmarl") {}
                Picker("Sort", selection: $sort) { Label("Date", systemImage: ↓"calender") } } } }
            """#
        assertMarks("icon-symbol", .file("Home.swift", bar))
        let older =
            #"if #available(iOS 18, *) { Button("A", systemImage: "document") {} } else { Button("A", systemImage: ↓"document") {} }"#
        assertMarks("icon-symbol", menu(older))
        assertMarks("icon-symbol", menu(older.filter { $0 != Example.marker }, minimumOS: "18.0"))
    }

    func testAdviceForDesignsIsOffInCodeUnlessAskedFor() {
        let dimmed = MarkedProject(menu(#"Button("Paste") { paste() }.disabled(isEmpty)"#))
        XCTAssertEqual(dimmed.inspect().reported.map(\.rule), [])
        XCTAssertEqual(dimmed.inspect(only: ["context-menu-disabled-item"]).reported.count, 1)
    }

    func testALongPressWhoseTargetIsAddedLater() {
        let source = """
            class Card: UIViewController {
                override func viewDidLoad() { let press = UILongPressGestureRecognizer()
                    press.addTarget(self, action: #selector(held)); view.addGestureRecognizer(press) }
                @objc func ↓held() { store.duplicate() } }
            """
        assertMarks("long-press-state", .file("Card.swift", source))
    }

    func testALaunchingItemThatOnlyAChangeWouldShow() {
        func rules(_ reader: String) -> [String] {
            let source = """
                class Inbox: ObservableObject { static let shared = Inbox(); @Published var pending: UIApplicationShortcutItem? }
                class SceneDelegate: UIResponder, UIWindowSceneDelegate {
                func scene(_ s: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) { Inbox.shared.pending = options.shortcutItem }
                func windowScene(_ s: UIWindowScene, performActionFor item: UIApplicationShortcutItem) async -> Bool { Inbox.shared.pending = item; return true } }
                struct Home: View { @ObservedObject var inbox: Inbox; var body: some View { Text("x").\(reader) { open(inbox.pending) } } }
                """
            return SourceApp(["A.swift": source], types: ["go"], usesScenes: true).surveyed.findings.map(\.rule).filter
            { $0.hasSuffix("launch") }
        }
        XCTAssertEqual(rules("onChange(of: inbox.pending)"), ["quick-action-cold-launch"])
        XCTAssertEqual(rules("onChange(of: inbox.pending, initial: true)"), [])
        XCTAssertEqual(rules("onAppear"), [])
    }

    func testALaunchingItemThatIsPostedBeforeAViewListens() {
        func rules(_ more: String) -> [String] {
            let source = """
                extension Notification.Name { static let chosen = Notification.Name("chosen") }
                class SceneDelegate: UIResponder, UIWindowSceneDelegate {
                func scene(_ s: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
                    if let item = options.shortcutItem { NotificationCenter.default.post(name: .chosen, object: item) } }
                func windowScene(_ s: UIWindowScene, performActionFor item: UIApplicationShortcutItem) async -> Bool {
                    NotificationCenter.default.post(name: .chosen, object: item); return true } }
                struct Home: View { var body: some View {
                    Text("x").onReceive(NotificationCenter.default.publisher(for: .chosen)) { open($0) } } }
                \(more)
                """
            let findings = SourceApp(["A.swift": source], types: ["go"], usesScenes: true).surveyed.findings
            return findings.map(\.rule).filter { $0.hasSuffix("launch") }
        }
        XCTAssertEqual(rules(""), ["quick-action-cold-launch"])
        let early =
            "class Router { init() { center.addObserver(forName: .chosen, object: nil, queue: nil) { keep($0) } } }"
        XCTAssertEqual(rules(early), [])
    }

    func testAStoredMenuIsNotThatOfASystemPropertyOfTheSameName() {
        func screen(storingIn receiver: String, mark: String) -> Example {
            .file(
                "Files.swift",
                """
                class MenuSwitch: UISwitch { var menu: UIMenu?
                    override func contextMenuInteraction(_ i: UIContextMenuInteraction, configurationForMenuAtLocation l: CGPoint)
                        -> UIContextMenuConfiguration? { .init(actionProvider: { _ in self.menu }) } }
                class Files: UIViewController { let more = UIBarButtonItem(); let toggle = MenuSwitch()
                    override func viewDidLoad() { \(receiver).menu = UIMenu(children: [
                        \(mark)UIAction(title: "Erase", attributes: .destructive) { _ in erase() }, UIAction(title: "Pin") { _ in pin() }]) } }
                """)
        }
        assertMarks("context-menu-destructive-order", screen(storingIn: "toggle", mark: "↓"))
        assertMarks("context-menu-destructive-order", screen(storingIn: "more", mark: ""))
    }

    /// There are 6⁹ chains of callers here, so a reader that ran each would never end.
    func testAQuickActionThatManyCallersHandOnIsUnresolved() {
        var source = """
            func step0_0(_ type: String) {
                UIApplication.shared.shortcutItems = [UIApplicationShortcutItem(type: type, localizedTitle: "Go")] }

            """
        for level in 1...9 {
            let calls = (0..<(level == 1 ? 1 : 6)).map { "step\(level - 1)_\($0)(type)" }.joined(separator: "; ")
            for number in 0..<6 { source += "func step\(level)_\(number)(_ type: String) { \(calls) }\n" }
        }
        let app = MarkedProject(.file("Steps.swift", source)).inspect().survey.apps[0]
        XCTAssertFalse(app.unresolved.isEmpty)
        XCTAssertEqual(app.quickActions.elements.compactMap(\.type.value?.value), [])
    }
}
