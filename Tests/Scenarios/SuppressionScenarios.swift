import XCTest

final class SuppressionScenarios: XCTestCase {
    private func places(_ body: String, _ flag: String = "--quiet") throws -> [String] {
        try Sandbox(["a.xml": Sample.spec(body)], git: false).lint(flag).findings.map { "\($0.line) \($0.rule)" }
    }

    private func action(_ type: String, _ attributes: String = "") -> String {
        #"<quickAction type="\#(type)" title="Go" \#(attributes)/>"#
    }

    func testTheIgnoreAttributeCoversItsElementAndWhatIsInside() throws {
        let item = #"<item id="a"><tap opens="s"/><peek shows="s"/></item>"#
        let body = """
            <screen id="s" ignore="peek-poppable">\(item)</screen>
            <screen id="t">\(item)</screen>
            """
        XCTAssertEqual(try places(body), ["3 peek-poppable"])
    }

    func testASharedMenuIsSilentOnceEveryUseAcceptsIt() throws {
        func body(_ second: String) -> String {
            """
            <menu id="m"><action id="zoom"/></menu><screen id="s">
            <item id="a" ignore="force-fallback"><force menu="m"/></item>
            <item id="b" \(second)><force menu="m"/></item></screen>
            """
        }
        XCTAssertEqual(try places(body("")), ["2 force-fallback"])
        XCTAssertEqual(try places(body(#"ignore="force-fallback""#)), [])
    }

    func testCommentsCoverTheNextLineThisLineOrTheFile() throws {
        let (first, second) = (action("a"), action("b"))
        XCTAssertEqual(
            try places("<!-- higlint:disable:next icon-absent - later -->\n\(first)\n\(second)"), ["4 icon-absent"])
        XCTAssertEqual(try places("\(first)\n\(second) <!--higlint:disable:this icon-absent-->"), ["2 icon-absent"])
        XCTAssertEqual(try places("\(first)\n\(second)\n<!-- higlint:disable:file icon-absent -->"), [])
    }

    func testCommentsWorkInEachLanguageAndNotInStrings() throws {
        let sources = [
            "a.swift": ("class V: UIView { func f(_ touch: UITouch) {", "alpha = touch.force", "} }"),
            "a.m": ("@implementation V\n- (void)f:(UITouch *)touch {", "self.alpha = touch.force;", "}\n@end"),
            "a.cs": ("class V : UIView { void F(UITouch touch) {", "Alpha = touch.Force;", "} }"),
        ]
        let rule = "force-capability-check"
        for (name, (head, read, tail)) in sources {
            func rules(_ lines: String...) throws -> [String] {
                try Sandbox([name: ([head] + lines + [tail]).joined(separator: "\r\n")], git: false).lint().rules
            }
            XCTAssertEqual(try rules("// higlint:disable:next \(rule) - a stylus", read), [], name)
            XCTAssertEqual(try rules("\(read) /* higlint:disable:this \(rule) */"), [], name)
            XCTAssertEqual(try rules("// higlint:disable:this \(rule)", read), ["unused-suppression", rule], name)
            XCTAssertEqual(try rules("log(\"// higlint:disable:file \(rule) \");", read), [rule], name)
        }
    }

    func testAKeyBringsTheLineOfItsValue() throws {
        let keys = """
            <!-- higlint:disable:next icon-type -->
            <key>UIApplicationShortcutItemIconType</key>
            <string>Nope</string>
            """
        let outcome = try Sandbox(["Info.plist": Sample.infoPlist(keys)]).lint("--disable", "not-checked")
        XCTAssertEqual(outcome.places, [])
        XCTAssertEqual(outcome.summary["suppressed"], 1)
    }

    func testIdleUnknownAndMalformedSuppressionsAreReported() throws {
        XCTAssertEqual(try places(action("a", #"ignore="icon-absent, icon-size""#)), ["2 unused-suppression"])
        XCTAssertEqual(try places(action("a", #"ignore="icon-absnt""#)), ["2 icon-absent", "2 unused-suppression"])
        XCTAssertEqual(try places("<!-- higlint:disable icon-absent -->"), ["2 unused-suppression"])
        XCTAssertEqual(try places("<!-- higlint:disable:next -->"), ["2 unused-suppression"])
        XCTAssertEqual(try places(action("a", #"ignore="icon-absent icon-size unused-suppression""#)), [])
    }

    func testNothingIsUnusedWhereItsRuleHadNoChance() throws {
        let idle = action("a", #"iconType="Add" ignore="icon-size""#)
        XCTAssertEqual(try places(idle, "--disable=icon-size"), [])
        XCTAssertEqual(try places(idle, "--only=unused-suppression"), [])
        XCTAssertEqual(try places("<!-- higlint:disable:file icon-size -->\n\(idle)<scren/>"), ["3 spec-schema"])
    }

    func testABrokenSpecCannotSilenceItsOwnErrors() throws {
        XCTAssertEqual(try places("<!-- higlint:disable:file spec-schema -->\n<scren/>"), ["3 spec-schema"])
    }

    func testNextReachesPastTheCommentsOfOtherLinters() throws {
        let view = """
            import SwiftUI
            struct Row: View { var body: some View { Text(name).contextMenu {
                // higlint:disable:next context-menu-destructive-role
                // swiftlint:disable:next line_length
                /* periphery:ignore
                 */
                Button("Delete Bird") { go() }
                Button("Delete Nest") { go() }
            } } }
            """
        XCTAssertEqual(try Sandbox(["Row.swift": view]).lint().places, ["Row.swift:8 context-menu-destructive-role"])
    }
}
