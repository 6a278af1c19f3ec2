import HIGModel
import HIGReaders

/// The files of one target, as far as the walk saw them.
struct TargetMembers: Sendable {
    private(set) var files: [ProjectFile] = []
    /// Members that are not on disk, or lie where the walk did not go.
    private(set) var unseen: [String] = []
    private(set) var hasBlindSpot: Bool = false

    init(of target: XcodeTarget, in inventory: Inventory) {
        for path in target.members {
            let name: String = Path.name(path)
            // A name without a suffix is a folder that is copied whole.
            guard FileRole(name: name) != nil || Path.suffix(name).isEmpty else { continue }
            if let found = inventory.files(at: path) { files += found } else { unseen.append(path) }
        }
        for folder in target.synchronisedFolders {
            guard let found = inventory.files(at: folder.path) else {
                hasBlindSpot = true
                continue
            }
            let exceptions: Set<ProjectFile> = Set(Self.exceptions(of: folder, in: inventory))
            let packages: [String] = found.filter { $0.role == .packageManifest }.map(\.folder)
            files += found.filter { file in
                !exceptions.contains(file) && !packages.contains { Path.isWithin(file.path, $0) }
            }
            hasBlindSpot = hasBlindSpot || inventory.hasBlindSpot(in: folder.path)
        }
        files = (files + target.foldersBorrowedFrom.flatMap { Self.exceptions(of: $0, in: inventory) }).uniqued()
    }

    /// `/Localized/Views/Main.storyboard` stands for that file in every `.lproj` folder of `Views`.
    private static func exceptions(of folder: XcodeTarget.SynchronisedFolder, in inventory: Inventory) -> [ProjectFile]
    {
        folder.exceptions.flatMap { exception -> [ProjectFile] in
            guard let localised = exception.removingPrefix("/Localized/") ?? exception.removingPrefix("/Localized: ")
            else {
                return inventory.files(at: Path.resolve(exception, from: folder.path)) ?? []
            }
            let path: String = Path.resolve(localised, from: folder.path)
            return (inventory.files(at: Path.parent(path)) ?? []).filter { file in
                Path.stem(file.path) == Path.stem(path) && Path.suffix(file.folder) == "lproj"
                    && Path.parent(file.folder) == Path.parent(path)
            }
        }
    }

    var seesAllImages: Bool {
        !hasBlindSpot && !unseen.contains { FileRole(name: Path.name($0)) == .catalog || Path.suffix($0).isEmpty }
    }

    /// Generated files and secrets are often not on disk. Only the kind of file that holds a handler casts doubt.
    func seesAllSource(in inventory: Inventory) -> Bool {
        let missing: [String] = unseen.filter { FileRole(name: Path.name($0)) == .source && !inventory.isVendored($0) }
        let mayHandle: Bool = missing.contains { path in
            ["delegate", "scene", "shortcut", "quickaction"].contains(where: Path.name(path).lowercased().mentions)
        }
        return !hasBlindSpot && !mayHandle && missing.count * 4 <= files.count { $0.role == .source }
    }
}
