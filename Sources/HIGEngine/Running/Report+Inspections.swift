import HIGRules

extension Report {
    package init(
        _ inspections: [Inspection], workingDirectory: String, repositoryRoot: String, showing lowest: Severity = .note
    ) {
        var tally: Tally = inspections.first?.tally ?? Tally()
        for inspection in inspections.dropFirst() { tally.add(inspection.tally) }
        let all: [RuleFinding] = Self.findings(of: inspections)
        var summary: Summary = tally.summary
        summary.suppressed = all.count { $0.status == .suppressed }
        summary.baselined = all.count { $0.status == .baselined }
        let failing = Set<RuleFinding.Place>(lowest == .note ? [] : inspections.flatMap(\.failing).map(\.place))
        var reported: [RuleFinding] = []
        for finding in all where finding.status == .reported {
            if finding.severity >= lowest || finding.topic == .unreadInput || failing.contains(finding.place) {
                reported.append(finding)
            } else {
                summary.hidden[finding.severity, default: 0] += 1
            }
        }
        self.init(
            findings: reported.sortedByPlace { Path.relative($0, from: workingDirectory) }, summary: summary,
            rules: Catalog.rules.map(\.info), workingDirectory: workingDirectory, repositoryRoot: repositoryRoot)
        since = inspections.first?.project.base?.reference
    }

    /// Every finding with its fingerprint, and once where projects overlap. Those that are kept out of the report
    /// take part, so that silencing one does not rename another.
    static func findings(of inspections: [Inspection]) -> [RuleFinding] {
        var fingerprints = Fingerprints()
        var seen: Set<RuleFinding.Place> = []
        var all: [RuleFinding] = []
        for inspection in inspections {
            let root: String = inspection.project.root
            for var finding in inspection.findings where !seen.contains(finding.place) {
                finding.fingerprint = fingerprints.next(
                    rule: finding.rule, path: Path.relative(finding.location.path, from: root),
                    subject: finding.subject)
                all.append(finding)
            }
            if inspections.count > 1 { seen.formUnion(inspection.findings.map(\.place)) }
        }
        return all
    }
}
