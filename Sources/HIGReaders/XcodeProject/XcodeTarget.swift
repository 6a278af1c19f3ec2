import HIGModel
import HIGSyntax

/// Reads one target of a `project.pbxproj`.
struct XcodeTarget {
    private static let memberPhases: Set<String> = [
        "PBXSourcesBuildPhase", "PBXResourcesBuildPhase", "PBXCopyFilesBuildPhase", "PBXHeadersBuildPhase",
    ]

    private let id: String
    private let object: Value
    private let project: XcodeProject
    private let phases: [Value]

    init?(id: String, in project: XcodeProject) {
        guard let object = project.object(withID: id), object["productType"] != nil else { return nil }
        self.id = id
        self.object = object
        self.project = project
        phases = project.objects(object["buildPhases"])
    }

    func description(in owner: ProjectDescription) -> TargetDescription {
        let name: String = object["name"]?.text ?? object["productName"]?.text ?? id
        var target = TargetDescription(
            name: name, product: .init(type: object["productType"]?.text ?? ""), at: (object["name"] ?? object).location
        )
        target.productName = project.object(object["productReference"]).flatMap(Self.productName) ?? name
        target.configurations = configurations(ofTarget: name, in: owner)
        target.scriptsMayCopyImages = phases.compactMap { $0["shellScript"]?.text }.contains { script in
            script.mentions("xcassets") || script.mentions("actool")
        }
        addMembers(to: &target)
        addFolders(to: &target)
        addDependencies(to: &target)
        return target
    }

    private func configurations(ofTarget target: String, in owner: ProjectDescription) -> [BuildSettings] {
        let list: Value? = project.object(object["buildConfigurationList"])
        let own: [Value] = project.objects(list?["buildConfigurations"])
        let shared: [Value] = project.objects(
            project.object(project.root["buildConfigurationList"])?["buildConfigurations"])
        let names: [String] = (own + shared).compactMap { $0["name"]?.text }.uniqued()
        let standard: String = list?["defaultConfigurationName"]?.text ?? "Release"
        let ordered: [String] = names.filter { $0 == standard } + names.filter { $0 != standard }
        return (ordered.isEmpty ? [standard] : ordered).map { name -> BuildSettings in
            let levels: [Value] = [shared, own].compactMap { level in level.first { $0["name"]?.text == name } }
            return BuildSettings(configuration: name, target: target, project: owner, layers: levels.flatMap(layers))
        }
    }

    /// The settings in a configuration override those of its `.xcconfig` file.
    private func layers(of configuration: Value) -> [BuildSettings.Layer] {
        var file: String? = project.path(of: configuration["baseConfigurationReference"])
        if let folder = project.path(of: configuration["baseConfigurationReferenceAnchor"]),
            let relative = configuration["baseConfigurationReferenceRelativePath"]
        {
            file = Path.resolve(relative.text, from: folder)
        }
        var layers: [BuildSettings.Layer] = []
        if let file { layers.append(.assignments(project.configurationFiles.assignments(in: file))) }
        if let dictionary = configuration["buildSettings"] { layers.append(.dictionary(dictionary)) }
        return layers
    }

    private func addMembers(to target: inout TargetDescription) {
        for file in buildFiles(inPhases: Self.memberPhases) {
            guard let id = file["fileRef"], let reference = project.object(id) else { continue }
            // A variant group stands for one file in each language.
            var paths: [String] = (reference["children"]?.elements ?? [id]).compactMap { project.path(of: $0) }
            // A name without a suffix would be taken for a folder.
            if reference["lastKnownFileType"]?.text.hasPrefix("text") == true {
                paths.removeAll { Path.suffix($0).isEmpty }
            }
            if Self.isForIOS(file) { target.members += paths } else { target.otherPlatformMembers += paths }
        }
    }

    private func addFolders(to target: inout TargetDescription) {
        let own: [Value] = object["fileSystemSynchronizedGroups"]?.elements ?? []
        let sets: [(folder: Value, set: Value)] = project.exceptionSets[id] ?? []
        for folder in (own + sets.map(\.folder)).uniqued(by: \.text) {
            guard let path = project.path(of: folder) else { continue }
            var exceptions: [String] = []
            var filtered: [String] = []
            for (_, set) in sets.filter({ $0.folder.text == folder.text }) {
                exceptions += set["membershipExceptions"]?.elements.map(\.text) ?? []
                for (file, platforms) in set["platformFiltersByRelativePath"]?.entries ?? []
                where !Self.includesIOS(platforms.elements) {
                    filtered.append(file.text)
                }
            }
            target.otherPlatformMembers += filtered.map { Path.resolve($0, from: path) }
            if own.contains(where: { $0.text == folder.text }) {
                target.synchronisedFolders.append(.init(path: path, exceptions: exceptions + filtered))
            } else {
                target.foldersBorrowedFrom.append(
                    .init(path: path, exceptions: exceptions.filter { !filtered.contains($0) }))
            }
        }
    }

    private func addDependencies(to target: inout TargetDescription) {
        let dependencies: [Value] = project.objects(object["dependencies"]).filter(Self.isForIOS)
        target.dependencyNames = dependencies.compactMap { dependency -> String? in
            let own: Value? = project.object(dependency["target"])?["name"]
            return (own ?? project.object(dependency["targetProxy"])?["remoteInfo"])?.text
        }
        let linked: [Value] = buildFiles(inPhases: ["PBXFrameworksBuildPhase"])
        for id in linked.filter(Self.isForIOS).compactMap({ $0["fileRef"] }) {
            if let name = project.targetsByProduct[id.text] {
                target.dependencyNames.append(name)
            } else if let file = project.object(id), !Self.isInSDK(file), let name = Self.productName(of: file) {
                target.linkedProducts.append(name)
            }
        }
        let filtered: Set<String> = Set(linked.filter { !Self.isForIOS($0) }.compactMap { $0["productRef"]?.text })
        let ids: [Value] =
            (object["packageProductDependencies"]?.elements ?? []) + linked.compactMap { $0["productRef"] }
        for id in ids.uniqued(by: \.text) where !filtered.contains(id.text) {
            guard let product = project.object(id), let name = product["productName"]?.text else { continue }
            let isRemote: Bool = project.object(product["package"])?["repositoryURL"] != nil
            if isRemote { target.usesRemotePackages = true } else { target.localPackageProducts.append(name) }
        }
    }

    private func buildFiles(inPhases kinds: Set<String>) -> [Value] {
        phases.filter { kinds.contains($0["isa"]?.text ?? "") }.flatMap { project.objects($0["files"]) }
    }

    private static func productName(of file: Value) -> String? {
        guard let path = file["path"]?.text else { return nil }
        let stem: String = Path.stem(path)
        return Path.suffix(path) == "a" ? stem.removingPrefix("lib") ?? stem : stem
    }

    private static func isInSDK(_ file: Value) -> Bool {
        let path: String = file["path"]?.text ?? ""
        return ["SDKROOT", "DEVELOPER_DIR"].contains(file["sourceTree"]?.text ?? "") || path.mentions("System/Library/")
    }

    /// For a build file or a dependency.
    private static func isForIOS(_ object: Value) -> Bool {
        includesIOS(object["platformFilters"]?.elements ?? object["platformFilter"].map { [$0] } ?? [])
    }

    private static func includesIOS(_ filters: [Value]) -> Bool {
        filters.isEmpty || filters.contains { $0.text == "ios" }
    }
}
