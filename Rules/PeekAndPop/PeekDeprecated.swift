import HIGModel

struct PeekDeprecated: Rule {
    let info: RuleInfo = RuleInfo(
        id: "peek-deprecated", severity: .note, inputs: [.spec, .storyboard, .code],
        summary: "From iOS 13 on, a peek has a context menu beside it.",
        rationale: """
            Context menus replaced Peek and Pop in iOS 13, and they work on every iPhone and iPad. The rule fires \
            only where the app's minimum OS is known to be 13 or later.
            """,
        source: .previewingDelegate,
        bad: .row(#"<tap opens="detail"/>"#, #"↓<peek shows="detail"><pop/></peek>"#, root: #"minimumOS="15""#),
        good: .row(
            #"<tap opens="detail"/>"#, #"<contextMenu shows="detail" opens="detail"/>"#, root: #"minimumOS="15""#),
        inSwift: (
            .peeking(mark: "↓") + .minimumOS("15.0"),
            .swiftClass("Inbox", inheriting: "UIViewController", [ExampleMethod.menu([], preview: "{ Detail() }")])
                + .minimumOS("15.0")
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        guard let minimum = app.minimumOS, minimum.major >= 13 else { return [] }
        return app.checkPeeks { peek, placed in
            guard placed.item.contextMenus.isKnownEmpty else { return nil }
            let help: String = placed.advice(
                spec: "Add a context menu with the same preview and actions.",
                storyboard: "Give the view a context menu in its controller's code, and remove the preview segue.",
                code: "Offer the same preview and actions through a UIContextMenuConfiguration.")
            return Finding(
                at: peek.location,
                "The peek \(placed.whereabouts) is deprecated in an app that needs iOS \(minimum.text)", help: help,
                subject: placed.subject)
        }
    }
}
