import HIGRules

/// What a run knows of the place where an accepted fault used to be.
final class Whereabouts {
    private typealias Part = (project: Project, survey: Survey, coverage: Coverage)

    private let parts: [Part]
    private lazy var subjects: Set<String> = Set(parts.flatMap(\.survey.apps).flatMap(\.subjects))
    private lazy var readPaths: Set<String> = Set(parts.flatMap(\.survey.memberPaths))

    init(_ surveys: [(project: Project, survey: Survey)]) {
        parts = surveys.map { ($0, $1, Coverage(of: $1, scope: Scope($0, reaching: $1.reachedPaths), rules: $0.rules)) }
    }

    /// Whether the run would have found the fault if it were still there.
    func isChecked(_ entry: AcceptedFault) -> Bool {
        parts.contains { $0.coverage.includes(rule: entry.rule, path: entry.path, subject: entry.subject) }
    }

    /// A fault that may still be where it was, unseen by this run, would let its entry accept a copy.
    func mayHaveMoved(_ entry: AcceptedFault) -> Bool {
        if isChecked(entry) { return true }
        return !parts.contains { $0.coverage.hides(entry.path) }
            && (isFileGone(entry) || readPaths.contains(entry.path))
    }

    /// On a Mac a file still opens under the name that it had in another letter case.
    func isFileGone(_ entry: AcceptedFault) -> Bool {
        parts.allSatisfy { $0.project.fileSystem.realPath(entry.path) != entry.path }
    }

    func hasSubject(_ entry: AcceptedFault) -> Bool { subjects.contains(entry.subject) }

    /// Whether the menu, peek or quick action that its subject starts with is still there.
    func hasMenu(of entry: AcceptedFault) -> Bool {
        Path.upwards(from: entry.subject).contains(where: subjects.contains)
    }
}
