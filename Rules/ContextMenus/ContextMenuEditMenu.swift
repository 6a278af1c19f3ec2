import HIGModel

struct ContextMenuEditMenu: Rule {
    let info: RuleInfo = RuleInfo(
        id: "context-menu-edit-menu", severity: .warning, inputs: [.spec, .code],
        summary: "An item has a context menu or an edit menu, never both.",
        rationale: """
            The same touch and hold brings up either, so neither people nor the system can tell which is meant. In \
            SwiftUI, textSelection(.enabled) in the same chain of modifiers is an edit menu. In an app that still \
            runs on iOS 12, a list's shouldShowMenu callbacks are the fallback for that system, and pass.
            """,
        source: .contextMenus,
        bad: .row(
            #"↓<contextMenu><action title="Copy"/></contextMenu>"#, #"<editMenu><action title="Copy"/></editMenu>"#),
        good: .row(#"<editMenu><action title="Copy"/></editMenu>"#),
        inSwift: (
            .rowMenu(mark: "↓", #"Button("Copy") { copy() }"#, then: [#".textSelection(.enabled)"#]),
            .rowMenu(#"Button("Copy") { copy() }"#)
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkContextMenus { context, place in
            guard let editMenu = place.placed.item.gesture(.editMenu) else { return nil }
            if editMenu.predatesContextMenus, app.minimumOS.map({ $0.major < 13 }) == true { return nil }
            return Finding(
                at: context.location, "The context menu \(place.placed.whereabouts) competes with an edit menu",
                help: "Keep one of the two. An action such as Copy can move into the context menu.",
                subject: place.subject, related: [Located("The edit menu comes from here", at: editMenu.location)])
        }
    }
}
