import HIGModel

/// Names, literals and brackets: what an expression starts with.
extension Parser {
    mutating func primary() -> Node {
        let start = position
        switch current.kind {
        case .string: return stringLiteral()
        case .number:
            position += 1
            let digits = String(tokens.text(start).filter { !"_fFdDmLuU".contains($0) })
            return node(Double(digits).map(Node.Kind.number) ?? .unmodelled([]), from: start)
        case .none: return node(.unmodelled([]), from: start)
        default: break
        }
        let own: Node? =
            language == .swift ? swiftPrimary() : language == .cSharp ? cSharpPrimary() : objectiveCPrimary()
        return own ?? node(commonPrimary(), from: start)
    }

    private mutating func commonPrimary() -> Node.Kind {
        if current.is("(") {
            let parts: [Node.Argument] = arguments()
            return parts.count == 1 && parts[0].label == nil ? parts[0].value.kind : .tuple(parts)
        }
        if current.is("[") { return collection() }
        guard let name = takeName() else {
            let isLiteral = current.kind == .otherLiteral
            let character: String? =
                isLiteral && language.has(.verbatimStrings) && current.range.count == 3 ? tokens.text(position) : nil
            skip()
            if let character { return .string(String(character.dropFirst().dropLast())) }
            return isLiteral ? .unmodelled([]) : .unreadable
        }
        switch name {
        case "true", "YES", "TRUE": return .boolean(true)
        case "false", "NO", "FALSE": return .boolean(false)
        case "nil", "null", "NULL", "nullptr": return .null
        default: return bindsNames && !current.is(".") && !current.is("(") ? .binding(name) : .name(name)
        }
    }

    /// The array or dictionary literal in the bracket at `position`.
    mutating func collection() -> Node.Kind {
        var hasKeys = false
        let elements: [Node] = inBracket { parser in
            hasKeys = parser.take(":")
            return parser.separated { parser in
                let first = parser.expression()
                guard parser.take(":") else { return [first] }
                hasKeys = true
                return [first, parser.expression()]
            } unreadable: {
                $0
            }
        }
        return hasKeys ? .dictionary(elements) : .list(elements)
    }

    mutating func stringLiteral() -> Node {
        let start = position
        var parts: [Node] = []
        repeat {
            let range = current.range
            position += 1
            tokens.source.text.withUnsafeBufferPointer { text in
                guard let literal = StringLiteral(in: text, at: range.lowerBound, language: language) else { return }
                for (index, piece) in literal.pieces.enumerated() {
                    if index > 0 { parts.append(embeddedExpression(literal.holes[index - 1].code)) }
                    parts.append(Node(.string(piece), range: range))
                }
            }
        } while language.has(.preprocessedText) && current.kind == .string
        return parts.count == 1 ? parts[0] : node(.interpolation(parts), from: start)
    }
}
