import HIGEngine
import XCTest

final class PeekRuleTests: XCTestCase {
    private let tap = #"<tap opens="a"/>"#
    private let mute = #"<action title="Mute"/>"#

    private func peek(_ actions: String) -> String { #"<peek shows="a"><pop/>\#(actions)</peek>"# }

    func testPoppable() {
        let findings = assertMarks("peek-poppable", .oneItem(tap + #"↓<peek shows="b"/>"#, item: #"partial="true""#))
        XCTAssertEqual(findings.map(\.subject), ["list/row"])
        XCTAssertEqual(findings.first?.help.hasPrefix(#"Add <pop opens="a"/>"#), true)
        assertMarks("peek-poppable", .oneItem(#"<peek shows="a" partial="true"/>"#))
    }

    func testHelpIsInTheSpecsOwnSpelling() {
        let text =
            "{interactions={version=1; screens=({id=a; items=({id=row; tap={opens=a;}; peek=↓{shows=a;};});});};}"
        let findings = assertMarks("peek-poppable", .file("App.interactions.plist", text))
        XCTAssertEqual(findings.first?.help.hasPrefix(#"Add the key pop with opens = "a""#), true)
    }

    func testEveryPlainRouteIsAFallback() {
        let routes = ["doubleTap", "longPress", "swipe", "pinch", "pan", "contextMenu", "editMenu"].map {
            "<\($0)>\(mute)</\($0)>"
        }
        let buttons = [
            #"<button title=" MUTE… "/>"#, #"<button title="More"><group title="All">\#(mute)</group></button>"#,
        ]
        for route in routes + buttons { assertMarks("force-fallback", .oneItem(tap + peek(mute) + route)) }
        for control in buttons + ["<toolbar>\(mute)</toolbar>"] {
            assertMarks("force-fallback", .oneItem(tap + peek(mute), beside: control))
            let screens = #"<screen id="a"/><screen id="b">\#(control)</screen>"#
            assertMarks(
                "force-fallback",
                .oneItem(tap + peek(mute) + #"<swipe><action id="x" opens="b"/></swipe>"#, screens: screens))
            assertMarks("force-fallback", .oneItem(tap + peek(mute) + #"<contextMenu opens="b"/>"#, screens: screens))
        }
    }

    func testAFallbackIsFoundAmongManyActions() {
        let many = (0..<40).map { #"<action id="a\#($0)"/>"# }.joined()
        assertMarks("force-fallback", .oneItem(tap + peek(many + "↓" + mute) + "<swipe>\(many)</swipe>"))
    }

    func testWhatIsNoFallback() {
        let screens = #"<screen id="a"/><screen id="b"><toolbar>\#(mute)</toolbar></screen>"#
        for route in [
            #"<swipe><action title="Mute" disabled="true"/></swipe>"#,
            #"<swipe><action id="quiet" title="Mute"/></swipe>"#,
            #"<button title="More" disabled="true">\#(mute)</button>"#, #"<contextMenu shows="b"/>"#,
            #"<swipe><action id="x" opens="b" disabled="true"/></swipe>"#, #"<button title="Go" opens="b"/>"#,
            "<force>↓\(mute)</force>",
        ] {
            assertMarks("force-fallback", .oneItem(tap + peek("↓" + mute) + route, screens: screens))
        }
        assertMarks("force-fallback", .oneItem(tap + peek(#"<group title="More">↓\#(mute)</group>"#)))
    }

    func testNothingFollowsFromAPartialRoute() {
        assertMarks("force-fallback", .oneItem(tap + peek(mute), item: #"partial="true""#))
        assertMarks("force-fallback", .oneItem(tap + peek(mute) + #"<swipe partial="true"/>"#))
        assertMarks("force-fallback", .oneItem(tap + peek(mute), beside: #"<toolbar partial="true"/>"#))
        assertMarks("force-fallback", .oneItem(tap + peek(mute), screens: #"<screen id="a" partial="true"/>"#))
        let unrelated = #"<screen id="a"/><screen id="b" partial="true"/>"#
        assertMarks("force-fallback", .oneItem(tap + peek("↓" + mute), screens: unrelated))
    }

    func testADestinationHasOneRuleAnsweringForIt() {
        assertMarks("force-fallback", .oneItem("↓" + peek("")))
        assertMarks("force-fallback", .oneItem("<tap/>↓" + peek("")))
        assertMarks("force-fallback", .oneItem(peek("") + #"<button title="Go" opens="a"/>"#))
        assertMarks("force-fallback", .oneItem(#"<peek shows="a"/>"#))
        assertMarks("force-fallback", .oneItem(#"<tap opens="b"/>"# + peek("")))
        assertMarks("force-fallback", .oneItem(tap + peek(#"<action title="Open"/>"#)))
        assertMarks("force-fallback", .oneItem(tap + #"↓<force opens="b"/>"#))
    }

    func testAFaultInASharedMenuIsReportedOnce() {
        let item = { (id: String) in #"<item id="\#(id)"><tap opens="a"/><peek shows="a" menu="m"><pop/></peek></item>"#
        }
        let spec = #"<menu id="m">↓\#(mute)</menu><screen id="a">\#(item("one"))\#(item("two"))</screen>"#
        XCTAssertEqual(assertMarks("force-fallback", .spec(spec)).map(\.subject), ["menu:m/mute"])
    }

    func testTitlesThatMeanOpen() {
        let titles = [
            "OPEN", " View… ", "Show Details", "open item", "View Voice  Memo", "ÖFFNEN", "開く", "열기", "Открыть", "Apri",
        ]
        for title in titles {
            assertMarks(
                "peek-open-action", .oneItem(peek(#"↓<action title="\#(title)"/>"#), item: #"kind="voice memo""#))
        }
        for title in [
            "Open in Safari", "Open Settings", "View Comments", "Opening", "Reopen", "Details", "Open Voice", "",
        ] {
            assertMarks(
                "peek-open-action", .oneItem(peek(#"<action id="x" title="\#(title)"/>"#), item: #"kind="voice memo""#))
        }
    }

    func testAnActionThatOpensIsJudgedByWhere() {
        assertMarks("peek-open-action", .oneItem(peek(#"<action title="Open" opens="b"/>"#)))
        assertMarks("peek-open-action", .oneItem(#"<tap opens="b"/>"# + peek(#"↓<action title="Edit" opens="b"/>"#)))
        assertMarks(
            "peek-open-action", .oneItem(#"<peek shows="a"><pop opens="b"/><action title="Go" opens="a"/></peek>"#))
        assertMarks("peek-open-action", .oneItem(peek(#"<action title="Open" partial="true"/>"#)))
    }

    func testPopMatchesTap() {
        assertMarks("pop-matches-tap", .oneItem(tap + #"<peek shows="a">↓<pop opens="b"/></peek>"#))
        assertMarks("pop-matches-tap", .oneItem(tap + #"<peek shows="b"><pop partial="true"/></peek>"#))
        assertMarks("pop-matches-tap", .oneItem(tap + #"<peek shows="b"/>"#))
    }

    func testButtonsOfItemsAreVisibleInAPeek() {
        let screens = #"<screen id="a"><item id="x"><button title="Like"/><button title="Buy"/></item></screen>"#
        assertMarks("peek-button", .oneItem("↓" + peek(""), screens: screens))
    }

    func testPressConsistency() {
        let others =
            #"↓<item id="bare" kind="k"/><item id="draft" kind="k" partial="true"/><item id="x" kind="other"/>"#
        assertMarks("press-consistency", .oneItem(peek(""), item: #"kind="k""#, beside: others))
        assertMarks(
            "press-consistency", .oneItem("<longPress/>", item: #"kind="k""#, beside: #"<item id="x" kind="k"/>"#))
    }

    func testPeekSize() {
        let findings = assertMarks("peek-size", .oneItem(#"↓<peek shows="a" width="80" height="119.5"/>"#))
        XCTAssertEqual(findings.map(\.message), [#"The peek on "row" is only 80 points wide and 119.5 points high"#])
        assertMarks("peek-size", .oneItem(#"<peek shows="a" width="0" height="120"/>"#))
    }

    func testMirroringALongPress() {
        assertMarks(
            "peek-mirrors-long-press", .oneItem("↓" + peek("") + #"<longPress>\#(mute)<action id="x"/></longPress>"#))
        assertMarks("peek-mirrors-long-press", .oneItem(peek("") + #"<longPress><action title="Open"/></longPress>"#))
        let untitled = peek(#"<action id="present" partial="true"/>"#)
        assertMarks("peek-mirrors-long-press", .oneItem(untitled + "<longPress>\(mute)</longPress>"))
        assertMarks("peek-mirrors-long-press", .oneItem(#"<peek partial="true"/><longPress>\#(mute)</longPress>"#))
    }

    func testDeprecation() {
        assertMarks("peek-deprecated", .oneItem("↓" + peek(""), root: #"minimumOS="13""#))
        assertMarks("peek-deprecated", .oneItem(peek(""), root: #"minimumOS="12.9""#))
        assertMarks("peek-deprecated", .oneItem(peek("")))
        assertMarks("peek-deprecated", .oneItem(peek(""), item: #"partial="true""#, root: #"minimumOS="17""#))
    }
}
