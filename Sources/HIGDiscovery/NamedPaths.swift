import HIGModel

/// The requested paths, of which a hook may pass thousands.
package struct NamedPaths: Sendable {
    let all: [String]
    private let set: Set<String>
    /// The named files inside each asset catalog, since the walk does not enter those.
    private let insideCatalogs: [String: [String]]

    package init(_ paths: [String]) {
        all = paths
        set = Set(paths)
        insideCatalogs = Dictionary(grouping: paths) { path in
            Path.upwards(from: path).last { Path.suffix($0) == "xcassets" } ?? ""
        }
    }

    func contains(_ path: String) -> Bool { set.contains(path) }

    /// Whether a path is named, or lies in a named folder.
    package func covers(_ path: String) -> Bool { !above(path).isEmpty }

    /// The named paths that have one of these files in them, or that are part of one.
    func touched(by files: some Sequence<String>) -> Set<String> {
        var touched: Set<String> = []
        for file in files {
            touched.formUnion(above(file))
            if file.hasSuffix("xcassets") { touched.formUnion(insideCatalogs[file] ?? []) }
            if touched.count == set.count { break }
        }
        return touched
    }

    private func above(_ path: String) -> [String] {
        all.count < 8 ? all.filter { Path.isWithin(path, $0) } : Path.upwards(from: path).filter(set.contains)
    }
}
