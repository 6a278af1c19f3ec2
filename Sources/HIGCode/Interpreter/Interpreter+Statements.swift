import HIGModel

extension Interpreter {
    /// Gives the returned value, or the jump that the statement ends in. With `yields`, a lone expression is returned.
    package func execute(_ node: Node, yields: Bool = false) -> CodeValue {
        bounded(at: location(node)) {
            switch node.kind {
            case .block(let nodes):
                scoped { executeBlock(nodes[...], yields: yields && nodes.count == 1) }
            case .deferred: .onwards
            case .branch(let condition, let then, let otherwise):
                executeBranch(condition, then, otherwise, yields: yields)
            case .guard(let condition, let otherwise):
                fork(truth(of: condition), then: { .onwards }, otherwise: { execute(otherwise) })
            case .selection(let subject, let cases):
                select(among: cases[...], for: evaluate(subject), yields: yields).resuming(after: .break)
            case .loop(let pattern, let sequence, let body):
                iterate(over: sequence.map(evaluate) ?? unknown(at: location(node)), pattern, body)
                    .resuming(after: .break)
            case .declaration(let name, let type, let value): executeDeclaration(name, type, value)
            case .return(let value): value.map(evaluate) ?? .jump(.finish)
            case .jump(let jump): .jump(jump)
            default: executeExpression(node, yields: yields)
            }
        }
    }

    /// The value of a body: what it returns, or for a view builder the list of its views.
    package func result(of body: Node, yields: Bool, isBuilder: Bool) -> CodeValue {
        let builder: Cell? = isBuilder ? allocate(.list(of: [])) : nil
        frame.builder = builder
        return execute(body, yields: yields && !isBuilder).map { outcome in
            if case .jump = outcome { builder.map { self[$0] } ?? .nothing } else { outcome }
        }
    }

    private func executeBlock(_ nodes: ArraySlice<Node>, yields: Bool) -> CodeValue {
        for position in nodes.indices {
            guard case .deferred(let cleanUp) = nodes[position].kind else { continue }
            // What follows a `defer` is one last step, which ends in the deferred block however it ends.
            return sequence(nodes[...position]) { node in
                guard node === nodes[position] else { return execute(node) }
                let outcome: CodeValue = bounded(at: location(node)) {
                    executeBlock(nodes[(position + 1)...], yields: false)
                }
                _ = execute(cleanUp)
                return outcome
            }
        }
        return sequence(nodes) { execute($0, yields: yields) }
    }

    /// Runs steps in turn. Once some paths have left, the rest runs on the others alone.
    private func sequence<Step>(_ steps: ArraySlice<Step>, _ run: (Step) -> CodeValue) -> CodeValue {
        for (position, step) in zip(steps.indices, steps) {
            let outcome = run(step)
            if hasAborted { return .jump(.finish) }
            if outcome.isOnwards { continue }
            if outcome.unknown?.name.isEmpty == true { return unread(at: frame.member.location) }
            var rest: CodeValue = .onwards
            _ = fork(outcome.map { .boolean($0.isOnwards) }) {
                rest = sequence(steps[(position + 1)...], run)
                return .nothing
            }
            return outcome.map { $0.isOnwards ? rest : $0 }
        }
        return .onwards
    }

    private func executeBranch(_ condition: Node, _ then: Node, _ otherwise: Node?, yields: Bool) -> CodeValue {
        let outer: Variable? = frame.variables
        // What C#'s `is not T name` and `out var` declare stays in scope after the statement.
        let keepsBindings = language.has(.patternOperators)
        let tested: [OSVersion] = frame.testedVersions
        defer {
            if !keepsBindings { frame.variables = outer }
            // What comes after `if #unavailable { return }` is secured as it is after a `guard`.
            if !then.mayLeave { frame.testedVersions = tested }
        }
        return fork(truth(of: condition)) {
            execute(then, yields: yields)
        } otherwise: {
            if !keepsBindings { frame.variables = outer }
            return otherwise.map { execute($0, yields: yields) } ?? .onwards
        }
    }

    private func executeDeclaration(_ name: String, _ type: TypeName?, _ value: Node?) -> CodeValue {
        let initial = coerce(value.map(evaluate) ?? .nothing, to: type)
        declare(name, initial, type: type, operand: value.flatMap { origin(of: $0) })
        return .onwards
    }

    private func executeExpression(_ node: Node, yields: Bool) -> CodeValue {
        if yields { return evaluate(node) }
        if let builder = frame.builder {
            let view = evaluate(node)
            self[builder] = .list(of: self[builder].elements + view.elements)
        } else if case .call(let callee, let arguments) = node.kind {
            _ = evaluateCall(callee, arguments, at: location(node), isUsed: false)
        } else {
            _ = evaluate(node)
        }
        return .onwards
    }

    private func select(among cases: ArraySlice<Node.Case>, for subject: CodeValue, yields: Bool) -> CodeValue {
        // Its value would be too complex to keep, so the time for its branches is saved.
        if cases.count > Limits.testsInValue, subject.unknown != nil, !subject.isTracked {
            return unread(at: frame.member.location)
        }
        for (position, option) in zip(cases.indices, cases) where !option.patterns.isEmpty {
            let outer: Variable? = frame.variables
            defer { frame.variables = outer }
            let condition = applies(option, to: subject).given(assumptions)
            if condition.boolean == false { continue }
            // Swift's switches are exhaustive.
            let isForced: Bool = !language.has(.cStatements) && position == cases.indices.last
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

    private func applies(_ option: Node.Case, to subject: CodeValue) -> CodeValue {
        let matched: CodeValue = option.patterns.reduce(CodeValue.boolean(false)) { any, pattern in
            any.select(.boolean(true), matches(pattern, subject))
        }
        return option.condition.map { both(matched, $0) } ?? matched
    }

    private func runCases(from cases: ArraySlice<Node.Case>, yields: Bool) -> CodeValue {
        let last: Int = cases.firstIndex { !$0.fallsThrough } ?? cases.endIndex - 1
        return sequence(cases[...last]) { execute($0.body, yields: yields && !$0.fallsThrough) }
    }

    private func iterate(over values: CodeValue, _ pattern: Node?, _ body: Node) -> CodeValue {
        func round(_ element: CodeValue) -> CodeValue {
            scoped {
                if let pattern { _ = matches(pattern, element) }
                return repeating { execute(body) }.resuming(after: .continue)
            }
        }
        return distribute(values) { values in
            guard case .list(let list) = values else {
                if values.isNothing { return .onwards }
                // One round stands for them all.
                let element = anyElement(of: values, at: location(body))
                return fork(anyCondition(), then: { round(element) }, otherwise: { .onwards })
            }
            return sequence(list.elements[...]) { element in
                if case .spread(let inner) = element { iterate(over: inner, pattern, body) } else { round(element) }
            }
        }
    }
}

extension CodeValue {
    fileprivate func resuming(after jump: Jump) -> CodeValue { map { $0.isIdentical(to: .jump(jump)) ? .onwards : $0 } }
}
