import HIGModel

/// The one walk over a tree. It lists folders in parallel, and never enters one that is skipped.
struct Walk: Sendable {
    struct Visit: Sendable {
        let path: String
        var ignoreRules: IgnoreRules?
        /// Off inside an excluded folder that was named all the same.
        var honoursExclusions: Bool = true
    }

    /// What one folder holds, in the order of its names.
    struct Listing: Sendable {
        var files: [ProjectFile] = []
        var folders: [Visit] = []
        var links: [(visit: Visit, kind: FileKind, target: String)] = []
        var skipped: [Skipped] = []
        /// Places that may hold files of an app, but were not seen.
        var blindSpots: [String] = []
        var failure: FileError?
    }

    private let root: String
    private let request: SurveyRequest
    /// The named paths and the folders above them, which are entered whatever they are.
    private let forced: Set<String>

    static func inventory(of root: String, request: SurveyRequest) -> Inventory {
        let walk: Walk = Walk(root: root, request: request, forced: Set(request.paths.flatMap(Path.upwards)))
        var listings: [String: Listing] = [:]
        var followed: Set<String> = []
        var starts: [Visit] = [Visit(path: root)]
        // Links wait for the end of each round, so that which of two is followed never depends on timing.
        while !starts.isEmpty {
            let round: [String: Listing] = walk.listings(below: starts)
            listings.merge(round) { $1 }
            starts = []
            for (path, original) in round.filter({ !$0.value.links.isEmpty }).sorted(by: { $0.key < $1.key }) {
                var listing: Listing = original
                walk.followLinks(in: &listing, followed: &followed)
                starts += listing.folders.dropFirst(original.folders.count)
                listings[path] = listing
            }
        }
        return Inventory(root: root, listings: listings, fileSystem: request.fileSystem)
    }

    private func listings(below starts: [Visit]) -> [String: Listing] {
        let listings: Guarded<[String: Listing]> = Guarded([:])
        request.workers.drain(starts) { visit in
            let listing: Listing = list(visit)
            listings.withLock { $0[visit.path] = listing }
            // Everything else waits for a project file, so it is parsed as soon as it is seen.
            for file in listing.files where file.role == .project { _ = file.content }
            return listing.folders
        }
        return listings.withLock { $0 }
    }

    /// A link to somewhere else in the tree stays a link, since its target is found anyway. Any other is followed, once.
    private func followLinks(in listing: inout Listing, followed: inout Set<String>) {
        for link in listing.links where !Path.isWithin(link.target, root) && !Path.isWithin(root, link.target) {
            if link.kind == .folder {
                guard !Path.upwards(from: link.target).contains(where: followed.contains) else { continue }
                followed.insert(link.target)
            }
            add(link.visit, kind: link.kind, to: &listing)
        }
    }

    private func list(_ visit: Visit) -> Listing {
        var listing: Listing = Listing()
        let entries: [FolderEntry]
        do {
            entries = try request.fileSystem.list(visit.path).sorted { $0.name < $1.name }
        } catch {
            listing.failure = error
            return listing
        }
        var rules: IgnoreRules? = visit.ignoreRules
        if let git = entries.first(where: { $0.name == ".git" }) {
            if git.kind == .file, request.repositoryRoot != nil, !forced.contains(visit.path) {
                listing.skipped = [Skipped(path: visit.path, reason: "a submodule or another worktree")]
                return listing
            }
            rules = request.honoursGitIgnore ? IgnoreRules(repository: visit.path, fileSystem: request.fileSystem) : nil
        }
        if entries.contains(where: { $0.name == ".gitignore" }) {
            rules?.addPatterns(in: Path.join(visit.path, ".gitignore"))
        }
        for entry in entries where entry.name != ".git" && entry.kind != .special {
            guard entry.kind != .file || FileRole(name: entry.name) != nil else { continue }
            guard let inner = admit(entry, among: entries, in: visit, rules: rules, listing: &listing) else { continue }
            if entry.kind != .link {
                add(inner, kind: entry.kind, to: &listing)
            } else if let target = request.fileSystem.realPath(inner.path),
                let kind = try? request.fileSystem.kind(of: target)
            {
                listing.links.append((inner, kind, target))
            } else {
                listing.skipped.append(Skipped(path: inner.path, reason: "a link that leads nowhere"))
                if FileRole(name: entry.name) != nil { listing.blindSpots.append(inner.path) }
            }
        }
        return listing
    }

    /// Nil, with the reason noted, for an entry that is left out.
    private func admit(
        _ entry: FolderEntry, among siblings: [FolderEntry], in visit: Visit, rules: IgnoreRules?,
        listing: inout Listing
    ) -> Visit? {
        let path: String = Path.join(visit.path, entry.name)
        let isFolder: Bool = entry.kind != .file
        let isExcluded: Bool = visit.honoursExclusions && request.isExcluded(path, isFolder)
        let isDotNetOutput: Bool =
            (entry.name == "bin" || entry.name == "obj") && siblings.contains { $0.name.hasSuffix(".csproj") }
        let kindOfFolder: String? = isDotNetOutput ? "built" : isFolder ? FolderName.reasonToSkip(entry.name) : nil
        let isIgnored: Bool =
            kindOfFolder == nil && rules?.ignores(entry.name, at: path, isFolder: entry.kind == .folder) == true
        if let reason = isExcluded ? "excluded" : isIgnored ? "ignored by git" : kindOfFolder, !forced.contains(path) {
            listing.skipped.append(Skipped(path: path, reason: reason))
            if isExcluded || (isIgnored && FileRole(name: entry.name)?.holdsImages == true) {
                listing.blindSpots.append(path)
            }
            return nil
        }
        return Visit(
            path: path, ignoreRules: isFolder && !isIgnored ? rules?.entering(entry.name) : nil,
            honoursExclusions: visit.honoursExclusions && !isExcluded)
    }

    private func add(_ visit: Visit, kind: FileKind, to listing: inout Listing) {
        let role: FileRole? = FileRole(name: Path.name(visit.path))
        if kind == .folder, role != .catalog {
            listing.folders.append(visit)
        } else if let role, kind == (role == .catalog ? .folder : .file) {
            listing.files.append(ProjectFile(path: visit.path, role: role, fileSystem: request.fileSystem))
        }
    }
}
