import HIGBase

/// What the OpenStep and JSON parsers share: a cursor, comments, quoted strings and the tree being built.
struct ValueScanner {
    let bytes: UnsafeBufferPointer<UInt8>
    var parts: ValueTree.Parts
    var offset: Int = 0
    private var depth: Int = 0

    static func scan(
        _ file: SourceFile, document: (inout ValueScanner) throws(SyntaxError) -> Void
    ) throws(SyntaxError) -> ValueTree.Parts {
        let result: Result<ValueTree.Parts, SyntaxError> = file.text.withUnsafeBufferPointer { bytes in
            var scanner = ValueScanner(bytes: bytes, file: file)
            do throws(SyntaxError) {
                try document(&scanner)
                guard try scanner.peek() == nil else { throw scanner.expected("the end of the file") }
                return .success(scanner.parts)
            } catch {
                return .failure(error.blamingMergeConflict)
            }
        }
        return try result.get()
    }

    private init(bytes: UnsafeBufferPointer<UInt8>, file: SourceFile) {
        self.bytes = bytes
        parts = ValueTree.Parts(file: file)
        parts.nodes.reserveCapacity(min(bytes.count / 20, Limits.values))
    }

    /// The next byte that is neither white space nor in a comment.
    mutating func peek() throws(SyntaxError) -> UInt8? {
        while offset < bytes.count {
            let byte: UInt8 = bytes[offset]
            if byte.isSpace {
                offset += 1
            } else if byte.is("/"), offset + 1 < bytes.count, bytes[offset + 1].is("*") || bytes[offset + 1].is("/") {
                try skipComment()
            } else {
                return byte
            }
        }
        return nil
    }

    mutating func take(_ character: Unicode.Scalar) throws(SyntaxError) -> Bool {
        guard try peek()?.is(character) == true else { return false }
        offset += 1
        return true
    }

    mutating func takeComma(unlessAt closing: Unicode.Scalar) throws(SyntaxError) {
        if try peek()?.is(closing) == true { return }
        guard try take(",") else { throw expected("\",\" or \"\(closing)\"") }
    }

    func expected(_ what: String) -> SyntaxError {
        let place: Location = SyntaxError("", in: parts.file, at: offset).location
        return SyntaxError(
            "Expected \(what), but found \(offset < bytes.count ? place.text.quoted : "the end of the file")", at: place
        )
    }

    /// Starts a container at its opening token, and returns what `close` needs.
    mutating func open(_ kind: Value.Kind, tokenLength: Int = 1) throws(SyntaxError) -> Int {
        depth += 1
        try add(kind, text: offset..<offset, head: offset..<offset + tokenLength)
        offset += tokenLength
        return parts.nodes.count - 1
    }

    mutating func close(_ container: Int) {
        depth -= 1
        parts.nodes[container].end = UInt32(offset)
        parts.nodes[container].next = UInt32(parts.nodes.count)
    }

    mutating func add(_ kind: Value.Kind, text: Range<Int>, head: Range<Int>, isDecoded: Bool = false)
        throws(SyntaxError)
    {
        if let excess = Limits.excess(depth: depth, values: parts.nodes.count) {
            throw SyntaxError(excess, in: parts.file, at: head.lowerBound)
        }
        let next = UInt32(parts.nodes.count + 1)
        parts.nodes.append(
            ValueTree.Node(
                kind: kind, isDecoded: isDecoded, text: Span(text), head: Span(head), end: UInt32(head.upperBound),
                next: next))
    }

    /// Reads the string whose opening quote is at the cursor.
    mutating func addQuotedString(mayHaveLineEnds: Bool) throws(SyntaxError) {
        let opening: Int = offset
        guard let closing = closingQuote(after: opening),
            mayHaveLineEnds || !bytes[opening..<closing].contains(where: \.isLineEnd)
        else {
            throw SyntaxError("This string is never closed", in: parts.file, at: opening)
        }
        let inside: Range<Int> = opening + 1..<closing
        let hasEscapes: Bool = UnsafeBufferPointer(rebasing: bytes[inside]).find(UInt8(ascii: "\\")) != nil
        offset = closing + 1
        let text: Range<Int> = hasEscapes ? parts.store(Escapes.decode(bytes[inside])).range : inside
        try add(.string, text: text, head: inside.isEmpty ? opening..<offset : inside, isDecoded: hasEscapes)
    }

    /// The next quote of the same kind that has no odd run of backslashes before it.
    private func closingQuote(after opening: Int) -> Int? {
        var next: Int = opening + 1
        while let quote = bytes.find(bytes[opening], from: next) {
            var start: Int = quote
            while bytes[start - 1].is("\\") { start -= 1 }
            if (quote - start).isMultiple(of: 2) { return quote }
            next = quote + 1
        }
        return nil
    }

    private mutating func skipComment() throws(SyntaxError) {
        let start: Int = offset
        if bytes[start + 1].is("/") {
            offset = bytes[start...].firstIndex(where: \.isLineEnd) ?? bytes.count
        } else if let closing = bytes.find("*/", from: start + 2) {
            offset = closing + 2
        } else {
            throw SyntaxError("This comment is never closed", in: parts.file, at: start)
        }
        if UnsafeBufferPointer(rebasing: bytes[start..<offset]).find("higlint:disable") != nil {
            parts.directiveComments.append(parts.file.location(start..<offset))
        }
    }
}
