import HIGModel
import HIGReaders

/// The files of one target, as far as they can be seen.
struct TargetMembers: Sendable {
    private(set) var groups: [FileGroup] = []
    /// The files that it takes only for another platform.
    private(set) var forOtherPlatforms: [ProjectFile] = []
    /// Members that are not on disk, or lie where the walk did not go.
    private(set) var unseen: [String] = []
    private var unseenFolders: [String] = []
    private var hasUnseenFiles: Bool = false
    private let inventory: Inventory

    init(of target: TargetDescription, folders: SynchronisedFolders, in inventory: Inventory) {
        self.inventory = inventory
        var files: [ProjectFile] = target.members.flatMap { member(at: $0) }
        for folder in target.synchronisedFolders {
            guard let shared = folders.sharedFiles(in: folder.path) else {
                unseenFolders.append(folder.path)
                continue
            }
            groups.append(shared)
            files += folders.otherFiles(in: folder)
            hasUnseenFiles = hasUnseenFiles || inventory.hasUnseenFiles(in: folder.path)
        }
        for selection in target.selections where selection.isForIOS { files += members(in: selection) }
        hasUnseenFiles = hasUnseenFiles || !target.isFollowed
        files += target.foldersBorrowedFrom.flatMap(folders.exceptions)
        groups.insert(FileGroup((files + files.compactMap(header)).uniqued()), at: 0)
        forOtherPlatforms = target.otherPlatformMembers.flatMap { inventory.files(at: $0) ?? [] }
        for selection in target.selections where !selection.isForIOS {
            forOtherPlatforms += (inventory.files(at: selection.pattern.base) ?? []).filter { selection.takes($0.path) }
        }
    }

    private mutating func members(in selection: FileSelection) -> [ProjectFile] {
        let base = selection.pattern.base
        guard let found = inventory.members(at: base) else {
            if selection.isOptional { return [] }
            guard selection.kinds != .resources, Path.suffix(base).isEmpty, !inventory.fileSystem.exists(base) else {
                return member(at: base)
            }
            unseenFolders.append(base)
            return []
        }
        hasUnseenFiles = hasUnseenFiles || inventory.hasUnseenFiles(in: base)
        return found.filter { file in
            (selection.kinds == .all || (file.role == .source) == (selection.kinds == .source))
                && selection.takes(file.path)
        }
    }

    private mutating func member(at path: String) -> [ProjectFile] {
        if let file = inventory.file(path) { return [file] }
        // A name without a suffix is a folder that is copied whole, unless it is a file such as LICENSE.
        let mayBeFolder: Bool = Path.suffix(path).isEmpty && (try? inventory.fileSystem.kind(of: path)) != .file
        guard FileRole(name: Path.name(path)) != nil || mayBeFolder else { return [] }
        if let found = inventory.members(at: path) { return found }
        if !FolderName.isWrittenByFramework(Path.name(path)) { unseen.append(path) }
        return []
    }

    /// No app target lists its headers.
    private func header(of file: ProjectFile) -> ProjectFile? {
        guard let stem = file.path.removingSuffix(".m") ?? file.path.removingSuffix(".mm") else { return nil }
        return inventory.members(at: stem + ".h")?.first
    }

    var seesAllImages: Bool {
        !hasUnseenFiles && unseenFolders.isEmpty
            && !unseen.contains { FileRole(name: Path.name($0)) == .catalog || Path.suffix($0).isEmpty }
    }

    var seesAllSource: Bool {
        !hasUnseenFiles && unseenFolders.isEmpty && !mayMatter(unseenSource)
            && !unseenSource.contains(where: inventory.isUnseen)
    }

    /// The folders outside the repository from which it takes source.
    var outsideSource: [String] {
        let paths: [String] = unseenFolders + unseenSource.map(Path.parent).uniqued()
        return paths.filter { inventory.isOutsideRepository($0) && inventory.fileSystem.exists($0) }
    }

    /// What a sparse checkout has left out is noted once for the whole tree, and so is not among these.
    var sourceNotOnDisk: [String] {
        let noted: Set<String> = Set(inventory.notChecked.map(\.location.path))
        func isAbsent(_ path: String) -> Bool {
            !inventory.fileSystem.exists(path) && !Path.upwards(from: path).contains(where: noted.contains)
        }
        let files: [String] = unseenSource.filter { isAbsent($0) && !Path.name($0).lowercased().mentions("generated") }
        return unseenFolders.filter { isAbsent($0) && !inventory.isVendored($0) } + (mayMatter(files) ? files : [])
    }

    private var unseenSource: [String] {
        unseen.filter { FileRole(name: Path.name($0)) == .source && !inventory.isVendored($0) }
    }

    /// Generated files and secrets are often not on disk. Only many, or the kind that holds a handler, cast doubt.
    private func mayMatter(_ missing: [String]) -> Bool {
        let words: [String] = ["delegate", "scene", "shortcut", "quickaction"]
        return missing.count * 4 > groups.sourceCount
            || missing.contains { path in words.contains { Path.name(path).lowercased().mentions($0) } }
    }
}
