import HIGModel
import XCTest

final class SheetAndSwipeTests: XCTestCase {
    private static let share = "let sheet = ↓UIActivityViewController(activityItems: [], applicationActivities: nil)"
    private static let present = "present(sheet, animated: true)"

    private static let onPad = Example.infoPlist("<key>UIDeviceFamily</key><array><integer>2</integer></array>")

    private func sharing(_ body: String, families: String = "1,2", minimumOS: String = "16.0") -> Example {
        let menu = Wrap.swiftMenu(
            #"UIMenu(children: [UIAction(title: "Send") { _ in self?.send() }])"#,
            members: "func send() { offer() }\nfunc offer() {\n\(body)\n}")
        let devices = families.split(separator: ",").map { "<integer>\($0)</integer>" }.joined()
        return .file("List.swift", menu)
            + .infoPlist(
                "<key>MinimumOSVersion</key><string>\(minimumOS)</string>"
                    + (devices.isEmpty ? "" : "<key>UIDeviceFamily</key><array>\(devices)</array>"))
    }

    private func unmarked(_ text: String) -> String { text.filter { $0 != Example.marker } }

    func testASheetWithoutAnAnchorOnAnIPad() {
        let actionSheet =
            "let sheet = ↓UIAlertController(title: nil, message: nil, preferredStyle: .actionSheet)\n\(Self.present)"
        assertMarks("press-popover-anchor", sharing("\(Self.share)\n\(Self.present)"))
        assertMarks("press-popover-anchor", sharing(actionSheet))
        assertMarks("press-popover-anchor", sharing(unmarked(actionSheet), minimumOS: "26.0"))
        for families in ["1", ""] {
            assertMarks("press-popover-anchor", sharing(unmarked(actionSheet), families: families))
        }
        XCTAssertEqual(MarkedProject(sharing(unmarked(actionSheet), families: "")).inspect().unresolved.count, 1)
    }

    func testWhatMayAnchorASheetOrKeepItFromAnIPad() {
        let others = [
            "\(Self.present)\nsheet.popoverPresentationController?.barButtonItem = item",
            "Kit.prepare(sheet)\n\(Self.present)",
            "sheet.popoverPresentationController?.delegate = self\n\(Self.present)",
            "if traitCollection.userInterfaceIdiom == .phone { \(Self.present) }",
        ]
        for rest in others { assertMarks("press-popover-anchor", sharing(unmarked(Self.share) + "\n" + rest)) }
    }

    private func list(_ button: String, in container: String = "List", mark: String = "") -> Example {
        .file(
            "Shelves.swift",
            """
            struct Shelves: View { @State private var isAsking = false
                var body: some View { \(container) { row }.alert("Sure?", isPresented: $isAsking) {} }
                var row: some View { Text("x").\(mark)swipeActions { \(button) } } }
            """) + .infoPlist("")
    }

    func testADestructiveSwipeThatOnlyAsks() {
        assertMarks("swipe-destructive-confirm", list(#"↓Button("Delete", role: .destructive) { isAsking = true }"#))
        assertMarks(
            "swipe-destructive-confirm",
            list(#"Button("Delete", role: .destructive) { isAsking = true; store.drop() }"#))
    }

    func testASwipeActionWithOnlyAPicture() {
        assertMarks("swipe-action-label", list(#"↓Button(action: pin) { Image("pin") }"#))
        assertMarks("swipe-action-label", list(#"Button(action: pin) { Image("pin") }.accessibilityLabel("Pin")"#))
        assertMarks("swipe-action-label", list(#"Button(action: pin) { Image(systemName: "pin") }"#))
        let swipe = """
            class Notes: UITableViewController {
            override func tableView(_ t: UITableView, trailingSwipeActionsConfigurationForRowAt p: IndexPath) -> UISwipeActionsConfiguration? {
                let pin = ↓UIContextualAction(style: .normal, title: nil) { _, _, _ in }
                pin.image = UIImage(named: "pin")
                return UISwipeActionsConfiguration(actions: [pin]) } }
            """
        assertMarks("swipe-action-label", .file("A.swift", swipe))
        assertMarks(
            "swipe-action-label",
            .file("A.swift", unmarked(swipe).replacing("pin.image", with: "pin.title = \"Pin\"; pin.image")))
    }

    func testASwipeInAScrollView() {
        assertMarks("swipe-outside-list", list(#"Button("Pin") {}"#, in: "ScrollView", mark: "↓"))
        for container in ["List", "Form", "KitList"] {
            assertMarks("swipe-outside-list", list(#"Button("Pin") {}"#, in: container))
        }
    }

    func testASwipeInAHelperWhosePictureHasAGeneratedName() {
        let helper = """
            class Model { @objc func swipe() -> UISwipeActionsConfiguration {
                UISwipeActionsConfiguration(actions: [↓make(Asset.bin.image), make(Kit.symbol.image)]) }
                func make(_ image: UIImage) -> UIContextualAction {
                    let action = UIContextualAction(style: .normal, title: nil) { _, _, _ in }; action.image = image; return action } }
            class Screen: UIViewController { override func viewDidLoad() { list.provide(model.swipe()) } }
            """
        assertMarks("swipe-action-label", .file("A.swift", helper) + .infoPlist("") + .image("bin.png", .glyph))
    }

    func testAFrameworkTargetsCodeAfterAMacroWithoutASemicolon() {
        let action =
            "[UIAction actionWithTitle:@\"Send\" image:nil identifier:nil handler:^(UIAction *a) { strongify(self)\n[self send]; }]"
        let send =
            "- (void)send { [self presentViewController:↓[[UIActivityViewController alloc] initWithActivityItems:@[] applicationActivities:nil] animated:YES completion:nil]; }"
        let project = """
            { rootObject = P; objects = { F = { isa = PBXFileReference; path = List.m; }; B = { isa = PBXBuildFile; fileRef = F; };
            S = { isa = PBXSourcesBuildPhase; files = (B); }; L = { isa = XCConfigurationList; buildConfigurations = (C); };
            C = { isa = XCBuildConfiguration; name = Release; buildSettings = { SDKROOT = iphoneos; TARGETED_DEVICE_FAMILY = "1,2"; }; };
            T = { isa = PBXNativeTarget; name = Kit; productType = "com.apple.product-type.framework"; buildPhases = (S); buildConfigurationList = L; };
            P = { isa = PBXProject; targets = (T); }; }; }
            """
        let source = Wrap.objectiveCMenu("return [UIMenu menuWithTitle:@\"\" children:@[\(action)]];", members: send)
        assertMarks("press-popover-anchor", .file("List.m", source) + .file("Kit.xcodeproj/project.pbxproj", project))
    }

    func testATestOfTheDeviceCountsInAConditionOfAnyLength() {
        let tests = "ready && online && signedIn && hasItems && traitCollection.userInterfaceIdiom == .phone"
        let source = Wrap.swiftMenu(
            #"UIMenu(children: [UIAction(title: "Send") { _ in self?.send() }])"#,
            members:
                "func send() { if \(tests) { offer() } }\nfunc offer() { \(unmarked(Self.share)); \(Self.present) }")
        assertMarks("press-popover-anchor", .file("List.swift", source) + Self.onPad)
    }

    func testASheetPastTheLimitOnCallsIsCounted() {
        func project(calls: Int) -> Example {
            let chain = (1..<calls).map { "func step\($0)() { step\($0 + 1)() }" }.joined(separator: "\n")
            let menu = Wrap.swiftMenu(
                #"UIMenu(children: [UIAction(title: "Send") { _ in self?.step1() }])"#,
                members: "\(chain)\nfunc step\(calls)() { \(unmarked(Self.share)); \(Self.present) }")
            return .file("List.swift", menu) + Self.onPad
        }
        XCTAssertTrue(
            MarkedProject(project(calls: 5)).inspect().reported.contains { $0.rule == "press-popover-anchor" })
        let far = MarkedProject(project(calls: 7)).inspect()
        XCTAssertFalse(far.reported.contains { $0.rule == "press-popover-anchor" })
        XCTAssertEqual(far.unresolved.map(\.reason), ["Not all the callers of this sheet were followed"])
    }
}
