/// The files that a run may read. In a repository that is only what really lies in it, so that no link or path from
/// a stranger's commit brings another file into a report. It remembers each file that was there and went unread.
package final class ConfinedFiles: FileSystem {
    private let base: any FileSystem
    private let root: String?
    /// For each folder that was listed, its links in lower case. All else in it needs no resolving, which is slow.
    private let links: Guarded<[String: Set<String>]> = Guarded([:])
    private let failures: Guarded<[String: FileError]> = Guarded([:])

    /// `root` is a real path. Without one, nothing is refused.
    package init(_ base: any FileSystem, to root: String?) {
        self.base = base
        self.root = root
    }

    package var unread: [FileError] { failures.withLock { $0.values.sorted { $0.path < $1.path } } }

    package func kind(of path: String) throws(FileError) -> FileKind { try base.kind(of: path) }

    package func realPath(_ path: String) -> String? { base.realPath(path) }

    package func list(_ folder: String) throws(FileError) -> [FolderEntry] {
        try admit(folder)
        let entries: [FolderEntry] = try base.list(folder)
        let names = Set<String>(entries.filter { $0.kind == .link }.map { $0.name.lowercased() })
        links.withLock { $0[folder] = names }
        return entries
    }

    package func read(_ path: String) throws(FileError) -> [UInt8] { try read(path, limit: nil) }

    package func read(_ path: String, first count: Int) throws(FileError) -> [UInt8] { try read(path, limit: count) }

    private func read(_ path: String, limit: Int?) throws(FileError) -> [UInt8] {
        do throws(FileError) {
            try admit(path)
            guard let limit else { return try base.read(path) }
            return try base.read(path, first: limit)
        } catch {
            if error.cause == .outside || error.cause == .denied { failures.withLock { $0[path] = error } }
            throw error
        }
    }

    private func admit(_ path: String) throws(FileError) {
        guard let root else { return }
        let siblings: Set<String>? = links.withLock { $0[Path.parent(path)] }
        if let siblings, siblings.isEmpty || !siblings.contains(Path.name(path).lowercased()) { return }
        if let real = base.realPath(path), !Path.isWithin(real, root) { throw FileError(path, .outside) }
    }
}
