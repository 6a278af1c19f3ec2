import HIGModel

/// The engine reports this one with the findings below, since only it knows what the other rules found.
package struct UnusedSuppression: Rule {
    package let info: RuleInfo = RuleInfo(
        id: "unused-suppression",
        severity: .warning,
        inputs: [.spec, .infoPlist, .storyboard, .code],
        summary: "Every suppression silences a finding.",
        rationale: """
            A suppression that outlives its finding will hide the next one, and a misspelt one never worked. This \
            fires on an `ignore` attribute, a `higlint:disable` comment or an `ignore` entry of the configuration that \
            silences nothing, names an unknown rule or is not understood. It is silent where the named rule did not \
            run, and where a broken file keeps findings hidden.
            """,
        source: .higlint,
        bad: .spec(#"<quickAction type="find" title="Search" iconType="Search" ignore="↓icon-absent"/>"#),
        good: .spec(#"<quickAction type="find" title="Search" ignore="icon-absent"/>"#),
        inSwift: (
            .rowMenu(
                #"// higlint:disable:next ↓context-menu-destructive-role"#,
                #"Button("Delete", role: .destructive) { delete() }"#),
            .rowMenu(#"Button("Delete", role: .destructive) { delete() }"#)
        )
    )

    package init() {}

    package func check(_ app: App, options: RuleOptions) -> [Finding] { [] }

    package static func idle(_ rule: Located<String>) -> Finding {
        Finding(
            at: rule.location, "There is no \(rule.value) finding here to silence",
            help: "Remove the suppression, or move it to where the finding points.", subject: rule.value)
    }

    /// For an entry of the configuration.
    package static func idle(_ rule: Located<String>, path: String, subject: String?) -> Finding {
        let about: String = subject.map { " about \($0.quoted)" } ?? ""
        return Finding(
            at: rule.location, "There is no \(rule.value) finding\(about) in \(path.quoted) to silence",
            help: "Remove the entry, or give it the path and subject that --format json shows for the finding.",
            subject: [rule.value, path, subject].compactMap { $0 }.joined(separator: " "))
    }

    package static func unknown(_ rule: Located<String>, among known: [String]) -> Finding {
        let help: String =
            Spelling.nearMisses(of: rule.value, among: known).first.map { "Did you mean \($0.quoted)?" }
            ?? Spelling.nearest(to: rule.value, among: known).map {
                "The nearest rule is \($0.quoted). In a comment, put \" - \" before the reason."
            } ?? "Remove it."
        return Finding(at: rule.location, "There is no rule \(rule.value.quoted)", help: help, subject: rule.value)
    }

    package static func malformed(at location: Location, forms: [String]) -> Finding {
        let written: String = location.text
        return Finding(
            at: location, "\(written.quoted) \(forms.contains(written) ? "names no rule" : "is not a directive")",
            help: "Write \(forms.inWords("or")), then the rules, then \" - \" and the reason.", subject: written)
    }
}
