import HIGModel

struct ContextMenuLength: Rule {
    private static let maximum: RuleOption = RuleOption(
        "maximum", standard: 12, meaning: "The most entries that a menu shows together.")
    private static let submenuMaximum: RuleOption = RuleOption(
        "submenuMaximum", standard: 7, meaning: "The most entries that a submenu shows together.")

    let info: RuleInfo = RuleInfo(
        id: "context-menu-length", severity: .note, inputs: [.spec, .code],
        summary: "A context menu and its submenus are short.",
        rationale: """
            A long menu takes time to read, and scrolls on a phone. Apple suggests about five entries for a submenu \
            and gives no number for a menu; both limits are higlint's own. Only entries that can show together are \
            counted, with a submenu as one. Those that a loop or a picker makes, those in a palette, and a spec's \
            partial ones are not.
            """,
        source: .menus, options: [maximum, submenuMaximum],
        bad: .contextMenu("↓" + Self.submenu(of: 8)), good: .contextMenu(Self.submenu(of: 3)),
        inSwift: (
            .rowMenu(#"↓Menu("Move To") {"#, Self.shelves(8), "}"),
            .rowMenu(#"Menu("Move To") {"#, Self.shelves(3), "}")
        )
    )

    private static func submenu(of count: Int) -> String {
        let actions: [String] = (1...count).map { "        <action title=\"Shelf \($0)\"/>\n" }
        return "<group title=\"Move To\">\n\(actions.joined())      </group>"
    }

    private static func shelves(_ count: Int) -> String {
        (1...count).map { #"    Button("Shelf \#($0)") { move(to: \#($0)) }"# }.joined(separator: "\n            ")
    }

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        let findings: [Finding] = app.checkMenuLevels { level in
            guard level.group?.isPalette != true else { return nil }
            let limit: Double = options[level.group?.isInline == false ? Self.submenuMaximum : Self.maximum]
            let counted: [FlatMenu.Row] = level.flat.rows.filter { row in
                row.looseGroup == nil && row.action?.isRepeated != true && row.group?.isRepeated != true
            }
            guard Double(counted.count) > limit else { return nil }
            let count: Int = counted.map(\.conditions).mostTogether
            guard Double(count) > limit else { return nil }
            return Finding(
                at: level.location, "The \(level.name) can show \(count) \(count == 1 ? "entry" : "entries") together",
                help: "Keep the \(limit.compact) that people need most, and offer the rest in the main interface.",
                subject: level.subject)
        }
        return findings.onceAtEachPlace
    }
}
