/// How much of an app is read. Each depth includes those before it, and costs several times as much.
package enum ReadingDepth: Comparable, Sendable {
    /// Quick actions, and what becomes of a chosen one.
    case quickActions
    /// All that a rule can speak of.
    case rules
    /// Every screen with its controls, as a spec holds them.
    case screens
}
