import HIGModel

struct ContextMenuGroups: Rule {
    private static let maximum: RuleOption = RuleOption(
        "maximum", standard: 3, meaning: "The most inline groups in a menu.")

    let info: RuleInfo = RuleInfo(
        id: "context-menu-groups", severity: .note, inputs: [.spec, .code],
        summary: "A context menu has few groups.",
        rationale: """
            Separators help people scan a menu until there are too many. Apple suggests about three groups; the \
            exact limit is higlint's own. Only inline groups that can show together are counted, and not those in a \
            submenu. Code is checked only if the configuration gives the rule a level, or --only names it.
            """,
        source: .contextMenus, options: [maximum], isForDesigns: true,
        bad: .row("↓" + Self.menu(["Play", "Queue", "Like", "Share"])),
        good: .row(Self.menu(["Play", "Like", "Share"])),
        inSwift: (
            .rowMenu(
                mark: "↓", #"Section { Button("Play") { play() } }"#, #"Section { Button("Queue") { queue() } }"#,
                #"Section { Button("Like") { like() } }"#, #"Section { Button("Share") { share() } }"#),
            .rowMenu(
                #"Section { Button("Play") { play() } }"#, #"Section { Button("Like") { like() } }"#,
                #"Section { Button("Share") { share() } }"#)
        )
    )

    private static func menu(_ titles: [String]) -> String {
        "<contextMenu>\n" + titles.map { "      <group inline=\"true\"><action title=\"\($0)\"/></group>\n" }.joined()
            + "    </contextMenu>"
    }

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        let maximum: Double = options[Self.maximum]
        let findings: [Finding] = app.checkMenuLevels { level in
            guard level.group == nil, Double(level.flat.sections.count) > maximum else { return nil }
            let count: Int = level.flat.sections.mostTogether
            guard Double(count) > maximum else { return nil }
            return Finding(
                at: level.location, "The \(level.name) has \(count.counting("group"))",
                help: "Merge related groups until there are no more than \(maximum.compact).", subject: level.subject)
        }
        return findings.onceAtEachPlace
    }
}
