import HIGModel

/// What to look at.
package struct SurveyRequest: Sendable {
    /// The files and folders to check, as real absolute paths.
    package var paths: [String]
    /// The repository that holds them, if one does. Its other files are read where an app needs them.
    package var repositoryRoot: String?
    package var fileSystem: any FileSystem
    /// Whether the user leaves an absolute path out. An excluded folder is never entered.
    package var isExcluded: @Sendable (_ path: String, _ isFolder: Bool) -> Bool = { _, _ in false }
    /// Runs `git ls-files` in a repository's root, and gives nil where that fails. Git's index needs none.
    package var listGitFiles: @Sendable (_ options: [String], _ root: String) -> [String]? = { _, _ in [] }
    package var depth: ReadingDepth = .rules
    package var workers: Workers = .automatic

    package init(paths: [String], repositoryRoot: String?, fileSystem: any FileSystem) {
        self.paths = paths
        self.repositoryRoot = repositoryRoot
        self.fileSystem = fileSystem
    }
}

/// What was found at the requested paths.
package struct Survey: Sendable {
    /// The specs, then the apps, that have a file at a requested path. Each is whole, so it may reach beyond them.
    package var apps: [App] = []
    package var skipped: [Skipped] = []
    /// Files and folders at the requested paths that may hold something to check, and could not be read.
    package var unreadable: [FileError] = []
    /// The requested paths that hold no spec, app, storyboard or source.
    package var emptyPaths: [String] = []
    /// The files beyond the requested paths that count too, because the folder of their app was requested.
    package var reachedPaths: Set<String> = []
    /// The configuration files at the requested paths.
    package var configurations: [String] = []
    /// The repositories that git could not be asked about.
    package var repositoriesWithoutGit: [String] = []
    /// The source and resources of the apps that were read.
    var members: [FileGroup] = []

    package var memberPaths: [String] { members.uniqued().flatMap { $0.files.map(\.path) } }
}

package struct Skipped: Sendable {
    package let path: String
    /// To follow the path and a colon.
    package let reason: String
}
