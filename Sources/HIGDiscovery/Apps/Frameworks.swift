import HIGModel
import HIGReaders

/// A tree's Flutter, Expo, React Native, Capacitor and MAUI apps, and which iOS app each of them builds.
struct Frameworks {
    private(set) var all: [Framework] = []
    private var byFolder: [String: Framework] = [:]
    private var mauiByProject: [String: (framework: Framework, images: [String: DeclaredImage])] = [:]
    private let inventory: Inventory

    init(in inventory: Inventory) {
        self.inventory = inventory
        let folders = Dictionary(grouping: inventory.files.filter { $0.role == .frameworkManifest }, by: \.folder)
        let found: [FrameworkManifests] = folders.sorted { $0.key < $1.key }.compactMap { folder, files in
            FrameworkManifests(files.compactMap(\.text), in: folder)
        }
        let owners = Set(found.map(\.folder))
        let scripts = found.isEmpty ? [] : inventory.files.filter(\.isScript)
        let byOwner = Dictionary(grouping: scripts) {
            Path.upwards(from: $0.folder).first(where: owners.contains) ?? ""
        }
        let shared = ([""] + found.filter { !$0.describesApp(fileSystem: inventory.fileSystem) }.map(\.folder)).flatMap
        {
            byOwner[$0] ?? []
        }
        all = found.map { framework($0.inheriting(from: found), scripts: byOwner[$0.folder] ?? [], shared: shared) }
        byFolder = Dictionary(all.map { ($0.manifests.folder, $0) }) { first, _ in first }
        for project in inventory.files.compactMap(\.mauiProject) { add(project) }
    }

    /// The one whose iOS folder holds a path.
    func owner(of path: String) -> Framework? {
        guard !all.isEmpty else { return nil }
        return Path.upwards(from: Path.parent(path)).lazy.compactMap { byFolder[$0] }.first { framework in
            Path.isWithin(path, typed: nativeFolder(of: framework))
        }
    }

    /// Whether it is built for iOS although its iOS folder is made later, or is not checked in.
    func makesApp(_ framework: Framework) -> Bool {
        let manifests = framework.manifests
        let hasFolder: (String) -> Bool = { inventory.fileSystem.exists(Path.join(manifests.folder, $0)) }
        return manifests.describesApp(fileSystem: inventory.fileSystem)
            && (manifests.isExpo || hasFolder("ios") || !hasFolder("android"))
    }

    /// A plan with a note for each package that sets quick actions, and that no app owns.
    func packages(besides apps: [AppPlan]) -> [AppPlan] {
        let owned = Set(apps.compactMap { $0.framework?.manifests.folder })
        return all.compactMap { framework in
            let manifests = framework.manifests
            guard !owned.contains(manifests.folder), !manifests.describesApp(fileSystem: inventory.fileSystem),
                let note = framework.itemsOutsideApp
            else { return nil }
            return AppPlan(
                kind: .loose, name: Path.name(manifests.folder), definition: note.location, notChecked: [note])
        }
    }

    func attach(to plan: inout AppPlan) {
        if let (framework, images) = mauiByProject[plan.definition.path] {
            plan.framework = framework
            plan.declaredImages = images
            return
        }
        let isUnmade = plan.framework != nil
        guard let framework = plan.framework ?? owner(of: plan.infoPlist.value?.path ?? plan.definition.path) else {
            return
        }
        plan.framework = framework
        plan.hasUnreadDependencies = true
        plan.notChecked += inventory.leftOutScripts.filter { Path.isWithin($0, framework.manifests.folder) }.map(
            NotChecked.leftOutOfCheckout)
        plan.generatedInfoPlist = plan.generatedInfoPlist ?? framework.expo?.generatedInfoPlist
        guard framework.manifests.usesLibrary else { return }
        // The scripts' own images are not in the bundle under their names.
        let native = nativeFolder(of: framework)
        plan.elsewhere = plan.elsewhere.filter { !$0.role.holdsImages || Path.isWithin($0.path, typed: native) }
        plan.declaredImages = framework.expo?.images ?? [:]
        if isUnmade { plan.members = [FileGroup(plan.members.flatMap(\.files).filter { !$0.role.holdsImages })] }
        if let expo = framework.expo { plan.seesAllImages = (isUnmade || plan.seesAllImages) && expo.namesAllImages }
    }

    private func nativeFolder(of framework: Framework) -> String {
        let folder = framework.manifests.folder
        let usual = Path.join(folder, "ios")
        // Capacitor and Cordova let an app keep it elsewhere.
        return framework.manifests.mayMoveNativeFolder && !inventory.fileSystem.exists(usual) ? folder : usual
    }

    private mutating func add(_ project: MAUIProject) {
        func source(in folders: [String]) -> [ProjectFile] {
            let files = folders.flatMap { inventory.files(at: $0) ?? [] }
            return files.filter { Path.suffix($0.path) == "cs" && !MAUIProject.isForOtherPlatform($0.path) }.uniqued()
        }
        let manifests = FrameworkManifests(maui: project)
        let framework = framework(
            manifests, scripts: source(in: [manifests.folder] + project.referencedFolders), shared: [])
        let images = project.imageFolders.flatMap { inventory.members(at: $0) ?? [] }.filter { $0.role == .image }
        mauiByProject[project.description.path] = (framework, project.images(among: images.map(\.path)))
    }

    private func framework(_ manifests: FrameworkManifests, scripts: [ProjectFile], shared: [ProjectFile]) -> Framework
    {
        let own = Set(scripts)
        let skipped = manifests.usesLibrary ? inventory.skippedFiles(in: manifests.folder).filter(\.isScript) : []
        let files = Framework.Files(
            scripts: scripts.map(\.path), sharedScripts: (shared.filter { !own.contains($0) } + skipped).map(\.path),
            isWhole: !inventory.hasUnseenFiles(in: manifests.folder), root: inventory.root)
        return Framework(manifests, files: files, fileSystem: inventory.fileSystem)
    }
}

extension ProjectFile {
    fileprivate var isScript: Bool {
        role == .script || (role == .frameworkManifest && ScriptLanguage(suffix: Path.suffix(path)) != nil)
    }
}
