import HIGModel
import HIGReaders

/// Finds a spec's `iconFile`: a path from the spec, or a name among the images around it and those of its app.
struct SpecImages {
    let folder: String
    let loader: ImageLoader
    let log: ReadingLog
    /// Those that its app's build makes.
    let declared: [String: DeclaredImage]
    let surroundings: @Sendable () -> [ProjectFile]
    private let library: Once<ImageLibrary> = Once()

    init(
        folder: String, loader: ImageLoader, log: ReadingLog, declared: [String: DeclaredImage],
        surroundings: @escaping @Sendable () -> [ProjectFile]
    ) {
        self.declared = declared
        self.folder = folder
        self.loader = loader
        self.log = log
        self.surroundings = surroundings
    }

    func hasImage(named name: String) -> Bool { around.hasImage(named: name) }

    private var around: ImageLibrary { library.value { loader.library(of: surroundings()) } }

    func artwork(named name: String) -> Fact<Artwork> {
        guard !BuildVariables.appear(in: name) else { return .unknown }
        if let image = declared[name] { return image.artwork(loader: loader, log: log) }
        let path: String = Path.resolve(name, from: folder)
        var entries: [FolderEntry] = []
        do { entries = try loader.fileSystem.list(Path.parent(path)) } catch {
            guard error.cause == .missing else {
                log.notChecked(.unreadable(FileError(path, error.cause)))
                return .unknown
            }
        }
        let siblings: [String] = entries.map(\.name)
            .filter { FileRole(name: $0) == .image }.sorted().map { Path.join(Path.parent(path), $0) }
        let atPath: Fact<Artwork> = ImageLibrary(catalogs: [], looseFiles: siblings, isComplete: true, loader: loader)
            .artwork(named: Path.name(path), log: log)
        guard atPath.isAbsent else { return atPath }
        // With no image anywhere near, the artwork is kept somewhere else.
        return around.isEmpty && siblings.isEmpty ? .unknown : around.artwork(named: name, log: log)
    }
}
