import HIGModel

/// A node in its place.
package struct Use: Sendable {
    package let node: Node
    /// From the root of the member's body down.
    package let ancestors: [Node]
    package let member: Member

    package var location: Location { member.location(of: node) }

    /// The node around this one.
    package var outer: Use? { ancestors.last.map { Use(node: $0, ancestors: ancestors.dropLast(), member: member) } }

    package func child(_ inner: Node) -> Use { Use(node: inner, ancestors: ancestors + [node], member: member) }

    /// The call that this name is the callee of.
    package var call: Use? {
        guard case .call(let callee, _) = ancestors.last?.kind, callee === node else { return nil }
        return outer
    }

    /// The call of a method of this node.
    package var methodCall: Use? { outer?.call.flatMap { $0.node.base === node ? $0 : nil } }

    /// The value that is assigned to this name.
    package var assignedValue: Node? {
        guard case .assignment(_, let target, let value) = ancestors.last?.kind, target === node else { return nil }
        return value
    }

    /// What is assigned to this name, or given to it first as a setter is.
    package var givenValue: Node? { assignedValue ?? call?.node.arguments.first?.value }

    /// The calls that it is in an argument of, outermost first.
    package var enclosingCalls: [(call: Node, argument: Node.Argument)] {
        path.compactMap { outer, inner in outer.arguments.first { $0.value === inner }.map { (outer, $0) } }
    }

    /// Each node around it with the child that leads here, outermost first.
    package var path: [(outer: Node, inner: Node)] { zip(ancestors, ancestors.dropFirst() + [node]).map { ($0, $1) } }

    /// Whether it is part of a pattern that a value is tested against.
    package var isPattern: Bool {
        path.contains { outer, inner in
            switch outer.kind {
            case .match(let pattern, _): pattern === inner
            case .selection(_, let cases): cases.contains { option in option.patterns.contains { $0 === inner } }
            default: false
            }
        }
    }

    /// The declarations and conditions that control it, outermost first: of a branch around it, or of an earlier exit.
    package var controls: [Node] {
        path.flatMap { outer, inner -> [Node] in
            switch outer.kind {
            case .branch(let condition, _, _), .ternary(let condition, _, _), .selection(let condition, _),
                .guard(let condition, _), .binary("&&", let condition, _), .binary("||", let condition, _):
                condition === inner ? [] : [condition]
            case .block(let statements):
                statements.prefix { $0 !== inner }.suffix(Limits.listLength).compactMap(\.controlOfWhatFollows)
            default: []
            }
        }
    }

    /// A node somewhere inside this one, in its place.
    package func inner(_ wanted: Node) -> Use { uses { $0 === wanted }.first ?? self }

    /// This node and those inside it that pass the test.
    package func uses(where test: (Node) -> Bool) -> [Use] {
        var uses: [Use] = []
        node.walk { inner, between in
            if test(inner) { uses.append(Use(node: inner, ancestors: ancestors + between, member: member)) }
        }
        return uses
    }
}

extension Member {
    package var root: Use? { body.map { Use(node: $0, ancestors: [], member: self) } }

    package func uses(where test: (Node) -> Bool) -> [Use] { root?.uses(where: test) ?? [] }

    /// The outermost with just this extent.
    package func node(at place: Location, where test: (Node) -> Bool = { _ in true }) -> Node? {
        func inner(_ node: Node) -> Node? { node.children.first { $0.range.clamped(to: place.range) == place.range } }
        return body.flatMap { sequence(first: $0, next: inner).first { $0.range == place.range && test($0) } }
    }
}

extension Node {
    /// Whether it spells this name, as a value, a binding (`$name`), a backing variable or a selector.
    package func refers(to name: String) -> Bool {
        if case .selector(let selected) = kind { return selected == name }
        guard let own = lastName else { return false }
        return own == name || (own.utf8.count == name.utf8.count + 1 && own.withoutSigil == name)
    }

    package var mayLeave: Bool {
        contains { node in
            switch node.kind {
            case .return, .jump(.continue): true
            default: false
            }
        }
    }

    fileprivate var controlOfWhatFollows: Node? {
        switch kind {
        case .declaration(_, _, .some): self
        case .guard(let condition, _): condition
        case .branch(let condition, _, _), .selection(let condition, _): mayLeave ? condition : nil
        default: nil
        }
    }
}
