import HIGModel

extension Interpreter {
    package func evaluate(_ node: Node) -> CodeValue {
        bounded(at: location(node)) { value(of: node, at: location(node)) }
    }

    private func value(of node: Node, at place: Location) -> CodeValue {
        switch node.kind {
        case .string(let string): literalText(string, at: place)
        case .number(let number): .number(number)
        case .boolean(let value): .boolean(value)
        case .null: .nothing
        case .interpolation(let parts): joined(parts.map(evaluate), at: place)
        case .list(let nodes): .list(List(nodes.flatMap(listElements), at: place))
        case .dictionary(let nodes): .table(List(nodes.map(evaluate), at: place))
        case .tuple(let parts): .symbol(Symbol("", operands: parts.map(operand)))
        case .closure(let parameters, let result, let body):
            .function(Function(.closure(parameters, result: result, body: body, frame)))
        case .member(nil, let name): .symbol(Symbol(name, at: place))
        case .buildFlag(let condition): buildFlag(condition)
        case .availability(let version, let holds): secure(version, giving: holds)
        case .selector(let name): .function(Function(.selector(name, frame)))

        case .name(let name): value(named: name, at: place)
        case .member(let base?, let name): distribute(evaluate(base)) { property(name, of: $0, at: place) }
        case .call(let callee, let arguments): evaluateCall(callee, arguments, at: place, isUsed: true)
        case .index(let base, let key): element(evaluate(key), of: evaluate(base), at: place)
        case .unary("!", let operand): truth(of: operand).negated
        case .unary("&", let operand): evaluate(operand)
        case .unary(let sign, let operand): prefixed(sign, operand, at: place)
        case .binary(let name, let left, let right): binary(name, left, right, at: place)
        case .ternary(let condition, let then, let otherwise):
            fork(truth(of: condition), then: { evaluate(then) }, otherwise: { evaluate(otherwise) })
        case .assignment(let name, let target, let value):
            assign(name.isEmpty ? evaluate(value) : binary(name, target, value, at: place), to: target, from: value)
        case .cast(let value, let type): coerce(evaluate(value), to: type, isCast: true)
        case .initialized(let value, let parts): initialize(evaluate(value), with: parts, at: place)
        case .binding: matches(node, unknown(at: place))
        case .unwrap(let name, let value): unwrap(value, as: name, at: place)
        case .match(let pattern, let subject): matches(pattern, evaluate(subject))
        case .unmodelled(let parts): unknown(from: parts.map(evaluate), at: place)
        case .branch, .selection: scoped { result(of: node, yields: true, isBuilder: false) }
        default: unread(at: place)
        }
    }

    /// The newest iOS that `#available` or `@available` secures here.
    package var availableFrom: OSVersion? {
        // Only a test that was taken both ways can have failed.
        func hasFailed(_ version: OSVersion) -> Bool {
            oldestSystem?.isOlder(than: version) == true && assumptions.answer(to: .system(isBelow: version)) == true
        }
        return frame.testedVersions.filter { !hasFailed($0) }.max { $0.isOlder(than: $1) }
    }

    private func secure(_ version: OSVersion?, giving outcome: Bool) -> CodeValue {
        guard let version, availableFrom?.isOlder(than: version) != false else { return .boolean(outcome) }
        frame.testedVersions.append(version)
        guard oldestSystem?.isOlder(than: version) == true else { return .boolean(outcome) }
        return .choosing(.system(isBelow: version), .boolean(!outcome), .boolean(outcome))
    }

    private func buildFlag(_ condition: String) -> CodeValue {
        let positive: String? = condition.mentions(anyOf: ["&", "|"]) ? nil : condition.removingPrefix("!")
        let holds: CodeValue = .holds(Question(subject: "#if \(positive ?? condition)", value: "true"))
        return positive == nil ? holds : holds.negated
    }

    private func listElements(_ node: Node) -> [CodeValue] {
        if case .unary("...", let inner) = node.kind { evaluate(inner).elements } else { [evaluate(node)] }
    }

    private func unwrap(_ node: Node, as name: String, at place: Location) -> CodeValue {
        let value = evaluate(node)
        // A nil in a choice is on a path that the condition rules out, which a fork forgets of a large one.
        declare(name, value.size > Limits.testsInCondition ? value.withoutNil : value, operand: origin(of: node))
        guard case .cast(_, let type) = node.kind else { return equality(value, .nothing, at: place).negated }
        // A cast to one type may fail where a cast of the same value to another holds.
        return value.map { leaf in
            guard let own = leaf.unknown?.name.nonEmpty, !leaf.isTracked else {
                return equality(leaf, .nothing, at: place).negated
            }
            return .holds(Question(subject: "\(own) is \(type.name)", value: "true"))
        }
    }

    /// An operator that no language has, such as `%"key"`, is a function of the program's.
    private func prefixed(_ sign: String, _ node: Node, at place: Location) -> CodeValue {
        let given = operand(Node.Argument(label: nil, value: node))
        if sign == "-", let number = given.value.number { return .number(-number) }
        guard given.value.text != nil else { return unknown(from: [given.value], at: place) }
        let call = Call(sign, [given], at: place)
        return declaredMethod(call, of: .nothing) ?? unfollowed(call, on: .nothing)
    }

    private func literalText(_ string: String, at place: Location) -> CodeValue {
        var text = Text(string)
        text.location = place
        text.availableFrom = availableFrom
        return .text(text)
    }

    private func binary(_ name: String, _ left: Node, _ right: Node, at place: Location) -> CodeValue {
        switch name {
        case "&&": return both(truth(of: left), right)
        case "||": return fork(truth(of: left), then: { .boolean(true) }, otherwise: { truth(of: right) })
        case "??": return coalesce(left, right)
        default: break
        }
        let (first, second) = (evaluate(left), evaluate(right))
        switch name {
        case "==", "===", "~=": return equality(first, second, at: place)
        case "!=", "!==": return equality(first, second, at: place).negated
        case "+": return sum(first, second, at: place)
        case "|" where !first.mayBe { $0.boolean != nil }: return .list(of: first.elements + second.elements)
        default: return arithmetic(name, first, second, at: place)
        }
    }

    private func coalesce(_ optional: Node, _ right: Node) -> CodeValue {
        var left = evaluate(optional)
        for object in left.leaves.compactMap(\.object) { object.hasFallback = true }
        let isMapped: Bool = optional.calledName == "map" || optional.calledName == "flatMap"
        guard isMapped || left.mayBe({ $0.isNothing || $0.unknown != nil }) else { return left }
        let fallback = evaluate(right)
        // To map an unknown gives a list, and only the fallback shows that it was an optional.
        if isMapped, fallback.text != nil { left = onlyElement(of: left, at: location(optional)) }
        let isKept: Bool = fallback.text?.string.isEmpty == false || (fallback.isList && !fallback.elements.isEmpty)
        return left.map { leaf in
            guard isKept, leaf.unknown != nil, !leaf.isTracked else { return leaf.isNothing ? fallback : leaf }
            return equality(leaf, .nothing, at: location(right)).select(fallback, leaf)
        }
    }

    private func onlyElement(of value: CodeValue, at place: Location) -> CodeValue {
        value.map { leaf in
            if case .spread(let inner) = leaf { return onlyElement(of: inner, at: place) }
            guard leaf.isList else { return leaf }
            guard leaf.elements.count < 2 else { return unknown(from: [leaf], at: place) }
            return leaf.elements.first.map { onlyElement(of: $0, at: place) } ?? .nothing
        }
    }

    private func sum(_ left: CodeValue, _ right: CodeValue, at place: Location) -> CodeValue {
        let leaves: [CodeValue] = left.leaves + right.leaves
        if leaves.contains(where: { $0.text != nil }) { return joined([left, right], at: place) }
        return leaves.contains(where: { $0.isList || $0.object != nil })
            ? .list(of: left.elements + right.elements) : arithmetic("+", left, right, at: place)
    }

    private func arithmetic(_ name: String, _ left: CodeValue, _ right: CodeValue, at place: Location) -> CodeValue {
        switch (name, left.number, right.number) {
        case ("+", let left?, let right?): return .number(left + right)
        case ("-", let left?, let right?): return .number(left - right)
        case ("*", let left?, let right?): return .number(left * right)
        case ("/", let left?, let right?) where right != 0: return .number(left / right)
        case (">", _, _): return bound(right, .isBelow, left, at: place)
        case (">=", _, _): return bound(right, .isAtMost, left, at: place)
        case ("<", _, _): return bound(left, .isBelow, right, at: place)
        case ("<=", _, _): return bound(left, .isAtMost, right, at: place)
        default: break
        }
        guard let first = left.identity, let second = right.identity, !left.isTracked, !right.isTracked else {
            return unknown(from: [left, right], at: place)
        }
        return unknown(named: first + name + second, at: place)
    }
}

extension CodeValue {
    fileprivate var withoutNil: CodeValue {
        guard case .choice(let choice) = self else { return self }
        let (first, second) = (choice.then.withoutNil, choice.otherwise.withoutNil)
        return first.isNothing ? second : second.isNothing ? first : .choosing(choice.test, first, second)
    }
}
