import XCTest

final class StoryboardTests: XCTestCase {
    private func screen(_ content: String, id: String = "shown", beside: String = "") -> String {
        #"<viewController id="\#(id)"><view key="view"><subviews>\#(content)</subviews></view>\#(beside)</viewController>"#
    }

    private func navigation(_ attributes: String = "") -> String {
        #"<navigationController id="shown" \#(attributes)><connections><segue kind="relationship" relationship="rootViewController" destination="top"/></connections></navigationController>"#
    }

    private func rules(_ storyboard: String) -> [String] { Surveyed(["Main.storyboard": storyboard]).rules }

    func testWhichControlsAPeekShows() {
        let cases = [
            "<switch/>": true, #"<view hidden="YES"><button/></view>"#: false,
            #"<view alpha="0.0"><button/></view>"#: false,
            #"<toolbar><barButtonItem title="Pay"/></toolbar>"#: true,
            #"<toolbar><barButtonItem systemItem="flexibleSpace"/></toolbar>"#: false,
        ]
        for (content, isReported) in cases {
            XCTAssertEqual(
                rules(Snippet.storyboard(Snippet.list(), screen(content))), isReported ? ["peek-button"] : [], content)
        }
        XCTAssertEqual(rules(Snippet.storyboard(Snippet.list(), screen("") + "<view><button/></view>")), [])
    }

    func testBarItemsCountOnlyWhereANavigationControllerShowsThem() {
        let items = #"<navigationItem key="navigationItem"><barButtonItem title="Pay"/></navigationItem>"#
        XCTAssertEqual(rules(Snippet.storyboard(Snippet.list(), screen("", beside: items))), [])
        XCTAssertEqual(
            rules(Snippet.storyboard(Snippet.list(), navigation(), screen("", id: "top", beside: items))),
            ["peek-button"]
        )
        XCTAssertEqual(
            rules(
                Snippet.storyboard(
                    Snippet.list(), navigation(#"navigationBarHidden="YES""#), screen("", id: "top", beside: items))),
            []
        )
    }

    func testAScreenIsTheSameThroughAReferenceOrANavigationController() {
        let list = Snippet.list(
            segues: #"<segue key="commit" destination="top"/><segue key="preview" inheritsFrom="commit"/>"#)
        XCTAssertEqual(rules(Snippet.storyboard(list, screen(""), screen("", id: "top"))), ["pop-matches-tap"])
        XCTAssertEqual(rules(Snippet.storyboard(list, navigation(), screen("", id: "top"))), [])
        let reference = #"<viewControllerPlaceholder id="shown" referencedIdentifier="Top"/>"#
        XCTAssertEqual(
            rules(Snippet.storyboard(list, reference, #"<viewController id="top" storyboardIdentifier="Top"/>"#)), [])
    }

    func testAReferenceThatLeadsNowhereOrInACircleIsUnknown() {
        for target in [#"storyboardName="Gone""#, #"storyboardIdentifier="Me" referencedIdentifier="Me""#] {
            let surveyed = Surveyed([
                "Main.storyboard": Snippet.storyboard(
                    Snippet.list(), #"<viewControllerPlaceholder id="shown" \#(target)/>"#)
            ])
            XCTAssertEqual(surveyed.rules, [])
            XCTAssertEqual(surveyed.unresolved.count, 1)
        }
    }

    func testAScreenThatEmbedsItselfEnds() {
        let container =
            #"<button/><containerView><connections><segue kind="embed" destination="shown"/></connections></containerView>"#
        XCTAssertEqual(rules(Snippet.storyboard(Snippet.list(), screen(container))), ["peek-button"])
    }

    func testTouchesAreInheritedFromEnclosingViews() {
        XCTAssertEqual(rules(Snippet.storyboard(Snippet.list(content: "<textField/>"), screen(""))), ["peek-edit-menu"])
        XCTAssertEqual(
            rules(
                Snippet.storyboard(
                    Snippet.list(content: #"<view userInteractionEnabled="NO"><textField/></view>"#), screen(""))), [])
        XCTAssertEqual(
            rules(Snippet.storyboard(Snippet.list(content: "<textField/>", attributes: #"hidden="YES""#), screen(""))),
            []
        )
    }

    func testABrokenStoryboardIsOurBusinessOnlyWhereAPeekNeedsIt() {
        let peeking = Snippet.storyboard(
            Snippet.list(), #"<viewControllerPlaceholder id="shown" storyboardName="Other"/>"#)
        XCTAssertEqual(Surveyed(["Other.storyboard": "<document"]).rules, [])
        XCTAssertEqual(Surveyed(["Other.storyboard": "<document"], paths: ["Other.storyboard"]).rules, ["syntax"])
        XCTAssertEqual(
            Surveyed(["Main.storyboard": peeking, "Other.storyboard": "<document", "Third.storyboard": "<"]).places,
            ["syntax Other.storyboard:1"])
    }
}
