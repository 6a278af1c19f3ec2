import HIGModel
import HIGReaders

/// The apps of a tree's projects, and what their other targets mean for the files around them.
struct ProjectApps: Sendable {
    private(set) var apps: [AppPlan] = []
    /// The files of each iOS target that is no app, such as an extension.
    private(set) var parts: [AppPlan] = []
    /// Every target's members and Info.plist, whatever the target is for, and all that the apps link.
    private(set) var claimed: Set<ProjectFile> = []
    private(set) var skipped: [Skipped] = []

    private let inventory: Inventory
    private let links: Links
    private let headers: Memo<String, FileGroup> = Memo()

    init(_ projects: [ProjectDescription], inventory: Inventory, workers: Workers) {
        let targets: [Target] = Target.all(in: projects, inventory: inventory, workers: workers)
        self.inventory = inventory
        links = Links(targets, in: inventory)
        for (index, target) in targets.enumerated() {
            let name: String = target.description.name
            claimed.formUnion(target.members.forOtherPlatforms + target.builds.compactMap(\.infoPlist.value))
            if !target.isForIOS || target.description.product == .tests {
                let reason: String = target.isForIOS ? "holds tests" : "is for another platform"
                skipped.append(Skipped(path: target.project.path, reason: "the target \(name.quoted) \(reason)"))
            } else if target.description.product == .application {
                apps += apps(of: target, at: index)
            } else {
                let location: Location = target.description.location
                var part = AppPlan(kind: .loose, name: name, definition: location, members: target.members.groups)
                part.settings = target.builds.first?.settings
                parts.append(part)
            }
        }
        claimed.formUnion((targets.flatMap(\.members.groups) + apps.flatMap(\.libraries)).files)
    }

    /// A configuration with an Info.plist of its own builds another app, unless it names none.
    private func apps(of target: Target, at index: Int) -> [AppPlan] {
        var base = AppPlan(
            kind: .target, name: target.description.name, definition: target.description.location)
        let linked: (groups: [FileGroup], hasUnread: Bool) = links.libraries(of: index)
        base.members = target.members.groups
        base.libraries = linked.groups + [loneHeaders(in: target.project.folder)]
        base.hasUnreadDependencies = linked.hasUnread
        base.projectLanguage = target.project.developmentLanguage
        base.unseenResources = target.members.unseen
        base.seesAllImages = target.members.seesAllImages && !target.description.scriptsMayCopyImages
        base.seesAllSource = target.members.seesAllSource
        base.sourceNotOnDisk = target.members.sourceNotOnDisk
        base.manifest = target.project.manifest
        base.notChecked =
            target.description.gaps + target.members.outsideSource.map { .unreadable(FileError($0, .outside)) }
        base.unfollowedFolder = target.description.isFollowed ? nil : target.project.folder
        let hasInfoPlist: Bool = target.builds.contains(where: \.hasInfoPlist)
        var plans: [AppPlan] = []
        for build in target.builds where hasInfoPlist ? build.hasInfoPlist : plans.isEmpty {
            var plan: AppPlan = base
            if !plans.isEmpty { plan.name += " (\(build.settings.configuration))" }
            plan.settings = build.settings
            if let isExcluded = build.settings.exclusions {
                plan.members = plan.members.map { FileGroup($0.files.filter { !isExcluded($0.path) }) }
            }
            plan.infoPlist = build.infoPlist
            plan.generatedInfoPlist = build.generated
            if Path.suffix(target.project.path) != "pbxproj" {
                plan.folderNames = [build.infoPlist.value?.folder, Path.parent(target.project.path)].compactMap {
                    $0.map(Path.name)
                }
            }
            if build.infoPlist.isUnknown {
                let place: Location = build.settings.location(of: "INFOPLIST_FILE") ?? plan.definition
                let reason: String = "The Info.plist of \(plan.name.quoted) is not among the files that were read"
                plan.unresolved.append(Unresolved(reason, at: place))
            }
            plans.append(plan)
        }
        return plans
    }

    /// Any header in a project's folder may be an app's, unless it belongs to a source file beside it.
    private func loneHeaders(in folder: String) -> FileGroup {
        headers.value(for: folder) {
            let files: [ProjectFile] = (inventory.files(at: folder) ?? []).filter { file in
                guard let stem = file.path.removingSuffix(".h") else { return false }
                return inventory.file(stem + ".m") == nil && inventory.file(stem + ".mm") == nil
            }
            return FileGroup(files)
        }
    }
}
