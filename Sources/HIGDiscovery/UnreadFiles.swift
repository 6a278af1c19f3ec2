import HIGModel
import HIGReaders
import HIGSyntax

/// The files at the requested paths that could not be read or parsed, and are our business.
struct UnreadFiles {
    /// What a pass would mean nothing without: a named path, a spec, an Info.plist or a project file.
    private(set) var unreadable: [FileError] = []
    private var readerFindings: [ReaderFinding] = []
    private var notChecked: [NotChecked]

    /// `failures` are those of all readers so far.
    init(inventory: Inventory, finder: AppFinder, named: NamedPaths, failures: () -> [FileError]) {
        notChecked = (inventory.notChecked + finder.notChecked).filter { named.covers($0.location.path) }
        for error in inventory.unlistedFolders where named.covers(error.path) {
            if named.contains(error.path) { unreadable.append(error) } else { notChecked.append(.unreadable(error)) }
        }
        // Source and storyboards are noted by the app that they belong to.
        for file in inventory.files
        where (file.role.mayDescribeApp || [.project, .misnamedSpec, .otherYAML].contains(file.role))
            && named.covers(file.path) && !finder.settledPaths.contains(file.path)
        {
            add(file, isNamed: named.contains(file.path))
        }
        for path in named.all {
            let files: [ProjectFile] = inventory.files(at: path) ?? []
            // One unreadable source file leaves a gap. With all of them unreadable, a pass would mean nothing.
            let checked: [ProjectFile] = files.filter(\.role.isChecked)
            if let error = checked.first?.denial, checked.allSatisfy({ $0.denial != nil }) { unreadable.append(error) }
            let isFolder: Bool = (try? inventory.fileSystem.kind(of: path)) == .folder
            if !isFolder, files.first?.spec == nil, !FileRole.isAppleDouble(path) {
                parse(named: path, from: inventory.fileSystem)
            }
        }
        unreadable = unreadable.uniqued(by: \.path)
        let said = Set<String>(unreadable.map(\.path) + notChecked.map(\.location.path))
        notChecked += failures().filter {
            !said.contains($0.path) && (named.covers($0.path) || inventory.isOutsideRepository($0.path))
        }.map(NotChecked.unreadable)
    }

    var paths: [String] { readerFindings.map(\.finding.location.path) + unreadable.map(\.path) }

    /// One app that holds what no other has met.
    func apps(besides others: [App]) -> [App] {
        let broken: Set<String> = Set(others.flatMap(\.readerFindings).map(\.finding.location.path))
        let readerFindings: [ReaderFinding] = readerFindings.uniqued(by: \.finding.location.path).filter {
            !broken.contains($0.finding.location.path)
        }
        let noted: Set<NotChecked> = Set(others.flatMap(\.notChecked))
        let notChecked: [NotChecked] = notChecked.filter { !noted.contains($0) }
        let first: Location? = readerFindings.first?.finding.location ?? notChecked.first?.location
        guard let location = first else { return [] }
        var app = App(kind: .loose, name: Path.name(location.path), location: location)
        app.readerFindings = readerFindings
        app.notChecked = notChecked
        app.files = readerFindings.map(\.finding.location.path)
        return [app]
    }

    private mutating func add(_ file: ProjectFile, isNamed: Bool) {
        switch file.content {
        case .broken(let error, isOurs: true): readerFindings.append(ReaderFinding(error))
        case .nearSpec(let spec) where !isNamed: notChecked.append(spec.notChecked)
        case .notChecked(let cause) where file.isEssential || file.role == .generator || file.role == .otherYAML:
            notChecked.append(cause)
        case .project(let project): notChecked += project.manifest?.gaps ?? []
        case .unreadable(let error) where file.isEssential: unreadable.append(error)
        case .unreadable(let error) where file.role != .otherYAML: notChecked.append(.unreadable(error))
        default: break
        }
    }

    /// A named file must parse, whether or not a check needs it.
    private mutating func parse(named path: String, from fileSystem: any FileSystem) {
        do {
            let file: SourceFile = try fileSystem.source(path)
            if let spec = NearSpec(file) { return readerFindings.append(spec.readerFinding) }
            switch file.isLFSPointer ? "" : Path.suffix(path) {
            case "plist", "strings": _ = try ValueTree(propertyList: file)
            case "json", "xcstrings", "xcproj": _ = try ValueTree(json: file)
            case "xml", "storyboard", "xib": _ = try XMLTree(file)
            default: break
            }
        } catch {
            if let error = error as? SyntaxError { readerFindings.append(ReaderFinding(error)) }
            guard let error = error as? FileError else { return }
            if error.cause != .tooLarge {
                unreadable.append(error)
            } else if FileRole(name: Path.name(path)) != .source {
                readerFindings.append(ReaderFinding(SyntaxError(error)))
            }
        }
    }
}
