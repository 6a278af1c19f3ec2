import HIGModel

struct ContextMenuDestructiveRole: Rule {
    let info: RuleInfo = RuleInfo(
        id: "context-menu-destructive-role", severity: .warning, inputs: [.spec, .code],
        summary: "An action that deletes is marked destructive.",
        rationale: """
            iOS draws a destructive action in red, which is the only warning that people get. The rule fires on an \
            action whose first word is Delete, Remove, Erase or Trash and which is neither marked nor inside a \
            destructive group. "Remove from …" counts only with a trash icon, and so do "Delete from Favorites" and \
            removing a mark or a setting, such as a bookmark, pin, passcode or filter. "Remove …" does not count \
            with a symbol other than a trash can, a minus or a cross, nor as one state of a toggle. A SwiftUI button \
            that a swipe shares and that asks for confirmation passes, since the role would take the row away \
            at once.
            """,
        source: .contextMenus,
        fixes:
            "The mark, in an XML spec and in a Swift call that makes no other action and that no swipe shares. A Button must run only from iOS 15 on.",
        bad: .contextMenu(#"↓<action title="Delete"/>"#),
        good: .contextMenu(#"<action title="Delete" destructive="true"/>"#),
        inSwift: (
            .rowMenu(#"↓Button("Delete") { delete() }"#),
            .rowMenu(#"Button("Delete", role: .destructive) { delete() }"#)
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        let toggles: Memo<ObjectIdentifier, Toggles> = Memo()
        let swiped: Set<Location> = app.placesOfSwipeActions
        return app.checkContextMenuEntries { entry, place in
            guard case .action(let action) = entry, action.isDestructive == false, place.isDestructive == false,
                action.soundsDestructive, !action.isCaption,
                !toggles.value(for: ObjectIdentifier(place.placed), { Toggles(in: place.placed.item) }).include(action)
            else { return nil }
            let isSwiped: Bool = swiped.contains(action.madeAt ?? action.location)
            guard !isSwiped || action.question.isAbsent else { return nil }
            let lacksRoles: Bool = action.isSwiftUI && app.minimumOS != nil && !action.hasRoles(from: app.minimumOS)
            let advice: String =
                mark(for: action, in: place.placed.item.origin) + (lacksRoles ? " under #available(iOS 15, *)" : "")
            var finding: Finding = place.finding(
                about: action, "The action \(action.name) is not marked destructive",
                help: "Give it \(advice), so that iOS draws it in red.")
            if !isSwiped { finding.fix = action.destructiveMark(from: app.minimumOS) }
            return finding
        }
    }

    private func mark(for action: Action, in origin: Origin) -> String {
        switch origin {
        case .code(.swift): action.isSwiftUI ? "role: .destructive" : "attributes: .destructive"
        case .code(.objectiveC): "the attribute UIMenuElementAttributesDestructive"
        case .code(.cSharp): "the attribute UIMenuElementAttributes.Destructive"
        case .spec, .propertyList, .storyboard, .library: action.location.spelling(ofAttribute: "destructive", "true")
        }
    }
}
