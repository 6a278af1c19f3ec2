/// How much of an app is read. Each depth includes those before it, and costs several times as much.
package enum ReadingDepth: Comparable, Sendable {
    /// What a rule can speak of.
    case rules
    /// Every screen with its controls, as a spec holds them.
    case screens
    /// Also the ways between screens of which only the code is known, or that hold only in some cases.
    case map
}
