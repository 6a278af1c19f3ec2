/// Everything that rules know about one app or one spec.
package struct App: Sendable {
    package enum Kind: Sendable {
        /// A spec, from one file or several.
        case spec
        /// An iOS application target of a project.
        case target
        /// The folder around an Info.plist or a framework's manifest.
        case folder
        /// Storyboards, source and broken files outside any app.
        case loose
    }

    package var kind: Kind
    /// What a spec's `target` and `--app` call it: the target's or the folder's name; for a spec, its `app` or file name.
    package var name: String
    /// For a target that no `project.pbxproj` describes, the folders of its Info.plist and manifest, which name it too.
    package var folderNames: [String] = []
    /// The spec's root element, else the root of the Info.plist, else the start of the file that defines the app.
    package var location: Location
    /// The name that people see: a spec's `app`, else `CFBundleDisplayName`, else `CFBundleName`.
    package var displayName: String?
    package var minimumOS: OSVersion?
    /// Nil where its device family is not known.
    package var runsOnPad: Bool?
    package var developmentLanguage: String = "en"
    /// Every language of the app, the development language first.
    package var languages: [String] = ["en"]

    /// The static quick actions in order, then the dynamic ones.
    package var quickActions: Listing<QuickAction> = Listing()
    /// How the Info.plist spells its quick actions.
    package var declaration: QuickActionDeclaration = QuickActionDeclaration()
    package var screens: ScreenGraph = ScreenGraph([])
    /// A spec's `menu` elements. Where one is used, its entries are there too, with `Menu.sharedID` set.
    package var sharedMenus: [SharedMenu] = []
    package var code: CodeFacts = CodeFacts()
    /// Whether it has an image or a symbol set of its own with this name. Its images are listed only when it is asked.
    package var hasImage: @Sendable (String) -> Bool = { _ in false }
    /// The libraries through which a Flutter, React Native, Capacitor or MAUI app gets its quick actions.
    package var libraries: [LibraryUse] = []

    /// A spec's `target`, and the apps of that name.
    package var target: String?
    package var implementations: [App] = []
    package var remarks: Remarks = Remarks()

    /// Faults of the files themselves. A spec that has any has nothing else.
    package var readerFindings: [ReaderFinding] = []
    package var unresolved: [Unresolved] = []
    package var notChecked: [NotChecked] = []
    /// A spec's `ignore` attributes.
    package var ignores: [Ignore] = []
    /// Each comment that holds `higlint:disable`, with its delimiters.
    package var directiveComments: [Location] = []
    /// The files that held something to check.
    package var files: [String] = []
    /// The project files, manifests and scripts that have a part in it.
    package var manifestPaths: [String] = []

    package init(kind: Kind, name: String, location: Location) {
        self.kind = kind
        self.name = name
        self.location = location
    }
}

/// A fault that a reader met, which the rule of the same id reports.
package struct ReaderFinding: Sendable {
    package enum Kind: Sendable {
        case syntax
        case specSchema
        case specReference
    }

    package let kind: Kind
    package let finding: Finding

    package init(_ kind: Kind, _ finding: Finding) {
        self.kind = kind
        self.finding = finding
    }

    package init(_ error: SyntaxError) {
        let help: String = "Mend the file: nothing in it is checked until it can be read."
        self.init(.syntax, Finding(at: error.location, error.message, help: help, subject: "file"))
    }
}

/// Rules that a spec silences on one element and inside it.
package struct Ignore: Sendable {
    package let rules: [String]
    /// The attribute or value that lists them.
    package let location: Location
    /// The whole element.
    package let scope: Location

    package init(rules: [String], at location: Location, scope: Location) {
        self.rules = rules
        self.location = location
        self.scope = scope
    }
}
