import HIGBase

#if canImport(CLibXML2)
    import CLibXML2
#else
    import libxml2
#endif

/// Fills an `XMLTree` from libxml2's SAX2 events. No handler for a DTD or an entity is set, and the only input is a
/// callback over bytes in memory, so parsing cannot open a file or a connection.
struct SAXReader {
    private static let isInitialised: Bool = {
        xmlInitParser()
        return true
    }()

    private let bytes: UnsafeBufferPointer<UInt8>
    private let file: SourceFile
    private let ignoresTrailer: Bool
    private var context: xmlParserCtxtPtr?
    private var fed: Int = 0
    private var storage: XMLTree.Storage = XMLTree.Storage()
    /// libxml2 interns names, so an address stands for a name.
    private var nameAtAddress: [UnsafePointer<xmlChar>: UInt32] = [:]
    private var open: [Int] = []
    private var failure: SyntaxError?

    static func read(_ bytes: [UInt8], of file: SourceFile, ignoringTrailer: Bool) throws(SyntaxError)
        -> XMLTree.Storage
    {
        _ = isInitialised
        let result: Result<XMLTree.Storage, SyntaxError> = bytes.withUnsafeBufferPointer { buffer in
            var reader = SAXReader(bytes: buffer, file: file, ignoresTrailer: ignoringTrailer)
            withUnsafeMutablePointer(to: &reader, parse)
            if !reader.isComplete {
                reader.failure = reader.failure ?? reader.error("The XML is cut short", at: buffer.count)
            }
            return reader.failure.map { .failure($0) } ?? .success(reader.storage)
        }
        return try result.get()
    }

    private init(bytes: UnsafeBufferPointer<UInt8>, file: SourceFile, ignoresTrailer: Bool) {
        self.bytes = bytes
        self.file = file
        self.ignoresTrailer = ignoresTrailer
        storage.nodes.reserveCapacity(min(bytes.count / 32, Limits.values))
        storage.attributes.reserveCapacity(min(bytes.count / 32, Limits.values))
        storage.decoded.reserveCapacity(bytes.count / 2)
    }

    private static func parse(into reader: UnsafeMutablePointer<SAXReader>) {
        var handler: xmlSAXHandler = xmlSAXHandler()
        handler.initialized = XML_SAX2_MAGIC
        handler.startElementNs = { reader, name, _, _, _, _, count, _, attributes in
            reader?.saxReader.pointee.startElement(name, attributes: attributes, count: Int(count))
        }
        handler.endElementNs = { reader, _, _, _ in reader?.saxReader.pointee.endElement() }
        handler.characters = { reader, text, count in
            reader?.saxReader.pointee.addText(UnsafeBufferPointer(start: text, count: Int(count)))
        }
        handler.cdataBlock = handler.characters
        handler.ignorableWhitespace = handler.characters
        handler.serror = { reader, error in
            if let error, error.pointee.level == XML_ERR_FATAL { reader?.saxReader.pointee.fail(error.pointee) }
        }
        let feed: xmlInputReadCallback = { reader, buffer, size in
            reader?.saxReader.pointee.feed(UnsafeMutableRawBufferPointer(start: buffer, count: Int(size))) ?? -1
        }
        guard let context = xmlCreateIOParserCtxt(&handler, reader, feed, nil, reader, XML_CHAR_ENCODING_NONE) else {
            return
        }
        reader.pointee.context = context
        xmlCtxtUseOptions(context, Int32(XML_PARSE_NONET.rawValue | XML_PARSE_IGNORE_ENC.rawValue))
        xmlParseDocument(context)
        xmlFreeParserCtxt(context)
    }

    private var isComplete: Bool { open.isEmpty && !storage.nodes.isEmpty }
    private var offset: Int { min(max(0, Int(xmlByteConsumed(context))), bytes.count) }

    /// The `<` of the tag that the parser is in. No attribute value can hold one.
    private func tagStart(before offset: Int) -> Int { bytes[..<offset].lastIndex { $0.is("<") } ?? 0 }

    /// Ending the input is how parsing is stopped: `xmlStopParser` would free buffers that a callback's caller still uses.
    private mutating func feed(_ buffer: UnsafeMutableRawBufferPointer) -> Int32 {
        let count: Int = failure == nil ? min(buffer.count, bytes.count - fed) : 0
        buffer.copyMemory(from: UnsafeRawBufferPointer(UnsafeBufferPointer(rebasing: bytes[fed..<fed + count])))
        fed += count
        return Int32(count)
    }

    private mutating func startElement(
        _ name: UnsafePointer<xmlChar>?, attributes: UnsafeMutablePointer<UnsafePointer<xmlChar>?>?, count: Int
    ) {
        guard failure == nil, let name else { return }
        let closing: Int = offset
        let start: Int = tagStart(before: closing)
        if let excess = Limits.excess(depth: open.count + 1, values: storage.nodes.count) {
            failure = error(excess, at: start)
            return
        }
        let first: Int = storage.attributes.count
        for index in 0..<count {
            guard let fields = attributes?.advanced(by: index * 5), let name = fields[0], let value = fields[3],
                let end = fields[4]
            else { continue }
            let text: Span = addAttributeValue(UnsafeBufferPointer(start: value, count: end - value))
            storage.attributes.append(XMLTree.AttributeNode(name: intern(name, prefix: fields[1]), value: text))
        }
        let tagEnd: Int = min(closing + (bytes.has("/", at: closing) ? 2 : 1), bytes.count)
        storage.nodes.append(
            XMLTree.Node(
                name: intern(name, prefix: nil), parent: UInt32(open.last ?? 0), startTag: Span(start..<tagEnd),
                attributes: Span(first..<storage.attributes.count),
                text: Span(storage.decoded.count..<storage.decoded.count)))
        open.append(storage.nodes.count - 1)
    }

    private mutating func endElement() {
        guard failure == nil, let index = open.popLast() else { return }
        storage.nodes[index].next = UInt32(storage.nodes.count)
        storage.nodes[index].end = max(UInt32(offset), storage.nodes[index].startTag.end)
    }

    private mutating func addText(_ text: UnsafeBufferPointer<UInt8>) {
        guard failure == nil, let index = open.last else { return }
        if !text.allSatisfy(\.isSpace) { storage.nodes[index].hasText = true }
        guard index == storage.nodes.count - 1 else { return }
        storage.decoded.append(contentsOf: text)
        storage.nodes[index].text.end = UInt32(storage.decoded.count)
    }

    /// With entity substitution off, libxml2 hands `&amp;` on as `&#38;`.
    private mutating func addAttributeValue(_ value: UnsafeBufferPointer<UInt8>) -> Span {
        let start: Int = storage.decoded.count
        var next: Int = 0
        while let ampersand = value.find("&#38;", from: next) {
            storage.decoded.append(contentsOf: value[next...ampersand])
            next = ampersand + 5
        }
        storage.decoded.append(contentsOf: UnsafeBufferPointer(rebasing: value[next...]))
        return Span(start..<storage.decoded.count)
    }

    private mutating func intern(_ name: UnsafePointer<xmlChar>, prefix: UnsafePointer<xmlChar>?) -> UInt32 {
        if prefix == nil, let known = nameAtAddress[name] { return known }
        let index = UInt32(storage.names.count)
        storage.names.append((prefix.map { String(cString: $0) + ":" } ?? "") + String(cString: name))
        if prefix == nil { nameAtAddress[name] = index }
        return index
    }

    private mutating func fail(_ cause: xmlError) {
        guard failure == nil, !(ignoresTrailer && isComplete) else { return }
        let unclosed: String? = open.last.map { index in
            let node: XMLTree.Node = storage.nodes[index]
            return "<\(storage.names[Int(node.name)])> from line \(file.position(at: Int(node.startTag.start)).line)"
        }
        switch (xmlParserErrors(UInt32(clamping: cause.code)), unclosed) {
        case (XML_ERR_TAG_NAME_MISMATCH, let unclosed?):
            let tag: Location = file.location(tagStart(before: offset)..<offset)
            failure = SyntaxError("\(unclosed) is still open at \(tag.text.prefix(60))", at: tag)
        case (XML_ERR_TAG_NOT_FINISHED, let unclosed?):
            failure = error("The file ends with \(unclosed) still open", at: offset)
        case (XML_ERR_NAME_REQUIRED, _) where bytes.has("&", at: offset - 1), (XML_ERR_ENTITYREF_SEMICOL_MISSING, _):
            failure = error("A bare & is not XML: write &amp;", at: bytes[..<offset].lastIndex { $0.is("&") } ?? offset)
        case (XML_ERR_ATTRIBUTE_NOT_STARTED, _):
            failure = error(
                SyntaxError.curlyQuotes(in: bytes, at: offset)
                    ?? "An attribute's value needs straight quotes around it", at: offset)
        case (XML_ERR_DOCUMENT_EMPTY, _):
            failure = error(bytes.allSatisfy(\.isSpace) ? "The file is empty" : "The file is not XML", at: offset)
        case _ where cause.message.map { String(cString: $0).mentions("encoding") } ?? false:
            failure = error("The text is not in the encoding that the file declares: save it as UTF-8", at: offset)
        default:
            let message: String = cause.message.map { String(cString: $0) } ?? "unknown cause"
            failure = error("The XML is not well-formed: \(message.prefix { $0 != "\n" }.prefix(200))", at: offset)
        }
    }

    private func error(_ message: String, at offset: Int) -> SyntaxError { SyntaxError(message, in: file, at: offset) }
}

extension UnsafeMutableRawPointer {
    fileprivate var saxReader: UnsafeMutablePointer<SAXReader> { assumingMemoryBound(to: SAXReader.self) }
}
