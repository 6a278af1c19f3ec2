/// Where a git repository is, found without running git.
package struct Repository: Hashable, Sendable {
    /// The top of the working tree.
    package let root: String
    /// Where git keeps its data, if the environment says so rather than a `.git` in the root.
    package let gitDirectory: String?

    /// The repository around a real path: the nearest `.git` folder or file, or what a hook's variables describe.
    package init?(around path: String, workingDirectory: String, variable: (String) -> String?) {
        let disk = Disk()
        func folder(_ name: String) -> String? {
            variable(name)?.nonEmpty.flatMap { disk.realPath(Path.resolve($0, from: workingDirectory)) }
        }
        let named: String? = folder("GIT_DIR")
        let tree: String? = named.flatMap { _ in folder("GIT_WORK_TREE") }.flatMap {
            Path.isWithin(path, $0) ? $0 : nil
        }
        let marked: String? = Path.upwards(from: path).first { $0 == tree || disk.exists(Path.join($0, ".git")) }
        // With GIT_DIR alone, git takes the working directory for the top.
        let implied: String? = named != nil && Path.isWithin(path, workingDirectory) ? workingDirectory : nil
        guard let root = marked ?? implied else { return nil }
        self.root = root
        gitDirectory = root == tree || marked == nil ? named : nil
    }
}
