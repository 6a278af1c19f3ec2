import HIGModel

extension Interpreter {
    package func truth(of node: Node) -> CodeValue { truth(of: evaluate(node), at: location(node)) }

    package func truth(of value: CodeValue, at place: Location) -> CodeValue {
        value.map { leaf in
            switch leaf {
            case .boolean: leaf
            case .nothing: .boolean(false)
            case .number(let number): .boolean(number != 0)
            case .unknown(let unknown):
                unknown.name == "self" ? .boolean(true) : test(unknown, equals: "true", at: place)
            case .symbol(let symbol) where symbol.type == nil || language.has(.cStatements): anyCondition()
            default: .boolean(true)
            }
        }
    }

    /// `left && right`, where `right` is evaluated only on the paths that need it.
    func both(_ left: CodeValue, _ right: Node) -> CodeValue {
        fork(left, then: { truth(of: right) }, otherwise: { .boolean(false) })
    }

    func equality(_ left: CodeValue, _ right: CodeValue, at place: Location) -> CodeValue {
        guard left.size * right.size < Limits.testsInValue else { return undecided([left, right], at: place) }
        return left.map { first in
            right.map {
                equal(first, $0, at: place) ?? equal($0, first, at: place) ?? undecided([first, $0], at: place)
            }
        }
    }

    /// `left < right` or `left <= right`. Named by their opposites, `a >= b` and `a < b` never hold together.
    package func bound(_ left: CodeValue, _ relation: Question.Relation, _ right: CodeValue, at place: Location)
        -> CodeValue
    {
        if left.size > 0 { return left.map { bound($0, relation, right, at: place) } }
        guard let first = left.identity, let second = right.identity, !left.isTracked, !right.isTracked else {
            return undecided([left, right], at: place)
        }
        let test = Question(subject: first, relation, value: second)
        if let known = test.holds(for: first) { return .boolean(known) }
        guard right.number == nil, left.number != nil || relation == .isAtMost else { return .holds(test) }
        return CodeValue.holds(Question(subject: second, relation == .isBelow ? .isAtMost : .isBelow, value: first))
            .negated
    }

    /// Whether the subject fits a pattern. Declares the names that the pattern binds.
    func matches(_ pattern: Node, _ subject: CodeValue) -> CodeValue {
        let place = location(pattern)
        switch pattern.kind {
        case .name("_"): return .boolean(true)
        case .binding(let name):
            declare(name, subject)
            return .boolean(true)
        case .binary("or", let left, let right):
            return matches(left, subject).select(.boolean(true), matches(right, subject))
        case .cast(let inner, let type):
            if let fits = isInstance(subject, of: type) {
                let isThere = equality(subject, .nothing, at: place).negated
                return fits ? isThere.select(matches(inner, subject), .boolean(false)) : .boolean(false)
            }
            let cast = coerce(subject, to: type, isCast: true)
            return matches(inner, cast).select(
                subject.text == nil ? undecided([subject], at: place) : .boolean(true), .boolean(false))
        case .tuple(let parts): return matches(parts, subject, at: place)
        case .member(nil, "none"):
            return equality(subject.map { $0.symbol?.name == "none" ? .nothing : $0 }, .nothing, at: place)
        case .call(let callee, let parts) where callee.lastName == "some" && parts.count == 1:
            return equality(subject, .nothing, at: place).select(.boolean(false), matches(parts[0].value, subject))
        case .call(let callee, let parts) where isCasePattern(callee, parts):
            let sameCase: CodeValue = equality(subject, .symbol(named: callee.lastName ?? ""), at: place)
            return sameCase.select(matches(parts, subject, ofCase: callee.lastName, at: place), .boolean(false))
        default: return equality(subject, evaluate(pattern), at: place)
        }
    }

    /// Records that the tracked value was compared with a known one.
    func compared(with other: String, isMatch: Bool, at place: Location) {
        trace.comparisons.append(
            .init(other: Located(other, at: place), isMatch: isMatch, effectsBefore: trace.effects.count))
    }

    /// A condition on values that cannot be compared.
    func undecided(_ inputs: [CodeValue], at place: Location) -> CodeValue {
        _ = unknown(from: inputs, at: place)
        return anyCondition()
    }

    private func isCasePattern(_ callee: Node, _ parts: [Node.Argument]) -> Bool {
        callee.isShorthand
            || parts.contains { part in
                part.value.lastName == "_" || part.value.contains { if case .binding = $0.kind { true } else { false } }
            }
    }

    private func matches(_ parts: [Node.Argument], _ subject: CodeValue, ofCase name: String? = nil, at place: Location)
        -> CodeValue
    {
        parts.enumerated().reduce(CodeValue.boolean(true)) { all, part in
            let value: CodeValue = subject.map { leaf in
                leaf.symbol?.operands?.dropFirst(part.offset).first?.value
                    ?? payload(part.offset, of: leaf, case: name, at: place)
            }
            return all.select(matches(part.element.value, value), .boolean(false))
        }
    }

    /// What an unknown value of an enum carries, with the type that the case declares for it.
    private func payload(_ position: Int, of value: CodeValue, case name: String?, at place: Location) -> CodeValue {
        let part: CodeValue = unknown(
            named: value.identity.map { "\($0).\(position)" }, at: place, isTracked: value.isTracked)
        guard let name, let type = value.typeName else { return part }
        // A type may have the enum from a superclass or a protocol.
        let scope: String? = index.lineage(of: frame.member.ownerOrFile).first { index.type("\($0).\(type)") != nil }
        let declared: Member? = index.type(type, seenFrom: scope)?.members(named: name).first
        return coerce(part, to: declared?.payloadTypes.dropFirst(position).first ?? nil)
    }

    /// Nil where the two are better taken the other way round, or cannot be compared.
    private func equal(_ left: CodeValue, _ right: CodeValue, at place: Location) -> CodeValue? {
        switch (left, right) {
        case (.unknown(let unknown), .boolean(let wanted)):
            let holds = test(unknown, equals: "true", at: place)
            return wanted ? holds : holds.negated
        case (.unknown(let unknown), .unknown(let other)):
            guard !other.isTracked, !other.name.isEmpty else { return nil }
            // The constants of an enum that is not outlined are unknowns, but they differ from each other.
            if other.clues.staticPath != nil { return test(unknown, equals: other.name, at: place) }
            return unknown.name.isEmpty || unknown.isTracked
                ? nil : .holds(Question(subject: "\(unknown.name)==\(other.name)", value: "true"))
        case (.unknown(let unknown), .nothing) where unknown.name == "self": return .boolean(false)
        case (.unknown(let unknown), _):
            return right.isTracked ? nil : right.identity.map { test(unknown, equals: $0, at: place) }
        case (_, .unknown): return nil
        case (_, .nothing): return .boolean(left.isNothing)
        case (.boolean(let first), .boolean(let second)): return .boolean(first == second)
        case (.number(let first), .number(let second)): return .boolean(first == second)
        case (.text(let first), .text(let second)): return compare(first, .equals, second, at: place)
        case (.symbol(let first), .symbol(let second)): return equal(first, second, at: place)
        case (.object(let first), .object(let second)) where first.constant != nil && second.constant != nil:
            return .boolean(first.constant == second.constant)
        case (.object(let object), .symbol(let symbol)) where object.constant != nil && symbol.type == nil:
            return coerce(right, to: TypeName(object.type)).object.flatMap { equal(left, .object($0), at: place) }
        case (.text, .symbol(let symbol)) where symbol.type == nil:
            return coerce(right, to: TypeName("String")).text.flatMap { equal(left, .text($0), at: place) }
        default: return nil
        }
    }

    private func equal(_ left: Symbol, _ right: Symbol, at place: Location) -> CodeValue? {
        guard !left.name.isEmpty, right.operands == nil else { return nil }
        // `.member` may be a static constant rather than a case.
        guard let other = coerce(.symbol(right), to: left.type.map { TypeName($0) }).symbol else { return nil }
        let isEqual = left.name.lowercasingFirst == other.name.lowercasingFirst
        if left.isTracked != other.isTracked {
            compared(with: (left.isTracked ? other : left).name, isMatch: isEqual, at: place)
        }
        return .boolean(isEqual)
    }

    private func test(_ unknown: Unknown, equals value: String, at place: Location) -> CodeValue {
        unknown.isTracked || unknown.name.isEmpty
            ? undecided([.unknown(unknown)], at: place) : .holds(Question(subject: unknown.name, value: value))
    }
}
