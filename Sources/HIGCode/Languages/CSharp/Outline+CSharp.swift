import HIGModel

extension OutlineBuilder {
    private static let cSharpTypeKeywords: [(word: StaticString, kind: TypePart.Kind)] = [
        ("class", .class), ("struct", .struct), ("enum", .enum), ("interface", .protocol), ("record", .class),
    ]

    /// The attributes and the words of a declaration, up to its parameters, body or value.
    private struct Head {
        let attributes: Range<Int>
        let words: Range<Int>
        let limit: Int
        let owner: String?
    }

    mutating func readCSharp(_ range: Range<Int>, in owner: String?) {
        var index = range.lowerBound
        while index < range.upperBound {
            let start: Int = tokens.first(in: index..<range.upperBound) { !tokens[$0].is("[") } ?? range.upperBound
            let stop: Int? = tokens.first(in: start..<range.upperBound) { "({=;".utf8.contains(tokens[$0].firstByte) }
            guard let stop else { return }
            let head = Head(attributes: index..<start, words: start..<stop, limit: range.upperBound, owner: owner)
            index = max(cSharpDeclaration(head), tokens.next(after: stop))
        }
    }

    private mutating func cSharpDeclaration(_ head: Head) -> Int {
        let stop = head.words.upperBound
        if tokens.isWord(head.words.lowerBound, "namespace"), tokens[stop].is("{") {
            readCSharp(tokens.inside(stop), in: head.owner)
            return stop
        }
        for index in head.words.dropLast() {
            guard let keyword = Self.cSharpTypeKeywords.first(where: { tokens.isWord(index, $0.word) }) else {
                continue
            }
            return cSharpType(keyword.kind, named: index + 1, head)
        }
        guard head.owner != nil, !head.words.isEmpty else { return stop }
        return tokens[stop].is("(") ? cSharpMethod(head) : cSharpValue(head)
    }

    private mutating func cSharpType(_ kind: TypePart.Kind, named name: Int, _ head: Head) -> Int {
        let brace: Int = tokens.first(in: name..<head.limit) { tokens[$0].is("{") || tokens[$0].is(";") } ?? head.limit
        let path: String = head.owner.map { "\($0).\(tokens.text(name))" } ?? tokens.text(name)
        let part = TypePart(
            name: path, kind: kind, tokens: tokens, nameToken: name,
            inherited: inheritedNames(inHead: span(name + 1, brace)),
            registeredName: argument(of: "Register", in: head.attributes),
            body: tokens[brace].is("{") ? tokens.inside(brace) : 0..<0)
        add(part) { builder in
            guard kind == .enum else { return builder.readCSharp(part.body, in: path) }
            builder.members += part.tokens.splitAtCommas(part.body).compactMap { range in
                part.tokens.first(in: range) { part.tokens[$0].isWord }.map {
                    Member(part.tokens, owner: path, nameToken: $0, kind: .enumCase, code: nil)
                }
            }
        }
        return tokens.next(after: brace)
    }

    private mutating func cSharpMethod(_ head: Head) -> Int {
        let open = head.words.upperBound
        let generics: Int? = tokens[open - 1].is(">") ? head.words.last { tokens[$0].is("<") } : nil
        let name: Int = (generics ?? open) - 1
        let (code, end): (Range<Int>?, Int) = cSharpBody(in: open..<head.limit)
        let selector: [String]? = argument(of: "Export", in: head.attributes)?.split(separator: ":").map(String.init)
        let isInitializer = tokens.text(name) == head.owner?.lastComponent
        members.append(
            Member(
                tokens, owner: head.owner, nameToken: name, name: isInitializer ? "init" : nil, kind: .function,
                traits: traits(head).union(selector == nil ? [] : .calledBySystem), parameters: tokens.inside(open),
                type: isInitializer ? 0..<0 : span(head.words.lowerBound, name), code: code, exportedAs: selector))
        return end
    }

    private mutating func cSharpValue(_ head: Head) -> Int {
        var (index, code): (Int, Range<Int>?) = (head.words.upperBound, nil)
        var isConstant = tokens.mentions(["const", "readonly"], in: head.words)
        if tokens[index].is("{") {
            let inside = tokens.inside(index)
            let getter: Int? = tokens.first(in: inside) { tokens.isWord($0, "get") }
            code = getter.flatMap { cSharpBody(in: $0..<inside.upperBound).code }
            isConstant = tokens.first(in: inside) { tokens.isWord($0, "set") } == nil
            index = tokens.next(after: index)
        } else if tokens.isOperator(index, "=>") {
            (code, index) = cSharpBody(in: index..<head.limit)
        }
        let kind: Member.Kind = code != nil ? .computed : isConstant ? .constant : .variable
        var values: [(name: Int, code: Range<Int>?)] = [(head.words.upperBound - 1, code)]
        if tokens[index].is("=") {
            let end: Int = tokens.first(in: span(index, head.limit)) { tokens[$0].is(";") } ?? head.limit
            let parts: [Range<Int>] = tokens.splitAtCommas(span(index + 1, end))
            values[0].code = parts.first
            // `const string A = "a", B = "b";`.
            values += parts.dropFirst().filter { $0.count > 2 }.map { ($0.lowerBound, $0.dropFirst(2)) }
            index = end
        }
        let traits = traits(head)
        members += values.map { name, code in
            Member(
                tokens, owner: head.owner, nameToken: name, kind: kind, traits: traits, type: head.words.dropLast(),
                code: code)
        }
        return index
    }

    /// The first block or `=> expression` in `range`, unless a semicolon comes first.
    private func cSharpBody(in range: Range<Int>) -> (code: Range<Int>?, end: Int) {
        guard let start = tokens.first(in: range, where: { "{;=".utf8.contains(tokens[$0].firstByte) }) else {
            return (nil, range.upperBound)
        }
        if tokens[start].is("{") { return (tokens.inside(start), tokens.next(after: start)) }
        let end: Int = tokens.first(in: start..<range.upperBound) { tokens[$0].is(";") } ?? range.upperBound
        return (end > start ? span(start + 2, end) : nil, end + 1)
    }

    private func traits(_ head: Head) -> Member.Traits {
        var traits: Member.Traits = []
        if tokens.mentions(["static", "const"], in: head.words) { traits.insert(.static) }
        if tokens.mentions(["override", "partial"], in: head.words) { traits.insert(.calledBySystem) }
        return traits
    }

    /// The string in an attribute such as `[Export("…")]`.
    private func argument(of attribute: StaticString, in range: Range<Int>) -> String? {
        range.first { tokens.isWord($0, attribute) && tokens[$0 + 2].kind == .string }.map {
            tokens.text($0 + 2).filter { $0 != "\"" }
        }
    }
}
