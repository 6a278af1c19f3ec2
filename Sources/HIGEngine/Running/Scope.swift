/// What a run answers for: the named paths, without what is excluded. Apps reach beyond it.
final class Scope {
    private let project: Project
    private let named: NamedPaths
    /// Locations come in long runs from one file, which this spares the matching of its path.
    private var latest: (file: SourceFile, answer: Bool)?

    init(_ project: Project) {
        self.project = project
        named = NamedPaths(project.paths)
    }

    func excludes(_ path: String) -> Bool { project.excludes(path, isFolder: false) }

    func contains(_ path: String) -> Bool { named.covers(path) && !excludes(path) }

    func contains(_ location: Location) -> Bool {
        if let latest, latest.file === location.file { return latest.answer }
        let answer: Bool = contains(location.path)
        latest = (location.file, answer)
        return answer
    }

    /// A finding counts where it or its evidence is in scope, unless it lies in an excluded file.
    func concerns(_ finding: Finding) -> Bool {
        if contains(finding.location) { return true }
        return finding.related.contains { contains($0.location) }
            && !excludes(finding.location.path)
    }
}
