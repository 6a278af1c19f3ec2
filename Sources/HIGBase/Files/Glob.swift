/// A pattern in the syntax of `.gitignore`: `*`, `?`, `[a-z]`, `**` and `\`. One without an inner `/` matches at any depth.
package struct Glob: Sendable {
    private let segments: [[UInt8]]
    private let isAnchored: Bool
    private let matchesFoldersOnly: Bool

    package init(_ pattern: String) {
        let slash: UInt8 = UInt8(ascii: "/")
        let bytes: [UInt8] = Array(pattern.utf8)
        matchesFoldersOnly = bytes.last == slash
        isAnchored = bytes.dropLast().contains(slash)
        segments = bytes.split(separator: slash).map(Array.init).filter { $0 != [UInt8(ascii: ".")] }
    }

    /// Whether the pattern names this very path, given as its components below the pattern's folder.
    package func matches(_ components: ArraySlice<[UInt8]>, isFolder: Bool) -> Bool {
        guard isFolder || !matchesFoldersOnly, let name = components.last, let last = segments.last else {
            return false
        }
        guard isAnchored else { return Self.matches(last, name: name) }
        // Where a match fails, the latest `**` takes one more folder. Earlier ones never need to, so this stays quadratic.
        var (next, index): (Int, Int) = (0, components.startIndex)
        var retry: (next: Int, index: Int)?
        while index < components.endIndex {
            if next < segments.count, segments[next].count == 2, segments[next].has("**") {
                next += 1
                if next == segments.count { return true }
                retry = (next, index + 1)
            } else if next < segments.count, Self.matches(segments[next], name: components[index]) {
                (next, index) = (next + 1, index + 1)
            } else if let point = retry {
                (next, index) = point
                retry = (next, index + 1)
            } else {
                return false
            }
        }
        return next == segments.count
    }

    /// Whether the pattern names this relative path or a folder above it.
    package func covers(_ path: String, isFolder: Bool) -> Bool {
        let parts: [[UInt8]] = path.utf8.split(separator: UInt8(ascii: "/")).map(Array.init)
        return parts.indices.contains { matches(parts[...$0], isFolder: isFolder || $0 < parts.count - 1) }
    }

    private static func matches(_ pattern: [UInt8], name: [UInt8]) -> Bool {
        var (next, index): (Int, Int) = (0, 0)
        var retry: (next: Int, index: Int)?
        while index < name.count {
            if next < pattern.count, pattern[next].is("*") {
                next += 1
                retry = (next, index + 1)
            } else if next < pattern.count, let after = step(pattern, at: next, over: name[index]) {
                (next, index) = (after, index + 1)
            } else if let point = retry {
                (next, index) = point
                retry = (next, index + 1)
            } else {
                return false
            }
        }
        return pattern[next...].allSatisfy { $0.is("*") }
    }

    /// Where the pattern goes on if its element at `start` matches `byte`.
    private static func step(_ pattern: [UInt8], at start: Int, over byte: UInt8) -> Int? {
        switch pattern[start] {
        case "?": return start + 1
        case "\\": return start + 1 < pattern.count && pattern[start + 1] == byte ? start + 2 : nil
        case "[": break
        default: return pattern[start] == byte ? start + 1 : nil
        }
        let isNegated: Bool = pattern.has("!", at: start + 1) || pattern.has("^", at: start + 1)
        let first: Int = start + (isNegated ? 2 : 1)
        var index: Int = first
        var isMember: Bool = false
        while index < pattern.count, index == first || !pattern[index].is("]") {
            if pattern[index].is("\\"), index + 1 < pattern.count { index += 1 }
            let isRange: Bool = index + 2 < pattern.count && pattern[index + 1].is("-") && !pattern[index + 2].is("]")
            if pattern[index] <= byte, byte <= pattern[isRange ? index + 2 : index] { isMember = true }
            index += isRange ? 3 : 1
        }
        return index < pattern.count && isMember != isNegated ? index + 1 : nil
    }
}
