import HIGModel
import HIGSyntax

/// An Info.plist, or the `ios.infoPlist` of Expo's `app.json`.
package struct InfoPlist: Sendable {
    package enum Role: Sendable {
        case iOSApp
        /// An extension, a framework or a resource bundle.
        case iOSPart
        case otherPlatform
    }

    package let root: Value

    package init(_ root: Value) {
        self.root = root
    }

    package var path: String { root.tree.file.path }

    /// Whether it describes a bundle, whatever the file's name.
    package var describesBundle: Bool { root["CFBundleIdentifier"]?.kind == .string || !listKeys.isEmpty }

    package var declaresQuickActions: Bool { !listKeys.isEmpty }

    /// What the keys say that it belongs to, where no project does.
    package var role: Role {
        let has: ([String]) -> Bool = { $0.contains { root[$0] != nil } }
        let families: [Double] = root["UIDeviceFamily"]?.elements.compactMap { Double($0.text) } ?? []
        let isForMac: Bool =
            root["NSPrincipalClass"]?.string == "NSApplication"
            || has(["LSMinimumSystemVersion", "NSMainStoryboardFile", "LSUIElement"])
        if has(["WKWatchKitApp", "WKApplication"]) || (!families.isEmpty && families.allSatisfy { $0 > 2 }) {
            return .otherPlatform
        }
        if isForMac, !has(["LSRequiresIPhoneOS", "UILaunchStoryboardName", "UILaunchScreen"]), !declaresQuickActions {
            return .otherPlatform
        }
        let type: String = root["CFBundlePackageType"]?.string ?? "APPL"
        let isPart: Bool =
            has(["NSExtension", "EXAppExtensionAttributes"]) || ["FMWK", "BNDL", "XPC!", "dSYM"].contains(type)
        return isPart ? .iOSPart : .iOSApp
    }

    package func string(_ key: String) -> String? { root[key]?.string?.trimmed.nonEmpty }

    /// The root keys that are the list of quick actions or a near miss of it, with their values.
    var listKeys: [(key: Value, value: Value)] {
        root.entries.filter { entry in
            guard entry.key.withText({ (24...40).contains($0.count) && $0.contains { $0 | 0x20 == UInt8(ascii: "h") } })
            else { return false }
            let name: String = String(entry.key.text.prefix { $0 != "~" })
            return name == QuickActionDeclaration.listKey
                || !Spelling.nearMisses(of: name, among: [QuickActionDeclaration.listKey]).isEmpty
        }
    }

    /// CarPlay and external displays do not make an app scene-based, and a manifest without a scene leaves it open.
    package func sceneManifest(variables: BuildVariables) -> Fact<SceneManifest> {
        guard let manifest = root["UIApplicationSceneManifest"] ?? root["UIApplicationSceneManifest~iphone"] else {
            return .absent
        }
        let roles: [(key: Value, value: Value)] =
            manifest["UISceneConfigurations"]?.entries.filter { !$0.value.elements.isEmpty } ?? []
        guard let window = roles.last(where: { $0.key.text == "UIWindowSceneSessionRoleApplication" }) else {
            return roles.isEmpty ? .unknown : .absent
        }
        let classes: [String] = window.value.elements.compactMap { configuration in
            configuration["UISceneDelegateClassName"]?.string.flatMap {
                variables.expand($0).split(separator: ".").last?.trimmed
            }
        }
        return .known(SceneManifest(at: window.key.location, delegateClasses: classes))
    }
}
