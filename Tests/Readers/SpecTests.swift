import HIGModel
import HIGReaders
import XCTest

final class SpecTests: XCTestCase {
    private func xml(_ body: String, attributes: String = "") -> Surveyed {
        Surveyed(["A.interactions.xml": Snippet.spec(body, attributes: attributes)])
    }

    private func plist(_ body: String) -> Surveyed {
        Surveyed(["A.interactions.plist": "{ interactions = { version = 1; \(body) }; }"])
    }

    func testEachSchemaFaultIsOneFindingThatNamesItsCause() {
        let cases = [
            #"<peak shows="s"/>"#: #"<item> has no element "peak"; did you mean "peek"?"#,
            #"<peek shwos="s"/>"#: #"<peek> has no attribute "shwos"; did you mean "shows"?"#,
            #"<peek shows="s" width="-1"/>"#: #"width is "-1", but must be a number of points, 0 or more"#,
            #"<peek shows=" "/>"#: "shows is empty, but must be a name",
            #"<livePhoto indicator="Badge"/>"#: #"indicator is "Badge", but must be motion, badge, playButton or none"#,
            "<tap>go</tap>": "<tap> holds stray text",
            "<tap/><tap/>": "<item> already has a <tap>",
            "<tap><action/></tap>": "<action> needs an id or a title",
            #"<tap menu="m"><action id="a"/></tap>"#: #"<tap> has both the shared menu "m" and actions of its own"#,
        ]
        for (body, message) in cases {
            XCTAssertEqual(xml(#"<screen id="s"><item id="i">\#(body)</item></screen>"#).messages, [message])
        }
    }

    func testThePropertyListSpellingChecksKinds() {
        XCTAssertEqual(plist("screens = {};").messages, ["screens is a dictionary, but must be an array"])
        XCTAssertEqual(plist("screens = (a);").messages, ["An entry of screens is a string, but must be a dictionary"])
        XCTAssertEqual(plist("screens = ({ id = (); });").messages, ["id is an array, but must be a name"])
        XCTAssertEqual(plist("screens = ({ id = s; toolbar = ({}); });").rules, ["spec-schema"])
        XCTAssertEqual(plist("quickActions = ({ type = a; title = (); });").rules, ["quick-action-required-key"])
    }

    func testAPropertyListsKeyIsFixedOnlyWhereItsValueSuits() {
        func isFixed(_ item: String) -> [Bool] {
            plist("screens = ({ id = s; items = ({ id = i; \(item) }); });").findings.map { $0.finding.fix != nil }
        }
        XCTAssertEqual(isFixed("swpie = { actions = ({ title = A; }); };"), [true])
        XCTAssertEqual(isFixed("swpie = left;"), [false])
        XCTAssertEqual(isFixed("swipe = { actoins = ({ title = A; }); };"), [true])
        XCTAssertEqual(isFixed("tap = { open = s; };"), [true])
        XCTAssertEqual(isFixed("tap = { open = YES; };"), [false])
    }

    func testAWordThatIsLikeNoneGetsTheListAndNoSuggestion() {
        let found = xml(#"<quickAction type="a" title="A" glyph="star"/>"#).findings
        XCTAssertEqual(found.map(\.finding.message), [#"<quickAction> has no attribute "glyph""#])
        XCTAssertEqual(found.first?.finding.help.contains("iconType, iconFile, iconSymbolName"), true)
    }

    func testOnlyASlipWithOneReadingIsFixed() {
        func fixes(_ body: String) -> [String] {
            xml(#"<screen id="s"><item id="i">\#(body)</item></screen>"#).findings.flatMap {
                $0.finding.fix?.edits ?? []
            }
            .map { "\($0.location.text)>\($0.value)" }
        }
        XCTAssertEqual(fixes(#"<peak shows="s"></peak>"#), ["peak>peek", "peak>peek"])
        XCTAssertEqual(fixes(#"<tap opnes="s"/>"#), ["opnes>opens"])
        XCTAssertEqual(fixes(#"<long-press/>"#), ["long-press>longPress"])
        for body in [
            "<tan/>", "<tab/>", "<peak/>", #"<peak shows="s"><tap/></peak>"#, #"<tap open="true"/>"#,
            #"<peek shows="s" widht="wide"/>"#, #"<peek shows="s" weight="1"/>"#,
            #"<swipe><action title="Block" role="destructive"/></swipe>"#,
            #"<swipe><action title="Edit" if="isOwner"/></swipe>"#,
            #"<swipe><section title="Share"><action title="Copy"/></section></swipe>"#,
            #"<swipe><actions><action title="Copy"/></actions></swipe>"#,
        ] {
            XCTAssertEqual(fixes(body), [], body)
        }
        XCTAssertEqual(fixes("<pop/>"), [])
        XCTAssertEqual(fixes(#"<tap opens="s" opnes="s"/>"#), [])
        XCTAssertEqual(fixes("<tap/><tapp/>"), [])
    }

    func testAFileIsASpecByItsContentOrElseByItsName() {
        let faulty = Snippet.spec(#"<screen id="s"><item id="i"><peek shows="s"/></item></screen>"#)
        XCTAssertEqual(Surveyed(["any.XML": faulty]).rules, ["peek-poppable"])
        XCTAssertEqual(Surveyed(["any.xml": String(faulty.dropLast(3))]).rules, ["syntax"])
        XCTAssertEqual(Surveyed(["drugs.xml": "<interactions><pair/></interactions>"]).survey.emptyPaths, ["/repo"])
        XCTAssertEqual(Surveyed(["A.interactions.xml": "<interaction/>"]).rules, ["spec-schema"])
        XCTAssertEqual(Surveyed(["A.interactions.xml": "<interactions/>"]).rules, ["spec-schema"])
        XCTAssertEqual(Surveyed(["A.interactions.plist": "\n"]).rules, ["syntax"])
    }

    func testALaterVersionGetsOneFindingThatSaysToUpgrade() {
        let messages = Surveyed(["A.interactions.xml": #"<interactions version="2"><new/></interactions>"#]).messages
        XCTAssertEqual(messages, ["This spec has version 2, but this higlint reads version 1: upgrade higlint"])
    }

    func testABrokenPartOfASplitSpecDoesNotMakeReferencesDangle() {
        let whole = Snippet.spec(#"<quickAction type="a" title="A" opens="s"/>"#, attributes: #"app="Lark""#)
        let other = Snippet.spec(#"<screen id="s"/>"#, attributes: #"app="Lark""#)
        XCTAssertEqual(Surveyed(["a.xml": whole, "b.xml": other], paths: ["a.xml"]).rules, [])
        XCTAssertEqual(Surveyed(["a.xml": whole, "b.xml": String(other.dropLast(3))]).rules, ["syntax"])
        XCTAssertEqual(Surveyed(["a.xml": whole, "deeper/b.xml": other]).rules, ["spec-reference"])
    }

    func testSharedMenusMustEnd() {
        let circle = #"<menu id="a"><group menu="b"/></menu><menu id="b" menu="a"/>"#
        XCTAssertEqual(xml(circle).messages, [#"The menu "a" leads back to itself"#])
        let doubling = (0..<40).map {
            #"<menu id="m\#($0)"><group menu="m\#($0 + 1)"/><group menu="m\#($0 + 1)"/></menu>"#
        }
        XCTAssertEqual(xml(doubling.joined() + #"<menu id="m40"/>"#).rules, ["syntax"])
        let chain = (0..<2000).map { #"<menu id="m\#($0)" menu="m\#($0 + 1)"/>"# }
        XCTAssertEqual(xml(chain.joined() + #"<menu id="m2000"/>"#).rules, ["syntax"])
    }

    func testPartialSpeaksOfItsOwnElementAlone() {
        XCTAssertEqual(xml(#"<screen id="s"><item id="i"><peek partial="yes"/></item></screen>"#).rules, [])
        XCTAssertEqual(
            xml(#"<screen id="s" partial="yes"><item id="i"><peek shows="s"/></item></screen>"#).rules,
            ["peek-poppable"])
    }

    func testIconFiles() {
        func rules(_ attributes: String, _ images: [String: [UInt8]]) -> [String] {
            Surveyed(
                ["design/A.interactions.xml": Snippet.spec(#"<quickAction type="a" title="A" \#(attributes)/>"#)],
                binary: images
            ).rules
        }
        let small = ["design/art/star@2x.png": TestImages.glyph(side: 48)]
        XCTAssertEqual(rules(#"iconFile="star""#, [:]), [])
        XCTAssertEqual(rules(#"iconFile="star""#, small), ["icon-size"])
        XCTAssertEqual(rules(#"iconFile="art/star.png" iconSize="35""#, small), ["icon-size"])
        XCTAssertEqual(rules(#"iconFile="moon""#, small), ["icon-missing"])
        XCTAssertEqual(rules(#"iconFile="moon" iconSize="35""#, small), [])
        XCTAssertEqual(rules(#"iconFile="../star.png" iconSize="20""#, ["star.png": TestImages.glyph(side: 35)]), [])
    }

    func testATargetMustNameAnAppWhereAnyIsInSight() {
        let spec = Snippet.spec("", attributes: #"target="Shpo""#)
        XCTAssertEqual(
            Surveyed(["A.interactions.xml": spec, "Shop/Info.plist": Snippet.infoPlist()]).messages,
            [#"target names no app "Shpo"; the nearest is "Shop""#])
        XCTAssertEqual(Surveyed(["A.interactions.xml": spec]).rules, [])
        XCTAssertEqual(Surveyed(["A.interactions.xml": spec]).unresolved.count, 1)
    }

    func testAnAppAtTheRepositorysRootIsFoundInACloneOfAnyName() {
        let spec = Snippet.spec("", attributes: #"target="Shpo""#)
        let files = ["A.interactions.xml": spec, "Info.plist": Snippet.infoPlist()]
        XCTAssertEqual(Surveyed(files).rules, ["spec-drift"])
        XCTAssertEqual(Surveyed(files, isRepository: false).rules, ["spec-reference"])
        XCTAssertEqual(
            Surveyed(files.merging(["Shop/Info.plist": Snippet.infoPlist()]) { $1 }).rules, ["spec-reference"])
    }
}
