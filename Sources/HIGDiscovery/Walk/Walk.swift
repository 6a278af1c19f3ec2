import HIGModel
import HIGReaders

/// The one walk over a tree. It lists folders in parallel, and enters a skipped one only if a target has members there.
struct Walk: Sendable {
    struct Visit: Sendable {
        var path: String
        /// What git ignores in the repository around it.
        var ignored: Set<String> = []
        /// Off inside an excluded folder that was named all the same.
        var honoursExclusions: Bool = true
        /// Inside a vendored folder, which was entered for the sake of a target's members.
        var isVendored: Bool = false
    }

    /// What one folder holds, in the order of its names.
    struct FolderContents: Sendable {
        var files: [ProjectFile] = []
        var folders: [Visit] = []
        var links: [(visit: Visit, kind: FileKind, target: String)] = []
        var skipped: [Skipped] = []
        /// The folders that are skipped for their names alone.
        var unentered: [Visit] = []
        var listsDependencies: Bool = false
        var notChecked: [NotChecked] = []
        /// Places that may hold files of an app, but were not seen.
        var unseenPaths: [String] = []
        var leftOutScripts: [String] = []
        var repositoryWithoutGit: String?
        var failure: FileError?
    }

    private let root: String
    let request: SurveyRequest
    /// The named paths and the folders above them, which are entered whatever they are.
    private let forced: Set<String>
    private let helpers: TuistHelpers.Cache = Memo()

    init(root: String, request: SurveyRequest) {
        self.root = root
        self.request = request
        forced = Set(request.paths.flatMap(Path.upwards))
    }

    func inventory(from start: Visit) -> Inventory {
        var folders: [String: FolderContents] = [:]
        var followed: Set<String> = []
        var starts: [Visit] = [start]
        // Links wait for the end of each round, so that which of two is followed never depends on timing.
        while !starts.isEmpty {
            let round: [String: FolderContents] = walk(below: starts)
            folders.merge(round) { $1 }
            starts = []
            for (path, original) in round.filter({ !$0.value.links.isEmpty }).sorted(by: { $0.key < $1.key }) {
                var contents: FolderContents = original
                followLinks(in: &contents, followed: &followed)
                starts += contents.folders.dropFirst(original.folders.count)
                folders[path] = contents
            }
        }
        return Inventory(root: start.path, folders: folders, walk: self)
    }

    private func walk(below starts: [Visit]) -> [String: FolderContents] {
        var folders: [String: FolderContents] = [:]
        var level: [Visit] = starts
        while !level.isEmpty {
            let found: [FolderContents] = request.workers.map(level) { list($0) }
            folders.merge(zip(level.map(\.path), found)) { $1 }
            level = found.flatMap(\.folders)
        }
        return folders
    }

    /// A link to somewhere else in the tree stays a link, since its target is found anyway. Any other is followed, once.
    private func followLinks(in contents: inout FolderContents, followed: inout Set<String>) {
        for link in contents.links where !Path.isWithin(link.target, root) && !Path.isWithin(root, link.target) {
            if link.kind == .folder {
                guard !Path.upwards(from: link.target).contains(where: followed.contains) else { continue }
                followed.insert(link.target)
            }
            add(link.visit, kind: link.kind, to: &contents)
        }
    }

    private func list(_ visit: Visit) -> FolderContents {
        var contents = FolderContents()
        let entries: [FolderEntry]
        do {
            entries = try request.fileSystem.list(visit.path).sorted { $0.name < $1.name }
        } catch {
            contents.failure = error
            return contents
        }
        var visit: Visit = visit
        if let git = entries.first(where: { $0.name == ".git" }) {
            if git.kind == .file, request.repositoryRoot != nil, !forced.contains(visit.path) {
                contents.skipped = [Skipped(path: visit.path, reason: "a submodule or another worktree")]
                contents.unseenPaths = [visit.path]
                return contents
            }
            let checkout = Checkout(root: visit.path, git: git, request: request)
            visit.ignored = checkout.ignored
            contents.unseenPaths = checkout.submodules
            if !checkout.isKnown { contents.repositoryWithoutGit = visit.path }
            for (path, roles) in checkout.leftOut.sorted(by: { $0.key < $1.key }) {
                contents.unseenPaths.append(path)
                let name: String = Path.name(path)
                guard !FolderName.isVendored(name),
                    !FolderName.holdsTests(name), !request.isExcluded(path, true)
                else { continue }
                if roles.contains(where: \.mayHoldInteractions) {
                    contents.notChecked.append(.leftOutOfCheckout(path))
                } else if roles.contains(.script) {
                    contents.leftOutScripts.append(path)
                }
            }
        }
        contents.listsDependencies = entries.contains { FileRole.listsDependencies(name: $0.name) }
        for entry in entries where entry.name != ".git" && entry.kind != .special {
            guard entry.kind != .file || FileRole(name: entry.name) != nil else { continue }
            guard let inner = admit(entry, among: entries, in: visit, contents: &contents) else { continue }
            if entry.kind != .link {
                add(inner, kind: entry.kind, to: &contents)
            } else if let target = request.fileSystem.realPath(inner.path),
                let kind = try? request.fileSystem.kind(of: target)
            {
                contents.links.append((inner, kind, target))
            } else {
                addBrokenLink(inner, to: &contents)
            }
        }
        return contents
    }

    private func addBrokenLink(_ link: Visit, to contents: inout FolderContents) {
        // Reading it then fails, as for any other spec that cannot be opened.
        if SpecFile.isConventionalName(link.path) { return add(link, kind: .file, to: &contents) }
        contents.skipped.append(Skipped(path: link.path, reason: "a link that leads nowhere"))
        guard let role = FileRole(name: Path.name(link.path)) else { return }
        contents.unseenPaths.append(link.path)
        if (role.mayHoldInteractions && role != .xml && role != .propertyList) || FileRole.isInfoPlist(name: link.path)
        {
            contents.notChecked.append(.unreadable(FileError(link.path, .other("it is a link that leads nowhere"))))
        }
    }

    /// Nil, with the reason noted, for an entry that is left out.
    private func admit(
        _ entry: FolderEntry, among siblings: [FolderEntry], in visit: Visit, contents: inout FolderContents
    ) -> Visit? {
        let path: String = Path.join(visit.path, entry.name)
        let isExcluded: Bool = visit.honoursExclusions && request.isExcluded(path, entry.kind != .file)
        var inner: Visit = visit
        inner.path = path
        inner.honoursExclusions = visit.honoursExclusions && !isExcluded
        if forced.contains(path) { return inner }
        if isExcluded || visit.ignored.contains(path) {
            contents.skipped.append(Skipped(path: path, reason: isExcluded ? "excluded" : "ignored by git"))
            if isExcluded || FileRole(name: entry.name)?.holdsImages == true { contents.unseenPaths.append(path) }
            return nil
        }
        guard entry.kind != .file, let reason = reasonToSkip(folder: path, among: siblings) else { return inner }
        contents.skipped.append(Skipped(path: path, reason: reason))
        inner.isVendored = true
        if entry.kind == .folder { contents.unentered.append(inner) }
        return nil
    }

    /// Why a folder is not the project's own work, if it is not.
    private func reasonToSkip(folder: String, among siblings: [FolderEntry]) -> String? {
        let name: String = Path.name(folder)
        let isDotNetOutput: Bool =
            (name == "bin" || name == "obj") && siblings.contains { $0.name.hasSuffix(".csproj") }
        if isDotNetOutput || FolderName.isBuilt(name) { return "built" }
        guard FolderName.isVendored(name) else { return nil }
        let inside: [FolderEntry] = FolderName.mayBeOwn(name) ? (try? request.fileSystem.list(folder)) ?? [] : []
        let isApp: Bool = inside.map(\.name).contains { name in
            FileRole.marksApp(name: name) || FileRole.listsDependencies(name: name) || Path.suffix(name) == "xcodeproj"
        }
        return isApp ? nil : "vendored"
    }

    private func add(_ visit: Visit, kind: FileKind, to contents: inout FolderContents) {
        let role: FileRole? = FileRole(name: Path.name(visit.path))
        if kind == .folder, role != .catalog {
            contents.folders.append(visit)
        } else if let role, kind == (role == .catalog ? .folder : .file) {
            contents.files.append(
                ProjectFile(
                    path: visit.path, role: role, isVendored: visit.isVendored, helpers: helpers,
                    fileSystem: request.fileSystem))
        }
    }
}
