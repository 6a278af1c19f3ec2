import HIGModel

extension Parser {
    mutating func swiftStatement() -> [Node]? {
        let isWrapped = current.firstByte.is("@")
        while current.isWord && current.firstByte.is("@") || (peek(1).isWord && isAtLocalModifier) {
            position += 1
            if current.is("("), !current.followsSpace { skip() }
        }
        let start = position
        if take(word: "guard") {
            let condition = swiftConditions()
            return [node(take(word: "else") ? .guard(condition, otherwise: body()) : .unreadable, from: start)]
        }
        if take(word: "let") || take(word: "var") { return variables(from: start, isWrapped: isWrapped) }
        if take(word: "func") { return [node(localFunction(), from: start)] }
        if take(word: "fallthrough") { return [] }
        guard peek(1).isWord else { return nil }
        if tokens.isWord(position, in: ["import", "typealias"]) {
            repeat { skip() } while !current.startsLine && !current.is(";")
            return []
        }
        guard tokens.isWord(position, in: ["struct", "class", "enum", "extension", "protocol"]) else { return nil }
        while !isAtEnd, !current.is("{") { skip() }
        skip()
        return []
    }

    /// The comma-separated conditions of an `if`, `guard` or `while`, joined by `&&`.
    mutating func swiftConditions() -> Node {
        let start = position
        var all = swiftCondition()
        while take(",") || take(word: "where") { all = node(.binary("&&", all, swiftCondition()), from: start) }
        return all
    }

    mutating func swiftLoop() -> Node.Kind {
        let start = position
        let word: Int? = tokens.first(in: span(position, end)) { tokens.isWord($0, "in") || tokens[$0].is("{") }
        position = word ?? end
        guard take(word: "in") else { return .loop(pattern: nil, sequence: nil, body: body()) }
        let names: Node = within(start..<position - 1) { parser in
            _ = parser.take(word: "case")
            return parser.boundPattern()
        }
        let wasInHead = isInHead
        isInHead = true
        let (sequence, filter): (Node, Node?) = (expression(), take(word: "where") ? expression() : nil)
        isInHead = wasInHead
        let round = body()
        let filtered: Node? = filter.map { node(.branch($0, then: round, otherwise: nil), from: start) }
        return .loop(pattern: names, sequence: sequence, body: filtered ?? round)
    }

    mutating func swiftPrimary() -> Node? {
        let start = position
        if current.is("{") { return swiftClosure() }
        if let kind = choice() { return node(kind, from: start) }
        if take(word: "let") || take(word: "var") { return boundPattern() }
        if take("\\") { return keyPath(from: start) }
        if current.is("."), peek(1).isWord {
            position += 2
            return node(.member(nil, tokens.text(start + 1)), from: start)
        }
        if take(word: "is") {
            _ = type()
            return node(.unmodelled([]), from: start)
        }
        // An operator passed as a function.
        if advance(if: current.kind == .punctuation && peek(1).kind == .none) {
            return node(.unmodelled([]), from: start)
        }
        return current.firstByte.is("#") && current.isWord ? poundExpression().map { node($0, from: start) } : nil
    }

    mutating func swiftClosure() -> Node {
        let start = position
        let kind: Node.Kind = inBracket { parser in
            let parameters: [Parameter] = parser.closureParameters()
            return .closure(parameters, result: nil, body: parser.nested { $0.statements() })
        }
        return node(kind, from: start)
    }

    /// Nil for a macro with arguments, which is read as a call.
    private mutating func poundExpression() -> Node.Kind? {
        let word = tokens.text(position)
        let open: Int? = peek(1).is("(") && !peek(1).startsLine ? position + 1 : nil
        guard open == nil || ["#available", "#unavailable", "#selector", "#keyPath"].contains(word) else { return nil }
        position = open.map(tokens.next) ?? position + 1
        guard let open, word != "#keyPath" else { return .unmodelled([]) }
        guard word == "#selector" else {
            return .availability(tokens.iOSVersion(inBracket: open), holds: word == "#available")
        }
        let inside = tokens.inside(open)
        let end: Int = tokens.first(in: inside) { tokens[$0].is("(") || tokens.isWord($0, "as") } ?? inside.upperBound
        return .selector(tokens.text(end - 1))
    }

    private var isAtLocalModifier: Bool {
        tokens.isWord(
            position, in: ["lazy", "weak", "unowned", "async", "public", "internal", "fileprivate", "private"])
    }

    private mutating func boundPattern() -> Node {
        let wasBinding = bindsNames
        bindsNames = true
        defer { bindsNames = wasBinding }
        return pattern()
    }

    private mutating func swiftCondition() -> Node {
        let start = position
        if take(word: "case") {
            let expected = pattern()
            return node(take("=") ? .match(pattern: expected, expression()) : .unreadable, from: start)
        }
        // Swift 2 writes `if let a = x, b = y`.
        let continuesBinding: Bool = current.isWord && peek(1).is("=") && !tokens.isOperator(position + 1, "==")
        guard take(word: "let") || take(word: "var") || continuesBinding else { return expression() }
        guard let name = takeName() else {
            let names = boundPattern()
            return node(take("=") ? .match(pattern: names, expression()) : .unreadable, from: start)
        }
        if take(":") { _ = type() }
        return node(.unwrap(name, take("=") ? expression() : node(.name(name), from: start)), from: start)
    }

    /// A property wrapper supplies its variable's value.
    private mutating func variables(from start: Int, isWrapped: Bool) -> [Node] {
        var nodes: [Node] = []
        repeat {
            let name: String? = takeName()
            let names: Node? = name == nil ? boundPattern() : nil
            let declared: TypeName? = take(":") ? type() : nil
            var value: Node? = take("=") ? expression() : current.is("{") ? computedValue() : nil
            if isWrapped { value = node(.unmodelled([]), from: start) }
            if let name { nodes.append(node(.declaration(name, declared, value), from: start)) }
            if let names, let value { nodes.append(node(.match(pattern: names, value), from: start)) }
        } while take(",")
        return nodes
    }

    private mutating func computedValue() -> Node {
        let start = position
        return node(.call(swiftClosure(), []), from: start)
    }

    private mutating func localFunction() -> Node.Kind {
        let start = position
        guard let name = takeName() else { return .unreadable }
        position = tokens.endOfGenerics(at: position) ?? position
        guard current.is("(") else { return .unreadable }
        let parameters: [Parameter] = Parameter.list(tokens, tokens.inside(position))
        var result: TypeName?
        while !isAtEnd, !current.is("{") {
            if take(operator: "->") { result = type() } else { skip() }
        }
        return .declaration(name, nil, node(.closure(parameters, result: result, body: body()), from: start))
    }

    /// Moves past `[weak self] (first, second) -> Result in`, if the closure starts so.
    private mutating func closureParameters() -> [Parameter] {
        let stop: Int? = tokens.first(in: span(position, min(end, position + Limits.lookAhead))) { index in
            let token = tokens[index]
            if token.isWord { return tokens.isWord(index, in: ["in", "for", "if", "guard", "let", "var", "return"]) }
            return token.is("{") || token.is("=") || token.kind == .string
        }
        guard let stop, tokens.isWord(stop, "in") else { return [] }
        while position < stop, current.firstByte.is("@") || current.is("[") { skip() }
        let arrow: Int? = tokens.first(in: span(position, stop)) { tokens.isOperator($0, "->") }
        let names: Range<Int> = current.is("(") ? tokens.inside(position) : span(position, arrow ?? stop)
        position = stop + 1
        return Parameter.list(tokens, names).map { Parameter(name: $0.name, type: $0.type) }
    }

    /// `\.title` is read as `{ $0.title }`.
    private mutating func keyPath(from start: Int) -> Node {
        _ = takeName()
        var path = node(.name("$0"), from: start)
        while current.is("."), peek(1).isWord, !current.followsSpace {
            position += 2
            path = node(.member(path, tokens.text(position - 1)), from: start)
        }
        return node(.closure([], result: nil, body: path), from: start)
    }
}
