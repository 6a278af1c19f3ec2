import HIGModel
import HIGReaders

/// The apps that no project file describes: each is the folder around an Info.plist or a generator's file.
struct FolderApps {
    private(set) var apps: [AppPlan] = []
    /// The folders of extensions and frameworks.
    private(set) var parts: [AppPlan] = []
    private(set) var claimed: Set<ProjectFile> = []
    private(set) var skipped: [Skipped] = []

    private let inventory: Inventory
    private let generators: [String: Generator]

    /// `targets` are the apps that projects describe, and `taken` the files of all their targets.
    init(inventory: Inventory, targets: inout [AppPlan], taken: Set<ProjectFile>) {
        self.inventory = inventory
        generators = Dictionary(inventory.files.compactMap { file in file.generator.map { (file.folder, $0) } }) {
            first, _ in first
        }
        let bundles: [(file: ProjectFile, role: InfoPlist.Role)] = inventory.files.compactMap { file in
            taken.contains(file) ? nil : Self.role(of: file).map { (file, $0) }
        }
        for index in targets.indices {
            targets[index].generator = generator(
                above: targets[index].infoPlist.value?.path ?? targets[index].definition.path)
        }
        var folders: [(folder: String, plan: AppPlan)] = plans(
            forInfoPlists: bundles.filter { $0.role == .iOSApp }.map(\.file))
        let used: Set<String> = Set((targets + folders.map(\.plan)).compactMap { $0.generator?.file.path })
        for (folder, generator) in generators.sorted(by: { $0.key < $1.key }) where !used.contains(generator.file.path)
        {
            let name: String = generator.expo?["name"]?.string ?? Path.name(folder)
            folders.append(
                (
                    folder,
                    AppPlan(kind: .folder, name: name, definition: generator.file.location(0..<0), generator: generator)
                ))
        }
        let owned: [String: [ProjectFile]] = filesByOwner(
            Set(folders.map(\.folder) + bundles.filter { $0.role != .iOSApp }.map(\.file.folder)), taken: taken)
        let appFolders: Set<String> = Set(folders.map(\.folder))
        for (file, role) in bundles.uniqued(by: \.file.folder)
        where role != .iOSApp && !appFolders.contains(file.folder) {
            let members: [ProjectFile] = owned[file.folder] ?? []
            if role == .otherPlatform { skipped.append(Skipped(path: file.folder, reason: "for another platform")) }
            if role == .iOSPart {
                parts.append(
                    AppPlan(
                        kind: .loose, name: Path.name(file.folder), definition: .start(of: file.path), members: members)
                )
            }
        }
        claimed = Set(owned.values.joined())
        let elsewhere: [ProjectFile] = inventory.files.filter { file in
            (file.role.holdsImages || file.role == .strings) && !folders.isEmpty && !claimed.contains(file)
                && !taken.contains(file) && !isForAndroid(file)
        }
        apps = folders.compactMap {
            finished($0.plan, in: $0.folder, members: owned[$0.folder] ?? [], elsewhere: elsewhere, taken: taken)
        }
    }

    private static func role(of file: ProjectFile) -> InfoPlist.Role? {
        if let plist = file.infoPlist { return plist.describesBundle ? plist.role : nil }
        // An Info.plist that cannot be read still marks an app, whose files are not another's.
        guard file.role == .propertyList, Path.name(file.path).lowercased() == "info.plist" else { return nil }
        return file.spec == nil ? .iOSApp : nil
    }

    private func generator(above path: String) -> Generator? {
        generators.isEmpty ? nil : Path.upwards(from: Path.parent(path)).lazy.compactMap { generators[$0] }.first
    }

    /// The only app of a generator is that generator's whole folder, since its Info.plist may lie anywhere below.
    private func plans(forInfoPlists files: [ProjectFile]) -> [(folder: String, plan: AppPlan)] {
        let counts: [String: Int] = Dictionary(
            files.compactMap { generator(above: $0.path) }.map { ($0.file.path, 1) }, uniquingKeysWith: +)
        return files.map { file in
            let generator: Generator? = generator(above: file.path)
            let isOnlyApp: Bool = generator.map { $0.expo == nil && counts[$0.file.path] == 1 } ?? false
            let plan: AppPlan = AppPlan(
                kind: .folder, name: Path.name(file.folder), definition: .start(of: file.path), infoPlist: .known(file),
                generator: generator)
            return (isOnlyApp ? Path.parent(generator?.file.path ?? file.path) : file.folder, plan)
        }
    }

    /// Each file belongs to the nearest of `folders` above it.
    private func filesByOwner(_ folders: Set<String>, taken: Set<ProjectFile>) -> [String: [ProjectFile]] {
        var owned: [String: [ProjectFile]] = [:]
        for folder in folders.sorted() {
            let inside: [ProjectFile] = inventory.files(at: folder) ?? []
            owned[folder] = inside.filter { file in
                let owner: String? = sequence(first: file.folder) { $0 == "/" ? nil : Path.parent($0) }.first(
                    where: folders.contains)
                let isLinkedIn: Bool = !Path.isWithin(file.path, folder)
                return (owner == folder || isLinkedIn) && !taken.contains(file) && !file.isInTests(below: folder)
            }
        }
        return owned
    }

    private func isForAndroid(_ file: ProjectFile) -> Bool {
        Path.components(Path.relative(file.folder, from: inventory.root)).contains(where: FolderName.isForAndroid)
    }

    private func finished(
        _ outline: AppPlan, in folder: String, members: [ProjectFile], elsewhere: [ProjectFile], taken: Set<ProjectFile>
    ) -> AppPlan? {
        var plan: AppPlan = outline
        // An Info.plist that no target uses, among files that targets do use, is a leftover or a variant chosen by a script.
        let isStray: Bool = !taken.isEmpty && (inventory.files(at: folder) ?? []).contains(where: taken.contains)
        guard
            !isStray || plan.infoPlist.value?.infoPlist?.declaresQuickActions == true
                || plan.generator?.declaration != nil
        else {
            plan.kind = .loose
            plan.infoPlist = .absent
            plan.members = members
            return members.contains(where: \.role.isChecked) ? plan : nil
        }
        plan.members = members.filter { !$0.role.holdsImages || !isForAndroid($0) }
        plan.elsewhere = elsewhere
        // Expo makes the native project, with its images and its app delegate, at build time.
        let isUnmade: Bool = plan.infoPlist.isAbsent && plan.generator?.expo != nil
        let isWhole: Bool = !isStray && !isUnmade && !inventory.hasBlindSpot(in: folder)
        // With no image of its own and no catalog anywhere, its artwork is kept somewhere else.
        plan.seesAllImages = isWhole && (plan.members.contains(where: \.role.holdsImages) || elsewhere.contains { $0.role == .catalog })
        plan.seesAllSource = isWhole
        return plan
    }
}
