import HIGModel

extension Parser {
    mutating func objectiveCPrimary() -> Node? {
        let start = position
        if current.is("[") { return node(inBracket { $0.message() }, from: start) }
        if take("^") { return node(blockLiteral(), from: start) }
        if take("@") {
            if current.is("(") { return inBracket { $0.wholeExpression() } }
            return current.is("[") || current.is("{") ? node(collection(), from: start) : nested { $0.prefixed() }
        }
        if current.is("("), peek(1).is("{") { return node(inBracket { $0.statementExpression() }, from: start) }
        if current.is("("), peek(2).is(")"), peek(3).is("{") {
            // `(CGSize){0, 80}`.
            let type = Node(.name(tokens.text(position + 1)), range: peek(1).range)
            skip()
            return node(.call(type, arguments()), from: start)
        }
        if current.isWord, current.firstByte.is("@") || isAt("sizeof") {
            position += 1
            if current.is("(") { skip() }
            if tokens.isWord(start, "@selector") { return node(.selector(tokens.text(start + 2)), from: start) }
            guard tokens.isWord(start, "@available") else { return node(.unmodelled([]), from: start) }
            return node(.availability(tokens.iOSVersion(inBracket: start + 1), holds: true), from: start)
        }
        return cast()
    }

    /// The C family's `(Type)value`.
    mutating func cast() -> Node? {
        guard current.is("("), peek(1).isWord else { return nil }
        let (start, inside) = (position, tokens.inside(position))
        let after: Token = inside.upperBound + 1 < end ? tokens[inside.upperBound + 1] : .none
        let startsValue: Bool =
            [.word, .string, .number].contains(after.kind) || after.is("(")
            || (language.has(.pointers) && (after.is("[") || after.is("@")))
        guard startsValue, !tokens.isWord(inside.upperBound + 1, in: ["is", "as", "switch"]),
            inside.count < Limits.tokensOfType,
            inside.allSatisfy({ tokens[$0].isWord || "*<>.,?[]".utf8.contains(tokens[$0].firstByte) }),
            !peek(1).is("["), !language.has(.pointers) || !inside.contains(where: { tokens[$0].is(".") })
        else { return nil }
        skip()
        let value: Node = nested { $0.prefixed() }
        return TypeName(tokens, inside).map { node(.cast(value, $0), from: start) } ?? value
    }

    private mutating func message() -> Node.Kind {
        let start = position
        let receiver = expression()
        guard let name = takeName() else { return .unreadable }
        let callee = node(.member(receiver, name), from: start)
        var arguments: [Node.Argument] = []
        var label: String?
        while take(":") || take(",") {
            arguments.append(Node.Argument(label: label, value: expression()))
            label = takeName()
        }
        guard isAtEnd else { return .unreadable }
        if let type = receiver.allocatedType ?? (name == "new" ? receiver : nil) {
            return .call(type, arguments.labellingFirst(from: name))
        }
        if arguments.count == 1, let property = name.removingPrefix("set"), property.utf8.first?.isCapital == true {
            let target = Node(.member(receiver, property.lowercasingFirst), range: callee.range)
            return .assignment("", target, arguments[0].value)
        }
        return .call(callee, arguments)
    }

    /// `({ …; value; })`, as a closure that is called at once.
    private mutating func statementExpression() -> Node.Kind {
        let block = body()
        guard case .block(let statements) = block.kind, let last = statements.last else { return .null }
        let code = Node(.block(statements.dropLast() + [Node(.return(last), range: last.range)]), range: block.range)
        return .call(Node(.closure([], result: nil, body: code), range: block.range), [])
    }

    private mutating func blockLiteral() -> Node.Kind {
        var parameters: [Parameter] = []
        while !isAtEnd, !current.is("{") {
            if current.is("(") { parameters = Parameter.list(tokens, tokens.inside(position)) }
            skip()
        }
        return isAtEnd ? .unreadable : .closure(parameters, result: nil, body: body())
    }
}

extension Node {
    /// The `T` of `[T alloc]`.
    fileprivate var allocatedType: Node? {
        if case .call(let callee, _) = kind, callee.lastName == "alloc" { callee.base } else { nil }
    }
}

extension [Node.Argument] {
    /// Gives the first argument of `initWithTitle:` the label `title`, as Swift does.
    fileprivate func labellingFirst(from selector: String) -> [Node.Argument] {
        guard let first, let label = selector.wordsAfter("With") else { return self }
        return [Node.Argument(label: label, value: first.value)] + dropFirst()
    }
}
