import HIGEngine
import HIGRules
import XCTest

/// Files in memory, in which `↓` stands before each place that a rule must report.
struct MarkedProject {
    static let root = "/project"

    private(set) var files: [String: [UInt8]] = [:]
    private(set) var marks: [String] = []

    init(_ example: Example, saving save: (String) -> [UInt8] = { Array($0.utf8) }) {
        for file in example.files {
            let plain = file.text.filter { $0 != Example.marker }
            files["\(Self.root)/\(file.name)"] = file.image.map(Self.draw) ?? save(plain)
            for (index, line) in file.text.split(separator: "\n", omittingEmptySubsequences: false).enumerated() {
                var column = 1
                for before in line.split(separator: Example.marker, omittingEmptySubsequences: false).dropLast() {
                    column += before.unicodeScalars.count
                    marks.append("\(file.name):\(index + 1):\(column)")
                }
            }
        }
    }

    func inspect(only rules: [String] = [], paths: [String] = [root], depth: ReadingDepth = .rules) -> Inspection {
        let project = Project(
            paths: paths, repositoryRoot: Self.root, fileSystem: MemoryFileSystem(files),
            configuration: Configuration(),
            rules: RuleSet(Catalog.rules, only: rules))
        return Inspection(of: project.survey(depth: depth), in: project)
    }

    static func place(of finding: RuleFinding) -> String {
        let location = finding.location
        return "\(Path.relative(location.path, from: root)):\(location.start.line):\(location.start.column)"
    }

    private static func draw(_ image: Example.Image) -> [UInt8] {
        TestImages.png(width: 70, height: 70) { x, y in
            if x < 10 || y < 10 { return image == .opaque ? (255, 255, 255, 255) : TestImages.clear }
            return image != .twoColors ? TestImages.black : x < 40 ? TestImages.red : (20, 20, 230, 255)
        }
    }
}

extension Inspection {
    var reported: [RuleFinding] { findings.filter { $0.status == .reported } }
}

/// Asserts that the rule reports the marked places and no others, each under a subject of its own. The menus of one
/// item are not numbered, so their findings may share one.
@discardableResult
func assertMarks(_ rule: String, _ example: Example, file: StaticString = #filePath, line: UInt = #line) -> [Finding] {
    let project = MarkedProject(example)
    let found = project.inspect(only: [rule]).reported
    XCTAssertEqual(
        found.map { "\($0.rule) \(MarkedProject.place(of: $0))" }.sorted(),
        project.marks.map { "\(rule) \($0)" }.sorted(),
        "\(found.map(\.message))", file: file, line: line)
    let hasAlternatives = example.files.contains { $0.text.contains(#/(</contextMenu>|<contextMenu/>)↓?<contextMenu/#) }
    if !hasAlternatives {
        XCTAssertEqual(Set(found.map(\.finding.subject)).count, found.count, "subjects repeat", file: file, line: line)
    }
    return found.map(\.finding)
}

extension Example {
    /// A spec with one item, beside the empty screens `a` and `b` unless `screens` describes them.
    static func oneItem(
        _ body: String, item: String = "", beside: String = "", screens: String = #"<screen id="a"/><screen id="b"/>"#,
        root: String = ""
    ) -> Example {
        .spec(
            #"<screen id="list"><item id="row" \#(item)>\#(body)</item>\#(beside)</screen>\#(screens)"#,
            attributes: root)
    }

    /// An Info.plist with these entries, in which `{Title=x}` stands for a key and its string.
    static func shortcuts(_ entries: String..., key: String = "UIApplicationShortcutItems", more: String = "")
        -> Example
    {
        .infoPlist(shortcutList(entries, key: key) + more)
    }

    static func shortcutList(_ entries: [String], key: String) -> String {
        let dictionaries = entries.map { entry in
            (entry.hasPrefix("↓") ? "↓<dict>\(entry.dropFirst())</dict>" : "<dict>\(entry)</dict>")
                .replacing("{↓", with: "<key>↓UIApplicationShortcutItem").replacing(
                    "{", with: "<key>UIApplicationShortcutItem"
                )
                .replacing("=", with: "</key><string>").replacing("}", with: "</string>")
        }
        return "<key>\(key)</key><array>\n\(dictionaries.joined(separator: "\n"))\n</array>"
    }
}
