/// Files held in memory, alone or laid over another file system: standard input, fixes not yet written, examples.
package struct MemoryFileSystem: FileSystem {
    private let files: [String: [UInt8]]
    private let base: (any FileSystem)?
    private var folders: [String: [String: FileKind]] = ["/": [:]]

    package init(_ files: [String: [UInt8]], over base: (any FileSystem)? = nil) {
        self.files = files
        self.base = base
        for file in files.keys {
            for path in Path.upwards(from: file).dropLast() {
                folders[Path.parent(path), default: [:]][Path.name(path)] = path == file ? .file : .folder
            }
        }
    }

    package func kind(of path: String) throws(FileError) -> FileKind {
        if files[path] != nil { return .file }
        if folders[path] != nil { return .folder }
        return try underlying(path).kind(of: path)
    }

    package func list(_ folder: String) throws(FileError) -> [FolderEntry] {
        guard let own = folders[folder] else { return try underlying(folder).list(folder) }
        let others: [FolderEntry] = ((try? base?.list(folder)) ?? []).filter { own[$0.name] == nil }
        return others + own.map { FolderEntry(name: $0.key, kind: $0.value) }
    }

    package func read(_ path: String) throws(FileError) -> [UInt8] {
        guard let contents = files[path] else { return try underlying(path).read(path) }
        guard contents.count <= Limits.fileBytes else { throw FileError(path, .tooLarge) }
        return contents
    }

    package func read(_ path: String, first count: Int) throws(FileError) -> [UInt8] {
        guard let contents = files[path] else { return try underlying(path).read(path, first: count) }
        return Array(contents.prefix(count))
    }

    package func realPath(_ path: String) -> String? { base?.realPath(path) ?? (exists(path) ? path : nil) }

    private func underlying(_ path: String) throws(FileError) -> any FileSystem {
        guard let base else { throw FileError(path, .missing) }
        return base
    }
}
