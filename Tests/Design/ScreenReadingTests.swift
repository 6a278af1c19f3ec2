import HIGEngine
import HIGReports
import XCTest

/// What only a map, a spec and drift need of the code: which screen shows and opens which.
final class ScreenReadingTests: XCTestCase {
    private func screens(_ source: String) throws -> ScreenGraph {
        let project = MarkedProject(Example.infoPlist("") + .file("App.swift", source))
        return try XCTUnwrap(project.inspect(depth: .screens).survey.apps.first).screens
    }

    func testASheetsContentIsNoPartAndALinksLabelIsNoDestination() throws {
        let graph = try screens(
            """
            import SwiftUI
            enum Page { case profile }
            extension NavigationLink { init(_ page: Page, @ViewBuilder label: () -> Label) { self.init(value: page, label: label) } }
            extension Page { @ViewBuilder var view: some View { switch self { case .profile: Profile() } } }
            struct Home: View {
                @State var isSharing = false
                var body: some View {
                    NavigationLink(.profile) { Avatar() }.sheet(isPresented: $isSharing) { sheet() }
                }
                func sheet() -> some View { Sharing() }
            }
            struct Chime: View { var body: some View { Button("Ring") { Sounds.play(.profile) } } }
            struct Avatar: View { var body: some View { Text("A") } }
            struct Profile: View { var body: some View { Text("P") } }
            struct Sharing: View { var body: some View { Text("S") } }
            """)
        XCTAssertEqual(graph["Home"]?.items.elements.compactMap(\.tapDestination.value), [])
        XCTAssertEqual(graph["Chime"]?.items.elements.count, 0)
        XCTAssertEqual(graph["Home"]?.children.contains("Sharing"), false)
    }

    func testASpecBringsNoFindingAboutASymbolOfTheApps() throws {
        let source = """
            import SwiftUI
            struct Home: View {
                var body: some View {
                    Text("A").contextMenu { Button("Copy", systemImage: "doc.on.dock") { print(1) } }
                        .toolbar {
                            Button("Plan", systemImage: "calender") { print(2) }
                            Menu("Sort") { Button("Name", systemImage: "textformt") { print(3) } }
                        }
                }
            }
            """
        let example = (Example.infoPlist("") + .file("Home.swift", source)).moved(into: "App")
        let app = try XCTUnwrap(MarkedProject(example).inspect(depth: .screens).survey.apps.first)
        let spec = SpecFormat.xml.text(of: app)
        XCTAssert(spec.contains(#"symbol="calender""#), spec)
        for project in [example, example + .file("App.interactions.xml", spec)] {
            XCTAssertEqual(
                MarkedProject(project).inspect(only: ["icon-symbol"]).reported.map(\.subject),
                ["doc.on.dock", "calender", "textformt"])
        }
    }

    func testOnlyOneTitleIsATitleAndANavigationStackIsNeitherPartNorDestination() throws {
        let graph = try screens(
            """
            import UIKit
            class Chat: UIViewController { override func viewDidLoad() { title = "Chat" } }
            class Info: UITableViewController {
                var isList = false
                override func viewDidLoad() { if isList { title = "List" } else { title = "Group" } }
                func leave() { navigationController?.setViewControllers([Chat()], animated: true) }
                override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
                    present(storyboard!.instantiateInitialViewController() as! UINavigationController, animated: true)
                }
            }
            """)
        XCTAssertEqual([graph["Chat"]?.title, graph["Info"]?.title], ["Chat", nil])
        XCTAssertEqual(graph["Info"]?.children, [])
        XCTAssertEqual(graph["Info"]?.items.elements.map(\.tapDestination), [.unknown])
    }
}
