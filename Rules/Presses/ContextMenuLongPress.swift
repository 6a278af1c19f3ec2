import HIGModel

struct ContextMenuLongPress: Rule {
    let info: RuleInfo = RuleInfo(
        id: "context-menu-long-press", severity: .warning, inputs: [.spec, .code],
        summary: "An item has a context menu or a long press that acts, never both.",
        rationale: """
            The same touch and hold starts either, so people get one, the other or both. A long press on another view \
            is fine, and so is one that a test of the system's version gives to iOS 12 and earlier. In a spec with no \
            minimumOS, or one below 13, a long press that offers only the menu's actions stands in for the menu.
            """,
        source: .higlint,
        bad: .row(#"<longPress opens="detail"/>"#, #"↓<contextMenu/>"#),
        good: .row(#"<tap opens="detail"/>"#, #"<contextMenu/>"#),
        inSwift: (
            .rowMenu(mark: "↓", #"Button("Pin") { pin() }"#, then: [#".onLongPressGesture { flag() }"#]),
            .rowMenu(#"Button("Pin") { pin() }"#, #"Button("Flag") { flag() }"#)
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        let mayLackMenus: Bool = (app.minimumOS?.major ?? 0) < 13
        let findings: [Finding] = app.checkContextMenus { context, place in
            let presses: [Gesture] = place.placed.item.gestures.filter { $0.kind == .longPress }
            guard let press = presses.first(where: { competes($0, with: place.placed.item, mayStandIn: mayLackMenus) })
            else { return nil }
            return Finding(
                at: context.location, "The context menu \(place.placed.whereabouts) competes with a long press",
                help: "Keep the context menu, and make what the long press does an item of it.", subject: place.subject,
                related: [Located("The long press is here", at: press.location)])
        }
        // One item's menus on several paths have the same quarrel with its long press.
        return findings.uniqued { $0.related.map(\.location) }
    }

    private func competes(_ press: Gesture, with item: Item, mayStandIn: Bool) -> Bool {
        if press.identity.value != nil || press.opens.value != nil { return true }
        let offered: [Action] = press.menu.actions.elements.filter { $0.disabled != .always }
        guard mayStandIn else { return !offered.isEmpty }
        let menus: [Listing<Action>] = item.contextMenus.elements.map(\.menu.actions)
        let keys: Set<String?> = Set(menus.flatMap(\.elements).map(\.key))
        return menus.allSatisfy(\.isComplete) && offered.contains { !keys.contains($0.key) }
    }
}
