/// A pure check of the model.
package protocol Rule: Sendable {
    var info: RuleInfo { get }
    func check(_ app: App, options: RuleOptions) -> [Finding]
    /// What the readers understood and the rule still cannot judge.
    func unresolved(in app: App, options: RuleOptions) -> [Unresolved]
}

extension Rule {
    package func unresolved(in app: App, options: RuleOptions) -> [Unresolved] { [] }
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

    /// What its findings are about, by which the engine knows when two of them are one.
    package enum Topic: Sendable {
        /// The quick action, item or menu entry that a finding points at.
        case element
        /// The image that an icon names, which may be another file in each app.
        case image
        /// The name of an SF Symbol, which only an app's code can secure with a test of the system's version.
        case symbol
        /// All of an app's quick actions, whichever of them a finding points at.
        case quickActionList
        /// A whole menu, whichever of its entries a finding points at.
        case menu
        /// A difference between a spec and its app.
        case difference
        /// A file that cannot be checked any further. No baseline or comment may hide that.
        case brokenFile
        /// What went unread, which every report shows.
        case unreadInput
    }

    package let id: String
    package let severity: Severity
    package let inputs: [Input]
    package let topic: Topic
    /// One sentence that states what holds in a good app.
    package let summary: String
    /// Why it matters, and exactly when the rule fires.
    package let rationale: String
    package let source: Citation
    package let options: [RuleOption]
    /// What `--fix` mends, where it mends anything.
    package let fixes: String?
    /// Whether it checks code only on request.
    package let isForDesigns: Bool
    /// Pairs of a bad example and a good one. That in Swift comes first.
    package var examples: [(bad: Example, good: Example)] { makeExamples() }
    // Every run needs every rule's id, and hardly one needs an example.
    private let makeExamples: @Sendable () -> [(bad: Example, good: Example)]

    package init(
        id: String, severity: Severity, inputs: [Input], topic: Topic = .element, summary: String, rationale: String,
        source: Citation,
        options: [RuleOption] = [], fixes: String? = nil, isForDesigns: Bool = false,
        bad: @autoclosure @escaping @Sendable () -> Example,
        good: @autoclosure @escaping @Sendable () -> Example,
        inSwift: @autoclosure @escaping @Sendable () -> (bad: Example, good: Example)? = nil
    ) {
        self.id = id
        self.severity = severity
        self.inputs = inputs
        self.topic = topic
        self.summary = summary
        self.rationale = rationale
        self.source = source
        self.options = options
        self.fixes = fixes
        self.isForDesigns = isForDesigns
        makeExamples = { [inSwift(), (bad(), good())].compactMap { $0 } }
    }
}

/// A number, or a list of names, that a configuration may change.
package struct RuleOption: Sendable {
    package let name: String
    /// Nil for a list of names, which starts out empty.
    package let standard: Double?
    package let meaning: String

    package init(_ name: String, standard: Double, meaning: String) {
        self.name = name
        self.standard = standard
        self.meaning = meaning
    }

    package init(names name: String, meaning: String) {
        self.name = name
        standard = nil
        self.meaning = meaning
    }
}

package struct RuleOptions: Sendable {
    package var numbers: [String: Double] = [:]
    package var lists: [String: [String]] = [:]

    package init() {}

    package subscript(option: RuleOption) -> Double { numbers[option.name] ?? option.standard ?? 0 }

    package func names(_ option: RuleOption) -> [String] { lists[option.name] ?? [] }
}
