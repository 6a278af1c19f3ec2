import HIGModel

struct ContextMenuFallback: Rule {
    let info: RuleInfo = RuleInfo(
        id: "context-menu-fallback", severity: .warning, inputs: [.spec, .code],
        summary: "A context menu's actions are in the main interface too.",
        rationale: """
            A context menu is hidden, and many people never find it. Each of its actions needs another plain route, \
            by the test of force-fallback, unless it opens what a tap opens. Neither the item's other context menus \
            nor a screen that only a context menu opens is such a route. In code the whole app is searched for what \
            the action calls and for its title, and the finding says what was searched for. Some such actions are \
            meant to be hidden, so there it is a note, unless the configuration gives the rule a level.
            """,
        source: .contextMenus,
        bad: .row(#"<contextMenu>↓<action title="Archive"/></contextMenu>"#),
        good: .row(
            #"<contextMenu><action title="Archive"/></contextMenu>"#, #"<swipe><action title="Archive"/></swipe>"#),
        inSwift: (
            Self.archiving(mark: "↓", []),
            Self.archiving(mark: "", [#".swipeActions { Button("Archive") { archive() } }"#])
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        var finder = RouteFinder(app.screens)
        var listed: [Finding] = []
        var searched: [Finding] = []
        for placed in app.screens.items where !placed.item.contextMenus.elements.isEmpty {
            let routes: PlainRoutes = finder.routes(of: placed, throughContextMenus: false)
            var walk = MenuWalk()
            for context in placed.item.contextMenus.elements {
                walk.entries(of: context.menu, at: MenuPlace(placed, "contextMenu")) { entry, place in
                    guard case .action(let action) = entry, routes.route(to: action).isAbsent else { return }
                    if action.routeSearch == nil {
                        listed.append(finding(about: action, at: place))
                    } else if !place.submenus.contains(where: Action.needsNoOtherRoute) {
                        searched.append(finding(about: action, at: place))
                    }
                }
            }
        }
        // A search answers for the whole app, and a listing for one item, which may silence its own finding.
        return listed + searched.onceAtEachPlace
    }

    private func finding(about action: Action, at place: MenuPlace) -> Finding {
        var finding: Finding = place.finding(
            about: action, "The action \(action.name) is offered only in a context menu\(action.searchRemark)",
            help: "Offer it in a swipe, a button or a toolbar too. \(action.otherNameAdvice)",
            related: place.useOfSharedMenu)
        if action.routeSearch != nil { finding.defaultSeverity = .note }
        return finding
    }

    private static func archiving(mark: String, _ modifiers: [String]) -> Example {
        .rowMenu(#"\#(mark)Button("Archive") { archive() }"#, then: modifiers)
            + .file("Archive.swift", "func archive() { store.isArchived = true }\n")
    }
}
