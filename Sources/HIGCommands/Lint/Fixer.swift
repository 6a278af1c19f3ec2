/// `--fix` and `--diff`.
struct Fixer {
    private let environment: Environment
    private let isQuiet: Bool

    init(_ environment: Environment, isQuiet: Bool) {
        self.environment = environment
        self.isQuiet = isQuiet
    }

    /// Writes the fixes, leaves in `findings` what remains, and returns what could not be written.
    func fix(_ findings: inout Findings) -> [Failure] {
        var failures: [Failure] = []
        for (index, inspection) in findings.inspections.enumerated() {
            let mending: Mending = mending(inspection)
            let unwritten: [Failure] = mending.changes.compactMap(write)
            findings.inspections[index] = unwritten.isEmpty ? mending.inspection : inspection.project.inspect()
            failures += unwritten
        }
        return failures
    }

    func diff(_ findings: Findings) -> [UInt8] {
        let changes: [Mending.Change] = findings.inspections.flatMap { mending($0).changes }.uniqued(by: \.path)
        let bytes: [UInt8] = changes.flatMap {
            UnifiedDiff(path: environment.shown($0.path), from: $0.original, to: $0.mended).bytes
        }
        guard environment.isTerminal else { return bytes }
        // A patch needs the files' own bytes, but a terminal must not be given them.
        let shown: String = String(decoding: bytes, as: UTF8.self).escaping { scalar in
            scalar == "\r"
                ? "" : scalar.isDisruptive && scalar != "\n" && scalar != "\t" ? String(scalar).printable : nil
        }
        return Array(shown.utf8)
    }

    private func mending(_ inspection: Inspection) -> Mending {
        let mending: Mending = Mending(inspection)
        for path in mending.refused {
            environment.tell("Left \(environment.shown(path)) as it is: it cannot be rewritten without other changes.")
        }
        return mending
    }

    private func write(_ change: Mending.Change) -> Failure? {
        let name: String = environment.shown(change.path)
        do {
            let current: [UInt8] = try Disk().read(change.path)
            // The same file may have been reached by two paths.
            if current == change.mended { return nil }
            guard current == change.original else {
                return Failure("\(name) changed during the run, and was not fixed.")
            }
            try FileWriter.replace(change.path, with: change.mended)
        } catch {
            return environment.failure("fix", error)
        }
        if !isQuiet { environment.tell("Fixed \(change.fixCount.counting("finding")) in \(name).") }
        return nil
    }
}
