/// `--write-baseline`.
struct BaselineRecorder {
    private let destination: Destination
    private let path: String
    private let previous: Baseline?

    /// Nil where no baseline is asked for. Fails where the file holds something else that would be lost.
    init?(_ arguments: Arguments, for findings: Findings) throws(Failure) {
        guard let name = arguments[.writeBaseline] else { return nil }
        let environment: Environment = findings.workspace.environment
        destination = try Destination(name, in: environment)
        try destination.protect(findings, allowingBaseline: true)
        let named: String = try environment.absolute(name)
        path = FileWriter.isStream(named) ? try environment.absolute("-") : Disk().realPath(named) ?? named
        let file: SourceFile? = try? Disk().source(path)
        previous = file.flatMap { try? Baseline($0) }
        // One that a merge has broken is still a baseline, and writing it anew is how to mend it.
        if let file, previous == nil, !file.text.allSatisfy(\.isSpace), !file.text.mentions("\"findings\"") {
            throw Failure("Refusing to write over \(environment.shown(path)), which is not a baseline.")
        }
    }

    func record(_ findings: Findings) throws(Failure) {
        let environment: Environment = findings.workspace.environment
        let baseline: Baseline = Baseline(at: path, recording: findings.inspections, previous: previous)
        try destination.write(baseline.text)
        if !findings.workspace.arguments.has(.quiet) {
            let place: String = destination.path.map { " in \(environment.shown($0))" } ?? ""
            environment.tell("Recorded \(baseline.entries.count.counting("finding"))\(place).")
        }
        for diagnostic in findings.report.diagnostics where diagnostic.isBlocking {
            let place: String = diagnostic.location.label(path: environment.shown(diagnostic.location.path))
            environment.tell(
                "Not recorded, since it hides other findings: \(place): \(diagnostic.message) [\(diagnostic.rule)]")
        }
    }
}
