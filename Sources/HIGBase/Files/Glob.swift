#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A pattern in the syntax of `.gitignore`: `*`, `?`, `[a-z]`, `**` and `\`. One without an inner `/` matches at any
/// depth. Names match as on a Mac: in any letter case, and whether or not their accents are composed.
package struct Glob: Sendable {
    /// One for each folder or file name.
    private let segments: [(text: String, mindsCase: Bool)]
    private let matchesFoldersOnly: Bool

    /// With `wildcardsMindCase`, as in glob(3), only a name without a wildcard matches in any letter case.
    package init(_ pattern: String, wildcardsMindCase: Bool = false) {
        let isAnchored: Bool = pattern.utf8.dropLast().contains { $0.is("/") }
        let own: [String] = Path.components(pattern).filter { $0 != "." }
        let all: [String] = isAnchored || own.isEmpty ? own : ["**"] + own
        segments = all.map {
            wildcardsMindCase && $0.contains(where: "*?[".contains) ? ($0, true) : ($0.lowercased(), false)
        }
        matchesFoldersOnly = pattern.utf8.last?.is("/") ?? false
    }

    /// Whether the pattern names this relative path or a folder above it.
    package func covers(_ path: String, isFolder: Bool) -> Bool {
        let names: [String] = Path.components(path)
        // The numbers of names that the segments so far can stand for, in rising order.
        var ends: [Int] = [0]
        for (index, segment) in segments.enumerated() {
            guard let first = ends.first else { return false }
            if segment.text == "**" {
                ends = Array((first...names.count).dropFirst(index == segments.count - 1 ? 1 : 0))
            } else {
                ends = ends.filter { $0 < names.count }.compactMap { end in
                    Self.matches(segment.text, name: segment.mindsCase ? names[end] : names[end].lowercased())
                        ? end + 1 : nil
                }
            }
        }
        return ends.contains { $0 > 0 && ($0 < names.count || isFolder || !matchesFoldersOnly) }
    }

    /// Whether a pattern without `/` matches a whole name, in this letter case.
    package static func matches(_ pattern: String, name: String) -> Bool {
        guard name.utf8.contains(where: { $0 >= 0x80 }) else { return fnmatch(pattern, name, 0) == 0 }
        // `fnmatch` compares bytes, so each character is first spelt as the pattern spells it.
        return fnmatch(pattern, String(name.map { letter in pattern.first { $0 == letter } ?? letter }), 0) == 0
    }
}
