import HIGRules

/// `docs/rules.md`, from each rule's own text.
enum RuleManual {
    private static let introduction: String = """
        <!-- Generated from the rules' own text by "make docs". Edit the files in Rules/, not this page. -->

        # Rules

        | Level | Meaning |
        |---|---|
        | error | The app crashes, or something is broken or out of reach for some people. |
        | warning | It works, but goes against Apple's guideline. |
        | note | Advice, or a threshold of higlint's own. Notes do not fail a run by default. |

        A rule stays silent on what it cannot know, such as a title that is computed at run time. Apple also asks that \
        previews be live and rich in content, which no rule can check. `higlint explain RULE` prints a rule's entry, and \
        [configuration.md](configuration.md) shows how to change its level and options. In the examples, \
        `\(Example.marker)` marks what is reported.
        """

    static var markdown: String {
        let blocks: [String] =
            [introduction] + Catalog.sections.flatMap { ["## \($0.title)", index(of: $0.rules.map(\.info))] }
            + ["## Each rule"] + Catalog.rules.flatMap { entry($0.info) }
        return blocks.joined(separator: "\n\n") + "\n"
    }

    private static func index(of rules: [RuleInfo]) -> String {
        let rows: [String] = rules.map { rule in
            "| [`\(rule.id)`](#\(rule.id)) | \(rule.severity.rawValue) | \(rule.summary)\(rule.fixes == nil ? "" : " Fixable.") |"
        }
        return (["| Rule | Level | What holds in a good app |", "|---|---|---|"] + rows).joined(separator: "\n")
    }

    private static func entry(_ rule: RuleInfo) -> [String] {
        let source: String = rule.source.url.map { "[\(rule.source.title)](\($0))" } ?? rule.source.title
        var facts: [String] = [
            "Level: \(rule.severity.rawValue)", "Reads: \(rule.inputNames)", "Source: \(source) (\(rule.source.era))",
        ]
        if let fixes = rule.fixes { facts.append("Fixable with `--fix`: \(fixes)") }
        facts += rule.options.map { "Option `\($0.name)` (\($0.standard?.compact ?? "a list")): \($0.meaning)" }
        return ["### \(rule.id)", "\(rule.summary) \(rule.rationale)", facts.map { "- " + $0 }.joined(separator: "\n")]
            + rule.examples.flatMap { blocks("Bad", $0.bad) + blocks("Good", $0.good) }
    }

    private static func blocks(_ verdict: String, _ example: Example) -> [String] {
        example.files.enumerated().map { index, file in
            if file.image != nil { return "With `\(file.name)`: \(file.excerpt)." }
            let languages: [String: String] = ["plist": "xml", "storyboard": "xml", "m": "objc", "cs": "csharp"]
            let language: String = languages[Path.suffix(file.name)] ?? Path.suffix(file.name)
            return
                "\(index == 0 ? verdict + ", in" : "With") `\(file.name)`:\n\n```\(language)\n\(file.excerpt.trimmed)\n```"
        }
    }
}
