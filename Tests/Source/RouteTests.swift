import HIGModel
import XCTest

/// Taps, swipes, bars and long presses.
final class RouteTests: XCTestCase {
    private let conflict = " // expect: context-menu-long-press"

    private func titles(_ menu: Menu?) -> [String?] { menu?.actions.elements.map(\.title.value) ?? [] }

    func testTheRoutesOfATable() throws {
        let members = """
            override func viewDidLoad() { title = "Inbox"
                navigationItem.rightBarButtonItem = UIBarButtonItem(title: "New", style: .plain, target: self, action: #selector(write)) }
            override func setEditing(_ on: Bool, animated: Bool) { toolbarItems = [UIBarButtonItem(systemItem: .flexibleSpace), UIBarButtonItem(systemItem: .trash)] }
            @objc func write() { present(UINavigationController(rootViewController: Editor()), animated: true) }
            override func tableView(_ t: UITableView, didSelectRowAt p: IndexPath) { open() }
            func open() { navigationController?.pushViewController(Letter(), animated: true) }
            override func tableView(_ t: UITableView, leadingSwipeActionsConfigurationForRowAt p: IndexPath) -> UISwipeActionsConfiguration? {
                UISwipeActionsConfiguration(actions: [UIContextualAction(style: .normal, title: "Flag") { _, _, done in done(true) }]) }
            """
        let others = "class Editor: UIViewController {}\nclass Letter: UIViewController {}"
        let graph = SourceApp([
            "List.swift": Wrap.swiftMenu("UIMenu(children: [share])", members: members), "B.swift": others,
        ]).everyScreen
        let screen = try XCTUnwrap(graph["List"])
        let cell = try XCTUnwrap(screen.items.elements.first)
        XCTAssertEqual(screen.title, "Inbox")
        XCTAssertEqual(cell.tapDestination, .known("Letter"))
        XCTAssertEqual(cell.gesture(.swipe)?.edge, .leading)
        XCTAssertEqual(titles(cell.gesture(.swipe)?.menu), ["Flag"])
        XCTAssertEqual(screen.toolbar.value?.menu.actions.elements.map(\.opens), [.known("Editor")])
        XCTAssertEqual(titles(screen.selection.value?.menu), ["Trash"])
        XCTAssertEqual(graph["Letter"]?.hasAllContextMenus, true)
    }

    func testTheRoutesOfASwiftUIList() throws {
        let source = """
            struct Shelf: View {
                @State private var isAdding = false
                var body: some View {
                    List { ForEach(jars) { jar in JarRow() }; ForEach(lids) { lid in
                        NavigationLink(lid.text) { LidView() }.contextMenu { Button("Pin") {} } }.onDelete { drop($0) } }
                    .navigationTitle("Shelf").toolbar { Button("Add") { isAdding = true } }.sheet(isPresented: $isAdding) { Editor() }
                }
            }
            struct JarRow: View { var body: some View { Text("x").swipeActions { Button("Eat") {} }.onTapGesture { router.go(.jar) }.jarMenu() } }
            extension View { func jarMenu() -> some View { contextMenu { Button("Label") {} } } }
            enum Route { case jar
                @ViewBuilder var view: some View { switch self { case .jar: JarView() } } }
            struct LidView: View { var body: some View { Text("x") } }
            struct JarView: View { var body: some View { Text("x") } }
            struct Editor: View { var body: some View { Text("x") } }
            """
        let graph = SourceApp(["Shelf.swift": source]).everyScreen
        let lid = try XCTUnwrap(graph["Shelf"]?.items.elements.first)
        XCTAssertEqual([lid.name, lid.tapDestination.value], ["lid", "LidView"])
        XCTAssertEqual(titles(lid.gesture(.swipe)?.menu), ["Delete"])
        XCTAssertEqual(graph["Shelf"]?.toolbar.value?.menu.actions.elements.map(\.opens), [.known("Editor")])
        XCTAssertEqual(graph["Shelf"]?.children, ["JarRow"])
        let jar = try XCTUnwrap(graph["JarRow"]?.items.elements.first)
        XCTAssertEqual(jar.tapDestination, .unknown, "a router's case is no resolved type")
        XCTAssertEqual(jar.hosts, ["Shelf"])
        XCTAssertEqual(graph["View"]?.items.elements.first?.hosts, ["Shelf"])
    }

    func testALongPressCompetesOnTheSameViewOnly() {
        func app(_ setUp: String, mark: String) -> SourceApp {
            let source = """
                class List: UITableViewController {
                let banner = UILabel()
                override func viewDidLoad() {
                let press = UILongPressGestureRecognizer(target: self, action: #selector(held))
                \(setUp)
                }
                @objc func held(_ sender: UILongPressGestureRecognizer) { if sender.state == .began { store.set(1) } }
                override func tableView(_ t: UITableView, contextMenuConfigurationForRowAt p: IndexPath, point: CGPoint) -> UIContextMenuConfiguration? {\(mark)
                UIContextMenuConfiguration { _ in UIMenu(children: []) }
                } }
                """
            return SourceApp(["List.swift": source])
        }
        let add = "tableView.addGestureRecognizer(press)"
        app(add, mark: conflict).assertFindings()
        for setUp in [
            "banner.addGestureRecognizer(press)", "if #available(iOS 13, *) {} else { \(add) }",
            "press.minimumPressDuration = 0; \(add)",
            "if NSClassFromString(\"UIContextMenuConfiguration\") == nil { \(add) }",
        ] {
            app(setUp, mark: "").assertFindings()
        }
        var reordering = app(add, mark: "")
        reordering.files = reordering.files.mapValues {
            $0.replacing("store.set(1)", with: "grid.beginInteractiveMovementForItem(at: p)")
        }
        reordering.assertFindings()
    }

    func testALongPressInAChain() {
        for (gesture, mark) in [
            (".onLongPressGesture { store.set(1) }", conflict),
            (".simultaneousGesture(LongPressGesture().onEnded { _ in onHold?() })", conflict),
            (".onLongPressGesture {}", ""), (".onLongPressGesture(minimumDuration: 0) { store.set(1) }", ""),
        ] {
            let source =
                "struct Row: View { var body: some View { Text(name)\(gesture).contextMenu { ShareLink(item: url) } } }\(mark)"
            SourceApp(["Row.swift": source]).assertFindings()
        }
    }

    func testTheStateOfALongPress() {
        for (body, mark) in [
            ("present(sheet, animated: true)", " // expect: long-press-state"),
            ("if sender.state == .began { present(sheet, animated: true) }", ""),
            ("helper.handle(sender)", ""), ("sender.isEnabled = false; store.set(1)", ""), ("isHeld = true", ""),
            ("guard !isBusy else { return }; isBusy = true; store.set(1)", ""),
            ("if navigationController?.topViewController === self { store.set(1) }", ""),
            ("edit(true)", " // expect: long-press-state"), ("cancel()", ""),
            ("knob.center = sender.location(in: view); store.set(1)", ""),
        ] {
            let source = """
                class Photo: UIViewController {
                override func viewDidLoad() { view.addGestureRecognizer(UILongPressGestureRecognizer(target: self, action: #selector(held(_:)))) }
                @objc func held(_ sender: UILongPressGestureRecognizer) { \(body) }\(mark)
                let done = UIButton(), press = UILongPressGestureRecognizer()
                func edit(_ editing: Bool) { if editing { done.isEnabled = false }; list.setEditing(editing, animated: true) }
                func cancel() { press.isEnabled = false; store.set(1) }
                }
                """
            SourceApp(["Photo.swift": source]).assertFindings()
        }
    }

    func testAnElementOfABareArrayHasTheTypeThatItIsDeclaredWith() {
        let source = """
            @implementation Photo
            - (void)viewDidLoad { press = [[UILongPressGestureRecognizer alloc] initWithTarget:self action:@selector(held:)]; }
            - (void)held:(id)sender { [self edit]; } // expect: long-press-state
            - (void)edit { NSArray *all = self.items; UIButton *done = all[0]; done.enabled = NO; [store set:1]; }
            @end
            """
        SourceApp(["Photo.m": source]).assertFindings()
    }

    func testAPopIsComparedWithTheTapAndAListsPeekMarksItsRow() {
        for (tapped, rect, marks) in [
            ("Walk()", "c.sourceRect = frame", " // expect: pop-matches-tap"),
            ("Map()", "", " // expect: peek-source-rect"), ("Map()", "mark(c)", ""),
        ] {
            let source = """
                class List: UITableViewController {
                override func viewDidLoad() { if traitCollection.forceTouchCapability == .available { registerForPreviewing(with: self, sourceView: tableView) } }
                override func tableView(_ t: UITableView, didSelectRowAt p: IndexPath) { show(\(tapped), sender: self) }
                func previewingContext(_ c: UIViewControllerPreviewing, viewControllerForLocation p: CGPoint) -> UIViewController? {\(marks)
                \(rect)
                return Map() }
                func previewingContext(_ c: UIViewControllerPreviewing, commit shown: UIViewController) { show(shown, sender: self) }
                }
                class Walk: UIViewController {}
                class Map: UIViewController {}
                """
            var app = SourceApp(["List.swift": source])
            app.ignoredRules.remove("peek-source-rect")
            app.assertFindings()
        }
    }
}
