import HIGModel

struct QuickActionEmoji: Rule {
    let info: RuleInfo = RuleInfo(
        id: "quick-action-emoji", severity: .warning, inputs: [.spec, .infoPlist, .code],
        summary: "A quick action's text holds no emoji.",
        rationale: """
            Emoji are in full colour, while the menu's icons are monochrome and follow Dark Mode. Apple speaks of an \
            emoji in place of an icon; higlint goes further, and reports one anywhere in a title or subtitle, in each \
            language. ©, ® and ™ count only in their emoji form.
            """,
        source: .quickActions,
        bad: .spec(#"↓<quickAction type="find" title="🔍 Search"/>"#),
        good: .spec(#"<quickAction type="find" title="Search" iconType="Search"/>"#),
        inSwift: (
            .installing(ExampleMethod.item("find", #"↓"🔍 Search""#)),
            .installing(ExampleMethod.item("find", #""Search""#))
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkWordings { wording, part, item in
            guard let version = wording.firstVersion(where: { $0.firstEmoji != nil }) else { return nil }
            return item.finding(
                at: wording.location, "The \(part) \(version.phrase) holds an emoji",
                help: "Take it out of the text, and let the quick action's icon be the picture.", part: part)
        }
    }
}
