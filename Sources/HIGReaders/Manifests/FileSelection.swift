import HIGModel

/// A path that may hold `*`, `**`, `?` and `{a,b}`. It names files, and all that is in the folders that it names.
package struct MemberPattern: Sendable {
    /// The part before the first wildcard.
    package let base: String
    /// What follows it; none for a plain path.
    private let globs: [Glob]

    /// `isShellGlob` is XcodeGen's reading: `[0-9]` is a wildcard too, and wildcards mind the letter case.
    init(_ pattern: String, from folder: String, isShellGlob: Bool = false) {
        let parts = Path.components(pattern)
        let plain = parts.prefix { !$0.utf8.contains(where: (isShellGlob ? "*?{[" : "*?{").utf8.contains) }
        base = Path.resolve(plain.joined(separator: "/"), from: pattern.hasPrefix("/") ? "/" : folder)
        // `**.swift` reaches into folders too.
        let rest = parts.dropFirst(plain.count).map { $0.hasPrefix("**") && $0 != "**" ? "**/\($0.dropFirst())" : $0 }
        globs =
            rest.isEmpty
            ? []
            : Self.alternatives(in: "/" + rest.joined(separator: "/")).map { Glob($0, wildcardsMindCase: isShellGlob) }
    }

    package func matches(_ path: String) -> Bool {
        guard Path.isWithin(path, typed: base) else { return false }
        let rest = Path.components(path).dropFirst(Path.components(base).count).joined(separator: "/")
        // A catalog is one file to us, and a folder of files to a pattern.
        let inside = Path.suffix(path) == "xcassets" ? "\(rest)/Contents.json" : rest
        return globs.isEmpty || globs.contains { $0.covers(inside, isFolder: false) }
    }

    private static func alternatives(in pattern: String) -> [String] {
        var done: [String] = []
        var waiting = [pattern]
        while let text = waiting.popLast(), done.count < 256 {
            guard let closing = text.firstIndex(of: "}"), let opening = text[..<closing].lastIndex(of: "{") else {
                done.append(text)
                continue
            }
            let choices = text[opening..<closing].dropFirst().split(separator: ",", omittingEmptySubsequences: false)
            waiting += choices.map { "\(text[..<opening])\($0)\(text[closing...].dropFirst())" }
        }
        return done
    }
}

/// The files that a manifest gives a target by a folder or a pattern, rather than one by one.
package struct FileSelection: Sendable {
    package enum Kinds: Sendable {
        case all
        case source
        case resources
    }

    package let pattern: MemberPattern
    package var kinds: Kinds = .all
    /// Where there are any, a file must match one of these too.
    var includes: [MemberPattern] = []
    var excludes: [MemberPattern] = []
    /// Whether the manifest allows for its not being there.
    package var isOptional: Bool = false
    package var isForIOS: Bool = true

    package func takes(_ path: String) -> Bool {
        // A link may lead out of the folder.
        let isInside = Path.isWithin(path, typed: pattern.base)
        return (!isInside || pattern.matches(path)) && !excludes.contains { $0.matches(path) }
            && (includes.isEmpty || includes.contains { $0.matches(path) })
    }
}
