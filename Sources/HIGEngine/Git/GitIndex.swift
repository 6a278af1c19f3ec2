/// The files that are about to be committed. What lies outside the repository or in a submodule comes from the disk.
package struct GitIndex: FileSystem {
    private enum Entry {
        case file(blob: String)
        case link(blob: String)
        case folder
        case submodule
    }

    private enum Place {
        case index(String, Entry)
        case disk(String)
    }

    private let root: String
    private let repository: Repository
    private let changedOnDisk: Once<Set<String>?> = Once()
    private let blobs: Blobs
    private var entries: [String: Entry]
    private var listings: [String: [FolderEntry]] = [:]

    package init(_ repository: Repository) throws(Failure) {
        self.repository = repository
        root = repository.root
        entries = [root: .folder]
        blobs = try Blobs(repository)
        let rows: [IndexRow] = try IndexRow.all(in: repository)
        for row in rows {
            let path: String = Path.join(root, row.path)
            switch row.mode {
            case "120000": add(.link(blob: row.blob), as: .link, at: path)
            case "160000": add(.submodule, as: .folder, at: path)
            default: add(.file(blob: row.blob), as: .file, at: path)
            }
        }
    }

    private mutating func add(_ entry: Entry, as kind: FileKind, at path: String) {
        let parent: String = Path.parent(path)
        if entries[parent] == nil { add(.folder, as: .folder, at: parent) }
        entries[path] = entry
        listings[parent, default: []].append(FolderEntry(name: Path.name(path), kind: kind))
    }

    package func kind(of path: String) throws(FileError) -> FileKind {
        switch try locate(path) {
        case .index(_, .file): .file
        case .index: .folder
        case .disk(let real): try Disk().kind(of: real)
        }
    }

    package func list(_ folder: String) throws(FileError) -> [FolderEntry] {
        switch try locate(folder) {
        case .index(_, .file): throw FileError(folder, .missing)
        case .index(let real, .submodule): (try? Disk().list(real)) ?? []
        case .index(let real, _): listings[real] ?? []
        case .disk(let real): try Disk().list(real)
        }
    }

    package func read(_ path: String) throws(FileError) -> [UInt8] { try read(path, limit: nil) }

    package func read(_ path: String, first count: Int) throws(FileError) -> [UInt8] { try read(path, limit: count) }

    package func realPath(_ path: String) -> String? {
        switch try? locate(path) {
        case .index(let real, _): real
        case .disk(let real): Disk().realPath(real)
        case nil: nil
        }
    }

    private func read(_ path: String, limit: Int?) throws(FileError) -> [UInt8] {
        switch try locate(path) {
        case .index(let real, .file(let blob)):

            let contents: [UInt8] = try blobs.contents(of: blob, at: path, limit: limit)
            // The index has only the address of a file in LFS, which stands for the file on disk unless that has changed.
            guard SourceFile.isLFSPointer(contents), isUnchangedOnDisk(real) else { return contents }
            return (try? Disk().read(real, first: limit ?? .max)) ?? contents
        case .index: throw FileError(path, .other("it is not a regular file"))
        case .disk(let real):
            guard let limit else { return try Disk().read(real) }
            return try Disk().read(real, first: limit)
        }
    }

    private func isUnchangedOnDisk(_ path: String) -> Bool {
        let changed: Set<String>? = changedOnDisk.value {
            (try? ChangedFile.betweenIndexAndDisk(of: repository)).map { Set($0.map(\.path)) }
        }
        return changed?.contains(path) == false
    }

    /// Follows the links of the index, as a checkout of it would.
    private func locate(_ path: String, hops: Int = 0) throws(FileError) -> Place {
        guard Path.isWithin(path, root) else { return .disk(path) }
        var known: String = path
        while entries[known] == nil { known = Path.parent(known) }
        switch entries[known] {
        case .link(let blob):
            guard hops < 40 else { throw FileError(path, .other("too many levels of symbolic links")) }
            return try locate(blobs.resolve(path, throughLink: known, blob: blob), hops: hops + 1)
        case .some(let entry) where known == path: return .index(path, entry)
        case .submodule: return .disk(path)
        default: throw FileError(path, .missing)
        }
    }
}
