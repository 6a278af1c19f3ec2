import HIGModel

struct PeekMirrorsLongPress: Rule {
    let info: RuleInfo = RuleInfo(
        id: "peek-mirrors-long-press", severity: .note, inputs: [.spec, .code],
        summary: "A peek offers the actions of the item's long press.",
        rationale: """
            On a phone that senses pressure, a firm touch brings up the peek instead of the long press, so people \
            look for the same actions there. An action that only opens the item is not asked for: the pop does that.
            """,
        source: .touch3D,
        bad: .row(
            #"<tap opens="detail"/>"#, #"↓<peek shows="detail"><pop/></peek>"#,
            #"<longPress><action title="Share"/></longPress>"#),
        good: .row(
            #"<tap opens="detail"/>"#, #"<peek shows="detail"><pop/><action title="Share"/></peek>"#,
            #"<longPress><action title="Share"/></longPress>"#),
        inSwift: (
            Self.list(mark: "↓") + .detail(),
            Self.list(mark: "")
                + .detail(
                    ExampleMethod.previewActions(
                        #"UIPreviewAction(title: "Share", style: .default) { _, _ in share() }"#))
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkPeeks { peek, placed in
            guard let longPress = placed.item.gesture(.longPress) else { return nil }
            let offered: Listing<Action> = peek.menu.actions
            // A partial action without a title may be any of them, whatever its id.
            let isKnown: Bool = offered.elements.allSatisfy { $0.key != nil && !$0.title.isUnknown }
            guard offered.isComplete, isKnown else { return nil }
            let keys: Set<String?> = Set(offered.elements.map(\.key))
            let identities: Set<String> = Set(offered.elements.compactMap(\.identity.value))
            let missing: [Action] = longPress.menu.actions.elements
                .filter { $0.key != nil && $0.identity.value.map(identities.contains) != true }
                .filter { !keys.contains($0.key) && !$0.repeatsPop(of: peek, on: placed) }.uniqued(by: \.key)
            guard !missing.isEmpty else { return nil }
            return Finding(
                at: peek.location,
                "The peek \(placed.whereabouts) lacks \(missing.map(\.name).inWords(limit: 5)) from its long press",
                help: "Offer the same actions in both, perhaps from one shared menu.", subject: placed.subject,
                related: missing.prefix(5).map { Located("\($0.name) is offered here", at: $0.location) })
        }
    }

    private static func list(mark: String) -> Example {
        let load: [String] = [
            "tableView.addGestureRecognizer(UILongPressGestureRecognizer(target: self, action: #selector(hold)))"
        ]
        let hold: [String] = [
            "let sheet = UIAlertController(title: nil, message: nil, preferredStyle: .alert)",
            #"sheet.addAction(UIAlertAction(title: "Share", style: .default) { _ in share() })"#,
            "if press.state == .began { present(sheet, animated: true) }",
        ]
        return .peeking(
            mark: mark, peek: ExampleMethod.rowPeek, ExampleMethod.function("override func viewDidLoad()", load),
            ExampleMethod.function("@objc func hold(_ press: UILongPressGestureRecognizer)", hold))
    }
}
