import HIGModel
import HIGSyntax

extension ProjectDescription {
    /// Whether a `project.yml` is worth reading. Other tools use the name too.
    package static func mayBeXcodeGen(_ file: SourceFile) -> Bool {
        let text = file.text
        let words = ["platform", "sources", "supportedDestinations", "templates", QuickActionDeclaration.keyPrefix]
        let hasTargets = text.mentions("targets") && words.contains(where: text.mentions)
        return hasTargets || ["name:", "include:"].allSatisfy { text.find($0) == 0 || text.mentions("\n\($0)") }
    }

    /// Reads XcodeGen's `project.yml`. Nil for a fragment, which has no name, and for another tool's file.
    package init?(xcodeGen file: SourceFile, fileSystem: any FileSystem) throws(SyntaxError) {
        let spec = try XcodeGenSpec(file, fileSystem: fileSystem)
        let isWhole = spec.root["name"] != nil && spec.targets.contains { $0.value["type"] != nil }
        guard isWhole || (!spec.gaps.isEmpty && spec.root["targets"] != nil) else { return nil }
        self = XcodeGenProject(spec, path: file.path, fileSystem: fileSystem).description
    }
}

private struct XcodeGenProject {
    private static let otherPlatforms: [String] = ["macOS", "tvOS", "watchOS", "visionOS", "macCatalyst"]

    private let spec: XcodeGenSpec
    private let configurationFiles: ConfigurationFiles
    private var project: ProjectDescription
    /// The default one first.
    private let configurations: [String]

    init(_ spec: XcodeGenSpec, path: String, fileSystem: any FileSystem) {
        self.spec = spec
        project = ProjectDescription(path: path, folder: spec.projectFolder)
        project.developmentLanguage = spec.root["options"]?["developmentLanguage"]?.string
        project.manifest = ProjectManifest(
            paths: spec.folders.keys.sorted(), directiveComments: spec.directiveComments, gaps: spec.gaps)
        configurationFiles = ConfigurationFiles(projectFolder: project.folder, fileSystem: fileSystem)
        let stated = spec.root["configs"]?.entries ?? []
        let names = stated.isEmpty ? ["Release", "Debug"] : stated.prefix(50).map(\.key.text)
        let standard =
            spec.root["options"]?["defaultConfig"]?.string ?? stated.first { $0.value.text == "release" }?.key.text
        configurations = (names.filter { $0 == standard } + names).uniqued()
        let packages = (spec.root["packages"]?.entries ?? []).compactMap { $0.value["path"] }
        project.packageFolders = (packages + (spec.root["localPackages"]?.elements ?? [])).map(resolve)
        project.referencedProjects = (spec.root["projectReferences"]?.entries ?? []).compactMap { $0.value["path"] }
            .map(resolve)
    }

    var description: ProjectDescription {
        var result = project
        let shared = configurations.map(projectLayers)
        result.targets = spec.targets.map { target($0.value, named: $0.value["name"] ?? $0.key, shared: shared) }
        return result
    }

    private func resolve(_ path: Literal) -> String { Path.resolve(path.text, from: spec.folder(of: path)) }

    private func target(_ object: Literal, named name: Literal, shared: [[BuildSettings.Layer]]) -> TargetDescription {
        let product = TargetDescription.Product(type: object["type"]?.text ?? "")
        var target = TargetDescription(name: name.text, product: product, at: name.location)
        target.productName = object["productName"]?.text ?? name.text
        let suffix = name.text.replacingBytes("_", with: "-").filter { $0.isLetter || $0.isNumber || "-.".contains($0) }
        let identifier = spec.root["options"]?["bundleIdPrefix"].map { "\($0.text).\(suffix)" }
        let hasPresets = ["all", "targets"].contains(spec.root["options"]?["settingPresets"]?.text ?? "all")
        target.configurations = zip(configurations, shared).map { configuration, projectLayers in
            var layers = [
                BuildSettings.Layer(
                    ["PRODUCT_BUNDLE_IDENTIFIER": identifier, "TARGETED_DEVICE_FAMILY": hasPresets ? "1,2" : nil],
                    at: name.location)
            ]
            layers += projectLayers
            layers += self.layers(of: object, named: name, in: configuration)
            return BuildSettings(configuration: configuration, target: name.text, project: project, layers: layers)
        }
        for source in object["sources"]?.oneOrMany ?? [] { add(source, to: &target) }
        for dependency in object["dependencies"]?.elements ?? []
        where Self.includesIOS(dependency["destinationFilters"] ?? dependency["platforms"]) {
            add(dependency: dependency, to: &target)
        }
        let scripts = ["preBuildScripts", "postCompileScripts", "postBuildScripts"].flatMap {
            object[$0]?.elements ?? []
        }
        target.scriptsMayCopyImages = scripts.contains {
            ["xcassets", "actool"].contains(where: ($0["script"]?.text ?? "").mentions)
        }
        var seenGroups: Set<String> = []
        let own = layers(ofSettings: object["settings"], in: configurations.first ?? "", seenGroups: &seenGroups)
        let stated = BuildSettings(
            configuration: configurations.first ?? "", target: name.text, project: project, layers: own)
        target.findsInfoPlistAmongSources = object["info"] == nil && !stated.isSet("INFOPLIST_FILE")
        target.isFollowed = target.isFollowed && spec.gaps.isEmpty
        if let info = object["info"] {
            var keys = Literal(entries: info["properties"]?.entries ?? [], at: (info["properties"] ?? info).location)
            for index in keys.entries.indices {
                keys.entries[index].key.text = keys.entries[index].key.text.replacingBytes(":REPLACE", with: "")
            }
            target.generatedInfoPlist = GeneratedInfoPlist(
                path: info["path"].map(resolve), keys: keys.withBundleDefaults)
        }
        return target
    }

    private func add(_ source: Literal, to target: inout TargetDescription) {
        let path = source["path"] ?? source
        guard !path.text.isEmpty, source["buildPhase"]?.text != "none" else { return }
        guard !path.text.mentions("${") else {
            target.isFollowed = false
            target.gaps.append(.unfollowedManifest("\(path.text.quoted) depends on the environment", at: path.location))
            return
        }
        let base = resolve(path)
        var selection = FileSelection(pattern: MemberPattern(path.text, from: spec.folder(of: path)))
        selection.includes = (source["includes"]?.oneOrMany ?? []).map {
            MemberPattern($0.text, from: base, isShellGlob: true)
        }
        selection.excludes = (source["excludes"]?.oneOrMany ?? []).filter { !$0.text.isEmpty }.map {
            MemberPattern($0.text, from: base, isShellGlob: true)
        }
        selection.isOptional = XcodeGenSpec.isOn(source["optional"]) ?? false
        selection.isForIOS = Self.includesIOS(source["destinationFilters"])
        if source["type"]?.text == "folder" || source["buildPhase"]?.text == "resources" {
            selection.kinds = .resources
        }
        if XcodeGenSpec.isOn(source["inferDestinationFiltersByPath"]) == true {
            var foreign = selection
            foreign.includes = Self.otherPlatforms.flatMap { ["**/\($0)", "**/*_\($0).swift"] }.map {
                MemberPattern($0, from: base)
            }
            foreign.isForIOS = false
            selection.excludes += foreign.includes
            target.selections.append(foreign)
        }
        target.selections.append(selection)
    }

    private func add(dependency: Literal, to target: inout TargetDescription) {
        if let name = dependency["target"]?.text {
            target.dependencyNames.append(Path.name(name))
        } else if let package = dependency["package"]?.text {
            let products = (dependency["products"] ?? dependency["product"])?.oneOrMany.map(\.text) ?? [package]
            let declared = spec.root["packages"]?[package]
            if declared == nil || declared?["path"] != nil {
                target.localPackageProducts += products
            } else {
                target.usesRemotePackages = true
            }
        } else if let library = dependency["framework"] ?? dependency["carthage"] {
            target.linkedProducts.append(Path.stem(library.text))
        }
    }

    private static func includesIOS(_ platforms: Literal?) -> Bool {
        platforms?.oneOrMany.contains { $0.text == "iOS" } ?? true
    }

    // MARK: Settings

    private func projectLayers(in configuration: String) -> [BuildSettings.Layer] {
        let implied = BuildSettings.Layer(
            [
                "PROJECT_NAME": spec.root["name"]?.text,
                "IPHONEOS_DEPLOYMENT_TARGET": spec.root["options"]?["deploymentTarget"]?["iOS"]?.text,
            ], at: spec.root.location)
        return [implied] + stated(in: spec.root, configuration: configuration)
    }

    private func layers(of target: Literal, named name: Literal, in configuration: String) -> [BuildSettings.Layer] {
        let destinations = target["supportedDestinations"]?.elements.map(\.text)
        let isForIOS =
            destinations?.contains { $0 == "iOS" || $0 == "macCatalyst" } ?? (target["platform"]?.text == "iOS")
        let version = target["deploymentTarget"]?["iOS"] ?? target["deploymentTarget"]
        let implied = BuildSettings.Layer(
            [
                "SDKROOT": isForIOS ? "iphoneos" : "other",
                "PRODUCT_NAME": target["productName"]?.text,
                "IPHONEOS_DEPLOYMENT_TARGET": version?.text.nonEmpty,
            ], at: name.location)
        var layers = [implied] + stated(in: target, configuration: configuration)
        // XcodeGen writes this into the target's own settings, so it beats the target's .xcconfig file.
        if let path = target["info"]?["path"] {
            layers.insert(BuildSettings.Layer(["INFOPLIST_FILE": resolve(path)], at: path.location), at: 2)
        }
        return layers
    }

    /// A project's or target's `.xcconfig` file, then its `settings`.
    private func stated(in level: Literal, configuration: String) -> [BuildSettings.Layer] {
        let file = level["configFiles"]?[configuration].map { configurationFiles.assignments(in: resolve($0)) }
        var seenGroups: Set<String> = []
        return [.assignments(file ?? [])]
            + layers(ofSettings: level["settings"], in: configuration, seenGroups: &seenGroups)
    }

    private func layers(ofSettings settings: Literal?, in configuration: String, seenGroups: inout Set<String>)
        -> [BuildSettings.Layer]
    {
        guard let settings else { return [] }
        guard ["groups", "base", "configs"].contains(where: { settings[$0] != nil }) else {
            return [BuildSettings.Layer(settings: settings)]
        }
        var layers: [BuildSettings.Layer] = []
        for group in settings["groups"]?.oneOrMany ?? []
        where seenGroups.count < 100 && seenGroups.insert(group.text).inserted {
            layers += self.layers(
                ofSettings: spec.root["settingGroups"]?[group.text], in: configuration, seenGroups: &seenGroups)
        }
        layers.append(BuildSettings.Layer(settings: settings["base"]))
        for entry in settings["configs"]?.entries ?? [] {
            // A key names each configuration that has it in its name, unless it is another one's whole name.
            let key = entry.key.text
            guard configuration.lowercased().mentions(key.lowercased()),
                key == configuration || !configurations.contains(key)
            else { continue }
            layers += self.layers(ofSettings: entry.value, in: configuration, seenGroups: &seenGroups)
        }
        return layers
    }
}

extension Literal {
    /// With the keys that XcodeGen and Tuist put into every Info.plist, as far as rules need them.
    var withBundleDefaults: Literal {
        let defaults = [
            ("CFBundleIdentifier", "PRODUCT_BUNDLE_IDENTIFIER"), ("CFBundleName", "PRODUCT_NAME"),
            ("CFBundleDevelopmentRegion", "DEVELOPMENT_LANGUAGE"),
        ]
        var keys = self
        for (key, setting) in defaults where keys[key] == nil {
            keys[key] = Literal(.string, text: "$(\(setting))", at: location)
        }
        return keys
    }
}
