/// `--prune-baseline`.
struct BaselinePruner {
    /// Nil where it is not asked for.
    init?(_ arguments: Arguments, for run: Run) throws(Failure) {
        guard arguments.has(.pruneBaseline) else { return nil }
        guard run.inspections.contains(where: { $0.project.baseline != nil }) else {
            throw Failure("--prune-baseline needs a baseline. Name one with --baseline, or in the configuration.")
        }
        guard !run.selection.readsStandardInput else { throw Failure("--prune-baseline cannot go by standard input.") }
    }

    func prune(_ run: Run) throws(Failure) {
        let environment: Environment = run.selection.environment
        for baseline in run.inspections.compactMap(\.project.baseline).uniqued(by: \.path) {
            let name: String = environment.shown(baseline.path)
            let users: [Inspection] = run.inspections.filter { $0.project.baseline?.path == baseline.path }
            let review = BaselineReview(baseline.entries, against: users)
            guard baseline.version > 1 || !OldEntries.mayPair(review, apps: run.apps) else {
                throw Failure(
                    "\(name) has entries of release 0.1.0, which would be lost. Run \"higlint migrate\" first.")
            }
            let pruned = Baseline(at: baseline.path, entries: review.lasting(in: run.selection))
            try Destination(baseline.path, in: environment).write(pruned.text)
            guard !run.selection.arguments.has(.quiet) else { continue }
            let dropped: Int = baseline.entries.count - pruned.entries.count
            environment.tell("Kept \(pruned.entries.count.counting("finding")) in \(name), and dropped \(dropped).")
        }
    }
}
