/// A project with its safe fixes applied in memory. Nothing here writes a file.
package struct FixPlan: Sendable {
    /// One fix can bring another to light, as a misspelt key does its value. Real chains are a few links long.
    private static let maximumRounds: Int = 32

    package struct Change: Sendable {
        package let path: String
        /// The file's bytes, in its own encoding.
        package let original: [UInt8]
        package fileprivate(set) var fixed: [UInt8]
        package fileprivate(set) var fixCount: Int = 0
        /// The findings that its last round was to mend.
        fileprivate var mended: [RuleFinding] = []
    }

    /// What is left to report once the changes are made.
    package private(set) var inspection: Inspection
    /// Files that were left alone because a fix could have damaged them.
    package private(set) var refused: [String] = []
    private var changesByPath: [String: Change] = [:]

    package var changes: [Change] { changesByPath.values.sorted { $0.path < $1.path } }

    package init(_ first: Inspection) {
        inspection = first
        for _ in 0..<Self.maximumRounds {
            let proposed: [Change] = proposals()
            guard !proposed.isEmpty else { return }
            var trial: [String: Change] = changesByPath
            for change in proposed { trial[change.path] = change }
            var project: Project = first.project
            project.fileSystem = MemoryFileSystem(trial.mapValues(\.fixed), over: project.fileSystem)
            let next: Inspection = project.inspect()
            let broken: Set<String> = next.unparsedPaths.subtracting(inspection.unparsedPaths)
            let (before, after): ([[String]: Int], [[String]: Int]) = (inspection.findings.counts, next.findings.counts)
            let damaged: [String] = proposed.filter { change in
                broken.contains(change.path)
                    || change.mended.counts.contains {
                        after[$0.key, default: 0] > before[$0.key, default: 0] - $0.value
                    }
            }.map(\.path)
            if damaged.isEmpty { (inspection, changesByPath) = (next, trial) } else { refused += damaged }
        }
    }

    private mutating func proposals() -> [Change] {
        let scope = Scope(inspection.project)
        let skipped: Set<String> = Set(refused)
        let fixes: [(file: SourceFile, finding: RuleFinding)] = inspection.findings.compactMap { finding in
            guard finding.status == .reported, let fix = finding.fix,
                let file = fix.edits.first?.location.file, !file.isBinary, scope.contains(file.path),
                !skipped.contains(file.path)
            else { return nil }
            return (file, finding)
        }
        let fixesByPath: [String: [(file: SourceFile, finding: RuleFinding)]] = Dictionary(
            grouping: fixes, by: \.file.path)
        return fixes.map(\.file).uniqued(by: \.path).compactMap { file in
            change(to: file, mending: fixesByPath[file.path]?.map(\.finding) ?? [])
        }
    }

    private mutating func change(to file: SourceFile, mending findings: [RuleFinding]) -> Change? {
        // Ill-formed text is not the same once decoded and encoded, and a fix may change only its own bytes.
        guard let bytes = try? inspection.project.fileSystem.read(file.path), file.encoding.encode(file.text) == bytes
        else {
            refused.append(file.path)
            return nil
        }
        let edited = EditedText(file.text, applying: findings.compactMap(\.fix))
        guard edited.text != file.text else { return nil }
        var change: Change = changesByPath[file.path] ?? Change(path: file.path, original: bytes, fixed: bytes)
        change.fixed = file.encoding.encode(edited.text)
        change.fixCount += edited.applied.count
        change.mended = edited.applied.map { findings[$0] }
        return change
    }
}

extension Inspection {
    fileprivate var unparsedPaths: Set<String> {
        let broken: [ReaderFinding] = survey.apps.flatMap(\.readerFindings).filter { $0.kind == .syntax }
        return Set(broken.map(\.finding.location.path) + survey.apps.flatMap(\.notChecked).map(\.location.path))
    }
}

extension [RuleFinding] {
    /// How often each is there, by what a fix elsewhere in its file leaves as it is.
    fileprivate var counts: [[String]: Int] {
        reduce(into: [:]) { $0[[$1.rule, $1.location.path, $1.subject, $1.message], default: 0] += 1 }
    }
}
