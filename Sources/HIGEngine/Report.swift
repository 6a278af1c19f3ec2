/// Everything that a run has to say, in the order in which it is said.
package struct Report: Sendable {
    /// Those that are neither suppressed nor baselined, by path, line, column and rule.
    package var diagnostics: [Diagnostic]
    package var summary: Summary
    /// Paths are shown from here.
    package var workingDirectory: String
    /// Paths for a CI system are given from here.
    package var repositoryRoot: String

    package init(diagnostics: [Diagnostic], summary: Summary, workingDirectory: String, repositoryRoot: String) {
        self.diagnostics = diagnostics
        self.summary = summary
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

    package init() {}
}
