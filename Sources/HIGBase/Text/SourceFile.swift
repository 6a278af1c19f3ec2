/// One input file, read into memory.
package final class SourceFile: Sendable {
    /// Absolute, with `/` and without `.` or `..`.
    package let path: String
    /// UTF-8 without a byte order mark, however the file was saved; for a binary property list, its bytes.
    package let text: [UInt8]
    package let encoding: TextEncoding

    private let lines: Once<LineTable> = Once()
    private let keyPathOfValue: (@Sendable (Int) -> String)?

    package init(path: String, contents: [UInt8]) {
        self.path = path
        encoding = TextEncoding(detectedIn: contents)
        text = encoding.decode(contents)
        keyPathOfValue = nil
    }

    /// A binary property list has no text to point into, so its offsets number its values, and each has a key path.
    package init(binary file: SourceFile, keyPathOfValue: @escaping @Sendable (Int) -> String) {
        path = file.path
        text = file.text
        encoding = .binary
        self.keyPathOfValue = keyPathOfValue
    }

    package var isBinary: Bool { encoding == .binary }

    /// Whether Git LFS has left only the file's address here.
    package var isLFSPointer: Bool { Self.isLFSPointer(text) }

    package static func isLFSPointer(_ contents: [UInt8]) -> Bool { contents.has("version https://git-lfs") }

    package func position(at offset: Int) -> Position {
        isBinary ? Position(line: 1, column: 1) : lines.value { LineTable(text) }.position(at: offset)
    }

    /// The bytes of a line without its line end; nil past the last line and in a binary file.
    package func range(ofLine line: Int) -> Range<Int>? {
        isBinary ? nil : lines.value { LineTable(text) }.range(ofLine: line)
    }

    package func keyPath(at offset: Int) -> String? { keyPathOfValue?(offset).nonEmpty }

    package func location(_ range: Range<Int>) -> Location { Location(file: self, range: range) }
}

/// A range of bytes in a file's `text`.
package struct Location: Hashable, Sendable {
    package let file: SourceFile
    package let range: Range<Int>

    package var path: String { file.path }
    package var start: Position { file.position(at: range.lowerBound) }
    /// The position just past the last character.
    package var end: Position { file.position(at: range.upperBound) }
    /// What stands in for a line number in a binary property list.
    package var keyPath: String? { file.keyPath(at: range.lowerBound) }
    package var text: String { file.isBinary ? "" : file.text.string(range.clamped(to: file.text.indices)) }

    package func precedes(_ other: Location) -> Bool { (path, range.lowerBound) < (other.path, other.range.lowerBound) }

    package func holds(_ other: Location) -> Bool {
        path == other.path && range.clamped(to: other.range) == other.range
    }

    /// A place for a file whose text is not at hand.
    package static func start(of path: String) -> Location { SourceFile(path: path, contents: []).location(0..<0) }

    package static func == (left: Location, right: Location) -> Bool {
        left.range == right.range && (left.file === right.file || left.path == right.path)
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(range.lowerBound)
        hasher.combine(file.path)
    }
}

/// Why a file could not be parsed, and where parsing stopped.
package struct SyntaxError: Error, Sendable {
    package let message: String
    package let location: Location

    package init(_ message: String, at location: Location) {
        self.message = message
        self.location = location
    }
}
