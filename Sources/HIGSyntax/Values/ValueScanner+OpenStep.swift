import HIGBase

/// The old-style property list, as in project files and `.strings` files. Every scalar is a string or data.
extension ValueScanner {
    /// A `.strings` file is a dictionary without its braces, and may be empty.
    mutating func openStepDocument() throws(SyntaxError) {
        let first: UInt8? = try peek()
        let start: Int = offset
        if let first {
            try openStepValue()
            if try peek() == nil { return }
            if first.is("{") || first.is("(") { return }
            (offset, parts.nodes) = (start, [])
        }
        let dictionary: Int = try open(.dictionary, tokenLength: 0)
        while try peek() != nil { try openStepEntry() }
        close(dictionary)
    }

    private mutating func openStepValue() throws(SyntaxError) {
        switch try peek() ?? 0 {
        case "{":
            let dictionary: Int = try open(.dictionary)
            while try !take("}") { try openStepEntry() }
            close(dictionary)
        case "(":
            let array: Int = try open(.array)
            while try !take(")") {
                try openStepValue()
                try takeComma(unlessAt: ")")
            }
            close(array)
        case "<":
            let start: Int = offset
            offset = bytes[(start + 1)...].firstIndex { $0.hexValue == nil && !$0.isSpace } ?? bytes.count
            guard try take(">") else { throw expected("hexadecimal data") }
            try add(.data, text: start..<offset, head: start..<offset)
        default:
            try openStepString(orExpect: "a value")
        }
    }

    private mutating func openStepEntry() throws(SyntaxError) {
        try openStepString(orExpect: "a key")
        if try take("=") {
            try openStepValue()
        } else if try peek()?.is(";") == true, let key = parts.nodes.last {
            // A key alone is its own value.
            try add(.string, text: key.text.range, head: key.head.range, isDecoded: key.isDecoded)
        } else {
            throw expected("\"=\"")
        }
        let end: Int = offset
        guard try take(";") else {
            let followsWord: Bool =
                (bytes[end - 1].isLetter || bytes[end - 1].isDigit) && !bytes[end..<offset].contains(where: \.isLineEnd)
            throw expected(followsWord ? "\";\" (text with a space or an accent needs quotes)" : "\";\"")
        }
    }

    private mutating func openStepString(orExpect what: String) throws(SyntaxError) {
        if let quote = try peek(), quote.is("\"") || quote.is("'") { return try addQuotedString(mayHaveLineEnds: true) }
        let start: Int = offset
        var end: Int = offset
        while end < bytes.count, bytes[end].isDigit || bytes[end].isLetter || isPunctuationInWord(at: end) { end += 1 }
        offset = end
        guard offset > start else {
            guard let cause = SyntaxError.curlyQuotes(in: bytes, at: start) else { throw expected(what) }
            throw SyntaxError(cause, in: parts.file, at: start)
        }
        try add(.string, text: start..<offset, head: start..<offset)
    }

    /// Wider than Apple's own set, because other tools write project files too.
    private func isPunctuationInWord(at index: Int) -> Bool {
        let byte: UInt8 = bytes[index]
        switch byte {
        case "{", "}", "(", ")", "<", ">", "=", ";", ",", "\"", "'": return false
        case "/": return !bytes.has("/*", at: index)
        default: return byte > 0x20 && byte < 0x7F
        }
    }
}
