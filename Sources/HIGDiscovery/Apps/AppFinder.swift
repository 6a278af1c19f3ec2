import HIGModel
import HIGReaders

/// Divides a tree's files among apps. What belongs to none is still checked, by the rules that need no app.
struct AppFinder: Sendable {
    private(set) var plans: [AppPlan] = []
    private(set) var skipped: [Skipped] = []
    /// What belongs to no app, and went unread.
    private(set) var notChecked: [NotChecked] = []
    /// Files that need no word of their own: what a manifest includes, and Info.plists that no target names.
    private(set) var settledPaths: Set<String> = []

    init(inventory: Inventory, named: NamedPaths, workers: Workers) {
        let projects = ProjectApps(
            Self.readFilesAndProjects(in: inventory, workers: workers), inventory: inventory, workers: workers)
        let frameworks = Frameworks(in: inventory)
        plans = projects.apps
        let taken: Set<ProjectFile> = projects.claimed
        let bundles: [BundleFolder] = BundleFolder.all(
            in: inventory, frameworks: frameworks, targets: plans, taken: taken)
        let lacksAnInfoPlist: Bool = plans.isEmpty || plans.contains(where: \.infoPlist.isUnknown)
        let folders = FolderApps(bundles, inventory: inventory, taken: taken) { file in
            named.contains(file.path) || (lacksAnInfoPlist && file.infoPlist?.declaresQuickActions != false)
        }
        plans += folders.apps
        let claimed = taken.union(folders.claimed)
        for index in plans.indices {
            frameworks.attach(to: &plans[index])
            // Where its manifest cannot be followed, an app has the files that no other has.
            guard let folder = plans[index].unfollowedFolder else { continue }
            let files = (inventory.files(at: folder) ?? []).filter {
                !claimed.contains($0) && !$0.isInTests(below: folder)
            }
            plans[index].members.append(FileGroup(files))
        }
        if !folders.apps.contains(where: { $0.infoPlist.value != nil }) { noteLackingInfoPlists() }
        for (folder, note) in UnreadLibraries.notes(in: inventory) {
            let users: [Int] = plans.indices.filter { Path.isWithin(plans[$0].definition.path, folder) }
            for index in users { plans[index].notChecked.append(note) }
            if users.isEmpty { notChecked.append(note) }
        }
        notChecked += folders.leftovers.filter { inventory.file($0)?.infoPlist?.declaresQuickActions == true }.map(
            NotChecked.leftoverInfoPlist)
        let manifests: [String] = inventory.files.flatMap { $0.project?.manifest?.paths ?? [] }
        settledPaths = Set(
            manifests.filter { !$0.hasSuffix(".swift") && FileRole(name: Path.name($0)) == .otherYAML }
                + folders.leftovers)
        plans += frameworks.packages(besides: plans)
        skipped = projects.skipped + folders.skipped
        let rest: AppPlan = Self.rest(of: inventory, besides: claimed)
        addLoose(projects.parts + folders.parts + [rest])
    }

    /// Reads what is sure to be needed. Projects go first because each is one long job; tests' source is rarely needed.
    private static func readFilesAndProjects(in inventory: Inventory, workers: Workers) -> [ProjectDescription] {
        let projects: [ProjectFile] = inventory.files.filter { $0.role == .project }
        let others: [ProjectFile] = inventory.files.filter { file in
            file.role.mayDescribeApp || (file.role.isChecked && !file.isInTests(below: inventory.root))
        }
        _ = workers.map(projects + others) { _ = $0.content }
        return (projects + others).compactMap(\.project).withEachTargetOnce
    }

    private mutating func noteLackingInfoPlists() {
        for (index, plan) in plans.enumerated() where plan.infoPlist.isUnknown {
            guard let place = plan.settings?.location(of: "INFOPLIST_FILE") else { continue }
            plans[index].notChecked.append(.infoPlistNotFound(of: plan.name, at: place))
        }
    }

    private static func rest(of inventory: Inventory, besides claimed: Set<ProjectFile>) -> AppPlan {
        let members: [ProjectFile] = inventory.files.filter { file in
            (file.role.isChecked || file.role == .xib) && !claimed.contains(file)
                && !file.isInTests(below: inventory.root) && !file.path.mentions("/ProjectDescriptionHelpers/")
        }
        return AppPlan(
            kind: .loose, name: Path.name(inventory.root), definition: .start(of: inventory.root),
            members: [FileGroup(members)])
    }

    /// A file that is checked with an app, or with an earlier part, is not checked again.
    private mutating func addLoose(_ parts: [AppPlan]) {
        let groups: [FileGroup] = plans.flatMap { $0.members + $0.libraries }
        var seenGroups: Set<FileGroup> = Set(groups)
        var checked: Set<ProjectFile> = plans.flatMap(\.members).files
        // A library's storyboards are its own, and not read with an app.
        checked.formUnion(plans.flatMap(\.libraries).uniqued().lazy.flatMap(\.source))
        for var part in parts {
            let files: [ProjectFile] = part.members.flatMap { seenGroups.insert($0).inserted ? $0.files : $0.resources }
            let unchecked: [ProjectFile] = files.uniqued().filter { !$0.role.isChecked || checked.insert($0).inserted }
            part.members = [FileGroup(unchecked)]
            if unchecked.contains(where: \.role.isChecked) { plans.append(part) }
        }
    }
}
