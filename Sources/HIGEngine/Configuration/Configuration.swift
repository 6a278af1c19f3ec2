/// What `.higlint.json` says. Without one, every rule runs at its own level.
package struct Configuration: Sendable {
    package static let fileName: String = ".higlint.json"

    package struct RuleSetting: Sendable {
        package var isOn: Bool = true
        package var severity: Severity?
        package var options: RuleOptions = RuleOptions()
    }

    /// Findings to silence in files that cannot keep a comment.
    package struct Exemption: Sendable {
        package let rule: String
        package let pattern: PathPattern
        package let subject: String?
        /// Where its rule, its path and its subject are written, and the whole entry.
        package let location: Location
        package let pathLocation: Location
        package let subjectLocation: Location?
        package let extent: Location
    }

    /// The file that it was read from.
    package var path: String?
    package var failOn: Threshold = .warning
    package var exclusions: [PathPattern] = []
    /// An absolute path.
    package var baseline: String?
    package var rules: [String: RuleSetting] = [:]
    package var exemptions: [Exemption] = []

    package init() {}
}

/// The lowest level that fails a run.
package enum Threshold: String, CaseIterable, Sendable {
    case error, warning, note, never

    package func isReached(by severity: Severity) -> Bool {
        Severity(rawValue: rawValue).map { severity >= $0 } ?? false
    }
}
