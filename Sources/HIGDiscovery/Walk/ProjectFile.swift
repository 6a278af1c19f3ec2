import HIGModel
import HIGReaders
import HIGSyntax
import HIGUIKit

/// A file that the walk found. It is read when its content is first wanted, and only once.
final class ProjectFile: Sendable, Hashable {
    enum Content: Sendable {
        case code(ScannedFile)
        case interface(InterfaceFile)
        case spec(SpecFile)
        /// Any property list with a dictionary at its root that may describe a bundle.
        case propertyList(InfoPlist)
        case project(ProjectDescription)
        case workspace(XcodeWorkspace)
        case mauiProject(MAUIProject)
        case nearSpec(NearSpec)
        case text(SourceFile)
        /// `isOurs` where its name or content shows that it should have been checked.
        case broken(SyntaxError, isOurs: Bool)
        case unreadable(FileError)
        case notChecked(NotChecked)
        case nothing
    }

    let path: String
    let role: FileRole
    let isVendored: Bool
    private let fileSystem: any FileSystem
    private let helpers: TuistHelpers.Cache?
    private let loaded: Once<Content> = Once()

    init(
        path: String, role: FileRole, isVendored: Bool = false, helpers: TuistHelpers.Cache? = nil,
        fileSystem: any FileSystem
    ) {
        self.helpers = helpers
        self.path = path
        self.isVendored = isVendored
        // An app may well have a model called Project or Package.
        let isManifest: Bool = (role == .generator || role == .packageManifest) && Path.suffix(path) == "swift"
        let isModel: Bool =
            isManifest && (try? fileSystem.source(path))?.text.mentions("import \(Path.stem(path))Description") == false
        self.role = isModel ? .source : role
        self.fileSystem = fileSystem
    }

    static func == (left: ProjectFile, right: ProjectFile) -> Bool { left === right }
    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

    var content: Content { loaded.value(load) }
    var folder: String { Path.parent(path) }

    var code: ScannedFile? { if role == .source, case .code(let code) = content { code } else { nil } }
    var denial: FileError? { if case .unreadable(let error) = content, error.cause == .denied { error } else { nil } }
    var interface: InterfaceFile? { if case .interface(let file) = content { file } else { nil } }
    var spec: SpecFile? {
        if role == .xml || role == .propertyList, case .spec(let spec) = content { spec } else { nil }
    }
    var infoPlist: InfoPlist? { if role == .propertyList, case .propertyList(let list) = content { list } else { nil } }
    var project: ProjectDescription? {
        guard role == .project || role == .generator else { return nil }
        return if case .project(let project) = content { project } else { mauiProject?.description }
    }
    var workspace: XcodeWorkspace? {
        if role == .workspace, case .workspace(let workspace) = content { workspace } else { nil }
    }
    var packageManifest: PackageManifest? {
        if role == .packageManifest, case .text(let file) = content { PackageManifest(file) } else { nil }
    }
    var mauiProject: MAUIProject? {
        if role == .generator, case .mauiProject(let project) = content { project } else { nil }
    }
    var text: SourceFile? { if case .text(let file) = content { file } else { nil } }

    /// Whether it is a generator's file of which some targets, or all, are not known.
    var isUnfollowedManifest: Bool {
        guard role == .generator else { return false }
        switch content {
        case .project(let project): return project.manifest?.gaps.isEmpty == false
        case .broken, .notChecked: return true
        default: return false
        }
    }

    /// Whether its name alone says that a pass would mean little without it.
    var isEssential: Bool {
        role == .project || SpecFile.isConventionalName(path) || FileRole.isInfoPlist(name: path)
    }

    private func load() -> Content {
        guard role != .strings, role != .script, role != .configuration, !role.holdsImages else { return .nothing }
        do {
            if role == .source { return try loadSource() }
            return role == .xml && !mayBeSpec ? .nothing : content(of: try fileSystem.source(path))
        } catch {
            if error.cause == .outside { return .notChecked(.unreadable(error)) }
            guard error.cause == .tooLarge else { return .unreadable(error) }
            let start: [UInt8] = (try? fileSystem.read(path, first: Limits.fileBytes)) ?? []
            let isOurs: Bool =
                isEssential || role == .xml || Self.mentionsQuickActions(start) || start.mentions("key=\"preview\"")
            return .broken(SyntaxError(error), isOurs: isOurs)
        }
    }

    private func loadSource() throws(FileError) -> Content {
        let contents: [UInt8] = try fileSystem.read(path, first: Limits.sourceBytes + 1)
        guard contents.count <= Limits.sourceBytes else { return .notChecked(.oversizedSource(path)) }
        return content(of: SourceFile(path: path, contents: contents))
    }

    /// Most XML in a repository is something else, which its first lines show.
    private var mayBeSpec: Bool {
        guard !SpecFile.isConventionalName(path), let start = try? fileSystem.read(path, first: 2048),
            let root = XMLMarkup.root(in: SourceFile(path: path, contents: start).text)
        else { return true }
        return "interactions".hasPrefix(root.name.lowercased()) || "plist".hasPrefix(root.name)
    }

    private func content(of file: SourceFile) -> Content {
        if file.isLFSPointer, role.isChecked || (role == .propertyList && !SpecFile.isConventionalName(path)) {
            return .notChecked(.lfsPointer(file))
        }
        do throws(SyntaxError) {
            switch role {
            case .source:
                let code = ScannedFile(file)
                return .code(code)
            case .storyboard, .xib: return .interface(InterfaceFile(file))
            case .project where Path.suffix(path) == "xcproj":
                return .project(try ProjectDescription(jsonProject: file, fileSystem: fileSystem))
            case .project: return .project(try ProjectDescription(xcodeProject: file, fileSystem: fileSystem))
            case .workspace: return .workspace(try XcodeWorkspace(file))
            case .misnamedSpec:
                // A copy beside the spec itself is only a backup.
                let isCopy: Bool = fileSystem.exists(Path.join(folder, Path.stem(path)))
                return isCopy ? .nothing : NearSpec(file).map(Content.nearSpec) ?? .nothing
            case .generator: return try content(ofGenerator: file)
            case .otherYAML:
                let isSpec: Bool = Self.mentionsQuickActions(file.text) && file.text.mentions("properties:")
                return isSpec ? .notChecked(.unreadManifest(file)) : .nothing
            case .xml, .propertyList:
                if let spec = SpecFile(file) { return .spec(spec) }
                if let near = NearSpec(file) { return .nearSpec(near) }
                if isEssential, file.text.allSatisfy(\.isSpace) {
                    return .broken(SyntaxError("The file is empty", at: file.location(0..<0)), isOurs: true)
                }
                guard role == .propertyList,
                    isEssential || ["CFBundle", "UIAp", "hortcut", "hortCut"].contains(where: file.text.mentions)
                else { return .text(file) }
                return .propertyList(InfoPlist(try ValueTree(propertyList: file).root))
            default: return .text(file)
            }
        } catch {
            // A cut may have taken an Info.plist's quick actions away, but a template only borrows the name.
            let isInfoPlist: Bool =
                isEssential && (file.isBinary || ["<plist", "CFBundle"].contains(where: file.text.mentions))
            if YAMLDocument.isUnsupported(error) {
                return .notChecked(.unfollowedManifest(error.message, at: error.location))
            }
            let isProject: Bool = role == .project || role == .generator
            return .broken(error, isOurs: isProject || isInfoPlist || Self.mentionsQuickActions(file.text))
        }
    }

    private func content(ofGenerator file: SourceFile) throws(SyntaxError) -> Content {
        switch Path.suffix(path) {
        case "swift":
            return .project(try ProjectDescription(tuist: file, helpers: helpers ?? Memo(), fileSystem: fileSystem))
        case "csproj":
            guard MAUIProject.mayBe(file, fileSystem: fileSystem) else { return .nothing }
            return try MAUIProject(file, fileSystem: fileSystem).map(Content.mauiProject) ?? .nothing
        default:
            guard ProjectDescription.mayBeXcodeGen(file) else { return .nothing }
            return try ProjectDescription(xcodeGen: file, fileSystem: fileSystem).map(Content.project) ?? .nothing
        }
    }

    private static func mentionsQuickActions(_ text: [UInt8]) -> Bool {
        text.mentions(QuickActionDeclaration.keyPrefix)
    }
}
