import HIGModel

package enum ScriptLanguage: Sendable {
    /// TypeScript too.
    case javaScript
    case dart
    case cSharp

    package init?(suffix: String) {
        switch suffix {
        case "js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts", "vue", "svelte": self = .javaScript
        case "dart": self = .dart
        case "cs": self = .cSharp
        default: return nil
        }
    }
}

struct ScriptToken: Sendable {
    enum Kind: Sendable {
        case name, number, symbol, open, close
        /// A string, or a piece of one between interpolations.
        case text
        /// A regular expression.
        case pattern
    }

    /// What opens the group of a string with interpolations, and that of a JSX element.
    static let template: String = "`"
    static let element: String = "</>"

    let kind: Kind
    /// As written; for a string, its value.
    let text: String
    let range: Range<Int>
    let startsLine: Bool
    /// A bracket's other half.
    var partner: Int = 0

    /// Empty for a string, so that no string is taken for a keyword.
    var word: String { kind == .text ? "" : text }
}

/// Turns a script into tokens whose brackets match. Comments, type arguments and the text of JSX leave none.
struct ScriptLexer {
    private static let symbols: [StaticString] = [
        "===", "!==", "...", "??=", "=>", "==", "!=", "&&", "||", "??", "?.", "..", "++", "--", "+=", "-=", "<=",
    ]
    private static let wordsBeforeValues: Set<String> = [
        "return", "typeof", "case", "else", "do", "in", "of", "void", "await", "yield", "throw", "delete", "default",
    ]

    let file: SourceFile
    let language: ScriptLanguage
    let text: [UInt8]
    var offset: Int = 0
    var end: Int = 0
    var tokens: [ScriptToken] = []
    var directiveComments: [Location] = []
    /// For each open `#if`, whether one of its branches was taken.
    var takenBranches: [Bool] = []
    var depth: Int = 0
    /// What may still be read twice, where a `<` or `/` proves to be an operator.
    var bytesToRetry: Int
    private var isAtLineStart: Bool = true
    private let hasJSX: Bool

    init(_ file: SourceFile, language: ScriptLanguage) {
        self.file = file
        self.language = language
        text = file.text
        bytesToRetry = 8 * file.text.count + 1000
        hasJSX = language == .javaScript && !Path.suffix(file.path).hasSuffix("ts")
    }

    subscript(ahead: Int) -> UInt8 { offset + ahead < end ? text[offset + ahead] : 0 }

    func error(_ message: String, at start: Int) -> SyntaxError {
        SyntaxError(message, at: file.location(start..<min(start + 1, text.count)))
    }

    mutating func read(_ range: Range<Int>) throws(SyntaxError) {
        offset = range.lowerBound
        end = range.upperBound
        if text.has("#!", at: offset) { skipLine() }
        try tokens(upTo: nil, openedAt: offset)
    }

    /// Stops at the closing bracket.
    mutating func tokens(upTo closing: UInt8?, openedAt opening: Int) throws(SyntaxError) {
        while try skipTrivia() {
            switch self[0] {
            case "(": try group(closedBy: ")")
            case "[": try group(closedBy: "]")
            case "{": try group(closedBy: "}")
            case ")", "]", "}":
                guard self[0] == closing else { throw error("This bracket closes nothing", at: offset) }
                return
            default:
                if let form = stringForm { try string(form) } else { try wordOrSymbol() }
            }
        }
        if closing != nil { throw error("This bracket is never closed", at: opening) }
    }

    mutating func group(closedBy closing: Unicode.Scalar, as word: String? = nil) throws(SyntaxError) {
        let start = offset
        let opening = try open(word ?? text.string(start..<start + 1), length: 1)
        try tokens(upTo: UInt8(ascii: closing), openedAt: start)
        close(opening, length: 1)
    }

    mutating func open(_ word: String, length: Int) throws(SyntaxError) -> Int {
        depth += 1
        if let excess = Limits.excess(depth: depth, values: tokens.count) { throw error(excess, at: offset) }
        add(.open, word, length: length)
        return tokens.count - 1
    }

    mutating func close(_ opening: Int, length: Int) {
        depth -= 1
        tokens[opening].partner = tokens.count
        add(.close, ")", length: length)
        tokens[tokens.count - 1].partner = opening
    }

    mutating func add(_ kind: ScriptToken.Kind, _ word: String? = nil, length: Int) {
        let range = offset..<min(offset + length, end)
        add(kind, word ?? text.string(range), at: range)
        offset = range.upperBound
    }

    mutating func add(_ kind: ScriptToken.Kind, _ value: String, at range: Range<Int>) {
        tokens.append(ScriptToken(kind: kind, text: value, range: range, startsLine: isAtLineStart))
        isAtLineStart = false
    }

    func count(from ahead: Int = 0, while holds: (UInt8) -> Bool) -> Int {
        text[min(offset + ahead, end)..<end].prefix(while: holds).count
    }

    mutating func skipLine() { offset += count { !$0.isLineEnd } }

    /// False at the end.
    mutating func skipTrivia() throws(SyntaxError) -> Bool {
        while offset < end {
            let start = offset
            if self[0].isSpace {
                isAtLineStart = isAtLineStart || self[0].isLineEnd
                offset += 1
            } else if self[0].is("#"), language == .cSharp, isAtLineStart {
                directive()
                isAtLineStart = true
            } else if self[0].is("/"), self[1].is("/") || self[1].is("*") {
                if self[1].is("/") { skipLine() } else { try skipBlockComment() }
                if Array(text[start..<offset]).mentions("higlint:disable") {
                    directiveComments.append(file.location(start..<offset))
                }
            } else {
                return true
            }
        }
        return false
    }

    private mutating func skipBlockComment() throws(SyntaxError) {
        let start = offset
        var level = 0
        repeat {
            guard offset < end else { throw error("This comment is never closed", at: start) }
            let opens = self[0].is("/") && self[1].is("*") && (level == 0 || language == .dart)
            let closes = self[0].is("*") && self[1].is("/")
            level += opens ? 1 : closes ? -1 : 0
            offset += opens || closes ? 2 : 1
        } while level > 0
    }

    private mutating func wordOrSymbol() throws(SyntaxError) {
        if self[0].isDigit { return add(.number, length: count { $0.isNamePart || $0.is(".") }) }
        if self[0].isNamePart { return add(.name, length: count(while: \.isNamePart)) }
        if self[0].is("/"), language == .javaScript, expectsValue, let length = patternLength() {
            return add(.pattern, length: length)
        }
        if self[0].is("<"), hasJSX, expectsValue, try takeElement() { return }
        if self[0].is("<"), let length = typeArgumentsLength {
            offset += length
            return
        }
        let isFraction = self[0].is("?") && self[2].isDigit
        let symbol = isFraction ? nil : Self.symbols.first { text.has($0, at: offset) }
        add(.symbol, length: symbol?.utf8CodeUnitCount ?? 1)
    }

    /// Whether a value may start here, where `/` and `<` are no operators.
    private var expectsValue: Bool {
        guard let last = tokens.last else { return true }
        switch last.kind {
        case .open: return true
        case .symbol: return last.text != "++" && last.text != "--"
        case .name: return Self.wordsBeforeValues.contains(last.text)
        case .close: return last.partner > 0 && tokens[last.partner - 1].word == "if"
        case .number, .text, .pattern: return false
        }
    }

    private mutating func patternLength() -> Int? {
        var length = 1
        var isInClass = false
        while offset + length < end, !self[length].isLineEnd, length < bytesToRetry {
            if self[length].is("/"), !isInClass { return length + 1 + count(from: length + 1, while: \.isLetter) }
            if self[length].is("[") || self[length].is("]") { isInClass = self[length].is("[") }
            length += self[length].is("\\") ? 2 : 1
        }
        bytesToRetry -= length
        return nil
    }

    /// `<String, List<int>>`, which no comparison looks like.
    private var typeArgumentsLength: Int? {
        guard self[1].isNamePart, !self[1].isDigit else { return nil }
        var level = 0
        var brackets = 0
        for length in 0..<200 {
            switch self[length] {
            case "<": level += 1
            case ">": level -= 1
            case "[": brackets += 1
            case "]": brackets -= 1
            case ",", ".", "?", " ": break
            case "|" where !self[length + 1].is("|"): break
            default: guard self[length].isNamePart else { return nil }
            }
            if brackets < 0 { return nil }
            if level == 0 { return brackets == 0 ? length + 1 : nil }
        }
        return nil
    }
}

extension UInt8 {
    var isNamePart: Bool { isLetter || isDigit || self.is("_") || self.is("$") || self >= 0x80 }
}
