import HIGModel

struct ContextMenuIcons: Rule {
    let info: RuleInfo = RuleInfo(
        id: "context-menu-icons", severity: .note, inputs: [.spec, .code],
        summary: "The actions of a group all have icons, or none has.",
        rationale: """
            A group with icons on only some of its actions looks unfinished, and the others look less important. The \
            rule fires once for a menu or submenu with such a group. It never asks for icons where there are none, \
            and leaves checkmarks, captions, palettes and any group with an unknown icon alone.
            """,
        source: .menus,
        bad: .row(
            #"↓<contextMenu>"#, #"  <action title="Pin" symbol="pin"/>"#, #"  <action title="Rename"/>"#,
            "</contextMenu>"),
        good: .contextMenu(#"<action title="Pin" symbol="pin"/>"#, #"<action title="Rename" symbol="pencil"/>"#),
        inSwift: (
            .rowMenu(mark: "↓", #"Button("Pin", systemImage: "pin") { pin() }"#, #"Button("Rename") { rename() }"#),
            .rowMenu(
                #"Button("Pin", systemImage: "pin") { pin() }"#,
                #"Button("Rename", systemImage: "pencil") { rename() }"#)
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        let findings: [Finding] = app.checkMenuLevels { level in
            guard level.group?.isPalette != true else { return nil }
            let judged: [FlatMenu.Row] = level.flat.rows.filter { row in
                row.action?.hasCommandIcon == true && row.looseGroup?.isPalette != true
                    && !level.flat.openRuns.contains(row.run)
            }
            let runs: [Int: [FlatMenu.Row]] = Dictionary(grouping: judged, by: \.run)
            let bare: [Action] = runs.keys.sorted().flatMap { actionsLackingIcons(in: runs[$0] ?? []) }
            guard !bare.isEmpty else { return nil }
            return Finding(
                at: level.location,
                "The \(level.name) has icons, but none for \(bare.map(\.noun).uniqued().inWords(limit: 3))",
                help: "Give all the actions of a group an icon, or none of them.", subject: level.subject,
                related: bare.uniqued(by: \.location).prefix(3).map {
                    Located("This action has no icon", at: $0.location)
                })
        }
        return findings.onceAtEachPlace
    }

    private func actionsLackingIcons(in run: [FlatMenu.Row]) -> [Action] {
        guard run.allSatisfy({ $0.action?.icons.isComplete == true }) else { return [] }
        let withIcon: [Conditions] = run.filter { $0.action?.icons.isKnownEmpty == false }.map(\.conditions).uniqued()
        return run.filter { $0.action?.icons.isKnownEmpty == true && withIcon.contains(where: $0.conditions.meets) }
            .compactMap(\.action)
    }
}

extension Action {
    /// Whether its icon, or the lack of one, stands for a command rather than a state.
    fileprivate var hasCommandIcon: Bool {
        !showsState && !isCaption && !icons.elements.contains { $0.name.value == "checkmark" }
    }
}
