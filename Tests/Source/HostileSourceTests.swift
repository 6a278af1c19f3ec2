import HIGModel
import XCTest

final class HostileSourceTests: XCTestCase {
    private func repeated(_ text: String, _ count: Int = 3000) -> String { String(repeating: text, count: count) }

    func testLongChainsAndGrowingValuesEndAsUnresolved() {
        let doubling = (0..<40).map { "func f\($0)() -> [UIAction] { f\($0 + 1)() + f\($0 + 1)() }" }.joined(
            separator: "\n")
        for body in [
            "UIMenu(children: a" + repeated(".b") + ")", "UIMenu(children: " + repeated("!") + "a)",
            "UIMenu(children: " + repeated("a ? b : ") + "c)", repeated("if a { go() } else ") + "{}\nreturn menu",
            "var all = [share]\n" + repeated("all = [UIMenu(children: all + all)]\n", 300)
                + "return UIMenu(children: all)",
            "var t = \"a\"\n" + repeated("t = t + t\n", 100) + "return UIMenu(children: [UIAction(title: t)])",
            "func again() -> UIMenu { again() }\nreturn again()", "UIMenu(children: f0())",
            "let menu = UIMenu(children: []); menu.children = [menu, menu]; return menu",
        ] {
            let surveyed = SourceApp(["List.swift": Wrap.swiftMenu(body, members: doubling)]).surveyed
            XCTAssertNotEqual(surveyed.unresolved, [], String(body.prefix(40)))
        }
    }

    func testANameWithThousandsOfDeclarationsIsUnknown() {
        let source = Wrap.swiftMenu("UIMenu(children: [UIAction(title: name) { _ in }])")
        XCTAssertEqual(
            SourceApp(["A.swift": source, "B.swift": repeated("let name = \"Copy\"\n", 2)]).titles, ["Copy"])
        XCTAssertEqual(SourceApp(["A.swift": source, "B.swift": repeated("let name = \"Copy\"\n")]).titles, [])
    }

    func testTypesThatInheritFromEachOther() {
        let source = "class AppDelegate: B, UIApplicationDelegate {}\nclass B: AppDelegate {}"
        SourceApp(["A.swift": source], types: ["find"]).assertFindings(isUnderstood: false)
    }

    /// Swaps, drops and repeats words, which keeps the brackets whole and so reaches the parser and the evaluator.
    func testShuffledSourceGivesFindingsInsideItsFile() {
        let samples = [
            "A.swift": Wrap.swiftHandler(
                #"switch item.type { case "a", K.b: for x in y where z { go(x) } default: break }"#)
                + Wrap.swiftMenu(
                    #"var a = [share]; if let b = c { a += [UIAction(title: "Delete \(b)") { _ in }] }; return UIMenu(children: a)"#
                )
                + Wrap.swiftUIMenu(#"ForEach(a) { b in Button(role: .destructive) { } label: { Text("x") } }"#),
            "A.m": Wrap.objectiveCHandler(
                #"void (^b)(void) = ^{ if ([item.type isEqual:@"a"]) [self go:@{@1: @[a]}]; }; b();"#)
                + Wrap.objectiveCMenu(#"return [UIMenu menuWithTitle:(NSString *)a children:@[share]];"#),
            "A.cs": Wrap.cSharpHandler(
                #"var a = item.Type switch { "a" when b is not C c => new D { E = $"{f}" }, _ => null };"#)
                + Wrap.cSharpMenu("return UIMenu.Create(new List<UIAction> { share }.ToArray());"),
        ]
        for seed in 0..<150 {
            var random = SeededRandom(seed: seed)
            let name = random.pick(samples.keys.sorted())
            var words = samples[name, default: ""].components(separatedBy: " ")
            let movable = words.indices.filter { !words[$0].contains(where: "()[]{}\"".contains) }
            for _ in 0...random.below(8) {
                words[random.pick(movable)] = random.chance(30) ? "" : words[random.pick(movable)]
            }
            for (_, _, finding) in SourceApp([name: words.joined(separator: " ")], types: ["b"]).surveyed.findings {
                XCTAssertLessThanOrEqual(
                    finding.location.range.upperBound, finding.location.file.text.count, "seed \(seed)")
            }
        }
    }
}
