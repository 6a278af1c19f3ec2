import HIGModel

struct PeekButton: Rule {
    let info: RuleInfo = RuleInfo(
        id: "peek-button", severity: .warning, inputs: [.spec, .storyboard, .code],
        summary: "A peek shows nothing that looks tappable.",
        rationale: """
            People lift their finger to tap a button, and the peek disappears. The rule fires once for a peek whose \
            screen has a visible button, switch or segmented control in its content. Navigation and toolbar items \
            count only where a storyboard's peek shows a navigation controller.
            """,
        source: .touch3D,
        bad: .row(
            #"<tap opens="detail"/>"#, #"↓<peek shows="detail"><pop/></peek>"#, detail: #"<button title="Buy"/>"#),
        good: .row(
            #"<tap opens="detail"/>"#, #"<peek shows="detail"><pop/></peek>"#,
            detail: #"<toolbar><action title="Buy"/></toolbar>"#),
        inSwift: (
            .peeking(mark: "↓") + .detail("override func viewDidLoad() { view.addSubview(UIButton()) }"),
            .peeking() + .detail("override func viewDidLoad() { view.addSubview(UILabel()) }")
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        var buttonsByScreen: [String: [Button]] = [:]
        return app.checkPeeks { peek, placed in
            guard let id = peek.shows.value else { return nil }
            let buttons: [Button] = buttonsByScreen[id] ?? app.screens[id].map(visibleButtons) ?? []
            buttonsByScreen[id] = buttons
            guard !buttons.isEmpty else { return nil }
            let controls: String = buttons.count.counting(placed.item.origin == .spec ? "button" : "control")
            let help: String = placed.advice(
                spec: "Move the buttons to that screen's toolbar, or let the peek show a screen without them.",
                storyboard:
                    "Set the segue's Preview to Custom and show a scene without controls, or move them to a bar.",
                code: "Return a controller without controls from the peek, or move them to a bar.")
            return Finding(
                at: peek.location,
                "The peek \(placed.whereabouts) shows \(app.screens.name(of: id)) with \(controls) that cannot be tapped",
                help: help, subject: placed.subject,
                related: buttons.prefix(3).map { Located("This is visible in the peek", at: $0.action.location) })
        }
    }

    private func visibleButtons(on screen: Screen) -> [Button] {
        screen.buttons.elements + screen.items.elements.flatMap(\.buttons.elements)
    }
}
