/// A pure check of the model.
package protocol Rule: Sendable {
    var info: RuleInfo { get }
    func check(_ app: App, options: RuleOptions) -> [Finding]
}

package enum Severity: String, CaseIterable, Comparable, Sendable {
    /// Advice, or a threshold of our own.
    case note
    /// It works, but goes against Apple's guideline.
    case warning
    /// Something is broken, or out of reach for some people.
    case error

    package static func < (left: Severity, right: Severity) -> Bool {
        left != right && (left == .note || right == .error)
    }
}

/// A rule's own text, which feeds `explain`, the manual and the tests.
package struct RuleInfo: Sendable {
    package enum Input: String, Sendable {
        case spec
        case infoPlist
        case storyboard
        case code
    }

    package let id: String
    package let severity: Severity
    package let inputs: [Input]
    /// One sentence that states what holds in a good app.
    package let summary: String
    /// Why it matters, and exactly when the rule fires.
    package let rationale: String
    package let source: Citation
    package let options: [RuleOption]
    /// What `--fix` mends, where it mends anything.
    package let fixes: String?
    package var bad: Example { makeBad() }
    package var good: Example { makeGood() }

    // Every run needs every rule's id, and hardly one needs an example.
    private let makeBad: @Sendable () -> Example
    private let makeGood: @Sendable () -> Example

    package init(
        id: String, severity: Severity, inputs: [Input], summary: String, rationale: String, source: Citation,
        options: [RuleOption] = [], fixes: String? = nil, bad: @autoclosure @escaping @Sendable () -> Example,
        good: @autoclosure @escaping @Sendable () -> Example
    ) {
        self.id = id
        self.severity = severity
        self.inputs = inputs
        self.summary = summary
        self.rationale = rationale
        self.source = source
        self.options = options
        self.fixes = fixes
        makeBad = bad
        makeGood = good
    }
}

/// A number that a configuration may change.
package struct RuleOption: Sendable {
    package let name: String
    package let standard: Double
    package let meaning: String

    package init(_ name: String, standard: Double, meaning: String) {
        self.name = name
        self.standard = standard
        self.meaning = meaning
    }
}

package struct RuleOptions: Sendable {
    private let values: [String: Double]

    package init(_ values: [String: Double] = [:]) {
        self.values = values
    }

    package subscript(option: RuleOption) -> Double { values[option.name] ?? option.standard }
}
