import HIGModel
import XCTest

final class SpecHintTests: XCTestCase {
    private func said(_ example: Example) -> String {
        MarkedProject(example).inspect().reported.map { "\($0.message) \($0.help)" }.joined(separator: "\n")
    }

    func testTheFrameworksWordsLeadToTheFormats() {
        let hints = [
            #"<action title="A" role="destructive"/>"#: #"destructive="true""#,
            #"<action title="A" icon="pin"/>"#: "symbol=",
            "<divider/>": #"<group inline="true">"#, "<submenu/>": "<group title=",
        ]
        for (written, hint) in hints {
            XCTAssert(said(.oneItem("<contextMenu>\(written)</contextMenu>")).contains(hint), written)
        }
        XCTAssert(said(.oneItem(#"<contextMenu preview="a"/>"#)).contains("shows="))
        XCTAssert(said(.oneItem("", beside: "<navigationBar/>")).contains("<toolbar>"))
    }

    func testQuotesAreNamedAsTheCause() {
        XCTAssert(said(.spec("<screen id=“a”/>")).contains("curly quote"))
        XCTAssert(said(.spec("<screen id=a/>")).contains("needs straight quotes"))
        for (title, cause) in ["New Recipe": "needs quotes", "“New”": "curly quote"] {
            XCTAssert(
                said(.file("A.interactions.plist", "{ interactions = { version = 1; app = \(title); }; }")).contains(
                    cause), title)
        }
    }

    func testNothingFarFetchedIsSuggested() {
        XCTAssertFalse(
            said(.spec(#"<screen id="recipe"><button title="A" opens="back"/></screen>"#)).contains("nearest"))
        XCTAssert(
            said(.spec(#"<screen id="recipe"><button title="A" opens="recipes"/></screen>"#)).contains(
                #"nearest is "recipe""#))
        XCTAssertFalse(said(.spec(#"<screen id="a"><button title="A" symbol="share"/></screen>"#)).contains(#""hare""#))
    }
}
