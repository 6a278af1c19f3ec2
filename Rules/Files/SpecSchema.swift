import HIGModel

struct SpecSchema: Rule {
    let info: RuleInfo = RuleInfo(
        id: "spec-schema", severity: .error, inputs: [.spec],
        summary: "A spec holds only what the format defines.",
        rationale: """
            A misspelt element must never pass as a spec without it. The rule fires on an unknown or repeated \
            element, attribute or key, a missing or ill-typed value, stray text and a repeated id. Until these are \
            mended the spec gets no other findings, since findings on half a spec would mislead.
            """,
        source: .higlint, fixes: "A misspelt element, attribute or key with exactly one near match.",
        bad: .row(#"↓<peak shows="detail"/>"#),
        good: .row(#"<peek shows="detail"/>"#)
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] { app.findings(of: .specSchema) }
}
