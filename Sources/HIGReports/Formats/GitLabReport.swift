import HIGEngine

extension Report {
    /// GitLab's Code Quality report.
    var gitlab: String { JSON.array(diagnostics.map(issue)).text(levels: 1) }

    private func issue(_ diagnostic: Diagnostic) -> JSON {
        let severity: JSON =
            switch diagnostic.severity {
            case .error: "major"
            case .warning: "minor"
            case .note: "info"
            }
        let lines: JSON = ["begin": .integer(diagnostic.location.start.line)]
        return [
            "description": .string(diagnostic.messageAndHelp), "check_name": .string(diagnostic.rule),
            "fingerprint": .string(diagnostic.fingerprint), "severity": severity,
            "location": ["path": .string(repositoryPath(diagnostic.location)), "lines": lines],
        ]
    }
}
