import HIGModel
import HIGReaders

/// Divides a tree's files among apps. What belongs to none is still checked, by the rules that need no app.
struct AppFinder: Sendable {
    private(set) var plans: [AppPlan] = []
    private(set) var skipped: [Skipped] = []

    init(inventory: Inventory, named: NamedPaths, workers: Workers) {
        let projects: [ProjectApps] = Self.readFilesAndProjects(in: inventory, workers: workers)
        let generators: Generators = Generators(in: inventory)
        plans = projects.flatMap(\.apps)
        for index in plans.indices {
            plans[index].generator = generators.nearest(
                above: plans[index].infoPlist.value?.path ?? plans[index].definition.path)
        }
        var taken: Set<ProjectFile> = Set(plans.flatMap(\.libraryCode))
        for project in projects { taken.formUnion(project.claimed) }

        let bundles: [BundleFolder] = BundleFolder.all(
            in: inventory, generators: generators, targets: plans, taken: taken)
        let lacksAnInfoPlist: Bool = plans.isEmpty || plans.contains(where: \.infoPlist.isUnknown)
        let folders: FolderApps = FolderApps(bundles, inventory: inventory, taken: taken) { file in
            named.contains(file.path) || (lacksAnInfoPlist && file.infoPlist?.declaresQuickActions == true)
        }
        plans += folders.apps
        skipped = projects.flatMap(\.skipped) + folders.skipped
        addLoose(
            projects.flatMap(\.parts) + folders.parts + [
                Self.rest(of: inventory, besides: taken.union(folders.claimed))
            ])
    }

    /// Reads what is sure to be needed. Projects go first because each is one long job; tests' source is rarely needed.
    private static func readFilesAndProjects(in inventory: Inventory, workers: Workers) -> [ProjectApps] {
        let packages: LocalPackages = LocalPackages(in: inventory)
        let others: [ProjectFile] = inventory.files.filter { file in
            file.role.mayDescribeApp || (file.role.isChecked && !file.isInTests(below: inventory.root))
        }
        return workers.map(inventory.files.filter { $0.role == .project } + others) { file -> ProjectApps? in
            guard case .project(let project) = file.content else { return nil }
            return ProjectApps(project, inventory: inventory, packages: packages, workers: workers)
        }.compactMap { $0 }
    }

    private static func rest(of inventory: Inventory, besides claimed: Set<ProjectFile>) -> AppPlan {
        let members: [ProjectFile] = inventory.files.filter { file in
            (file.role.isChecked || file.role == .xib) && !claimed.contains(file)
                && !file.isInTests(below: inventory.root)
        }
        return AppPlan(
            kind: .loose, name: Path.name(inventory.root), definition: .start(of: inventory.root), members: members)
    }

    /// A file that is checked with an app, or with an earlier part, is not checked again.
    private mutating func addLoose(_ parts: [AppPlan]) {
        var checked: Set<ProjectFile> = Set(plans.flatMap { $0.members + $0.libraryCode })
        for var part in parts {
            part.members = part.members.filter { !$0.role.isChecked || checked.insert($0).inserted }
            if part.members.contains(where: \.role.isChecked) { plans.append(part) }
        }
    }
}
