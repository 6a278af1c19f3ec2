import HIGModel

struct SpecDrift: Rule {
    let info: RuleInfo = RuleInfo(
        id: "spec-drift", severity: .warning, inputs: [.spec, .infoPlist, .storyboard, .code], topic: .difference,
        summary: "A spec with a target agrees with its app.",
        rationale: """
            A spec goes stale unless something checks it. The rule fires where a static quick action is in only one \
            of the two, or differs in title or icon. For a screen with a class, it fires where the class has a peek \
            or context menu that the screen lacks, no longer has a context menu or swipe that the screen describes, \
            or is a near miss of a real one. The actions of those are matched by title: the rule fires on one that \
            the app is known to lack and, unless the spec's menu is partial, on one that only the app has or that \
            differs in being destructive. A class that is not there at all may not be built yet, and counts as \
            unresolved.
            """,
        source: .higlint,
        bad: .spec(#"↓<quickAction type="search" title="Find"/>"#, attributes: #"target="App""#) + Self.app,
        good: .spec(#"<quickAction type="search" title="Search"/>"#, attributes: #"target="App""#) + Self.app,
        inSwift: (
            Self.described(mark: "↓") + Self.built(#"Button("Pin") { pin() }"#),
            Self.described(mark: "") + Self.built(#"Button("Pin") { pin() }; Button("Flag") { flag() }"#)
        )
    )

    private static let app: Example = .plistEntry("<key>UIApplicationShortcutItemTitle</key><string>Search</string>")
        .moved(into: "App")

    func check(_ spec: App, options: RuleOptions) -> [Finding] {
        // Of several apps with the target's name, the spec means the most similar.
        let drifts: [[Finding]] = spec.implementations.map { app in
            QuickActionDrift(spec: spec, app: app).findings + ScreenDrift.findings(spec: spec, app: app)
        }
        return drifts.min { $0.count < $1.count } ?? []
    }

    func unresolved(in spec: App, options: RuleOptions) -> [Unresolved] {
        guard !spec.implementations.isEmpty else { return [] }
        let built: [Screen] = spec.implementations.flatMap(\.screens.all)
        // The app may only open it, as it does a controller of the system's.
        let previews: [String] = built.flatMap(\.items.elements).flatMap { item in
            (item.contextMenus.elements.map(\.shows.value) + [item.peek.value?.shows.value]).compactMap { $0 }
        }
        let known = Set<String>(
            built.compactMap(\.bareClassName) + (built.flatMap(\.openedScreens) + previews).map(\.lastComponent))
        return spec.screens.all.compactMap { screen in
            guard let name = screen.bareClassName, !known.contains(name) else { return nil }
            return Unresolved(
                "The app has no class \(name.quoted), so this screen is compared with nothing", at: screen.location)
        }
    }

    private static func described(mark: String) -> Example {
        let screen: String = """
            <screen id="row" class="Row" partial="true"><item id="letter" partial="true">
              <contextMenu><action title="Pin"/>\(mark)<action title="Flag"/></contextMenu>
            </item></screen>
            """
        return .spec(screen, attributes: #"target="App""#)
    }

    private static func built(_ entries: String) -> Example {
        (Example.rowMenu(entries) + .minimumOS("17.0")).moved(into: "App")
    }
}
