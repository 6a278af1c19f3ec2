/// `--write-baseline`.
struct BaselineRecorder {
    private let destination: Destination
    private let path: String
    private let previous: Baseline?

    /// Nil where no baseline is asked for. Fails where the file holds something that would be lost.
    init?(_ arguments: Arguments, for run: Run) throws(Failure) {
        guard let name = arguments[.writeBaseline] else { return nil }
        let environment: Environment = run.selection.environment
        destination = try Destination(name, in: environment)
        try destination.protect(run.selection, run.apps, writing: .baseline)
        let named: String = try environment.absolute(name)
        if name == "-" || FileWriter.isStream(named) {
            path = try environment.absolute("-")
            previous = nil
        } else {
            path = FileWriter.target(of: named)
            previous = try Self.baseline(at: path, in: environment)
        }
    }

    private static func baseline(at path: String, in environment: Environment) throws(Failure) -> Baseline? {
        guard (try? Disk().kind(of: path)) == .file else { return nil }
        let file: SourceFile
        do {
            file = try Disk().source(path)
        } catch {
            throw environment.failure("read", error)
        }
        if file.text.allSatisfy(\.isSpace) { return nil }
        // Writing it anew is how a merge conflict is mended.
        if let merged = Baseline(conflicted: file) { return merged }
        do {
            return try Baseline(file)
        } catch {
            let refusal: String = "Refusing to write over \(environment.shown(path))"
            guard file.text.mentions("\"findings\"") else { throw Failure("\(refusal), which is not a baseline.") }
            throw Failure("\(error.message) \(refusal), whose entries would be lost.", at: error.location)
        }
    }

    func record(_ run: Run) throws(Failure) {
        let environment: Environment = run.selection.environment
        let review = BaselineReview(previous?.entries ?? [], against: run.inspections)
        let entries: [AcceptedFault] = review.lasting(in: run.selection) + review.open.map(AcceptedFault.init)
        let baseline = Baseline(at: path, entries: entries)
        try destination.write(baseline.text)
        for finding in previous == nil ? [] : review.open {
            environment.tell("Newly accepted: \(environment.line(for: finding))")
        }
        if !run.selection.arguments.has(.quiet) {
            let place: String = destination.path.map { " in \(environment.shown($0))" } ?? ""
            environment.tell("Recorded \(baseline.entries.count.counting("finding"))\(place).")
        }
        for finding in run.report.findings where finding.isBlocking {
            environment.tell("Not recorded, since it hides other findings: \(environment.line(for: finding))")
        }
    }

}

extension BaselineReview {
    /// The entries that a rewritten baseline keeps. Only git can tell a deleted file from one that the checkout leaves out.
    func lasting(in selection: Selection) -> [AcceptedFault] {
        let isAnyGone: Bool = stale.contains { !Disk().exists($0.path) }
        let withheld = Set<String>(isAnyGone ? selection.repositories.flatMap(\.withheldPaths) : [])
        let kept: [AcceptedFault] = stale.filter {
            !Disk().exists($0.path) && Path.upwards(from: $0.path).contains(where: withheld.contains)
        }
        return accepted.map(AcceptedFault.init) + unchecked + kept
    }
}
