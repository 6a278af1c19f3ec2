import HIGModel
import HIGSyntax

/// The build settings of one target in one configuration, as they are when building for an iPhone.
package struct BuildSettings: Sendable {
    package struct Assignment: Sendable {
        /// With any conditions: `NAME[sdk=iphoneos*]`.
        let key: String
        let value: String
        let location: Location

        package init(key: String, value: String, at location: Location) {
            self.key = key
            self.value = value
            self.location = location
        }
    }

    package enum Layer: Sendable {
        case assignments([Assignment])
        case dictionary(Value)
    }

    package let configuration: String
    private let target: String
    private let defaults: [String: String]
    /// A project has thousands of settings and few are wanted, so none is copied.
    private let layers: [Layer]

    /// `layers` go from the weakest to the strongest.
    package init(configuration: String, target: String, project: ProjectDescription, layers: [Layer]) {
        self.configuration = configuration
        self.target = target
        self.layers = layers
        defaults = [
            "TARGET_NAME": target, "PRODUCT_NAME": target, "PROJECT_NAME": Path.stem(Path.parent(project.path)),
            "SRCROOT": project.folder, "SOURCE_ROOT": project.folder, "PROJECT_DIR": project.folder,
            "CONFIGURATION": configuration, "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)",
            "EXECUTABLE_NAME": "$(PRODUCT_NAME)", "DEVELOPMENT_LANGUAGE": project.developmentLanguage ?? "en",
        ]
    }

    package var variables: BuildVariables { BuildVariables(unexpanded) }

    /// Nil where it is not set, is empty, or depends on something that is not known.
    package subscript(name: String) -> String? { variables[name]?.trimmed.nonEmpty }

    package func isSet(_ name: String) -> Bool { unexpanded(name)?.isEmpty == false }

    /// For a Boolean setting whose default is `NO`.
    package func isOn(_ name: String) -> Bool { ["yes", "true", "1"].contains(self[name]?.lowercased() ?? "") }

    package func location(of name: String) -> Location? { assignments(to: name).last?.location }

    /// Tells the members that `EXCLUDED_SOURCE_FILE_NAMES` takes out of the build. Nil where it takes out none.
    package var exclusions: ((_ path: String) -> Bool)? {
        func patterns(_ name: String) -> [String] {
            let words: [Substring] = variables.expand(unexpanded(name) ?? "").split { $0 == " " || $0 == "\"" }
            return words.map { $0.hasPrefix("/") ? String($0) : "*/\($0)" }
        }
        let excluded: [String] = patterns("EXCLUDED_SOURCE_FILE_NAMES")
        guard !excluded.isEmpty else { return nil }
        let included: [String] = patterns("INCLUDED_SOURCE_FILE_NAMES")
        return { path in
            // A wildcard stands for no slash, so only as many names count as the pattern has.
            func matches(_ pattern: String) -> Bool {
                let parts: [String] = Array(Path.components(pattern).dropFirst(pattern.hasPrefix("/") ? 0 : 1))
                return zip(parts.reversed(), Path.components(path).reversed()).allSatisfy { Glob.matches($0, name: $1) }
            }
            return excluded.contains(where: matches) && !included.contains(where: matches)
        }
    }

    /// Nil where the settings do not say, as when an `.xcconfig` file is not there, or when a target with another SDK
    /// lists iOS too, which it may only inherit from a project of several platforms.
    package var isForIOS: Bool? {
        let hasIOSSDK: Bool? = self["SDKROOT"].flatMap { $0 == "auto" ? nil : $0.lowercased().mentions("iphone") }
        if let platforms = self["SUPPORTED_PLATFORMS"] {
            guard platforms.mentions("iphone") else { return false }
            return hasIOSSDK == false ? nil : true
        }
        if let hasIOSSDK { return hasIOSSDK }
        return isSet("IPHONEOS_DEPLOYMENT_TARGET") ? true : isSet("MACOSX_DEPLOYMENT_TARGET") ? false : nil
    }

    private func unexpanded(_ name: String) -> String? {
        assignments(to: name).reduce(defaults[name]) { inherited, assignment in
            BuildVariables.substituting(
                inherited ?? "", for: ["inherited", name], in: Self.bracketed(assignment.value))
        }
    }

    /// Xcode takes `$NAME` for `$(NAME)`.
    private static func bracketed(_ value: String) -> String {
        let pieces: [String] = value.pieces(between: "$")
        return pieces.dropFirst().reduce(pieces[0]) { text, piece in
            let name: Substring = piece.prefix { $0 == "_" || ($0.isASCII && ($0.isLetter || $0.isNumber)) }
            return text + (name.first?.isNumber == false ? "$(\(name))\(piece.dropFirst(name.count))" : "$\(piece)")
        }
    }

    /// In the order in which they apply: in each layer, those with a condition that holds override the plain ones.
    private func assignments(to name: String) -> [Assignment] {
        layers.flatMap { layer -> [Assignment] in
            let candidates: [Assignment] =
                switch layer {
                case .assignments(let all): all.filter { $0.key.hasBytes(name, at: 0) }
                case .dictionary(let dictionary):
                    dictionary.entries(withKeyPrefix: name).map { key, value in
                        Assignment(
                            key: key.text, value: value.string ?? value.elements.map(\.text).joined(separator: " "),
                            at: key.location)
                    }
                }
            let conditional: [Assignment] = candidates.filter { assignment in
                assignment.key.removingPrefix(name + "[")?.split { $0 == "[" || $0 == "]" || $0 == "," }.allSatisfy(
                    holds) ?? false
            }
            return candidates.filter { $0.key == name } + conditional
        }
    }

    private func holds(_ condition: Substring) -> Bool {
        let sides: [String] = condition.split(separator: "=").map(\.trimmed)
        let build: [String: String] = [
            "sdk": "iphoneos", "arch": "arm64", "variant": "normal", "config": configuration, "target": target,
        ]
        guard sides.count == 2, let actual = build[sides[0]] else { return false }
        return Glob.matches(sides[1], name: actual)
    }
}
