import HIGModel

extension OutlineBuilder {
    private static let typeKeywords: [(word: StaticString, kind: TypePart.Kind)] = [
        ("class", .class), ("actor", .class), ("struct", .struct), ("enum", .enum), ("protocol", .protocol),
        ("extension", .extension),
    ]
    private static let modifiers: [(word: StaticString, trait: Member.Traits)] = [
        ("static", .static), ("class", .static), ("private", .private), ("fileprivate", .private), ("lazy", .lazy),
        ("override", .calledBySystem), ("@IBAction", .calledBySystem), ("mutating", .mutating),
    ]
    private static let declarationStarts: [StaticString] = [
        "let", "var", "func", "private", "static", "public", "case", "init", "override", "class", "struct", "enum",
        "extension", "protocol", "actor", "typealias", "fileprivate", "internal", "package", "open", "final", "lazy",
        "weak", "unowned", "deinit", "subscript", "required", "convenience", "mutating", "nonisolated", "dynamic",
        "indirect", "optional", "import", "associatedtype",
    ]

    /// What stands before a declaration's keyword.
    private struct Head {
        let owner: String?
        let traits: Member.Traits
        let attributes: Range<Int>
        let availableFrom: OSVersion?
    }

    /// `given` are the traits that every member has, as in a private extension.
    mutating func readSwift(_ range: Range<Int>, in owner: String?, given: Member.Traits = []) {
        var index = range.lowerBound
        var start = index
        var traits = given
        var version: OSVersion? = availableFrom
        while index < range.upperBound {
            let head = Head(owner: owner, traits: traits, attributes: start..<index, availableFrom: version)
            if let next = swiftDeclaration(at: index, before: range.upperBound, head) {
                index = max(next, index + 1)
                start = index
                traits = given
                version = availableFrom
                continue
            }
            if tokens.isWord(index, "@available") { version = tokens.iOSVersion(inBracket: index + 1) ?? version }
            // `private(set)` hides only the setter.
            if !tokens[index + 1].is("("), let modifier = Self.modifiers.first(where: { tokens.isWord(index, $0.word) })
            {
                traits.insert(modifier.trait)
            }
            index = tokens.next(after: index)
        }
    }

    /// Reads the declaration whose keyword is at `index`, and returns the index after it.
    private mutating func swiftDeclaration(at index: Int, before limit: Int, _ head: Head) -> Int? {
        guard tokens[index].isWord, !tokens[index - 1].is(".") else { return nil }
        if tokens.isWord(index, "import") { return index + 2 }
        let isVariable: Bool = tokens.isWord(index, "let") || tokens.isWord(index, "var")
        if isVariable || tokens.isWord(index, "case") {
            let end = endOfDeclaration(from: index + 2, before: limit)
            let kind: Member.Kind = !isVariable ? .enumCase : tokens.isWord(index, "let") ? .constant : .variable
            for part in bindings(in: span(index + 1, end), kind: kind) { swiftValue(in: part, kind: kind, head) }
            return end
        }
        if tokens.isWord(index, "func") { return swiftFunction(named: index + 1, before: limit, head) }
        if tokens.isWord(index, in: ["init", "deinit", "subscript"]) {
            return swiftFunction(named: index, before: limit, head)
        }
        guard tokens[index + 1].isWord, !tokens.isWord(index + 1, in: Self.declarationStarts) else { return nil }
        if tokens.isWord(index, "typealias") { return swiftAlias(named: index + 1, before: limit, owner: head.owner) }
        return Self.typeKeywords.first { tokens.isWord(index, $0.word) }.map {
            swiftType($0.kind, named: index + 1, before: limit, head)
        }
    }

    private func startsDeclaration(_ index: Int) -> Bool {
        let token = tokens[index]
        guard token.isWord else { return token.is(";") }
        guard token.startsLine else {
            return tokens[index - 1].is("}") && tokens.isWord(index, in: Self.declarationStarts)
        }
        return token.firstByte.is("@") || token.firstByte.is("#") || tokens.isWord(index, in: Self.declarationStarts)
    }

    private func endOfDeclaration(from start: Int, before limit: Int) -> Int {
        let start = max(start, tokens.next(after: start - 1))
        return tokens.first(in: span(start, limit), where: startsDeclaration) ?? limit
    }

    /// The opening brace of a declaration's body, or where it ends without one.
    private func endOfHead(from start: Int, before limit: Int) -> Int {
        tokens.first(in: span(start, limit)) { tokens[$0].is("{") || startsDeclaration($0) } ?? limit
    }

    private func bindings(in range: Range<Int>, kind: Member.Kind) -> [Range<Int>] {
        let parts: [Range<Int>] = tokens.splitAtCommas(range).filter { !$0.isEmpty && tokens[$0.lowerBound].isWord }
        // A lone word after a comma is a generic argument. The first is a name whose wrapper gives its type.
        return kind == .enumCase ? parts : parts.filter { $0.count > 1 || $0 == parts.first }
    }

    private mutating func swiftValue(in range: Range<Int>, kind: Member.Kind, _ head: Head) {
        let name = range.lowerBound
        let mark: Int = tokens.first(in: range) { tokens[$0].is("=") || tokens[$0].is("{") } ?? range.upperBound
        let type: Range<Int> = tokens[name + 1].is(":") ? span(name + 2, mark) : 0..<0
        var (kind, code): (Member.Kind, Range<Int>?) = (kind, nil)
        let last = tokens[range.upperBound - 1]
        let accessors: Int? = last.is("}") && hasAccessors(Int(last.partner)) ? Int(last.partner) : nil
        if mark < range.upperBound, tokens[mark].is("=") {
            code = span(mark + 1, accessors ?? range.upperBound)
        } else if mark < range.upperBound, accessors == nil {
            (kind, code) = (.computed, tokens.inside(mark))
        }
        let bodies: [(word: Int, body: Range<Int>)] = accessors.map(accessorBodies) ?? []
        for (word, body) in bodies {
            if tokens.isWord(word, "get") {
                (kind, code) = (.computed, body)
            } else {
                let title = "\(tokens.text(name)).\(tokens.text(word))"
                members.append(
                    Member(
                        tokens, owner: head.owner, nameToken: word, name: title, kind: .function,
                        traits: .calledBySystem, code: body))
            }
        }
        members.append(
            Member(
                tokens, owner: head.owner, nameToken: name, kind: kind, traits: head.traits, type: type, code: code,
                attributes: head.attributes, availableFrom: head.availableFrom))
    }

    private func hasAccessors(_ brace: Int) -> Bool {
        tokens.isWord(brace + 1, in: ["get", "set", "didSet", "willSet"]) && !tokens[brace + 2].is(".")
    }

    private func accessorBodies(_ brace: Int) -> [(word: Int, body: Range<Int>)] {
        var bodies: [(word: Int, body: Range<Int>)] = []
        var (index, word) = (brace + 1, brace + 1)
        while index < tokens.inside(brace).upperBound {
            if tokens.isWord(index, in: ["get", "set", "didSet", "willSet"]) { word = index }
            if tokens[index].is("{") { bodies.append((word, tokens.inside(index))) }
            index = tokens.next(after: index)
        }
        return bodies
    }

    private mutating func swiftFunction(named name: Int, before limit: Int, _ head: Head) -> Int {
        let end = endOfHead(from: name + 1, before: limit)
        let open: Int? = tokens.first(in: span(name + 1, end)) { tokens[$0].is("(") }
        let arrow: Int? = tokens.first(in: span(name + 1, end)) { tokens.isOperator($0, "->") }
        let typeEnd: Int = tokens.first(in: span(arrow ?? end, end)) { tokens.isWord($0, "where") } ?? end
        let hasBody: Bool = end < limit && tokens[end].is("{")
        members.append(
            Member(
                tokens, owner: head.owner, nameToken: name, kind: .function, traits: head.traits,
                parameters: open.map(tokens.inside) ?? 0..<0,
                type: arrow.map { span($0 + 2, typeEnd) } ?? 0..<0, code: hasBody ? tokens.inside(end) : nil,
                attributes: head.attributes, availableFrom: head.availableFrom))
        return hasBody ? tokens.next(after: end) : end
    }

    private mutating func swiftAlias(named name: Int, before limit: Int, owner: String?) -> Int {
        let end = endOfDeclaration(from: name + 1, before: limit)
        let path: String = owner.map { "\($0).\(tokens.text(name))" } ?? tokens.text(name)
        let target: [String] = typeNames(in: span(name + 2, end))
        types.append(TypePart(name: path, kind: .alias, tokens: tokens, nameToken: name, inherited: target))
        return end
    }

    private mutating func swiftType(_ kind: TypePart.Kind, named name: Int, before limit: Int, _ head: Head) -> Int {
        var afterName = name + 1
        while afterName < limit, tokens[afterName].is("."), tokens[afterName + 1].isWord { afterName += 2 }
        let brace: Int = tokens.first(in: span(afterName, limit)) { tokens[$0].is("{") } ?? limit
        guard brace < limit else { return limit }
        let path: String = ([head.owner].compactMap { $0 } + tokens.words(in: name..<afterName)).joined(separator: ".")
        let body = tokens.inside(brace)
        let inherited: [String] = inheritedNames(inHead: afterName..<brace)
        let renamed: Int? = head.attributes.first { tokens.isWord($0, "@objc") && tokens[$0 + 1].is("(") }
        let part = TypePart(
            name: path, kind: kind, tokens: tokens, nameToken: name, inherited: inherited,
            registeredName: renamed.map { tokens.text($0 + 2) }, attributes: head.attributes, body: body)
        let outer: OSVersion? = availableFrom
        availableFrom = head.availableFrom
        let given: Member.Traits = kind == .extension ? head.traits.intersection(.private) : []
        add(part) { $0.readSwift(body, in: path, given: given) }
        availableFrom = outer
        return body.upperBound + 1
    }
}
