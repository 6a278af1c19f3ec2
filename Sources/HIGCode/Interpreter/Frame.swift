import HIGModel

/// A local variable, and through `outer` those declared before it.
final class Variable {
    let name: String
    let cell: Cell
    let type: TypeName?
    /// For a parameter, or a value that is made from one, what was passed.
    let operand: Operand?
    let outer: Variable?
    let count: Int

    init(_ name: String, cell: Cell, type: TypeName?, operand: Operand?, outer: Variable?) {
        self.name = name
        self.cell = cell
        self.type = type
        self.operand = operand
        self.outer = outer
        count = (outer?.count ?? 0) + 1
    }
}

/// What code can see where it runs.
package struct Frame {
    package let member: Member
    package let receiver: CodeValue
    var variables: Variable?
    /// Under a result builder, the list that each expression is added to.
    var builder: Cell?
    /// The versions that `#available` or `@available` has asked for on the way here.
    var testedVersions: [OSVersion]

    /// Without a receiver, it is on an instance of which nothing is known.
    init(_ member: Member, receiver: CodeValue? = nil) {
        let type: CodeValue? = member.traits.contains(.static) ? member.owner.map(CodeValue.type) : nil
        self.member = member
        self.receiver =
            type ?? receiver ?? .unknown(Unknown("self", at: member.location, clues: .init(type: member.owner)))
        testedVersions = member.availableFrom.map { [$0] } ?? []
    }

    func variable(_ name: String) -> Variable? {
        var next: Variable? = variables
        while let variable = next, variable.name != name { next = variable.outer }
        return next
    }

}
