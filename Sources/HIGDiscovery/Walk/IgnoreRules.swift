import HIGModel

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// The ignore rules that git applies in one folder of a repository.
struct IgnoreRules: Sendable {
    private struct Pattern: Sendable {
        let glob: Glob
        let isNegated: Bool
        /// How many folders below the repository's root its file is.
        let depth: Int
    }

    private let repository: String
    private let gitFolder: String
    private let fileSystem: any FileSystem
    /// From the weakest to the strongest.
    private var patterns: [Pattern] = []
    private var components: [[UInt8]] = []
    /// Inside an ignored folder, which was entered for the sake of its tracked files.
    private var isInIgnoredFolder: Bool = false
    private let tracked: Once<TrackedPaths> = Once()

    init(repository: String, fileSystem: any FileSystem) {
        self.repository = repository
        self.fileSystem = fileSystem
        func target(of pointer: String, prefix: String) -> String? {
            let text: String? = (try? fileSystem.read(pointer)).map { String(decoding: $0, as: UTF8.self).trimmed }
            return text?.removingPrefix(prefix).map { Path.resolve($0, from: Path.parent(pointer)) }
        }
        // In a linked worktree `.git` is a file, and what all worktrees share is in yet another folder.
        gitFolder = target(of: Path.join(repository, ".git"), prefix: "gitdir: ") ?? Path.join(repository, ".git")
        let common: String = target(of: Path.join(gitFolder, "commondir"), prefix: "") ?? gitFolder
        if let file = Self.personalFile(gitFolder: common, fileSystem: fileSystem) { addPatterns(in: file) }
        addPatterns(in: Path.join(common, "info/exclude"))
    }

    mutating func addPatterns(in path: String) {
        for rawLine in ((try? fileSystem.source(path))?.text ?? []).split(whereSeparator: \.isLineEnd) {
            var line: ArraySlice<UInt8> = rawLine
            while line.last?.is(" ") == true, line.dropLast().last?.is("\\") != true { line = line.dropLast() }
            guard let first = line.first, !first.is("#") else { continue }
            let text: String = String(decoding: line.dropFirst(first.is("!") ? 1 : 0), as: UTF8.self)
            patterns.append(Pattern(glob: Glob(text), isNegated: first.is("!"), depth: components.count))
        }
    }

    /// A tracked file is never ignored, whatever the patterns say.
    func ignores(_ name: String, at path: String, isFolder: Bool) -> Bool {
        guard matches(name, isFolder: isFolder) else { return false }
        return !tracked.value { TrackedPaths(gitFolder: gitFolder, fileSystem: fileSystem) }.has(
            Path.relative(path, from: repository))
    }

    func entering(_ name: String) -> IgnoreRules {
        var inner: IgnoreRules = self
        inner.isInIgnoredFolder = matches(name, isFolder: true)
        inner.components.append(Array(name.utf8))
        return inner
    }

    private func matches(_ name: String, isFolder: Bool) -> Bool {
        guard !isInIgnoredFolder, !patterns.isEmpty else { return isInIgnoredFolder }
        let path: [[UInt8]] = components + [Array(name.utf8)]
        for index in patterns.indices.reversed()
        where patterns[index].glob.matches(path[patterns[index].depth...], isFolder: isFolder) {
            return !patterns[index].isNegated
        }
        return false
    }

    /// `core.excludesFile`, or git's default for it. Included configuration files are not followed.
    private static func personalFile(gitFolder: String, fileSystem: any FileSystem) -> String? {
        func variable(_ name: String) -> String? { getenv(name).flatMap { String(cString: $0).nonEmpty } }
        guard let home = variable("HOME") else { return nil }
        let settings: String = Path.join(variable("XDG_CONFIG_HOME") ?? Path.join(home, ".config"), "git")
        for file in [Path.join(gitFolder, "config"), Path.join(home, ".gitconfig"), Path.join(settings, "config")] {
            for line in ((try? fileSystem.read(file)) ?? []).split(whereSeparator: \.isLineEnd).reversed() {
                let sides: [String] = line.filter { !$0.is("\"") }.split(separator: UInt8(ascii: "="), maxSplits: 1).map
                {
                    String(decoding: $0, as: UTF8.self).trimmed
                }
                guard sides.count == 2, sides[0].lowercased() == "excludesfile" else { continue }
                return Path.resolve(sides[1].removingPrefix("~/") ?? sides[1], from: home)
            }
        }
        return Path.join(settings, "ignore")
    }
}
