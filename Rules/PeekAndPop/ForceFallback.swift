import HIGModel

struct ForceFallback: Rule {
    let info: RuleInfo = RuleInfo(
        id: "force-fallback", severity: .error, inputs: [.spec, .code],
        summary: "Nothing can be reached by force alone.",
        rationale: """
            Most iPhones cannot sense pressure, and people can switch it off. So each action of a peek or a force \
            gesture, and the screen that a pop or force opens, needs a plain route: another gesture or a button of \
            the item, or the buttons, toolbar and select mode of its screen or of a screen that those gestures open. \
            Two actions are the same if their ids are, with the title standing in for a missing id; a disabled \
            action is no route. In code the whole app is searched for what an action calls and for its title, and a \
            pop, or force that is used as an amount, is reported only where its view takes no other input at all.
            """,
        source: .touch3D,
        bad: .row(#"<tap opens="detail"/>"#, #"<peek shows="detail"><pop/>↓<action title="Archive"/></peek>"#),
        good: .row(
            #"<tap opens="detail"/>"#, #"<peek shows="detail"><pop/><action title="Archive"/></peek>"#,
            #"<swipe><action title="Archive"/></swipe>"#),
        inSwift: (
            Self.archiving(mark: "↓", []),
            Self.archiving(mark: "", ["@IBAction func archiveTapped() { archive() }"])
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        var finder = RouteFinder(app.screens)
        var findings: [Finding] = []
        for placed in app.screens.items {
            let peek: Peek? = placed.item.peek.value
            let force: Gesture? = placed.item.gesture(.force)
            guard peek != nil || force != nil else { continue }
            let routes: PlainRoutes = finder.routes(of: placed, throughContextMenus: true)
            if let peek { findings += faults(in: peek, on: placed, routes) }
            if let force { findings += faults(in: force, on: placed, routes) }
        }
        return findings + app.screens.all.flatMap(offeredWhenPeekedAt).onceEach
    }

    private func faults(in peek: Peek, on placed: PlacedItem, _ routes: PlainRoutes) -> [Finding] {
        let place = MenuPlace(placed, "peek")
        let actions: [Finding] = peek.menu.checkActions(at: place) { action, place in
            guard routes.route(to: action).isAbsent, !action.repeatsPop(of: peek, on: placed) else { return nil }
            return unreachable(action, subject: place.subject(of: action), related: place.useOfSharedMenu)
        }
        // Where there is no pop or a tap opens a screen, `peek-poppable` or `pop-matches-tap` answers for the screen.
        guard peek.pop.value != nil, placed.item.tapDestination.isAbsent else { return actions }
        let screen: Finding? = unreachable(screen: peek.popDestination.value, at: peek.location, place, routes)
        guard let first = screen ?? onlyInput(peek, of: placed) else { return actions }
        return [first.with(FaultTraits(words: placed.item.id, deed: peek.deed))] + actions
    }

    private func faults(in force: Gesture, on placed: PlacedItem, _ routes: PlainRoutes) -> [Finding] {
        let place = MenuPlace(placed, "force")
        let actions: [Finding] = force.menu.checkActions(at: place) { action, place in
            guard routes.route(to: action).isAbsent else { return nil }
            return unreachable(action, subject: place.subject(of: action), related: place.useOfSharedMenu)
        }
        if let screen = unreachable(screen: force.opens.value, at: force.location, place, routes) {
            return [screen] + actions
        }
        // Force that is used as an amount commands nothing, but the screen may do nothing without it.
        guard actions.isEmpty, force.opens.isUnknown, !force.remarks.isPartial, placed.hasNoPlainRoute else {
            return actions
        }
        let message: String = "Force is the only input that the view \(placed.whereabouts) takes"
        return [
            Finding(
                at: force.location, message,
                help: "Offer the same through a gesture or a control that needs no pressure.", subject: place.subject
            ).with(FaultTraits(words: placed.item.id))
        ]
    }

    /// These belong to no item, so only a search can tell.
    private func offeredWhenPeekedAt(_ screen: Screen) -> [Finding] {
        let hidden: [Action] = screen.previewActions.actions.elements.filter { action in
            action.routeSearch?.result.isAbsent == true && action.opens.value != screen.id
                && !action.isSameAsCommit && !action.isBareOpen(kind: nil, in: screen.previewActions)
        }
        return hidden.map { unreachable($0, subject: "\(screen.id)/\($0.subject)") }
    }

    private func unreachable(screen: String?, at location: Location, _ place: MenuPlace, _ routes: PlainRoutes)
        -> Finding?
    {
        guard let screen, routes.lacks(screen: screen) else { return nil }
        let message: String = "Only force opens \(screen.quoted) from \(place.placed.item.id.quoted)"
        let gesture: String = place.placed.item.gesture(.tap) == nil ? "tap" : "longPress"
        let help: String = place.placed.advice(
            spec: "Add a route that needs no pressure, such as \(location.spelling(of: gesture, opens: screen)).",
            code: Self.tapAdvice)
        return Finding(at: location, message, help: help, subject: place.subject)
    }

    private func unreachable(_ action: Action, subject: String, related: [Located<String>] = []) -> Finding {
        action.finding(
            "The action \(action.name) can be reached only by force\(action.searchRemark)",
            help: "Offer it in a swipe, a long press, a context menu or a toolbar too. \(action.otherNameAdvice)",
            subject: subject, related: related)
    }

    private func onlyInput(_ peek: Peek, of placed: PlacedItem) -> Finding? {
        guard placed.hasNoPlainRoute else { return nil }
        let message: String = "The peek \(placed.whereabouts) is the only input that its view takes"
        return Finding(at: peek.location, message, help: Self.tapAdvice, subject: placed.subject)
    }

    private static let tapAdvice: String =
        "Let a tap open the same controller, so that people without 3D Touch can get there."

    private static func archiving(mark: String, _ methods: [String]) -> Example {
        let action: String = #"\#(mark)UIPreviewAction(title: "Archive", style: .default) { _, _ in self.archive() }"#
        let own: [String] = [ExampleMethod.previewActions(action), "func archive() { letter.isArchived = true }"]
        return .swiftClass("Detail", inheriting: "UIViewController", own + methods)
    }
}
