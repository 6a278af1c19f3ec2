import HIGModel

/// An `#if` whose `#endif` is still to come.
struct OpenCondition {
    let wasActive: Bool
    /// The innermost open bracket. A branch that ends inside another cannot stand beside its alternatives.
    let bracket: Int?
    /// Inside an expression, where only the first possible branch is kept.
    let isInExpression: Bool
    /// Whether all further branches are left out.
    var isSettled: Bool
    var branches: [ConditionalRegion.Branch] = []
}

extension Lexer {
    /// Reads the preprocessor line at `position`. False for Swift's `#selector` and its like.
    mutating func readDirective() -> Bool {
        var start = position + 1
        while language.has(.cTokens), byte(at: start).is(" ") || byte(at: start).is("\t") { start += 1 }
        let end = endOfWord(from: start)
        let keyword = text.string(start..<end)
        guard language.has(.cTokens) || ["if", "elseif", "else", "endif"].contains(keyword) else { return false }
        position = end
        let rest = skipDirectiveLine()
        switch keyword {
        case "if": openCondition(condition(in: rest))
        case "ifdef": openCondition("defined(\(condition(in: rest)))")
        case "ifndef": openCondition("!defined(\(condition(in: rest)))")
        case "elseif", "elif": enterBranch(condition(in: rest))
        case "else": enterBranch(nil)
        case "endif": closeCondition()
        case "define" where isActive: macros.append(rest)
        default: break
        }
        return true
    }

    /// Returns the rest of the line and its continuations, less a comment at its end.
    private mutating func skipDirectiveLine() -> Range<Int> {
        let start = position
        var end = position
        while position < text.count, !text[position].isLineEnd {
            if skipComment() { continue }
            if text[position].is("\""), let literal = StringLiteral(in: text, at: position, language: .objectiveC) {
                position = literal.end
            } else if text[position].is("\\"), language.has(.preprocessedText) {
                position = min(text.count, position + (text.has("\r\n", at: position + 1) ? 3 : 2))
            } else {
                position += 1
            }
            if !text[position - 1].isSpace { end = position }
        }
        return start..<end
    }

    private func condition(in range: Range<Int>) -> String {
        String(decoding: text[range].filter { !$0.isSpace }, as: UTF8.self)
    }

    private mutating func openCondition(_ condition: String) {
        guard openConditions.count < Limits.nesting else { return fail("it is nested too deeply", at: position - 1) }
        openConditions.append(
            OpenCondition(
                wasActive: isActive, bracket: openBrackets.last, isInExpression: isInExpression, isSettled: !isActive))
        enterBranch(condition)
    }

    private mutating func enterBranch(_ condition: String?) {
        guard var open = openConditions.popLast() else { return }
        if open.bracket != openBrackets.last { (open.isSettled, open.branches) = (true, []) }
        let holds: Bool? = condition.map(BuildCondition.holds) ?? true
        isActive = !open.isSettled && holds != false
        if isActive {
            open.isSettled = holds == true || open.isInExpression
            if !open.isSettled || !open.branches.isEmpty {
                open.branches.append(.init(condition: open.isSettled ? nil : condition, firstToken: tokens.count))
            }
        }
        openConditions.append(open)
    }

    private mutating func closeCondition() {
        guard let open = openConditions.popLast() else { return }
        isActive = open.wasActive
        guard open.bracket == openBrackets.last, let first = open.branches.first?.firstToken, first < tokens.count
        else { return }
        regions[first, default: []].insert(ConditionalRegion(branches: open.branches, endToken: tokens.count), at: 0)
    }

    private var isInExpression: Bool {
        if let last = tokens.last, last.is(",") || last.is("=") { return true }
        guard let open = openBrackets.last else { return false }
        guard tokens[open].is("{") else { return true }
        // C# writes the elements of `new[] { … }` and `new List<T> { … }` in braces.
        return language.has(.patternOperators) && open > 0 && (tokens[open - 1].is("]") || tokens[open - 1].is(">"))
    }
}
