import HIGEngine
import XCTest

final class SourceFixPropertyTests: XCTestCase {
    /// The arguments before the mark, the mark, those after it, and what follows the parentheses.
    private typealias Form = (before: [String], mark: String, after: [String], end: String)

    private static let buttons: [Form] = [
        ([#""Delete""#], "role: .destructive", [], " { go() }"),
        ([#""Delete""#, #"systemImage: "trash""#], "role: .destructive", ["action: go"], ""),
        ([], "role: .destructive", ["action: { go() }"], #" { Text("Delete") }"#),
        ([], "role: .destructive", ["action: go", #"label: { Label("Delete", systemImage: "trash") }"#], ""),
        ([#"String(localized: "Delete")"#], "role: .destructive", [], " { go() }"),
    ]
    private static let actions: [Form] = [
        ([#"title: "Delete""#], "attributes: .destructive", [], " { _ in go() }"),
        (
            [#"title: "Delete, é""#, #"image: UIImage(systemName: "trash")"#], "attributes: .destructive",
            ["handler: { _ in go() }"], ""
        ),
        (
            [#"title: NSLocalizedString("Delete", comment: "")"#, "identifier: nil"], "attributes: .destructive",
            ["state: .off"], " { _ in go() }"
        ),
    ]

    private func fixed(_ source: String, minimumOS: String = "16.0") -> (text: String, left: [String], isDone: Bool) {
        let app =
            Example.file("A.swift", source) + .infoPlist("<key>MinimumOSVersion</key><string>\(minimumOS)</string>")
        let plan = FixPlan(
            MarkedProject(app).inspect(only: ["context-menu-destructive-role", "icon-symbol", "not-checked"]))
        let text = plan.changes.first.map { String(decoding: $0.fixed, as: UTF8.self) } ?? source
        return (text, plan.inspection.reported.map(\.rule), FixPlan(plan.inspection).changes.isEmpty)
    }

    func testTheMarkIsWhatTheAuthorWouldHaveTypedInAnyLayout() {
        for seed in 0..<60 {
            var random = SeededRandom(seed: seed)
            let isButton = random.chance(50)
            let form = random.pick(isButton ? Self.buttons : Self.actions)
            let indent = random.pick(["    ", "\t", "  \t"])
            let (open, gap, close) = random.pick([
                ("", " ", ""), (" ", " ", " "), ("\n" + indent, "\n" + indent, "\n"),
                ("\n" + indent, "\n" + indent, ""),
            ])
            let lineEnd = random.pick(["\n", "\r\n"])
            func source(_ arguments: [String]) -> String {
                let call = "(" + open + arguments.joined(separator: "," + gap) + close + ")" + form.end
                let text =
                    isButton ? Wrap.swiftUIMenu("Button" + call) : Wrap.swiftMenu("UIMenu(children: [UIAction\(call)])")
                return text.replacing("\n", with: lineEnd)
            }
            let result = fixed(source(form.before + form.after))
            XCTAssertEqual(result.text, source(form.before + [form.mark] + form.after), "seed \(seed)")
            XCTAssertEqual(result.left, [], "seed \(seed)")
            XCTAssert(result.isDone)
        }
    }

    func testOtherFormsAndSymbols() {
        let pairs = [
            (
                #"Button { go() } label: { Text("Erase") }"#,
                #"Button(role: .destructive) { go() } label: { Text("Erase") }"#
            ),
            (
                "Button(\n  \"Erase\" // all\n) { go() }",
                "Button(\n  \"Erase\", // all\n  role: .destructive\n) { go() }"
            ),
            (
                #"Button("Copy", systemImage: "document.on.document") {}"#,
                #"Button("Copy", systemImage: "doc.on.doc") {}"#
            ),
            (
                #"Button("Pin", systemImage: kind == "pin.slahs" ? "pin.slahs" : "pin") {}"#,
                #"Button("Pin", systemImage: kind == "pin.slahs" ? "pin.slash" : "pin") {}"#
            ),
            (
                #"Button("Delete", systemImage: "trahs") {}"#,
                #"Button("Delete", systemImage: "trash", role: .destructive) {}"#
            ),
        ]
        for (before, after) in pairs { XCTAssertEqual(fixed(Wrap.swiftUIMenu(before)).text, Wrap.swiftUIMenu(after)) }
        let listed = #"UIMenu(children: [UIAction(title: "Erase", attributes: [.keepsMenuPresented]) { _ in go() }])"#
        XCTAssertEqual(
            fixed(Wrap.swiftMenu(listed)).text,
            Wrap.swiftMenu(listed.replacing("Presented", with: "Presented, .destructive")))
    }

    func testAQuickActionsSymbolIsMendedInItsCall() {
        let source = """
            class Delegate: UIResponder, UIApplicationDelegate {
                func applicationWillResignActive(_ application: UIApplication) { install(isOn: settings.isOn) }
            }
            func install(isOn: Bool) {
                let icon = UIApplicationShortcutIcon(systemImageName: isOn ? "pin.slahs" : "pin")
                UIApplication.shared.shortcutItems = [
                    UIApplicationShortcutItem(type: "a", localizedTitle: "Pin", localizedSubtitle: nil, icon: icon)
                ]
            }
            """
        XCTAssertEqual(fixed(source).text, source.replacing("slahs", with: "slash"))
    }

    func testWhatOthersShareOrMayNotCompileIsLeft() {
        let helper =
            "func entry(_ title: String) -> some View { Button(title) { go() } }\nlet copy = \"document.on.document\"\n"
            + #"func entry(systemImage: String) -> some View { Button("Go", systemImage: systemImage) { go(systemImage) } }"#
        for body in [
            #"entry("Delete")"#, #"entry(systemImage: "trahs")"#, #"Button("Copy", systemImage: copy) {}"#,
            #"Button("Delete", role: .cancel) { go() }"#,
        ] {
            let source = Wrap.swiftUIMenu(body, members: helper)
            XCTAssertEqual(fixed(source).text, source)
            XCTAssertEqual(fixed(source).left.count, 1, body)
        }
        let plain = Wrap.swiftUIMenu(#"Button("Delete") { go() }"#)
        XCTAssertEqual(fixed(plain, minimumOS: "14.0").text, plain)
    }
}
