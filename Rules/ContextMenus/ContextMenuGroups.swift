import HIGModel

struct ContextMenuGroups: Rule {
    private static let maximum: RuleOption = RuleOption(
        "maximum", standard: 3, meaning: "The most inline groups in a menu.")

    let info: RuleInfo = RuleInfo(
        id: "context-menu-groups", severity: .note, inputs: [.spec, .code],
        summary: "A context menu has few groups.",
        rationale: """
            Separators help people scan a menu until there are too many. Apple suggests about three groups; the \
            exact limit is higlint's own. Only inline groups that can show together are counted, and not those in \
            a submenu.
            """,
        source: .contextMenus, options: [maximum],
        bad: .row("↓" + Self.menu(["Play", "Queue", "Like", "Share"])),
        good: .row(Self.menu(["Play", "Like", "Share"]))
    )

    private static func menu(_ titles: [String]) -> String {
        "<contextMenu>\n" + titles.map { "      <group inline=\"true\"><action title=\"\($0)\"/></group>\n" }.joined()
            + "    </contextMenu>"
    }

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        let maximum: Double = options[Self.maximum]
        var sharedMenus: Set<String> = []
        return app.checkContextMenus { context, place in
            if context.menu.entries.allSatisfy({ if case .action = $0 { true } else { false } }) { return nil }
            if let id = context.menu.sharedID, !sharedMenus.insert(id).inserted { return nil }
            let flat: FlatMenu = FlatMenu(context.menu, at: place)
            guard Double(flat.sections.count) > maximum, case let count = flat.mostSections, Double(count) > maximum
            else { return nil }
            let shared: SharedMenu? = context.menu.sharedID.flatMap { id in app.sharedMenus.first { $0.id == id } }
            let name: String = shared.map { "menu \($0.id.quoted)" } ?? "context menu \(place.placed.whereabouts)"
            return Finding(
                at: shared?.location ?? context.location, "The \(name) has \(count.counting("group"))",
                help: "Merge related groups until there are no more than \(maximum.compact).",
                subject: place.entering(context.menu).subject)
        }
    }
}
