import HIGModel
import HIGReaders
import HIGSyntax

/// The files at the requested paths that could not be read or parsed, and are our business.
struct FileFaults {
    /// What a pass would mean nothing without: a named path, a spec, an Info.plist or a project file.
    private(set) var unreadable: [FileError] = []
    private var errors: [SyntaxError] = []
    private var unresolved: [Unresolved] = []

    init(inventory: Inventory, named: NamedPaths, fileSystem: any FileSystem) {
        for error in inventory.unlistedFolders where named.covers(error.path) {
            add(error, isEssential: named.contains(error.path))
        }
        for file in inventory.files
        where (file.role.mayDescribeApp || file.role == .project) && named.covers(file.path) {
            switch file.content {
            case .broken(let error, isOurs: true): errors.append(error)
            case .unreadable(let error): add(error, isEssential: file.isEssential)
            default: break
            }
        }
        for path in named.all where (try? fileSystem.kind(of: path)) != .folder {
            guard inventory.files(at: path)?.first?.spec == nil else { continue }
            do {
                try Self.parse(fileSystem.source(path))
            } catch {
                if let error = error as? SyntaxError { errors.append(error) }
                guard let error = error as? FileError else { continue }
                if error.cause != .tooLarge {
                    add(error, isEssential: true)
                } else if FileRole(name: Path.name(path)) != .source {
                    errors.append(SyntaxError(error))
                }
            }
        }
        for path in named.all {
            // One unreadable source file leaves a gap. With all of them unreadable, a pass would mean nothing.
            let checked: [ProjectFile] = (inventory.files(at: path) ?? []).filter(\.role.isChecked)
            if let error = checked.first?.denial, checked.allSatisfy({ $0.denial != nil }) { unreadable.append(error) }
        }
        unreadable = unreadable.uniqued(by: \.path)
    }

    var paths: [String] { errors.map(\.location.path) + unreadable.map(\.path) }

    /// One app that holds the faults which no other has met.
    func apps(besides others: [App]) -> [App] {
        let known: Set<String> = Set(others.flatMap(\.problems).map(\.finding.location.path))
        let problems: [Problem] = errors.uniqued(by: \.location.path).filter { !known.contains($0.location.path) }.map(
            Problem.init)
        guard let location = problems.first?.finding.location ?? unresolved.first?.location else { return [] }
        var app: App = App(kind: .loose, name: Path.name(location.path), location: location)
        (app.problems, app.unresolved, app.files) = (problems, unresolved, problems.map(\.finding.location.path))
        return [app]
    }

    private mutating func add(_ error: FileError, isEssential: Bool) {
        if isEssential {
            unreadable.append(error)
        } else {
            unresolved.append(Unresolved("It cannot be read: \(error.reason)", at: .start(of: error.path)))
        }
    }

    /// A named file must parse, whether or not a check needs it.
    private static func parse(_ file: SourceFile) throws(SyntaxError) {
        switch Path.suffix(file.path) {
        case "plist", "strings": _ = try ValueTree(propertyList: file)
        case "json", "xcstrings": _ = try ValueTree(json: file)
        case "xml", "storyboard", "xib": _ = try XMLTree(file)
        default: break
        }
    }
}
