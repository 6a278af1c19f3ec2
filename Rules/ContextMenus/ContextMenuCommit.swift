import HIGModel

struct ContextMenuCommit: Rule {
    let info: RuleInfo = RuleInfo(
        id: ContextMenu.ruleOnOpens, severity: .note, inputs: [.spec, .code],
        summary: "A tap on a custom preview opens something.",
        rationale: """
            People tap a preview to open what it shows, and are puzzled when it only closes. This is higlint's own \
            advice: Apple says only that people can tap a preview in some cases. A menu without a custom preview is \
            fine. The rule never fires in SwiftUI, which has no such callback.
            """,
        source: .higlint,
        bad: .row(#"↓<contextMenu shows="detail"/>"#),
        good: .row(#"<contextMenu shows="detail" opens="detail"/>"#),
        inSwift: (
            Self.card(mark: "↓", []),
            Self.card(mark: "", [Self.commit])
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkContextMenus { context, place in
            guard context.opens.isAbsent, let shown = context.shows.value else { return nil }
            let screen: String = place.placed.item.tapDestination.value ?? shown
            let help: String = place.placed.advice(
                spec: "Give the context menu \(context.location.spelling(ofAttribute: "opens", screen)).",
                code: "Show the previewed controller from the delegate's willPerformPreviewAction method.")
            return Finding(
                at: context.location,
                "The preview of the context menu \(place.placed.whereabouts) leads nowhere when tapped",
                help: help, subject: place.subject,
                related: context.emptyCommit.map { [Located("The commit method does nothing", at: $0)] } ?? [])
        }
    }

    private static let commit: String = ExampleMethod.function(
        "func contextMenuInteraction(_ interaction: UIContextMenuInteraction,\n"
            + "        willPerformPreviewActionForMenuWith configuration: UIContextMenuConfiguration,\n"
            + "        animator: UIContextMenuInteractionCommitAnimating)",
        ["animator.addCompletion { self.show(Detail(), sender: self) }"])

    private static func card(mark: String, _ methods: [String]) -> Example {
        let menu: String = ExampleMethod.menu(
            [#"UIAction(title: "Pin") { _ in self.pin() }"#], mark: mark, preview: "{ Detail() }")
        return .swiftClass("Card", inheriting: "UIViewController", [menu] + methods) + .detail() + .minimumOS("17.0")
    }
}
