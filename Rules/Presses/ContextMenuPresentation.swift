import HIGModel

struct ContextMenuPresentation: Rule {
    let info: RuleInfo = RuleInfo(
        id: "context-menu-presentation", severity: .warning, inputs: [.code],
        summary: "No sheet or alert hangs on an item of a context menu.",
        rationale: """
            A menu's items are gone once one is chosen, so a sheet, alert, dialog, popover, cover or file picker on \
            one of them never shows, and the action seems to do nothing. That holds in the body of a custom view \
            among the items too. It is fine where a modifier outside the menu presents on the same binding.
            """,
        source: .higlint, bad: Self.row(["        .↓\(Self.alert)", "}"]), good: Self.row(["}", ".\(Self.alert)"]))

    private static let alert: String =
        #"alert("Delete it?", isPresented: $isAsking) { Button("Delete", action: delete) }"#

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        var findings: [Finding] = []
        app.forEachContextMenu { context, place in
            for lost in context.lostPresentations {
                var traits: FaultTraits = context.menu.traits
                traits.causes = [lost.modifier.value]
                let isElsewhere: Bool = lost.item != lost.modifier.location
                findings.append(
                    Finding(
                        at: lost.item, "The \(lost.modifier.value) on this item of a context menu never shows",
                        help:
                            "Move .\(lost.modifier.value) and its state to the view that has the menu, after .contextMenu.",
                        subject: "\(place.subject)/\(lost.state)",
                        related: isElsewhere ? [Located("It is attached here", at: lost.modifier.location)] : []
                    ).with(traits))
            }
        }
        return findings.onceEach
    }

    private static func row(_ rest: [String]) -> Example {
        let start: [String] = [
            #"Text("Row").contextMenu {"#, #"    Button("Delete", role: .destructive) { isAsking = true }"#,
        ]
        return .view("Row", properties: ["@State private var isAsking = false"], start + rest)
    }
}
