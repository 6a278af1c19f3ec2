/// `--fix` and `--diff`.
struct Fixer {
    private let environment: Environment
    private let isQuiet: Bool

    init(_ environment: Environment, isQuiet: Bool) {
        self.environment = environment
        self.isQuiet = isQuiet
    }

    /// Writes the fixes, leaves in `run` what remains, and returns what could not be written.
    func fix(_ run: inout Run) -> [Failure] {
        var failures: [Failure] = []
        for (index, inspection) in run.inspections.enumerated() {
            let plan: FixPlan = self.plan(inspection)
            let unwritten: [Failure] = plan.changes.compactMap(write)
            run.inspections[index] = unwritten.isEmpty ? plan.inspection : inspection.project.inspect()
            failures += unwritten
        }
        return failures
    }

    func diff(_ run: Run) -> [UInt8] {
        let changes: [FixPlan.Change] = run.inspections.flatMap { plan($0).changes }.uniqued(by: \.path)
        let bytes: [UInt8] = changes.flatMap {
            UnifiedDiff(path: environment.shown($0.path), from: $0.original, to: $0.fixed).bytes
        }
        guard environment.isTerminal else { return bytes }
        // A patch needs the files' own bytes, but a terminal must not be given them.
        let shown = String(decoding: bytes, as: UTF8.self).escaping { scalar in
            scalar == "\r"
                ? "" : scalar.isDisruptive && scalar != "\n" && scalar != "\t" ? String(scalar).printable : nil
        }
        return Array(shown.utf8)
    }

    private func plan(_ inspection: Inspection) -> FixPlan {
        let plan = FixPlan(inspection)
        for path in plan.refused {
            environment.tell("Left \(environment.shown(path)) as it is: it cannot be rewritten without other changes.")
        }
        return plan
    }

    private func write(_ change: FixPlan.Change) -> Failure? {
        let name: String = environment.shown(change.path)
        do {
            let current: [UInt8] = try Disk().read(change.path)
            // The same file may have been reached by two paths.
            if current == change.fixed { return nil }
            guard current == change.original else {
                return Failure("\(name) changed during the run, and was not fixed.")
            }
            try FileWriter.replace(change.path, with: change.fixed)
        } catch {
            return environment.failure("fix", error)
        }
        if !isQuiet { environment.tell("Fixed \(change.fixCount.counting("finding")) in \(name).") }
        return nil
    }
}
