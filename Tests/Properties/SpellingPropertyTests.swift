import XCTest

/// One spec or Info.plist gives the same findings however it is spelt.
final class SpellingPropertyTests: XCTestCase {
    private struct Element {
        let tag: String
        var attributes: [String: String] = [:]
        var children: [Element] = []

        var xml: String {
            let pairs = attributes.sorted { $0.key < $1.key }.map { key, value in
                " \(key)=\"\(value.replacing("&", with: "&amp;").replacing("<", with: "&lt;").replacing("\"", with: "&quot;"))\""
            }
            return "<\(tag)\(pairs.joined())>\n\(children.map(\.xml).joined())</\(tag)>\n"
        }

        var dictionary: [String: Any] {
            var result: [String: Any] = attributes
            if tag == "group" { result["actions"] = [Any]() }
            for child in children {
                if ["quickAction", "screen", "item", "button", "action", "group"].contains(child.tag) {
                    let key = child.tag == "group" ? "actions" : child.tag + "s"
                    result[key] = (result[key] as? [Any] ?? []) + [child.dictionary]
                } else {
                    result[child.tag] = child.dictionary
                }
            }
            return result
        }
    }

    private let titles = [
        "Open", "Delete", "Share…", "R&D <\"new\">", "打开", "Party 🎉", "Search Lark",
        "A title that goes on and on and on",
    ]
    private let screens = ["a", "b", "c"]
    private var random = SeededRandom(seed: 0)

    private func some(_ choices: KeyValuePairs<String, [String]>, percent: Int = 50) -> [String: String] {
        choices.reduce(into: [:]) { if random.chance(percent) { $0[$1.key] = random.pick($1.value) } }
    }

    private func menu(depth: Int = 0) -> [Element] {
        (0..<random.below(4)).map { _ in
            if depth < 2, random.chance(25) {
                return Element(
                    tag: "group", attributes: some(["inline": ["YES", "0"]]), children: menu(depth: depth + 1))
            }
            let flags = some(["destructive": ["true"], "disabled": ["1", "no"], "opens": screens], percent: 25)
            return Element(tag: "action", attributes: flags.merging(["title": random.pick(titles)]) { $1 })
        }
    }

    private func item(_ index: Int) -> Element {
        let size = some(["height": ["90pt", "300"], "partial": ["true", "false", "false"]])
        let parts = [
            Element(tag: "tap", attributes: some(["opens": screens], percent: 90)),
            Element(
                tag: "peek", attributes: size.merging(["shows": random.pick(screens)]) { $1 },
                children: (random.chance(70) ? [Element(tag: "pop")] : []) + menu()),
            Element(tag: "contextMenu", attributes: some(["shows": screens]), children: menu()),
            Element(tag: random.pick(["swipe", "editMenu", "longPress", "force"]), children: menu()),
        ]
        return Element(
            tag: "item", attributes: ["id": "i\(index)", "kind": random.pick(["photo", "row"])],
            children: parts.filter { _ in random.chance(65) })
    }

    private func quickActions(prefix: String, keys: [String]) -> [[String: String]] {
        (0..<random.below(7)).map { _ in
            let values = [
                ["a", "b", "c", "d", ""], titles, titles, ["UIApplicationShortcutIconTypeAdd", "add", "Nonsense"],
            ]
            return zip(keys, values).reduce(into: [:]) {
                if random.chance(85) { $0[prefix + $1.0] = random.pick($1.1) }
            }
        }
    }

    private func findings(_ name: String, _ bytes: [UInt8]) -> [String] {
        Surveyed([:], binary: [name: bytes]).findings.map { "\($0.rule) \($0.finding.subject)" }.sorted()
    }

    func testASpec() throws {
        var rules: Set<Substring> = []
        for seed in 0..<40 {
            random = SeededRandom(seed: seed)
            let actions = quickActions(prefix: "", keys: ["type", "title", "subtitle", "iconType"]).map {
                Element(tag: "quickAction", attributes: $0)
            }
            let body = screens.map { id in
                Element(tag: "screen", attributes: ["id": id], children: (0..<random.below(3)).map(item))
            }
            let spec = Element(
                tag: "interactions", attributes: ["version": "1", "app": "Lark"], children: actions + body)
            let expected = findings("A.interactions.xml", Array(spec.xml.utf8))
            rules.formUnion(expected.map { $0.prefix { $0 != " " } })
            for (spelling, bytes) in try PlistWriter.spellings(of: ["interactions": spec.dictionary]) {
                XCTAssertEqual(findings("A.interactions.plist", bytes), expected, "seed \(seed), \(spelling)")
            }
        }
        XCTAssertFalse(rules.contains("spec-schema"))
        XCTAssertGreaterThan(rules.count, 18)
    }

    func testAnInfoPlist() throws {
        var count = 0
        for seed in 0..<40 {
            random = SeededRandom(seed: seed)
            let items = quickActions(
                prefix: "UIApplicationShortcutItem",
                keys: ["Type", random.pick(["Title", "Title", "Titel"]), "Subtitle", "IconType"])
            let results = try PlistWriter.spellings(
                of: ["CFBundleName": "Lark", "UIApplicationShortcutItems": items] as [String: Any]
            )
            .mapValues { findings("Info.plist", $0) }
            XCTAssertEqual(Set(results.values).count, 1, "seed \(seed): \(results)")
            count += results["XML"]?.count ?? 0
        }
        XCTAssertGreaterThan(count, 100)
    }
}
