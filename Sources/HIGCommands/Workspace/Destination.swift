/// Where a command's output goes: a file, or standard output.
struct Destination {
    /// The kinds of file that apps are made of. No report has any business there.
    static let inputSuffixes: Set<String> = [
        "swift", "m", "mm", "h", "cs", "plist", "storyboard", "xib", "strings", "xcstrings", "pbxproj", "xcconfig",
        "png", "pdf", "svg",
    ]
    private static let inputNames: Set<String> = ["contents.json", "app.json", "project.yml", Configuration.fileName]

    /// Absolute; nil for standard output.
    let path: String?
    private let environment: Environment

    /// No name, or `-`, is standard output.
    init(_ name: String?, in environment: Environment) throws(Failure) {
        self.environment = environment
        if let name, name != "-" { path = try environment.absolute(name) } else { path = nil }
    }

    /// Fails if writing here would replace something that the run reads.
    func protect(_ findings: Findings, allowingBaseline: Bool = false) throws(Failure) {
        guard let path, !FileWriter.isStream(path), (try? Disk().kind(of: path)) == .file else { return }
        let real: String = Disk().realPath(path) ?? path
        let name: String = Path.name(real).lowercased()
        let settings: [String?] = findings.workspace.projects.flatMap {
            [$0.configuration.path, allowingBaseline ? nil : $0.configuration.baseline]
        }
        let read: [String] =
            findings.workspace.projects.flatMap(\.paths) + settings.compactMap { $0 }
            + findings.apps.flatMap { $0.files + $0.problems.map(\.finding.location.path) }
        let isInput: Bool =
            Self.inputSuffixes.contains(Path.suffix(real)) || Self.inputNames.contains(name)
            || Self.holdsSpec(real) || read.contains { $0 == real || Disk().realPath($0) == real }
        guard isInput else { return }
        throw Failure("Refusing to write over \(environment.shown(path)), which higlint reads. Name another file.")
    }

    /// A spec may have any name, and may lie outside the checked paths.
    private static func holdsSpec(_ path: String) -> Bool {
        guard Path.suffix(path) == "xml", let start = try? Disk().read(path, first: 1 << 16) else { return false }
        return path.hasSuffix(".interactions.xml")
            || SourceFile(path: path, contents: start).text.mentions("<interactions")
    }

    func write(_ text: String) throws(Failure) { try write(Array(text.utf8)) }

    func write(_ bytes: [UInt8]) throws(Failure) {
        guard let path else { return try environment.print(bytes) }
        do {
            try FileWriter.replace(path, with: bytes)
        } catch {
            throw environment.failure("write", error)
        }
    }
}
