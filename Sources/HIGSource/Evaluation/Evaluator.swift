import HIGModel

/// A local variable, and through `outer` those declared before it.
final class Variable {
    let name: String
    let cell: Cell
    let type: TypeName?
    /// For a parameter, what was passed.
    let operand: Operand?
    let outer: Variable?
    let count: Int

    init(_ name: String, cell: Cell, type: TypeName?, operand: Operand?, outer: Variable?) {
        (self.name, self.cell, self.type, self.operand, self.outer) = (name, cell, type, operand, outer)
        count = (outer?.count ?? 0) + 1
    }
}

/// What code can see where it runs.
struct Frame {
    let member: Member
    var receiver: Value
    var variables: Variable?
    /// In a SwiftUI view builder, the list that each expression is added to.
    var builder: Cell?

    func variable(_ name: String) -> Variable? {
        var next: Variable? = variables
        while let variable = next, variable.name != name { next = variable.outer }
        return next
    }
}

/// Runs one piece of an app's code on values that may be unknown. Where a condition is unknown it takes both branches
/// and joins what they did into choices. Steps and depth are bounded, so every run ends soon.
final class Evaluator {
    struct Options {
        /// Off where any call counts as an effect.
        var followsCalls: Bool = true
        /// Off where only a type's own helpers are looked into, and a call to any other object is an effect.
        var followsOtherObjects: Bool = true
        /// Methods that are followed even where their result is unused and their arguments are of no interest.
        var entering: Set<Member> = []
        var buildsViews: Bool = false
        /// The case of `forceTouchCapability`, where it is assumed.
        var capability: String?
    }

    private static let mostSteps: Int = 30_000
    private static let deepest: Int = 160
    private static let mostVariables: Int = 400
    /// A larger condition is treated as one unknown, since each of its leaves repeats a whole branch.
    private static let largestCondition: Int = 4

    let index: AppIndex
    let options: Options
    var frame: Frame
    var trace: Trace = Trace()
    /// Every system object that the run made.
    var objects: [Object] = []
    /// The members being run. None is entered twice, which ends recursion.
    var active: [Member] = []
    var entered: Set<Member> = []
    private(set) var assumptions: Assumptions = Assumptions()
    private var cells: [Value] = []
    /// The earlier values of the cells written in the present branch.
    private var journal: [(cell: Cell, value: Value)] = []
    private var steps: Int = 0
    private var depth: Int = 0
    private var serial: Int = 0

    init(in member: Member, index: AppIndex, options: Options = Options()) {
        (self.index, self.options) = (index, options)
        let instance: Value = .unknown(Unknown("self", type: member.owner, at: member.location))
        let type: Value? = member.traits.contains(.static) ? member.owner.map(Value.type) : nil
        frame = Frame(member: member, receiver: type ?? instance)
    }

    var language: SourceLanguage { frame.member.language }

    func location(_ node: Node) -> Location { frame.member.location(of: node) }

    /// Runs the member that the evaluator was made for. Parameters that `argument` gives no value are unknown.
    @discardableResult
    func run(argument: (Int, Parameter) -> Value? = { _, _ in nil }) -> Value {
        let member: Member = frame.member
        let values: [Operand?] = member.parameters.enumerated().map { position, parameter in
            let value: Value = argument(position, parameter) ?? unknown(named: parameter.name, at: member.location)
            return Operand(value: value, location: member.location)
        }
        return invoke(member, on: frame.receiver, with: values, at: nil)
    }

    // MARK: Memory

    func allocate(_ value: Value) -> Cell {
        cells.append(value)
        return cells.count - 1
    }

    subscript(cell: Cell) -> Value {
        get { cells[cell].given(assumptions) }
        set {
            journal.append((cell, cells[cell]))
            cells[cell] = newValue
        }
    }

    func field(_ name: String, of object: Object) -> Value { object.fields[name].map { self[$0] } ?? .nothing }

    func declare(_ name: String, _ value: Value, type: TypeName? = nil, operand: Operand? = nil) {
        guard (frame.variables?.count ?? 0) < Self.mostVariables else {
            steps = Self.mostSteps
            return
        }
        let cell: Cell = operand?.cell ?? allocate(value)
        frame.variables = Variable(name, cell: cell, type: type, operand: operand, outer: frame.variables)
    }

    /// Runs `body`, and forgets the variables that it declares.
    func scoped(_ body: () -> Value) -> Value {
        let saved: Frame = frame
        defer { frame = saved }
        return body()
    }

    // MARK: Bounds and unknowns

    /// Every recursion passes through here.
    func bounded(at place: @autoclosure () -> Location, _ body: () -> Value) -> Value {
        steps += 1
        guard steps < Self.mostSteps, depth < Self.deepest else { return blind(at: place()) }
        depth += 1
        defer { depth -= 1 }
        return body()
    }

    func blind(at place: Location) -> Value {
        trace.blindSpot = trace.blindSpot ?? place
        return unknown(at: place)
    }

    /// Without a name, or with one too long to keep, it equals no other.
    func unknown(named name: String? = nil, type: String? = nil, at place: Location?, isWatched: Bool = false) -> Value
    {
        serial += 1
        let kept: String = name.flatMap { $0.utf8.count < 200 ? $0 : nil } ?? "#\(serial)"
        return .unknown(Unknown(kept, type: type, at: place, isWatched: isWatched))
    }

    /// The result of an operation that is not modelled. The watched value escapes through it.
    func unknown(from inputs: [Value], at place: Location) -> Value {
        if inputs.contains(where: \.isWatched) { trace.escape = trace.escape ?? place }
        return unknown(at: place)
    }

    /// A condition that is independent of all others.
    func anyCondition() -> Value {
        serial += 1
        return .holds(Test(subject: "#\(serial)", value: "true"))
    }

    func record(_ effect: Trace.Effect) {
        trace.effects.append(effect)
        _ = unknown(from: effect.values + [effect.receiver], at: effect.location)
    }

    // MARK: Branching

    /// Runs the branches that `condition` allows, and joins their results and their writes.
    func fork(_ condition: Value, then: () -> Value, otherwise: () -> Value) -> Value {
        var condition: Value = condition.given(assumptions)
        if let known = condition.boolean { return known ? then() : otherwise() }
        if condition.size > Self.largestCondition || condition.leaves.contains(where: { $0.boolean == nil }) {
            condition = anyCondition()
        }
        return bounded(at: frame.member.location) {
            let older: Int = cells.count
            let (first, firstWrites): (Value, [Cell: Value]) = branch(condition, true, olderCells: older, then)
            let (second, secondWrites): (Value, [Cell: Value]) = branch(condition, false, olderCells: older, otherwise)
            for cell in Set(firstWrites.keys).union(secondWrites.keys) {
                steps += 1
                self[cell] = condition.select(firstWrites[cell] ?? cells[cell], secondWrites[cell] ?? cells[cell])
            }
            return condition.select(first, second)
        }
    }

    /// Runs `body` for each value that `value` can be.
    func distribute(_ value: Value, _ body: (Value) -> Value) -> Value {
        guard case .choice(let choice) = value else { return body(value) }
        return fork(.holds(choice.test)) {
            distribute(choice.then, body)
        } otherwise: {
            distribute(choice.otherwise, body)
        }
    }

    /// Runs one branch, and undoes its writes to the cells that were there before it.
    private func branch(_ condition: Value, _ outcome: Bool, olderCells: Int, _ body: () -> Value)
        -> (Value, [Cell: Value])
    {
        let (saved, start): (Assumptions, Int) = (assumptions, journal.count)
        assumptions = saved.adding(condition: condition, outcome)
        let result: Value = body()
        var writes: [Cell: Value] = [:]
        for entry in journal[start...].reversed() where entry.cell < olderCells {
            if writes[entry.cell] == nil { writes[entry.cell] = cells[entry.cell] }
            cells[entry.cell] = entry.value
        }
        journal.removeSubrange(start...)
        assumptions = saved
        return (result, writes)
    }
}
