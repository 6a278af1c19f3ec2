// Whoever runs the engine speaks of apps, findings and surveys too.
@_exported import HIGDiscovery
@_exported import HIGModel

/// Why a command could not do its work.
package struct Failure: Error, Sendable {
    /// Whole sentences.
    package let message: String
    /// The place at fault in a configuration or a baseline.
    package let location: Location?

    package init(_ message: String, at location: Location? = nil) {
        self.message = message
        self.location = location
    }

    /// A word that is not among the valid ones, with the nearest that is.
    package init(unknown noun: String, _ word: String, among valid: [String], at location: Location? = nil) {
        let advice: String? = Spelling.nearest(to: word, among: valid).map { " Did you mean \($0.quoted)?" }
        self.init("Unknown \(noun) \(word.quoted).\(advice ?? "")", at: location)
    }
}
