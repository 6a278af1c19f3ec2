import HIGModel

extension NotChecked {
    static func lfsPointer(_ file: SourceFile) -> NotChecked {
        NotChecked(
            cause: "lfs pointer", "The file is a Git LFS pointer, so what it holds was not checked",
            help: "Run \"git lfs pull\" first. With actions/checkout, set \"lfs: true\".", at: file.location(0..<0))
    }

    static func unreadable(_ error: FileError) -> NotChecked {
        let isOutside: Bool = error.cause == .outside
        return NotChecked(
            cause: isOutside ? "outside" : "unreadable",
            "\(Path.name(error.path).quoted) cannot be read, so it was not checked: \(error.reason)",
            help: isOutside
                ? "Bring it into the repository, or name it on the command line." : "Make it readable, or exclude it.",
            at: .start(of: error.path))
    }

    static func unreadManifest(_ file: SourceFile) -> NotChecked {
        NotChecked(
            cause: "unread manifest",
            "The file declares quick actions and no project.yml includes it, so it was not checked",
            help: "If it is a spec of XcodeGen's, include it from a project.yml, or generate the project first.",
            at: file.location(0..<0))
    }

    static func leftoverInfoPlist(_ path: String) -> NotChecked {
        NotChecked(
            cause: "unused Info.plist", "No target uses this Info.plist, so its quick actions were not checked",
            help: "Delete it, or name it on the command line.", at: .start(of: path))
    }

    /// `reason` is the source reader's, and starts as a sentence does.
    static func unlexable(_ reason: String, at location: Location) -> NotChecked {
        NotChecked(
            cause: "unlexable", reason,
            help: "Nothing in the file was checked. Mend it, or exclude it. If it compiles, the fault is higlint's.",
            at: location)
    }

    static func oversizedSource(_ path: String) -> NotChecked {
        NotChecked(
            cause: "too large",
            "The file is larger than the limit of \(Limits.sourceBytes >> 20) MB for source code, so it was not checked",
            help: "Split it, or exclude it if it is generated.", at: .start(of: path))
    }

    static func leftOutOfCheckout(_ path: String) -> NotChecked {
        NotChecked(
            cause: "sparse checkout", "The sparse checkout leaves out \(Path.name(path).quoted), so it was not checked",
            help: "Add it with \"git sparse-checkout add\", or exclude it.", at: .start(of: path))
    }

    /// `paths` are the files and folders that are missing, as the project spells them.
    static func sourceNotOnDisk(_ paths: [String], of app: String, at location: Location) -> NotChecked {
        let names: String = paths.map { Path.name($0) }.inWords(limit: 3)
        return NotChecked(
            cause: "source not on disk", "Source of \(app.quoted) is not on disk, so it was not checked: \(names)",
            help: "Check out the whole repository with its submodules, and generate any generated source first.",
            at: location)
    }

    static func noSource(of app: String, at location: Location) -> NotChecked {
        NotChecked(
            cause: "no source",
            "No source code of \(app.quoted) was found, so whether its quick actions are handled was not checked",
            help: "Run higlint where the app's project file or its source is, with none of that excluded.", at: location
        )
    }

    static func infoPlistNotFound(of app: String, at location: Location) -> NotChecked {
        NotChecked(
            cause: "no Info.plist",
            "The Info.plist of \(app.quoted) was not found, so its quick actions were not checked",
            help: "Generate it first, or mend INFOPLIST_FILE. If git ignores it, name it on the command line.",
            at: location)
    }
}
