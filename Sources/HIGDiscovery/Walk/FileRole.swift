import HIGModel
import HIGReaders
import HIGSource

/// What a file may be, going by its name. Nothing is kept of a file without a role.
enum FileRole: Sendable {
    case source, propertyList, xml, storyboard, xib, image, strings
    /// An `.xcassets` folder, which the walk does not enter.
    case catalog
    /// `Assets.car`, whose images cannot be seen.
    case compiledCatalog
    /// `project.pbxproj`.
    case project
    /// `app.json`, `project.yml` or `Project.swift`, from which a project is made.
    case generator
    case packageManifest

    init?(name: String) {
        switch Path.suffix(name) {
        case "swift": self = name == "Project.swift" ? .generator : name == "Package.swift" ? .packageManifest : .source
        case "strings", "xcstrings": self = .strings
        case "plist": self = .propertyList
        case "json" where name.lowercased() == "app.json": self = .generator
        case "yml" where name.lowercased() == "project.yml", "yaml" where name.lowercased() == "project.yaml":
            self = .generator
        case "xml": self = .xml
        case "storyboard": self = .storyboard
        case "xib": self = .xib
        case "xcassets": self = .catalog
        case "car": self = .compiledCatalog
        case "pbxproj": self = .project
        case let suffix where CodeFile.isSource(suffix: suffix): self = .source
        case let suffix where ImageLoader.suffixes.contains(suffix): self = .image
        default: return nil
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
        "build", "noindex", "app", "appex", "framework", "xcframework", "bundle", "xcarchive", "xcresult", "dsym",
        "xctest",
        "storyboardc", "momd", "docset", "doccarchive",
    ]

    /// Why a folder is not the project's own work, if it is not.
    static func reasonToSkip(_ name: String) -> String? {
        let lower: String = name.lowercased()
        if vendored.contains(lower) { return "vendored" }
        // `Shop.App` is a .NET project, and `Shop.app` a built one.
        let isBuilt: Bool =
            built.contains(lower) || (builtSuffixes.contains(Path.suffix(name)) && !name.hasSuffix(".App"))
        return isBuilt ? "built" : nil
    }

    static func holdsTests(_ name: String) -> Bool { name.removingSuffix("Tests") != nil || name == "tests" }

    static func isForAndroid(_ name: String) -> Bool {
        let lower: String = name.lowercased()
        return lower.hasSuffix("droid") || lower.hasPrefix("drawable") || lower.hasPrefix("mipmap")
    }
}
