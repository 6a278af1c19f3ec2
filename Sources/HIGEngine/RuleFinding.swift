/// A finding together with its rule, its level and what became of it in this run.
@dynamicMemberLookup
package struct RuleFinding: Sendable {
    package enum Status: Sendable {
        case reported
        case suppressed
        case baselined
    }

    package let rule: String
    package let topic: RuleInfo.Topic
    package let severity: Severity
    package var finding: Finding
    package var status: Status = .reported
    /// Set when the report is put together, since it must be unique there.
    package var fingerprint: String = ""

    package init(rule: String, topic: RuleInfo.Topic = .element, severity: Severity, finding: Finding) {
        self.rule = rule
        self.topic = topic
        self.severity = severity
        self.finding = finding
    }

    package subscript<Field>(dynamicMember field: WritableKeyPath<Finding, Field>) -> Field {
        get { finding[keyPath: field] }
        set { finding[keyPath: field] = newValue }
    }

    package var location: Location { finding.location }
    /// The finding's message, with the key path where there is no line to point at.
    package var message: String { location.keyPath.map { "\(finding.message) (at \($0))" } ?? finding.message }
    package var isFixable: Bool { finding.fix != nil && !location.file.isBinary }
    /// Whether it keeps a file from being checked, so that the file's other findings are hidden.
    package var isBlocking: Bool { topic == .brokenFile }
    /// Where it points, and where what it points at is made.
    package var places: [Location] { finding.madeAt.map { [location, $0] } ?? [location] }

    /// The same for a finding that overlapping projects both have.
    struct Place: Hashable {
        let rule: String
        let location: Location
        let subject: String
    }

    var place: Place { Place(rule: rule, location: location, subject: finding.subject) }
}

extension [RuleFinding] {
    /// By path as `shown` gives it, then line, column and rule. What is still equal keeps its order.
    func sortedByPlace(shown: (String) -> String = { $0 }) -> [RuleFinding] {
        let keys: [(String, Int, String, Int, Int)] = enumerated().map { index, finding in
            let offset: Int = finding.location.range.lowerBound
            // All of a binary file is at line 1, column 1.
            return (
                shown(finding.location.path), finding.location.file.isBinary ? 0 : offset, finding.rule, offset, index
            )
        }
        return keys.sorted(by: <).map { self[$0.4] }
    }
}
