import HIGModel

extension Evaluator {
    func evaluate(_ node: Node) -> Value { bounded(at: location(node)) { literal(node) ?? operation(node) } }

    private func literal(_ node: Node) -> Value? {
        switch node.kind {
        case .string(let string): .string(string)
        case .number(let number): .number(number)
        case .boolean(let value): .boolean(value)
        case .null: .nothing
        case .interpolation(let parts): joined(parts.map(evaluate), at: location(node))
        case .list(let nodes): .list(of: nodes.flatMap(listElements))
        case .dictionary(let nodes): .table(List(nodes.map(evaluate)))
        case .tuple(let parts): .symbol(Symbol("", operands: parts.map(operand)))
        case .closure(let parameters, let result, let body):
            .function(Function(.closure(parameters, result: result, body: body, frame)))
        case .member(nil, let name): .symbol(Symbol(name, at: location(node)))
        case .buildFlag(let condition): buildFlag(condition)
        default: nil
        }
    }

    private func operation(_ node: Node) -> Value {
        let place: Location = location(node)
        return switch node.kind {
        case .name(let name): value(named: name, at: place)
        case .member(let base?, let name): distribute(evaluate(base)) { property(name, of: $0, at: place) }
        case .call(let callee, let arguments): call(callee, arguments, at: place, isUsed: true)
        case .index(let base, let key): element(evaluate(key), of: evaluate(base), at: place)
        case .unary("!", let operand): truth(of: operand).negated
        case .unary("&", let operand): evaluate(operand)
        case .unary(_, let operand): unknown(from: [evaluate(operand)], at: place)
        case .binary(let name, let left, let right): binary(name, left, right, at: place)
        case .ternary(let condition, let then, let otherwise):
            fork(truth(of: condition), then: { evaluate(then) }, otherwise: { evaluate(otherwise) })
        case .assignment(let name, let target, let value):
            assign(name.isEmpty ? evaluate(value) : binary(name, target, value, at: place), to: target, from: value)
        case .cast(let value, let type): coerce(evaluate(value), to: type, isCast: true)
        case .initialized(let value, let parts): initialize(evaluate(value), with: parts, at: place)
        case .binding: matches(node, unknown(at: place))
        case .unwrap(let name, let value): unwrap(evaluate(value), as: name, at: place)
        case .match(let pattern, let subject): matches(pattern, evaluate(subject))
        case .unmodelled(let parts): unknown(from: parts.map(evaluate), at: place)
        case .branch, .selection: scoped { result(of: node, yields: true, isBuilder: false) }
        default: blind(at: place)
        }
    }

    private func buildFlag(_ condition: String) -> Value {
        let positive: String? = condition.mentions(anyOf: ["&", "|"]) ? nil : condition.removingPrefix("!")
        let holds: Value = .holds(Test(subject: "#if \(positive ?? condition)", value: "true"))
        return positive == nil ? holds : holds.negated
    }

    private func listElements(_ node: Node) -> [Value] {
        if case .unary("...", let inner) = node.kind { evaluate(inner).elements } else { [evaluate(node)] }
    }

    private func unwrap(_ value: Value, as name: String, at place: Location) -> Value {
        // A nil that is left in a choice is on a path that the condition rules out.
        declare(name, value)
        return equality(value, .nothing, at: place).negated
    }

    private func binary(_ name: String, _ left: Node, _ right: Node, at place: Location) -> Value {
        switch name {
        case "&&": return both(truth(of: left), right)
        case "||": return fork(truth(of: left), then: { .boolean(true) }, otherwise: { truth(of: right) })
        case "??": return coalesce(evaluate(left), right)
        default: break
        }
        let (first, second): (Value, Value) = (evaluate(left), evaluate(right))
        switch name {
        case "==", "===", "~=": return equality(first, second, at: place)
        case "!=", "!==": return equality(first, second, at: place).negated
        case "+": return sum(first, second, at: place)
        case "|" where !first.leaves.contains { $0.boolean != nil }: return .list(of: first.elements + second.elements)
        default: return arithmetic(name, first, second, at: place)
        }
    }

    private func coalesce(_ left: Value, _ right: Node) -> Value {
        guard left.leaves.contains(where: { $0.isNothing || $0.unknown != nil }) else { return left }
        let fallback: Value = evaluate(right)
        return left.map { $0.isNothing ? fallback : $0 }
    }

    private func sum(_ left: Value, _ right: Value, at place: Location) -> Value {
        let leaves: [Value] = left.leaves + right.leaves
        if leaves.contains(where: { $0.text != nil }) { return joined([left, right], at: place) }
        return leaves.contains(where: \.isList)
            ? .list(of: left.elements + right.elements) : arithmetic("+", left, right, at: place)
    }

    private func arithmetic(_ name: String, _ left: Value, _ right: Value, at place: Location) -> Value {
        switch (name, left.number, right.number) {
        case ("+", let left?, let right?): return .number(left + right)
        case ("-", let left?, let right?): return .number(left - right)
        case ("*", let left?, let right?): return .number(left * right)
        case ("/", let left?, let right?) where right != 0: return .number(left / right)
        case (">", let left?, let right?): return .boolean(left > right)
        case ("<", let left?, let right?): return .boolean(left < right)
        default: break
        }
        guard let first = left.identity, let second = right.identity, !left.isWatched, !right.isWatched else {
            return unknown(from: [left, right], at: place)
        }
        // Named by their opposites, `a >= b` and `a < b` are known never to hold together.
        guard let opposite = [">=": "<", "<=": ">"][name] else {
            return unknown(named: first + name + second, at: place)
        }
        return Value.holds(Test(subject: first + opposite + second, value: "true")).negated
    }

    // MARK: Assignment

    /// The variable or field that an expression names, if it is one that the run keeps.
    func cell(of node: Node) -> Cell? {
        switch node.kind {
        case .name(let name): return frame.variable(name)?.cell ?? frame.receiver.object?.fields[name]
        case .member(let base?, let name):
            guard case .name(let owner) = base.kind else { return nil }
            let isSelf: Bool = owner == "self" || owner == "this"
            let object: Object? = (frame.variable(owner).map { self[$0.cell] } ?? (isSelf ? frame.receiver : nil))?
                .object
            return object?.fields[name] ?? object?.fields[name.lowercasingFirst]
        default: return nil
        }
    }

    private func assign(_ value: Value, to target: Node, from source: Node) -> Value {
        switch target.kind {
        case .name("_"): break
        case .name(let name):
            if let variable = frame.variable(name) {
                self[variable.cell] = coerce(value, to: variable.type)
            } else {
                store(value, in: name, of: frame.receiver, at: location(source))
            }
        case .member(let base?, let name):
            _ = distribute(evaluate(base)) { owner in
                store(value, in: name, of: owner, at: location(source))
                return .nothing
            }
        default:
            let owner: Value = target.base.map(evaluate) ?? .nothing
            let key: [Value] = if case .index(_, let key) = target.kind { [evaluate(key)] } else { [] }
            if let cell = target.base.flatMap(cell) { self[cell] = unknown(at: location(target)) }
            record(
                .init(
                    name: "subscript", isCall: false, receiver: owner, values: [value] + key, location: location(target)
                ))
        }
        return language == .swift ? .nothing : value
    }

    private func store(_ value: Value, in name: String, of owner: Value, at place: Location) {
        let property: String = (name.removingPrefix("_") ?? name).lowercasingFirst
        guard let object = owner.object, let field = [name, property].first(where: { object.fields[$0] != nil }),
            let cell = object.fields[field]
        else { return record(.init(name: property, isCall: false, receiver: owner, values: [value], location: place)) }
        let type: TypeName? = object.role == nil ? index.type(object.type)?.members(named: field).first?.type : nil
        self[cell] = coerce(value, to: type)
        object.places[field] = place
        if value.isWatched { object.isWatched = true }
    }

    private func initialize(_ value: Value, with parts: [Node], at place: Location) -> Value {
        var elements: [Value] = []
        for part in parts {
            if case .assignment(_, let target, let source) = part.kind, let name = target.lastName {
                store(evaluate(source), in: name, of: value, at: location(source))
            } else {
                elements.append(evaluate(part))
            }
        }
        if elements.isEmpty { return value }
        // `new() { … }` leaves it to the context to say that it is a list.
        guard case .list(let list) = value.symbol == nil ? value : .list(of: []),
            !elements.contains(where: { $0.symbol?.name.isEmpty == true })
        else {
            return unknown(from: elements, at: place)
        }
        return .list(of: list.elements + elements)
    }
}
