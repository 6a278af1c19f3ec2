import HIGReports
import HIGSyntax
import XCTest

final class MapTests: XCTestCase {
    private func page(_ example: Example) -> String {
        let inspection = MarkedProject(example).inspect(depth: .screens)
        let report = Report([inspection], workingDirectory: MarkedProject.root, repositoryRoot: MarkedProject.root)
        let html = InteractionMap(apps: inspection.survey.apps, report: report).html
        XCTAssertEqual(count(#"<li class="finding"#, in: html), report.findings.count, "each finding is drawn once")
        return html
    }

    private func count(_ text: String, in html: String) -> Int { html.components(separatedBy: text).count - 1 }

    func testEveryFindingOfARandomSpecIsPinnedAndItsTextStaysText() {
        for seed in 0..<30 {
            var generator = RandomSpec(seed: seed)
            let html = page(.file("App.interactions.xml", generator.text()))
            XCTAssertFalse(html.contains("\"<b>\""), "seed \(seed)")
            let unpinned = html.components(separatedBy: #"id="other""#).dropFirst().joined()
            XCTAssertEqual(
                count(#"<li class="finding"#, in: unpinned), count("unused-suppression ·", in: unpinned), "seed \(seed)"
            )
        }
    }

    func testARowIsForceOnlyWhereNoOtherRouteIsKnownToExist() {
        let body = #"""
            <tap opens="a"/><swipe><action title="Flag"/></swipe>
            <peek shows="a"><pop/><action title="Mute"/><action title="Flag"/><action title="Open"/></peek>
            """#
        let html = page(.oneItem(body))
        XCTAssertEqual(count(#"<tr class="force-only">"#, in: html), 1)
        XCTAssert(html.contains(#"<tr class="force-only"><th scope="row"><bdi>Mute"#))
        XCTAssertEqual(count(#"<g class="route force""#, in: html), 1)
        let partial = page(.oneItem(body, item: #"partial="true""#))
        XCTAssertEqual(
            [count(#"<tr class="force-only">"#, in: partial), count("No other route seen", in: partial)], [0, 1])
    }

    private func page(of app: App) -> String {
        let report = Report([], workingDirectory: MarkedProject.root, repositoryRoot: MarkedProject.root)
        return InteractionMap(apps: [app], report: report).html
    }

    func testAMenuIsDrawnWithItsGroupsAndMarksWhatOnlyItOffers() {
        let html = page(
            .oneItem(
                #"""
                <swipe edge="leading"><action title="Flag"/></swipe>
                <contextMenu><action title="Flag" symbol="flag"/><group title="Move"><action title="Up"/></group>
                <group inline="true"><action title="Delete" destructive="true"/></group></contextMenu>
                """#))
        let parts = [
            #"<ul class="context">"#, #"<li class="submenu">"#, #"<li class="section">"#, #"class="row red""#,
            #"title="flag"><svg"#, "Swipe, leading",
        ]
        XCTAssertEqual(parts.map { count($0, in: html) }, [1, 1, 1, 1, 1, 1])
        XCTAssertEqual(count(#"<tr class="menu-only">"#, in: html), 2)
        XCTAssertFalse(html.contains(#"<tr class="menu-only"><th scope="row"><bdi>Flag"#))
    }

    func testAWidelySharedRowIsDrawnOnceWithItsConditionsAndCalls() {
        let code = CodeModel()
        let entries = [
            code.action(nil) { $0.identity = .known("archive<b>") }, code.choice("own", [code.action("Edit")], []),
        ]
        let row = code.screen(
            "PostRow", code.item("body", menu: entries, hosts: ["Feed", "Profile", "Search", "Tags"]))
        let html = page(
            of: code.app(
                screens: row, code.screen("Feed"), code.screen("Profile"), code.screen("Search"), code.screen("Tags"),
                code.screen("Idle")))
        XCTAssertEqual(
            ["<article", #"<ul class="context">"#, #"<li class="sometimes""#, "Idle"].map { count($0, in: html) },
            [5, 1, 1, 0])
        XCTAssert(html.contains("On Feed, Profile, Search and Tags") && html.contains("<code>archive&lt;b&gt;</code>"))
    }

    func testPathsThatRepeatAnEntryAreDrawnOnce() {
        let code = CodeModel()
        let (reply, copy) = (code.action("Reply"), code.action("Copy"))
        let paths = code.choice(nil, [code.action("Pin"), reply, .unknown], [code.action("Unpin"), reply, .unknown])
        let html = page(of: code.app(menu: [copy, paths]))
        let parts = [#"label"><bdi>Reply"#, "or <bdi>Unpin", "There may be more", #"<li class="sometimes""#]
        XCTAssertEqual(parts.map { count($0, in: html) }, [1, 1, 1, 0])
    }

    func testAPartHandsItsRoutesToTheScreenThatHoldsIt() {
        let code = CodeModel()
        var (home, header) = (code.screen("HomeView"), code.screen("HeaderView"))
        var action = Action(at: code.place(), title: .known("Me"))
        action.opens = .known("QRCodeViewController")
        header.buttons.elements = [Button(action)]
        home.children = ["HeaderView"]
        let html = page(of: code.app(screens: home, header, code.screen("QRCodeViewController", code.item(menu: []))))
        XCTAssertEqual(
            ["<b>Home</b>", "<b>QR Code</b>", ">button: Me</text>", "Header"].map { count($0, in: html) }, [1, 1, 1, 0])
    }

    func testThePageSaysWhatItMayLackAndClaimsNoRouteThatASearchFound() {
        let html = page(of: CodeModel().app(screens: CodeModel().screen("Home", CodeModel().item(menu: []))))
        XCTAssertEqual(["routes may be missing", "Not read:", "Elsewhere"].map { count($0, in: html) }, [1, 1, 0])
    }

    func testAPartOfManyScreensHasOneBoxThatCountsThem() {
        let code = CodeModel()
        let names = (0..<6).map { "Feed\($0)" }
        var app = code.app(screens: code.screen(Screen.modifiersID, code.item("post", menu: [], hosts: names)))
        app.screens = ScreenGraph(app.screens.all + names.map { code.screen($0, code.item(menu: [])) })
        let html = page(of: app)
        XCTAssertEqual(["<b>Any post</b>", "on 6 screens"].map { count($0, in: html) }, [1, 1])
    }

    func testEveryArrowHasALabel() {
        let screens = ["b", "c", "a"].map {
            #"<button title="To \#($0)" opens="\#($0)"/><button id="back" opens="a"/>"#
        }
        let html = page(.spec(zip(["a", "b", "c"], screens).map { #"<screen id="\#($0)">\#($1)</screen>"# }.joined()))
        let labels = html.components(separatedBy: #"text-anchor="end">"#).dropFirst().map { $0.prefix { $0 != "<" } }
        XCTAssertEqual(labels, ["button: To b", "button: To c", "button", "button: To a"])
        XCTAssertEqual(count(#"<g class="route"#, in: html), labels.count)
    }

    func testTheFifthQuickActionIsSetApartAndArtworkIsEmbedded() throws {
        let items = ["A", "B", "C", "D", "E"].map { #"<quickAction type="\#($0)" title="\#($0)" iconFile="art"/>"# }
        let example = Example.spec(items.joined()) + .image("art@2x.png", .opaque)
        let html = page(example)
        let unseen = try XCTUnwrap(
            html.components(separatedBy: #"class="menu unseen""#).last?.components(separatedBy: "</ol>").first)
        XCTAssertEqual([count("<li>", in: unseen), count("<bdi>E</bdi>", in: unseen)], [1, 1])
        let bytes = try XCTUnwrap(MarkedProject(example).files["/project/art@2x.png"])
        XCTAssert(html.contains("--art:url(data:image/png;base64,\(Data(bytes).base64EncodedString()))"))
        XCTAssert(html.contains("<b>35×35 pt</b>"))
    }

    func testNoTwoOfTwoHundredScreensShareAPlace() {
        var random = SeededRandom(seed: 1)
        let screens = (0..<200).map {
            #"<screen id="s\#($0)"><button id="go" opens="s\#(($0 + 1 + random.below(199)) % 200)"/></screen>"#
        }
        let places = page(.spec(screens.joined())).components(separatedBy: #"style="left:"#).dropFirst().map {
            $0.prefix { $0 != "\"" }
        }
        XCTAssertGreaterThan(places.count, 200, "a route that closes a circle ends in a repeat")
        XCTAssertEqual(Set(places).count, places.count)
    }

    func testAPDFOfPlainShapesIsRedrawn() {
        func svg(_ content: String, isCompressed: Bool = false) -> String? {
            let stream = isCompressed ? TestImages.zlib(Array(content.utf8)) : Array(content.utf8)
            return PDFOutline.svg(
                of: TestImages.pdf(side: 35) + "stream\n".utf8 + stream + "\nendstream".utf8, width: 35, height: 35)
        }
        let drawing = "q 1 0 0 1 2 3 cm 0 0 m 5 5 l h f* Q 0 0 9 9 re W n 2 w 1 1 m 2 2 l S"
        let shapes = svg(drawing) ?? ""
        XCTAssert(
            shapes.contains(#"transform="matrix(1.0 0.0 0.0 1.0 2.0 3.0)" d="M0.0 0.0L5.0 5.0Z" fill-rule="evenodd"/>"#)
        )
        XCTAssert(shapes.contains(#"transform="" d="M1.0 1.0L2.0 2.0" fill="none" stroke="black" stroke-width="2.0""#))
        XCTAssertEqual(svg(drawing, isCompressed: true), shapes)
        XCTAssertNil(svg(drawing + " /Im1 Do"))
        XCTAssertNil(svg("Q Q 1 re l f"))
    }

    func testTheCommandWritesThePageWhateverTheFindingsAndSparesInputs() throws {
        let sandbox = try Sandbox()
        try sandbox.run("map").assertRefused("Nothing to check")
        try sandbox.shell("cp -R '\(Sandbox.checkout.path)/fixtures/Postbox' .")
        XCTAssertEqual(try sandbox.run("map", "--output", "map.html").status, 0)
        XCTAssertEqual(try sandbox.run("map", "--jobs", "1").output, try sandbox.read("map.html"))
        let specAlone = try sandbox.run("map", "Postbox/Postbox.interactions.xml").output
        XCTAssert(specAlone.contains("icon-opaque") && !specAlone.contains("Other findings"))
        try sandbox.run("map", "--output", "Postbox/Info.plist").assertRefused("Refusing")
    }
}
