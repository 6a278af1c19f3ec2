import HIGReports
import HIGRules
import XCTest

final class SpecWriterTests: XCTestCase {
    private func read(_ text: String, as format: SpecFormat, beside others: Example = .file("empty", "")) throws -> App
    {
        let project = MarkedProject(.file("App.interactions.\(format.rawValue)", text) + others)
        let spec = try XCTUnwrap(project.inspect().survey.apps.first { $0.kind == .spec })
        XCTAssertEqual(spec.readerFindings.map(\.finding.message), [], text)
        return spec
    }

    /// Every field of a model but those that follow from its places, found by reflection so that a field the writer forgets is noticed.
    private func fields(of value: Any, path: String = "") -> [String] {
        if value is Location || value is Ignore || value is Unresolved { return [] }
        if let item = value as? Item, !path.hasSuffix("!") {
            var sorted = item
            sorted.gestures = Gesture.Kind.allCases.flatMap { kind in
                item.gestures.filter { $0.kind == kind }
            }
            return fields(of: sorted, path: path + "!")
        }
        let children = Mirror(reflecting: value).children
        guard !children.isEmpty else { return ["\(path) = \(value)"] }
        return children.enumerated().flatMap { index, child in
            let skipped =
                [
                    "files", "name", "subject", "indexByID", "iconTypeSpelling", "symbolSpellings", "spelling",
                    "endOfAttributes",
                ].contains(child.label)
                || child.value is [PlacedItem]
            return skipped ? [] : fields(of: child.value, path: "\(path).\(child.label ?? String(index))")
        }
    }

    func testSpecModelSpecIsLosslessInBothSpellings() throws {
        for seed in 0..<40 {
            var generator = RandomSpec(seed: seed)
            let original = try read(generator.text(), as: .xml)
            let expected = fields(of: original)
            for format in SpecFormat.allCases {
                let text = format.text(of: original)
                let copy = try read(text, as: format)
                let actual = fields(of: copy)
                let difference = zip(expected, actual).first { $0 != $1 }
                XCTAssertTrue(expected == actual, "seed \(seed), \(format): \(String(describing: difference))")
                XCTAssertEqual(format.text(of: copy), text)
            }
        }
    }

    func testAnExtractedSpecAddsNoFinding() throws {
        let entries = Example.shortcuts(
            "{Type=a}{Title=Go 🚀}{IconFile=big}", "{Type=a}{Titel=Two}{IconFle=x}", "{Title=$(NAME)}{IconType=Search}",
            "{Type=$(ID).d}{Title=}{IconFile=gone}", "{Type=e}{Title=Five}")
        let app = (entries + .image("big.png", .opaque)).moved(into: "App") + .storyboardWithUnpoppablePeek
        let others = (Example.infoPlist("") + .image("gone.png", .twoColors)).moved(into: "Other")
        let before = MarkedProject(app + others).inspect(depth: .screens)
        XCTAssertGreaterThan(before.findings.count, 10)
        for format in SpecFormat.allCases {
            let text = format.text(of: try XCTUnwrap(before.survey.apps.first { $0.name == "App" }))
            let after = MarkedProject(app + others + .file("App.interactions.\(format.rawValue)", text)).inspect()
            XCTAssertEqual(after.findings.map(\.message), before.findings.map(\.message))
        }
    }

    func testNoRulesExampleGainsAFindingFromItsExtractedSpec() {
        for example in Catalog.rules.flatMap(\.info.examples).flatMap({ [$0.bad, $0.good] }) {
            let before = MarkedProject(example).inspect(depth: .screens)
            for app in before.survey.apps where app.kind == .folder || app.kind == .target {
                let after = MarkedProject(example + .file("Extracted.interactions.xml", SpecFormat.xml.text(of: app)))
                    .inspect()
                XCTAssertEqual(after.findings.map(\.message), before.findings.map(\.message))
            }
        }
    }

    func testAlternativeDynamicItemsDoNotBecomeDuplicates() throws {
        let code = CodeModel()
        var app = code.app(menu: [])
        app.quickActions.elements = [code.dynamicItem("a", batch: "Play"), code.dynamicItem("a", batch: "Pause")]
        let spec = try read(SpecFormat.xml.text(of: app), as: .xml)
        XCTAssertEqual(spec.quickActions.elements.map(\.title.value?.text), ["Play", "Pause"])
        XCTAssertEqual(Catalog.rule("quick-action-duplicate")?.check(spec, options: RuleOptions()).count, 0)
    }
}
