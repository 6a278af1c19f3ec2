import HIGModel
import HIGReaders

/// What each target links: the frameworks and libraries of its own project, of the projects that this refers to and
/// of those in a workspace with it, and local packages. Targets are known by their places in one list.
struct Links: Sendable {
    /// What one target links itself.
    private struct Direct: Sendable {
        var libraries: [Int] = []
        var packageFiles: [FileGroup] = []
        var hasUnread: Bool = false
    }

    private let targets: [Target]
    private var direct: [Direct] = []

    init(_ targets: [Target], in inventory: Inventory) {
        self.targets = targets
        let projects: [ProjectDescription] = targets.map(\.project).uniqued(by: \.path)
        let reach = ProjectReach(projects, workspaces: inventory.files.compactMap(\.workspace))
        let packages = LocalPackages(in: inventory)
        let libraries: [Int] = targets.indices.filter { targets[$0].description.product == .library }
        let byName: [String: [Int]] = Dictionary(grouping: libraries) { targets[$0].description.name }
        let byProduct: [String: [Int]] = Dictionary(grouping: libraries.filter { targets[$0].isForIOS }) {
            targets[$0].description.productName
        }
        direct = targets.map { target -> Direct in
            guard target.description.product == .application || target.description.product == .library else {
                return Direct()
            }
            func nearest(_ candidates: [Int]?) -> Int? {
                reach.nearest(of: candidates ?? [], to: target.project) { targets[$0].project }
            }
            let linked: [Int?] = Self.linkedProducts(of: target.description).map { nearest(byProduct[$0]) }
            let products: [LocalPackages.Linked?] = target.description.localPackageProducts.map {
                packages.product($0, for: target.project, besides: reach.workspacePaths(around: target.project))
            }
            var direct = Direct()
            direct.libraries = target.description.dependencyNames.compactMap { nearest(byName[$0]) }
            direct.libraries += linked.compactMap { $0 }
            direct.packageFiles = products.flatMap { $0?.groups ?? [] }
            direct.hasUnread =
                linked.contains(nil) || products.contains { $0?.hasUnreadDependencies ?? true }
                || Self.hasUnreadDependencies(target, in: inventory)
            return direct
        }
    }

    /// The files of all that a target links, directly or not, and whether it links more than that.
    func libraries(of target: Int) -> (groups: [FileGroup], hasUnread: Bool) {
        let all: [Int] = reachable(from: [target]) { direct[$0].libraries }
        var groups: [FileGroup] = all.dropFirst().flatMap { targets[$0].members.groups }
        groups += all.flatMap { direct[$0].packageFiles }
        return (groups.uniqued(), all.contains { direct[$0].hasUnread })
    }

    /// Xcode also finds a dependency in `-framework Kit` and `-lKit`. Those may as well be the SDK's, which only
    /// makes for doubt.
    private static func linkedProducts(of target: TargetDescription) -> [String] {
        let flags: String = target.configurations.first?["OTHER_LDFLAGS"] ?? ""
        let words: [String] = flags.filter { $0 != "\"" }.split(separator: " ").map(String.init)
        let named: [String] = zip([""] + words, words).compactMap { previous, word in
            previous.hasSuffix("framework") ? word : word.removingPrefix("-l")
        }
        return target.linkedProducts + named
    }

    private static func hasUnreadDependencies(_ target: Target, in inventory: Inventory) -> Bool {
        let settings: BuildSettings? = target.description.configurations.first
        let hasUnknownFlags: Bool = settings?.isSet("OTHER_LDFLAGS") == true && settings?["OTHER_LDFLAGS"] == nil
        return target.description.usesRemotePackages || hasUnknownFlags || !target.members.seesAllSource
            || target.description.synchronisedFolders.contains { inventory.hasLibraries(in: $0.path) }
    }
}

/// Which projects can use each other's targets.
private struct ProjectReach {
    /// For each project: itself, those that it refers to, then those in a workspace with it.
    private var circles: [String: [Set<String>]] = [:]
    private var workspaces: [String: [XcodeWorkspace]] = [:]

    init(_ projects: [ProjectDescription], workspaces all: [XcodeWorkspace]) {
        for workspace in all {
            for path in workspace.paths { workspaces[path.lowercased(), default: []].append(workspace) }
        }
        let references: [String: [String]] = Dictionary(
            projects.map { (Self.key($0), $0.referencedProjects.map { $0.lowercased() }) }, uniquingKeysWith: +)
        for project in projects {
            let own: String = Self.key(project)
            let siblings: [String] = workspacePaths(around: project).map { $0.lowercased() }
            func circle(around starts: [String]) -> Set<String> {
                Set(reachable(from: starts) { references[$0] ?? [] })
            }
            circles[own] = [[own], circle(around: [own]), circle(around: siblings)]
        }
    }

    private static func key(_ project: ProjectDescription) -> String { Path.parent(project.path).lowercased() }

    func workspacePaths(around project: ProjectDescription) -> [String] {
        (workspaces[Self.key(project)] ?? []).flatMap(\.paths)
    }

    /// Nil where none is in reach, or two projects are as near as each other.
    func nearest(of candidates: [Int], to project: ProjectDescription, owner: (Int) -> ProjectDescription) -> Int? {
        for circle in candidates.isEmpty ? [] : circles[Self.key(project)] ?? [] {
            let inside: [Int] = candidates.filter { circle.contains(Self.key(owner($0))) }
            guard let first = inside.first else { continue }
            return inside.allSatisfy { owner($0).path == owner(first).path } ? first : nil
        }
        return nil
    }
}
