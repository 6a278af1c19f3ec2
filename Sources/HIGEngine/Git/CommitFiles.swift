/// An earlier commit's files: today's, with the changed ones laid over them from git and the added ones hidden. So
/// what git does not hold, such as generated files and submodules, is the same on both sides.
struct CommitFiles: FileSystem {
    private enum Place {
        case blob(String)
        case folder(String)
        case unchanged(String)
    }

    private let today: any FileSystem
    private let blobs: Blobs
    private let changes: [String: ChangedFile]
    /// For each folder with a changed file of the commit's at any depth, the entries that lead to those.
    private var listings: [String: [String: FileKind]] = [:]

    init(_ commit: String, in repository: Repository, index: GitIndex?) throws(Failure) {
        var all: [ChangedFile] = try ChangedFile.between(commit, andIndexOf: repository)
        if index == nil { all += try ChangedFile.betweenIndexAndDisk(of: repository) }
        today = index ?? Disk() as any FileSystem
        blobs = try Blobs(repository)
        changes = Dictionary(all.map { ($0.path, $0) }) { inCommit, _ in inCommit }
        for change in changes.values where change.kind != nil {
            for path in Path.upwards(from: change.path).prefix(while: { $0 != repository.root }) {
                listings[Path.parent(path), default: [:]][Path.name(path)] = path == change.path ? change.kind : .folder
            }
        }
    }

    var deletedPaths: [String] { changes.values.filter(\.isDeleted).map(\.path) }

    func kind(of path: String) throws(FileError) -> FileKind {
        switch try locate(path) {
        case .blob: .file
        case .folder: .folder
        case .unchanged(let real): try today.kind(of: real)
        }
    }

    func list(_ folder: String) throws(FileError) -> [FolderEntry] {
        func unchanged(_ entries: [FolderEntry], in folder: String) -> [FolderEntry] {
            entries.filter { changes[Path.join(folder, $0.name)] == nil && listings[folder]?[$0.name] == nil }
        }
        switch try locate(folder) {
        case .blob: throw FileError(folder, .missing)
        case .unchanged(let real): return unchanged(try today.list(real), in: real)
        case .folder(let real):
            let own: [FolderEntry] = (listings[real] ?? [:]).map { FolderEntry(name: $0.key, kind: $0.value) }
            return own + unchanged(changes[real] == nil ? (try? today.list(real)) ?? [] : [], in: real)
        }
    }

    func read(_ path: String) throws(FileError) -> [UInt8] { try read(path, limit: nil) }

    func read(_ path: String, first count: Int) throws(FileError) -> [UInt8] { try read(path, limit: count) }

    func realPath(_ path: String) -> String? {
        switch try? locate(path) {
        case .blob(let real), .folder(let real): real
        case .unchanged(let real): today.realPath(real)
        case nil: nil
        }
    }

    private func read(_ path: String, limit: Int?) throws(FileError) -> [UInt8] {
        switch try locate(path) {
        case .blob(let real): return try blobs.contents(of: changes[real]?.blob ?? "", at: path, limit: limit)
        case .folder: throw FileError(path, .other("it is not a regular file"))
        case .unchanged(let real):
            guard let limit else { return try today.read(real) }
            return try today.read(real, first: limit)
        }
    }

    private func locate(_ path: String, hops: Int = 0) throws(FileError) -> Place {
        if listings[path] != nil { return .folder(path) }
        guard let change = Path.upwards(from: path).lazy.compactMap({ changes[$0] }).first else {
            return .unchanged(path)
        }
        if change.kind == .file, change.path == path { return .blob(path) }
        guard change.kind == .link, hops < 40 else { throw FileError(path, .missing) }
        return try locate(blobs.resolve(path, throughLink: change.path, blob: change.blob), hops: hops + 1)
    }
}

extension ChangedFile {
    fileprivate var kind: FileKind? { mode == "120000" ? .link : mode.hasPrefix("100") ? .file : nil }
}
