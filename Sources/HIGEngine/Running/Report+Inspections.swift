extension Report {
    package init(_ inspections: [Inspection], workingDirectory: String, repositoryRoot: String) {
        var tally: Tally = inspections.first?.tally ?? Tally()
        for inspection in inspections.dropFirst() { tally.add(inspection.tally) }
        let all: [Diagnostic] = Self.diagnostics(of: inspections)
        var summary: Summary = tally.summary
        summary.suppressed = all.count { $0.status == .suppressed }
        summary.baselined = all.count { $0.status == .baselined }
        let reported: [Diagnostic] = all.filter { $0.status == .reported }
        self.init(
            diagnostics: Diagnostic.sorted(reported) { Path.relative($0, from: workingDirectory) }, summary: summary,
            workingDirectory: workingDirectory, repositoryRoot: repositoryRoot)
    }

    private struct Sighting: Hashable {
        let rule: String
        let location: Location
        let subject: String

        init(_ diagnostic: Diagnostic) {
            (rule, location, subject) = (diagnostic.rule, diagnostic.location, diagnostic.finding.subject)
        }
    }

    /// Every diagnostic with its fingerprint, and once where projects overlap. Those that are kept out of the report
    /// take part, so that silencing one does not rename another.
    static func diagnostics(of inspections: [Inspection]) -> [Diagnostic] {
        var fingerprints: Fingerprints = Fingerprints()
        var seen: Set<Sighting> = []
        var all: [Diagnostic] = []
        for inspection in inspections {
            let root: String = inspection.project.root
            for var diagnostic in inspection.diagnostics where !seen.contains(Sighting(diagnostic)) {
                diagnostic.fingerprint = fingerprints.next(
                    rule: diagnostic.rule, path: Path.relative(diagnostic.location.path, from: root),
                    subject: diagnostic.finding.subject)
                all.append(diagnostic)
            }
            if inspections.count > 1 { seen.formUnion(inspection.diagnostics.map(Sighting.init)) }
        }
        return all
    }
}
