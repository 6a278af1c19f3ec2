/// A question that only a running app can answer: whether the unknown `subject` equals `value`.
struct Test: Hashable {
    let subject: String
    let value: String
}

/// One of two values, by the answer to a test. A condition is a tree of choices whose leaves are Booleans.
final class Choice {
    static let largest: Int = 96

    let test: Test
    let then: Value
    let otherwise: Value
    /// The number of tests in the tree.
    let size: Int
    let isWatched: Bool
    let depth: Int

    fileprivate init(_ test: Test, then: Value, otherwise: Value) {
        (self.test, self.then, self.otherwise) = (test, then, otherwise)
        size = 1 + then.size + otherwise.size
        isWatched = then.isWatched || otherwise.isWatched
        depth = 1 + max(then.depth, otherwise.depth)
    }
}

/// The answers that hold on one path through the code.
struct Assumptions {
    private var settled: [String: String] = [:]
    private var excluded: Set<Test> = []

    var isEmpty: Bool { settled.isEmpty && excluded.isEmpty }

    func answer(to test: Test) -> Bool? {
        settled[test.subject].map { $0 == test.value } ?? (excluded.contains(test) ? false : nil)
    }

    func adding(_ test: Test, _ answer: Bool) -> Assumptions {
        var result: Assumptions = self
        if answer { result.settled[test.subject] = test.value } else { result.excluded.insert(test) }
        return result
    }

    /// Adds the answers that `condition` cannot come out as `outcome` without.
    func adding(condition: Value, _ outcome: Bool) -> Assumptions {
        guard case .choice(let choice) = condition else { return self }
        let viaThen: Bool = choice.then.leaves.contains { $0.boolean == outcome }
        guard viaThen != choice.otherwise.leaves.contains(where: { $0.boolean == outcome }) else { return self }
        return adding(choice.test, viaThen).adding(condition: viaThen ? choice.then : choice.otherwise, outcome)
    }
}

extension Value {
    /// What is left of a value that grew past a bound. It may have held the watched value.
    static var tooComplex: Value { .unknown(Unknown("", at: nil, isWatched: true)) }

    static func choosing(_ test: Test, _ then: Value, _ otherwise: Value) -> Value {
        if then.isIdentical(to: otherwise) { return then }
        guard then.size + otherwise.size < Choice.largest else { return .tooComplex }
        return .choice(Choice(test, then: then, otherwise: otherwise))
    }

    static func holds(_ test: Test) -> Value { .choosing(test, .boolean(true), .boolean(false)) }

    var size: Int { if case .choice(let choice) = self { choice.size } else { 0 } }

    /// How deeply values nest in it. Lists and symbols cut off what is too deep to walk or free by recursion.
    var depth: Int {
        switch self {
        case .symbol(let symbol): symbol.depth
        case .list(let list), .table(let list): list.depth
        case .spread(let inner): inner.depth
        case .choice(let choice): choice.depth
        default: 0
        }
    }

    /// Every value that it can be.
    var leaves: [Value] {
        if case .choice(let choice) = self { choice.then.leaves + choice.otherwise.leaves } else { [self] }
    }

    var negated: Value { map { $0.boolean.map { .boolean(!$0) } ?? $0 } }

    /// The same tree with other leaves.
    func map(_ transform: (Value) -> Value) -> Value {
        guard case .choice(let choice) = self else { return transform(self) }
        return replacing(in: choice, choice.then.map(transform), choice.otherwise.map(transform))
    }

    /// The tree without the branches that cannot be taken.
    func given(_ assumptions: Assumptions) -> Value {
        guard case .choice(let choice) = self, !assumptions.isEmpty else { return self }
        if let answer = assumptions.answer(to: choice.test) {
            return (answer ? choice.then : choice.otherwise).given(assumptions)
        }
        return replacing(in: choice, choice.then.given(assumptions), choice.otherwise.given(assumptions))
    }

    /// `then` where this condition holds, else `otherwise`. Lists stay one list with a choice in the middle, so that
    /// n optional appends give n choices rather than 2ⁿ lists.
    func select(_ then: Value, _ otherwise: Value) -> Value {
        guard case .list(let left) = then, case .list(let right) = otherwise, left !== right else {
            return map { $0.boolean == false ? otherwise : then }
        }
        let head: Int = zip(left.elements, right.elements).prefix { $0.isIdentical(to: $1) }.count
        let (first, second): (ArraySlice<Value>, ArraySlice<Value>) = (left.elements[head...], right.elements[head...])
        let tail: Int = zip(first.reversed(), second.reversed()).prefix { $0.isIdentical(to: $1) }.count
        if first.count == tail, second.count == tail { return then }
        let middles: [Value] = [first, second].map { .list(of: $0.dropLast(tail)) }
        let middle: Value = map { middles[$0.boolean == false ? 1 : 0] }
        return .list(of: Array(left.elements.prefix(head)) + middle.elements + Array(first.suffix(tail)))
    }

    private func replacing(in choice: Choice, _ then: Value, _ otherwise: Value) -> Value {
        then.isIdentical(to: choice.then) && otherwise.isIdentical(to: choice.otherwise)
            ? self : .choosing(choice.test, then, otherwise)
    }
}
