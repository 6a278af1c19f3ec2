import HIGModel

struct QuickActionHandledTwice: Rule {
    let info: RuleInfo = RuleInfo(
        id: "quick-action-handled-twice", severity: .note, inputs: [.code],
        summary: "A quick action that launches an app without scenes is handled once.",
        rationale: """
            Without scenes, iOS calls the handler after launch unless the launch method returns false. The rule fires \
            where the launch method acts on the item in its options and still always returns true, and the handler \
            acts too. Ignoring the launch options is correct, and so is only storing the item for later.
            """,
        source: .appHandler,
        bad: .searchAction() + .appDelegate(Self.launch(mark: "↓", returning: true), ExampleMethod.appHandler()),
        good: .searchAction() + .appDelegate(Self.launch(mark: "", returning: false), ExampleMethod.appHandler())
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        guard let cycle = app.code.lifeCycle, cycle.scenes.isAbsent, let launch = cycle.actingLaunch,
            let handler = cycle.appHandlers.elements.first(where: \.acts)
        else { return [] }
        let no: String = launch.language == .objectiveC ? "NO" : "false"
        return [
            launch.finding(
                "A quick action that launches the app is handled at launch, and then again",
                help: "Return \(no) after acting on the item here, or leave the item to the handler.",
                related: [Located("iOS calls this handler next", at: handler.site.location)])
        ]
    }

    private static func launch(mark: String, returning result: Bool) -> String {
        ExampleMethod.function(
            "func \(mark)application(_ application: UIApplication,\n"
                + "        didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?) -> Bool",
            ["guard options?[.shortcutItem] != nil else { return true }", "showSearch()", "return \(result)"])
    }
}
