import HIGModel

/// The extent and the parts of a string literal, in any of the three languages' spellings.
struct StringLiteral {
    private let text: UnsafeBufferPointer<UInt8>
    private let language: SourceLanguage
    private let depth: Int
    private var hashes: Int = 0
    private var quotes: Int = 1
    /// C#'s `@"…"`.
    private var isVerbatim: Bool = false
    /// C#'s `$"…"`.
    private var hasBraces: Bool = false
    private var content: Range<Int> = 0..<0
    /// Each interpolation with its delimiters, and the code in it.
    private(set) var holes: [(whole: Range<Int>, code: Range<Int>)] = []
    private(set) var end: Int = 0
    private(set) var isTerminated: Bool = false

    /// Nil if no string starts there.
    init?(in text: UnsafeBufferPointer<UInt8>, at start: Int, language: SourceLanguage, depth: Int = 0) {
        self.text = text
        self.language = language
        self.depth = depth
        var position = start
        while position < min(text.count, start + 8), takePrefix(text[position]) { position += 1 }
        guard position < text.count, text[position].is("\"") else { return nil }
        if !language.has(.preprocessedText), !isVerbatim, text.has("\"\"\"", at: position),
            !closesRawQuote(at: position)
        {
            quotes = 3
        }
        scan(from: position + quotes)
    }

    /// The text before, between and after the holes, with its escapes replaced.
    var pieces: [String] {
        let starts: [Int] = [content.lowerBound] + holes.map(\.whole.upperBound)
        let ends: [Int] = holes.map(\.whole.lowerBound) + [content.upperBound]
        let pieces: [String] = zip(starts, ends).map { decode(span($0, min($1, text.count))) }
        return quotes == 3 && pieces.count == 1 ? pieces.map(\.trimmed) : pieces
    }

    private var hasEscapes: Bool { !language.has(.verbatimStrings) || (!isVerbatim && quotes == 1) }

    private mutating func takePrefix(_ byte: UInt8) -> Bool {
        switch byte {
        case "#" where language.has(.swiftTokens): hashes += 1
        case "@" where language.has(.cTokens): isVerbatim = language.has(.verbatimStrings)
        case "$" where language.has(.verbatimStrings): hasBraces = true
        default: return false
        }
        return true
    }

    /// `#"""#` is one quotation mark, not the start of a multi-line string.
    private func closesRawQuote(at position: Int) -> Bool { hashes > 0 && hasHashes(at: position + 3) }

    private func hasHashes(at position: Int) -> Bool {
        hashes == 0 || position + hashes <= text.count && text[position..<position + hashes].allSatisfy { $0.is("#") }
    }

    private mutating func scan(from start: Int) {
        var position = start
        while position < text.count {
            let byte: UInt8 = text[position]
            if byte.is("\"") {
                if isVerbatim, text.has("\"\"", at: position) {
                    position += 1
                } else if quotes == 1 || text.has("\"\"\"", at: position), hasHashes(at: position + quotes) {
                    (content, end, isTerminated) = (start..<position, position + quotes + hashes, true)
                    return
                }
            } else if byte.is("\\"), hasEscapes, hasHashes(at: position + 1) {
                let escaped = position + 1 + hashes
                let isHole: Bool = language.has(.swiftTokens) && text.has("(", at: escaped)
                position = isHole ? skipHole(at: position, code: escaped + 1) : escaped
                if text.has("\r\n", at: position) { position += 1 }
            } else if byte.is("{"), hasBraces, quotes == 1 {
                position = text.has("{{", at: position) ? position + 1 : skipHole(at: position, code: position + 1)
            } else if byte.isLineEnd, quotes == 1, !isVerbatim {
                break
            }
            position += 1
        }
        end = min(position, text.count)
    }

    /// Returns the place of the hole's closing bracket.
    private mutating func skipHole(at start: Int, code: Int) -> Int {
        var (position, open) = (code, 1)
        while position < text.count, depth < Limits.interpolations {
            if let inner = StringLiteral(in: text, at: position, language: language, depth: depth + 1) {
                position = inner.end
                continue
            }
            if language.has(.swiftTokens), text[position].is("/"),
                let before = text[..<position].last(where: { !$0.isSpace }),
                "(,:".utf8.contains(before), let end = text.endOfRegex(at: position)
            {
                position = end
                continue
            }
            if text[position].is("(") || text[position].is("{") { open += 1 }
            if text[position].is(")") || text[position].is("}") { open -= 1 }
            if open == 0 {
                holes.append((start..<position + 1, code..<position))
                return position
            }
            position += language.has(.verbatimStrings) && text.has("'\"'", at: position) ? 3 : 1
        }
        return text.count
    }

    private func decode(_ range: Range<Int>) -> String {
        var bytes: [UInt8] = []
        var position = range.lowerBound
        while position < range.upperBound {
            let byte: UInt8 = text[position]
            if byte.is("\\"), hasEscapes, hasHashes(at: position + 1), position + 1 + hashes < range.upperBound {
                position = Escape.decode(at: position + 1 + hashes, of: text, into: &bytes)
                continue
            }
            let isDoubled: Bool = (isVerbatim && byte.is("\"")) || (hasBraces && (byte.is("{") || byte.is("}")))
            bytes.append(byte)
            position += isDoubled ? 2 : 1
        }
        return String(decoding: bytes, as: UTF8.self)
    }
}
