import HIGModel

extension Survey {
    package init(_ request: SurveyRequest) {
        self.init()
        let roots: [String] = request.paths.map { Self.root(for: $0, request: request) }
        // A path inside another's tree is read as part of that tree, so that nothing is read twice.
        let outermost: [String] = roots.map { root in
            roots.filter { Path.isWithin(root, $0) }.min { $0.utf8.count < $1.utf8.count } ?? root
        }
        for root in outermost.uniqued() {
            var part: SurveyRequest = request
            part.paths = zip(request.paths, outermost).filter { $1 == root }.map(\.0).uniqued()
            Workspace(root: root, request: part).add(to: &self)
        }
    }

    /// The tree that a path is read as part of: its repository, else the nearest folder with a project, else its app's.
    private static func root(for path: String, request: SurveyRequest) -> String {
        if let repository = request.repositoryRoot, Path.isWithin(path, repository) { return repository }
        let isFolder: Bool = (try? request.fileSystem.kind(of: path)) == .folder
        let folder: String = isFolder ? path : Path.parent(path)
        let nearby: [String] = Array(Path.upwards(from: folder).prefix(5)).filter { $0 != "/" }
        func firstFolder(withEntry matches: (String) -> Bool) -> String? {
            nearby.first { ((try? request.fileSystem.list($0)) ?? []).contains { matches($0.name) } }
        }
        if let project = firstFolder(withEntry: { Path.suffix($0) == "xcodeproj" }) { return project }
        return isFolder
            ? folder
            : firstFolder { $0.lowercased().hasSuffix("info.plist") || FileRole(name: $0) == .generator } ?? folder
    }
}

extension SurveyRequest {
    func covers(_ path: String) -> Bool { paths.contains { Path.isWithin(path, $0) } }
}
