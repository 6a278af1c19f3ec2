import HIGCode

/// A SwiftUI view with all its modifiers, which share one press.
struct ViewChain {
    /// The calls, from the view itself to its last modifier.
    let links: [Use]
    /// What the first modifier is applied to.
    let root: Node
    let whole: Use

    /// The chain that a call is part of.
    init(around call: Use) {
        var last = call
        while let next = last.methodCall { last = next }
        var links: [Use] = [last]
        while let link = links.last, case .call(let callee, _) = link.node.kind, let base = callee.base,
            base.calledName != nil
        {
            links.append(link.child(callee).child(base))
        }
        self.links = links.reversed()
        whole = last
        root = links.last.map { $0.node.base ?? $0.node } ?? call.node
    }

    /// The chains of the views around it, innermost first.
    var containers: [ViewChain] {
        var found: [ViewChain] = []
        var inner = whole
        while let outer = inner.outer {
            if outer.node.arguments.contains(where: { $0.value === inner.node }) {
                guard outer.node.base == nil else { break }
                found.append(ViewChain(around: outer))
            }
            inner = outer
        }
        return found
    }
}
