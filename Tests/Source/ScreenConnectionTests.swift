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
            class Home: UIViewController { @IBAction func tune() {
                let first = UIStoryboard(name: "Tuning", bundle: nil).instantiateInitialViewController() as! UINavigationController
                present(first, animated: true) } }
            """
        let files = ["A.swift": source, "B.swift": controllers("Settings"), "Tuning.storyboard": storyboard]
        XCTAssertEqual(SourceApp(files).everyScreen["Home"]?.openedScreens, ["Settings"])
    }

    func testAControllerThatFillsATabBarHoldsItsScreens() {
        let source = """
            class Root: UIViewController { let tabs = UITabBarController()
                func start() { tabs.viewControllers = [framed(Chats()), framed(Settings())] }
                func framed(_ root: UIViewController) -> UIViewController { UINavigationController(rootViewController: root) } }
            """
        let graph = SourceApp(["A.swift": source, "B.swift": controllers("Chats", "Settings")]).everyScreen
        XCTAssertEqual(graph["Root"]?.children, ["Chats", "Settings"])
    }

    func testALinksValueOpensTheDestinationForItsType() {
        let source = """
            struct Film {}
            struct Films: View { let film: Film
                var body: some View {
                    NavigationLink("Open", value: film).navigationDestination(for: Film.self) { _ in Detail() } } }
            """
        XCTAssertEqual(
            SourceApp(["A.swift": source, "B.swift": views("Detail")]).everyScreen["Films"]?.openedScreens, ["Detail"])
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

    func testAnArrowNeedsAResolvedTypeAndASharedRouterGivesNone() {
        let source = """
            class Feeds: UITableViewController { var router: Router!
                override func tableView(_ t: UITableView, didSelectRowAt p: IndexPath) { router.go(routes[p.row]) }
                @IBAction func pick() { setCategory(Settings.self) } }
            class Router { var top: UIViewController!
                func go(_ route: Route) { switch route { case .a: top.show(Settings(), sender: nil); case .b: top.show(Help(), sender: nil) } } }
            """
        XCTAssertEqual(
            SourceApp(["A.swift": source, "B.swift": controllers("Settings", "Help")]).everyScreen["Feeds"]?
                .openedScreens, [])
    }

    func testAMenuIsOnlyOnTheScreensThatCanShowIt() {
        let source = """
            struct Row: View { var store: Store? = nil
                var body: some View { if store != nil { Text("x").contextMenu { Button("Pin") {} } } } }
            struct Editor: View { let store: Store; var body: some View { Row(store: store).navigationTitle("Editor") } }
            struct Feed: View { var body: some View { Row().navigationTitle("Feed") } }
            """
        XCTAssertEqual(SourceApp(["A.swift": source]).everyScreen["Row"]?.items.elements.map(\.hosts), [["Editor"]])
    }

    func testARowsPullDownMenuIsItsButtonAndABarsIsTheToolbars() {
        let source = """
            struct Row: View { var body: some View {
                HStack { Menu("More") { Button("Hide") {} } }.contextMenu { Button("Pin") {} }.toolbar { sorting } }
                var sorting: some View { Menu("Sort") { Button("By Date") {} } } }
            """
        let screen = SourceApp(["A.swift": source]).everyScreen["Row"]
        XCTAssertEqual(
            screen?.items.elements.map { $0.buttons.elements.flatMap(\.menu.actions.elements).map(\.title.value) },
            [["Hide"]])
        XCTAssertEqual(screen?.toolbar.value?.menu.actions.elements.map(\.title.value), ["By Date"])
    }
}
