/// A finding with its rule and its level in this run.
package struct Diagnostic: Sendable {
    package enum Status: Sendable {
        case reported
        case suppressed
        case baselined
    }

    package let rule: String
    package let severity: Severity
    package var finding: Finding
    package var status: Status = .reported
    /// Set when the report is put together, since it must be unique there.
    package var fingerprint: String = ""

    package init(rule: String, severity: Severity, finding: Finding) {
        self.rule = rule
        self.severity = severity
        self.finding = finding
    }

    package var location: Location { finding.location }
    /// The finding's message, with the key path where there is no line to point at.
    package var message: String { location.keyPath.map { "\(finding.message) (at \($0))" } ?? finding.message }
    package var isFixable: Bool { finding.fix != nil && !location.file.isBinary }

    /// The rules for faults that keep a file from being checked, so that its other findings are hidden.
    package static let blockingRules: [String] = ["syntax", "spec-schema", "spec-reference"]

    package var isBlocking: Bool { Self.blockingRules.contains(rule) }
}
