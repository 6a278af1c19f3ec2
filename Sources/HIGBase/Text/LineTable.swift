/// A line and a column, both from 1. Columns count Unicode scalars.
package struct Position: Hashable, Comparable, Sendable {
    package let line: Int
    package let column: Int

    package init(line: Int, column: Int) {
        self.line = line
        self.column = column
    }

    package static func < (left: Position, right: Position) -> Bool {
        (left.line, left.column) < (right.line, right.column)
    }
}

/// Turns byte offsets into positions at a cost that does not grow with the length of the line.
struct LineTable: Sendable {
    private static let blockSize: Int = 256

    private let text: [UInt8]
    private var lineStarts: [UInt32] = [0]
    private var scalarsBeforeBlock: [Int] = [0]

    init(_ text: [UInt8]) {
        self.text = text
        text.withUnsafeBufferPointer { bytes in
            for offset in bytes.indices where bytes[offset] <= 0x0D && bytes[offset].isLineEnd {
                if !bytes.has("\r\n", at: offset) { lineStarts.append(UInt32(truncatingIfNeeded: offset + 1)) }
            }
        }
        var total: Int = 0
        for end in stride(from: Self.blockSize, through: text.count, by: Self.blockSize) {
            total += scalars(in: end - Self.blockSize..<end)
            scalarsBeforeBlock.append(total)
        }
    }

    func position(at offset: Int) -> Position {
        let offset: Int = min(max(0, offset), text.count)
        let line: Int = lineStarts.sortedPrefixCount { Int($0) <= offset }
        return Position(line: line, column: scalars(before: offset) - scalars(before: Int(lineStarts[line - 1])) + 1)
    }

    func range(ofLine line: Int) -> Range<Int>? {
        guard lineStarts.indices.contains(line - 1) else { return nil }
        let start = Int(lineStarts[line - 1])
        var end: Int = line < lineStarts.count ? Int(lineStarts[line]) : text.count
        while end > start, text[end - 1].isLineEnd { end -= 1 }
        return start..<end
    }

    private func scalars(before offset: Int) -> Int {
        let block: Int = offset / Self.blockSize
        return scalarsBeforeBlock[block] + scalars(in: block * Self.blockSize..<offset)
    }

    private func scalars(in range: Range<Int>) -> Int {
        text.withUnsafeBufferPointer { bytes in bytes[range].reduce(0) { $0 &+ ($1 & 0xC0 == 0x80 ? 0 : 1) } }
    }
}
