import HIGModel
import XCTest

/// The ways in which real apps put menus and titles together.
final class MenuReadingTests: XCTestCase {
    private let table = #""row.wipe" = "Wipe"; "row.pin" = "Pin";"#

    private func understood(_ files: [String: String], line: UInt = #line) -> SourceApp {
        let app = SourceApp(files.merging(["en.lproj/Localizable.strings": table]) { own, _ in own })
        app.assertFindings(line: line)
        return app
    }

    private func uiKit(_ body: String, members: String = "", other: String = "", line: UInt = #line) -> [String] {
        understood(["List.swift": Wrap.swiftMenu(body, members: members), "Other.swift": other], line: line).titles
    }

    private func swiftUI(_ body: String, members: String = "", other: String = "", line: UInt = #line) -> [String] {
        understood(["Row.swift": Wrap.swiftUIMenu(body, members: members), "Other.swift": other], line: line).titles
    }

    func testOverloadsAreToldApartByWhatACaseCarries() {
        let members = """
            enum Row { case feed(Feed), folder(named: Folder) }
            var row: Row
            func actions(for feed: Feed) -> UIMenu { UIMenu(children: [UIAction(title: "Feed") { _ in }]) }
            func actions(for folder: Folder) -> UIMenu { UIMenu(children: [UIAction(title: "Folder") { _ in }]) }
            """
        let body =
            "switch row { case .feed(let one): return actions(for: one); case let .folder(one): return actions(for: one) }"
        XCTAssertEqual(uiKit(body, members: members), ["Feed", "Folder"])
    }

    func testACaseOfAnEnumThatAProtocolNames() {
        let other = """
            enum Line { case feed(_ feed: Feed), folder(_ folder: Folder) }
            protocol Decorating { typealias Row = Line }
            extension List: Decorating {
                func entries(for row: Row) -> UIMenu {
                    switch row { case .feed(let one): entries(for: one); case .folder(let one): entries(for: one) }
                }
                func entries(for feed: Feed) -> UIMenu { UIMenu(children: [UIAction(title: "Feed") { _ in }]) }
                func entries(for folder: Folder) -> UIMenu { UIMenu(children: [UIAction(title: "Folder") { _ in }]) }
            }
            """
        XCTAssertEqual(uiKit("entries(for: row)", members: "var row: Row", other: other), ["Feed", "Folder"])
    }

    func testACaseThatIsAppendedHasTheTypeOfItsList() {
        let other =
            "enum Step { case walk, rest; var entry: UIAction { UIAction(title: self == .walk ? \"Walk\" : \"Rest\") { _ in } } }"
        let body =
            "var steps: [Step] = [.walk]\nif isTired { steps.append(.rest) }\nreturn UIMenu(children: steps.map(\\.entry))"
        XCTAssertEqual(Set(uiKit(body, other: other)), ["Walk", "Rest"])
    }

    func testAMenuThatOnlyAMacShowsIsNoMenuAndNotKnownToBeGone() {
        let row = Wrap.swiftUIMenu(#"if ProcessInfo.processInfo.isMacCatalystApp { Button("Delete") {} }"#)
        let app = understood(["Row.swift": row])
        XCTAssertNil(app.contextMenu)
        XCTAssertEqual(app.everyScreen["Row"]?.hasAllContextMenus, false)
    }

    func testAWrapperWithTheSystemsNameTakesOnlyItsOwnCalls() {
        let source = """
            struct Command { let name: String }
            extension View {
                func contextMenu(commands: () -> [Command]) -> some View {
                    contextMenu(menuItems: { ForEach(commands()) { Button($0.name) {} } })
                }
            }
            struct One: View { var body: some View { Text("a").contextMenu { Button("Walk") {} } } }
            struct Two: View { var body: some View { Text("b").contextMenu(commands: { [Command(name: "Rest")] }) } }
            """
        let menus = SourceApp(["A.swift": source]).surveyed.app.screens.items.flatMap(\.item.contextMenus.elements)
        XCTAssertEqual(
            menus.map { $0.menu.actions.elements.map(\.title.value) }.sorted { "\($0)" < "\($1)" },
            [["Rest"], ["Walk"]])
    }

    func testAMenuThatTheDelegateHandsToUnseenCode() {
        let source = """
            class List: UITableViewController {
            override func tableView(_ t: UITableView, contextMenuConfigurationForRowAt p: IndexPath, point: CGPoint) -> UIContextMenuConfiguration? {
                let erase = UIAction(title: "Erase") { _ in } // expect: context-menu-destructive-role
                t.cellForRow(at: p)?.offer(.init(children: [erase]))
                return nil
            } }
            """
        XCTAssertEqual(understood(["List.swift": source]).titles, ["Erase"])
    }

    func testConstantsInALowerCaseTypeAndLabelsThatAreMembers() {
        let other = """
            struct Constants { struct strings { static let pin = "Pin" } }
            extension Label { static var water: Self { Label("Water", systemImage: "drop") } }
            """
        XCTAssertEqual(
            swiftUI("Button(Constants.strings.pin) {}; Button(action: go) { .water }", other: other), ["Pin", "Water"])
    }

    func testAViewThatDrawsAnUnknownTreeHasNoDepthOfItsOwn() {
        let other = """
            struct Entry: View {
                let node: Node
                var body: some View { Menu(node.name) { ForEach(node.children) { Entry(node: $0) } } }
            }
            """
        SourceApp(["Row.swift": Wrap.swiftUIMenu("Entry(node: root)"), "Other.swift": other]).assertFindings(
            isUnderstood: false)
    }

    func testTitlesThroughLookUpsAndGeneratedNames() {
        let helpers = """
            func text(_ key: String) -> String { Languages.shared.lookUp(key, "Localizable") }
            func fallingBack(_ key: String) -> String {
                for language in languages { if let found = bundles[language]?.find(key) { return found } }
                return key
            }
            extension String {
                static func worded(_ key: String) -> String { NSLocalizedString(key, comment: "") }
                static func worded(_ key: String, filling values: CVarArg...) -> String { String(format: key, arguments: values) }
            }
            """
        for title in [
            #"text("row.wipe")"#, #"fallingBack("row.wipe")"#, #"String.worded("row.wipe")"#,
            "AppStrings.Localizable.rowWipe",
            "R.string.localizable.row_wipe()", ".rowWipe", #"#localize("row.wipe")"#, #"%"row.wipe""#,
        ] {
            XCTAssertEqual(swiftUI("Button(\(title)) {}", other: helpers), ["Wipe"], title)
        }
    }

    func testATitleThatIsKnownOnOneBranchIsKept() {
        let app = SourceApp([
            "Row.swift": Wrap.swiftUIMenu(#"Button(row.verb ?? "Delete") {} // expect: context-menu-destructive-role"#)
        ])
        app.assertFindings(isUnderstood: false)
        XCTAssertEqual(app.titles, ["Delete", "?"])
    }

    func testAPropertyOfAModelIsNoGeneratedName() {
        let app = SourceApp([
            "Row.swift": Wrap.swiftUIMenu("Button(row.wipe) {}"), "en.lproj/Localizable.strings": table,
        ])
        XCTAssertEqual(app.titles, ["?"])
    }

    func testConformersOverridesAndStoredClosures() {
        let menu = #"UIMenu(children: [UIAction(title: "Pay") { _ in }])"#
        let conformer =
            "protocol Source { func menu() -> UIMenu }\nclass Flow: Base, Source { func menu() -> UIMenu { \(menu) } }"
        XCTAssertEqual(uiKit("self.source?.menu()", members: "weak var source: Source?", other: conformer), ["Pay"])
        let subclass = "class Bills: List { override func menu() -> UIMenu { \(menu) } }"
        XCTAssertEqual(
            uiKit("self.menu()", members: "func menu() -> UIMenu { fatalError() }", other: subclass), ["Pay"])
        let setter = "func setUp(_ list: List) { list.provider = { \(menu) } }"
        XCTAssertEqual(uiKit("self.provider?()", members: "var provider: (() -> UIMenu)?", other: setter), ["Pay"])
    }

    func testDeferredElementsShorthandsAndSuggestedActions() {
        XCTAssertEqual(uiKit(".init(children: [UIDeferredMenuElement.uncached { $0([share]) }])"), ["Share"])
        let source = Wrap.swiftMenu("var all = offered; all.append(share); return UIMenu(children: all)")
        XCTAssertEqual(
            understood(["List.swift": source.replacingOccurrences(of: "] _ in", with: "] offered in")]).titles,
            ["Share"])
    }

    func testLoopsAndActionModels() {
        let models = """
            enum Verb: CaseIterable { case pin, hide
                var label: String { switch self { case .pin: "Pin"; case .hide: "Hide" } } }
            struct Model { let label: String; let run: () -> Void }
            """
        XCTAssertEqual(
            uiKit("UIMenu(children: Verb.allCases.map { UIAction(title: $0.label) { _ in } })", other: models),
            ["Pin", "Hide"])
        XCTAssertEqual(
            swiftUI("ForEach(verbs) { verb in Button(verb.label) {} }", members: "let verbs: [Verb]", other: models),
            ["Pin", "Hide"])
        XCTAssertEqual(
            swiftUI(#"ForEach([Model(label: "Pay") {}]) { Button($0.label, action: $0.run) }"#, other: models), ["Pay"])
        let looped = understood(["Row.swift": Wrap.swiftUIMenu(#"ForEach(devices) { _ in Button("Play There") {} }"#)])
        XCTAssertEqual(looped.contextMenu?.menu.actions.elements.map(\.isRepeated), [true])
    }

    func testBuiltInViews() {
        let body = """
            ShareLink(item: url); Toggle("Muted", isOn: $isMuted); Divider()
            Picker("Sort", selection: $order) { Text("Name").tag(0); Text("Date").tag(1) }
            """
        XCTAssertEqual(swiftUI(body), ["Share", "Muted", "Name", "Date"])
        XCTAssertEqual(SourceApp(["Row.swift": Wrap.swiftUIMenu(body)]).contextMenu?.menu.entries.count, 2)
    }

    func testAWrappersMenuIsReadForEachUser() {
        let wrappers = """
            extension View { func rowMenu<Items: View>(@ViewBuilder items: () -> Items) -> some View { contextMenu { items() } } }
            struct Card<Items: View>: View {
                @ViewBuilder let items: () -> Items
                var body: some View { Text("x").contextMenu { items() } }
            }
            """
        let users = """
            struct One: View { var body: some View { Text("x").rowMenu { Button("Pin") {} } } }
            struct Two: View { var body: some View { Card { Button("Delete") {} } } } // expect: context-menu-destructive-role
            """
        let items = understood(["A.swift": wrappers, "B.swift": users]).surveyed.app.screens.items
        XCTAssertEqual(items.map(\.subject), ["One/body", "Two/body"])
    }

    func testAFindingPointsAtTheCallThatGivesTheTitle() {
        let factory = """
            func entry(key: String) -> UIAction { let text = NSLocalizedString(key, comment: ""); return UIAction(title: text) { _ in } }
            """
        let body = #"UIMenu(children: [entry(key: "Delete")]) // expect: context-menu-destructive-role"#
        let action = understood(["List.swift": Wrap.swiftMenu(body), "Other.swift": factory]).contextMenu?.menu.actions
            .elements.first
        XCTAssertEqual(action?.madeAt?.path, "/repo/Other.swift")
    }

    func testCodeThatNoUserOfAnIPhoneRuns() {
        let delete = #"Button("Delete") {}"#
        for test in ["ProcessInfo.processInfo.isiOSAppOnMac", "UIDevice.current.userInterfaceIdiom == .mac"] {
            XCTAssertEqual(swiftUI("if \(test) { \(delete) }"), [], test)
        }
        let preview =
            "struct Sample: PreviewProvider { static var previews: some View { Text(name).contextMenu { \(delete) } } }"
        XCTAssertNil(understood(["Sample.swift": preview]).contextMenu)
    }

    func testSymbolsKeepWhatSecuresThem() {
        let body = """
            if #available(iOS 16, *) { Button("Wash", systemImage: "washer") {} }
            Button("Hang", systemImage: "hanger") {}
            dry
            """
        let members = #"@available(iOS 16.4, *) var dry: some View { Button("Dry", systemImage: "dryer") {} }"#
        let icons = SourceApp(["Row.swift": Wrap.swiftUIMenu(body, members: members)]).contextMenu?.menu.actions
            .elements.flatMap(\.icons.elements)
        XCTAssertEqual(icons?.map(\.availableFrom?.text), ["16", nil, "16.4"])
    }

    func testALongConditionAndItsOppositeNeverHoldTogether() {
        let test = "isOwn || isAdmin || isModerator || isAuthor || isGuest"
        func app(second: String, mark: String) -> SourceApp {
            let entries = """
                var all: [UIAction] = []
                if \(test) { all.append(UIAction(title: "Delete", attributes: .destructive) { _ in erase() }) }\(mark)
                if \(second) { all.append(UIAction(title: "Report") { _ in report() }) }
                return UIMenu(children: all)
                """
            return SourceApp(["List.swift": Wrap.swiftMenu(entries)])
        }
        app(second: "!(\(test))", mark: "").assertFindings()
        app(second: test, mark: " // expect: context-menu-destructive-order").assertFindings()
    }
}
