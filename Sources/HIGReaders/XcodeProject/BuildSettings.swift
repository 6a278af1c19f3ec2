import HIGModel
import HIGSyntax

/// The build settings of one target in one configuration, as they are when building for an iPhone.
package struct BuildSettings: Sendable {
    struct Assignment: Sendable {
        /// With any conditions: `NAME[sdk=iphoneos*]`.
        let key: String
        let value: String
        let location: Location
    }

    package let configuration: String
    private var values: [String: String]
    private var locations: [String: Location] = [:]

    /// `levels` are the project's configuration, then the target's. Each overrides its own `.xcconfig` file.
    init(configuration: String, levels: [Value], target: String, project: XcodeProject) {
        self.configuration = configuration
        values = [
            "TARGET_NAME": target, "PRODUCT_NAME": target, "PROJECT_NAME": Path.stem(Path.parent(project.path)),
            "SRCROOT": project.folder, "SOURCE_ROOT": project.folder, "PROJECT_DIR": project.folder,
            "CONFIGURATION": configuration, "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)",
            "EXECUTABLE_NAME": "$(PRODUCT_NAME)",
            "DEVELOPMENT_LANGUAGE": project.root["developmentRegion"]?.text ?? "en",
        ]
        for level in levels {
            if let path = Self.configurationFile(of: level, in: project) {
                apply(
                    project.configurationFiles.value(for: path) {
                        ConfigurationFile.read(path, from: project.fileSystem)
                    })
            }
            apply(
                (level["buildSettings"]?.entries ?? []).map { key, value in
                    let text: String = value.string ?? value.elements.map(\.text).joined(separator: " ")
                    return Assignment(key: key.text, value: text, location: key.location)
                })
        }
    }

    package var variables: BuildVariables { BuildVariables { [values] in values[$0] } }

    /// Nil where it is not set, is empty, or depends on something that is not known.
    package subscript(name: String) -> String? { variables[name]?.trimmed.nonEmpty }

    package func isSet(_ name: String) -> Bool { values[name]?.isEmpty == false }

    package func location(of name: String) -> Location? { locations[name] }

    /// Nil where the settings do not say, as when an `.xcconfig` file is not there.
    package var isForIOS: Bool? {
        if let platforms = self["SUPPORTED_PLATFORMS"] { return platforms.mentions("iphone") }
        if let sdk = self["SDKROOT"], sdk != "auto" { return sdk.lowercased().mentions("iphone") }
        return isSet("IPHONEOS_DEPLOYMENT_TARGET") ? true : isSet("MACOSX_DEPLOYMENT_TARGET") ? false : nil
    }

    private static func configurationFile(of level: Value, in project: XcodeProject) -> String? {
        if let reference = level["baseConfigurationReference"] { return project.path(of: reference) }
        guard let folder = level["baseConfigurationReferenceAnchor"].flatMap({ project.path(of: $0) }) else {
            return nil
        }
        return level["baseConfigurationReferenceRelativePath"].map { Path.resolve($0.text, from: folder) }
    }

    private mutating func apply(_ assignments: [Assignment]) {
        let conditional: [Assignment] = assignments.filter { $0.key.utf8.last?.is("]") == true }
        for assignment in assignments where assignment.key.utf8.last?.is("]") != true {
            set(assignment.key, by: assignment)
        }
        for assignment in conditional {
            let parts: [Substring] = assignment.key.split { $0 == "[" || $0 == "]" || $0 == "," }
            if let name = parts.first, parts.dropFirst().allSatisfy(holds) { set(String(name), by: assignment) }
        }
    }

    private func holds(_ condition: Substring) -> Bool {
        let sides: [String] = condition.split(separator: "=").map(\.trimmed)
        guard sides.count == 2, let actual = ["sdk": "iphoneos", "arch": "arm64", "config": configuration][sides[0]]
        else { return false }
        return Glob(sides[1]).covers(actual, isFolder: false)
    }

    private mutating func set(_ name: String, by assignment: Assignment) {
        var value: String = assignment.value
        if value.mentions("$") {
            let inherited: String = values[name] ?? ""
            value = BuildVariables.substituting(inherited, for: ["inherited", name], in: value)
        }
        values[name] = value
        locations[name] = assignment.location
    }
}
