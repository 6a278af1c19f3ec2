import HIGModel

/// A call whose arguments have been evaluated.
package struct Call {
    package var name: String
    package var operands: [Operand]
    package let place: Location
    package var isResultUsed: Bool = true

    package init(_ name: String, _ operands: [Operand], at place: Location) {
        self.name = name
        self.operands = operands
        self.place = place
    }

    package var values: [CodeValue] { operands.map(\.value) }

    package subscript(label: String) -> CodeValue? { operands[label] }

    package func named(_ name: String) -> Call {
        var call = self
        call.name = name
        return call
    }

    /// The same call with a label for its first argument, which a selector's first part holds.
    package func labellingFirst(_ label: String?) -> Call {
        var call = self
        if !operands.isEmpty, let label = label?.nonEmpty { call.operands[0].label = label }
        return call
    }
}

/// An evaluated argument.
package struct Operand {
    package var label: String?
    package var value: CodeValue
    /// Where the value is written: for a parameter that is passed on, in the caller.
    package var location: Location
    /// The call that supplied it, for a parameter that is passed on.
    package var suppliedBy: Location?
    /// The variable, where the callee can change it.
    package var cell: Cell?
    package let isTrailing: Bool
    /// False for one that a loop or the system passes.
    var isWritten: Bool = false

    package init(_ value: CodeValue, label: String? = nil, isTrailing: Bool = false, at location: Location) {
        self.isTrailing = isTrailing
        self.value = value
        self.label = label
        self.location = location
    }
}

extension [Operand] {
    package subscript(label: String) -> CodeValue? { first { $0.label == label }?.value }
}
