import HIGBase

/// Reads `bplist00`. Values are numbered in reading order, and that number stands in for a place in the text.
struct BinaryPlistParser {
    private static let trailerSize: Int = 32

    private let bytes: [UInt8]
    private var parts: ValueTree.Parts
    private var (offsetSize, referenceSize, objectCount, offsetTable): (Int, Int, Int, Int) = (0, 0, 0, 0)
    /// For each node, its container and its place there: an array index, or the node of its key.
    private var places: [(parent: UInt32, step: UInt32)] = []
    /// An object may be referred to any number of times, and is decoded once.
    private var scalars: [Int: ValueTree.Node] = [:]
    private var openOffsets: [Int] = []

    static func parse(_ file: SourceFile) throws(SyntaxError) -> ValueTree.Parts {
        var parser = BinaryPlistParser(file)
        try parser.add(object: parser.readTrailer(), place: (0, 0))
        let tree = ValueTree(parser.parts)
        parser.parts.file = SourceFile(binary: file) { [places = parser.places] in keyPath(of: $0, in: tree, places) }
        return parser.parts
    }

    private init(_ file: SourceFile) {
        bytes = file.text
        parts = ValueTree.Parts(file: file)
    }

    private static func keyPath(of node: Int, in tree: ValueTree, _ places: [(parent: UInt32, step: UInt32)]) -> String
    {
        guard node > 0, node < places.count else { return "" }
        let (parent, step): (Int, Int) = (Int(places[node].parent), Int(places[node].step))
        let above: String = keyPath(of: parent, in: tree, places)
        if tree.nodes[parent].kind == .array { return "\(above)[\(step)]" }
        return above + (parent == 0 ? "" : ".") + Value(tree: tree, index: step).text.prefix(80)
    }

    /// Returns the root object's number.
    private mutating func readTrailer() throws(SyntaxError) -> Int {
        let trailer: Int = bytes.count - Self.trailerSize
        guard trailer > 8 else { throw damaged() }
        offsetSize = Int(bytes[trailer + 6])
        referenceSize = Int(bytes[trailer + 7])
        objectCount = try position(at: trailer + 8, size: 8)
        offsetTable = try position(at: trailer + 24, size: 8)
        guard (1...8).contains(offsetSize), (1...8).contains(referenceSize),
            offsetTable + objectCount * offsetSize <= trailer
        else { throw damaged() }
        return try position(at: trailer + 16, size: 8)
    }

    private mutating func add(object: Int, place: (parent: Int, step: Int)) throws(SyntaxError) {
        guard object < objectCount else { throw damaged() }
        let offset: Int = try position(at: offsetTable + object * offsetSize, size: offsetSize)
        guard (8..<max(8, offsetTable)).contains(offset) else { throw damaged() }
        if let excess = Limits.excess(depth: openOffsets.count, values: parts.nodes.count) {
            throw failure(openOffsets.contains(offset) ? "The binary property list contains itself" : excess)
        }
        let index: Int = parts.nodes.count
        places.append((UInt32(place.parent), UInt32(place.step)))
        if bytes[offset] >= 0xA0 {
            try addContainer(at: offset)
        } else {
            let scalar: ValueTree.Node = if let known = scalars[offset] { known } else { try scalar(at: offset) }
            scalars[offset] = scalar
            parts.nodes.append(scalar)
        }
        parts.nodes[index].head = Span(index..<index + 1)
        parts.nodes[index].next = UInt32(parts.nodes.count)
        parts.nodes[index].end = UInt32(parts.nodes.count)
    }

    private mutating func addContainer(at offset: Int) throws(SyntaxError) {
        guard bytes[offset] < 0xE0 else { throw damaged() }
        let isDictionary: Bool = bytes[offset] >= 0xD0
        let references: Range<Int> = try body(at: offset, unit: referenceSize * (isDictionary ? 2 : 1))
        let half: Int = isDictionary ? references.count / 2 : 0
        let index: Int = parts.nodes.count
        parts.nodes.append(node(isDictionary ? .dictionary : .array))
        openOffsets.append(offset)
        for (ordinal, start) in stride(from: references.lowerBound, to: references.upperBound - half, by: referenceSize)
            .enumerated()
        {
            let key: Int = parts.nodes.count
            try add(object: position(at: start, size: referenceSize), place: (index, isDictionary ? key : ordinal))
            guard isDictionary else { continue }
            guard parts.nodes[key].kind == .string else {
                throw failure("A key in the binary property list is no string")
            }
            try add(object: position(at: start + half, size: referenceSize), place: (index, key))
        }
        openOffsets.removeLast()
    }

    private mutating func scalar(at offset: Int) throws(SyntaxError) -> ValueTree.Node {
        let size: Int = 1 << Int(bytes[offset] & 0x0F)
        // Objects may overlap, so a small file could decode to any amount of text.
        guard parts.decoded.count <= 2 * Limits.fileBytes else { throw damaged() }
        switch bytes[offset] {
        case 0x00: return node(.null)
        case 0x08, 0x09: return node(.boolean, text: bytes[offset] == 0x09 ? "true" : "false")
        case 0x10...0x13: return node(.number, text: String(Int64(bitPattern: try bits(at: offset + 1, size: size))))
        case 0x14: return node(.number, text: String(try bits(at: offset + 9, size: 8)))
        case 0x22: return node(.number, text: String(Float(bitPattern: UInt32(try bits(at: offset + 1, size: 4)))))
        case 0x23: return node(.number, text: String(Double(bitPattern: try bits(at: offset + 1, size: 8))))
        case 0x33: return node(.date, text: String(Double(bitPattern: try bits(at: offset + 1, size: 8))))
        case 0x40...0x4F, 0x50...0x5F:
            var scalar: ValueTree.Node = node(bytes[offset] < 0x50 ? .data : .string)
            (scalar.isDecoded, scalar.text) = (false, Span(try body(at: offset, unit: 1)))
            return scalar
        case 0x60...0x6F:
            let range: Range<Int> = try body(at: offset, unit: 2)
            let units: [UInt16] = stride(from: range.lowerBound, to: range.upperBound, by: 2).map {
                UInt16(bytes[$0]) << 8 | UInt16(bytes[$0 + 1])
            }
            return node(.string, text: String(decoding: units, as: UTF16.self))
        case 0x80...0x87:
            return node(.number, text: String(try bits(at: offset + 1, size: Int(bytes[offset] & 0x0F) + 1)))
        default: throw damaged()
        }
    }

    private mutating func node(_ kind: Value.Kind, text: String = "") -> ValueTree.Node {
        ValueTree.Node(kind: kind, isDecoded: true, text: parts.store(text.utf8), head: Span(0..<0), end: 0, next: 0)
    }

    /// The bytes of an object whose marker gives a count of units, or says that the count follows.
    private func body(at offset: Int, unit: Int) throws(SyntaxError) -> Range<Int> {
        var (start, count): (Int, Int) = (offset + 1, Int(bytes[offset] & 0x0F))
        if count == 15 {
            guard (0x10...0x13).contains(bytes[start]) else { throw damaged() }
            let size: Int = 1 << Int(bytes[start] & 0x0F)
            count = try position(at: start + 1, size: size)
            start += 1 + size
        }
        guard start + count * unit <= offsetTable else { throw damaged() }
        return start..<start + count * unit
    }

    /// An offset, count or reference, none of which can exceed the file's size.
    private func position(at offset: Int, size: Int) throws(SyntaxError) -> Int {
        let value: UInt64 = try bits(at: offset, size: size)
        guard value <= bytes.count else { throw damaged() }
        return Int(value)
    }

    private func bits(at offset: Int, size: Int) throws(SyntaxError) -> UInt64 {
        guard offset + size <= bytes.count else { throw damaged() }
        var value: UInt64 = 0
        for index in offset..<offset + size { value = value << 8 | UInt64(bytes[index]) }
        return value
    }

    private func damaged() -> SyntaxError { failure("The binary property list is cut short or damaged") }

    private func failure(_ message: String) -> SyntaxError { SyntaxError(message, at: parts.file.location(0..<0)) }
}
