import HIGEngine
import HIGRules
import XCTest

final class MenuRuleTests: XCTestCase {
    private let delete = #"<action title="Delete" destructive="true"/>"#
    private let copy = #"<action title="Copy"/>"#
    private let code = CodeModel()

    private func menu(_ entries: String) -> Example { .oneItem("<contextMenu>\(entries)</contextMenu>") }

    private func count(_ rule: String, in app: App) -> Int? {
        Catalog.rule(rule)?.check(app, options: RuleOptions()).count
    }

    func testDestructiveOrder() {
        for entries in [
            #"↓\#(delete)<group title="Export">\#(copy)</group>"#,
            #"\#(delete)<group title="More…">\#(copy)</group><action title="Cancel"/>"#,
            #"↓\#(delete)<action title="Cancel"/>\#(copy)"#, #"↓\#(delete)<action title="Cancel Download"/>"#,
            #"↓\#(delete)<action title="Remove Bookmark"/>"#,
            #"↓<group title="Clear" destructive="true">\#(copy)</group>\#(copy)"#,
            #"<group inline="true" destructive="true">↓<action title="Empty"/></group>\#(copy)"#,
            #"<group title="More">↓<action id="x" destructive="true"/>\#(copy)</group>↓\#(delete)\#(copy)"#,
            #"↓<group title="More">\#(delete)</group>\#(copy)"#,
            #"<group title="Clear" destructive="true">\#(delete)\#(copy)</group>"#,
            #"\#(delete)<action title="Remove"/>"#, #"<action title="Delete"/>\#(copy)"#,
            #"\#(delete)<action id="x" partial="true"/>"#,
        ] {
            assertMarks("context-menu-destructive-order", menu(entries))
        }
    }

    func testBranchesThatNeverMeetAreNotOrdered() {
        let (delete, copy) = (code.action("Delete", destructive: true), code.action("Copy"))
        let cases: [([MenuEntry], Int)] = [
            ([code.choice(nil, [delete], [copy])], 0),
            ([code.choice("own", [delete], []), code.choice("own", [], [copy])], 0),
            ([code.choice("own", [delete], []), code.choice("own", [copy], [])], 1),
            ([code.choice(nil, [delete], []), code.choice(nil, [], [copy])], 1),
            ([code.choice("a", [code.choice("a", [], [delete])], []), copy], 0), ([delete, .unknown], 0),
            ((0..<200).map { _ in code.choice(nil, [copy], []) } + [delete], 0),
        ]
        for (entries, expected) in cases {
            XCTAssertEqual(count("context-menu-destructive-order", in: code.app(menu: entries)), expected)
        }
    }

    func testDestructiveRole() {
        for title in ["delete", " Erase All…", "Trash", "Remove Tag", "Delete…", "Delete?", "Delete from Server"] {
            assertMarks("context-menu-destructive-role", menu(#"↓<action title="\#(title)"/>"#))
        }
        for title in [
            "Deleted Items", "Remove from List", "REMOVE FROM…", "Move to Trash", "Eraser", "Trash-talk",
            "Remove Bookmark", "Remove All Filters", "Delete from Favorites",
        ] {
            assertMarks("context-menu-destructive-role", menu(#"<action title="\#(title)"/>"#))
        }
        let nested = #"<group destructive="true"><group inline="true"><action title="Delete"/></group></group>"#
        assertMarks("context-menu-destructive-role", menu(nested))
        assertMarks("context-menu-destructive-role", .oneItem(#"<swipe><action title="Delete"/></swipe>"#))
    }

    func testRemoveFromCountsWithATrashIcon() {
        var action = Action(at: code.place(), title: .known("Remove from List"))
        action.isDestructive = false
        action.icons = Listing([ActionIcon(Located("trash", at: code.place()), isSymbol: true)])
        XCTAssertEqual(count("context-menu-destructive-role", in: code.app(menu: [.action(action)])), 1)
    }

    func testRemovingAMarkCountsWithATrashIcon() {
        assertMarks("context-menu-destructive-role", menu(#"↓<action title="Remove Favorite" symbol="trash.fill"/>"#))
        assertMarks("context-menu-destructive-role", menu(#"↓<action title="Delete Bookmark" symbol="bookmark"/>"#))
    }

    func testOneStateOfAToggleIsNoDeletion() {
        let call = code.place()
        let at = { (title: String) in self.code.action(title) { $0.location = call } }
        let cases: [([MenuEntry], Int)] = [
            ([code.choice(nil, [at("Remove Shortcut")], [at("Show on Home")])], 0),
            ([code.choice(nil, [at("Remove Row")], [at("Remove Rows")])], 2),
            ([at("Remove Row"), at("Rename")], 1),
            (
                [
                    code.choice("a", [code.action("Remove Download")], []),
                    code.choice("a", [], [code.action("Download")]),
                ], 0
            ),
            ([code.choice(nil, [code.action("Remove Cover")], [code.action("Add Cover…")])], 0),
            ([code.choice(nil, [code.action("Remove Cover")], [code.action("Edit Cover")])], 1),
            ([code.choice(nil, [code.action("Delete Note")], [code.action("Add Note")])], 1),
            ([code.action("Add Row"), code.action("Remove Row")], 1),
        ]
        for (index, (entries, expected)) in cases.enumerated() {
            XCTAssertEqual(
                count("context-menu-destructive-role", in: code.app(menu: entries)), expected, "case \(index)")
        }
    }

    func testACaptionIsNoCommandAndAnActionIsDimmedOnce() {
        let call = code.place()
        let dimmed = ["Pin", "Unpin"].map { title in
            code.action(title) {
                $0.location = call
                $0.disabled = .sometimes
            }
        }
        let app = code.app(menu: [
            code.choice(nil, [dimmed[0]], [dimmed[1]]), code.action("Delete", destructive: true),
            code.caption("Sent today"),
        ])
        XCTAssertEqual(app.findings("context-menu-disabled-item").map(\.subjects.count), [2])
        XCTAssertEqual(count("context-menu-destructive-order", in: app), 0)
    }

    func testIconsAreJudgedWithinAGroup() {
        let pin = #"<action title="Pin" symbol="pin"/>"#
        for item in [
            "↓<contextMenu>\(pin)\(copy)\(delete)</contextMenu>", "<contextMenu>\(copy)\(delete)</contextMenu>",
            #"<contextMenu>\#(pin)<group inline="true">\#(copy)</group>\#(delete)</contextMenu>"#,
            #"<contextMenu>↓<group title="Edit">\#(pin)\#(copy)</group>\#(pin)</contextMenu>"#,
            #"<contextMenu>\#(pin)\#(copy)<action id="x" partial="true"/></contextMenu>"#,
            #"<contextMenu partial="true">\#(pin)\#(copy)</contextMenu>"#,
            #"<contextMenu><action title="Name" symbol="checkmark"/>\#(copy)</contextMenu>"#,
        ] {
            assertMarks("context-menu-icons", .oneItem(item))
        }
        let apart = code.choice(nil, [code.action("Pin", symbol: "pin")], [code.action("Copy")])
        XCTAssertEqual(count("context-menu-icons", in: code.app(menu: [apart])), 0)
        let toggle = code.action("Loop") { $0.showsState = true }
        XCTAssertEqual(count("context-menu-icons", in: code.app(menu: [code.action("Pin", symbol: "pin"), toggle])), 0)
    }

    func testLengthCountsWhatShowsTogether() {
        let actions = { (count: Int) in (0..<count).map { self.code.action("Action \($0)") } }
        let cases: [([MenuEntry], Int)] = [
            (actions(12), 0), (actions(13), 1), (actions(10) + [code.choice(nil, actions(2), actions(2))], 0),
            (actions(11) + [code.choice(nil, actions(1), []), code.choice(nil, actions(1), [])], 1),
            (actions(12) + [code.action("Tag") { $0.isRepeated = true }], 0),
            ([code.submenu("Move", code.choice(nil, actions(7), actions(7)))], 0),
            ([code.submenu("Move", code.group(code.choice(nil, actions(8), [])))], 1),
        ]
        for (index, (entries, expected)) in cases.enumerated() {
            XCTAssertEqual(count("context-menu-length", in: code.app(menu: entries)), expected, "case \(index)")
        }
    }

    func testInCodeTheSearchDecidesAFallback() {
        func searched(_ title: String, _ result: Fact<Location>) -> MenuEntry {
            code.action(title) {
                $0.opens = .unknown
                $0.routeSearch = RouteSearch(result, terms: ["a call of lock()", "its title"])
            }
        }
        let lock = searched("Lock", .absent)
        var row = code.item(menu: [lock, searched("Pin", .known(code.place())), searched("Copy", .unknown)])
        row.gestures = [Gesture(.tap, at: code.place(), opens: .known("Detail"))]
        let found = code.app(screens: code.screen("List", row, code.item("other", menu: [lock]))).findings(
            "context-menu-fallback")
        XCTAssertEqual(
            found.map(\.message),
            [
                #"The action "Lock" is offered only in a context menu: a search did not find a call of lock() or its title"#
            ])
        XCTAssertEqual(found.map(\.defaultSeverity), [.note])

        var peek = Peek(at: code.place())
        peek.menu = Menu([searched("Mute", .absent), lock, searched("Open", .absent)])
        row.peek = .known(peek)
        XCTAssertEqual(code.app(row).findings("force-fallback").map(\.subject), ["List/rows/peek/mute"])
    }

    func testSelectModeIsARoute() {
        let item = "<contextMenu>\(copy)↓\(delete)</contextMenu>"
        assertMarks("context-menu-fallback", .oneItem(item, beside: "<selection>\(copy)</selection>"))
    }

    func testDepth() {
        assertMarks(
            "context-menu-depth", menu(#"<group><group inline="true">↓<group><group/></group></group></group>"#))
        assertMarks("context-menu-depth", menu(#"<group partial="true"><group/></group>"#))
        let uses =
            #"<item id="x"><contextMenu menu="m"/></item><item id="y"><contextMenu><group menu="m"/></contextMenu></item>"#
        assertMarks(
            "context-menu-depth", .spec(#"<menu id="m">↓<group title="Sort"/></menu><screen id="a">\#(uses)</screen>"#))
    }

    func testGroupsAreCountedAsPeopleSeeThem() {
        let sections = { (count: Int) in String(repeating: #"<group inline="true">\#(self.copy)</group>"#, count: count)
        }
        assertMarks("context-menu-groups", menu(#"<group inline="true">\#(sections(3))</group>"#))
        assertMarks("context-menu-groups", menu(#"\#(sections(2))<group title="More">\#(sections(2))</group>"#))
        let uses = #"<item id="x"><contextMenu menu="m"/></item><item id="y"><contextMenu menu="m"/></item>"#
        assertMarks(
            "context-menu-groups", .spec(#"↓<menu id="m">\#(sections(4))</menu><screen id="a">\#(uses)</screen>"#))
    }

    func testOnlyGroupsThatShowTogetherAreCounted() {
        let one = code.group(code.action("Copy"))
        let cases: [([MenuEntry], Int)] = [
            ([code.choice(nil, [one, one, one], [one, one])], 0),
            ([code.choice("a", [one, one], [one]), code.choice("a", [one], [one, one])], 0),
            ([code.choice("a", [one], [one, one]), code.choice("b", [one], [one, one])], 1),
            ((0..<200).map { _ in code.choice(nil, [one], [one]) }, 1),
        ]
        for (entries, expected) in cases {
            XCTAssertEqual(count("context-menu-groups", in: code.app(menu: entries)), expected)
        }
    }

    func testFallback() {
        let screens = #"<screen id="a"/><screen id="b"><toolbar>\#(copy)</toolbar></screen>"#
        for item in [
            #"<contextMenu opens="b">↓\#(copy)</contextMenu>"#,
            "<contextMenu>↓\(copy)</contextMenu><contextMenu>↓\(copy)</contextMenu>",
            #"<contextMenu>↓\#(copy)</contextMenu><peek shows="a">\#(copy)</peek>"#,
            #"<tap opens="b"/><contextMenu>\#(copy)</contextMenu>"#,
            #"<tap opens="a"/><contextMenu><action title="Read" opens="a"/></contextMenu>"#,
        ] {
            assertMarks("context-menu-fallback", .oneItem(item, screens: screens))
        }
        XCTAssertEqual(count("context-menu-fallback", in: code.app(menu: [code.action("Copy")])), 0)
    }

    func testCommitAndEditMenu() {
        assertMarks(
            "context-menu-commit",
            .oneItem(#"<contextMenu shows="a" partial="true"/>↓<contextMenu shows="a"/><contextMenu/>"#))
        assertMarks("context-menu-edit-menu", .oneItem("↓<contextMenu/>↓<contextMenu/><editMenu/>"))
    }

    func testInCodeForceFallbackNeedsAViewWithNoOtherInput() {
        var (item, peek) = (Item(id: "view", at: code.place(), origin: .code(.swift)), Peek(at: code.place()))
        item.completeGestures = Gesture.Kind.all
        item.buttons.isComplete = true
        (peek.pop, peek.menu) = (
            .known(Pop(at: code.place(), opens: .absent)), Menu([code.action("Share"), code.action("Like")])
        )
        item.peek = .known(peek)
        XCTAssertEqual(count("force-fallback", in: code.app(item)), 1)
        item.completeGestures = []
        XCTAssertEqual(count("force-fallback", in: code.app(item)), 0)
    }

    func testDynamicItemsAreComparedOnlyWithinTheirBatch() {
        var app = code.app(menu: [])
        app.quickActions.elements = [code.dynamicItem("a", batch: "play"), code.dynamicItem("a", batch: "pause")]
        XCTAssertEqual(count("quick-action-duplicate", in: app), 0)
        app.quickActions.elements.append(code.dynamicItem("a", batch: "pause"))
        XCTAssertEqual(count("quick-action-duplicate", in: app), 1)
    }
}
