import HIGModel

struct QuickActionSceneHandler: Rule {
    let info: RuleInfo = RuleInfo(
        id: "quick-action-scene-handler", severity: .error, inputs: [.code],
        summary: "An app that uses scenes handles quick actions in its scene delegate.",
        rationale: """
            Once an app uses scenes, iOS never calls the app delegate's handler and the launch options never hold the \
            item, so every quick action only opens the app. An app uses scenes if its Info.plist or build settings \
            configure a window scene, if it implements configurationForConnecting, or if it is a SwiftUI App. A \
            handler left on the app delegate beside a working one in the scene delegate is fine.
            """,
        source: .addingQuickActions,
        bad: .searchAction(usesScenes: true) + .appDelegate(ExampleMethod.appHandler(mark: "↓")) + .sceneDelegate(),
        good: .searchAction(usesScenes: true) + .handlingScene()
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        guard let cycle = app.code.lifeCycle, case .stranded(let handler) = Handling(cycle) else { return [] }
        let empty: CodeSite? = cycle.sceneHandlers.elements.first?.site
        let place: Located<String>? =
            empty.map { Located("The scene's own handler does nothing", at: $0.location) }
            ?? cycle.sceneDelegate.map { Located("The scene delegate has no handler", at: $0.location) }
        return [
            handler.site.finding(
                "iOS never calls the quick action handler in \(handler.site.owner), because the app uses scenes",
                help: empty.map { "Move its work to the handler in \($0.owner)." } ?? cycle.handlerAdvice,
                related: cycle.evidence + [place].compactMap { $0 })
        ]
    }
}
