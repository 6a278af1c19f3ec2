import HIGModel

struct QuickActionHandlerRule: Rule {
    let info: RuleInfo = RuleInfo(
        id: "quick-action-handler", severity: .error, inputs: [.code],
        summary: "An app with quick actions has a handler that acts on them.",
        rationale: """
            Without a handler every quick action only opens the app. The rule fires where the app has quick actions \
            and source code, and no handler that does more than log and call its completion handler. It is silent \
            where a delegate inherits from a class that is not in the source, which may forward the item. The \
            handler belongs in a scene delegate: iOS 26 deprecates the app delegate's, and an app that is built with the \
            iOS 27 SDK does not launch without scenes (Apple's TN3187). In a Flutter, Expo, React Native, Capacitor \
            or MAUI app it also fires where no script receives the items, and where the library needs a call from the \
            app's delegate and gets none.
            """,
        source: .addingQuickActions,
        bad: .searchAction(entryMark: "↓", usesScenes: true) + .appDelegate() + .sceneDelegate(),
        good: .searchAction(usesScenes: true) + .handlingScene()
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        let isForwarded: Bool = app.libraries.allSatisfy { $0.missingForwarding == nil }
        return app.libraries.flatMap(\.handlerFindings) + (isForwarded ? app.code.lifeCycle.map(check) ?? [] : [])
    }

    private func check(_ cycle: LifeCycle) -> [Finding] {
        switch Handling(cycle) {
        case .missing:
            return [
                Finding(
                    at: cycle.firstItem, "The app has quick actions, and no handler for them",
                    help: cycle.handlerAdvice, subject: "handler", related: Array(cycle.evidence.dropFirst()))
            ]
        case .empty(let handler):
            let isCalled: Bool = !cycle.liveHandlers.isEmpty
            return [
                handler.site.finding(
                    "The quick action handler in \(handler.site.owner) does nothing",
                    help: isCalled ? "Act on the item there, by its type." : cycle.handlerAdvice,
                    related: cycle.evidence)
            ]
        case .stranded, .fine: return []
        }
    }
}
