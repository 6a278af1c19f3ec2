import HIGDiscovery
import HIGModel
import XCTest

/// An app in memory whose source marks each finding with a comment `expect: RULE[, RULE]` on its line.
struct SourceApp {
    var files: [String: String]
    var types: [String] = []
    var usesScenes = false
    var bundleIdentifier = "com.example.app"
    /// The notes that would fire on most small samples.
    var ignoredRules: Set<String> = [
        "icon-absent", "not-checked", "context-menu-icons", "context-menu-fallback", "peek-source-rect",
    ]

    init(_ files: [String: String], types: [String] = [], usesScenes: Bool = false) {
        (self.files, self.types, self.usesScenes) = (files, types, usesScenes)
    }

    var surveyed: Surveyed { Surveyed(files.merging(["Info.plist": infoPlist]) { own, _ in own }) }

    /// The types of the quick actions that are reported as unhandled, which no renaming may change.
    var unhandledTypes: [String] {
        let found = Self.unhandledTypes(in: self)
        for seed in Self.seeds {
            XCTAssertEqual(Self.unhandledTypes(in: renamed(seed: seed)), found, "\(renamed(seed: seed).files)")
        }
        return found
    }

    /// The first context menu.
    var contextMenu: ContextMenu? { surveyed.app.screens.items.flatMap(\.item.contextMenus.elements).first }

    /// The titles in the first context menu, with "?" for an unknown one.
    var titles: [String] { contextMenu?.menu.actions.elements.map { $0.title.value ?? "?" } ?? [] }

    /// The model as `map` reads it.
    var everyScreen: ScreenGraph { screens(at: .screens) }

    func screens(at depth: ReadingDepth) -> ScreenGraph { app(at: depth).screens }

    func app(at depth: ReadingDepth, workers: Workers = .automatic) -> App {
        let all = files.merging(["Info.plist": infoPlist]) { own, _ in own }
        let fileSystem = MemoryFileSystem(Dictionary(uniqueKeysWithValues: all.map { ("/repo/" + $0, Array($1.utf8)) }))
        var request = SurveyRequest(paths: ["/repo"], repositoryRoot: "/repo", fileSystem: fileSystem)
        request.depth = depth
        request.workers = workers
        return Survey(request).apps[0]
    }

    /// Asserts that the marked findings, and `more` in the Info.plist, are all there are, whatever the code calls its own
    /// types, functions and variables. Unless `isUnderstood` is off, nothing may be unresolved: silence that comes
    /// from not reading the code is no pass.
    func assertFindings(
        more: [String] = [], isUnderstood: Bool = true, file: StaticString = #filePath, line: UInt = #line
    ) {
        var expected = more
        for (name, text) in files {
            for (number, line) in text.components(separatedBy: "\n").enumerated() {
                let rules = line.components(separatedBy: "// expect: ").dropFirst().flatMap {
                    $0.components(separatedBy: ", ")
                }
                expected += rules.map { "\(name):\(number + 1) \($0)" }
            }
        }
        XCTAssertEqual(verdicts, expected.sorted(), file: file, line: line)
        XCTAssertEqual(
            surveyed.unresolved.isEmpty, isUnderstood, "\(surveyed.unresolved) in \(files)", file: file, line: line)
        for seed in Self.seeds {
            let other = renamed(seed: seed)
            XCTAssertEqual(other.verdicts, expected.sorted(), "renamed: \(other.files)", file: file, line: line)
        }
    }

    private static let seeds = 0..<3

    private static func unhandledTypes(in app: SourceApp) -> [String] {
        app.surveyed.findings.filter { $0.rule == "quick-action-unhandled-type" }.map(\.finding.subject)
    }

    private var verdicts: [String] {
        let found = surveyed.findings.filter { !ignoredRules.contains($0.rule) }.map { rule, _, finding -> String in
            let name = Path.relative(finding.location.path, from: "/repo")
            return name == "Info.plist" ? rule : "\(name):\(finding.location.start.line) \(rule)"
        }
        return found.sorted()
    }

    private func renamed(seed: Int) -> SourceApp {
        var app = self
        app.files = Renaming(of: files, seed: seed).applied
        return app
    }

    private var infoPlist: String {
        let items = types.map { "{ UIApplicationShortcutItemType = \"\($0)\"; UIApplicationShortcutItemTitle = Go; }" }
        let scenes = """
            UIApplicationSceneManifest = { UISceneConfigurations = { UIWindowSceneSessionRoleApplication = (
                { UISceneDelegateClassName = SceneDelegate; }); }; };
            """
        return """
            { CFBundleIdentifier = "\(bundleIdentifier)"; \(usesScenes ? scenes : "")
            UIApplicationShortcutItems = (\(items.joined(separator: ","))); }
            """
    }
}
