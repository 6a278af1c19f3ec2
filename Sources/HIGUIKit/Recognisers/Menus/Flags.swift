import HIGCode
import HIGModel

/// The members of an option set, some of which may hang on conditions.
struct Flags {
    private var certain: Set<String> = []
    /// For each that is set on some path, the first test on the way there.
    private(set) var tests: [String: Question] = [:]
    private var hasUnknown: Bool = false
    private var stepsLeft: Int = Limits.listLength

    init(_ value: CodeValue, given assumed: Assumptions) { certain = collect(value, assumed, under: nil) }

    /// Nil where it depends on something that is not known.
    subscript(name: String) -> Bool? { certain.contains(name) ? true : tests[name] != nil || hasUnknown ? nil : false }

    func frequency(of name: String) -> Frequency? {
        certain.contains(name) ? .always : tests[name] != nil ? .sometimes : hasUnknown ? nil : .never
    }

    /// Returns those that are set on every path.
    private mutating func collect(_ value: CodeValue, _ assumed: Assumptions, under test: Question?) -> Set<String> {
        stepsLeft -= 1
        switch stepsLeft > 0 ? value.given(assumed) : .tooComplex {
        case .nothing, .number(0): return []
        case .symbol(let symbol)
        where MenuNames.flags.contains(symbol.name.lowercasingFirst) && symbol.operands?.isEmpty != false:
            if let test { tests[symbol.name.lowercasingFirst] = test }
            return [symbol.name.lowercasingFirst]
        case .list(let list): return list.elements.reduce([]) { $0.union(collect($1, assumed, under: test)) }
        case .spread(let inner): return collect(inner, assumed, under: test)
        case .choice(let choice):
            let first: Set<String> = collect(choice.then, assumed, under: test ?? choice.test)
            return first.intersection(collect(choice.otherwise, assumed, under: test ?? choice.test))
        default:
            hasUnknown = true
            return []
        }
    }
}
