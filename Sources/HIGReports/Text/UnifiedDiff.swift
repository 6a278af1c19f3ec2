import HIGEngine

/// A change to one file in the form that `git apply` and `patch -p1` read.
package struct UnifiedDiff {
    private typealias Line = ArraySlice<UInt8>
    private typealias Replacement = (old: Range<Int>, new: Range<Int>)
    private static let context: Int = 3

    package private(set) var bytes: [UInt8] = []
    private let old: [Line]
    private let new: [Line]

    /// The files' own bytes are compared, but UTF-16 and UTF-32 are shown as UTF-8: no patch can hold them.
    package init(path: String, from original: [UInt8], to mended: [UInt8]) {
        var encoding = TextEncoding(detectedIn: original)
        if case .wide = encoding {} else { encoding = .utf8(hasMark: false) }
        (old, new) = (Self.lines(encoding.decode(original)), Self.lines(encoding.decode(mended)))
        bytes += "--- \(Self.header("a/" + path))\n+++ \(Self.header("b/" + path))\n".utf8
        var hunk: [Replacement] = []
        for replacement in replacements {
            if let last = hunk.last, replacement.old.lowerBound - last.old.upperBound > 2 * Self.context {
                write(hunk)
                hunk = []
            }
            hunk.append(replacement)
        }
        write(hunk)
    }

    /// Most fixes stay within their lines, and then lines pair up without a search.
    private var replacements: [Replacement] {
        if old.count == new.count {
            return old.indices.filter { old[$0] != new[$0] }.map { ($0..<$0 + 1, $0..<$0 + 1) }
        }
        var (removed, inserted): (Set<Int>, Set<Int>) = ([], [])
        for change in new.difference(from: old) {
            switch change {
            case .remove(let line, _, _): removed.insert(line)
            case .insert(let line, _, _): inserted.insert(line)
            }
        }
        var found: [Replacement] = []
        var (left, right): (Int, Int) = (0, 0)
        while left < old.count || right < new.count {
            let start: (old: Int, new: Int) = (left, right)
            while removed.contains(left) { left += 1 }
            while inserted.contains(right) { right += 1 }
            if (left, right) != start { found.append((start.old..<left, start.new..<right)) }
            (left, right) = (left + 1, right + 1)
        }
        return found
    }

    private mutating func write(_ hunk: [Replacement]) {
        guard let first = hunk.first, let last = hunk.last else { return }
        let before: Int = min(Self.context, first.old.lowerBound)
        let after: Int = min(Self.context, old.count - last.old.upperBound)
        func span(_ start: Int, _ end: Int) -> String {
            let count: Int = end - start + before + after
            return "\(start - before + min(1, count)),\(count)"
        }
        let removed: String = span(first.old.lowerBound, last.old.upperBound)
        bytes += "@@ -\(removed) +\(span(first.new.lowerBound, last.new.upperBound)) @@\n".utf8
        var next: Int = first.old.lowerBound - before
        for replacement in hunk {
            write(old[next..<replacement.old.lowerBound], mark: " ")
            write(old[replacement.old], mark: "-")
            write(new[replacement.new], mark: "+")
            next = replacement.old.upperBound
        }
        write(old[next..<next + after], mark: " ")
    }

    private mutating func write(_ lines: ArraySlice<Line>, mark: String) {
        for line in lines {
            bytes += mark.utf8
            bytes += line
            if line.last != 0x0A { bytes += "\n\\ No newline at end of file\n".utf8 }
        }
    }

    /// Each with its line end.
    private static func lines(_ text: [UInt8]) -> [Line] {
        text.split(separator: 0x0A, omittingEmptySubsequences: false)
            .map { text[$0.startIndex..<min($0.endIndex + 1, text.count)] }.filter { !$0.isEmpty }
    }

    /// As git writes a name: in quotes with octal escapes if it is odd, and before a tab if it has a space.
    private static func header(_ name: String) -> String {
        let isOdd: Bool = name.printable != name || name.mentions("\"") || name.mentions("\\")
        guard isOdd else { return name.mentions(" ") ? name + "\t" : name }
        let escaped: [String] = SystemName.encode(name).map { byte in
            let isPlain: Bool = (0x20..<0x7F).contains(byte) && !byte.is("\"") && !byte.is("\\")
            return isPlain ? String(Unicode.Scalar(byte)) : "\\\(byte >> 6)\(byte >> 3 & 7)\(byte & 7)"
        }
        return "\"\(escaped.joined())\""
    }
}
