import HIGModel

struct QuickActionUnhandledType: Rule {
    let info: RuleInfo = RuleInfo(
        id: "quick-action-unhandled-type", severity: .warning, inputs: [.code],
        summary: "The handler knows the type of every quick action.",
        rationale: """
            Types are compared letter for letter, so a slip in either place leaves a quick action that only opens the \
            app. The rule follows the handler with each declared type, and fires where the type is tested, matches \
            nothing, and nothing but logging happens afterwards. It is silent where an else or default branch acts, \
            and once the item reaches code that was not followed. A branch that only logs handles nothing, while an \
            empty one may be meant to just open the app.
            """,
        source: .addingQuickActions,
        bad: .searchAction(typeMark: "↓", usesScenes: true) + Self.handler(comparingWith: "Search"),
        good: .searchAction(usesScenes: true) + Self.handler(comparingWith: "search")
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        let unrouted: [Finding] = app.libraries.flatMap { $0.unroutedFindings(among: app.quickActions.elements) }
        return unrouted
            + (app.code.lifeCycle?.unhandledTypes ?? []).map { unhandled in
                let type: String = unhandled.type.value
                if let log = unhandled.loggingBranch {
                    return unhandled.item.finding(
                        at: unhandled.type.location, "The handler only logs the quick action type \(type.quoted)",
                        help: "Act on it in \(unhandled.handler.owner), or remove the quick action.",
                        related: [Located("This is all that its branch does", at: log)])
                }
                let known: [String] = unhandled.knownTypes.map(\.value)
                let near: Located<String>? = Spelling.nearMisses(of: type, among: known).first.flatMap { word in
                    word.lowercased() == type.lowercased() || !type.utf8.contains(where: \.isDigit)
                        ? unhandled.knownTypes.first { $0.value == word } : nil
                }
                let hint: Located<String> =
                    near.map { Located("The handler compares it with \($0.value.quoted)", at: $0.location) }
                    ?? Located(
                        "The handler knows \(known.map(\.quoted).inWords(limit: 6))", at: unhandled.handler.location)
                return unhandled.item.finding(
                    at: unhandled.type.location, "The quick action type \(type.quoted) matches nothing in the handler",
                    help: near.map { "Spell it the same in both places: the handler expects \($0.value.quoted)." }
                        ?? "Add a branch for it to the handler in \(unhandled.handler.owner), or remove the quick action.",
                    related: [hint])
            }
    }

    private static func handler(comparingWith type: String) -> Example {
        .sceneDelegate(
            ExampleMethod.connection(["if let item = options.shortcutItem { handle(item) }"]),
            ExampleMethod.sceneHandler(["handle(item)", "completionHandler(true)"]),
            ExampleMethod.function(
                "func handle(_ item: UIApplicationShortcutItem)", ["if item.type == \"\(type)\" { showSearch() }"]))
    }
}
