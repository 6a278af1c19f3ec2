import HIGEngine
import XCTest

final class SymbolRuleTests: XCTestCase {
    private let code = CodeModel()

    private func swipe(_ action: String, minimumOS: String? = "15") -> Example {
        .oneItem("<swipe>\(action)</swipe>", root: minimumOS.map { #"minimumOS="\#($0)""# } ?? "")
    }

    func testANearMissIsTwoEditsOrOneInAShortName() {
        for (typed, meant) in [
            "calender": "calendar", "sqaure.and.pencl": "square.and.pencil", "trsh": "trash", "Trash": "trash",
        ] {
            let found = assertMarks("icon-symbol", swipe(#"↓<action title="A" symbol="\#(typed)"/>"#))
            XCTAssertEqual(found.first?.message.hasSuffix(#"did you mean "\#(meant)"?"#), true, typed)
        }
        for name in ["trxxh", "kiln.chamber.glowing", "0.circle 0.circle.fill", "volume.zzz=speaker.zzz"] {
            let example = swipe(#"<action title="A" symbol="\#(name)"/>"#)
            assertMarks("icon-symbol", example)
            XCTAssertEqual(MarkedProject(example).inspect().unresolved.count, 1, name)
        }
    }

    func testASymbolMustBeOnTheMinimumOS() {
        assertMarks("icon-symbol", swipe(#"↓<action title="A" symbol="basket"/>"#))
        assertMarks("icon-symbol", swipe(#"<action title="A" symbol="basket"/>"#, minimumOS: "16"))
        assertMarks("icon-symbol", swipe(#"<action title="A" symbol="basket"/>"#, minimumOS: nil))
        assertMarks("icon-symbol", swipe(#"<action title="A" symbol="trash"/>"#, minimumOS: "9.3"))
        assertMarks("icon-symbol", swipe(#"<action title="A" symbol="hourglass.start"/>"#))
        let renamed = assertMarks("icon-symbol", swipe(#"↓<action title="A" symbol="document.on.document"/>"#))
        XCTAssertEqual(renamed.first?.help.contains(#""doc.on.doc""#), true)
    }

    func testATestOfTheVersionSecuresASymbolAndExcusesNoTypo() {
        var app = code.app(menu: [
            code.action("A", symbol: "basket", availableFrom: "16"),
            code.action("B", symbol: "hanger", availableFrom: "16.4"),
            code.submenu("More", code.action("C", symbol: "calender", availableFrom: "26")),
        ])
        app.minimumOS = OSVersion("15.0")
        XCTAssertEqual(app.findings("icon-symbol").map(\.subject), ["hanger", "calender"])
    }

    func testTheAppsOwnSymbolSetPasses() {
        let set = Example.file("Assets.xcassets/jar.symbolset/Contents.json", "{}")
        assertMarks("icon-symbol", .shortcuts("{Type=a}{Title=A}{IconSymbolName=jar}") + set)
        assertMarks("icon-symbol", swipe(#"<action title="A" symbol="jar"/>"#) + set)
        assertMarks("icon-symbol", .shortcuts("{Type=a}{Title=A}{IconSymbolName=↓jar}"))
    }

    func testKeysBehindASymbolAreNeverReached() {
        for (system, symbol, mark) in [
            ("13.0", "star", ""), ("12.0", "star", "↓"), ("15.0", "basket", "↓"), ("15.0", "kiln", "↓"),
        ] {
            let minimum = "<key>MinimumOSVersion</key><string>\(system)</string>"
            let entry = "{Type=a}{Title=A}{IconSymbolName=\(symbol)}"
            assertMarks("icon-type", .shortcuts("\(entry){IconType=\(mark)Wrong}", more: minimum))
            assertMarks(
                "icon-missing", .shortcuts("\(entry){IconFile=\(mark)gone}", more: minimum) + .image("a@2x.png", .glyph)
            )
        }
    }

    func testAStoryboardsPullDownIsChecked() {
        let storyboard = """
            <document targetRuntime="iOS.CocoaTouch"><scenes><scene><objects><viewController id="a">
            <navigationItem key="navigationItem"><barButtonItem key="rightBarButtonItem" id="b"><menu key="menu"><children>
            ↓<command title="Plan" image="calender" catalog="system" id="c"/><command title="Own" image="trsh" id="d"/>
            </children></menu></barButtonItem></navigationItem></viewController></objects></scene></scenes></document>
            """
        assertMarks("icon-symbol", .file("Main.storyboard", storyboard))
    }

    func testTheConfigurationAddsNames() throws {
        let spec = #"""
            <interactions version="1"><quickAction type="a" title="A" iconSymbolName="calendar2"/>
            <quickAction type="b" title="B" iconSymbolName="kiln.chamber"/></interactions>
            """#
        let box = try Sandbox(["A.interactions.xml": spec])
        XCTAssertEqual(try box.lint().places, ["A.interactions.xml:1 icon-symbol"])
        XCTAssert(try box.run().output.contains("unresolved"))
        try box.write(".higlint.json", #"{"rules": {"icon-symbol": {"names": ["calendar2", "kiln.chamber"]}}}"#)
        XCTAssertEqual(try box.lint().places, [])
        XCTAssertFalse(try box.run().output.contains("unresolved"))
        try box.write(".higlint.json", #"{"rules": {"icon-symbol": {"names": [3]}}}"#)
        try box.run().assertRefused("A name")
    }
}
