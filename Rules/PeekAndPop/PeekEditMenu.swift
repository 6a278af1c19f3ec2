import HIGModel

struct PeekEditMenu: Rule {
    let info: RuleInfo = RuleInfo(
        id: "peek-edit-menu", severity: .warning, inputs: [.spec, .storyboard, .code],
        summary: "An item has a peek or an edit menu, never both.",
        rationale: """
            Both begin with a finger resting on the item, so people get one when they meant the other. In a \
            storyboard, a selectable text view or a text field that takes touches brings an edit menu with it.
            """,
        source: .touch3D,
        bad: .row(#"<tap opens="detail"/>"#, #"↓<peek shows="detail"><pop/></peek>"#, "<editMenu/>"),
        good: .row(#"<tap opens="detail"/>"#, #"<peek shows="detail"><pop/></peek>"#),
        inSwift: (
            .peeking(mark: "↓", peek: ExampleMethod.rowPeek, Self.editMenu),
            .peeking(peek: ExampleMethod.rowPeek)
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkPeeks { peek, placed in
            guard let editMenu = placed.item.gesture(.editMenu) else { return nil }
            let help: String = placed.advice(
                spec: "Keep one of the two. The edit menu's actions can move into the peek and the screen it opens.",
                storyboard: "Switch off Selectable or User Interaction Enabled on the text, or remove the peek.",
                code: "Keep one of the two: stop offering the edit menu on this view, or remove the peek.")
            return Finding(
                at: peek.location, "The peek \(placed.whereabouts) competes with an edit menu", help: help,
                subject: placed.subject, related: [Located("The edit menu comes from here", at: editMenu.location)])
        }
    }

    private static let editMenu: String = """
        override func tableView(_ tableView: UITableView, shouldShowMenuForRowAt path: IndexPath) -> Bool { true }
        override func tableView(_ tableView: UITableView, canPerformAction action: Selector,
                forRowAt path: IndexPath, withSender sender: Any?) -> Bool { true }
        """
}
