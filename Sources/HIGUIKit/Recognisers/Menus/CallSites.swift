import HIGCode
import HIGModel

extension AppCode {
    /// The Swift call at a place, if it passes the test and nothing stands between its arguments but commas.
    func callSite(at place: Location, availableFrom: OSVersion?, where test: (Node) -> Bool) -> CallSite? {
        guard let member = index.member(around: place), member.language == .swift,
            let call = member.node(at: place, where: { $0.calledName != nil }), test(call)
        else { return nil }
        let text: [UInt8] = place.file.text
        let callee = member.location(ofNameIn: call)
        let written: [Node.Argument] =
            text.has("(", at: callee.range.upperBound) ? Array(call.arguments.prefix { !$0.isTrailing }) : []
        guard written.count == call.arguments.prefix(while: { !$0.isTrailing }).count else { return nil }
        var arguments: [CallSite.Argument] = []
        for argument in written {
            let value = argument.value.range
            let start: Int =
                text[..<value.lowerBound].lastIndex { !$0.isSpace }.map { $0 - (argument.label?.utf8.count ?? 0) } ?? 0
            let rest: ArraySlice<UInt8> = text[value.upperBound...].drop(while: \.isSpace)
            guard
                argument.label.map({ start >= 0 && text.string(start..<value.lowerBound).trimmed == $0 + ":" }) ?? true,
                [",", ")", "//"].contains(where: { rest.starts(with: $0.utf8) })
            else { return nil }
            let range: Range<Int> = argument.label == nil ? value : start..<value.upperBound
            arguments.append(CallSite.Argument(label: argument.label, range: range, value: value))
        }
        return CallSite(callee: callee, arguments: arguments, availableFrom: availableFrom)
    }

    /// The literal with this text, where it is the very argument or one side of a choice that is. It serves nothing else.
    func literal(_ text: String, in operand: Operand?) -> Location? {
        guard let operand, operand.suppliedBy == nil, let member = index.member(around: operand.location),
            member.language != .cSharp, let argument = member.node(at: operand.location)
        else { return nil }
        let literals: [Node] = argument.outcomes.filter { $0.string == text }
        return literals.count == 1 ? member.location(of: literals[0]) : nil
    }
}

extension Node {
    fileprivate var outcomes: [Node] {
        if case .ternary(_, let first, let second) = kind { first.outcomes + second.outcomes } else { [self] }
    }

    /// Whether it names no variable, as `Strings.delete` and `String(localized: "Delete")` do not.
    var isConstant: Bool {
        !contains { node in if case .name(let name) = node.kind { !name.startsWithCapital } else { false } }
    }
}
