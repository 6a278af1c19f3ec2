import HIGBase

/// Finds one entry of a `.strings` file without parsing the rest: an app's tables run to megabytes, and few keys are wanted.
package enum StringsSearch {
    case found(Value)
    case absent
    /// The entry is not plainly a line of its own, so only the parser can tell.
    case doubtful

    package init(for key: String, in file: SourceFile) {
        let text: [UInt8] = file.text
        // Any other character might be written as an escape.
        let isPlain: Bool = key.utf8.allSatisfy {
            (0x20..<0x7F).contains($0) && !$0.is("\"") && !$0.is("'") && !$0.is("\\")
        }
        guard isPlain, !key.isEmpty, !file.isBinary, text.first(where: { !$0.isSpace })?.is("<") != true else {
            self = .doubtful
            return
        }
        let quoted: String = "\"\(key)\""
        guard let start = text.find(quoted) else {
            self = Self.mayBeKey(key, after: 0, in: text) ? .doubtful : .absent
            return
        }
        let end: Int = text[start...].firstIndex(where: \.isLineEnd) ?? text.count
        guard text[..<start].last(where: { !$0.is(" ") && !$0.is("\t") })?.isLineEnd ?? true,
            text[(start + quoted.utf8.count)...].first(where: { !$0.isSpace })?.is("=") == true,
            !Self.mayBeKey(key, after: end, in: text), !Self.mayBeInComment(start, in: text),
            let value = try? ValueTree(propertyList: SourceFile(path: file.path, contents: Array(text[start..<end])))
                .root[key]
        else {
            self = .doubtful
            return
        }
        self = .found(value)
    }

    /// Whether the text goes on to use it as a whole key, with or without quotes.
    private static func mayBeKey(_ key: String, after offset: Int, in text: [UInt8]) -> Bool {
        var next: Int = offset
        while let start = text.find(key, from: next) {
            next = start + 1
            let end: Int = start + key.utf8.count
            let before: UInt8 = start > 0 ? text[start - 1] : 0x20
            let isQuoted: Bool = end < text.count && (text[end].is("\"") || text[end].is("'"))
            let startsWhole: Bool =
                isQuoted ? before == text[end] : !(before.isLetter || before.isDigit || before.is("_"))
            guard startsWhole, let following = text[(isQuoted ? end + 1 : end)...].first(where: { !$0.isSpace }) else {
                continue
            }
            if following.is("=") || following.is(";") || following.is("/") { return true }
        }
        return false
    }

    /// Strings are not told from comments here, which errs on the side of doubt.
    private static func mayBeInComment(_ offset: Int, in text: [UInt8]) -> Bool {
        var next: Int = 0
        while let opening = text.find("/*", from: next), opening < offset {
            guard let closing = text.find("*/", from: opening + 2), closing < offset else { return true }
            next = closing + 2
        }
        return false
    }
}
