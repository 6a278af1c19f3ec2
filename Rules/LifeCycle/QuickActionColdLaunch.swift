import HIGModel

struct QuickActionColdLaunch: Rule {
    let info: RuleInfo = RuleInfo(
        id: "quick-action-cold-launch", severity: .error, inputs: [.code],
        summary: "A quick action that launches the app is read from the scene's connection options.",
        rationale: """
            iOS calls the scene handler only while the scene is already connected. When a quick action launches the \
            app, the item arrives in the connection options instead. The rule fires where a scene handler exists and \
            shortcutItem is never read from those options, in willConnectTo, in configurationForConnecting or in \
            code that they pass the options to. With several scene delegates, the Info.plist's first must read it. \
            Without scenes, it fires where the launch method always returns false, which keeps iOS from calling the \
            handler, and the item is never read from the launch options. It also fires where the item is only stored \
            for an onChange without initial: true, or only posted before any view can listen, and where an Expo app \
            has a listener and never reads initial.
            """,
        source: .addingQuickActions,
        bad: .searchAction(usesScenes: true)
            + .sceneDelegate(ExampleMethod.connection(mark: "↓", []), ExampleMethod.sceneHandler()),
        good: .searchAction(usesScenes: true) + .handlingScene()
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.libraries.compactMap(\.coldLaunchFinding) + checkDelegates(of: app)
    }

    private func checkDelegates(of app: App) -> [Finding] {
        if let cycle = app.code.lifeCycle, let launch = cycle.refusingLaunch,
            cycle.appHandlers.elements.contains(where: \.acts)
        {
            let message: String =
                "A quick action that launches the app is lost: \(launch.owner) returns false and never reads it"
            let help: String =
                "Return true, so that iOS calls the handler next, or act on the item in the launch options."
            return [
                Finding(at: launch.location, message, help: help, subject: launch.owner, related: cycle.evidence).with(
                    launch.traits)
            ]
        }
        if let cycle = app.code.lifeCycle, let late = cycle.lateReader,
            let handler = cycle.sceneHandlers.elements.first?.site
        {
            return [finding(late, at: cycle.connection ?? handler, subject: handler.owner)]
        }
        // A handler that is a bare stub is left to the other two rules: there is nothing yet for a launch to do.
        guard let cycle = app.code.lifeCycle, cycle.scenes.value != nil, cycle.connectionRead.isAbsent,
            let handler = cycle.sceneHandlers.elements.first(where: { $0.acts || $0.dispatches })
        else { return [] }
        if case .stranded = Handling(cycle) { return [] }
        let site: CodeSite = cycle.connection ?? handler.site
        let (method, item): (String, String) = (site.language.connection, site.language.connectionItem)
        let warm: [Located<String>] = [
            Located("This handler is called only while the app runs", at: handler.site.location)
        ]
        return [
            Finding(
                at: site.location,
                "A quick action that launches the app is lost: \(site.owner) never reads it from the connection options",
                help: cycle.connection == nil
                    ? "Add \(method), and act on \(item) there as the handler does."
                    : "In \(method), act on \(item) as the handler does.",
                subject: handler.site.owner, related: (cycle.connection == nil ? [] : warm) + cycle.evidence
            ).with(handler.site.traits)
        ]
    }

    private func finding(_ late: LateReader, at site: CodeSite, subject: String) -> Finding {
        let (cause, help, place): (String, String, Location) =
            switch late {
            case .onChange(let place):
                (
                    "stored before any view exists, and onChange ignores the value that it starts with",
                    "Give onChange initial: true, or read the stored item in onAppear or task too.", place
                )
            case .onReceive(let place):
                ("posted before any view can listen", "Store the item, and read it in onAppear or task.", place)
            }
        return Finding(
            at: site.location, "A quick action that launches the app is lost: it is \(cause)", help: help,
            subject: subject,
            related: [Located("This is its only reader", at: place)]
        ).with(site.traits)
    }
}
