import HIGModel

struct SwipeDestructiveConfirm: Rule {
    let info: RuleInfo = RuleInfo(
        id: "swipe-destructive-confirm", severity: .warning, inputs: [.code],
        summary: "A destructive swipe button does more than ask.",
        rationale: """
            A list takes a row away as soon as its destructive swipe button is tapped. If the button only opens a \
            confirmation, the row goes before the answer and then comes back, and a dialog on the row goes with it. \
            That is what developers report; Apple does not document it. The rule fires on a SwiftUI button with the \
            destructive role whose action only sets state, where that state shows an alert, a dialog or a sheet and \
            does not change the list.
            """,
        source: .higlint,
        bad: list(#"↓Button("Delete", role: .destructive) { isAsking = true }"#),
        good: list(#"Button("Delete") { isAsking = true }.tint(.red)"#)
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkSwipeActions { action, place in
            guard action.isDestructive == true, let question = action.question.value else { return nil }
            return place.finding(
                about: action, "The swipe action \(action.name) takes its row away before the question is answered",
                help: "Drop role: .destructive, and use .tint(.red).",
                related: [Located("It only shows this", at: question)])
        }
    }

    private static func list(_ button: String) -> Example {
        .view(
            "Shelves", properties: ["@State private var isAsking = false"],
            [
                "List {", #"    Text("Poetry").swipeActions {"#, "        \(button)", "    }", "}",
                #".alert("Delete it?", isPresented: $isAsking) { Button("Delete", action: delete) }"#,
            ])
    }
}
