import HIGModel

extension Parser {
    private enum Precedence: Int {
        case assignment, ternary, or, and, comparison, coalescing, cast, range, addition, multiplication
    }

    /// Longer spellings come before the ones that they start with.
    private static let operators: [(spelling: StaticString, precedence: Precedence)] = [
        ("===", .comparison), ("!==", .comparison), ("==", .comparison), ("!=", .comparison), ("~=", .comparison),
        ("<<=", .assignment), (">>=", .assignment), ("<<", .multiplication), (">>", .multiplication),
        ("<=", .comparison), (">=", .comparison), ("<", .comparison), (">", .comparison), ("&&", .and), ("||", .or),
        ("??=", .assignment), ("??", .coalescing), ("?:", .coalescing), ("?", .ternary), ("...", .range),
        ("..<", .range), ("+=", .assignment), ("-=", .assignment), ("*=", .assignment), ("/=", .assignment),
        ("%=", .assignment), ("|=", .assignment), ("&=", .assignment), ("^=", .assignment), ("=", .assignment),
        ("&+=", .assignment), ("&-=", .assignment), ("->", .addition), ("&+", .addition), ("&-", .addition),
        ("+", .addition), ("-", .addition), ("|", .addition), ("^", .addition),
        ("*", .multiplication), ("/", .multiplication), ("%", .multiplication), ("&", .multiplication),
    ]
    private static let transparentPrefixes: [StaticString] = ["try", "await", "async", "consume", "unsafe", "__bridge"]

    mutating func expression() -> Node { expression(from: Precedence.assignment.rawValue) }

    /// An expression that stops before `=`.
    mutating func pattern() -> Node { expression(from: Precedence.or.rawValue) }

    /// An expression that stops before a comparison.
    mutating func operand() -> Node { expression(from: Precedence.coalescing.rawValue) }

    /// An expression that is all that is left.
    mutating func wholeExpression() -> Node {
        let start = position
        let value = expression()
        return isAtEnd ? value : node(.unmodelled([value, unreadableRest()]), from: start)
    }

    /// What is in the bracket at `position`, as labelled values between commas.
    mutating func arguments() -> [Node.Argument] {
        inBracket { parser in
            parser.separated { parser in
                let hasLabel: Bool = parser.current.isWord && parser.peek(1).is(":")
                let label: String? = hasLabel ? parser.tokens.text(parser.position) : nil
                if hasLabel { parser.position += 2 }
                // The rest of a function's name, as in `make(for:with:)`.
                if hasLabel, parser.tokens[parser.end - 1].is(":") { parser.position = parser.end }
                return [Node.Argument(label: label, value: parser.expression())]
            } unreadable: {
                Node.Argument(label: nil, value: $0)
            }
        }
    }

    /// Parses all that is left as parts between commas.
    mutating func separated<Part>(_ part: (inout Parser) -> [Part], unreadable: (Node) -> Part) -> [Part] {
        var parts: [Part] = []
        while !isAtEnd {
            parts += part(&self)
            let start = position
            while !isAtEnd, !current.is(",") { skip() }
            if position > start { parts.append(unreadable(node(.unreadable, from: start))) }
            position += 1
        }
        return parts
    }

    private mutating func expression(from lowest: Int) -> Node {
        nested { parser in
            let start = parser.position
            var left = parser.prefixed()
            while let kind = parser.operation(on: left, from: lowest) { left = parser.node(kind, from: start) }
            return left
        }
    }

    private mutating func operation(on left: Node, from lowest: Int) -> Node.Kind? {
        if current.isWord { return lowest <= Precedence.cast.rawValue ? wordOperation(on: left) : nil }
        guard current.kind == .punctuation, !isAt(operator: "=>"),
            !(language.has(.lineEndsStatement) && current.startsLine && peek(1).kind != .punctuation
                && !peek(1).followsSpace),
            let (spelling, precedence) = Self.operators.first(where: { isAt(operator: $0.spelling) }),
            precedence.rawValue >= lowest
        else { return nil }
        position += spelling.utf8CodeUnitCount
        switch precedence {
        case .assignment: return .assignment(String(spelling.description.dropLast()), left, expression())
        case .ternary:
            if take(":") { return .binary("??", left, expression()) }
            let then = expression()
            return take(":") ? .ternary(left, then, expression(from: precedence.rawValue)) : .unreadable
        case .range where isAtEnd || current.is(","): return .unmodelled([left])
        default:
            let name = spelling.description
            return .binary(name == "?:" ? "??" : name, left, expression(from: precedence.rawValue + 1))
        }
    }

    private mutating func wordOperation(on left: Node) -> Node.Kind? {
        guard language.has(.wordOperators) else { return nil }
        if take(word: "as") {
            if !current.followsSpace { _ = take("?") || take("!") }
            return type().map { .cast(left, $0) } ?? .unmodelled([left])
        }
        if take(word: "is") {
            if language.has(.patternOperators) { return typeOrPatternTest(of: left) }
            return type().map { .unwrap("_", Node(.cast(left, $0), range: left.range)) } ?? .unmodelled([left])
        }
        guard language.has(.patternOperators), peek(1).is("{"), take(word: "switch") else { return nil }
        return .selection(left, inBracket { $0.switchArms() })
    }

    mutating func prefixed() -> Node {
        let start = position
        while language.has(.wordOperators) || isAt("__bridge"), peek(1).kind != .none,
            tokens.isWord(position, in: Self.transparentPrefixes), !peek(1).is("."), !peek(1).is("{")
        {
            position += 1
            if !current.followsSpace { _ = take("?") || take("!") }
        }
        if language.has(.patternOperators), isAt("ref") || isAt("out") { return passedByReference() }
        if take(operator: "...") || take(operator: "..<") || take(operator: "..") {
            return node(.unary("...", nested { $0.prefixed() }), from: start)
        }
        guard current.kind == .punctuation, "!-+&*~%".utf8.contains(current.firstByte) else { return postfixed() }
        let sign = tokens.text(position)
        position += 1
        // An operator passed as a function, as in `sorted(by: -)`.
        if isAtEnd || current.is(",") { return node(.unmodelled([]), from: start) }
        return node(.unary(sign, nested { $0.prefixed() }), from: start)
    }

    private mutating func postfixed() -> Node {
        let start = position
        var value = primary()
        while !isAtEnd {
            if skipPostfixMark(after: value) { continue }
            guard let kind = suffix(of: value, from: start) else { break }
            value = node(kind, from: start)
        }
        return value
    }

    /// Optional chaining, unwrapping and generic arguments change nothing that is modelled.
    private mutating func skipPostfixMark(after value: Node) -> Bool {
        if current.is("<"), !current.followsSpace, value.lastName != nil,
            let after = tokens.endOfGenerics(at: position),
            tokens[after].is("(") || tokens[after].is(".") || tokens[after].is("{")
        {
            position = after
            return true
        }
        let isChained: Bool = language.has(.patternOperators) && current.is("?") && (peek(1).is(".") || peek(1).is("["))
        let isAttached: Bool =
            !current.followsSpace && language.has(.wordOperators) && !isAt(operator: "!=")
            && (current.is("!") || (!language.has(.cStatements) && current.is("?") && !isAt(operator: "??")))
        return advance(if: isChained || isAttached)
    }

    private mutating func suffix(of value: Node, from start: Int) -> Node.Kind? {
        let continuesLine: Bool = !language.has(.lineEndsStatement) || !current.startsLine
        if current.is("."), peek(1).isWord || peek(1).kind == .number {
            position += 2
            return .member(value, tokens.text(position - 1))
        }
        if language.has(.pointers), peek(2).isWord, take(operator: "->") { return .member(value, takeName() ?? "") }
        // A macro and a string side by side are one string.
        if language.has(.preprocessedText), current.kind == .string { return .interpolation([value, stringLiteral()]) }
        if current.is("("), continuesLine { return .call(value, arguments() + trailingClosures()) }
        // After a macro that needs no semicolon, a bracket on the next line starts a message.
        if current.is("["), continuesLine, !(current.startsLine && language.has(.messages)) {
            let open = position
            let given: [Node.Argument] = arguments()
            // A key path is read as the closure that it stands for.
            if given.count == 1, given[0].label == "keyPath" {
                return .call(given[0].value, [Node.Argument(label: nil, value: value)])
            }
            let keys: [Node] = given.map(\.value)
            return .index(value, keys.count == 1 ? keys[0] : node(.unmodelled(keys), from: open))
        }
        if isAtTrailingClosure { return .call(value, trailingClosures()) }
        guard !current.followsSpace, take(operator: "++") || take(operator: "--") else { return nil }
        return .assignment("", value, node(.unmodelled([]), from: start))
    }

    private var isAtTrailingClosure: Bool {
        guard language.has(.trailingClosures), current.is("{"), !tokens.isWord(position + 1, in: ["didSet", "willSet"])
        else { return false }
        let after = tokens[tokens.next(after: position)]
        return !isInHead || (!after.startsLine && (after.is("{") || after.is(",") || after.is(".")))
    }

    private mutating func trailingClosures() -> [Node.Argument] {
        guard isAtTrailingClosure else { return [] }
        var closures: [Node.Argument] = [Node.Argument(label: nil, value: swiftClosure(), isTrailing: true)]
        while peek(1).is(":"), peek(2).is("{"), !isAt("default"), let label = takeName() {
            position += 1
            closures.append(Node.Argument(label: label, value: swiftClosure()))
        }
        return closures
    }
}
