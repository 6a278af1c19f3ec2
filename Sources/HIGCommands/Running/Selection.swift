import HIGRules

/// What the arguments ask to have checked: the paths, grouped by the repository and configuration that they share.
struct Selection {
    private struct Home: Hashable {
        let repository: Repository?
        let configuration: String?
    }

    private(set) var projects: [Project] = []
    let arguments: Arguments
    let environment: Environment
    let workingDirectory: String
    private var indices: [Repository: GitIndex] = [:]
    private var bases: [Repository: Base] = [:]
    private var unstaged: any FileSystem = Disk()

    init(_ arguments: Arguments, in environment: Environment) throws(Failure) {
        self.arguments = arguments
        self.environment = environment
        workingDirectory = try environment.workingDirectory()
        var homes: [Home] = []
        var paths: [Home: [String]] = [:]
        for (word, path) in try namedPaths() {
            let repository: Repository? = self.repository(around: path)
            let files: any FileSystem = try fileSystem(for: path, in: repository)
            let isFolder: Bool = try kind(of: path, named: word, in: files) == .folder
            let folder: String = isFolder ? path : Path.parent(path)
            let home = Home(
                repository: repository, configuration: try configurationPath(from: folder, in: repository, files: files)
            )
            if paths[home] == nil { homes.append(home) }
            paths[home, default: []].append(path)
        }
        for home in homes { projects.append(try project(at: home, paths: (paths[home] ?? []).uniqued())) }
    }

    /// What a CI system takes paths to start from: the repository that it runs in, else the one that is checked.
    var repositoryRoot: String {
        let own: String = repository(around: workingDirectory)?.root ?? workingDirectory
        let holdsAll: Bool = projects.allSatisfy { $0.paths.allSatisfy { Path.isWithin($0, own) } }
        guard let checked = projects.first?.repositoryRoot else { return own }
        return holdsAll && repository(around: workingDirectory) != nil ? own : checked
    }

    var repositories: [Repository] { projects.compactMap { $0.paths.first.flatMap(repository(around:)) }.uniqued() }

    var readsStandardInput: Bool { arguments.operands.contains("-") || arguments.has(.standardInputName) }

    /// Each operand with its real path.
    private mutating func namedPaths() throws(Failure) -> [(word: String, path: String)] {
        if readsStandardInput { return [("-", try takeStandardInput())] }
        var named: [(word: String, path: String)] = []
        for word in arguments.operands.isEmpty ? ["."] : arguments.operands {
            guard !word.isEmpty else { throw Failure("A path is empty. Is a variable not set?") }
            let path: String = try environment.absolute(word)
            named.append((word, Self.widened(Disk().realPath(path) ?? path)))
        }
        return named
    }

    /// To name an Xcode project or workspace is to mean its folder, where the findings are.
    private static func widened(_ path: String) -> String {
        let bundle: String = ["project.pbxproj", "project.xcproj"].contains(Path.name(path)) ? Path.parent(path) : path
        let isBundle: Bool = ["xcodeproj", "xcworkspace"].contains(Path.suffix(bundle)) && Disk().exists(path)
        return isBundle ? widened(Path.parent(bundle)) : path
    }

    /// Lays standard input over the disk, so that it is checked among its neighbours, and returns its path there.
    private mutating func takeStandardInput() throws(Failure) -> String {
        guard arguments.operands.allSatisfy({ $0 == "-" }), !arguments.has(.staged) else {
            throw Failure("Standard input is checked alone, without other paths or --staged.")
        }
        let contents: [UInt8] = try environment.readInput()
        let name: String = try environment.absolute(arguments[.standardInputName] ?? Self.name(for: contents))
        let path: String = Disk().realPath(name) ?? name
        guard (try? Disk().kind(of: path)) != .folder else { throw Failure("--stdin-filename names a folder.") }
        unstaged = MemoryFileSystem([path: contents], over: Disk())
        return path
    }

    private static func name(for contents: [UInt8]) -> String {
        let text: [UInt8] = TextEncoding(detectedIn: contents).decode(contents)
        if text.mentions("<plist") || text.first(where: { !$0.isSpace })?.is("<") != true { return "stdin.plist" }
        if text.mentions("<interactions") { return "stdin.interactions.xml" }
        return text.mentions("targetRuntime=") ? "stdin.storyboard" : "stdin.xml"
    }

    private func repository(around path: String) -> Repository? {
        Repository(around: path, workingDirectory: workingDirectory, variable: environment.variable)
    }

    private mutating func fileSystem(for path: String, in repository: Repository?) throws(Failure) -> any FileSystem {
        guard arguments.has(.staged) else { return unstaged }
        guard let repository else {
            throw Failure("--staged needs a git repository, and \(environment.shown(path).quoted) is in none.")
        }
        if let index = indices[repository] { return index }
        let index: GitIndex = try GitIndex(repository)
        indices[repository] = index
        return index
    }

    private func kind(of path: String, named word: String, in files: any FileSystem) throws(Failure) -> FileKind {
        let kind: FileKind
        do {
            kind = try files.kind(of: path)
        } catch {
            let names: [String] = error.cause == .missing ? Program.commands.map(\.name) : []
            let advice: String? = Spelling.nearMisses(of: word, among: names).first.map {
                $0 == word ? " A command comes before any flag." : " Did you mean the command \($0.quoted)?"
            }
            throw Failure(unreadable(error, as: word).message + (advice ?? ""))
        }
        guard kind != .special else {
            throw Failure("Cannot read \(word): it is not a regular file. To check a stream, name - and pipe it in.")
        }
        return kind
    }

    private func unreadable(_ error: FileError, as name: String) -> Failure {
        let isUnstaged: Bool = arguments.has(.staged) && error.cause == .missing && Disk().exists(error.path)
        let advice: String = error.cause == .outside ? " Name it on the command line." : environment.advice(on: error)
        return Failure("Cannot read \(name): \(isUnstaged ? "it is not in git's index" : error.reason).\(advice)")
    }

    private func configurationPath(
        from folder: String, in repository: Repository?, files: any FileSystem
    ) throws(Failure) -> String? {
        if let named = arguments[.config] { return try environment.absolute(named) }
        for above in Path.upwards(from: folder) where Path.isWithin(above, repository?.root ?? "/") {
            let path: String = Path.join(above, Configuration.fileName)
            do {
                _ = try files.kind(of: path)
                return path
            } catch {
                // To pass over one that cannot be seen would be a silent default.
                let isThere: Bool = error.cause != .missing || !arguments.has(.staged) && Disk().isLink(path)
                if isThere { throw unreadable(error, as: "the configuration \(environment.shown(path))") }
            }
        }
        return nil
    }

    private mutating func project(at home: Home, paths: [String]) throws(Failure) -> Project {
        let files: any FileSystem = try fileSystem(for: paths.first ?? workingDirectory, in: home.repository)
        let own = ConfinedFiles(files, to: home.repository?.root)
        var configuration = Configuration()
        if let path = home.configuration {
            configuration = try Configuration(
                source("the configuration", path, in: arguments.has(.config) ? files : own),
                rules: Catalog.rules.map(\.info))
        }
        configuration.failOn = arguments.choice(.failOn) ?? configuration.failOn
        if let named = arguments[.baseline] { configuration.baseline = try environment.absolute(named) }
        let rules = RuleSet(
            Catalog.rules, configuration: configuration, only: arguments.all(.only), disabled: arguments.all(.disable))
        var project = Project(
            paths: paths, repositoryRoot: home.repository?.root, fileSystem: files, configuration: configuration,
            rules: rules)
        if let path = configuration.baseline, !arguments.has(.writeBaseline), !arguments.has(.noBaseline) {
            project.baseline = try Baseline(
                source(
                    "the baseline", files.realPath(path) ?? path,
                    in: arguments.has(.baseline) || arguments.has(.config) ? files : own))
        }
        project.configuration.exclusions += try exclusions(in: project)
        project.base = try base(of: home.repository, for: paths)
        project.isStaged = arguments.has(.staged)
        if let jobs = arguments[.jobs] {
            guard let count = Int(jobs), count > 0 else { throw Failure("--jobs needs a whole number above 0.") }
            project.workers = Workers(count: count)
        }
        return project
    }

    private mutating func base(of repository: Repository?, for paths: [String]) throws(Failure) -> Base? {
        guard let reference = arguments[.since] else { return nil }
        guard let repository else {
            let name: String = environment.shown(paths.first ?? workingDirectory)
            throw Failure("--since needs a git repository, and \(name.quoted) is in none.")
        }
        if bases[repository] == nil {
            bases[repository] = try Base(reference, in: repository, index: indices[repository])
        }
        return bases[repository]
    }

    /// A pattern is relative to the working directory, and to the checked folder if that lies outside it.
    private func exclusions(in project: Project) throws(Failure) -> [PathPattern] {
        guard arguments.has(.exclude) else { return [] }
        let outside: [String] = [project.commonFolder].filter { !Path.isWithin($0, workingDirectory) }
        var patterns: [PathPattern] = []
        for text in arguments.all(.exclude) {
            guard !text.hasPrefix("!") else { throw Failure("--exclude cannot be negated with \"!\".") }
            patterns += ([workingDirectory] + outside).map { PathPattern(text, in: $0) }
            if text.hasPrefix("/") { patterns.append(PathPattern(try environment.absolute(text), in: "/")) }
        }
        return patterns
    }

    private func source(_ noun: String, _ path: String, in files: any FileSystem) throws(Failure) -> SourceFile {
        do {
            return try files.source(path)
        } catch {
            throw unreadable(error, as: "\(noun) \(environment.shown(path))")
        }
    }
}
