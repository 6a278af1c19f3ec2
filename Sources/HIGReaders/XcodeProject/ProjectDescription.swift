import HIGModel

/// What a project file of any format says of its targets. Paths are absolute.
package struct ProjectDescription: Sendable {
    /// The file that describes it. Other projects and workspaces name it by that file's folder.
    package var path: String
    /// The folder that `SRCROOT` names.
    package var folder: String
    package var developmentLanguage: String?
    /// Folders that are, or hold, the local packages that it can use.
    package var packageFolders: [String] = []
    /// The projects whose targets it can use.
    package var referencedProjects: [String] = []
    package var targets: [TargetDescription] = []
    /// Set where XcodeGen or Tuist makes the project.
    package var manifest: ProjectManifest?

    package init(path: String, folder: String) {
        self.path = path
        self.folder = folder
    }
}

/// The files that a generator makes a project from.
package struct ProjectManifest: Sendable {
    package var paths: [String]
    /// The comments that hold `higlint:disable`.
    package var directiveComments: [Location]
    /// What could not be followed, and may hide whole targets.
    package var gaps: [NotChecked]

    package init(paths: [String], directiveComments: [Location], gaps: [NotChecked]) {
        self.paths = paths
        self.directiveComments = directiveComments
        self.gaps = gaps
    }
}

/// One target of a project: what it is, its settings, its members and what it links.
package struct TargetDescription: Sendable {
    package enum Product: Sendable {
        case application
        /// A framework or library, whose code becomes part of the apps that use it.
        case library
        case tests
        case other

        /// From a product type such as `com.apple.product-type.framework`.
        package init(type: String) {
            let name: String = type.removingPrefix("com.apple.product-type.") ?? type
            if name == "application" {
                self = .application
            } else if name.hasPrefix("framework") || name.hasPrefix("library") {
                self = .library
            } else {
                self = name.mentions("-test") ? .tests : .other
            }
        }
    }

    /// A folder whose files are members without being listed.
    package struct SynchronisedFolder: Sendable {
        package let path: String
        /// Files and folders by their paths from this one.
        package let exceptions: [String]

        package init(path: String, exceptions: [String]) {
            self.path = path
            self.exceptions = exceptions
        }
    }

    package var name: String
    package var location: Location
    package var product: Product
    /// What other targets link: `Kit` for `Kit.framework` or `libKit.a`.
    package var productName: String
    /// The settings of each configuration, the default one first.
    package var configurations: [BuildSettings] = []
    /// The files and folders that it compiles or copies for iOS.
    package var members: [String] = []
    /// Those that a manifest gives it by folders and patterns.
    package var selections: [FileSelection] = []
    /// False where a manifest gives it further files, in a way that was not followed.
    package var isFollowed: Bool = true
    package var gaps: [NotChecked] = []
    package var generatedInfoPlist: GeneratedInfoPlist?
    /// XcodeGen's rule for a target that names no Info.plist: the first below its sources, excluded or not.
    package var findsInfoPlistAmongSources: Bool = false
    /// Those that it takes only when built for another platform.
    package var otherPlatformMembers: [String] = []
    /// Its own folders, where an exception takes a file out.
    package var synchronisedFolders: [SynchronisedFolder] = []
    /// Other targets' folders, where an exception adds a file.
    package var foldersBorrowedFrom: [SynchronisedFolder] = []
    /// The names of the targets that it depends on, in its own project or another.
    package var dependencyNames: [String] = []
    /// The product names of the other frameworks and libraries that it links, the SDK's aside.
    package var linkedProducts: [String] = []
    /// The products that it takes from packages in the repository.
    package var localPackageProducts: [String] = []
    package var usesRemotePackages: Bool = false
    /// Whether a script phase may copy images that the project does not list.
    package var scriptsMayCopyImages: Bool = false

    package init(name: String, product: Product, at location: Location) {
        self.name = name
        self.location = location
        self.product = product
        productName = name
    }
}
