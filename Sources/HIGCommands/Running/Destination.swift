/// Where a command's output goes: a file, or standard output.
struct Destination {
    /// What is written. A baseline may replace a baseline, and a spec a spec.
    enum Content {
        case report, baseline, spec
    }

    /// Absolute; nil for standard output.
    let path: String?
    private let environment: Environment

    /// No name, or `-`, is standard output.
    init(_ name: String?, in environment: Environment) throws(Failure) {
        self.environment = environment
        guard let name, name != "-" else {
            path = nil
            return
        }
        let absolute: String = try environment.absolute(name)
        path = absolute
        // A stranger's commit could turn the name that CI writes to into a link.
        let folder: String = environment.currentFolder ?? "/"
        guard let root = Repository(around: folder, workingDirectory: folder, variable: environment.variable)?.root,
            Path.isWithin(Path.resolve(name, from: folder), root), !FileWriter.isStream(absolute),
            !Path.isWithin(FileWriter.target(of: absolute), root)
        else { return }
        throw Failure("Refusing to write \(name): a link takes it out of the repository. Name the real path.")
    }

    /// Fails if writing here would replace something that the run reads.
    func protect(_ selection: Selection, _ apps: [App], writing content: Content = .report) throws(Failure) {
        guard let path, !FileWriter.isStream(path) else { return }
        let real: String = FileWriter.target(of: path)
        // Whatever has that name is read as the configuration by the next run, in this folder or another.
        let isConfiguration: Bool = [path, real].contains { Path.name($0).lowercased() == Configuration.fileName }
        guard isConfiguration || Self.isInput(real, of: selection, apps, writing: content) else { return }
        let reason: String = content == .spec && !isConfiguration ? "which is part of an app" : "which higlint reads"
        throw Failure("Refusing to write over \(environment.shown(path)), \(reason). Name another file.")
    }

    private static func isInput(_ path: String, of selection: Selection, _ apps: [App], writing content: Content)
        -> Bool
    {
        guard (try? Disk().kind(of: path)) == .file else { return false }
        var read: [String] = selection.projects.compactMap(\.configuration.path)
        if content != .baseline { read += selection.projects.compactMap(\.configuration.baseline) }
        if content != .spec { read += selection.projects.flatMap(\.paths) }
        for app in apps where content != .spec || app.kind != .spec {
            read += app.files + app.readerFindings.map(\.finding.location.path)
            read += app.manifestPaths + [app.location.path]
        }
        if read.contains(where: { $0 == path || Disk().realPath($0) == path }) { return true }
        return InputFiles.include(path, replacesSpec: content == .spec)
    }

    func write(_ text: String) throws(Failure) { try write(Array(text.utf8)) }

    func write(_ bytes: [UInt8]) throws(Failure) {
        guard let path else { return try environment.print(bytes) }
        do {
            try FileWriter.replace(path, with: bytes)
        } catch {
            throw environment.failure("write", error)
        }
    }
}
