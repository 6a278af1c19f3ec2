/// What `--since` compares with: the files of the merge base, which are checked only when there are findings.
package final class Base: Sendable {
    /// As the user named it.
    let reference: String
    /// Nil before the first commit.
    private let files: CommitFiles?
    private let faults: Memo<[String], [AcceptedFault]> = Memo()

    /// `index` is what is checked instead of the disk, if anything is.
    package init(_ reference: String, in repository: Repository, index: GitIndex?) throws(Failure) {
        self.reference = reference
        guard let commit = try repository.mergeBase(with: reference) else {
            files = nil
            return
        }
        files = try CommitFiles(commit, in: repository, index: index)
    }

    func faults(checkedAs current: Project) -> [AcceptedFault] {
        faults.value(for: current.paths) {
            guard let inspection = project(like: current)?.inspect() else { return [] }
            let found: [RuleFinding] = inspection.findings + inspection.beyondScope
            return found.filter { $0.status == .reported }.map(AcceptedFault.init)
        }
    }

    /// With today's configuration. Nil where it had none of the paths.
    package func project(like current: Project) -> Project? {
        guard let files else { return nil }
        var project: Project = current
        project.fileSystem = files
        project.baseline = nil
        project.base = nil
        project.paths = current.paths.filter(files.exists)
        // What is gone from elsewhere in the repository may have moved into the named paths.
        let scope = Scope(current)
        if !current.paths.contains(current.root), files.deletedPaths.contains(where: { !scope.contains($0) }) {
            project.paths.append(current.root)
        }
        return project.paths.isEmpty ? nil : project
    }
}
