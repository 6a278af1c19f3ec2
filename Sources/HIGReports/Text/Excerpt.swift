import HIGEngine

/// The line of a location as a terminal should show it, and where its marks go.
struct Excerpt {
    /// How much of a long line is shown, in bytes: before the location, of it, and in all.
    private static let lead: Int = 100
    private static let marked: Int = 120
    private static let window: Int = 240
    private static let tabWidth: Int = 4

    let line: String
    /// In columns.
    let indent: Int
    let markWidth: Int

    /// Nil where there is no text to show. The cost does not depend on the line's length.
    init?(_ location: Location) {
        let text: [UInt8] = location.file.text
        guard let whole = location.file.range(ofLine: location.start.line), !whole.isEmpty else { return nil }
        func boundary(_ offset: Int) -> Int {
            var offset: Int = min(max(offset, whole.lowerBound), whole.upperBound)
            for _ in 0..<3 where offset < whole.upperBound && text[offset] & 0xC0 == 0x80 { offset += 1 }
            return offset
        }
        let isLong: Bool = whole.count > Self.window
        let start: Int = boundary(location.range.lowerBound)
        let end: Int = boundary(min(location.range.upperBound, start + (isLong ? Self.marked : Self.window)))
        let first: Int = isLong ? min(start, boundary(start - Self.lead)) : whole.lowerBound
        let last: Int = max(start, end, boundary(first + Self.window))
        let before: String = (first > whole.lowerBound ? "…" : "") + Self.shown(text, first..<start)
        let inside: String = Self.shown(text, start..<max(start, end))
        line = before + inside + Self.shown(text, max(start, end)..<last) + (last < whole.upperBound ? "…" : "")
        indent = before.displayWidth
        markWidth = max(1, inside.displayWidth)
    }

    private static func shown(_ text: [UInt8], _ range: Range<Int>) -> String {
        text.string(range).escaping { $0 == "\t" ? String(repeating: " ", count: tabWidth) : nil }.printable
    }
}
