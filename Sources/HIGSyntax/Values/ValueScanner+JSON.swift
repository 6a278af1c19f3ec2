import HIGBase

/// JSON, with the comments and trailing commas that configurations and asset catalogs have.
extension ValueScanner {
    mutating func jsonDocument() throws(SyntaxError) {
        switch try peek() ?? 0 {
        case "{": try jsonContainer(.dictionary, closedBy: "}")
        case "[": try jsonContainer(.array, closedBy: "]")
        case "\"": try addQuotedString(mayHaveLineEnds: false)
        default: try jsonWord()
        }
    }

    private mutating func jsonContainer(_ kind: Value.Kind, closedBy closing: Unicode.Scalar) throws(SyntaxError) {
        let container: Int = try open(kind)
        while try !take(closing) {
            if kind == .dictionary {
                guard try peek()?.is("\"") == true else { throw expected("a key in double quotes") }
                try addQuotedString(mayHaveLineEnds: false)
                guard try take(":") else { throw expected("\":\"") }
            }
            try jsonDocument()
            try takeComma(unlessAt: closing)
        }
        close(container)
    }

    private mutating func jsonWord() throws(SyntaxError) {
        let word: Range<Int> = bytes[offset...].prefix {
            $0.isLetter || $0.isDigit || $0.is("-") || $0.is("+") || $0.is(".")
        }.indices
        let kind: Value.Kind
        switch bytes.string(word) {
        case "true", "false": kind = .boolean
        case "null": kind = .null
        case let text where Double(text)?.isFinite == true: kind = .number
        default: throw expected("a value")
        }
        try add(kind, text: word, head: word)
        offset = word.upperBound
    }
}
