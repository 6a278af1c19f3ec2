import HIGModel

/// Runs one piece of a program on values that may be unknown. Where a condition is unknown it takes both branches and
/// joins what they did into choices. Steps and depth are bounded, so every run ends soon.
package final class Interpreter {
    private typealias Branch = (result: CodeValue, writes: [Cell: CodeValue], hasAborted: Bool)

    package let index: CodeIndex
    package let platform: any Platform
    package var policy: CallPolicy
    package var frame: Frame
    package var trace: Trace = Trace()
    /// Every system object that the run made.
    package private(set) var objects: [Object] = []
    /// The members being run. None is entered twice, which ends recursion.
    var active: [Member] = []
    package var entered: Set<Member> = []
    /// Values that properties are taken to hold, whichever object has them.
    package var storedValues: [Member: CodeValue] = [:]
    package internal(set) var assumptions: Assumptions = Assumptions()
    /// Where it is set, the `else` of an `#available` for a later iOS runs too. Otherwise code runs on the current one.
    package var oldestSystem: OSVersion?
    /// Set by a call that never returns, until the path that made it is dropped.
    var hasAborted: Bool = false
    /// Nil in a dry run, whose policy may give other values.
    var constants: [Member: CodeValue]? = [:]
    private var loops: Int = 0
    private var cells: [CodeValue] = []
    /// The earlier values of the cells written in the present branch.
    private var journal: [(cell: Cell, value: CodeValue)] = []
    private var steps: Int = 0
    private var depth: Int = 0
    private var serial: Int = 0

    package init(in member: Member, index: CodeIndex, platform: any Platform, policy: CallPolicy = .useful) {
        self.index = index
        self.platform = platform
        self.policy = policy
        frame = Frame(member)
    }

    var language: SourceLanguage { frame.member.language }

    package func location(_ node: Node) -> Location { frame.member.location(of: node) }

    /// Runs the member that the interpreter was made for, or gives its initial value. The parameters that `arguments`
    /// has no value for, by their position, are unknown.
    @discardableResult
    package func run(with arguments: [Int: CodeValue] = [:]) -> CodeValue {
        let member = frame.member
        let operands: [Operand?] = member.parameters.enumerated().map { position, parameter in
            Operand(arguments[position] ?? unknown(named: parameter.name, at: member.location), at: member.location)
        }
        return invoke(member, on: frame.receiver, with: operands, at: nil)
    }

    /// What `body` would do under another policy. It has steps of its own, and what it writes is undone.
    package func dryRun(_ policy: CallPolicy, _ body: () -> Void) -> Trace {
        let saved = (policy: self.policy, trace: trace, steps: steps, objects: objects.count, constants: constants)
        self.policy = policy
        constants = nil
        trace = Trace()
        steps = Limits.steps - Limits.stepsOfDryRun
        defer {
            self.policy = saved.policy
            trace = saved.trace
            steps = saved.steps
            constants = saved.constants
            objects.removeSubrange(saved.objects...)
        }
        _ = branch(.boolean(true), true, olderCells: cells.count) {
            body()
            return .nothing
        }
        return trace
    }

    // MARK: Memory

    package func allocate(_ value: CodeValue) -> Cell {
        cells.append(value)
        return cells.count - 1
    }

    package subscript(cell: Cell) -> CodeValue {
        get { cells[cell].given(assumptions) }
        set {
            journal.append((cell, cells[cell]))
            cells[cell] = newValue
        }
    }

    package func field(_ name: String, of object: Object) -> CodeValue {
        object.fields[name].map { self[$0] } ?? .nothing
    }

    /// The fields that have no operand are nil.
    package func makeObject(
        _ type: String, kind: Object.Kind = .system, fields: [String], given: [String: Operand] = [:],
        at place: Location
    ) -> Object {
        let object = Object(type, kind: kind, fields: Fields(names: fields, first: cells.count), at: place)
        cells += repeatElement(.nothing, count: fields.count)
        for (name, operand) in given { if let cell = object.fields[name] { cells[cell] = operand.value } }
        object.operands = given
        object.isRepeated = loops > 0
        object.availableFrom = availableFrom
        if kind == .system { objects.append(object) }
        return object
    }

    package func copy(_ object: Object, replacing changes: [String: CodeValue] = [:]) -> Object {
        let fields = Fields(names: object.fields.names, first: cells.count)
        let copy = Object(object.type, kind: object.kind, fields: fields, at: object.location)
        for (offset, name) in fields.names.enumerated() {
            cells.append(changes[name] ?? self[object.fields.first + offset])
        }
        copy.operands = object.operands
        copy.isTracked = object.isTracked
        copy.isRepeated = object.isRepeated
        copy.availableFrom = object.availableFrom
        return copy
    }

    func declare(_ name: String, _ value: CodeValue, type: TypeName? = nil, operand: Operand? = nil) {
        guard (frame.variables?.count ?? 0) < Limits.listLength else {
            steps = Limits.steps
            return
        }
        let cell: Cell = operand?.cell ?? allocate(value)
        frame.variables = Variable(name, cell: cell, type: type, operand: operand, outer: frame.variables)
    }

    /// Runs `body`, and forgets the variables that it declares.
    func scoped(_ body: () -> CodeValue) -> CodeValue {
        let saved = frame
        defer { frame = saved }
        return body()
    }

    /// Runs `body` as a round of a loop.
    package func repeating(_ body: () -> CodeValue) -> CodeValue {
        loops += 1
        defer { loops -= 1 }
        return body()
    }

    // MARK: Bounds and unknowns

    /// Every recursion passes through here.
    package func bounded(at place: @autoclosure () -> Location, _ body: () -> CodeValue) -> CodeValue {
        steps += 1
        guard steps < Limits.steps, depth < Limits.depth else { return unread(at: place()) }
        depth += 1
        defer { depth -= 1 }
        return body()
    }

    /// The result of code that cannot be read, or lies past a bound.
    package func unread(at place: Location) -> CodeValue {
        trace.unreadCode = trace.unreadCode ?? place
        return unknown(at: place)
    }

    /// Without a name, or with one too long to keep, it equals no other.
    package func unknown(
        named name: String? = nil, _ clues: Unknown.Clues = .init(), at place: Location?, isTracked: Bool = false
    ) -> CodeValue {
        serial += 1
        let kept: String = name.flatMap { $0.utf8.count < Limits.textLength ? $0 : nil } ?? "#\(serial)"
        return .unknown(Unknown(kept, at: place, isTracked: isTracked, clues: clues))
    }

    /// The result of an operation that is not modelled. The tracked value escapes through it.
    package func unknown(from inputs: [CodeValue], at place: Location) -> CodeValue {
        if inputs.contains(where: \.isTracked) { trace.escape = trace.escape ?? place }
        return unknown(at: place)
    }

    /// A condition that is independent of all others.
    func anyCondition() -> CodeValue {
        serial += 1
        return .holds(Question(subject: "#\(serial)", value: "true"))
    }

    func record(_ effect: Trace.Effect) {
        var effect = effect
        effect.conditions = assumptions
        trace.effects.append(effect)
        if policy.endsAtFirstAct, effect.acts { steps = Limits.steps }
        if effect.receiver.isTracked || effect.values.contains(where: \.isTracked) {
            trace.escape = trace.escape ?? effect.location
        }
    }

    // MARK: Branching

    /// Runs the branches that `condition` allows, and joins their results and their writes.
    func fork(_ condition: CodeValue, then: () -> CodeValue, otherwise: () -> CodeValue = { .nothing }) -> CodeValue {
        var condition = condition.given(assumptions)
        if let known = condition.boolean { return known ? then() : otherwise() }
        if condition.mayBe({ $0.boolean == nil }) { condition = anyCondition() }
        if condition.size > Limits.testsInCondition { condition = condition.asOneTest }
        return bounded(at: frame.member.location) {
            let older = cells.count
            var first = branch(condition, true, olderCells: older, then)
            var second = branch(condition, false, olderCells: older, otherwise)
            if first.hasAborted { first = second }
            if second.hasAborted { second = first }
            hasAborted = hasAborted || first.hasAborted
            for cell in first.writes.keys + second.writes.keys.filter({ first.writes[$0] == nil }) {
                steps += 1
                self[cell] = condition.select(first.writes[cell] ?? cells[cell], second.writes[cell] ?? cells[cell])
            }
            return condition.select(first.result, second.result)
        }
    }

    /// Runs `body` for each value that `value` can be.
    package func distribute(_ value: CodeValue, _ body: (CodeValue) -> CodeValue) -> CodeValue {
        guard case .choice(let choice) = value else { return body(value) }
        return fork(.holds(choice.test)) {
            distribute(choice.then, body)
        } otherwise: {
            distribute(choice.otherwise, body)
        }
    }

    /// Runs `body` for each option, exactly one of which holds. `subject` names the question.
    package func either<Option>(
        of options: ArraySlice<Option>, subject: @autoclosure () -> String, name: (Option) -> String,
        _ body: (Option) -> CodeValue
    ) -> CodeValue {
        guard let first = options.first, options.count > 1 else { return options.first.map(body) ?? .nothing }
        return fork(.holds(Question(subject: subject(), value: name(first)))) {
            body(first)
        } otherwise: {
            either(of: options.dropFirst(), subject: subject(), name: name, body)
        }
    }

    /// Runs one branch, and undoes its writes to the cells that were there before it.
    private func branch(_ condition: CodeValue, _ outcome: Bool, olderCells: Int, _ body: () -> CodeValue) -> Branch {
        let saved = (assumptions: assumptions, journal: journal.count, hasAborted: hasAborted)
        assumptions = assumptions.adding(condition: condition, outcome)
        hasAborted = false
        let result = body()
        var writes: [Cell: CodeValue] = [:]
        for entry in journal[saved.journal...].reversed() where entry.cell < olderCells {
            if writes[entry.cell] == nil { writes[entry.cell] = cells[entry.cell] }
            cells[entry.cell] = entry.value
        }
        journal.removeSubrange(saved.journal...)
        assumptions = saved.assumptions
        defer { hasAborted = saved.hasAborted }
        return (result, writes, hasAborted)
    }
}
