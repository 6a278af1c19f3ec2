import HIGModel
import HIGReaders

/// Divides a tree's files among apps. What belongs to none is still checked, by the rules that need no app.
struct AppFinder: Sendable {
    private(set) var plans: [AppPlan] = []
    private(set) var skipped: [Skipped] = []

    init(inventory: Inventory, workers: Workers) {
        let packages: LocalPackages = LocalPackages(in: inventory)
        // Projects go first because each is one long job. Tests are rarely in an app, so their source can wait.
        let first: [ProjectFile] =
            inventory.files.filter { $0.role == .project }
            + inventory.files.filter { file in
                [.propertyList, .xml, .generator].contains(file.role)
                    || (file.role.isChecked && !file.isInTests(below: inventory.root))
            }
        let projects: [ProjectApps] = workers.map(first) { file -> ProjectApps? in
            guard case .project(let project) = file.content else { return nil }
            return ProjectApps(project, inventory: inventory, packages: packages)
        }.compactMap { $0 }

        var targets: [AppPlan] = projects.flatMap(\.apps)
        var taken: Set<ProjectFile> = Set(targets.flatMap(\.libraryCode))
        for project in projects { taken.formUnion(project.claimed) }
        let folders: FolderApps = FolderApps(inventory: inventory, targets: &targets, taken: taken)
        plans = targets + folders.apps
        skipped = projects.flatMap(\.skipped) + folders.skipped

        let strays: [ProjectFile] = inventory.files.filter { file in
            (file.role.isChecked || file.role == .xib) && !taken.contains(file) && !folders.claimed.contains(file)
                && !file.isInTests(below: inventory.root)
        }
        let outside: AppPlan = AppPlan(
            kind: .loose, name: Path.name(inventory.root), definition: .start(of: inventory.root), members: strays)
        var checked: Set<ProjectFile> = Set(plans.flatMap { $0.members + $0.libraryCode })
        for var part in projects.flatMap(\.parts) + folders.parts + [outside] {
            part.members = part.members.filter { !$0.role.isChecked || checked.insert($0).inserted }
            if part.members.contains(where: \.role.isChecked) { plans.append(part) }
        }
    }
}
