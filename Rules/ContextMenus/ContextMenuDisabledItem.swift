import HIGModel

struct ContextMenuDisabledItem: Rule {
    let info: RuleInfo = RuleInfo(
        id: "context-menu-disabled-item", severity: .note, inputs: [.spec, .code],
        summary: "A context menu hides what is unavailable.",
        rationale: """
            A context menu is for what people can do with this item now. Unlike a menu bar, it has no reason to show \
            a dimmed action. In code, one that is always dimmed and does nothing is a caption, and passes. Code is \
            checked only if the configuration gives the rule a level, or --only names it.
            """,
        source: .contextMenus, isForDesigns: true,
        bad: .contextMenu(#"<action title="Copy"/>"#, #"↓<action title="Paste" disabled="true"/>"#),
        good: .contextMenu(#"<action title="Copy"/>"#),
        inSwift: (
            .rowMenu(#"↓Button("Paste") { paste() }.disabled(!canPaste)"#),
            .rowMenu(#"if canPaste { Button("Paste") { paste() } }"#)
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        let findings: [Finding] = app.checkContextMenuEntries { entry, place in
            guard case .action(let action) = entry, action.disabled == .always || action.disabled == .sometimes,
                !action.isCaption
            else { return nil }
            return place.finding(
                about: action, "The action \(action.name) is shown dimmed",
                help: place.placed.advice(
                    spec: "Leave it out of the menu while it is unavailable.",
                    code: action.isSwiftUI
                        ? "Put it in an if, rather than disabling it."
                        : "Leave it out of the menu while it is unavailable, or mark it hidden rather than disabled."))
        }
        return findings.onceAtEachPlace
    }
}
