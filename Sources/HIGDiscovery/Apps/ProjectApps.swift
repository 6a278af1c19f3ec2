import HIGModel
import HIGReaders

/// The apps of one Xcode project, and what its other targets mean for the files around them.
struct ProjectApps: Sendable {
    private(set) var apps: [AppPlan] = []
    /// The files of each iOS target that is no app, such as an extension.
    private(set) var parts: [AppPlan] = []
    /// Every target's members and Info.plist, whatever the target is for.
    private(set) var claimed: Set<ProjectFile> = []
    private(set) var skipped: [Skipped] = []

    private let project: XcodeProject
    private let inventory: Inventory
    private let targets: [XcodeTarget]
    private let members: [String: TargetMembers]

    init(_ project: XcodeProject, inventory: Inventory, packages: LocalPackages, workers: Workers) {
        self.project = project
        self.inventory = inventory
        targets = project.targets
        members = Dictionary(workers.map(targets) { ($0.name, TargetMembers(of: $0, in: inventory)) }) { first, _ in
            first
        }
        for target in targets {
            guard let own = members[target.name] else { continue }
            let configurations: [BuildSettings] = target.configurations.uniqued { $0["INFOPLIST_FILE"] }
            let plists: [ProjectFile] = configurations.compactMap { infoPlist(in: $0).value }
            claimed.formUnion(own.files + plists)
            guard configurations.first?.isForIOS ?? (plists.first?.infoPlist?.role != .otherPlatform) else {
                skipped.append(
                    Skipped(path: project.path, reason: "the target \(target.name.quoted) is for another platform"))
                continue
            }
            if target.product == .application {
                // A configuration with an Info.plist of its own builds another app, unless it names none.
                let builds: [BuildSettings] =
                    plists.isEmpty
                    ? Array(configurations.prefix(1)) : configurations.filter { infoPlist(in: $0).value != nil }
                apps += builds.enumerated().map {
                    app(target, members: own, settings: $1, isMain: $0 == 0, packages: packages)
                }
            } else if target.product == .tests {
                skipped.append(Skipped(path: project.path, reason: "the target \(target.name.quoted) holds tests"))
            } else {
                parts.append(AppPlan(kind: .loose, name: target.name, definition: target.location, members: own.files))
            }
        }
    }

    private func infoPlist(in settings: BuildSettings) -> Fact<ProjectFile> {
        guard settings.isSet("INFOPLIST_FILE") else {
            return settings["GENERATE_INFOPLIST_FILE"] == "YES" ? .absent : .unknown
        }
        let path: String? = settings["INFOPLIST_FILE"].map { Path.resolve($0, from: project.folder) }
        return Fact(path.flatMap { inventory.files(at: $0)?.first { $0.role == .propertyList } }, isPartial: true)
    }

    private func app(
        _ target: XcodeTarget, members own: TargetMembers, settings: BuildSettings, isMain: Bool,
        packages: LocalPackages
    ) -> AppPlan {
        let name: String = isMain ? target.name : "\(target.name) (\(settings.configuration))"
        var plan: AppPlan = AppPlan(
            kind: .target, name: name, definition: target.location, settings: settings, members: own.files)
        plan.infoPlist = infoPlist(in: settings)
        if plan.infoPlist.isUnknown {
            let place: Location = settings.location(of: "INFOPLIST_FILE") ?? target.location
            plan.unresolved.append(
                Unresolved("The Info.plist of \(name.quoted) is not among the files that were read", at: place))
        }
        plan.projectLanguage = project.root["developmentRegion"]?.text
        let libraries: [XcodeTarget] = libraries(of: target)
        plan.libraryCode =
            libraries.flatMap { members[$0.name]?.files ?? [] }.filter { $0.role == .source }
            + packages.code(ofProducts: ([target] + libraries).flatMap(\.localPackageProducts).uniqued(), in: project)
        plan.libraryCode += headers(seenBy: plan.code)
        plan.unseenResources = own.unseen
        plan.seesAllImages = own.seesAllImages && !target.scriptsMayCopyImages
        plan.seesAllSource = own.seesAllSource(in: inventory)
        return plan
    }

    /// No app target lists its headers. Any header in the project may be one, unless it belongs to another's source.
    private func headers(seenBy code: [ProjectFile]) -> [ProjectFile] {
        func stems(_ files: [ProjectFile]) -> Set<String> {
            Set(files.lazy.map(\.path).compactMap { $0.removingSuffix(".m") ?? $0.removingSuffix(".mm") })
        }
        let files: [ProjectFile] = inventory.files(at: project.folder) ?? []
        let others: Set<String> = stems(files).subtracting(stems(code))
        return files.filter { file in file.path.removingSuffix(".h").map { !others.contains($0) } ?? false }
    }

    private func libraries(of target: XcodeTarget) -> [XcodeTarget] {
        var found: [XcodeTarget] = []
        var waiting: [String] = target.dependencyNames
        while let name = waiting.popLast() {
            guard !found.contains(where: { $0.name == name }),
                let library = targets.first(where: { $0.name == name && $0.product == .library })
            else { continue }
            found.append(library)
            waiting += library.dependencyNames
        }
        return found
    }
}
