import HIGEngine
import HIGReports
import HIGRules
import XCTest

final class MenuDriftTests: XCTestCase {
    private let code = CodeModel()

    private func spec(_ text: String, of app: App) throws -> App {
        var spec = try XCTUnwrap(MarkedProject(.file("A.interactions.xml", text)).inspect().survey.apps.first)
        XCTAssertEqual(spec.readerFindings.map(\.finding.message), [], text)
        spec.implementations = [app]
        return spec
    }

    private func drift(_ screens: String, from app: App) throws -> [String] {
        try spec(#"<interactions version="1">\#(screens)</interactions>"#, of: app).findings("spec-drift").map(
            \.message)
    }

    private func screen(_ name: String = "List", _ menus: String..., partial: Bool = false) -> String {
        let items = menus.enumerated().map { index, titles in
            let actions = titles.split(separator: " ").map { #"<action title="\#($0)"/>"# }
            return #"<item id="i\#(index)"><contextMenu>\#(actions.joined())</contextMenu></item>"#
        }
        return #"<screen id="\#(name)" class="\#(name)" partial="\#(partial)">\#(items.joined())</screen>"#
    }

    private func item(_ titles: String, hosts: [String] = []) -> Item {
        code.item(menu: titles.split(separator: " ").map { code.action(String($0)) }, hosts: hosts)
    }

    func testEachKindOfDifference() throws {
        let app = code.app(item("Pin Share Flag"))
        let cases = [
            "flag… Share Pin": [],
            "Pin Share Flag Mute": [#"The action "Mute" is in the spec but not in the app's menu"#],
            "Pin Flag": [#"The action "Share" is in the app's menu but not in the spec"#],
            "Pin Send Flag": [#"The action "Send" is titled "Share" in the app"#],
        ]
        for (titles, expected) in cases { XCTAssertEqual(try drift(screen("List", titles), from: app), expected) }
        XCTAssertEqual(try drift(screen("List", "Mute Pin Share"), from: app).count, 2)
        let red = screen("List", "Pin Share Flag").replacing(#""Flag""#, with: #""Flag" destructive="true""#)
        XCTAssertEqual(try drift(red, from: app), [#"The action "Flag" is destructive in the spec but not in the app"#])
        XCTAssertEqual(try drift(red.replacing("<contextMenu", with: #"<contextMenu partial="true""#), from: app), [])
    }

    func testWhatIsUnknownIsNoDrift() throws {
        for open in [code.action(nil), .unknown] {
            XCTAssertEqual(
                try drift(screen("List", "Pin Mute"), from: code.app(menu: [code.action("Flag"), open])),
                [#"The action "Flag" is in the app's menu but not in the spec"#])
        }
        let untitled = screen("List", "Pin").replacing("title=", with: "id=")
        XCTAssertEqual(try drift(untitled, from: code.app(item("Mute Unmute"))), [])
        let partial = screen("List", "Pin").replacing("<contextMenu", with: #"<contextMenu partial="true""#)
        XCTAssertEqual(try drift(partial, from: code.app(menu: [])), [])
        XCTAssertEqual(try drift(screen("List", "Pin"), from: code.app(menu: [])).count, 1)
        var open = code.screen("List")
        open.hasAllContextMenus = false
        XCTAssertEqual(try drift(screen("List", "Pin"), from: code.app(screens: open)), [])
    }

    func testATitleMayFillInWhatCodePutsIn() throws {
        let app = code.app(menu: [code.action("Mute @…"), code.action("Mute All"), code.action("Move…")])
        let menu = screen("List", "Mute_@ann Mute_All Move").replacing("_", with: " ")
        XCTAssertEqual(try drift(menu, from: app), [])
        XCTAssertEqual(try drift(menu.replacing("Move", with: "Move Up"), from: app).count, 1)
    }

    func testMenusAreMatchedByTheirContents() throws {
        let app = code.app(screens: code.screen("List", item("Pin Delete"), item("Rename Delete")))
        XCTAssertEqual(try drift(screen("List", "Rename Delete", "Pin Delete"), from: app), [])
        XCTAssertEqual(try drift(screen("List", "Rename", "Pin Delete"), from: app).count, 1)
        XCTAssertEqual(try drift(screen("List", "Rename Delete", partial: true), from: app), [])
        // One method may give each kind of row its own menu.
        let either = code.app(menu: [code.choice(nil, [code.action("Pin")], [code.action("Rename")])])
        XCTAssertEqual(try drift(screen("List", "Rename", "Pin"), from: either), [])
    }

    func testAGoneMenuAndAMisspeltClass() throws {
        let app = code.app(screens: code.screen("BoatList"), code.screen("Map"))
        XCTAssertEqual(
            try drift(screen("BoatList", "Hail Moor"), from: app),
            [#"The context menu on "i0" is not in the class "BoatList""#])
        XCTAssertEqual(
            try drift(screen("BoatsList"), from: app), [#"The app has no class "BoatsList"; did you mean "BoatList"?"#])
        XCTAssertEqual(try drift(screen("BoatsList") + screen("BoatList") + screen("Tab"), from: app), [])
    }

    func testASystemClassIsNoSlipAndOneRetitlingIsOneFinding() throws {
        XCTAssertEqual(try drift(screen("UIImagePicker"), from: code.app(screens: code.screen("QBImagePicker"))), [])
        let stick = code.action("Stick")
        let app = code.app(
            screens: code.screen("A", code.item(menu: [stick])), code.screen("B", code.item(menu: [stick])))
        let partial = screen("A", "Pin").replacing("<contextMenu", with: #"<contextMenu partial="true""#)
        XCTAssertEqual(
            try drift(partial + screen("B", "Pin"), from: app), [#"The action "Pin" is titled "Stick" in the app"#])
    }

    func testASharedRowMayBeDescribedUnderItsOwnClassOrAHost() throws {
        let app = code.app(
            screens: code.screen("Row", item("Pin", hosts: ["Feed", "Inbox"])), code.screen("Feed"),
            code.screen("Inbox"))
        XCTAssertEqual(try drift(screen("Row", "Pin") + screen("Feed"), from: app), [])
        XCTAssertEqual(try drift(screen("Feed", "Pin"), from: app), [])
        XCTAssertEqual(try drift(screen("Feed"), from: app).count, 1)
        XCTAssertEqual(try drift(screen("Feed", "Stick") + screen("Inbox", "Stick"), from: app).count, 1)
    }

    func testAMenuMayBeDescribedUnderAScreenThatHoldsItsOwn() throws {
        var home = code.screen("Home")
        home.children = ["Feed"]
        let app = code.app(screens: home, code.screen("Feed", item("Pin Flag")))
        XCTAssertEqual(try drift(screen("Home", "Pin Flag"), from: app), [])
        XCTAssertEqual(try drift(screen("Home", "Pin"), from: app).count, 1)
        XCTAssertEqual(try drift(screen("Home"), from: app), [])
    }

    func testAnExtractedSpecListsEachActionOnceAndSharesARowsMenu() {
        let entries = [
            code.action("Pin", symbol: "pin"), code.action("Flag", symbol: "flag"),
            code.choice("own", [code.action("Edit", symbol: "pencil")], [code.action("Report", symbol: "flag")]),
        ]
        let row = code.screen("PostRow", code.item("body2", menu: entries, hosts: ["Feed", "Inbox"]))
        let dimmed = code.action("Paste") { $0.disabled = .sometimes }
        let feed = code.screen(
            "Feed", code.item("cell", menu: [code.action(nil) { $0.identity = .known("mute") }, dimmed]))
        let shared = """
                <item id="PostRow" partial="true">
                  <contextMenu menu="PostRow"/>
                  <contextMenu menu="PostRow-2" note="What the menu has in other cases, besides what is listed above."/>
                </item>
            """
        XCTAssertEqual(
            SpecFormat.xml.text(of: code.app(screens: row, feed, code.screen("Inbox"), code.screen("Idle"))),
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <interactions version="1" target="App">
              <menu id="PostRow">
                <action title="Pin" symbol="pin"/>
                <action title="Flag" symbol="flag"/>
                <action title="Edit" symbol="pencil"/>
              </menu>

              <menu id="PostRow-2">
                <action title="Report" symbol="flag"/>
              </menu>

              <screen id="Feed" class="Feed" partial="true">
            \(shared)
                <item id="cell" partial="true">
                  <contextMenu>
                    <action id="mute" partial="true"/>
                    <action title="Paste"/>
                  </contextMenu>
                </item>
              </screen>

              <screen id="Inbox" class="Inbox" partial="true">
            \(shared)
              </screen>
            </interactions>

            """)
    }

    private func randomEntries(_ random: inout SeededRandom, count: inout Int, depth: Int = 0) -> [MenuEntry] {
        (0..<1 + random.below(depth == 0 ? 9 : 3)).map { _ in
            if depth < 3, random.chance(30) {
                let inner = randomEntries(&random, count: &count, depth: depth + 1)
                let other = random.chance(50) ? randomEntries(&random, count: &count, depth: depth + 1) : []
                let choice = code.choice(random.pick(["a", "b", nil]), inner, other)
                return random.pick([choice, choice, code.group(choice), code.submenu("Menu \(count)", choice)])
            }
            count += 1
            let title = "\(random.pick(["Do", "Do", "Do", "Remove from"])) T\(count)"
            let icon = ActionIcon(
                Located(random.pick(["pin", "trash"]), at: code.place()), isSymbol: random.chance(85))
            if random.chance(4) { return code.caption(title) }
            return code.action(title, destructive: random.chance(10)) {
                if random.chance(90) { $0.icons = Listing([icon]) }
                $0.isRepeated = random.chance(10)
                $0.showsState = random.chance(10)
            }
        }
    }

    func testASpecOfARandomMenuAddsNoFindingAndNoticesOneChange() throws {
        for seed in 0..<60 {
            var random = SeededRandom(seed: seed)
            var count = 0
            let app = code.app(menu: randomEntries(&random, count: &count))
            let text = SpecFormat.xml.text(of: app)
            let extracted = try spec(text, of: app)
            for rule in Catalog.rules.map(\.info.id) where app.findings(rule).isEmpty {
                XCTAssertEqual(extracted.findings(rule).map(\.message), [], "seed \(seed)\n\(text)")
            }
            let lines = text.components(separatedBy: "\n").filter { $0.contains("<action ") && !$0.contains("caption") }
            guard !lines.isEmpty else { continue }
            let line = random.pick(lines)
            for changed in ["", line.replacing(#"title=""#, with: #"title="Other "#), line + #"<action title="New"/>"#]
            {
                let drift = try spec(text.replacing(line, with: changed), of: app).findings("spec-drift")
                XCTAssertEqual(drift.count, 1, "seed \(seed): \(line) to \(changed)")
            }
        }
    }

    func testAComputedTitleSwitchesOffOnlyWhatItMayBeAndSwipesAreCompared() {
        func inspect(_ item: String, _ modifiers: String) -> Inspection {
            let view = "struct Row: View { var body: some View { Text(\"x\")\(modifiers) } }"
            let spec = Example.spec(
                #"<screen id="a" class="Row" partial="true"><item id="r" partial="true">\#(item)</item></screen><screen id="b" class="Gone"/>"#,
                attributes: #"target="App""#)
            return MarkedProject(spec + (Example.file("Row.swift", view) + .infoPlist("")).moved(into: "App")).inspect(
                only: ["spec-drift"])
        }
        func drift(_ item: String, _ modifiers: String) -> [String] { inspect(item, modifiers).reported.map(\.subject) }
        let computed = ".contextMenu { Button(model.title) { go() } }"
        XCTAssertEqual(
            drift(
                #"<contextMenu><action title="Pin"/><action title="Remove" destructive="true"/></contextMenu>"#,
                computed), ["a/r/contextMenu/remove"])
        let swipe = #"<swipe><action title="Pin"/><action title="Flag"/></swipe>"#
        XCTAssertEqual(drift(swipe, #".swipeActions { Button("Pin") { pin() } }"#), ["a/r/swipe/flag"])
        XCTAssertEqual(drift(swipe, ""), ["a/r/swipe"])
        XCTAssertEqual(drift(swipe, ".kitSwipe(actions)"), [])
        XCTAssertEqual(inspect("", "").unresolved.count { $0.reason.contains(#"no class "Gone""#) }, 1)
    }

    func testAPartialActionWithoutATitleStandsForAllThatItsCallMakes() throws {
        let view = Wrap.swiftUIMenu(
            #"Button("Pin") { pin() }; entry(model.title); entry("Mute"); Button("Flag") { flag() }"#,
            members: "func entry(_ title: String) -> some View { Button(title) { go() } }")
        let app = try XCTUnwrap(MarkedProject(.file("Row.swift", view) + .infoPlist("")).inspect().survey.apps.first)
        let described = screen("Row", "Pin").replacing(
            "</contextMenu>", with: #"<action id="go" partial="true"/></contextMenu>"#)
        XCTAssertEqual(
            try drift(described, from: app), [#"The action "Flag" is in the app's menu but not in the spec"#])
    }

    func testAMenuOfAPartThatIsNotSeenOnTheScreenIsNotGone() throws {
        var list = code.screen("List")
        list.hasAllContextMenus = true
        let app = code.app(screens: list, code.screen("Row", item("Pin Share")))
        XCTAssertEqual(try drift(screen("List", "Pin Share"), from: app), [])
        XCTAssertEqual(try drift(screen("List", "Mute Flag"), from: app).count, 1)
    }
}
