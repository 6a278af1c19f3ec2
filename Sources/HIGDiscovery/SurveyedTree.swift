import HIGModel
import HIGReaders

/// One tree and the requested paths in it. Nothing is walked until something needs it, so one spec stays quick to check.
final class SurveyedTree: Sendable {
    private let root: @Sendable () -> String
    private let request: SurveyRequest
    private let files: ConfinedFiles
    private let named: NamedPaths
    private let loader: ImageLoader
    private let tables: TableLoader
    private let walked: Once<Inventory> = Once()
    private let found: Once<AppFinder> = Once()
    private let assembled: Memo<Int, App> = Memo()

    init(root: @autoclosure @escaping @Sendable () -> String, request: SurveyRequest) {
        self.root = root
        files = ConfinedFiles(request.fileSystem, to: request.repositoryRoot)
        var request: SurveyRequest = request
        request.fileSystem = files
        self.request = request
        named = NamedPaths(request.paths)
        tables = TableLoader(fileSystem: request.fileSystem, workers: request.workers)
        loader = ImageLoader(fileSystem: request.fileSystem)
    }

    private var inventory: Inventory {
        walked.value {
            let root: String = root()
            return Walk(root: root, request: request).inventory(from: Walk.Visit(path: root))
        }
    }
    private var finder: AppFinder {
        found.value { AppFinder(inventory: inventory, named: named, workers: request.workers) }
    }

    func add(to survey: inout Survey) {
        let neighbours: [ProjectFile] = filesBesideNamedSpecs()
        let specPaths: Set<String> = Set(neighbours.filter { named.contains($0.path) && $0.spec != nil }.map(\.path))
        let others = NamedPaths(named.all.filter { !specPaths.contains($0) })
        guard !others.all.isEmpty else {
            survey.apps += specs(among: neighbours)
            survey.reachedPaths.formUnion(survey.apps.flatMap(\.unreadPaths))
            return
        }
        let touched: [Set<String>] = pathsTouchedByEachPlan(among: others)
        // Specs come first: an app is read once, and one that a spec describes is read with every screen.
        let described: [App] = specs(among: inventory.files)
        survey.apps += described
        let apps: [App] = request.workers.map(touched.indices.filter { !touched[$0].isEmpty }) { [self] index in
            app(at: index, depth: request.depth)
        }
        survey.members += zip(finder.plans, touched).flatMap { $1.isEmpty ? [] : $0.members + $0.libraries }
        let unread = UnreadFiles(inventory: inventory, finder: finder, named: named) { files.unread }
        let rest: [App] = unread.apps(besides: survey.apps + apps)
        survey.apps += apps.filter(\.isWorthListing) + rest
        survey.reachedPaths.formUnion((described + rest).flatMap(\.unreadPaths) + pathsOfWholeApps)
        survey.configurations += inventory.files.filter { $0.role == .configuration && named.covers($0.path) }.map(
            \.path)
        survey.repositoriesWithoutGit += inventory.repositoriesWithoutGit
        survey.unreadable += unread.unreadable
        survey.skipped += (inventory.skipped + finder.skipped).filter { named.covers($0.path) }
        let occupied: Set<String> = others.touched(by: unread.paths).union(touched.joined())
        survey.emptyPaths += others.all.filter { path in
            !occupied.contains(path)
                && !(inventory.files(at: path) ?? []).contains { $0.role.isChecked || $0.spec != nil }
        }
    }

    /// To name the folder with an app's project or Info.plist is to mean the whole app, wherever its files lie.
    private var pathsOfWholeApps: [String] {
        finder.plans.indices.flatMap { index -> [String] in
            let plan: AppPlan = finder.plans[index]
            let homes: [String] = [plan.definition.path, plan.infoPlist.value?.path].compactMap {
                $0.map(Path.parent)
            }
            guard plan.kind != .loose, homes.contains(where: named.covers) else { return [] }
            let unread: [String] = app(at: index, depth: request.depth).unreadPaths
            if named.covers(inventory.root) { return unread }
            return unread + plan.definingPaths
                + (plan.members + plan.libraries).flatMap { $0.files.map(\.path) }
        }
    }

    private func pathsTouchedByEachPlan(among paths: NamedPaths) -> [Set<String>] {
        let byGroup: Memo<FileGroup, Set<String>> = Memo()
        return finder.plans.map { plan in
            var touched: Set<String> = paths.touched(by: plan.definingPaths)
            for group in plan.members + plan.libraries where touched.count < paths.all.count {
                touched.formUnion(byGroup.value(for: group) { paths.touched(by: group.files.lazy.map(\.path)) })
            }
            return touched
        }
    }

    private func app(at index: Int, depth: ReadingDepth) -> App {
        assembled.value(for: index) {
            AppAssembler(finder.plans[index], loader: loader, tables: tables).app(
                depth: depth, workers: request.workers)
        }
    }

    /// The possible specs in the folders of named XML and property list files.
    private func filesBesideNamedSpecs() -> [ProjectFile] {
        func mayBeSpec(_ name: String) -> FileRole? {
            FileRole(name: name).flatMap { $0 == .xml || $0 == .propertyList ? $0 : nil }
        }
        let candidates: [String] = named.all.filter { mayBeSpec($0) != nil }
        let listed: [String] = candidates.map(Path.parent).uniqued().flatMap { folder in
            ((try? request.fileSystem.list(folder)) ?? []).map { Path.join(folder, $0.name) }
        }
        let paths: [String] = candidates + listed.filter { mayBeSpec($0) != nil && !request.isExcluded($0, false) }
        return paths.uniqued().sorted().compactMap { path in
            mayBeSpec(path).map { ProjectFile(path: path, role: $0, fileSystem: request.fileSystem) }
        }
    }

    private func specs(among files: [ProjectFile]) -> [App] {
        let folders: [String: [SpecFile]] = Dictionary(grouping: files.compactMap(\.spec)) { Path.parent($0.file.path) }
        let specs: [Spec] = folders.sorted { $0.key < $1.key }.flatMap { Spec.specs(inOneFolder: $0.value) }
        return request.workers.map(specs.filter { $0.files.contains { named.covers($0.file.path) } }, app(of:))
    }

    private func app(of spec: Spec) -> App {
        let log = ReadingLog()
        let apps: [(index: Int, name: String)] = spec.target.map(apps(mayBeCalled:)) ?? []
        let targets: [Int] = nearest(apps.filter { $0.name == spec.target }.map(\.index), to: spec.folder)
        let declared: [String: DeclaredImage] = targets.first.map { finder.plans[$0].declaredImages } ?? [:]
        let images = SpecImages(folder: spec.folder, loader: loader, log: log, declared: declared) {
            [self] in
            (inventory.files(at: spec.folder) ?? []) + targets.flatMap { finder.plans[$0].members.resources }
        }
        var app: App = spec.app(appNames: apps.isEmpty ? nil : apps.map(\.name), log: log, artwork: images.artwork)
        app.hasImage = { images.hasImage(named: $0) }
        if app.readerFindings.isEmpty {
            app.implementations = targets.map { self.app(at: $0, depth: max(request.depth, .screens)) }
        }
        return app
    }

    /// The apps and their names. One that is named after the repository's own folder has another name in each clone,
    /// so it answers to any `target` that is not meant for another app.
    private func apps(mayBeCalled target: String) -> [(index: Int, name: String)] {
        let apps: [(offset: Int, element: AppPlan)] = finder.plans.enumerated().filter { $1.kind != .loose }
        func isAtRoot(_ plan: AppPlan) -> Bool {
            Path.parent(plan.definition.path) == request.repositoryRoot
                && (plan.kind == .folder ? plan.name : plan.folderNames.last) == request.repositoryRoot.map(Path.name)
        }
        let otherNames: [String] = apps.filter { !isAtRoot($1) || $1.kind == .target }.map(\.element.name)
        let isTaken: Bool = !Spelling.nearMisses(of: target, among: otherNames).isEmpty
        let isFree: Bool = !otherNames.contains(target)
        return apps.map { index, plan in
            let answers: Bool = (isAtRoot(plan) && !isTaken) || (isFree && plan.folderNames.contains(target))
            return (index, answers ? target : plan.name)
        }
    }

    /// Of several apps with one name, a spec means those that share the longest path with it.
    private func nearest(_ plans: [Int], to folder: String) -> [Int] {
        let shared: [Int] = plans.map { index in
            zip(Path.components(finder.plans[index].definition.path), Path.components(folder)).prefix { $0 == $1 }.count
        }
        return zip(plans, shared).filter { $1 == shared.max() }.map(\.0)
    }
}

extension App {
    fileprivate var unreadPaths: [String] {
        notChecked.map(\.location.path) + readerFindings.map(\.finding.location.path)
    }

    /// Source and storyboards outside any app mostly hold nothing to check.
    fileprivate var isWorthListing: Bool {
        kind != .loose
            || !(files.isEmpty && readerFindings.isEmpty && unresolved.isEmpty && notChecked.isEmpty
                && screens.all.isEmpty)
    }
}
