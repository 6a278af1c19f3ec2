import HIGModel

/// What a run did on any of its paths, in the order of the code.
package struct Trace {
    /// A call that was not entered, or a store to something other than a local variable.
    package struct Effect {
        package let name: String
        package let isCall: Bool
        package let receiver: CodeValue
        /// The arguments, or the stored value.
        package let values: [CodeValue]
        package let location: Location
        /// The function or property, where the program declares it and it was looked up.
        package var member: Member?
        package var isResultUsed: Bool = false
        /// What holds where it happens.
        package var conditions: Assumptions = Assumptions()
        /// Whether it is a call of unseen code that sounds like logging. That is a guess, so it decides nothing.
        package var mayOnlyLog: Bool = false

        /// False for a call that only asks something, or may only log.
        package var acts: Bool { !isResultUsed && !mayOnlyLog }
    }

    /// A comparison of the tracked value with a known one.
    package struct Comparison {
        package let other: Located<String>
        package let isMatch: Bool
        /// How many effects came before it.
        package let effectsBefore: Int
    }

    package var effects: [Effect] = []
    /// The calls that are known only to log.
    package var logs: [Location] = []
    package var comparisons: [Comparison] = []
    /// The first place where the tracked value reached code that was not followed.
    package var escape: Location?
    /// The first place where the run met unreadable code or a bound, so that it may have missed anything.
    package var unreadCode: Location?

    package init() {}

    /// Whether it is known to have done nothing but log.
    package var isInert: Bool { effects.isEmpty && unreadCode == nil }
}
