import HIGRules

/// The rules of one run, each with its level and options.
package struct RuleSet: Sendable {
    package struct Entry: Sendable {
        let rule: any Rule
        let setting: Configuration.RuleSetting
        /// Whether it is advice for a design, which nobody has asked to hear of the code.
        let isOffInCode: Bool

        var id: String { rule.info.id }

        func rated(_ finding: Finding) -> RuleFinding {
            let severity: Severity = setting.severity ?? finding.defaultSeverity ?? rule.info.severity
            return RuleFinding(rule: id, topic: rule.info.topic, severity: severity, finding: finding)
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
            // Without the rules for broken files, one would pass the chosen rules unread.
            let isWanted: Bool = setting.isOn && (only.isEmpty || rule.info.topic == .brokenFile)
            guard isWanted || only.contains(id), !disabled.contains(id) else { return nil }
            return Entry(
                rule: rule, setting: setting,
                isOffInCode: rule.info.isForDesigns && setting.severity == nil && !only.contains(id))
        }
    }

    package subscript(id: String) -> Entry? { entries.first { $0.id == id } }

    /// How much of an app must be read for them.
    package var depth: ReadingDepth {
        entries.allSatisfy { Catalog.needsOnlyQuickActions($0.rule.info) } ? .quickActions : .rules
    }

    func check(_ app: App, workers: Workers) -> [RuleFinding] {
        // An app without screens is checked sooner than its rules are handed out.
        let workers: Workers = app.screens.all.isEmpty ? Workers(count: 1) : workers
        let found: [[RuleFinding]] = workers.map(entries.filter { app.kind == .spec || !$0.isOffInCode }) { entry in
            entry.rule.check(app, options: entry.setting.options).map(entry.rated)
        }
        return Array(found.joined())
    }

    func unresolved(in app: App) -> [Unresolved] {
        entries.flatMap { $0.rule.unresolved(in: app, options: $0.setting.options) }
    }
}
