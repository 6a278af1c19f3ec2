import HIGBase

/// Finds a PDF's page size by reading its dictionaries in order, those in compressed object streams too.
struct PDFReader {
    private struct Dictionary {
        var type: String = ""
        var mediaBox: [Double] = []
    }

    private var pageBoxes: Set<[Double]> = []
    /// The boxes of page tree nodes, which a page without its own inherits.
    private var inheritedBoxes: Set<[Double]> = []
    private var hasIndirectBox: Bool = false
    private var inflatedBytesLeft: Int = Limits.fileBytes

    /// Nil where there is no box, or pages or revisions disagree.
    static func pageSize(_ bytes: [UInt8]) throws(ImageError) -> (width: Double, height: Double)? {
        var reader = PDFReader()
        try reader.scan(bytes, isObjectStream: false)
        let boxes: Set<[Double]> = reader.pageBoxes.isEmpty ? reader.inheritedBoxes : reader.pageBoxes
        guard let box = boxes.first, boxes.count == 1, !reader.hasIndirectBox else { return nil }
        return (abs(box[2] - box[0]), abs(box[3] - box[1]))
    }

    private mutating func scan(_ bytes: [UInt8], isObjectStream: Bool) throws(ImageError) {
        var open: [Dictionary] = []
        var lastClosed = Dictionary()
        var offset: Int = 0
        while offset < bytes.count {
            let start: Int = offset
            offset += 1
            switch bytes[start] {
            case "%": offset = bytes[start...].firstIndex(where: \.isLineEnd) ?? bytes.count
            case "(": offset = Self.endOfString(at: start, in: bytes)
            case "<" where bytes.has("<<", at: start):
                if let excess = Limits.excess(depth: open.count + 1, values: 0) { throw ImageError(message: excess) }
                open.append(Dictionary())
                offset += 1
            case "<": offset = bytes.find(">", from: start).map { $0 + 1 } ?? bytes.count
            case ">" where bytes.has(">>", at: start):
                lastClosed = open.popLast() ?? Dictionary()
                record(lastClosed)
                offset += 1
            case "/" where !open.isEmpty: Self.readEntry(at: start, in: bytes, into: &open[open.count - 1])
            case "s" where open.isEmpty && !isObjectStream && bytes.has("stream", at: start):
                let end: Int = bytes.find("endstream", from: start + 6) ?? bytes.count
                if lastClosed.type == "ObjStm" { try scanObjectStream(bytes[start + 6..<end].drop(while: \.isLineEnd)) }
                offset = end + 9
            default: break
            }
        }
    }

    private mutating func scanObjectStream(_ compressed: ArraySlice<UInt8>) throws(ImageError) {
        guard let objects = Inflater(compressed).rest(limit: inflatedBytesLeft) else {
            throw ImageError(message: "The PDF inflates to more than the limit of \(Limits.fileBytes >> 20) MB")
        }
        inflatedBytesLeft -= objects.count
        try scan(objects, isObjectStream: true)
    }

    private mutating func record(_ dictionary: Dictionary) {
        guard !dictionary.mediaBox.isEmpty else { return }
        if dictionary.mediaBox.count != 4 {
            hasIndirectBox = true
        } else if dictionary.type == "Page" {
            pageBoxes.insert(dictionary.mediaBox)
        } else {
            inheritedBoxes.insert(dictionary.mediaBox)
        }
    }

    private static func readEntry(at start: Int, in bytes: [UInt8], into dictionary: inout Dictionary) {
        if bytes.has("/Type", at: start) {
            let value: ArraySlice<UInt8> = bytes[(start + 5)...].prefix(40).drop(while: \.isSpace)
            guard value.first?.is("/") == true else { return }
            dictionary.type = String(decoding: value.dropFirst().prefix(while: \.isLetter), as: UTF8.self)
        } else if bytes.has("/MediaBox", at: start) {
            let value: ArraySlice<UInt8> = bytes[(start + 9)...].prefix(200).prefix { !$0.is("]") && !$0.isLetter }
            dictionary.mediaBox = value.split { $0.isSpace || $0.is("[") }.compactMap {
                Double(String(decoding: $0, as: UTF8.self))
            }
        }
    }

    private static func endOfString(at start: Int, in bytes: [UInt8]) -> Int {
        var (offset, depth): (Int, Int) = (start + 1, 1)
        while offset < bytes.count, depth > 0 {
            depth += bytes[offset].is("(") ? 1 : bytes[offset].is(")") ? -1 : 0
            offset += bytes[offset].is("\\") ? 2 : 1
        }
        return offset
    }
}
