import HIGModel

/// A question that only a running app can answer: how the unknown `subject` stands to `value`.
package struct Question: Hashable {
    package enum Relation: String {
        case equals = "=="
        case isBelow = "<"
        case isAtMost = "<="
    }

    package let subject: String
    package let value: String
    package let relation: Relation
    fileprivate let subjectHash: NameHash
    /// For one that stands for a long condition, the subjects of that.
    fileprivate var parts: [String] = []

    package init(subject: String, _ relation: Relation = .equals, value: String) {
        self.subject = subject
        self.relation = relation
        self.value = value
        subjectHash = WordFilter.hash(subject.utf8)
    }

    fileprivate var subjectBit: UInt64 { 1 << UInt64(subjectHash % 64) }
    static let systemName: String = "iOS"

    static func system(isBelow version: OSVersion) -> Question {
        Question(subject: systemName, .isBelow, value: "\(version.major).\(version.minor)")
    }

    package var text: String { "\(subject) \(relation.rawValue) \(value)" }

    /// Nil where a bound is tested and the subject is no number.
    package func holds(for actual: String) -> Bool? {
        guard relation != .equals else { return actual == value }
        guard let number = Double(actual), let bound = Double(value) else { return nil }
        return relation == .isBelow ? number < bound : number <= bound
    }
}

/// One of two values, by the answer to a test. A condition is a tree of choices whose leaves are Booleans.
package final class Choice {
    package let test: Question
    package let then: CodeValue
    package let otherwise: CodeValue
    /// The number of tests in the tree.
    package let size: Int
    package let isTracked: Bool
    package let depth: Int

    fileprivate init(_ test: Question, then: CodeValue, otherwise: CodeValue) {
        self.test = test
        self.then = then
        self.otherwise = otherwise
        size = 1 + then.size + otherwise.size
        isTracked = then.isTracked || otherwise.isTracked
        depth = 1 + max(then.depth, otherwise.depth)
    }

    /// Both branches of an `if` may ask the same few questions, which then do not depend on it.
    func isSmallTwin(of other: Choice) -> Bool {
        guard size == other.size, size <= Limits.testsInCondition, test == other.test else { return false }
        return then.isIdentical(to: other.then) && otherwise.isIdentical(to: other.otherwise)
    }
}

/// The answers that hold on one path through the code.
package struct Assumptions {
    private final class Answer {
        let test: Question
        let holds: Bool
        let earlier: Answer?

        init(_ test: Question, holds: Bool, earlier: Answer?) {
            self.test = test
            self.holds = holds
            self.earlier = earlier
        }
    }

    /// Paths share the answers that they start with, so a branch copies nothing.
    private var last: Answer?
    /// A bit for each subject, which rules most questions out at once.
    private var subjectBits: UInt64 = 0

    package init() {}

    private var answers: [Answer] { last.map { Array(sequence(first: $0, next: \.earlier)) } ?? [] }
    package var isEmpty: Bool { last == nil }
    /// The names of the unknowns that were asked about.
    package var subjects: [String] { answers.flatMap { [$0.test.subject] + $0.test.parts } }

    /// Whether the two never hold together.
    package func exclude(_ other: Assumptions) -> Bool {
        answers.contains { other.answer(to: $0.test) == !$0.holds }
            || other.answers.contains { answer(to: $0.test) == !$0.holds }
    }

    /// Where they hold only on a system that is older than some `#available` asks for, the version that it lacks.
    package var systemIsBelow: Double? {
        let tests: [Question] = answers.filter(\.holds).map(\.test)
        return tests.filter { $0.relation == .isBelow && $0.subject == Question.systemName }.compactMap {
            Double($0.value)
        }.min()
    }

    package func answer(to test: Question) -> Bool? {
        var next: Answer? = subjectBits & test.subjectBit == 0 ? nil : last
        var given: Bool?
        while let answer = next {
            next = answer.earlier
            guard answer.test.subjectHash == test.subjectHash, answer.test.subject == test.subject else { continue }
            if answer.holds, answer.test.relation == .equals, let known = test.holds(for: answer.test.value) {
                return known
            }
            if given == nil, answer.test == test { given = answer.holds }
        }
        return given
    }

    package func adding(_ test: Question, _ answer: Bool) -> Assumptions {
        var result = self
        result.last = Answer(test, holds: answer, earlier: last)
        result.subjectBits |= test.subjectBit
        return result
    }

    /// Adds the answers that `condition` cannot come out as `outcome` without.
    package func adding(condition: CodeValue, _ outcome: Bool) -> Assumptions {
        guard case .choice(let choice) = condition else { return self }
        let viaThen: Bool = choice.then.mayBe { $0.boolean == outcome }
        guard viaThen != choice.otherwise.mayBe({ $0.boolean == outcome }) else { return self }
        return adding(choice.test, viaThen).adding(condition: viaThen ? choice.then : choice.otherwise, outcome)
    }
}

extension CodeValue {
    /// What is left of a value that grew past a bound. It may have held the tracked value.
    package static var tooComplex: CodeValue { .unknown(Unknown("", at: nil, isTracked: true)) }

    package static func choosing(_ test: Question, _ then: CodeValue, _ otherwise: CodeValue) -> CodeValue {
        if then.isIdentical(to: otherwise) { return then }
        guard then.size + otherwise.size < Limits.testsInValue else { return .tooComplex }
        return .choice(Choice(test, then: then, otherwise: otherwise))
    }

    package static func holds(_ test: Question) -> CodeValue { .choosing(test, .boolean(true), .boolean(false)) }

    package var size: Int { if case .choice(let choice) = self { choice.size } else { 0 } }

    /// How deeply values nest in it. Lists and symbols cut off what is too deep to walk or free by recursion.
    package var depth: Int {
        switch self {
        case .symbol(let symbol): symbol.depth
        case .list(let list), .table(let list): list.depth
        case .spread(let inner): inner.depth
        case .choice(let choice): choice.depth
        default: 0
        }
    }

    /// Every value that it can be.
    package var leaves: [CodeValue] {
        if case .choice(let choice) = self { choice.then.leaves + choice.otherwise.leaves } else { [self] }
    }

    /// Whether any of its leaves passes the test.
    package func mayBe(_ test: (CodeValue) -> Bool) -> Bool {
        if case .choice(let choice) = self {
            choice.then.mayBe(test) || choice.otherwise.mayBe(test)
        } else {
            test(self)
        }
    }

    var negated: CodeValue { map { $0.boolean.map { .boolean(!$0) } ?? $0 } }

    /// A condition as a single test that is named after its shape, so that it still agrees with itself.
    var asOneTest: CodeValue {
        var (first, shape, parts): (Bool?, Hasher, [String]) = (nil, Hasher(), [])
        func add(_ value: CodeValue) {
            first = first ?? value.boolean
            guard case .choice(let choice) = value else { return shape.combine(value.boolean == first) }
            let test = choice.test
            shape.combine(Pair(test.subjectHash, Pair(test.relation, WordFilter.hash(test.value.utf8))))
            parts += (test.subject.hasPrefix("#") ? test.parts : [test.subject]).filter { !parts.contains($0) }
            add(choice.then)
            add(choice.otherwise)
        }
        add(self)
        var test = Question(subject: "#\(String(shape.finalize(), radix: 36))", value: "true")
        test.parts = parts
        return .choosing(test, .boolean(first == true), .boolean(first != true))
    }

    /// The same tree with other leaves.
    package func map(_ transform: (CodeValue) -> CodeValue) -> CodeValue {
        guard case .choice(let choice) = self else { return transform(self) }
        return replacing(in: choice, choice.then.map(transform), choice.otherwise.map(transform))
    }

    /// The tree without the branches that cannot be taken.
    package func given(_ assumptions: Assumptions) -> CodeValue {
        guard case .choice(let choice) = self, !assumptions.isEmpty else { return self }
        if let answer = assumptions.answer(to: choice.test) {
            return (answer ? choice.then : choice.otherwise).given(assumptions)
        }
        return replacing(in: choice, choice.then.given(assumptions), choice.otherwise.given(assumptions))
    }

    /// `then` where this condition holds, else `otherwise`. Lists stay one list with a choice in the middle, so that
    /// n optional appends give n choices rather than 2ⁿ lists.
    package func select(_ then: CodeValue, _ otherwise: CodeValue) -> CodeValue {
        guard case .list(let left) = then, case .list(let right) = otherwise, left !== right else {
            return map { $0.boolean == false ? otherwise : then }
        }
        let head: Int = zip(left.elements, right.elements).prefix { $0.isIdentical(to: $1) }.count
        let (first, second) = (left.elements[head...], right.elements[head...])
        let tail: Int = zip(first.reversed(), second.reversed()).prefix { $0.isIdentical(to: $1) }.count
        if first.count == tail, second.count == tail { return then }
        let middles: [CodeValue] = [first, second].map { .list(of: $0.dropLast(tail)) }
        let middle: CodeValue = map { middles[$0.boolean == false ? 1 : 0] }
        return .list(of: Array(left.elements.prefix(head)) + middle.elements + Array(first.suffix(tail)))
    }

    private func replacing(in choice: Choice, _ then: CodeValue, _ otherwise: CodeValue) -> CodeValue {
        then.isIdentical(to: choice.then) && otherwise.isIdentical(to: choice.otherwise)
            ? self : .choosing(choice.test, then, otherwise)
    }
}
