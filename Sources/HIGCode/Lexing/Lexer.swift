import HIGModel

/// Turns Swift, Objective-C or C# into tokens. Comments and code for other platforms are left out.
struct Lexer {
    let text: UnsafeBufferPointer<UInt8>
    let language: SourceLanguage
    var position: Int
    var tokens: [Token] = []
    var openBrackets: [Int] = []
    var openConditions: [OpenCondition] = []
    /// False in a branch that is left out.
    var isActive: Bool = true
    var regions: [Int: [ConditionalRegion]] = [:]
    var macros: [Range<Int>] = []

    private(set) var directiveComments: [Range<Int>] = []
    private var startsLine: Bool = true
    private var followsSpace: Bool = true
    private var failure: (reason: String, offset: Int)?

    static func lex(_ source: SourceFile, range: Range<Int>, language: SourceLanguage) -> Result<TokenList, SyntaxError>
    {
        guard source.text.count <= Limits.sourceBytes else {
            return .failure(SyntaxError("it is too large", at: source.location(0..<0)))
        }
        return source.text.withUnsafeBufferPointer { bytes in
            let text = UnsafeBufferPointer(rebasing: bytes[..<range.upperBound])
            var lexer = Lexer(text, from: range.lowerBound, language: language)
            lexer.run()
            if let (reason, offset) = lexer.failure {
                return .failure(SyntaxError(reason, at: source.location(offset..<offset + 1)))
            }
            return .success(TokenList(lexer, of: source))
        }
    }

    private init(_ text: UnsafeBufferPointer<UInt8>, from: Int, language: SourceLanguage) {
        self.text = text
        self.language = language
        position = from
        tokens.reserveCapacity((text.count - from) / 7)
    }

    func byte(at offset: Int) -> UInt8 { offset < text.count ? text[offset] : 0 }

    func endOfWord(from start: Int) -> Int {
        var end = start
        while end < text.count, text[end].isWordPart, text[end] < 0x80 || text.wideSpace(at: end) == nil { end += 1 }
        return end
    }

    mutating func fail(_ reason: String, at offset: Int) {
        if failure == nil { failure = (reason, offset) }
        position = text.count
    }

    private mutating func run() {
        while position < text.count {
            let byte: UInt8 = text[position]
            if byte <= 0x20 {
                (startsLine, followsSpace) = (startsLine || byte.isLineEnd, true)
                position += 1
            } else if byte.isDigit {
                add(.number, end: endOfNumber())
            } else if byte >= 0x80, let length = text.wideSpace(at: position) {
                followsSpace = true
                position += length
            } else if byte.isWordPart {
                add(.word, end: endOfWord(from: position))
            } else {
                readSymbol(byte)
            }
        }
        if let open = openBrackets.last { fail("a bracket is never closed", at: Int(tokens[open].start)) }
    }

    private mutating func readSymbol(_ first: UInt8) {
        switch first {
        case "(", "[", "{": open()
        case ")", "]", "}": close(first)
        case "/" where skipComment(): break
        case "/":
            if let end = endOfRegex() { add(.otherLiteral, end: end) } else { add(.punctuation, end: position + 1) }
        case "\"", "@", "#", "$": readPrefixed(first)
        case "'" where language.has(.cTokens): add(.otherLiteral, end: endOfQuoted(by: first) ?? position + 1)
        case "." where language.has(.cTokens) && byte(at: position + 1).isDigit:
            add(.number, end: endOfWord(from: position + 1))
        case "`" where language.has(.swiftTokens): readEscapedName()
        case "\\" where language.has(.preprocessedText): position += 1
        default: add(.punctuation, end: position + 1)
        }
    }

    private mutating func readPrefixed(_ first: UInt8) {
        if let literal = StringLiteral(in: text, at: position, language: language) {
            guard literal.isTerminated || !isActive else { return fail("a string is never closed", at: position) }
            return add(.string, end: literal.end)
        }
        if first.is("#"), startsLine, readDirective() { return }
        if first.is("#"), language.has(.swiftTokens), byte(at: position + 1).is("/") {
            guard let end = text.find("/#", from: position + 2) else {
                return fail("a regular expression is never closed", at: position)
            }
            return add(.otherLiteral, end: end + 2)
        }
        let next: UInt8 = byte(at: position + 1)
        let isWord: Bool = next.isWordPart && (first.is("$") || !next.isDigit)
        add(isWord ? .word : .punctuation, end: isWord ? endOfWord(from: position + 1) : position + 1)
    }

    private mutating func readEscapedName() {
        let end: Int? = endOfQuoted(by: text[position])
        position += 1
        guard let end else { return }
        if end - 1 > position { add(.word, end: end - 1) }
        position = end
    }

    @inline(__always)
    private mutating func add(_ kind: Token.Kind, end: Int, partner: Int? = nil) {
        if isActive {
            tokens.append(
                Token(
                    kind: kind, firstByte: text[position], startsLine: startsLine, followsSpace: followsSpace,
                    start: UInt32(truncatingIfNeeded: position), end: UInt32(truncatingIfNeeded: end),
                    partner: UInt32(truncatingIfNeeded: partner ?? tokens.count)))
        }
        (position, startsLine, followsSpace) = (end, false, false)
    }

    private mutating func open() {
        guard openBrackets.count < Limits.nesting else { return fail("it is nested too deeply", at: position) }
        if isActive { openBrackets.append(tokens.count) }
        add(.open, end: position + 1)
    }

    private mutating func close(_ bracket: UInt8) {
        guard isActive else { return add(.close, end: position + 1) }
        // In ASCII a closing bracket comes one or two after its opening one.
        guard let open = openBrackets.popLast(), (1...2).contains(bracket &- tokens[open].firstByte) else {
            return fail("a bracket closes nothing", at: position)
        }
        tokens[open].partner = UInt32(truncatingIfNeeded: tokens.count)
        add(.close, end: position + 1, partner: open)
    }

    /// Skips the comment at `position`, if there is one.
    mutating func skipComment() -> Bool {
        let start = position
        if text.has("//", at: start) {
            while position < text.count, !text[position].isLineEnd { position += 1 }
        } else if text.has("/*", at: start) {
            skipBlockComment()
        } else {
            return false
        }
        followsSpace = true
        if isActive, UnsafeBufferPointer(rebasing: text[start..<position]).find("higlint:disable") != nil {
            directiveComments.append(start..<position)
        }
        return true
    }

    private mutating func skipBlockComment() {
        let start = position
        var depth = 1
        position += 2
        while depth > 0, position < text.count {
            let (first, second): (UInt8, UInt8) = (text[position], byte(at: position + 1))
            let change: Int =
                first.is("*") && second.is("/")
                ? -1 : first.is("/") && second.is("*") && language.has(.swiftTokens) ? 1 : 0
            if first.isLineEnd { startsLine = true }
            depth += change
            position += change == 0 ? 1 : 2
        }
        if depth > 0 { fail("a comment is never closed", at: start) }
    }

    private func endOfNumber() -> Int {
        var end = endOfWord(from: position)
        while byte(at: end).is(".") || byte(at: end).is("'"), byte(at: end + 1).isDigit {
            end = endOfWord(from: end + 1)
        }
        // C allows `1.` and `1.f`.
        return language.has(.preprocessedText) && byte(at: end).is(".") ? endOfWord(from: end + 1) : end
    }

    /// The end of a short literal that `delimiter` closes on the same line.
    private func endOfQuoted(by delimiter: UInt8) -> Int? {
        var end = position + 1
        while end < min(text.count, position + Limits.lookAhead), !text[end].isLineEnd {
            if text[end] == delimiter { return end + 1 }
            end += text[end].is("\\") ? 2 : 1
        }
        return nil
    }

    /// A slash starts a regular expression only where a value is due.
    private func endOfRegex() -> Int? {
        guard language.has(.swiftTokens), let last = tokens.last else { return nil }
        if last.isWord, ["func", "operator"].contains(text.string(last.range)) { return nil }
        let isValueDue: Bool = last.kind == .open || last.is(",") || last.is(":") || last.is("=")
        return isValueDue || (followsSpace && (last.isWord || last.kind == .punctuation))
            ? text.endOfRegex(at: position) : nil
    }
}

extension UnsafeBufferPointer<UInt8> {
    /// The end of the `/…/` at `start`. As for Swift, it is an operator instead where the text starts or ends with a
    /// space, closes a parenthesis that it did not open, or runs into a comment.
    func endOfRegex(at start: Int) -> Int? {
        var end = start + 1
        var open = 0
        var isInClass = false
        guard end < count, !self[end].isSpace, !self[end].is(",") else { return nil }
        while end < Swift.min(count, start + Limits.lookAhead), !self[end].isLineEnd, open >= 0 {
            switch self[end] {
            case "/" where !isInClass:
                let endsInSpace: Bool = self[end - 1].isSpace && !self[end - 2].is("\\")
                return endsInSpace || has("//", at: end) || has("/*", at: end) ? nil : end + 1
            case "\\": end += 1
            case "[", "]": isInClass = self[end].is("[")
            case "(" where !isInClass: open += 1
            case ")" where !isInClass: open -= 1
            default: break
            }
            end += 1
        }
        return nil
    }

    /// The length of a no-break space or a stray byte order mark, which arrive with pasted code.
    func wideSpace(at offset: Int) -> Int? { has("\u{A0}", at: offset) ? 2 : has("\u{FEFF}", at: offset) ? 3 : nil }
}

extension UInt8 {
    @inline(__always)
    var isWordPart: Bool { isLetter || isDigit || self == 0x5F || self >= 0x80 }
    var isCapital: Bool { self &- 0x41 < 26 }
}
