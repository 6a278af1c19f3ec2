import HIGModel

extension Parser {
    /// All that is left, or with `inCase` as far as the next label of a switch.
    mutating func statements(inCase: Bool = false) -> Node {
        let start = position
        var nodes: [Node] = []
        while !isAtEnd, !(inCase && isAtCaseLabel) {
            let before = position
            if take(";") { continue }
            nodes += conditionalRegion().map { [$0] } ?? statement()
            if position == before { skip() }
        }
        return node(.block(nodes), from: start)
    }

    /// A block in braces, or a single statement.
    mutating func body() -> Node {
        nested { parser in
            if parser.current.is("{") { return parser.inBracket { $0.statements() } }
            let start = parser.position
            let nodes: [Node] = parser.take(";") ? [] : parser.statement()
            _ = parser.take(";")
            return parser.node(.block(nodes), from: start)
        }
    }

    /// An `if` or a `switch`, which Swift also has as expressions.
    mutating func choice() -> Node.Kind? {
        if take(word: "switch") { return .selection(head(), current.is("{") ? inBracket { $0.cases() } : []) }
        guard take(word: "if") else { return nil }
        let condition = head()
        return .branch(condition, then: body(), otherwise: take(word: "else") ? body() : nil)
    }

    /// What follows the `=` of a declaration, where the C family has a list in braces.
    mutating func initialValue() -> Node {
        let start = position
        return current.is("{") && language.has(.cStatements) ? node(collection(), from: start) : expression()
    }

    /// One statement, which gives several nodes where it declares several names.
    private mutating func statement() -> [Node] {
        let start = position
        if current.is("{"), language.has(.cStatements) { return [body()] }
        if language.has(.patternOperators), isAt("global"), peek(2).is(":") { position += 3 }
        if current.isWord, peek(1).is(":") { position += 2 }
        // These macros need no semicolon.
        if isAt("@weakify") || isAt("@strongify") {
            position = tokens.next(after: position + 1)
            return []
        }
        if peek(1).is("{"), take(word: "defer") { return [node(.deferred(body()), from: start)] }
        if let kind = choice() ?? loop() ?? exit() ?? protectedBlock() { return [node(kind, from: start)] }
        return (language.has(.cStatements) ? typedDeclarations() : swiftStatement()) ?? [expression()]
    }

    /// The condition or subject of a statement.
    private mutating func head() -> Node {
        guard !language.has(.cStatements) else {
            return current.is("(") ? inBracket { $0.wholeExpression() } : expression()
        }
        let wasInHead = isInHead
        isInHead = true
        defer { isInHead = wasInHead }
        return swiftConditions()
    }

    private mutating func exit() -> Node.Kind? {
        if take(word: "return") {
            let isBare: Bool = isAtEnd || current.is(";") || isAtCaseLabel
            return .return(isBare ? nil : expression())
        }
        if take(word: "throw") || take(word: "@throw") {
            if !current.is(";") { _ = expression() }
            return .return(nil)
        }
        guard isAt("break") || isAt("continue") else { return nil }
        let jump: Jump = isAt("break") ? .break : .continue
        position += peek(1).isWord && !peek(1).startsLine && !language.has(.cStatements) ? 2 : 1
        return .jump(jump)
    }

    private mutating func loop() -> Node.Kind? {
        if take(word: "while") {
            let start = position
            let round: Node.Kind = .branch(head(), then: body(), otherwise: nil)
            return .loop(pattern: nil, sequence: nil, body: node(round, from: start))
        }
        guard take(word: "for") || take(word: "foreach") else { return nil }
        if !language.has(.cStatements) { return swiftLoop() }
        guard current.is("(") else { return .unreadable }
        let inside = tokens.inside(position)
        skip()
        guard let word = tokens.first(in: inside, where: { tokens.isWord($0, "in") }) else {
            return .loop(pattern: nil, sequence: nil, body: body())
        }
        let (name, range) = (tokens.text(word - 1), tokens[word - 1].range)
        let type = TypeName(tokens, span(inside.lowerBound, word - 1))
        let typed = Node(.declaration(name, type, Node(.name(name), range: range)), range: range)
        let (list, round) = (within(word + 1..<inside.upperBound) { $0.expression() }, body())
        let block = Node(.block([typed] + round.children), range: round.range)
        return .loop(pattern: Node(.binding(name), range: range), sequence: list, body: block)
    }

    /// `do`, `try`, `using` and their like: a block that runs, with handlers that may.
    private mutating func protectedBlock() -> Node.Kind? {
        let start = position
        if language.has(.cStatements), peek(1).is("("), tokens.isWord(position, in: ["using", "lock", "@synchronized"])
        {
            position += 1
            return .block([inBracket { $0.statements() }, body()])
        }
        guard peek(1).is("{"),
            tokens.isWord(position, in: ["do", "try", "@try", "repeat", "@autoreleasepool"])
        else { return nil }
        position += 1
        var parts: [Node] = [body()]
        while !isAtEnd, tokens.isWord(position, in: ["catch", "@catch", "finally", "@finally"]) {
            let alwaysRuns: Bool = isAt("finally") || isAt("@finally")
            while !isAtEnd, !current.is("{") { skip() }
            let handler = body()
            let fails = node(.unmodelled([]), from: start)
            let kind: Node.Kind = alwaysRuns ? .deferred(handler) : .branch(fails, then: handler, otherwise: nil)
            parts.insert(node(kind, from: start), at: alwaysRuns ? 0 : parts.count)
        }
        return .block(parts)
    }

    private var isAtCaseLabel: Bool { isAt("case") || isAt("@unknown") || (isAt("default") && peek(1).is(":")) }

    private mutating func cases() -> [Node.Case] {
        var cases: [Node.Case] = []
        while !isAtEnd {
            _ = take(word: "@unknown")
            var patterns: [Node] = []
            if !take(word: "default") {
                guard take(word: "case") else {
                    return cases + [.init(patterns: [], condition: nil, body: unreadableRest(), fallsThrough: false)]
                }
                repeat {
                    patterns.append(language.has(.patternOperators) ? cSharpPattern() : pattern())
                } while take(",")
            }
            let condition: Node? = take(word: "where") || take(word: "when") ? pattern() : nil
            _ = take(":")
            let body: Node = nested { $0.statements(inCase: true) }
            let fallsThrough: Bool = language.has(.cStatements) || tokens.isWord(position - 1, "fallthrough")
            cases.append(Node.Case(patterns: patterns, condition: condition, body: body, fallsThrough: fallsThrough))
        }
        return cases
    }

    /// The `#if` that starts here, as an ordinary branch.
    private mutating func conditionalRegion() -> Node? {
        guard let region = tokens.regions[position]?.dropFirst(enteredRegions[position] ?? 0).first,
            region.endToken <= end
        else { return nil }
        let start = position
        enteredRegions[start, default: 0] += 1
        var (result, branchEnd): (Node?, Int) = (nil, region.endToken)
        position = region.endToken
        for branch in region.branches.reversed() {
            let body: Node = within(branch.firstToken..<branchEnd) { parser in parser.nested { $0.statements() } }
            let flag: Node? = branch.condition.map { node(.buildFlag($0), from: start) }
            result = flag.map { node(.branch($0, then: body, otherwise: result), from: start) } ?? body
            branchEnd = branch.firstToken
        }
        return result
    }

    /// The C family's `Type name = value, other = value`, and C#'s local functions.
    mutating func typedDeclarations() -> [Node]? {
        let start = position
        guard let nameIndex = declaredName() else { return nil }
        let isBlock = tokens[nameIndex - 1].is("^")
        let type: TypeName? = TypeName(tokens, start..<nameIndex)
        position = isBlock ? tokens.next(after: nameIndex + 2) : nameIndex + 1
        if current.is("(") {
            return [node(.declaration(tokens.text(nameIndex), nil, lambda(result: type)), from: start)]
        }
        var nodes: [Node] = []
        var name: String? = tokens.text(nameIndex)
        while let declared = name {
            let value: Node? = take("=") ? initialValue() : nil
            nodes.append(node(.declaration(declared, type, value), from: start))
            guard take(",") else { break }
            _ = take("*")
            name = takeName()
        }
        return nodes
    }

    /// The index of the name, if a declaration starts here: two or more words with only type syntax between them.
    private func declaredName() -> Int? {
        guard current.isWord, !tokens.isWord(position, in: ["await", "new", "yield", "goto"]) else { return nil }
        var index = position + 1
        while index < min(end, position + Limits.tokensOfType) {
            let (token, next) = (tokens[index], tokens[index + 1])
            let endsName: Bool =
                next.is("=") || next.is(";") || next.is(",") || (language.has(.patternOperators) && next.is("("))
            if token.isWord, !tokens[index - 1].is("."), endsName { return index }
            if token.is("("), next.is("^"), tokens[index + 2].isWord, tokens[index + 3].is(")") { return index + 2 }
            let isTypeSyntax: Bool =
                token.isWord || token.is(".") || token.is("*") || (token.is("?") && !token.followsSpace)
                || (token.is("[") && next.is("]")) || (token.is("(") && tokens.text(index - 1).mentions("typeof"))
            guard let after = tokens.endOfGenerics(at: index) ?? (isTypeSyntax ? tokens.next(after: index) : nil)
            else { return nil }
            index = after
        }
        return nil
    }
}
