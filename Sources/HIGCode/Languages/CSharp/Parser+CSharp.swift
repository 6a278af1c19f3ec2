import HIGModel

extension Parser {
    mutating func cSharpPrimary() -> Node? {
        let start = position
        if take(word: "new") { return creation(from: start) }
        if take(word: "delegate") { return lambda(result: nil) }
        let after = tokens.next(after: position)
        if current.isWord || current.is("("), after < end, tokens.isOperator(after, "=>") { return lambda(result: nil) }
        if take(word: "throw") { return node(.unmodelled([expression()]), from: start) }
        guard peek(1).is("("), take(word: "nameof") else { return cast() }
        skip()
        return node(.string(tokens.text(position - 2)), from: start)
    }

    /// Parameters and a body, of a lambda or a local function.
    mutating func lambda(result: TypeName?) -> Node {
        let start = position
        var parameters: [Parameter] = []
        if !current.is("{") {
            parameters = Parameter.list(tokens, current.is("(") ? tokens.inside(position) : position..<position + 1)
            skip()
        }
        let code: Node = take(operator: "=>") && !current.is("{") ? expression() : body()
        return node(.closure(parameters, result: result, body: code), from: start)
    }

    /// `ref list`, `out value` and `out var value`.
    mutating func passedByReference() -> Node {
        let start = position
        position += 1
        guard peek(1).isWord else { return node(.unary("&", nested { $0.prefixed() }), from: start) }
        position += 2
        return node(.binding(tokens.text(position - 1)), from: start)
    }

    /// What follows `is`.
    mutating func typeOrPatternTest(of subject: Node) -> Node.Kind {
        let start = position
        if take(word: "not") { return .unary("!", nested { $0.node($0.typeOrPatternTest(of: subject), from: start) }) }
        let expected = cSharpPattern()
        if case .cast(let inner, let type) = expected.kind, case .binding(let name) = inner.kind {
            return .unwrap(name, node(.cast(subject, type), from: start))
        }
        if case .binding(let name) = expected.kind { return .unwrap(name, subject) }
        return .match(pattern: expected, subject)
    }

    mutating func cSharpPattern() -> Node {
        let start = position
        var pattern = singlePattern()
        while take(word: "or") { pattern = node(.binary("or", pattern, singlePattern()), from: start) }
        return pattern
    }

    mutating func switchArms() -> [Node.Case] {
        separated { parser in
            let pattern = parser.cSharpPattern()
            let arrow: Int = parser.firstArrow ?? parser.end
            let condition: Node? =
                parser.take(word: "when") ? parser.within(span(parser.position, arrow)) { $0.expression() } : nil
            if condition != nil { parser.position = arrow }
            guard parser.take(operator: "=>") else { return [] }
            return [
                Node.Case(patterns: [pattern], condition: condition, body: parser.expression(), fallsThrough: false)
            ]
        } unreadable: {
            Node.Case(patterns: [], condition: nil, body: $0, fallsThrough: false)
        }
    }

    private var firstArrow: Int? {
        tokens.first(in: span(position, min(end, position + Limits.lookAhead))) { tokens.isOperator($0, "=>") }
    }

    private mutating func singlePattern() -> Node {
        let start = position
        let isEmptyBraces: Bool = current.is("{") && peek(1).is("}")
        if isEmptyBraces || (current.isWord && peek(1).isWord && !isPatternKeyword(position + 1)) {
            let type: TypeName? = TypeName(tokens, position..<position + 1)
            skip()
            let name: Node = node(.binding(isPatternKeyword(position) ? "_" : takeName() ?? "_"), from: start)
            return type.map { node(.cast(name, $0), from: start) } ?? name
        }
        // Ending at the arrow keeps `Name => value` from being read as a lambda.
        let limit: Int = firstArrow ?? end
        let (pattern, after): (Node, Int) = within(span(position, limit)) { ($0.operand(), $0.position) }
        position = after
        return pattern
    }

    private func isPatternKeyword(_ index: Int) -> Bool { tokens.isWord(index, in: ["or", "and", "when"]) }

    private mutating func creation(from start: Int) -> Node {
        let typeStart = position
        let created: TypeName? = current.isWord ? type() : nil
        let isArray = current.is("[")
        if isArray { skip() }
        let callee: Node = node(.member(created.map { node(.name($0.name), from: typeStart) }, "init"), from: typeStart)
        let given: [Node.Argument] = current.is("(") ? arguments() : []
        let isList: Bool = isArray || created?.isCollection == true
        let made: Node = node(isList ? .list(given.map(spread)) : .call(callee, given), from: start)
        guard current.is("{") else { return isArray ? node(.unmodelled([]), from: start) : made }
        let parts: [Node] = inBracket { $0.separated({ [$0.initializerPart()] }, unreadable: { $0 }) }
        return node(.initialized(made, parts), from: start)
    }

    private func spread(_ argument: Node.Argument) -> Node {
        Node(.unary("...", argument.value), range: argument.value.range)
    }

    private mutating func initializerPart() -> Node {
        let start = position
        return current.is("{") ? node(.tuple(arguments()), from: start) : expression()
    }
}
