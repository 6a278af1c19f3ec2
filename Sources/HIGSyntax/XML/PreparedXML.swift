import HIGBase

/// XML as Apple's tools accept it, made fit for libxml2. What must go is overwritten with spaces, so offsets stay true:
/// the declaration (the text is UTF-8 by now, and may follow a blank line), comments (which may hold `--`), the
/// DOCTYPE, and in a property list preprocessor lines and control characters.
struct PreparedXML {
    /// libxml2 compares each attribute of a tag with every other.
    private static let attributeLimit: Int = 1000

    private(set) var bytes: [UInt8]
    private(set) var directiveComments: [Location] = []
    private let file: SourceFile

    init(_ file: SourceFile, isPropertyList: Bool) throws(SyntaxError) {
        self.file = file
        bytes = file.text
        var next: Int = 0
        while let start = bytes.withUnsafeBufferPointer({ $0.find(UInt8(ascii: "<"), from: next) }) {
            if start - next > Self.attributeLimit * 5, next > 0 { try limitAttributes(ofTagAt: next - 1) }
            next = start + 1
            if next < bytes.count, bytes[next].is("!") || bytes[next].is("?") { next = try prepareMarkup(at: start) }
        }
        if next > 0 { try limitAttributes(ofTagAt: next - 1) }
        guard isPropertyList else { return }
        for range in PreprocessorLines.skippedRanges(in: bytes) { blank(range) }
        bytes.withUnsafeMutableBufferPointer { bytes in
            for index in bytes.indices where bytes[index] < 0x20 && !bytes[index].isLineEnd && bytes[index] != 9 {
                bytes[index] = 0x20
            }
        }
    }

    /// Returns where to go on after the markup that starts with `<!` or `<?`.
    private mutating func prepareMarkup(at start: Int) throws(SyntaxError) -> Int {
        guard let end = XMLMarkup.end(at: start, in: bytes) else {
            if bytes.has("<!--", at: start) { throw SyntaxError("This comment is never closed", in: file, at: start) }
            return bytes.count
        }
        if bytes.has("<!--", at: start) {
            let comment: Location = file.location(start..<end)
            if comment.text.mentions("higlint:disable") { directiveComments.append(comment) }
            // Only the inside goes, so that a comment in a value adds no spaces to it.
            for index in start + 4..<end - 3 where !bytes[index].isLineEnd { bytes[index] = 0x20 }
        } else if bytes.has("<!DOCTYPE", at: start) {
            if let entity = Array(bytes[start..<end]).find("<!ENTITY") {
                let place: Location = file.location(start + entity..<start + entity + 8)
                throw SyntaxError("Entity declarations are not read: write the text out in their place", at: place)
            }
            blank(start..<end)
        } else if bytes.has("<?xml", at: start), bytes[start + 5].isSpace {
            blank(start..<end)
        }
        return end
    }

    private func limitAttributes(ofTagAt start: Int) throws(SyntaxError) {
        guard bytes[start].is("<"), XMLMarkup.tag(at: start, in: bytes).values > Self.attributeLimit else { return }
        throw SyntaxError("This tag has more than the limit of \(Self.attributeLimit) attributes", in: file, at: start)
    }

    private mutating func blank(_ range: Range<Int>) {
        for index in range where !bytes[index].isLineEnd { bytes[index] = 0x20 }
    }
}
