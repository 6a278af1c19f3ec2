import HIGModel

/// A word, a literal or one punctuation character. The parser joins characters into operators, since only it can tell
/// `>>` from the end of two generic lists.
struct Token: Sendable {
    enum Kind: UInt8, Sendable {
        /// An identifier or keyword, with any `@`, `#` or `$` before it.
        case word
        case number
        case string
        /// A character or regular expression literal.
        case otherLiteral
        case punctuation
        case open
        case close
        /// What lies outside the tokens.
        case none
    }

    static let none: Token = Token(
        kind: .none, firstByte: 0, startsLine: true, followsSpace: true, start: 0, end: 0, partner: 0)

    let kind: Kind
    let firstByte: UInt8
    let startsLine: Bool
    let followsSpace: Bool
    let start: UInt32
    let end: UInt32
    /// The index of an opening bracket's closing one, and the reverse; for other tokens, their own.
    var partner: UInt32

    var range: Range<Int> { Int(start)..<Int(end) }
    var isWord: Bool { kind == .word }

    /// Whether it is this punctuation character or bracket.
    func `is`(_ character: Unicode.Scalar) -> Bool {
        firstByte.is(character) && (kind == .punctuation || kind == .open || kind == .close)
    }
}

/// An `#if` that the platform does not decide. The tokens of all its branches stand one after the other.
struct ConditionalRegion: Sendable {
    struct Branch: Sendable {
        /// Nil for `#else`.
        let condition: String?
        let firstToken: Int
    }

    let branches: [Branch]
    let endToken: Int
}

/// The tokens of a file, or of a string's interpolation or a macro's text in it. Brackets know their partners.
package final class TokenList: Sendable {
    package let source: SourceFile
    let language: SourceLanguage
    let all: [Token]
    /// By their first token, outermost first.
    let regions: [Int: [ConditionalRegion]]
    /// What follows each `#define`.
    let macros: [Range<Int>]
    let directiveComments: [Range<Int>]

    init(_ lexer: Lexer, of source: SourceFile) {
        self.source = source
        language = lexer.language
        all = lexer.tokens
        regions = lexer.regions
        macros = lexer.macros
        directiveComments = lexer.directiveComments
    }

    subscript(index: Int) -> Token { index >= 0 && index < all.count ? all[index] : .none }

    func text(_ index: Int) -> String { source.text.string(self[index].range) }

    func isWord(_ index: Int, _ word: StaticString) -> Bool {
        let token = self[index]
        return Int(token.end &- token.start) == word.utf8CodeUnitCount && token.firstByte == word.utf8Start.pointee
            && source.text.has(word, at: Int(token.start))
    }

    func isWord(_ index: Int, in words: [StaticString]) -> Bool { words.contains { isWord(index, $0) } }

    /// Whether the punctuation that starts at `index` spells this operator.
    func isOperator(_ index: Int, _ spelling: StaticString) -> Bool {
        let token = self[index]
        return token.kind == .punctuation && token.firstByte == spelling.utf8Start.pointee
            && source.text.has(spelling, at: Int(token.start))
    }

    /// The index after this token, or after the whole bracket that it opens.
    func next(after index: Int) -> Int { self[index].kind == .open ? Int(self[index].partner) + 1 : index + 1 }

    func inside(_ open: Int) -> Range<Int> { open + 1..<max(open + 1, Int(self[open].partner)) }

    /// The first index in `range` that passes the test, without looking into brackets.
    func first(in range: Range<Int>, where test: (Int) -> Bool) -> Int? {
        var index = range.lowerBound
        while index < range.upperBound {
            if test(index) { return index }
            index = next(after: index)
        }
        return nil
    }

    /// The index after the `>` that closes the generic list opened at `index`, if that is what it opens.
    func endOfGenerics(at index: Int) -> Int? {
        guard self[index].is("<") else { return nil }
        var (position, depth) = (index, 0)
        for _ in 0..<Limits.tokensOfType {
            let token = self[position]
            if token.is("<") { depth += 1 }
            if token.is(">"), !isOperator(position - 1, "->") { depth -= 1 }
            if depth == 0 { return position + 1 }
            let isTypeSyntax: Bool =
                token.kind == .punctuation
                ? "<>,.?*:&-".utf8.contains(token.firstByte) && !isOperator(position, "&&")
                : token.isWord || token.is("(") || token.is("[")
            guard isTypeSyntax else { return nil }
            position = next(after: position)
        }
        return nil
    }

    /// The parts of `range` between the commas that are in no bracket or generic list.
    func splitAtCommas(_ range: Range<Int>) -> [Range<Int>] {
        var parts: [Range<Int>] = []
        var (start, index) = (range.lowerBound, range.lowerBound)
        while index < range.upperBound {
            if self[index].is(",") {
                parts.append(start..<index)
                start = index + 1
            }
            index = endOfGenerics(at: index) ?? next(after: index)
        }
        return start < range.upperBound ? parts + [start..<range.upperBound] : parts
    }

    /// The first token in `range`, at any depth, that is one of the words.
    func firstIndex(ofAny words: [String], in range: Range<Int>) -> Int? {
        var found: Int?
        for var word in words {
            let before: Range<Int> = span(range.lowerBound, found ?? range.upperBound).clamped(to: all.indices)
            found = word.withUTF8 { bytes in before.first { isSpelt($0, bytes) } } ?? found
        }
        return found
    }

    func mentions(_ words: [String], in range: Range<Int>) -> Bool { firstIndex(ofAny: words, in: range) != nil }

    /// The version in `(iOS 16, *)`, `(iOS, introduced: 16.4)` or `(ios(15.0))`.
    func iOSVersion(inBracket open: Int) -> OSVersion? {
        guard self[open].is("("), let system = firstIndex(ofAny: ["iOS", "ios"], in: inside(open)) else { return nil }
        let number: Int = system + (isWord(system + 2, "introduced") ? 4 : self[system + 1].is("(") ? 2 : 1)
        return self[number].kind == .number ? OSVersion(text(number)) : nil
    }

    private func isSpelt(_ index: Int, _ bytes: UnsafeBufferPointer<UInt8>) -> Bool {
        let token = all[index]
        guard Int(token.end &- token.start) == bytes.count, token.firstByte == bytes.first else { return false }
        return source.text.withUnsafeBufferPointer { $0.has(bytes, at: Int(token.start)) }
    }

    func words(in range: Range<Int>) -> [String] { range.filter { self[$0].isWord }.map(text) }

    func location(_ index: Int) -> Location { source.location(self[index].range) }
}

/// `start..<end`, or an empty range where malformed code puts the end first.
func span(_ start: Int, _ end: Int) -> Range<Int> { start..<max(start, end) }
