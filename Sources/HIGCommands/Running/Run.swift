/// The selected projects, checked: where `lint` and the commands that build on it start.
struct Run {
    let selection: Selection
    var inspections: [Inspection]

    init(_ arguments: Arguments, in environment: Environment, depth: ReadingDepth? = nil) throws(Failure) {
        selection = try Selection(arguments, in: environment)
        inspections = selection.projects.map { Inspection(of: $0.survey(depth: depth), in: $0) }
    }

    /// Reads every screen, and runs no rule.
    init(reading selection: Selection) {
        self.selection = selection
        inspections = selection.projects.map { selected in
            var project: Project = selected
            project.rules = RuleSet([])
            project.baseline = nil
            return Inspection(of: project.survey(depth: .screens), in: project)
        }
    }

    /// Passes the app that `--app` names and its specs, or all without that flag.
    func appFilter() throws(Failure) -> (App) -> Bool {
        guard let name = selection.arguments[.app] else { return { _ in true } }
        let built: [App] = apps.filter { $0.kind == .target || $0.kind == .folder }
        let isTarget: Bool = built.contains { $0.name == name }
        guard isTarget || built.contains(where: { $0.folderNames.contains(name) }) else {
            throw Failure(unknown: "app", name, among: built.map(\.name))
        }
        return { app in
            app.kind == .spec ? app.target == name : isTarget ? app.name == name : app.folderNames.contains(name)
        }
    }

    var apps: [App] { inspections.flatMap(\.survey.apps) }

    var report: Report {
        Report(
            inspections, workingDirectory: selection.workingDirectory, repositoryRoot: selection.repositoryRoot,
            showing: selection.arguments.choice(.show) ?? .note)
    }

    /// Why the run cannot vouch for what it was pointed at: paths that could not be read, or that held nothing.
    var pathFailures: [Failure] {
        let environment: Environment = selection.environment
        let unreadable: [Failure] = inspections.flatMap(\.survey.unreadable).uniqued(by: \.path).map {
            environment.failure("read", $0)
        }
        guard !selection.arguments.has(.allowEmpty) else { return unreadable }
        return unreadable
            + emptyPaths.map { path, reason in
                Failure("Nothing to check in \(environment.shown(path).quoted): \(reason). Use --allow-empty to pass.")
            }
    }

    /// A hook or a shell's glob names unrelated files beside the right ones, so those count only if all are empty.
    private var emptyPaths: [(path: String, reason: String)] {
        let isAllEmpty: Bool = inspections.allSatisfy { Set($0.survey.emptyPaths).count == $0.project.paths.count }
        return inspections.flatMap { inspection in
            let project: Project = inspection.project
            return inspection.survey.emptyPaths.compactMap { path in
                let isFolder: Bool = (try? project.fileSystem.kind(of: path)) == .folder
                if project.excludes(path, isFolder: isFolder) { return isAllEmpty ? (path, "it is excluded") : nil }
                let lack: String = "no spec, app, storyboard or source file"
                if isFolder { return (path, "it holds \(lack)\(project.isStaged ? " that is staged" : "")") }
                return isAllEmpty ? (path, "it is \(lack)") : nil
            }
        }
    }

    /// What `--verbose` adds.
    var details: [String] {
        let shown: (String) -> String = selection.environment.shown
        return inspections.flatMap { inspection -> [String] in
            let configuration: Configuration = inspection.project.configuration
            var lines: [String] = []
            if let path = configuration.path { lines.append("configuration: \(shown(path))") }
            if let path = inspection.project.baseline?.path { lines.append("baseline: \(shown(path))") }
            lines += inspection.survey.apps.map { app in
                "\(app.kind.label): \(app.name.quoted) at \(shown(app.location.path)), \(app.files.count.counting("file"))"
            }
            lines += inspection.survey.skipped.map { "skipped: \(shown($0.path)): \($0.reason)" }
            lines += inspection.unresolved.map {
                "unresolved: \($0.location.label(path: shown($0.location.path))): \($0.reason)"
            }
            lines += inspection.staleEntries.map { "stale: \(shown($0.path)): \($0.rule) about \($0.subject.quoted)" }
            return lines
        }
    }

    /// What became of the stored entries, for standard error.
    var remarksOnEntries: [String] {
        func entries(_ count: Int, _ kind: String = "") -> String {
            "\(count) \(kind)\(count == 1 ? "entry" : "entries")"
        }
        let moved: Int = inspections.reduce(0) { $0 + $1.movedEntryCount }
        let stale: Int = inspections.reduce(0) { $0 + $1.staleEntries.count }
        var lines: [String] = []
        if moved > 0 {
            lines.append("\(entries(moved)) of the baseline followed a move, which --prune-baseline records.")
        }
        if stale > 0 {
            lines.append(
                "The baseline has \(entries(stale, "stale ")), which --verbose lists and --prune-baseline drops.")
        }
        return lines
    }

    /// What the run could not go by, for standard error.
    var warnings: [String] {
        let shown: (String) -> String = selection.environment.shown
        let used = Set<String>(inspections.compactMap(\.project.configuration.path))
        let unused: [String] = inspections.flatMap(\.survey.configurations).uniqued().filter { !used.contains($0) }
        var lines: [String] = inspections.flatMap(\.survey.repositoriesWithoutGit).uniqued().map {
            "git cannot be run in \(shown($0).quoted), so .gitignore was not applied and files that the checkout leaves out went unnoticed."
        }
        if !unused.isEmpty {
            lines.append(
                "Not used: \(unused.map(shown).inWords()). A configuration counts only where its folder is the one that is checked."
            )
        }
        return lines
    }
}

extension App.Kind {
    fileprivate var label: String {
        switch self {
        case .spec: "spec"
        case .target: "app (target)"
        case .folder: "app (folder)"
        case .loose: "outside any app"
        }
    }
}
