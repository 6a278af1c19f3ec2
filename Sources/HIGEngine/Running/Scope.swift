/// What a run answers for: the named paths and the apps whose folders they are, without what is excluded.
final class Scope {
    private let project: Project
    private let named: NamedPaths
    private let reached: Set<String>
    private var answers: [String: Bool] = [:]

    init(_ project: Project, reaching reached: Set<String> = []) {
        self.project = project
        self.reached = reached
        named = NamedPaths(project.paths)
    }

    func contains(_ path: String) -> Bool {
        if let answer = answers[path] { return answer }
        let answer: Bool = (named.covers(path) || reached.contains(path)) && !project.excludes(path, isFolder: false)
        answers[path] = answer
        return answer
    }

    /// A finding counts where it or its evidence is in scope, unless it lies in an excluded file.
    func concerns(_ finding: RuleFinding) -> Bool {
        let isInScope: Bool = contains(finding.location.path) || finding.related.contains { contains($0.location.path) }
        return isInScope && !finding.places.contains { project.excludes($0.path, isFolder: false) }
    }
}
