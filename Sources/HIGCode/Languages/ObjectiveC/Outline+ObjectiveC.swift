import HIGModel

extension OutlineBuilder {
    private static let containers: [StaticString] = ["@interface", "@implementation", "@protocol"]

    mutating func readObjectiveC() {
        readObjectiveC(tokens.all.indices, in: nil)
        members += tokens.macros.compactMap(macro)
    }

    private mutating func readObjectiveC(_ range: Range<Int>, in owner: String?) {
        var index = range.lowerBound
        while index < range.upperBound {
            let rest = index..<range.upperBound
            let next: Int =
                if owner == nil, tokens.isWord(index, in: Self.containers) {
                    container(in: rest)
                } else if owner != nil, startsMethod(index) {
                    method(in: rest, owner: owner)
                } else if owner != nil, tokens[index].is("{") {
                    instanceVariables(in: index, owner: owner)
                } else {
                    cDeclaration(in: rest, owner: owner)
                }
            index = max(next, tokens.next(after: index))
        }
    }

    private func startsMethod(_ index: Int) -> Bool {
        (tokens[index].is("-") || tokens[index].is("+")) && tokens[index + 1].is("(")
    }

    private mutating func container(in range: Range<Int>) -> Int {
        let name = range.lowerBound + 1
        // `@protocol Name;` only announces one.
        guard tokens[name].isWord, !tokens[name + 1].is(";"), !tokens[name + 1].is(",") else { return name }
        let end: Int = tokens.first(in: span(name, range.upperBound)) { tokens.isWord($0, "@end") } ?? range.upperBound
        var (index, inherited): (Int, [String]) = (name + 1, [])
        let hasSuperclass = tokens[index].is(":")
        if hasSuperclass { inherited.append(tokens.text(index + 1)) }
        index = hasSuperclass ? index + 2 : tokens[index].is("(") ? tokens.next(after: index) : index
        if let after = tokens.endOfGenerics(at: index) {
            inherited += tokens.words(in: index..<after)
            index = after
        }
        let isProtocol = tokens.isWord(range.lowerBound, "@protocol")
        let part = TypePart(
            name: tokens.text(name), kind: isProtocol ? .protocol : hasSuperclass ? .class : .extension, tokens: tokens,
            nameToken: name, inherited: inherited, body: span(index, end))
        add(part) { $0.readObjectiveC(part.body, in: part.name) }
        return end + 1
    }

    private mutating func method(in range: Range<Int>, owner: String?) -> Int {
        let name = tokens.next(after: range.lowerBound + 1)
        let rest = span(name, range.upperBound)
        var end: Int = tokens.first(in: rest) { tokens[$0].is("{") || tokens[$0].is(";") } ?? rest.upperBound
        // A definition may keep the semicolon of the declaration that it was copied from.
        if tokens[end].is(";"), tokens[end + 1].is("{") { end += 1 }
        guard tokens[end].is("{") else { return end }
        let type = tokens.inside(range.lowerBound + 1)
        var traits: Member.Traits = tokens[range.lowerBound].is("+") ? .static : []
        if tokens.mentions(["IBAction"], in: type) { traits.insert(.calledBySystem) }
        let mark: Int? = tokens.firstIndex(ofAny: ["API_AVAILABLE"], in: span(name, end))
        members.append(
            Member(
                tokens, owner: owner, nameToken: name, kind: .function, traits: traits,
                parameters: tokens[name + 1].is(":") ? span(name, end) : 0..<0, type: type, code: tokens.inside(end),
                availableFrom: mark.flatMap { tokens.iOSVersion(inBracket: $0 + 1) }))
        return tokens.next(after: end)
    }

    /// `_name` is kept as `name`, like the property that it may stand behind.
    private mutating func instanceVariables(in brace: Int, owner: String?) -> Int {
        var start = brace + 1
        for end in tokens.inside(brace) where tokens[end].is(";") {
            if let name = tokens.text(end - 1).removingPrefix("_") {
                members.append(
                    Member(
                        tokens, owner: owner, nameToken: end - 1, name: name, kind: .variable,
                        type: span(start, end - 1), code: nil))
            }
            start = end + 1
        }
        return tokens.next(after: brace)
    }

    /// A property, a C function or a global variable.
    private mutating func cDeclaration(in range: Range<Int>, owner: String?) -> Int {
        let start = range.lowerBound
        let stop: Int? = tokens.first(in: range) { index in
            tokens[index].is(";") || tokens[index].is("{") || tokens[index].is("=")
                || (index > start && (startsMethod(index) || (tokens[index].isWord && tokens[index].firstByte.is("@"))))
        }
        guard let stop else { return range.upperBound }
        let traits: Member.Traits = tokens.mentions(["static"], in: start..<stop) ? [.static, .private] : .static
        if tokens[stop].is("="), stop > start, !tokens.isWord(start, "@synthesize") {
            let end: Int = tokens.first(in: stop..<range.upperBound) { tokens[$0].is(";") } ?? range.upperBound
            members.append(
                Member(
                    tokens, owner: nil, nameToken: stop - 1,
                    kind: tokens.mentions(["const"], in: start..<stop) ? .constant : .variable, traits: traits,
                    type: start..<stop - 1, code: span(stop + 1, end)))
            return end
        }
        if tokens[stop].is(";"), tokens.isWord(start, "@property") {
            let type: Range<Int> = span(tokens[start + 1].is("(") ? tokens.next(after: start + 1) : start + 1, stop - 1)
            members.append(Member(tokens, owner: owner, nameToken: stop - 1, kind: .variable, type: type, code: nil))
        }
        let open = Int(tokens[stop - 1].partner)
        if tokens[stop].is("{"), tokens[stop - 1].is(")"), open > start {
            members.append(
                Member(
                    tokens, owner: nil, nameToken: open - 1, kind: .function, traits: traits,
                    parameters: tokens.inside(open), type: start..<open - 1, code: tokens.inside(stop)))
        }
        return tokens[stop].is("{") ? tokens.next(after: stop) : stop
    }

    /// A `#define`, as a constant or a function.
    private func macro(_ bytes: Range<Int>) -> Member? {
        guard let text = try? Lexer.lex(tokens.source, range: bytes, language: .objectiveC).get(), text.all.count > 1
        else { return nil }
        guard text[1].is("("), !text[1].followsSpace else {
            return Member(
                text, owner: nil, nameToken: 0, kind: .constant, traits: [.static, .macro], code: 1..<text.all.count)
        }
        return Member(
            text, owner: nil, nameToken: 0, kind: .function, traits: [.static, .macro],
            parameters: text.inside(1), code: text.next(after: 1)..<text.all.count)
    }
}
