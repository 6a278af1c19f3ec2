import HIGModel

/// What a run did on any of its paths, in the order of the code.
struct Trace {
    /// A call that was not followed, or a store to something other than a local variable.
    struct Effect {
        let name: String
        let isCall: Bool
        let receiver: Value
        /// The arguments, or the stored value.
        let values: [Value]
        let location: Location
    }

    /// A comparison of the watched value with a known one.
    struct Comparison {
        let other: Located<String>
        let isMatch: Bool
        /// How many effects came before it.
        let effectsBefore: Int
    }

    var effects: [Effect] = []
    var comparisons: [Comparison] = []
    /// The first place where the watched value reached code that was not followed.
    var escape: Location?
    /// The first place where the run met unreadable code or a bound, so that it may have missed anything.
    var blindSpot: Location?

    /// Whether it is known to have done nothing but log.
    var isInert: Bool { effects.isEmpty && blindSpot == nil }
}
