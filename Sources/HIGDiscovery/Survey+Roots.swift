import HIGModel

extension Survey {
    package init(_ request: SurveyRequest) {
        self.init()
        let roots = Roots(request: request)
        if let path = request.paths.first, request.paths.count == 1 {
            SurveyedTree(root: roots.root(for: path), request: request).add(to: &self)
            return
        }
        // A path inside another's tree is read as part of that tree, so that nothing is read twice.
        let own: [String] = request.paths.map(roots.root)
        let all: Set<String> = Set(own)
        let outermost: [String] = own.map { Path.upwards(from: $0).last(where: all.contains) ?? $0 }
        let pathsByRoot: [String: [(String, String)]] = Dictionary(grouping: zip(outermost, request.paths), by: \.0)
        for root in outermost.uniqued() {
            var part: SurveyRequest = request
            part.paths = (pathsByRoot[root] ?? []).map(\.1).uniqued()
            SurveyedTree(root: root, request: part).add(to: &self)
        }
    }
}

/// Finds the tree that a path is read as part of: its repository, else the nearest folder with a project, else its app's.
private struct Roots: Sendable {
    let request: SurveyRequest
    let marks: Memo<String, (hasProject: Bool, hasManifest: Bool, hasApp: Bool)> = Memo()

    func root(for path: String) -> String {
        if let repository = request.repositoryRoot, Path.isWithin(path, repository) { return repository }
        let isFolder: Bool = (try? request.fileSystem.kind(of: path)) == .folder
        let folder: String = isFolder ? path : Path.parent(path)
        let nearby: [String] = Path.upwards(from: folder).prefix(5).filter { $0 != "/" }
        // A framework's scripts lie above its iOS project.
        if let app = nearby.first(where: {
            Path.isWithin(path, typed: Path.join($0, "ios")) && marks(of: $0).hasManifest
        }) {
            return app
        }
        if let project = nearby.first(where: { marks(of: $0).hasProject }) { return project }
        guard !isFolder else { return folder }
        return nearby.first { marks(of: $0).hasManifest } ?? nearby.first { marks(of: $0).hasApp } ?? folder
    }

    private func marks(of folder: String) -> (hasProject: Bool, hasManifest: Bool, hasApp: Bool) {
        marks.value(for: folder) {
            let names: [String] = ((try? request.fileSystem.list(folder)) ?? []).map(\.name)
            return (
                names.contains { Path.suffix($0) == "xcodeproj" },
                names.contains { FileRole(name: $0) == .generator || FileRole(name: $0) == .frameworkManifest },
                names.contains(where: FileRole.marksApp)
            )
        }
    }
}
