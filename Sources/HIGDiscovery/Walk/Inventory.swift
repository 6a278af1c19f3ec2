import HIGModel

/// The files that a walk found, in an order that keeps each folder's together.
final class Inventory: Sendable {
    let root: String
    let files: [ProjectFile]
    let skipped: [Skipped]
    let unlistedFolders: [FileError]
    /// What the walk knows to exist, and could not see.
    let notChecked: [NotChecked]
    /// What a sparse checkout leaves out, where that holds only scripts.
    let leftOutScripts: [String]
    let repositoriesWithoutGit: [String]

    private let walk: Walk
    private let folders: [String: Walk.FolderContents]
    private let rangeOfFolder: [String: Range<Int>]
    private let filesByPath: [String: ProjectFile]
    /// Links whose targets are in the tree too.
    private let links: [(path: String, target: String)]
    /// The places that were not seen, and the folders above them.
    private let partlySeen: Set<String>
    private let unseen: Set<String>
    /// The folders that were skipped for their names, and what is in each once a target has asked for it.
    private let unentered: [Walk.Visit]
    private let enteredLate: Memo<String, Inventory> = Memo()
    /// For a folder, the paths in it by their names in lower case.
    private let contentsByLowerCase: Memo<String, [String: [String]]> = Memo()

    init(root: String, folders: [String: Walk.FolderContents], walk: Walk) {
        var ordered: [Walk.FolderContents] = []
        var files: [ProjectFile] = []
        var ranges: [String: Range<Int>] = Dictionary(minimumCapacity: folders.count)
        // A folder comes off the stack twice: to be entered, and with its first index to be left.
        var waiting: [(path: String, start: Int?)] = [(root, nil)]
        while let (path, start) = waiting.popLast() {
            if let start {
                ranges[path] = start..<files.count
            } else if let contents = folders[path] {
                waiting.append((path, files.count))
                waiting += contents.folders.reversed().map { ($0.path, nil) }
                files += contents.files
                ordered.append(contents)
            }
        }
        self.root = root
        self.files = files
        self.walk = walk
        self.folders = folders
        rangeOfFolder = ranges
        filesByPath = Dictionary(files.lazy.map { ($0.path, $0) }) { first, _ in first }
        skipped = ordered.flatMap(\.skipped)
        unentered = ordered.flatMap(\.unentered)
        notChecked = ordered.flatMap(\.notChecked)
        unlistedFolders = ordered.compactMap(\.failure)
        links = ordered.flatMap(\.links).filter { Path.isWithin($0.target, root) }.map { ($0.visit.path, $0.target) }
        var unseenPaths: [String] = ordered.flatMap(\.unseenPaths) + unlistedFolders.map(\.path)
        for link in links where skipped.contains(where: { Path.isWithin(link.target, $0.path) }) {
            unseenPaths.append(link.path)
        }
        unseen = Set(unseenPaths)
        partlySeen = Set(unseenPaths.flatMap(Path.upwards))
        leftOutScripts = ordered.flatMap(\.leftOutScripts)
        repositoriesWithoutGit = ordered.compactMap(\.repositoryWithoutGit)
    }

    var fileSystem: any FileSystem { walk.request.fileSystem }

    /// The file at a path, or all below a folder. A project made on a Mac may spell it in another case, or through a link.
    func files(at path: String) -> [ProjectFile]? {
        if let file = filesByPath[path] { return [file] }
        let spelling: String? =
            rangeOfFolder[path] != nil
            ? path : spellings(of: path).min() ?? (links.isEmpty ? nil : fileSystem.realPath(path))
        guard let spelling, let own = filesExactly(at: spelling) else { return nil }
        let linked: [ProjectFile] = links.filter {
            Path.isWithin($0.path, spelling) && !Path.isWithin($0.path, $0.target)
        }
        .flatMap { filesExactly(at: $0.target) ?? [] }
        return linked.isEmpty ? own : (own + linked).uniqued()
    }

    /// Like `files(at:)`, for a path that a target names: its members count whatever their folder is called.
    func members(at path: String) -> [ProjectFile]? {
        if let file = filesByPath[path] { return [file] }
        guard let found = files(at: path) else {
            return unentered.first { Path.isWithin(path, typed: $0.path) }.flatMap { enter($0).members(at: path) }
        }
        // What is built, such as a framework, is copied and not compiled.
        let inside: [Walk.Visit] = unentered.filter {
            Path.isWithin($0.path, typed: path) && FolderName.isVendored(Path.name($0.path))
        }
        return found + inside.flatMap { enter($0).members(at: $0.path) ?? [] }
    }

    /// The file at this very path, without a search for other spellings.
    func file(_ path: String) -> ProjectFile? { filesByPath[path] }

    /// Whether something in a folder was excluded or could not be listed, so that what is not seen there may still exist.
    func hasUnseenFiles(in folder: String) -> Bool { partlySeen.contains(folder) }

    /// Whether a path lies where the walk could not go, such as a submodule.
    func isUnseen(_ path: String) -> Bool {
        isOutsideRepository(path) ? fileSystem.exists(path) : Path.upwards(from: path).contains(where: unseen.contains)
    }

    func isOutsideRepository(_ path: String) -> Bool {
        walk.request.repositoryRoot.map { !Path.isWithin(path, typed: $0) } ?? false
    }

    /// What is in the folders that were skipped as vendored, though no package manager fills them.
    func skippedFiles(in folder: String) -> [ProjectFile] {
        unentered.filter { Path.isWithin($0.path, folder) && FolderName.mayBeOwn(Path.name($0.path)) }.flatMap {
            enter($0).files
        }
    }

    /// Whether a folder holds frameworks or vendored code that were not read.
    func hasLibraries(in folder: String) -> Bool {
        unentered.contains { visit in
            Path.isWithin(visit.path, folder)
                && (Path.suffix(visit.path).hasSuffix("framework") || FolderName.isVendored(Path.name(visit.path)))
        }
    }

    /// Whether a package manager has a file in this folder or above it.
    func listsDependencies(around folder: String) -> Bool {
        Path.upwards(from: folder).contains { folders[$0]?.listsDependencies ?? false }
    }

    /// Whether a path lies in a folder that is named as not the project's own.
    func isVendored(_ path: String) -> Bool {
        Path.components(Path.relative(Path.parent(path), from: root)).contains {
            (FolderName.isVendored($0) && !FolderName.mayBeOwn($0)) || FolderName.isBuilt($0)
        }
    }

    private func enter(_ folder: Walk.Visit) -> Inventory {
        enteredLate.value(for: folder.path) { walk.inventory(from: folder) }
    }

    /// The files and folders whose paths differ from this one in letter case at most.
    private func spellings(of path: String) -> [String] {
        let names: [String] = Path.components(path.lowercased())
        let rootNames: [String] = Path.components(root.lowercased())
        guard names.starts(with: rootNames) else { return [] }
        return names.dropFirst(rootNames.count).reduce([root]) { folders, name in
            folders.flatMap { contents(of: $0)[name] ?? [] }
        }
    }

    private func contents(of folder: String) -> [String: [String]] {
        contentsByLowerCase.value(for: folder) {
            let paths: [String] = folders[folder].map { $0.files.map(\.path) + $0.folders.map(\.path) } ?? []
            return Dictionary(grouping: paths) { Path.name($0).lowercased() }
        }
    }

    private func filesExactly(at path: String) -> [ProjectFile]? {
        filesByPath[path].map { [$0] } ?? rangeOfFolder[path].map { Array(files[$0]) }
    }
}
