import HIGBase

/// Reads the elements of an XML property list as values.
struct XMLPlistParser {
    private static let kinds: [String: Value.Kind] = [
        "dict": .dictionary, "array": .array, "string": .string, "key": .string, "integer": .number, "real": .number,
        "true": .boolean, "false": .boolean, "date": .date, "data": .data,
    ]

    private var parts: ValueTree.Parts
    private let kindOfName: [Value.Kind?]

    static func parse(_ xml: XMLTree) throws(SyntaxError) -> ValueTree.Parts {
        var parser = XMLPlistParser(
            parts: ValueTree.Parts(
                file: xml.file, decoded: xml.storage.decoded, directiveComments: xml.directiveComments),
            kindOfName: xml.storage.names.map { kinds[$0] })
        parser.parts.nodes.reserveCapacity(xml.storage.nodes.count)
        let values: [XMLTag] = xml.root.name == "plist" ? Array(xml.root.children) : [xml.root]
        guard let value = values.first, values.count == 1 else {
            throw SyntaxError("<plist> must hold exactly one value", at: (values.last ?? xml.root).location)
        }
        try parser.add(value)
        return parser.parts
    }

    private mutating func add(_ tag: XMLTag) throws(SyntaxError) {
        let source: XMLTree.Node = tag.node
        guard let kind = kindOfName[Int(source.name)] else {
            let hint: String? = Spelling.nearest(to: tag.name, among: Self.kinds.keys.sorted()).map {
                "; the nearest is <\($0)>"
            }
            throw SyntaxError("A property list has no <\(tag.name)>\(hint ?? "")", at: tag.location)
        }
        let index: Int = parts.nodes.count
        parts.nodes.append(ValueTree.Node(kind: kind, isDecoded: true, head: source.startTag, end: source.end, next: 0))
        if kind == .dictionary || kind == .array {
            try addChildren(of: tag, isDictionary: kind == .dictionary)
        } else if Int(source.next) > tag.index + 1 {
            throw SyntaxError("<\(tag.name)> cannot hold other elements", at: tag.location)
        } else if kind == .boolean {
            parts.nodes[index].text = parts.store(tag.name.utf8)
        } else {
            parts.nodes[index].text =
                kind == .number ? parts.store(parts.decoded.string(source.text.range).trimmed.utf8) : source.text
            let inside: ArraySlice<UInt8> = parts.file.text[Int(source.startTag.end)..<Int(source.end)]
            let endTag: Int = inside.lastIndex { $0.is("<") } ?? inside.startIndex
            parts.nodes[index].head = Span(endTag > inside.startIndex ? inside.startIndex..<endTag : tag.extent.range)
        }
        parts.nodes[index].next = UInt32(parts.nodes.count)
    }

    private mutating func addChildren(of tag: XMLTag, isDictionary: Bool) throws(SyntaxError) {
        guard !tag.hasText else { throw SyntaxError("<\(tag.name)> has text outside any value", at: tag.location) }
        var waitingKey: XMLTag?
        for child in tag.children {
            if isDictionary {
                let isKey: Bool = child.name == "key"
                if isKey, waitingKey != nil { break }
                guard isKey || waitingKey != nil else {
                    throw SyntaxError("This <\(child.name)> needs a <key> before it", at: child.location)
                }
                waitingKey = isKey ? child : nil
            }
            try add(child)
        }
        if let waitingKey { throw SyntaxError("This <key> has no value", at: waitingKey.location) }
    }
}

extension ValueTree.Parts {
    /// Keeps text that the file does not hold byte for byte.
    mutating func store(_ text: some Sequence<UInt8>) -> Span {
        let start: Int = decoded.count
        decoded.append(contentsOf: text)
        return Span(start..<decoded.count)
    }
}
