import HIGModel

extension Evaluator {
    /// Gives the returned value, or the jump that the statement ends in. With `yields`, a lone expression is returned.
    func execute(_ node: Node, yields: Bool = false) -> Value {
        bounded(at: location(node)) {
            switch node.kind {
            case .block(let nodes):
                scoped { sequence(nodes[...]) { execute($0, yields: yields && nodes.count == 1) } }
            case .branch(let condition, let then, let otherwise):
                executeBranch(condition, then, otherwise, yields: yields)
            case .guard(let condition, let otherwise):
                fork(truth(of: condition), then: { .onwards }, otherwise: { execute(otherwise) })
            case .selection(let subject, let cases):
                select(among: cases[...], for: evaluate(subject), yields: yields).resuming(after: .break)
            case .loop(let pattern, let sequence, let body):
                iterate(over: sequence.map(evaluate) ?? unknown(at: location(node)), pattern, body)
                    .resuming(after: .break)
            case .declaration(let name, let type, let value): executeDeclaration(name, type, value, at: node)
            case .return(let value): value.map(evaluate) ?? .jump(.finish)
            case .jump(let jump): .jump(jump)
            default: executeExpression(node, yields: yields)
            }
        }
    }

    /// The value of a body: what it returns, or for a view builder the list of its views.
    func result(of body: Node, yields: Bool, isBuilder: Bool) -> Value {
        let builder: Cell? = isBuilder ? allocate(.list(of: [])) : nil
        frame.builder = builder
        return execute(body, yields: yields && !isBuilder).map { outcome in
            if case .jump = outcome { builder.map { self[$0] } ?? .nothing } else { outcome }
        }
    }

    /// Runs steps in turn. Once some paths have left, the rest runs on the others alone.
    private func sequence<Step>(_ steps: ArraySlice<Step>, _ run: (Step) -> Value) -> Value {
        for (position, step) in zip(steps.indices, steps) {
            let outcome: Value = run(step)
            if outcome.isOnwards { continue }
            if outcome.unknown?.name.isEmpty == true { return blind(at: frame.member.location) }
            var rest: Value = .onwards
            _ = fork(outcome.map { .boolean($0.isOnwards) }) {
                rest = sequence(steps[(position + 1)...], run)
                return .nothing
            } otherwise: {
                .nothing
            }
            return outcome.map { $0.isOnwards ? rest : $0 }
        }
        return .onwards
    }

    private func executeBranch(_ condition: Node, _ then: Node, _ otherwise: Node?, yields: Bool) -> Value {
        let outer: Variable? = frame.variables
        // What C#'s `is not T name` and `out var` declare stays in scope after the statement.
        let keepsBindings: Bool = language == .cSharp
        defer { if !keepsBindings { frame.variables = outer } }
        return fork(truth(of: condition)) {
            execute(then, yields: yields)
        } otherwise: {
            if !keepsBindings { frame.variables = outer }
            return otherwise.map { execute($0, yields: yields) } ?? .onwards
        }
    }

    private func executeDeclaration(_ name: String, _ type: TypeName?, _ value: Node?, at node: Node) -> Value {
        declare(name, coerce(value.map(evaluate) ?? .nothing, to: type), type: type)
        return .onwards
    }

    private func executeExpression(_ node: Node, yields: Bool) -> Value {
        if yields { return evaluate(node) }
        if let builder = frame.builder {
            let view: Value = evaluate(node)
            self[builder] = .list(of: self[builder].elements + view.elements)
        } else if case .call(let callee, let arguments) = node.kind {
            _ = call(callee, arguments, at: location(node), isUsed: false)
        } else {
            _ = evaluate(node)
        }
        return .onwards
    }

    private func select(among cases: ArraySlice<Node.Case>, for subject: Value, yields: Bool) -> Value {
        for (position, option) in zip(cases.indices, cases) where !option.patterns.isEmpty {
            let outer: Variable? = frame.variables
            defer { frame.variables = outer }
            let condition: Value = applies(option, to: subject).given(assumptions)
            if condition.boolean == false { continue }
            // Swift's switches are exhaustive.
            let isForced: Bool = language == .swift && position == cases.indices.last
            return fork(isForced ? .boolean(true) : condition) {
                runCases(from: cases[position...], yields: yields)
            } otherwise: {
                frame.variables = outer
                let fallback: [Node.Case] = cases[..<position].filter(\.patterns.isEmpty)
                return select(among: cases[(position + 1)...] + fallback, for: subject, yields: yields)
            }
        }
        return cases.firstIndex(where: \.patterns.isEmpty).map { runCases(from: cases[$0...], yields: yields) }
            ?? .onwards
    }

    private func applies(_ option: Node.Case, to subject: Value) -> Value {
        let matched: Value = option.patterns.reduce(Value.boolean(false)) { any, pattern in
            any.select(.boolean(true), matches(pattern, subject))
        }
        return option.condition.map { both(matched, $0) } ?? matched
    }

    private func runCases(from cases: ArraySlice<Node.Case>, yields: Bool) -> Value {
        let last: Int = cases.firstIndex { !$0.fallsThrough } ?? cases.endIndex - 1
        return sequence(cases[...last]) { execute($0.body, yields: yields && !$0.fallsThrough) }
    }

    private func iterate(over values: Value, _ pattern: Node?, _ body: Node) -> Value {
        func round(_ element: Value) -> Value {
            scoped {
                if let pattern { _ = matches(pattern, element) }
                return execute(body).resuming(after: .continue)
            }
        }
        return distribute(values) { values in
            guard case .list(let list) = values else {
                if values.isNothing { return .onwards }
                // One round stands for them all.
                let element: Value = unknown(from: [values], at: location(body))
                return fork(anyCondition(), then: { round(element) }, otherwise: { .onwards })
            }
            return sequence(list.elements[...]) { element in
                if case .spread(let inner) = element { iterate(over: inner, pattern, body) } else { round(element) }
            }
        }
    }
}

extension Value {
    fileprivate func resuming(after jump: Jump) -> Value { map { $0.isIdentical(to: .jump(jump)) ? .onwards : $0 } }
}
