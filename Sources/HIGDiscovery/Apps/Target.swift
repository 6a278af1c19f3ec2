import HIGModel
import HIGReaders

/// A target of some project in the tree, with its files.
struct Target: Sendable {
    struct Build: Sendable {
        let settings: BuildSettings
        let infoPlist: Fact<ProjectFile>
        /// What a generator writes into that file.
        let generated: GeneratedInfoPlist?

        var hasInfoPlist: Bool { infoPlist.value != nil || generated != nil }
    }

    let project: ProjectDescription
    let description: TargetDescription
    let members: TargetMembers
    /// The configurations with an Info.plist of their own, the default one first.
    let builds: [Build]
    let isForIOS: Bool

    static func all(in projects: [ProjectDescription], inventory: Inventory, workers: Workers) -> [Target] {
        let targets: [[Target]] = workers.map(projects) { project in
            let folders = SynchronisedFolders(of: project, in: inventory)
            return workers.map(project.targets) { Target($0, of: project, folders: folders, in: inventory) }
        }
        return Array(targets.joined())
    }

    private init(
        _ description: TargetDescription, of project: ProjectDescription, folders: SynchronisedFolders,
        in inventory: Inventory
    ) {
        self.project = project
        self.description = description
        let members = TargetMembers(of: description, folders: folders, in: inventory)
        let sources: [FileSelection] = description.findsInfoPlistAmongSources ? description.selections : []
        let found: ProjectFile? = sources.lazy.flatMap { inventory.members(at: $0.pattern.base) ?? [] }.first {
            Path.name($0.path) == "Info.plist"
        }
        self.members = members
        builds = description.configurations.uniqued { found?.path ?? $0["INFOPLIST_FILE"] }.map { settings in
            let path = settings["INFOPLIST_FILE"].map { Path.resolve($0, from: project.folder) }
            let generated = description.generatedInfoPlist.flatMap { $0.path == path ? $0 : nil }
            var file = Fact(
                path.flatMap(inventory.members)?.first { $0.role == .propertyList }, isPartial: generated == nil)
            if found != nil || !settings.isSet("INFOPLIST_FILE"), generated == nil {
                file = Fact(
                    found,
                    isPartial: !settings.isOn("GENERATE_INFOPLIST_FILE"))
            }
            return Build(settings: settings, infoPlist: file, generated: generated)
        }
        let plist: InfoPlist? = builds.compactMap(\.infoPlist.value).first?.infoPlist
        isForIOS = description.configurations.first?.isForIOS ?? (plist?.role != .otherPlatform)
    }
}
