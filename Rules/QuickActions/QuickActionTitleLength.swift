import HIGModel

struct QuickActionTitleLength: Rule {
    private static let maximum: RuleOption = RuleOption(
        "maximum", standard: 24, meaning: "The columns of one line. A title without a subtitle may take two lines.")

    let info: RuleInfo = RuleInfo(
        id: "quick-action-title-length", severity: .note, inputs: [.spec, .infoPlist, .code],
        summary: "A quick action's title is short enough to be read whole.",
        rationale: """
            iOS cuts off a title that does not fit: it has one line above a subtitle, and two without one. Apple \
            asks for short titles and gives no number; the maximum is higlint's own. Every language is measured, \
            and a wide character counts as two columns.
            """,
        source: .higlint, options: [maximum],
        bad: .spec(#"↓<quickAction type="plan" title="Plan the Meals for This Week" subtitle="From Monday"/>"#),
        good: .spec(#"<quickAction type="plan" title="Plan the Week" subtitle="From Monday"/>"#),
        inSwift: (
            .installing(
                ExampleMethod.item(
                    "plan", #"↓"Plan the Meals for This Week""#, #"localizedSubtitle: "From Monday", icon: nil"#)),
            .installing(
                ExampleMethod.item("plan", #""Plan the Week""#, #"localizedSubtitle: "From Monday", icon: nil"#))
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.quickActions.elements.compactMap { item in
            let hasSubtitle: Bool = item.subtitle.value?.text.trimmed.isEmpty == false
            let limit: Double = options[Self.maximum] * (hasSubtitle ? 1 : 2)
            guard let title = item.title.value,
                let version = title.firstVersion(where: { Double($0.displayWidth) > limit })
            else { return nil }
            return item.finding(
                at: title.location,
                "The title \(version.phrase) is \(version.text.displayWidth) columns wide and may be cut off",
                help:
                    "Shorten it to \(limit.compact) columns\(hasSubtitle ? ", or drop the subtitle to gain a line" : "")."
            )
        }
    }
}
