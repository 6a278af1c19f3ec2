/// The rules of one run, each with its level and options.
package struct RuleSet: Sendable {
    package struct Entry: Sendable {
        package let rule: any Rule
        package let id: String
        package let severity: Severity
        package let options: RuleOptions

        fileprivate func check(_ app: App) -> [Diagnostic] {
            rule.check(app, options: options).map { Diagnostic(rule: id, severity: severity, finding: $0) }
        }
    }

    /// Those that run.
    package let entries: [Entry]
    /// The ids of all rules, whether they run or not.
    package let known: [String]

    /// `only` and `disabled` come from the command line, and so outrank the configuration.
    package init(
        _ rules: [any Rule], configuration: Configuration = Configuration(), only: [String] = [],
        disabled: [String] = []
    ) {
        known = rules.map(\.info.id)
        entries = zip(rules, known).compactMap { rule, id in
            let setting: Configuration.RuleSetting = configuration.rules[id] ?? Configuration.RuleSetting()
            // Without the blocking rules, a broken file would pass the chosen ones unread.
            let isWanted: Bool = setting.isOn && (only.isEmpty || Diagnostic.blockingRules.contains(id))
            guard isWanted || only.contains(id), !disabled.contains(id) else { return nil }
            let severity: Severity = setting.severity ?? rule.info.severity
            return Entry(rule: rule, id: id, severity: severity, options: RuleOptions(setting.options))
        }
    }

    package subscript(id: String) -> Entry? { entries.first { $0.id == id } }

    /// Only a large spec gives its rules enough work to pay for threads of their own.
    func check(_ app: App, workers: Workers) -> [Diagnostic] {
        guard app.screens.items.count > 500 else { return entries.flatMap { $0.check(app) } }
        return workers.map(entries) { $0.check(app) }.flatMap { $0 }
    }
}
