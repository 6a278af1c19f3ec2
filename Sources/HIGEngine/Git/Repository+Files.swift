extension Repository {
    private init(root: String) {
        self.root = root
        gitDirectory = Path.join(root, ".git")
    }

    /// What `git ls-files` prints with these options in the repository at `root`; nil where git cannot be run.
    @Sendable package static func listFiles(_ options: [String], in root: String) -> [String]? {
        let arguments: [String] = ["ls-files", "-z"] + options
        let fields: [ArraySlice<UInt8>]? = try? GitProcess.fields(
            of: arguments, in: Repository(root: root), isQuiet: true)
        return fields?.map { SystemName.decode($0) }
    }

    /// The files that a sparse checkout leaves out, and the submodules that are not checked out. Without git,
    /// that may be anything.
    package var withheldPaths: [String] {
        guard let lines = Self.listFiles(["-t", "--stage"], in: root) else { return [root] }
        return lines.compactMap { line in
            let path: String = Path.join(root, line.pieces(between: "\t").dropFirst().joined(separator: "\t"))
            if line.hasPrefix("S ") { return Disk().exists(path) ? nil : path }
            return line.hasPrefix("H 160000") && !Disk().exists(Path.join(path, ".git")) ? path : nil
        }
    }
}
