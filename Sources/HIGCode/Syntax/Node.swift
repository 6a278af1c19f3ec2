import HIGModel

/// A statement or expression, in one form for all three languages.
package final class Node: Sendable {
    package enum Kind: Sendable {
        case name(String)
        /// Without a base it is Swift's `.member`.
        case member(Node?, String)
        /// Also a message send, whose first selector part is the member that is called, and `new`.
        case call(Node, [Argument])
        case index(Node, Node)
        case string(String)
        case interpolation([Node])
        case number(Double)
        case boolean(Bool)
        case null
        case list([Node])
        /// Keys and values in turn.
        case dictionary([Node])
        case tuple([Argument])
        case closure([Parameter], result: TypeName?, body: Node)
        case unary(String, Node)
        case binary(String, Node, Node)
        case ternary(Node, Node, Node)
        /// With the operator of a compound assignment, or an empty one.
        case assignment(String, Node, Node)
        case cast(Node, TypeName)
        /// C#'s `new T { … }`: assignments to its properties, or its elements.
        case initialized(Node, [Node])
        /// A name that a pattern binds.
        case binding(String)
        /// `if let`, and C#'s `is T name`.
        case unwrap(String, Node)
        case match(pattern: Node, Node)
        /// The condition of an `#if`.
        case buildFlag(String)
        /// `#available`, which holds, and `#unavailable`, which does not.
        case availability(OSVersion?, holds: Bool)
        /// The first part of the name in `#selector` or `@selector`.
        case selector(String)
        /// Understood, but of a value that is not modelled.
        case unmodelled([Node])
        /// Not understood, so it may do anything.
        case unreadable

        case block([Node])
        /// Runs when the rest of its block has.
        case deferred(Node)
        case declaration(String, TypeName?, Node?)
        case branch(Node, then: Node, otherwise: Node?)
        case `guard`(Node, otherwise: Node)
        case selection(Node, [Case])
        /// Without a sequence, a loop whose rounds cannot be counted.
        case loop(pattern: Node?, sequence: Node?, body: Node)
        case `return`(Node?)
        case jump(Jump)
    }

    package struct Argument: Sendable {
        package let label: String?
        package let value: Node
        package var isTrailing: Bool = false
    }

    package struct Case: Sendable {
        /// Empty for `default`.
        package let patterns: [Node]
        package let condition: Node?
        package let body: Node
        let fallsThrough: Bool
    }

    package let kind: Kind
    /// In bytes.
    package let range: Range<Int>
    private let height: Int

    /// A tree too tall to walk by recursion becomes unreadable.
    init(_ kind: Kind, range: Range<Int>) {
        var tallest = 0
        Self.forEachChild(of: kind) { tallest = max(tallest, $0.height) }
        self.kind = tallest < Limits.nesting ? kind : .unreadable
        self.range = range
        height = tallest < Limits.nesting ? tallest + 1 : 1
    }

    /// The identifier of a name or member.
    package var lastName: String? {
        switch kind {
        case .name(let name), .member(_, let name): name
        default: nil
        }
    }

    /// A name that stands alone, or on `self`.
    package var ownName: String? { base == nil || base?.lastName == "self" ? lastName : nil }

    /// Whether it is Swift's `.name` or `.name(…)`.
    package var isShorthand: Bool {
        if case .call(let callee, _) = kind {
            callee.isShorthand
        } else if case .member(nil, _) = kind {
            true
        } else {
            false
        }
    }

    /// The name that a call calls.
    package var calledName: String? { if case .call(let callee, _) = kind { callee.lastName } else { nil } }
    package var arguments: [Argument] { if case .call(_, let arguments) = kind { arguments } else { [] } }
    package var string: String? { if case .string(let string) = kind { string } else { nil } }
    package var number: Double? { if case .number(let number) = kind { number } else { nil } }
    package var boolean: Bool? { if case .boolean(let value) = kind { value } else { nil } }
    package var isNull: Bool { if case .null = kind { true } else { false } }
    package var closureParameters: [Parameter]? { if case .closure(let all, _, _) = kind { all } else { nil } }
    package var isClosure: Bool { closureParameters != nil }

    package var children: [Node] {
        var children: [Node] = []
        Self.forEachChild(of: kind) { children.append($0) }
        return children
    }

    /// The argument with this label.
    package subscript(label: String) -> Node? { arguments.first { $0.label == label }?.value }

    /// What a member, subscript, cast or method call is applied to.
    package var base: Node? {
        switch kind {
        case .member(let base, _): base
        case .index(let base, _), .cast(let base, _): base
        case .call(let callee, _): callee.base
        default: nil
        }
    }

    /// Visits every node in source order, each with its ancestors from the root down.
    package func walk(_ visit: (Node, _ ancestors: [Node]) -> Void) {
        var ancestors: [Node] = []
        walk(&ancestors, visit)
    }

    package func contains(where test: (Node) -> Bool) -> Bool {
        var found = test(self)
        Self.forEachChild(of: kind) { found = found || $0.contains(where: test) }
        return found
    }

    private func walk(_ ancestors: inout [Node], _ visit: (Node, [Node]) -> Void) {
        visit(self, ancestors)
        ancestors.append(self)
        Self.forEachChild(of: kind) { $0.walk(&ancestors, visit) }
        ancestors.removeLast()
    }

    private static func forEachChild(of kind: Kind, _ visit: (Node) -> Void) {
        func each(_ nodes: [Node]) { for node in nodes { visit(node) } }
        func some(_ node: Node?) { if let node { visit(node) } }
        switch kind {
        case .name, .string, .number, .boolean, .null, .binding, .buildFlag, .availability, .selector, .unreadable,
            .jump:
            break
        case .member(let node, _), .declaration(_, _, let node), .return(let node): some(node)
        case .closure(_, _, let node), .unary(_, let node), .cast(let node, _), .unwrap(_, let node),
            .deferred(let node):
            visit(node)
        case .interpolation(let nodes), .list(let nodes), .dictionary(let nodes), .unmodelled(let nodes),
            .block(let nodes):
            each(nodes)
        case .index(let first, let second), .binary(_, let first, let second), .assignment(_, let first, let second),
            .match(let first, let second), .guard(let first, let second):
            visit(first)
            visit(second)
        case .call(let callee, let arguments):
            visit(callee)
            for argument in arguments { visit(argument.value) }
        case .tuple(let arguments): each(arguments.map(\.value))
        case .initialized(let first, let rest): each([first] + rest)
        case .ternary(let first, let second, let third): each([first, second, third])
        case .branch(let condition, let then, let otherwise):
            visit(condition)
            visit(then)
            some(otherwise)
        case .loop(let pattern, let sequence, let body): each([pattern, sequence, body].compactMap { $0 })
        case .selection(let subject, let cases):
            visit(subject)
            for option in cases { each(option.patterns + [option.condition, option.body].compactMap { $0 }) }
        }
    }
}

package enum Jump: Sendable {
    /// On to the next statement.
    case onwards
    case `break`
    case `continue`
    /// Out of the function, without a value.
    case finish
}
