import HIGCode
import HIGModel

/// What a `Package.swift` shows. It is a program, so only names and paths that are written out are found.
package struct PackageManifest: Sendable {
    package struct Target: Sendable {
        package let name: String
        package let folder: String
        /// The names of its dependencies. Nil where some of them are computed.
        package let dependencies: [String]?
    }

    package let folder: String
    package private(set) var targets: [Target] = []
    /// For each library product, its targets. Nil where some of them are computed.
    package private(set) var products: [String: [String]?] = [:]
    /// The folders of the local packages that it depends on.
    package private(set) var packageFolders: [String] = []
    package private(set) var hasRemoteDependencies: Bool = false

    package init(_ file: SourceFile) {
        folder = Path.parent(file.path)
        guard let outline = try? CodeFile(file).outline.get() else {
            hasRemoteDependencies = true
            return
        }
        var calls: [Node] = []
        for root in outline.tokens.topLevelStatements + outline.members.filter({ $0.owner != nil }).compactMap(\.body) {
            root.walk { node, outer in
                // Inside a target, `.target(…)` names a dependency.
                if node.calledName != nil,
                    !outer.contains(where: { $0.calledName?.lowercased().hasSuffix("target") == true })
                {
                    calls.append(node)
                }
            }
        }
        for call in calls { read(call) }
    }

    private mutating func read(_ call: Node) {
        let name: String? = (call["name"] ?? call.arguments.first?.value)?.string
        switch (call.calledName, name) {
        case ("target", let name?):
            let path: String = Path.resolve(call["path"]?.string ?? "Sources/\(name)", from: folder)
            targets.append(Target(name: name, folder: path, dependencies: call["dependencies"].map(Self.names) ?? []))
        case ("library", let name?): products[name] = .some(call["targets"].flatMap(Self.names))
        case ("package", _), ("binaryTarget", _):
            guard call.calledName == "package", let path = call["path"]?.string else {
                hasRemoteDependencies = true
                return
            }
            packageFolders.append(Path.resolve(path, from: folder))
        default: break
        }
    }

    private static func names(in list: Node) -> [String]? {
        guard case .list(let elements) = list.kind else { return nil }
        let names: [String] = elements.compactMap { $0.string ?? $0["name"]?.string }
        return names.count == elements.count ? names : nil
    }
}
