/// Everything that a run has to say, in the order in which it is said.
package struct Report: Sendable {
    /// Those that are neither suppressed nor baselined, by path, line, column and rule.
    package var findings: [RuleFinding]
    package var summary: Summary
    /// Every rule that there is, for the formats that describe them.
    package var rules: [RuleInfo]
    /// Paths are shown from here.
    package var workingDirectory: String
    /// Paths for a CI system are given from here.
    package var repositoryRoot: String
    /// What `--since` names.
    package var since: String?

    package init(
        findings: [RuleFinding], summary: Summary, rules: [RuleInfo], workingDirectory: String, repositoryRoot: String
    ) {
        self.findings = findings
        self.summary = summary
        self.rules = rules
        self.workingDirectory = workingDirectory
        self.repositoryRoot = repositoryRoot
    }

    package func shownPath(_ location: Location) -> String { Path.relative(location.path, from: workingDirectory) }

    package func repositoryPath(_ location: Location) -> String { Path.relative(location.path, from: repositoryRoot) }
}

/// How much was checked, and how much was kept out of the report.
package struct Summary: Equatable, Sendable {
    package var files: Int = 0
    package var quickActions: Int = 0
    package var peeks: Int = 0
    package var contextMenus: Int = 0
    package var unresolved: Int = 0
    package var suppressed: Int = 0
    package var baselined: Int = 0
    /// What `--show` leaves out.
    package var hidden: [Severity: Int] = [:]

    package init() {}
}
