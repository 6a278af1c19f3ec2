/// Paths as text. Nothing here touches the disk, and `/` is found by byte so that no combining mark can hide it.
package enum Path {
    private static let slash: UInt8 = UInt8(ascii: "/")
    private static let dot: UInt8 = UInt8(ascii: ".")

    package static func components(_ path: String) -> [String] {
        path.utf8.split(separator: slash).map { String(Substring($0)) }
    }

    package static func name(_ path: String) -> String {
        path.utf8.lastIndex(of: slash).map { String(Substring(path.utf8[$0...].dropFirst())) } ?? path
    }

    package static func parent(_ path: String) -> String {
        guard let last = path.utf8.lastIndex(of: slash) else { return "" }
        return last == path.startIndex ? "/" : String(Substring(path.utf8[..<last]))
    }

    /// The folder itself, then each one above it up to `/`.
    package static func upwards(from folder: String) -> [String] {
        Array(sequence(first: folder) { $0 == "/" || $0.isEmpty ? nil : parent($0) })
    }

    /// What follows the name's last dot, in lower case.
    package static func suffix(_ path: String) -> String {
        guard let last = path.utf8.lastIndex(where: { $0 == dot || $0 == slash }), path.utf8[last] == dot
        else { return "" }
        return Substring(path.utf8[last...].dropFirst()).lowercased()
    }

    /// The name without its suffix.
    package static func stem(_ path: String) -> String {
        let name: String = name(path)
        return name.utf8.lastIndex(of: dot).map { String(Substring(name.utf8[..<$0])) } ?? name
    }

    package static func join(_ folder: String, _ name: String) -> String {
        folder.utf8.last == slash ? folder + name : "\(folder)/\(name)"
    }

    /// `path` made absolute from the absolute `folder`, without `.` or `..`.
    package static func resolve(_ path: String, from folder: String) -> String {
        var parts: [String] = path.utf8.first == slash ? [] : components(folder)
        for part in components(path) where part != "." {
            if part == ".." { _ = parts.popLast() } else { parts.append(part) }
        }
        return "/" + parts.joined(separator: "/")
    }

    /// The way from the absolute `folder` to the absolute `path`; `.` where they are the same.
    package static func relative(_ path: String, from folder: String) -> String {
        if let inside = path.removingPrefix(join(folder, ""))?.nonEmpty { return inside }
        let target: [String] = components(path)
        let base: [String] = components(folder)
        let shared: Int = zip(target, base).prefix { $0 == $1 }.count
        let steps: [String] = Array(repeating: "..", count: base.count - shared) + target.dropFirst(shared)
        return steps.isEmpty ? "." : steps.joined(separator: "/")
    }

    /// Whether `path` is `folder` or lies below it.
    package static func isWithin(_ path: String, _ folder: String) -> Bool {
        guard path.utf8.starts(with: folder.utf8) else { return false }
        return folder == "/" || (path.utf8.dropFirst(folder.utf8.count).first ?? slash) == slash
    }
}
