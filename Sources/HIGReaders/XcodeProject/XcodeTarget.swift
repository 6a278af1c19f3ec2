import HIGModel
import HIGSyntax

/// One target of a project: what it is, its settings and its members.
package struct XcodeTarget: Sendable {
    package enum Product: Sendable {
        case application
        /// A framework or library, whose code becomes part of the apps that use it.
        case library
        case tests
        case other
    }

    /// A folder whose files are members without being listed, but for the exceptions.
    package struct SynchronisedFolder: Sendable {
        package let path: String
        package let exceptions: [String]
    }

    package let project: XcodeProject
    private let id: Value
    private let object: Value

    init?(id: Value, in project: XcodeProject) {
        guard let object = project.object(id), object["productType"] != nil else { return nil }
        (self.id, self.object, self.project) = (id, object, project)
    }

    package var name: String { object["name"]?.text ?? object["productName"]?.text ?? id.text }
    package var location: Location { (object["name"] ?? object).location }

    package var product: Product {
        let type: String = object["productType"]?.text.removingPrefix("com.apple.product-type.") ?? ""
        if type == "application" { return .application }
        return type.hasPrefix("framework") || type.hasPrefix("library")
            ? .library : type.mentions("-test") ? .tests : .other
    }

    /// The settings of each configuration, the default one first.
    package var configurations: [BuildSettings] {
        let list: Value? = project.object(object["buildConfigurationList"])
        let own: [Value] = project.objects(list?["buildConfigurations"])
        let shared: [Value] = project.objects(
            project.object(project.root["buildConfigurationList"])?["buildConfigurations"])
        let names: [String] = (own + shared).compactMap { $0["name"]?.text }.uniqued()
        let standard: String = list?["defaultConfigurationName"]?.text ?? "Release"
        let ordered: [String] = names.filter { $0 == standard } + names.filter { $0 != standard }
        return (ordered.isEmpty ? [standard] : ordered).map { name in
            let levels: [Value] = [shared, own].compactMap { $0.first { $0["name"]?.text == name } }
            return BuildSettings(configuration: name, levels: levels, target: self.name, project: project)
        }
    }

    /// The files and folders that its build phases compile or copy for iOS, and those it takes from others' folders.
    package var members: [String] {
        let phases: [Value] = project.objects(object["buildPhases"]).filter {
            ["PBXSourcesBuildPhase", "PBXResourcesBuildPhase", "PBXCopyFilesBuildPhase", "PBXHeadersBuildPhase"]
                .contains($0["isa"]?.text)
        }
        var paths: [String] = []
        for file in phases.flatMap({ project.objects($0["files"]) }) where Self.isForIOS(buildFile: file) {
            guard let reference = file["fileRef"] else { continue }
            // A variant group stands for one file in each language.
            paths += (project.object(reference)?["children"]?.elements ?? [reference]).compactMap {
                project.path(of: $0)
            }
        }
        return paths
    }

    package var synchronisedFolders: [SynchronisedFolder] {
        folders(object["fileSystemSynchronizedGroups"]?.elements ?? [])
    }

    /// In a synchronised folder that is not the target's own, an exception adds a file instead of taking it out.
    package var foldersBorrowedFrom: [SynchronisedFolder] {
        let own: [String] = object["fileSystemSynchronizedGroups"]?.elements.map(\.text) ?? []
        return folders(project.synchronisedFolderIDs.filter { !own.contains($0.text) }).filter {
            !$0.exceptions.isEmpty
        }
    }

    /// The names of the project's targets that this one depends on or links.
    package var dependencyNames: [String] {
        let declared: [String] = project.objects(object["dependencies"]).compactMap {
            project.object($0["target"])?["name"]?.text
        }
        let linked: Set<String> = Set(linkedFiles.compactMap { $0["fileRef"]?.text })
        return declared
            + project.targets.filter { linked.contains($0.object["productReference"]?.text ?? "") }.map(\.name)
    }

    /// The products that it takes from packages in the repository.
    package var localPackageProducts: [String] {
        let products: [Value] =
            project.objects(object["packageProductDependencies"])
            + linkedFiles.compactMap { project.object($0["productRef"]) }
        return products.filter { project.object($0["package"])?["repositoryURL"] == nil }.compactMap {
            $0["productName"]?.text
        }.uniqued()
    }

    /// Whether a script phase may copy images that the project does not list.
    package var scriptsMayCopyImages: Bool {
        project.objects(object["buildPhases"]).contains { phase in
            phase["shellScript"].map { script in ["xcassets", "actool"].contains(where: script.text.mentions) } ?? false
        }
    }

    private var linkedFiles: [Value] {
        project.objects(object["buildPhases"]).filter { $0["isa"]?.text == "PBXFrameworksBuildPhase" }.flatMap {
            project.objects($0["files"])
        }
    }

    private func folders(_ ids: [Value]) -> [SynchronisedFolder] {
        ids.compactMap { folderID in
            guard let path = project.path(of: folderID) else { return nil }
            let sets: [Value] = project.objects(project.object(folderID)?["exceptions"]).filter {
                $0["target"]?.text == id.text
            }
            return SynchronisedFolder(
                path: path, exceptions: sets.flatMap { $0["membershipExceptions"]?.elements.map(\.text) ?? [] })
        }
    }

    private static func isForIOS(buildFile: Value) -> Bool {
        let filters: [Value] = buildFile["platformFilters"]?.elements ?? buildFile["platformFilter"].map { [$0] } ?? []
        return filters.isEmpty || filters.contains { $0.text == "ios" }
    }
}
