import HIGModel
import XCTest

/// Which screen leads to which, where no control names its destination itself.
final class ScreenConnectionTests: XCTestCase {
    private func views(_ names: String...) -> String {
        names.map { "struct \($0): View { var body: some View { Text(\"x\") } }" }.joined(separator: "\n")
    }

    private func controllers(_ names: String...) -> String {
        names.map { "class \($0): UIViewController {}" }.joined(separator: "\n")
    }

    private func exits(_ screen: Screen?) -> [String] { screen?.exits.map { "\($0.way) \($0.screen)" } ?? [] }

    func testAControllerLeadsWhereItsCoordinatorGoesButNotWhereAnErrorShows() {
        let source = """
            class Feeds: UIViewController {
                var coordinator: Coordinator!
                func keyPressed() { coordinator.showSettings() }
                func reload() { coordinator.handleError(failure) }
            }
            class Coordinator {
                var root: UIViewController!
                func showSettings() { modal(Settings()) }
                func handleError(_ error: Error) { modal(Failure()) }
                func modal(_ shown: UIViewController) { root.present(UINavigationController(rootViewController: shown), animated: true) }
            }
            """
        let app = SourceApp(["A.swift": source, "B.swift": controllers("Settings", "Failure")])
        XCTAssertEqual(exits(app.everyScreen["Feeds"]), ["keyPressed() Settings"])
        XCTAssertEqual(app.screens(at: .screens)["Feeds"]?.exits.count, 0, "a run with a spec does not pay for them")
    }

    func testATapThatOpensOneOfSeveralScreensClaimsNoneAndDrawsAll() throws {
        let members = """
            override func tableView(_ t: UITableView, didSelectRowAt p: IndexPath) {
                if rows[p.row].isGroup { show(Group(), sender: self) } else { show(Person(), sender: self) } }
            """
        let graph = SourceApp([
            "List.swift": Wrap.swiftMenu("UIMenu(children: [share])", members: members),
            "B.swift": controllers("Group", "Person"),
        ]).everyScreen
        let tap = try XCTUnwrap(graph["List"]?.items.elements.first?.gesture(.tap))
        XCTAssertEqual(tap.opens, .unknown)
        XCTAssertEqual(tap.mayOpen, ["Group", "Person"])
    }

    func testAGenericFactoryGivesTheTypeThatItIsAskedFor() {
        let source = """
            class Home: UIViewController { func edit() { present(board.make(Editor.self), animated: true) }
                let board: UIStoryboard }
            extension UIStoryboard { func make<T>(_ type: T.Type) -> T { instantiateViewController(withIdentifier: name(type)) as! T } }
            """
        let graph = SourceApp(["A.swift": source, "B.swift": controllers("Editor")]).everyScreen
        XCTAssertEqual(exits(graph["Home"]), ["edit() Editor"])
    }

    func testAStoryboardsFirstSceneIsTheRootOfItsNavigationController() {
        let storyboard = """
            <document targetRuntime="iOS.CocoaTouch" initialViewController="n"><scenes>
            <scene sceneID="1"><objects><navigationController id="n"><connections>
            <segue destination="s" kind="relationship" relationship="rootViewController" id="r"/>
            </connections></navigationController></objects></scene>
            <scene sceneID="2"><objects><viewController id="s" customClass="Settings"/></objects></scene>
            </scenes></document>
            """
        let source = """
            class Home: UIViewController { func tune() {
                let first = UIStoryboard(name: "Tuning", bundle: nil).instantiateInitialViewController() as! UINavigationController
                present(first, animated: true) } }
            """
        let files = ["A.swift": source, "B.swift": controllers("Settings"), "Tuning.storyboard": storyboard]
        XCTAssertEqual(exits(SourceApp(files).everyScreen["Home"]), ["tune() Settings"])
    }

    func testACoordinatorThatFillsATabBarHoldsItsScreens() {
        let source = """
            class Coordinator { let tabs = UITabBarController()
                func start() { tabs.viewControllers = [framed(Chats()), framed(Settings())] }
                func framed(_ root: UIViewController) -> UIViewController { UINavigationController(rootViewController: root) } }
            """
        let graph = SourceApp(["A.swift": source, "B.swift": controllers("Chats", "Settings")]).everyScreen
        XCTAssertEqual(graph["Coordinator"]?.children, ["Chats", "Settings"])
    }

    func testACaseLeadsToTheScreenOfItsOwnEnumAndOfWhatItCarries() {
        let source = """
            enum Page { case post(Int), settings(SettingsPage = .root)
                @ViewBuilder func view() -> some View { switch self {
                    case .post(let id): PostPage(id: id)
                    case .settings(let page): page.view() } } }
            enum SettingsPage { case root, post
                @ViewBuilder func view() -> some View { switch self { case .root: Settings(); case .post: PostSettings() } } }
            struct Home: View { var body: some View { Text("x").toolbar {
                Button("Post") { navigation.push(.post(1)) }
                Button("Settings") { navigation.push(.settings()) }
                Button("Post Settings") { navigation.push(.settings(.post)) }
                Button("Share") { tracker.count(.post(1)) } } } }
            """
        let graph = SourceApp(["A.swift": source, "B.swift": views("PostPage", "Settings", "PostSettings")]).everyScreen
        XCTAssertEqual(
            graph["Home"]?.toolbar.value?.menu.actions.elements.map(\.opens.value),
            ["PostPage", "Settings", "PostSettings", nil])
    }

    func testASwitchThatPicksAnIconIsNoRouter() {
        let source = """
            enum Role { case cancel, confirm
                @ViewBuilder var icon: some View { switch self { case .cancel: Icon("x"); case .confirm: Icon("v") } } }
            struct Home: View { var body: some View { Text("x").toolbar { Button("Cancel") { model.send(Role.cancel) } } } }
            """
        let graph = SourceApp(["A.swift": source, "B.swift": views("Icon")]).everyScreen
        XCTAssertEqual(graph["Home"]?.toolbar.value?.menu.actions.elements.map(\.opens.value), [nil])
    }

    func testACaseOfSeveralEnumsLeadsOnlyThroughASwitchThatShowsSignsOfRouting() {
        let source = """
            enum Message { case cancel, help, about, inbox }
            enum Role { case cancel, confirm
                @ViewBuilder var icon: some View { switch self { case .cancel: Cross(); case .confirm: Tick() } } }
            enum Sheet { case help }
            enum Place { case inbox, sent, junk, bin
                @ViewBuilder func view() -> some View { switch self {
                    case .inbox: Inbox(); case .sent: Sent(); case .junk: Junk(); case .bin: Bin() } } }
            enum Page { case about
                @ViewBuilder func view() -> some View { switch self { case .about: About() } } }
            struct Home: View { var body: some View { Text("x")
                .sheet(item: $model.sheet) { sheet in switch sheet { case .help: Help() } }
                .navigationDestination(for: Page.self) { $0.view() }
                .toolbar { Button("Cancel") { model.send(.cancel) }; Button("Help") { model.show(.help) }
                    Button("About") { model.push(.about) }; Button("Inbox") { model.push(.inbox) } } } }
            """
        let others = views("Cross", "Tick", "Help", "About", "Inbox", "Sent", "Junk", "Bin")
        let graph = SourceApp(["A.swift": source, "B.swift": others]).everyScreen
        XCTAssertEqual(
            graph["Home"]?.toolbar.value?.menu.actions.elements.map(\.opens.value), [nil, "Help", "About", "Inbox"])
    }

    func testAnAppsOwnLinkTakesACaseAndALabel() throws {
        let source = """
            enum Page { case settings(SettingsPage)
                @ViewBuilder func view() -> some View { switch self { case .settings(let page): page.view()
                    case .about: About() } }
                case about }
            enum SettingsPage { case post
                @ViewBuilder func view() -> some View { switch self { case .post: PostSettings() } } }
            extension NavigationLink where Destination == Never {
                init(_ value: Page, @ViewBuilder label: () -> Label) { self.init(value: value, label: label) } }
            struct Home: View { var body: some View { List { NavigationLink(.settings(.post)) { Badge() } } } }
            """
        let graph = SourceApp(["A.swift": source, "B.swift": views("About", "Badge", "PostSettings")]).everyScreen
        XCTAssertEqual(graph["Home"]?.openedScreens.uniqued(), ["PostSettings"])
        XCTAssertEqual(graph["Home"]?.children, ["Badge"])
    }

    func testAnEnumOfTabsGivesItsScreensAndASwitchOnAStateGivesNone() {
        let source = """
            enum Tab: CaseIterable { case inbox, search
                @ViewBuilder func content() -> some View { switch self { case .inbox: Inbox(); case .search: Search() } } }
            struct Root: View { var body: some View { TabView { ForEach(Tab.allCases) { $0.content() } } } }
            enum Phase { case loading, compact }
            struct Feed: View { var body: some View { Group { switch phase { case .loading: Spinner(); case .compact: Spinner() } }
                .toolbar { Button("A") { model.show(.loading) }; Button("B") { model.show(.compact) } } } }
            """
        let graph = SourceApp(["A.swift": source, "B.swift": views("Inbox", "Search", "Spinner")]).everyScreen
        XCTAssertEqual(graph["Root"]?.children, ["Inbox", "Search"])
        XCTAssertEqual(graph["Feed"]?.openedScreens, [])
    }

    func testASheetIsAnExitAndAStacksDestinationsAreNot() {
        let source = """
            struct Home: View { var body: some View { NavigationStack { Text("x")
                .sheet(item: $sheet) { kind in switch kind { case .edit: Editor(); case .help: NavigationStack { Help() } } }
                .navigationDestination(for: Jar.self) { jar in JarView() } } } }
            """
        let graph = SourceApp(["A.swift": source, "B.swift": views("Editor", "Help", "JarView")]).everyScreen
        XCTAssertEqual(exits(graph["Home"]), ["sheet Editor", "sheet Help"])
    }

    func testOverloadsOfAModifierBelongToTheScreensThatUseEach() {
        let source = """
            extension View {
                func menu(post: Post) -> some View { contextMenu { Button("Save") {} } }
                func menu(person: Person) -> some View { contextMenu { Button("Block") {} } } }
            struct Feed: View { var body: some View { Text("x").menu(post: post).navigationTitle("Feed") } }
            struct People: View { var body: some View { Text("x").menu(person: person).navigationTitle("People") } }
            """
        let items = SourceApp(["A.swift": source]).everyScreen[Screen.modifiersID]?.items.elements ?? []
        XCTAssertEqual(items.map(\.name), ["post", "person"])
        XCTAssertEqual(items.map(\.hosts), [["Feed"], ["People"]])
    }

    func testAViewThatOnlyFillsMenusIsNoScreen() {
        let source = """
            struct Feed: View { var body: some View { Badge().contextMenu { Actions(); Badge() } } }
            struct Actions: View { var body: some View { Button("Save") {} } }
            """
        let graph = SourceApp(["A.swift": source, "B.swift": views("Badge")]).everyScreen
        XCTAssertEqual(["Actions", "Badge"].map { graph[$0]?.isPartOfMenus }, [true, false])
    }
}
