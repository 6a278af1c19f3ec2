import HIGBase

extension SyntaxError {
    /// Points at one character, or at the last one where the file ended too soon.
    init(_ message: String, in file: SourceFile, at offset: Int) {
        var start: Int = min(offset, file.text.count)
        if start == file.text.count { start = file.text.lastIndex { !$0.isSpace } ?? 0 }
        while start > 0, file.text[start] & 0xC0 == 0x80 { start -= 1 }
        var end: Int = min(start + 1, file.text.count)
        while end < file.text.count, file.text[end] & 0xC0 == 0x80 { end += 1 }
        self.init(message, at: file.location(start..<end))
    }

    /// Text editors on a Mac put them in unasked.
    static func curlyQuotes(in bytes: some RandomAccessCollection<UInt8>, at offset: Int) -> String? {
        let isCurly: Bool = ["“", "”", "„", "‘", "’"].contains { bytes.dropFirst(offset).starts(with: $0.utf8) }
        return isCurly ? "This is a curly quote: write straight quotes around the value" : nil
    }

    /// A parser trips over an unfinished merge in some obscure way; the marker is the real cause.
    var blamingMergeConflict: SyntaxError {
        let file: SourceFile = location.file
        let near: Range<Int> =
            max(0, location.range.lowerBound - 8)..<min(location.range.upperBound + 8, file.text.count)
        let markers: [StaticString] = ["<<<<<<<", "=======", ">>>>>>>"]
        guard !file.isBinary,
            let start = near.first(where: { offset in
                (offset == 0 || file.text[offset - 1].isLineEnd) && markers.contains { file.text.has($0, at: offset) }
            })
        else { return self }
        return SyntaxError("The file still has a merge conflict marker", at: file.location(start..<start + 7))
    }
}
