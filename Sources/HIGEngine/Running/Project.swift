/// Paths that are checked together, because they share a repository and a configuration.
package struct Project: Sendable {
    /// The named files and folders, as real absolute paths.
    package var paths: [String]
    package var repositoryRoot: String?
    package var fileSystem: any FileSystem
    package var configuration: Configuration
    package var rules: RuleSet
    package var baseline: Baseline?
    /// What `--since` compares with.
    package var base: Base?
    /// Whether the files come from git's index, which holds only tracked ones.
    package var isStaged: Bool = false
    package var workers: Workers = .automatic

    package init(
        paths: [String], repositoryRoot: String?, fileSystem: any FileSystem, configuration: Configuration,
        rules: RuleSet
    ) {
        self.paths = paths
        self.repositoryRoot = repositoryRoot
        self.fileSystem = fileSystem
        self.configuration = configuration
        self.rules = rules
    }

    /// What fingerprints are relative to: the repository, else the checked folder.
    package var root: String { repositoryRoot ?? commonFolder }

    /// The deepest folder that holds all that is checked.
    package var commonFolder: String {
        guard let first = paths.first else { return "/" }
        let folder: String = (try? fileSystem.kind(of: first)) == .folder ? first : Path.parent(first)
        return Path.upwards(from: folder).first { above in paths.allSatisfy { Path.isWithin($0, above) } } ?? "/"
    }

    package func excludes(_ path: String, isFolder: Bool) -> Bool {
        configuration.exclusions.contains { $0.covers(path, isFolder: isFolder) }
    }

    package func survey(depth: ReadingDepth? = nil) -> Survey {
        let excluded: Set<String> =
            configuration.exclusions.isEmpty
            ? [] : Set(paths.filter { excludes($0, isFolder: (try? fileSystem.kind(of: $0)) == .folder) })
        var request = SurveyRequest(
            paths: paths.filter { !excluded.contains($0) }, repositoryRoot: repositoryRoot, fileSystem: fileSystem)
        request.isExcluded = { excludes($0, isFolder: $1) }
        if !isStaged { request.listGitFiles = Repository.listFiles }
        request.workers = workers
        request.depth = depth ?? rules.depth
        var survey = Survey(request)
        survey.emptyPaths += paths.filter(excluded.contains)
        return survey
    }

    /// Finds the apps and checks them.
    package func inspect() -> Inspection { Inspection(of: survey(), in: self) }
}
