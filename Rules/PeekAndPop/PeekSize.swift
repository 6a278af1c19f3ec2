import HIGModel

struct PeekSize: Rule {
    private static let minimum: RuleOption = RuleOption(
        "minimum", standard: 120, meaning: "The least width and height, in points.")

    let info: RuleInfo = RuleInfo(
        id: "peek-size", severity: .note, inputs: [.spec, .storyboard, .code],
        summary: "A peek is large enough to be seen around a finger.",
        rationale: """
            The finger that presses covers part of the peek. Apple asks for a peek that is big enough and gives no \
            number; the minimum is higlint's own. A width or height of 0 means the system's default, and passes.
            """,
        source: .higlint, options: [minimum],
        bad: .row(#"<tap opens="detail"/>"#, #"↓<peek shows="detail" height="80"><pop/></peek>"#),
        good: .row(#"<tap opens="detail"/>"#, #"<peek shows="detail" height="320"><pop/></peek>"#),
        inSwift: (
            .peeking(mark: "↓")
                + .detail("override func viewDidLoad() { preferredContentSize = CGSize(width: 0, height: 80) }"),
            .peeking() + .detail("override func viewDidLoad() { preferredContentSize = CGSize(width: 0, height: 320) }")
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        let minimum: Double = options[Self.minimum]
        func shortfall(_ length: Double?, _ direction: String) -> String? {
            length.flatMap { $0 > 0 && $0 < minimum ? "\($0.compact) points \(direction)" : nil }
        }
        return app.checkPeeks { peek, placed in
            let (width, height): (String?, String?) = (shortfall(peek.width, "wide"), shortfall(peek.height, "high"))
            guard width != nil || height != nil else { return nil }
            let what: String = placed.advice(
                spec: "it", storyboard: "the scene's preferred content size", code: "the preferred content size")
            return Finding(
                at: peek.location,
                "The peek \(placed.whereabouts) is only \([width, height].compactMap { $0 }.inWords())",
                help: "Make \(what) at least \(minimum.compact) points each way, or 0 for the system's default.",
                subject: placed.subject)
        }
    }
}
