import HIGModel

struct QuickActionCompletion: Rule {
    let info: RuleInfo = RuleInfo(
        id: "quick-action-completion", severity: .note, inputs: [.code],
        summary: "A quick action handler calls its completion handler.",
        rationale: """
            The completion handler tells iOS that the action is over, and whether it succeeded. The rule fires where \
            a handler that iOS calls acts on the item, and neither calls its completion handler nor passes it on.
            """,
        source: .appHandler,
        bad: .searchAction(usesScenes: true) + .handlingScene(mark: "↓", ["showSearch()"]),
        good: .searchAction(usesScenes: true) + .handlingScene()
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        (app.code.lifeCycle?.liveHandlers ?? []).filter { $0.acts && $0.ignoresCompletion }.map { handler in
            let values: String = handler.site.language == .objectiveC ? "YES or NO" : "true or false"
            return handler.site.finding(
                "The quick action handler in \(handler.site.owner) never calls its completion handler",
                help: "Call it with \(values), to say whether the action succeeded.")
        }
    }
}
