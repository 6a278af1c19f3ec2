import HIGModel

/// What git says of one repository's working tree.
struct Checkout: Sendable {
    /// The files and folders that are ignored. A tracked file is never among them.
    let ignored: Set<String>
    /// The outermost files and folders that a sparse checkout has left out, each with the roles of its tracked files.
    private(set) var leftOut: [String: Set<FileRole>] = [:]

    /// Checked out or not.
    private(set) var submodules: [String] = []
    /// False where git could not be run, or could not read the repository.
    let isKnown: Bool

    init(root: String, git: FolderEntry, request: SurveyRequest) {
        func list(_ options: [String]) -> [String] { request.listGitFiles(options, root) ?? [] }
        let answer: [String]? = request.listGitFiles(
            ["--others", "--ignored", "--exclude-standard", "--directory"], root)
        isKnown = answer != nil
        let listed: [String] = (answer ?? []).map { Path.resolve($0, from: root) }
        // Git compares bytes, so it takes a tracked name whose accents the disk has decomposed for another.
        let hasAccents: Bool = listed.contains { $0.utf8.contains { $0 >= 0x80 } }
        let tracked: [String] = hasAccents ? list([]).flatMap { Path.upwards(from: Path.join(root, $0)) } : []
        // Git also lists a folder that no pattern names if all in it is ignored, and then lists that too.
        ignored = Set(listed).subtracting(listed.map(Path.parent) + tracked)
        if request.fileSystem.exists(Path.join(root, ".gitmodules")) {
            submodules = list(["--stage"]).filter { $0.hasPrefix("160000") }.map {
                Path.join(root, $0.pieces(between: "\t").last ?? "")
            }
        }
        guard git.kind == .file || request.fileSystem.exists(Path.join(root, ".git/info/sparse-checkout")) else {
            return
        }
        let isOnDisk: Memo<String, Bool> = Memo()
        for name in list(["-t"]).compactMap({ $0.removingPrefix("S ") }) {
            guard let role = FileRole(name: Path.name(name)) else { continue }
            let absent: [String] = Path.upwards(from: Path.join(root, name)).prefix { path in
                !isOnDisk.value(for: path) { request.fileSystem.exists(path) }
            }
            if let outermost = absent.last { leftOut[outermost, default: []].insert(role) }
        }
    }
}
