import HIGModel
import HIGSyntax

/// The `.csproj` of a .NET MAUI app, as it is built for iOS. MSBuild's conditions are only searched for platforms.
package struct MAUIProject: Sendable {
    private struct ImageItem: Sendable {
        /// `Include`, `Update` or `Remove`.
        let operation: String
        let patterns: [MemberPattern]
        let excludes: [MemberPattern]
        let size: Size?
        let isTinted: Bool
    }

    private static let otherPlatforms: [String] = ["Android", "Windows", "MacCatalyst", "Tizen"]

    let location: Location
    /// The reference to MAUI itself.
    private(set) var dependency: Location?
    let directiveComments: [Location]
    /// The folders of the projects that it refers to.
    package private(set) var referencedFolders: [String] = []
    package private(set) var description: ProjectDescription
    private var imageItems: [ImageItem] = []

    package static func mayBe(_ file: SourceFile, fileSystem: any FileSystem) -> Bool {
        ([file] + propertyFiles(of: file, fileSystem: fileSystem)).contains { $0.text.mentions("UseMaui") }
    }

    /// The nearest `Directory.Build.props`, and what it and the project import by a plain path.
    private static func propertyFiles(of project: SourceFile, fileSystem: any FileSystem) -> [SourceFile] {
        let paths = Path.upwards(from: Path.parent(project.path)).map { Path.join($0, "Directory.Build.props") }
        let shared = [paths.first(where: fileSystem.exists)].compactMap { $0.flatMap { try? fileSystem.source($0) } }
        let imported: [String] = (shared + [project]).filter { $0.text.mentions("<Import") }.flatMap { file in
            let tags: [XMLTag] = (try? XMLTree(file))?.root.descendants.filter { $0.name == "Import" } ?? []
            return tags.compactMap { $0["Project"] }.map { path(written: $0, from: Path.parent(file.path)) }
        }
        return shared + imported.compactMap { try? fileSystem.source($0) }
    }

    private static func path(written: String, from folder: String) -> String {
        var path = written.trimmed.replacingBytes("\\", with: "/")
        for name in ["MSBuildProjectDirectory", "MSBuildThisFileDirectory", "ProjectDir"] {
            path = path.replacingBytes("$(\(name))", with: "./")
        }
        return Path.resolve(path, from: folder)
    }

    package static func isForOtherPlatform(_ path: String) -> Bool {
        otherPlatforms.contains { path.mentions("/Platforms/\($0)/") }
    }

    /// Nil for a library, and for an app that is not built for iOS.
    package init?(_ file: SourceFile, fileSystem: any FileSystem) throws(SyntaxError) {
        let tree = try XMLTree(file)
        let folder = Path.parent(file.path)
        let tags = tree.root.descendants.filter(Self.isForIOS)
        let shared = Self.propertyFiles(of: file, fileSystem: fileSystem).compactMap { try? XMLTree($0) }
        let properties = shared.flatMap { $0.root.descendants.filter(Self.isForIOS) } + tags
        func values(_ name: String) -> [String] { properties.filter { $0.name == name }.map(\.text.trimmed) }
        let frameworks = values("TargetFrameworks") + values("TargetFramework")
        let plist = ["Platforms/iOS/Info.plist", "Info.plist"].map { Path.join(folder, $0) }.first(
            where: fileSystem.exists)
        let namesIOS = frameworks.contains { $0.mentions("-ios") }
        let mayNameIOS =
            frameworks.first.map { $0.mentions("$(") && plist?.mentions("/iOS/") == true } ?? (plist != nil)
        guard values("UseMaui").last?.lowercased() == "true", namesIOS || mayNameIOS,
            plist != nil || values("OutputType").contains(where: { $0.lowercased() == "exe" })
        else { return nil }

        location = tree.root.location
        directiveComments = tree.directiveComments
        description = ProjectDescription(path: file.path, folder: folder)
        var target = TargetDescription(name: Path.stem(file.path), product: .application, at: location)
        let settings = BuildSettings.Layer(
            [
                "SDKROOT": "iphoneos", "GENERATE_INFOPLIST_FILE": "YES", "INFOPLIST_FILE": plist,
                "PRODUCT_BUNDLE_IDENTIFIER": values("ApplicationId").last,
                "PRODUCT_NAME": values("ApplicationTitle").last,
                "IPHONEOS_DEPLOYMENT_TARGET": values("SupportedOSPlatformVersion").last,
            ], at: location)
        target.configurations = [
            BuildSettings(configuration: "Release", target: target.name, project: description, layers: [settings])
        ]
        target.usesRemotePackages = true
        target.selections = Self.defaultSelections(
            in: folder, isSingleProject: plist != Path.join(folder, "Info.plist"))
        var others = Path.upwards(from: folder).flatMap {
            ["\($0)/Directory.Build.props", "\($0)/Directory.Build.targets"]
        }
        for tag in tags { others += read(tag, into: &target) }
        target.scriptsMayCopyImages =
            target.scriptsMayCopyImages || others.contains { (try? fileSystem.read($0))?.mentions("MauiImage") == true }
        description.targets = [target]
    }

    /// The images among these files, by the names that the app knows them by.
    package func images(among paths: [String]) -> [String: DeclaredImage] {
        var images: [String: DeclaredImage] = [:]
        for path in paths {
            var image: DeclaredImage?
            for item in imageItems
            where item.patterns.contains(where: { $0.matches(path) })
                && !item.excludes.contains(where: { $0.matches(path) })
            {
                if item.operation == "Remove" { image = nil }
                if item.operation == "Include" {
                    image = image ?? DeclaredImage(files: [DeclaredImage.File(path: path, scale: 1)])
                }
                if let size = item.size { image?.size = size }
                if item.isTinted { image?.isTinted = true }
            }
            // An SVG file becomes a PNG file, and the suffix may be left out.
            for name in image == nil ? [] : [Path.stem(path), Path.stem(path) + ".png"] { images[name] = image }
        }
        return images
    }

    /// The folders that hold its `MauiImage` files.
    package var imageFolders: [String] { imageItems.flatMap(\.patterns).map(\.base).uniqued() }

    /// Gives the other MSBuild files that the tag names.
    private mutating func read(_ tag: XMLTag, into target: inout TargetDescription) -> [String] {
        let included = patterns(tag["Include"] ?? tag["Project"])
        switch tag.name {
        case "MauiImage", "MauiIcon", "MauiSplashScreen":
            guard let operation = ["Include", "Update", "Remove"].first(where: { tag[$0] != nil }) else { break }
            func metadata(_ name: String) -> String? { tag[name] ?? tag.children.first { $0.name == name }?.text }
            let sides =
                metadata("BaseSize")?.split { $0 == "," || $0 == ";" }.compactMap { Double($0.trimmed) }.filter(
                    \.isFinite) ?? []
            let isResized = metadata("Resize")?.lowercased() != "false"
            imageItems.append(
                ImageItem(
                    operation: operation, patterns: patterns(tag[operation]), excludes: patterns(tag["Exclude"]),
                    size: isResized ? sides.first.map { Size(width: $0, height: sides.last ?? $0) } : nil,
                    isTinted: metadata("TintColor") != nil))
            let isRenamed = metadata("Link") != nil
            if isRenamed || patterns(tag[operation]).contains(where: { $0.base.mentions("$(") }) {
                target.scriptsMayCopyImages = true
            }
        case "BundleResource", "MauiAsset":
            target.selections += included.map { FileSelection(pattern: $0, kinds: .resources, isOptional: true) }
        case "ImageAsset":
            let catalogs = included.compactMap { Path.upwards(from: $0.base).first { Path.suffix($0) == "xcassets" } }
            target.members += catalogs
        case "Compile":
            target.selections[0].excludes += patterns(tag["Remove"])
            target.selections += included.map { FileSelection(pattern: $0, kinds: .source, isOptional: true) }
        case "PackageReference" where tag["Include"] == Library.maui.name:
            dependency = tag.location
        case "ProjectReference":
            referencedFolders += included.map { Path.parent($0.base) }
            return included.map(\.base)
        case "Import":
            return included.map(\.base)
        default: break
        }
        return []
    }

    private func patterns(_ list: String?) -> [MemberPattern] {
        (list ?? "").split(separator: ";").map { written in
            let path = Self.path(written: String(written), from: description.folder)
            return MemberPattern(Path.relative(path, from: description.folder), from: description.folder)
        }
    }

    private static func defaultSelections(in folder: String, isSingleProject: Bool) -> [FileSelection] {
        let foreign = otherPlatforms.map { MemberPattern("Platforms/\($0)", from: folder) }
        let own = MemberPattern(isSingleProject ? "Platforms/iOS" : ".", from: folder)
        let source = FileSelection(pattern: MemberPattern("**/*.cs", from: folder), kinds: .source, excludes: foreign)
        let others = foreign.map { FileSelection(pattern: $0, isOptional: true, isForIOS: false) }
        return [source, FileSelection(pattern: own, kinds: .resources, isOptional: true)] + others
    }

    private static func isForIOS(_ tag: XMLTag) -> Bool {
        ([tag] + tag.ancestors).allSatisfy { level in
            guard level.name != "Target" else { return false }
            let condition = level["Condition"]?.lowercased() ?? ""
            // `IsOSPlatform` asks about the machine that builds.
            guard !condition.mentions("isosplatform") else { return true }
            return condition.pieces(between: " or ").contains { $0.pieces(between: " and ").allSatisfy(holdsOnIOS) }
        }
    }

    private static func holdsOnIOS(_ test: String) -> Bool {
        let isNegated = test.mentions("!") != test.mentions("false")
        return test.mentions("ios")
            ? !isNegated : isNegated || !otherPlatforms.contains { test.mentions($0.lowercased()) }
    }
}
