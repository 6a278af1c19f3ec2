import HIGModel

struct LongPressState: Rule {
    let info: RuleInfo = RuleInfo(
        id: "long-press-state", severity: .warning, inputs: [.code],
        summary: "The action of a long press asks for the recogniser's state.",
        rationale: """
            A UILongPressGestureRecognizer calls its action when the press begins, at each move and when it ends. An \
            action that never reads state therefore presents, sends or vibrates again and again. The rule is silent \
            where the action hands the recogniser on, disables it, guards against running twice, only stores a value, \
            or drags a view.
            """,
        source: .higlint, bad: Self.controller(mark: "↓", []),
        good: Self.controller(mark: "", ["guard press.state == .began else { return }"]))

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.code.longPresses.filter { $0.acts && $0.isGuarded == false }.map(\.site).map { site in
            site.finding(
                "The long press in \(site.owner) acts again at each move of the finger, and at the end",
                help: "Return at once unless the recogniser's state is began.")
        }
    }

    func unresolved(in app: App, options: RuleOptions) -> [Unresolved] {
        app.code.longPresses.filter { $0.acts && $0.isGuarded == nil }.map {
            Unresolved("The long press is handed to code that was not followed", at: $0.site.location)
        }
    }

    private static func controller(mark: String, _ statements: [String]) -> Example {
        let add: String =
            "view.addGestureRecognizer(UILongPressGestureRecognizer(target: self, action: #selector(held)))"
        let body: [String] = statements + ["present(magnifier, animated: true)"]
        return .swiftClass(
            "PhotoViewController", inheriting: "UIViewController",
            [
                ExampleMethod.function("override func viewDidLoad()", [add]),
                ExampleMethod.function("@objc func \(mark)held(_ press: UILongPressGestureRecognizer)", body),
            ])
    }
}
