import HIGModel
import HIGReaders
import HIGUIKit

/// What a file may be, going by its name. Nothing is kept of a file without a role.
enum FileRole: Sendable {
    case source, propertyList, xml, storyboard, xib, image, strings
    /// An `.xcassets` folder, which the walk does not enter.
    case catalog
    /// `Assets.car`, whose images cannot be seen.
    case compiledCatalog
    /// `project.pbxproj` or `project.xcproj`.
    case project
    /// XcodeGen's `project.yml`, Tuist's `Project.swift` or a `.csproj`, from which an app is built.
    case generator
    /// `package.json`, `pubspec.yaml`, or the configuration of Expo or Capacitor.
    case frameworkManifest
    /// Dart, JavaScript or TypeScript.
    case script
    case packageManifest
    /// `contents.xcworkspacedata`.
    case workspace
    /// Named almost as a spec is, such as `App.interactions.xml.txt`.
    case misnamedSpec
    /// YAML under another name than `project.yml`.
    case otherYAML
    /// `.higlint.json`.
    case configuration

    init?(name: String) {
        guard !Self.isAppleDouble(name) else { return nil }
        switch Path.suffix(name) {
        case "swift": self = name == "Project.swift" ? .generator : name == "Package.swift" ? .packageManifest : .source
        case "strings", "xcstrings": self = .strings
        case "plist": self = .propertyList
        case "csproj": self = .generator
        case "yml" where name.lowercased() == "project.yml", "yaml" where name.lowercased() == "project.yaml":
            self = .generator
        case "yml" where !FrameworkManifests.isManifest(name: name),
            "yaml" where !FrameworkManifests.isManifest(name: name):
            self = .otherYAML
        case "json" where name == ".higlint.json": self = .configuration
        case "xml": self = .xml
        case "storyboard": self = .storyboard
        case "xib": self = .xib
        case "xcassets": self = .catalog
        case "car": self = .compiledCatalog
        case "pbxproj", "xcproj": self = .project
        case "xcworkspacedata": self = .workspace
        case "txt" where name.lowercased().mentions("interactions"), "interactions": self = .misnamedSpec
        case let suffix where ScannedFile.isSource(suffix: suffix): self = .source
        case let suffix where ImageLoader.suffixes.contains(suffix): self = .image
        case _ where FrameworkManifests.isManifest(name: name): self = .frameworkManifest
        case let suffix where ScriptLanguage(suffix: suffix) != nil: self = .script
        default: return nil
        }
    }

    /// `._Info.plist` holds the attributes of `Info.plist`, on a disk or in an archive that has no place for them.
    static func isAppleDouble(_ path: String) -> Bool { Path.name(path).hasBytes("._", at: 0) }

    /// Whether a file or folder of this name shows that the folder around it is an app's.
    static func marksApp(name: String) -> Bool {
        let role: FileRole? = FileRole(name: name)
        return role == .generator || role == .frameworkManifest || (role == .propertyList && isInfoPlist(name: name))
    }

    /// Whether a file of this name lists dependencies that a package manager fetches.
    static func listsDependencies(name: String) -> Bool {
        switch name {
        case "Podfile", "Cartfile", "Package.swift", "Package.resolved", "package.json", "pubspec.yaml": true
        default: name.removingSuffix(".csproj") != nil
        }
    }

    static func isInfoPlist(name: String) -> Bool {
        guard Path.suffix(name) == "plist" else { return false }
        let stem: String = Path.stem(name).lowercased()
        // Firebase's settings only look like one.
        return stem == "info" || (stem.hasSuffix("-info") && stem != "googleservice-info")
    }

    /// Whether rules check the file itself, rather than look things up in it.
    var isChecked: Bool { self == .source || self == .storyboard }
    /// Whether it may be a spec, an Info.plist or what one is made from.
    var mayDescribeApp: Bool { self == .propertyList || self == .xml || self == .generator }
    /// Whether it is of a kind that can hold interactions.
    var mayHoldInteractions: Bool { isChecked || mayDescribeApp || self == .project || self == .frameworkManifest }
    var holdsImages: Bool { self == .image || self == .catalog || self == .compiledCatalog }
}

/// What a folder's name says about it.
enum FolderName {
    private static let vendored: Set<String> = [
        "pods", "carthage", "node_modules", "vendor", "vendors", "thirdparty", "third party", "third-party",
        "third_party",
        "sourcepackages", ".symlinks",
    ]
    private static let built: Set<String> = ["deriveddata", ".swiftpm", ".dart_tool", ".expo", "xcuserdata"]
    private static let builtSuffixes: Set<String> = [
        "build", "noindex", "app", "appex", "framework", "xcframework", "bundle", "xcarchive", "xcresult",
        "xctest",
        "storyboardc", "momd", "docset", "doccarchive",
    ]

    static func isVendored(_ name: String) -> Bool { vendored.contains(name.lowercased()) }

    /// `Shop.framework` is built, but `Shop.Framework` and `Shop.App` are folders that people name.
    static func isBuilt(_ name: String) -> Bool {
        let suffix: String = Path.suffix(name)
        return built.contains(name.lowercased()) || (builtSuffixes.contains(suffix) && name.hasSuffix(suffix))
            || suffix == "dsym"
    }

    /// Whether it is as likely a word for an app, or for a part of one, as a place for other people's code.
    static func mayBeOwn(_ name: String) -> Bool { name.lowercased().hasPrefix("vendor") }

    /// Whether a file or folder of this name is one that Flutter or Capacitor writes before each build.
    static func isWrittenByFramework(_ name: String) -> Bool {
        ["public", "www", "flutter_assets"].contains(name) || Path.stem(name) == "GeneratedPluginRegistrant"
    }

    static func holdsTests(_ name: String) -> Bool { name.removingSuffix("Tests") != nil || name == "tests" }

    static func isForAndroid(_ name: String) -> Bool {
        let lower: String = name.lowercased()
        return lower.hasSuffix("droid") || lower.hasPrefix("drawable") || lower.hasPrefix("mipmap")
    }
}
