import HIGModel

/// Starts a run in the middle of a function, with only the code before it that the place depends on.
extension Interpreter {
    /// Makes the frame what it is at `site`, so that the `needed` nodes there can be evaluated. With `callers`, outermost
    /// first, the parameters or the instance come from those calls. False where the site is known never to run.
    package func reach(_ site: Use, from callers: [Use] = [], needed: [Node]? = nil) -> Bool {
        var previous: Node?
        for use in callers + [site] {
            begin(use.member, calledBy: previous)
            let nodes: [Node] = use.node === site.node ? needed ?? [site.node] : use.node.arguments.map(\.value)
            guard steps(to: use, needed: nodes).allSatisfy({ $0() != false }) else { return false }
            previous = use.node
        }
        return true
    }

    /// What a property of the program's may hold, going by its initial value and all that is assigned to it. Nil
    /// where the value comes from no such property, or where the property is changed in some other way.
    package func assignedValue(of value: CodeValue) -> CodeValue? {
        guard let member = value.unknown?.clues.property, member.isStored, policy.entersFunctions,
            !active.contains(member)
        else { return nil }
        active.append(member)
        defer { active.removeLast() }
        let uses: [Use] = index.graph.uses(of: member).elements.filter {
            ($0.member.name != "init" || $0.assignedValue?.lastName != member.name) && !isNamesake($0, of: member)
        }
        let isChanged: Bool = uses.compactMap(\.methodCall?.node.calledName).contains(where: changesList)
        let assigned: [Use] = uses.compactMap { use in
            use.assignedValue.flatMap { $0.isNull ? nil : use.outer?.inner($0) }
        }
        let initial: [Use] = [member.root].compactMap { $0 }.filter { !$0.node.isNull }
        let sources: [Use] = assigned + initializerArguments(for: member) + initial
        guard !isChanged, (1...Limits.alternatives).contains(sources.count) else { return nil }
        func name(_ source: Use) -> String { "\(source.member.qualifiedName) \(source.node.range)" }
        return either(of: sources[...], subject: "source of \(member.name)", name: name) {
            typed(evaluated($0.node, at: $0), as: member)
        }
    }

    /// Whether a store goes to a property of the same name in a type that is known to be another, such as the system's.
    private func isNamesake(_ use: Use, of member: Member) -> Bool {
        guard use.assignedValue != nil, let base = use.node.base, let owner = member.owner else { return false }
        let receiver = evaluated(base, at: use)
        guard let name = receiver.typeName,
            let type = index.system.contains(name) ? name : index.declaredType(name, seenFrom: use.member.owner)?.name
        else { return false }
        return !index.areRelated(type, owner)
    }

    /// The value of a node in another member. It is nothing where that place never runs.
    private func evaluated(_ node: Node, at site: Use) -> CodeValue {
        scoped {
            let outer = assumptions
            defer { assumptions = outer }
            return reach(site, needed: [node]) ? evaluate(node) : .nothing
        }
    }

    private func initializerArguments(for member: Member) -> [Use] {
        let calls: [Use] = member.owner.map(index.graph.uses(ofType:))?.elements.compactMap(\.call) ?? []
        return calls.compactMap { call in call.node[member.name].flatMap { $0.isNull ? nil : call.inner($0) } }
    }

    private func begin(_ member: Member, calledBy call: Node?) {
        var operands: [Operand?] = member.parameters.map {
            Operand(unknown(named: $0.name, at: member.location), at: member.location)
        }
        var receiver: CodeValue?
        if let call, call.calledName == member.name {
            operands = member.arrange(call.arguments.map(operand)) ?? operands
        } else if let call, case let made = evaluate(call), made.object != nil {
            receiver = made
        }
        begin(member, on: receiver, with: operands, at: call.map(location))
    }

    /// Works backwards from the site, so that each step that is kept adds the names that it needs in turn. A step
    /// gives false where it rules the site out.
    private func steps(to site: Use, needed nodes: [Node]) -> [() -> Bool?] {
        var needed: Set<String> = []
        var steps: [() -> Bool?] = []
        func need(_ node: Node) {
            node.walk { inner, _ in if case .name(let name) = inner.kind { needed.insert(name.withoutSigil) } }
        }
        func add(needing node: Node?, _ step: @escaping () -> Void) {
            steps.append {
                step()
                return nil
            }
            if let node { need(node) }
        }
        func require(_ condition: Node, _ holds: Bool) {
            steps.append { self.assume(condition, holds) }
            need(condition)
        }
        for node in nodes { need(node) }
        for (depth, (outer, inner)) in site.path.enumerated().reversed() {
            switch outer.kind {
            case .closure(let parameters, _, _):
                let call: Node? =
                    depth > 0 && needed.contains(parameters.first?.name ?? "0") ? site.ancestors[depth - 1] : nil
                let list: Node? = call?.arguments.first.flatMap { $0.value === outer ? call?.base : $0.value }
                add(needing: list) { self.declare(parameters, elementsOf: list, at: self.location(outer)) }
            case .branch(let condition, let then, _) where condition !== inner,
                .ternary(let condition, let then, _) where condition !== inner:
                require(condition, then === inner)
            case .guard(let condition, _) where condition !== inner: require(condition, false)
            case .binary("&&", let condition, _) where condition !== inner: require(condition, true)
            case .selection(let subject, let cases):
                guard let pattern = cases.first(where: { $0.body === inner })?.patterns.first else { break }
                add(needing: subject) { _ = self.matches(pattern, self.evaluate(subject)) }
            case .loop(let pattern?, let list?, let body) where body === inner:
                add(needing: list) { _ = self.matches(pattern, self.anyElement(of: list)) }
            case .block(let statements):
                for statement in statements.prefix(while: { $0 !== inner }).suffix(Limits.listLength).reversed() {
                    if let (condition, holds) = statement.conditionToGoOn {
                        require(condition, holds)
                    } else if statement.mayChange(needed) {
                        add(needing: statement) { _ = self.execute(statement) }
                    }
                }
            default: break
            }
        }
        return steps.reversed()
    }

    private func assume(_ node: Node, _ holds: Bool) -> Bool {
        let condition = truth(of: node).given(assumptions)
        assumptions = assumptions.adding(condition: condition, holds)
        return condition.boolean != !holds
    }

    private func anyElement(of list: Node) -> CodeValue { anyElement(of: evaluate(list), at: location(list)) }

    private func declare(_ parameters: [Parameter], elementsOf list: Node?, at place: Location) {
        let element: String? = list.flatMap { anyElement(of: $0).typeName }
        for (position, parameter) in (parameters.isEmpty ? [Parameter(name: "$0")] : parameters).enumerated() {
            let value = coerce(unknown(named: parameter.name, at: place), to: parameter.type)
            let name: String =
                parameters.isEmpty ? parameter.name : parameter.name.removingPrefix("$") ?? parameter.name
            declare(name, value.withClues { $0.type = $0.type ?? (position == 0 ? element : nil) })
        }
    }
}

extension Node {
    /// For a `guard`, or an `if` that only leaves, its condition and how that must come out for what follows to run.
    fileprivate var conditionToGoOn: (Node, Bool)? {
        if case .guard(let condition, _) = kind { return (condition, true) }
        guard case .branch(let condition, let then, nil) = kind else { return nil }
        return if case .return = then.children.last?.kind { (condition, false) } else { nil }
    }

    /// Whether the statement declares one of the variables, assigns to it, or calls something that may change it.
    fileprivate func mayChange(_ names: Set<String>) -> Bool {
        func isRooted(_ node: Node) -> Bool {
            guard case .name(let name) = node.kind else { return node.base.map(isRooted) ?? false }
            return names.contains(name) && name != "self"
        }
        switch kind {
        case .declaration(let name, _, _): return names.contains(name)
        case .match(let pattern, _):
            return pattern.contains { if case .binding(let name) = $0.kind { names.contains(name) } else { false } }
        case .assignment(_, let target, _): return isRooted(target)
        case .call(let callee, let arguments):
            if isRooted(callee) { return true }
            // A chain that starts with a type makes a value, such as a view, and changes none.
            guard sequence(first: callee, next: \.base).allSatisfy({ $0.calledName?.startsWithCapital != true }),
                callee.lastName?.startsWithCapital != true || callee.base != nil
            else { return false }
            return arguments.contains { isRooted($0.value) && $0.value.base == nil || $0.value.mayChange(names) }
        case .unary("&", let target): return isRooted(target)
        case .block, .branch, .selection, .loop, .closure, .deferred: return children.contains { $0.mayChange(names) }
        default: return false
        }
    }
}
