import HIGModel

/// A lexed script, and the few pieces of grammar that are found without parsing it. Ranges count tokens.
final class Script: Sendable {
    struct Conditional {
        let condition: Range<Int>
        let then: Range<Int>
        /// Empty, after `then`, where there is none.
        let otherwise: Range<Int>
    }

    private static let infixWords: Set<String> = ["as", "satisfies", "in", "of", "instanceof", "is"]
    private static let prefixWords: Set<String> = ["await", "new", "typeof", "void", "const", "async", "default"]

    let file: SourceFile
    let language: ScriptLanguage
    let tokens: [ScriptToken]
    /// The comments that hold `higlint:disable`.
    let directiveComments: [Location]
    /// For each token, the bracket that opens the group around it, or -1.
    let parents: [Int]
    private let placesOfNames: [String: [Int]]
    private let expressionEnds: Once<[Int]> = Once()
    private let outlined: Once<ScriptOutline> = Once()

    init(_ file: SourceFile, language: ScriptLanguage) throws(SyntaxError) {
        guard file.text.count <= Limits.sourceBytes else {
            let limit = "The file is larger than the limit of \(Limits.sourceBytes >> 20) MB for source code"
            throw SyntaxError(limit, at: file.location(0..<0))
        }
        var lexer = ScriptLexer(file, language: language)
        for range in Self.code(in: file) { try lexer.read(range) }
        var parents: [Int] = []
        var places: [String: [Int]] = [:]
        var open = -1
        for (index, token) in lexer.tokens.enumerated() {
            if token.kind == .close { open = parents[token.partner] }
            parents.append(open)
            if token.kind == .open { open = index }
            if token.kind == .name { places[token.text, default: []].append(index) }
        }
        self.file = file
        self.language = language
        self.parents = parents
        tokens = lexer.tokens
        directiveComments = lexer.directiveComments.uniqued()
        placesOfNames = places
    }

    /// A Vue or Svelte component has its code in `<script>` elements.
    private static func code(in file: SourceFile) -> [Range<Int>] {
        guard ["vue", "svelte"].contains(Path.suffix(file.path)) else { return [file.text.indices] }
        var ranges: [Range<Int>] = []
        while let tag = file.text.find("<script", from: ranges.last?.upperBound ?? 0),
            let start = file.text.find(">", from: tag), let end = file.text.find("</script", from: start)
        {
            ranges.append(start + 1..<end)
        }
        return ranges
    }

    var outline: ScriptOutline { outlined.value { ScriptOutline(self) } }

    /// The token's word; empty for a string and beyond the ends. Every closing bracket is `)`.
    subscript(index: Int) -> String { tokens.indices.contains(index) ? tokens[index].word : "" }

    func kind(_ index: Int) -> ScriptToken.Kind? { tokens.indices.contains(index) ? tokens[index].kind : nil }

    func string(_ index: Int) -> String? { kind(index) == .text ? tokens[index].text : nil }

    func location(_ index: Int) -> Location {
        file.location(tokens.indices.contains(index) ? tokens[index].range : 0..<0)
    }

    func places(of name: String) -> [Int] { placesOfNames[name] ?? [] }

    func places(ofString text: String) -> [Int] { tokens.indices.filter { string($0) == text } }

    func isMember(_ index: Int) -> Bool { self[index - 1] == "." || self[index - 1] == "?." || self[index - 1] == ".." }

    /// The index past a token, or past the group that it opens.
    func after(_ index: Int) -> Int { kind(index) == .open ? tokens[index].partner + 1 : index + 1 }

    /// The contents of a group, or of the file for -1.
    func inside(_ opening: Int) -> Range<Int> {
        kind(opening) == .open ? opening + 1..<tokens[opening].partner : tokens.indices
    }

    /// Where a name that is declared at the index is visible. One in the head of a loop is so in its body.
    func scope(of index: Int) -> Range<Int> {
        self[parents[index]] == "(" ? expression(from: parents[index]) : inside(parents[index])
    }

    /// The tokens of a range that lie in none of its groups.
    func outermost(_ range: Range<Int>) -> [Int] {
        range.isEmpty ? [] : Array(sequence(first: range.lowerBound, next: after).prefix { $0 < range.upperBound })
    }

    /// What lies between the commas of a group.
    func parts(of opening: Int) -> [Range<Int>] {
        let range = inside(opening)
        var start = range.lowerBound
        var parts: [Range<Int>] = []
        for comma in outermost(range).filter({ self[$0] == "," }) + [range.upperBound] {
            if start < comma { parts.append(start..<comma) }
            start = comma + 1
        }
        return parts
    }

    /// Whether JavaScript takes the line end before this token for a semicolon.
    func startsStatement(_ index: Int) -> Bool {
        guard language == .javaScript, index > 0, kind(index) == .name || self[index] == "@" else { return false }
        let previous = tokens[index - 1]
        guard tokens[index].startsLine, previous.kind != .symbol || previous.text == "!" else { return false }
        return !Self.infixWords.contains(self[index]) && !Self.infixWords.contains(previous.word)
            && !Self.prefixWords.contains(previous.word)
    }

    func expression(from start: Int) -> Range<Int> {
        start..<(tokens.indices.contains(start) ? expressionEnds.value(findExpressionEnds)[start] : start)
    }

    /// Found from the back in one pass, so that a long chain of arrows or tests costs no more than its length.
    private func findExpressionEnds() -> [Int] {
        var ends = Array(0...tokens.count)
        for index in tokens.indices.reversed() where ![")", ";", ",", "else"].contains(self[index]) {
            let next = after(index)
            ends[index] = startsStatement(next) ? next : ends[next]
        }
        return ends
    }

    /// The `if` at an index, as a statement or as an element of a Dart list.
    func conditional(at index: Int, depth: Int = 0) -> Conditional? {
        guard self[index] == "if", self[index + 1] == "(", depth < Limits.nesting else { return nil }
        let then = statement(from: after(index + 1), depth: depth + 1)
        let end = then.upperBound
        return Conditional(
            condition: inside(index + 1), then: then,
            otherwise: self[end] == "else" ? statement(from: end + 1, depth: depth + 1) : end..<end)
    }

    private func statement(from start: Int, depth: Int) -> Range<Int> {
        if self[start] == "{" { return start..<after(start) }
        if let nested = conditional(at: start, depth: depth) { return start..<nested.otherwise.upperBound }
        let end = expression(from: start).upperBound
        return start..<(self[end] == ";" ? end + 1 : end)
    }

    /// `a ? b : c`, given the outermost tokens of its range.
    func ternary(_ outermost: [Int], in range: Range<Int>) -> Conditional? {
        guard let first = outermost.firstIndex(where: { self[$0] == "?" }) else { return nil }
        var open = 0
        for index in outermost[first...] {
            open += self[index] == "?" ? 1 : self[index] == ":" ? -1 : 0
            guard open == 0 else { continue }
            return Conditional(
                condition: range.lowerBound..<outermost[first], then: outermost[first] + 1..<index,
                otherwise: index + 1..<range.upperBound)
        }
        return nil
    }

    /// The chain of names, calls and subscripts that ends with the name at an index.
    func chain(endingAt index: Int) -> Range<Int> {
        var start = index
        while isMember(start), start > max(1, index - 5000) {
            start -= self[start - 2] == "!" ? 3 : 2
            while kind(start) == .close {
                start = tokens[start].partner
                let isCallee = kind(start - 1) == .name && !["await", "return", "void"].contains(self[start - 1])
                guard isCallee || (kind(start - 1) == .close && !tokens[start].startsLine) else { break }
                start -= 1
            }
        }
        return max(start, 0)..<index + 1
    }
}
