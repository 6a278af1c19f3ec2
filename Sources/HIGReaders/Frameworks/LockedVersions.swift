import HIGModel

/// What the files at and above an app's folder say of one of its packages. Lock files run to megabytes in five
/// formats, and one version is wanted, so they are searched as text.
package struct LockedVersions {
    package static let fileNames: [String] = [
        "package-lock.json", "yarn.lock", "pnpm-lock.yaml", "bun.lock", "packages.lock.json",
    ]

    /// Every version that the nearest lock file holds.
    let versions: [Located<String>]

    init(of name: String, in folders: [String], fileSystem: any FileSystem) {
        let paths = folders.flatMap { folder in Self.fileNames.map { Path.join(folder, $0) } }
        let found = paths.lazy.compactMap { try? fileSystem.source($0) }.map { Self.versions(of: name, in: $0) }
        versions = found.first { !$0.isEmpty } ?? []
    }

    /// The first version, if all are older than `limit`.
    func version(before limit: [Int]) -> Located<String>? {
        let areOlder = versions.allSatisfy { version in
            version.value.split(separator: ".").compactMap { Int($0) }.lexicographicallyPrecedes(limit)
        }
        return areOlder ? versions.first : nil
    }

    static func isPatched(_ name: String, in folders: [String], fileSystem: any FileSystem) -> Bool {
        let patches = folders.flatMap { [Path.join($0, "patches"), Path.join($0, ".yarn/patches")] }
        return patches.contains { folder in
            ((try? fileSystem.list(folder)) ?? []).contains { $0.name.mentions(Path.name(name)) }
        }
    }

    private static func versions(of name: String, in file: SourceFile) -> [Located<String>] {
        let text = file.text
        let isYarn = Path.name(file.path) == "yarn.lock"
        var versions: [Located<String>] = []
        var next = 0
        while let start = text.find(name, from: next) {
            next = start + name.utf8.count
            guard start == 0 || text[start - 1].isSpace || "\"'/".utf8.contains(text[start - 1]) else { continue }
            var place: Int?
            if text[next...].lazy.filter({ !$0.isSpace }).starts(with: "\":{".utf8)
                || (isYarn && text.has("@", at: next))
            {
                // An entry, with its version a few lines on.
                let entry = Array(text[next...].prefix(1000))
                let key = ["version", "resolved"].compactMap { entry.find($0) }.min()
                place = key.map { key in next + key + entry[key...].prefix { !$0.is(":") && !$0.isSpace }.count }
                place = place.flatMap { text[$0...].firstIndex { !":\" ".utf8.contains($0) } }
            } else if text.has("@", at: next) || text.has("/", at: next) {
                place = next + 1
            }
            guard let place else { continue }
            let range = text[place...].prefix { $0.isDigit || $0.is(".") }.indices
            if range.count > 2 { versions.append(Located(text.string(range), at: file.location(range))) }
        }
        return versions
    }
}
