import HIGModel

/// Parses the body of one declaration. It never fails: what it does not understand becomes an unreadable node, and
/// the bracket tree keeps the damage inside the nearest brackets.
struct Parser {
    let tokens: TokenList
    let language: SourceLanguage
    var position: Int
    var end: Int
    /// In the head of a Swift `if`, `switch` or loop, where a brace starts the body rather than a trailing closure.
    var isInHead: Bool = false
    /// In a pattern after `let`, where names are bound rather than read.
    var bindsNames: Bool = false
    /// How many of the conditional regions that start at a token have been entered.
    var enteredRegions: [Int: Int] = [:]
    private var depth: Int

    static func block(_ tokens: TokenList, _ range: Range<Int>) -> Node {
        var parser = Parser(tokens, range, depth: 0)
        return parser.statements()
    }

    static func initialValue(_ tokens: TokenList, _ range: Range<Int>) -> Node {
        var parser = Parser(tokens, range, depth: 0)
        let value = parser.initialValue()
        return parser.isAtEnd ? value : parser.node(.unmodelled([value, parser.statements()]), from: range.lowerBound)
    }

    private init(_ tokens: TokenList, _ range: Range<Int>, depth: Int) {
        self.tokens = tokens
        self.depth = depth
        language = tokens.language
        position = range.lowerBound
        end = range.upperBound
    }

    var isAtEnd: Bool { position >= end }
    var current: Token { peek(0) }

    func peek(_ distance: Int) -> Token { position + distance < end ? tokens[position + distance] : .none }

    func isAt(_ word: StaticString) -> Bool { !isAtEnd && tokens.isWord(position, word) }

    func isAt(operator spelling: StaticString) -> Bool { !isAtEnd && tokens.isOperator(position, spelling) }

    /// Moves past one token, or one whole bracket.
    mutating func skip() { position = tokens.next(after: position) }

    mutating func take(_ character: Unicode.Scalar) -> Bool { advance(if: current.is(character)) }
    mutating func take(word: StaticString) -> Bool { advance(if: isAt(word)) }
    mutating func takeName() -> String? { advance(if: current.isWord) ? tokens.text(position - 1) : nil }

    mutating func take(operator spelling: StaticString) -> Bool {
        advance(if: isAt(operator: spelling), by: spelling.utf8CodeUnitCount)
    }

    mutating func advance(if isThere: Bool, by count: Int = 1) -> Bool {
        if isThere { position += count }
        return isThere
    }

    /// A node for the tokens from `start` to the last one taken.
    /// It is `mutating` so that the position is read after an argument has parsed its part.
    mutating func node(_ kind: Node.Kind, from start: Int) -> Node {
        Node(kind, range: span(Int(tokens[start].start), Int(tokens[position - 1].end)))
    }

    /// Parses `range` alone, and comes back to the present place.
    mutating func within<Output>(_ range: Range<Int>, _ parse: (inout Parser) -> Output) -> Output {
        let saved = (position, end, isInHead)
        (position, end, isInHead) = (range.lowerBound, range.upperBound, false)
        defer { (position, end, isInHead) = saved }
        return parse(&self)
    }

    /// Parses what is in the bracket at `position`, and moves past it.
    mutating func inBracket<Output>(_ parse: (inout Parser) -> Output) -> Output {
        defer { skip() }
        return within(tokens.inside(position), parse)
    }

    /// Every recursion passes through here, so that no input can exhaust the stack.
    mutating func nested(_ parse: (inout Parser) -> Node) -> Node {
        guard depth < Limits.nesting else { return unreadableRest() }
        depth += 1
        defer { depth -= 1 }
        return parse(&self)
    }

    mutating func unreadableRest() -> Node {
        let start = position
        position = max(position, end)
        return node(.unreadable, from: start)
    }

    /// The expression in a string's interpolation.
    func embeddedExpression(_ bytes: Range<Int>) -> Node {
        guard let inner = try? Lexer.lex(tokens.source, range: bytes, language: language).get() else {
            return Node(.unmodelled([]), range: bytes)
        }
        var parser = Parser(inner, inner.all.indices, depth: depth)
        let value = parser.expression()
        // What is left is a format, which changes the text.
        return parser.isAtEnd ? value : Node(.unmodelled([value]), range: bytes)
    }

    /// Moves past a type, such as `[String: Int]?`, `(Bool) -> Void`, `NSArray<UIAction *> *` or `UIAction[]`.
    mutating func type() -> TypeName? {
        let start = position
        repeat {
            while current.firstByte.is("@") || isAt("some") || isAt("any") {
                position = isAt("@convention") ? tokens.next(after: position + 1) : position + 1
            }
            guard current.isWord || current.is("(") || current.is("[") else { break }
            skip()
            skipTypeSuffixes()
        } while take(operator: "->") || (!language.has(.cStatements) && !isAt(operator: "&&") && take("&"))
        return TypeName(tokens, start..<position)
    }

    private mutating func skipTypeSuffixes() {
        while !isAtEnd {
            if let after = tokens.endOfGenerics(at: position) {
                position = after
            } else if current.is("."), peek(1).isWord, !current.startsLine {
                position += 2
            } else if (current.is("?") || current.is("!")) && !current.followsSpace || isAt("throws") || isAt("async") {
                position += 1
            } else if language.has(.pointers) && current.is("*")
                || language.has(.patternOperators) && isAtEmptySquareBrackets
            {
                skip()
            } else {
                return
            }
        }
    }

    private var isAtEmptySquareBrackets: Bool { current.is("[") && peek(1).is("]") }
}
