import HIGModel
import HIGSyntax

extension ProjectDescription {
    /// From the value of `Project(…)` in a Tuist manifest. `root` is the folder that `//` stands for.
    init(
        tuist value: Literal, manifest: ProjectManifest, path: String, root: String, fileSystem: any FileSystem
    ) {
        var reader = TuistProject(path: path, root: root, fileSystem: fileSystem)
        reader.project.manifest = manifest
        reader.read(value)
        self = reader.project
    }
}

private struct TuistProject {
    private static let iOSDestinations: Set<String> = ["iOS", "iPhone", "iPad", "ios"]
    private static let products: [String: TargetDescription.Product] = [
        "app": .application, "framework": .library, "staticFramework": .library, "staticLibrary": .library,
        "dynamicLibrary": .library, "unitTests": .tests, "uiTests": .tests,
    ]

    var project: ProjectDescription
    private let root: String
    private let configurationFiles: ConfigurationFiles

    init(path: String, root: String, fileSystem: any FileSystem) {
        self.root = root
        project = ProjectDescription(path: path, folder: Path.parent(path))
        configurationFiles = ConfigurationFiles(projectFolder: project.folder, fileSystem: fileSystem)
    }

    mutating func read(_ value: Literal) {
        // Where the environment chooses among projects, any one of them can be built.
        let object = value.possibleElements.first ?? value
        guard object["targets"] != nil || object["name"] != nil else {
            return note("its project is computed", at: object)
        }
        project.developmentLanguage = object.argument("options")?.argument("developmentRegion")?.string
        project.packageFolders = (object.argument("packages")?.possibleElements ?? []).compactMap {
            $0["path"].flatMap(path)
        }
        var seen: Set<String> = []
        for target in object.argument("targets")?.possibleElements ?? [] where target.callee != "foreignBuild" {
            let names = target.argument("name")?.possibleElements ?? []
            guard let name = names.first, name.kind == .string,
                let product = target.argument("product")?.possibleElements.first?.callee
            else {
                note("a target is computed", at: target)
                continue
            }
            guard seen.insert(name.text).inserted else { continue }
            var description = TargetDescription(
                name: name.text, product: Self.products[product] ?? .other, at: name.location)
            read(
                target, into: &description, shared: object.argument("settings"),
                projectName: object.argument("name")?.string)
            project.targets.append(description)
        }
    }

    private mutating func note(_ reason: String, at value: Literal) {
        project.manifest?.gaps.append(.unfollowedManifest(reason, at: value.location))
    }

    private mutating func read(
        _ object: Literal, into target: inout TargetDescription, shared: Literal?, projectName: String?
    ) {
        target.productName = object.argument("productName")?.string ?? target.name
        for (label, kinds) in [
            ("sources", FileSelection.Kinds.source), ("resources", .resources), ("buildableFolders", .all),
        ] {
            for element in object.argument(label)?.possibleElements ?? [] { add(element, as: kinds, to: &target) }
        }
        for dependency in object.argument("dependencies")?.possibleElements ?? []
        where Self.holdsOnIOS(dependency["condition"]) {
            add(dependency, to: &target)
        }
        let plist = infoPlist(object.argument("infoPlist"), of: &target)
        let deployment = object.argument("deploymentTargets", "deploymentTarget")
        let version =
            deployment?.callee == "iOS" ? deployment?.argument("0", "targetVersion") : deployment?.argument("iOS")
        let implied = BuildSettings.Layer(
            [
                "PROJECT_NAME": projectName, "SDKROOT": sdk(of: object, deployment: deployment),
                "PRODUCT_NAME": target.productName,
                "PRODUCT_BUNDLE_IDENTIFIER": object.argument("bundleId")?.string,
                "IPHONEOS_DEPLOYMENT_TARGET": version?.string,
                "INFOPLIST_FILE": plist, "TARGETED_DEVICE_FAMILY": Self.families(of: object, deployment: deployment),
            ], at: object.argument("infoPlist")?.location ?? target.location)
        let own = object.argument("settings")
        let stated = [shared, own].flatMap { $0?.argument("configurations")?.possibleElements ?? [] }.compactMap(
            Self.name)
        let names = stated.isEmpty ? ["Release", "Debug"] : (stated.filter { $0 == "Release" } + stated).uniqued()
        target.configurations = names.map { name in
            let layers = layers(of: shared, in: name) + [implied] + layers(of: own, in: name)
            return BuildSettings(configuration: name, target: target.name, project: project, layers: layers)
        }
    }

    /// Nil where neither the destinations nor the deployment targets are known.
    private func sdk(of target: Literal, deployment: Literal?) -> String? {
        let destinations = (target.argument("destinations", "platform")?.possibleElements ?? []).map(\.callee)
        if destinations.contains(where: { $0.map(Self.iOSDestinations.contains) ?? false }) { return "iphoneos" }
        guard destinations.isEmpty || destinations.contains(nil) else { return "other" }
        return deployment?.callee.map { $0 == "iOS" || deployment?["iOS"] != nil ? "iphoneos" : "other" }
    }

    private static func families(of target: Literal, deployment: Literal?) -> String? {
        let devices =
            (target.argument("destinations") ?? deployment?.argument("devices"))?.possibleElements.map(\.callee) ?? []
        if devices.contains(where: { ["iOS", "iPad", "ipad"].contains($0) }) { return "1,2" }
        return devices.isEmpty || devices.contains(nil) ? nil : "1"
    }

    /// The path of the file that the target is built with.
    private func infoPlist(_ written: Literal?, of target: inout TargetDescription) -> String? {
        let choices =
            written.map { $0.kind == .unknown && !$0.elements.isEmpty ? $0.elements.map(\.unwrapped) : [$0] } ?? []
        let value = choices.first { $0["with"]?[QuickActionDeclaration.listKey] != nil } ?? choices.first
        let derived = Path.join(project.folder, "Derived/InfoPlists/\(target.name)-Info.plist")
        var keys = Literal(.dictionary, at: value?.location ?? target.location)
        if let value, value.callee != "default" {
            let extended =
                value.callee == "extendingDefault" || value.callee == nil ? (value["with"] ?? value).data : nil
            if let setting = value.string, setting.hasPrefix("$") { return setting }
            if value.kind != .dictionary || extended == nil, let file = path(value["path"] ?? value) { return file }
            guard let extended, extended.kind == .dictionary else {
                if target.product == .application {
                    target.gaps.append(.unfollowedManifest("its Info.plist is computed", at: value.location))
                }
                return nil
            }
            keys = extended
        }
        // The default keys hold a scene manifest without a scene, which leaves open whether the app has any.
        let scenes = "UIApplicationSceneManifest"
        if keys[scenes] == nil, value == nil || value?.callee != nil {
            keys[scenes] = Literal(.dictionary, at: keys.location)
        }
        target.generatedInfoPlist = GeneratedInfoPlist(path: derived, keys: keys.withBundleDefaults)
        return derived
    }

    private func add(_ element: Literal, as kinds: FileSelection.Kinds, to target: inout TargetDescription) {
        let isGlob = ["glob", "folder", "folderReference", "generated"].contains(element.callee)
        guard let pattern = pattern(isGlob ? element.argument("0", "pattern", "path") ?? element : element) else {
            if target.isFollowed, target.product == .application {
                target.gaps.append(.unfollowedManifest("some of the target's files are computed", at: element.location))
            }
            target.isFollowed = false
            return
        }
        var selection = FileSelection(pattern: pattern, kinds: kinds, isOptional: element.callee == "generated")
        selection.excludes = (element.argument("excluding")?.possibleElements ?? []).compactMap(self.pattern)
        let exceptions = element.argument("exceptions").map { $0["0"] ?? $0 }?.possibleElements ?? []
        let excluded = exceptions.flatMap { $0.argument("excluded")?.possibleElements ?? [] }.compactMap(\.string)
        selection.excludes += excluded.map { MemberPattern($0, from: pattern.base) }
        for filter in exceptions.flatMap({ $0.argument("platformFilters")?.entries ?? [] })
        where !Self.includesIOS(filter.value) {
            let file = MemberPattern(filter.key.text, from: pattern.base)
            selection.excludes.append(file)
            target.otherPlatformMembers.append(file.base)
        }
        selection.isForIOS = Self.holdsOnIOS(element.argument("compilationCondition", "inclusionCondition"))
        target.selections.append(selection)
    }

    private mutating func add(_ dependency: Literal, to target: inout TargetDescription) {
        let name = dependency.argument("name", "target", "product", "0")
        switch (dependency.callee, name?.string ?? name?.argument("name")?.string) {
        case ("target", let name?):
            target.dependencyNames.append(name)
        case ("project", let name?):
            target.dependencyNames.append(name)
            if let folder = dependency["path"].flatMap(path) { project.referencedProjects.append(folder) }
        case ("package", let name?), ("external", let name?):
            target.localPackageProducts.append(name)
        case ("sdk", _), ("xctest", _):
            break
        default:
            target.usesRemotePackages = true
        }
    }

    private static func holdsOnIOS(_ condition: Literal?) -> Bool { includesIOS(condition?.argument("0")) }

    private static func includesIOS(_ filters: Literal?) -> Bool {
        let platforms = filters?.possibleElements.map(\.callee) ?? []
        return platforms.isEmpty || platforms.contains("ios") || platforms.contains(nil)
    }

    // MARK: Paths

    private func start(of written: Literal) -> (text: String, folder: String)? {
        let value = written.unwrapped
        guard let text = value.string ?? value["0"]?.string else { return nil }
        switch value.callee {
        case nil: return text.removingPrefix("//").map { ($0, root) } ?? (text, project.folder)
        case "relativeToRoot": return (text, root)
        case "relativeToCurrentFile": return (text, Path.parent(value.location.path))
        default: return nil
        }
    }

    private func path(_ written: Literal) -> String? {
        start(of: written).map { Path.resolve($0.text, from: $0.folder) }
    }

    private func pattern(_ written: Literal) -> MemberPattern? {
        start(of: written).map { MemberPattern($0.text, from: $0.folder) }
    }

    // MARK: Settings

    private static func name(of configuration: Literal) -> String? {
        guard let name = configuration.argument("name") else { return nil }
        return name.string ?? name["0"]?.string ?? name.callee.map { $0.prefix(1).uppercased() + $0.dropFirst() }
    }

    private func layers(of settings: Literal?, in name: String) -> [BuildSettings.Layer] {
        let configuration = settings?.argument("configurations")?.possibleElements.first { Self.name(of: $0) == name }
        let file = configuration?["xcconfig"].flatMap(path).map(configurationFiles.assignments)
        let dictionaries = [
            settings?.argument("base"), settings?.argument(name.lowercased()), configuration?.argument("settings"),
        ]
        return [.assignments(file ?? [])] + dictionaries.map { BuildSettings.Layer(settings: $0?.data) }
    }
}
