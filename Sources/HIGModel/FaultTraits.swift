/// What tells a fault from the others of its rule, wherever it is moved. Baselines store hashes of these, so their
/// spelling must not change.
package struct FaultTraits: Sendable {
    /// What people read there: a title, or the titles of all the actions that take part.
    package var words: String
    package var deed: Deed?
    /// What is wrong, where a rule names it. One more makes it another fault.
    package var causes: [String] = []
    /// False where other faults in the app can have the finding's subject, as the uses of one symbol do.
    package var hasOwnSubject: Bool = true

    package init(words: String, deed: Deed? = nil) {
        self.words = words
        self.deed = deed
    }

    /// For a fault in which several take part, in no order.
    package init(joining parts: [FaultTraits]) {
        func joined(_ texts: [String]) -> String { Set(texts).sorted().joined(separator: "\n") }
        let deeds: [Deed] = parts.compactMap(\.deed)
        words = joined(parts.map(\.words))
        deed = Deed(steps: joined(deeds.map(\.steps)), operands: joined(deeds.map(\.operands)))
    }
}

/// What some code does.
package struct Deed: Sendable {
    /// The names of what it calls, sends and sets, with no type among them.
    package let steps: String
    /// The names of what it does that to, which may change when the code moves.
    package let operands: String

    package init?(steps: String, operands: String = "") {
        guard !steps.isEmpty else { return nil }
        self.steps = steps
        self.operands = operands
    }
}
