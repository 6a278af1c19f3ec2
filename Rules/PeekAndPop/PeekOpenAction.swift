import HIGModel

struct PeekOpenAction: Rule {
    let info: RuleInfo = RuleInfo(
        id: "peek-open-action", severity: .warning, inputs: [.spec, .code],
        summary: "A peek has no action that opens the item.",
        rationale: """
            Pressing deeper already opens the item, so an Open action only pushes the useful ones down. The rule \
            fires on an action that opens the pop destination or what a tap opens, and on one that names no screen \
            and whose whole title means "open": Open, View or Show, alone or followed by the item's kind, "Item" or \
            "Details", and the bare word in other major languages. In code it also fires where the handler does \
            just what the commit method does. "Open in Safari" is fine, and so are Open in a context menu and 打开 \
            beside 关闭, where it means "switch on".
            """,
        source: .touch3D,
        bad: .row(#"<tap opens="detail"/>"#, #"<peek shows="detail"><pop/>↓<action title="Open"/></peek>"#),
        good: .row(#"<tap opens="detail"/>"#, #"<peek shows="detail"><pop/></peek>"#),
        inSwift: (
            .detail(
                ExampleMethod.previewActions(#"↓UIPreviewAction(title: "Open", style: .default) { _, _ in open() }"#)),
            .detail(
                ExampleMethod.previewActions(#"UIPreviewAction(title: "Share", style: .default) { _, _ in share() }"#))
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        let inPeeks: [Finding] = app.screens.peeks.flatMap { faults(in: $0.peek, on: $0.placed) }
        return (inPeeks + app.screens.all.flatMap(offeredWhenPeekedAt)).onceEach
    }

    private func faults(in peek: Peek, on placed: PlacedItem) -> [Finding] {
        peek.menu.checkActions(at: MenuPlace(placed, "peek")) { action, place in
            action.repeatsPop(of: peek, on: placed) ? finding(action, subject: place.subject(of: action)) : nil
        }
    }

    private func offeredWhenPeekedAt(_ screen: Screen) -> [Finding] {
        screen.previewActions.actions.elements
            .filter {
                $0.opens.value == screen.id || $0.isSameAsCommit || $0.isBareOpen(kind: nil, in: screen.previewActions)
            }
            .map { finding($0, subject: "\(screen.id)/\($0.subject)") }
    }

    private func finding(_ action: Action, subject: String) -> Finding {
        action.finding(
            "The peek action \(action.name) only opens the item",
            help: "Remove it: people open the item by pressing deeper.", subject: subject)
    }
}
