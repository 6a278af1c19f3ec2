import HIGCode
import HIGModel

/// The tests that a menu makes of each unknown. Only one choice among all of them says that `mode == .edit` and
/// `mode == .view`, or `count == 1` and `count > 1`, never hold together.
struct TestedValues {
    private var tests: [String: [Question]] = [:]
    var isComplete: Bool = false

    var hasSharedSubject: Bool { tests.values.contains { $0.count > 1 } }

    /// The name of the choice that `test` is part of, and what holds in each of its branches.
    mutating func choice(for test: Question, given assumed: Assumptions) -> (condition: String, paths: [Assumptions]) {
        if !isComplete, tests[test.subject]?.contains(test) != true { tests[test.subject, default: []].append(test) }
        let plain: (String, [Assumptions]) = (test.text, [assumed.adding(test, true), assumed.adding(test, false)])
        guard isComplete, let all = tests[test.subject], all.count > 1, all.contains(test) else { return plain }
        let numbers: [Double] = all.compactMap { Double($0.value) }
        if numbers.count == all.count {
            // One number stands for each stretch in which all the tests come out alike.
            let samples: [String] = numbers.flatMap { [$0 - 1, $0, $0 + 1] }.sorted().map { String($0) }
            let distinct: [String] = samples.uniqued { sample in all.map { $0.holds(for: sample) } }
            return (test.subject, distinct.map { assumed.adding(Question(subject: test.subject, value: $0), true) })
        }
        guard test.relation == .equals else { return plain }
        let equalities: [Question] = all.filter { $0.relation == .equals }
        let other: Assumptions = equalities.reduce(assumed) { $0.adding($1, false) }
        return (test.subject, equalities.map { assumed.adding($0, true) } + [other])
    }
}
