import HIGModel
import HIGReaders

/// The apps that no project file describes: each is the folder around an Info.plist or a framework's manifest.
struct FolderApps {
    private(set) var apps: [AppPlan] = []
    /// The folders of extensions, frameworks and the like.
    private(set) var parts: [AppPlan] = []
    private(set) var claimed: Set<ProjectFile> = []
    private(set) var skipped: [Skipped] = []

    /// The Info.plists in a project's folder that no target names.
    private(set) var leftovers: [String] = []
    private let inventory: Inventory
    /// The files of every project's targets.
    private let taken: Set<ProjectFile>
    private let projectFolders: Set<String>
    private let hasLibraries: Bool
    private var filesOfFolder: [String: [ProjectFile]] = [:]
    private var elsewhere: [ProjectFile] = []

    /// `mayShip` says whether an Info.plist that lies among targets' files, and that no target names, is worth checking.
    init(_ bundles: [BundleFolder], inventory: Inventory, taken: Set<ProjectFile>, mayShip: (ProjectFile) -> Bool) {
        self.inventory = inventory
        self.taken = taken
        projectFolders = Set(inventory.files.compactMap(\.project?.folder))
        hasLibraries = inventory.hasLibraries(in: inventory.root) || bundles.contains { $0.role == .iOSPart }
        guard !bundles.isEmpty else { return }
        divideFiles(among: Set(bundles.map(\.path)))
        let appFolders: Set<String> = Set(bundles.filter { $0.role == .iOSApp }.map(\.path))
        for bundle in bundles where bundle.role == .iOSApp || !appFolders.contains(bundle.path) {
            switch bundle.role {
            case .otherPlatform: skipped.append(Skipped(path: bundle.path, reason: "for another platform"))
            case .iOSPart: addPart(bundle)
            case .iOSApp where bundle.framework != nil || bundle.isUnfollowed: addApp(bundle, isWhole: false)
            case .iOSApp where !isAmongTargets(bundle):
                addApp(bundle, isWhole: !inventory.hasUnseenFiles(in: bundle.path))
            case .iOSApp where bundle.infoPlist.map(mayShip) ?? false: addApp(bundle, isWhole: false)
            case .iOSApp:
                skipped.append(Skipped(path: bundle.definition.path, reason: "no target uses it"))
                leftovers.append(bundle.definition.path)
                addPart(bundle)
            }
        }
    }

    /// Each file belongs to the nearest of `folders` above it, or to one that links to it.
    private mutating func divideFiles(among folders: Set<String>) {
        for folder in folders {
            filesOfFolder[folder] = (inventory.files(at: folder) ?? []).filter { file in
                guard !taken.contains(file), !file.isInTests(below: folder) else { return false }
                return file.folder == folder || !Path.isWithin(file.path, folder)
                    || Path.upwards(from: file.folder).first(where: folders.contains) == folder
            }
        }
        claimed = Set(filesOfFolder.values.joined())
        elsewhere = inventory.files.filter { file in
            (file.role.holdsImages || file.role == .strings) && !claimed.contains(file) && !taken.contains(file)
                && !isForAndroid(file)
        }
    }

    /// In a project's folder, only source of its own makes another app of an Info.plist.
    private func isAmongTargets(_ bundle: BundleFolder) -> Bool {
        guard Path.upwards(from: bundle.path).contains(where: projectFolders.contains) else { return false }
        let hasOwnSource: Bool = filesOfFolder[bundle.path]?.contains { $0.role.isChecked } ?? false
        return !hasOwnSource || (inventory.files(at: bundle.path) ?? []).contains(where: taken.contains)
    }

    private func isForAndroid(_ file: ProjectFile) -> Bool {
        Path.components(Path.relative(file.folder, from: inventory.root)).contains(where: FolderName.isForAndroid)
    }

    private mutating func addPart(_ bundle: BundleFolder) {
        parts.append(
            AppPlan(
                kind: .loose, name: bundle.name, definition: bundle.definition,
                members: [FileGroup(filesOfFolder[bundle.path] ?? [])]))
    }

    private mutating func addApp(_ bundle: BundleFolder, isWhole: Bool) {
        var plan = AppPlan(
            kind: .folder, name: bundle.name, definition: bundle.definition, infoPlist: Fact(bundle.infoPlist))
        plan.framework = bundle.framework
        let members: [ProjectFile] = (filesOfFolder[bundle.path] ?? []).filter {
            !$0.role.holdsImages || !isForAndroid($0)
        }
        plan.members = [FileGroup(members)]
        plan.hasUnreadDependencies =
            bundle.isUnfollowed || inventory.listsDependencies(around: bundle.path) || hasLibraries
        plan.elsewhere = elsewhere
        // With no image of its own and no catalog anywhere, its artwork is kept somewhere else.
        plan.seesAllImages =
            isWhole && (members.contains(where: \.role.holdsImages) || elsewhere.contains { $0.role == .catalog })
        plan.seesAllSource = isWhole && !inventory.skippedFiles(in: bundle.path).contains { $0.role == .source }
        apps.append(plan)
    }
}
