import HIGCode
import HIGModel

/// Something of the app's own that a handler does, by which another control can be known to do the same.
struct Step: Hashable {
    enum Kind {
        /// A screen is a controller or a view that it makes.
        case function, state, enumCase, screen
    }

    let kind: Kind
    let name: String
    /// Where the receiver's type is known.
    let member: Member?

    init(_ kind: Kind, _ name: String, _ member: Member? = nil) {
        (self.kind, self.name, self.member) = (kind, name, member)
    }

    var isPrivate: Bool { member?.traits.contains(.private) == true }

    /// Follows "did not find" in a message.
    var phrase: String {
        switch kind {
        case .function: "another call of \(name)()"
        case .state: "other code that sets \(name)"
        case .enumCase: "another use of .\(name)"
        case .screen: "other code that opens \(name)"
        }
    }
}

/// What a handler does itself, with none of its calls entered.
struct Behaviour {
    private(set) var commands: [Step] = []
    /// Whether it also runs code that cannot be named: a closure that was handed in, or a notification's observers.
    private(set) var isOpaque: Bool = false
    private(set) var trace: Trace = Trace()
    /// What a run of it needs, to find the screen that it opens.
    private var handler: (value: CodeValue, arguments: [CodeValue], place: Location)?
    private var control: String?

    /// A system control, which acts by itself and may set a bound state.
    init(control: String, binding: CodeValue) {
        self.control = control
        commands = [Self.state(boundBy: binding)].compactMap { $0 }
    }

    init(
        of handler: CodeValue?, given arguments: [CodeValue] = [], at place: Location, in run: Interpreter,
        code: AppCode
    ) {
        let trace: Trace? = handler.map { run.trace(of: $0, given: arguments, at: place, under: .none) }
        self.init(trace: trace ?? Trace(), in: run, code: code)
        self.handler = handler.map { ($0, arguments, place) }
    }

    init(trace: Trace, in run: Interpreter, code: AppCode) {
        self.trace = trace
        isOpaque = trace.unreadCode != nil
        var queries: [Step] = []
        for effect in trace.effects where !effect.mayOnlyLog {
            if effect.isCall, !effect.isResultUsed, effect.member.map(code.onlyLogs) == true { continue }
            let found: [Step] =
                effect.isCall ? commands(ofCall: effect, code: code) : commands(ofStore: effect, in: run, code: code)
            // A call whose result is used mostly asks a question, and says little of what the handler is for.
            if effect.isResultUsed, effect.member != nil { queries += found } else { commands += found }
        }
        commands = (commands.isEmpty ? queries : commands).uniqued()
    }

    var hasHandler: Bool { handler != nil }

    /// What the handler does where its calls are entered. `finish` sees the run before its writes are undone.
    func trace(under policy: CallPolicy, in run: Interpreter, then finish: () -> Void = {}) -> Trace? {
        handler.map { run.trace(of: $0.value, given: $0.arguments, at: $0.place, under: policy, then: finish) }
    }

    /// It holds no position, since it may stand for an untitled action in a baseline.
    var identity: Fact<String> {
        if let name = commands.first?.name ?? control { return .known(name) }
        if trace.isInert { return .absent }
        let last: Trace.Effect? = trace.effects.last { !$0.mayOnlyLog }
        return Fact(last?.name == "call" ? last?.receiver.unknown?.clues.property?.name : last?.name, isPartial: true)
    }

    var deed: Deed? {
        let acting: [Trace.Effect] = trace.effects.filter(\.acts)
        var steps: [String] = commands.map { $0.kind == .screen ? "open" : $0.name }
        if steps.isEmpty { steps = control.map { [$0] } ?? acting.map(\.name) }
        let values: [CodeValue] = acting.flatMap { [$0.receiver] + $0.values }
        // A title is reworded together with the texts that its handler shows, so only names count.
        let names: [String] = values.compactMap { $0.symbol?.name ?? $0.unknown?.name.lastComponent }
        let operands: [String] = names.filter { $0.utf8.first?.isLetter == true } + commands.map(\.name)
        return Deed(steps: steps.joined(separator: " "), operands: operands.joined(separator: " "))
    }

    /// Equal for two handlers that make the same calls and stores.
    var steps: [String] {
        trace.effects.filter { !$0.isResultUsed }.map { effect in
            "\(effect.name)(\(effect.values.first.flatMap { $0.symbol?.name ?? $0.text?.string ?? $0.typeName } ?? ""))"
        }
    }

    private static func state(boundBy binding: CodeValue) -> Step? {
        guard let name = binding.unknown?.name, name.hasPrefix("$") else { return nil }
        return Step(.state, name.lastComponent.withoutSigil)
    }

    private mutating func commands(ofCall effect: Trace.Effect, code: AppCode) -> [Step] {
        if effect.name == "call" || [.posts, .dispatches, .performsSegue].contains(where: effect.is) {
            isOpaque = true
            return []
        }
        let cases: [Step] = Self.cases(in: effect, code: code)
        guard cases.isEmpty else { return cases }
        if let member = effect.member { return [Step(.function, member.name, member)] }
        if effect.receiver.isNothing, case let type = effect.name.uppercasingFirst, code.isScreen(type) {
            return [Step(.screen, type)]
        }
        if SystemMember.changesState.has(effect.name) {
            if let bound = Self.state(boundBy: effect.receiver) { return [bound] }
            if let property = effect.receiver.unknown?.clues.property { return state(property) }
        }
        // The receiver's type is not known, so the name alone says whether the app may declare it.
        let isUntyped: Bool =
            effect.receiver.typeName.map { code.index.declaredType($0) != nil }
            ?? (effect.receiver.unknown?.clues.staticPath == nil)
        guard isUntyped, !effect.shows, code.menuOnly.isDeclared(effect.name, as: .function, near: effect.location.file)
        else { return [] }
        return [Step(.function, effect.name)]
    }

    private mutating func commands(ofStore effect: Trace.Effect, in run: Interpreter, code: AppCode) -> [Step] {
        guard let member = effect.member, let value = effect.values.first, !value.leaves.allSatisfy(\.isReset) else {
            return []
        }
        if let symbol = value.symbol, symbol.type != nil { return [Step(.enumCase, symbol.name)] }
        // A closure that is put by, as until the menu has closed, is the handler's real work.
        if value.function != nil {
            let later = Behaviour(of: value, at: effect.location, in: run, code: code)
            isOpaque = isOpaque || later.isOpaque
            return later.commands
        }
        // What is set on a screen that the handler has just made is part of opening it.
        if effect.receiver.unknown?.name != "self", effect.receiver.object == nil,
            effect.receiver.typeName.map(code.isScreen) == true
        {
            return []
        }
        let bound: CodeValue? = effect.receiver.object.map { run.field(member.name, of: $0) }
        return bound.flatMap(Self.state(boundBy:)).map { [$0] } ?? state(member)
    }

    /// A binding's state has another name in the view that owns it.
    private mutating func state(_ property: Member) -> [Step] {
        guard property.attributeNames.contains("@Binding") else { return [Step(.state, property.name, property)] }
        isOpaque = true
        return []
    }

    /// The cases of the app's own enums that a call sends. One that only sets an option is no message.
    private static func cases(in effect: Trace.Effect, code: AppCode) -> [Step] {
        guard let symbol = effect.values.first?.symbol, !symbol.name.isEmpty, symbol.name != "init" else { return [] }
        guard let type = symbol.type ?? effect.member?.parameters.first?.type?.name else {
            let isOwn: Bool =
                effect.receiver.unknown?.clues.staticPath == nil
                && code.menuOnly.isDeclared(symbol.name, as: .enumCase, near: effect.location.file)
            return isOwn && !effect.isResultUsed ? [Step(.enumCase, symbol.name)] : []
        }
        let declared: TypeInfo? = code.index.declaredType(type, seenFrom: effect.member?.owner)
        let isCase: Bool =
            declared?.members(named: symbol.name).contains { $0.kind == .enumCase }
            ?? code.menuOnly.isDeclared(symbol.name, as: .enumCase, near: effect.location.file)
        return isCase ? [Step(.enumCase, symbol.name)] : []
    }
}

extension Interpreter {
    /// A handler is plain code, also where it is written among views.
    fileprivate func trace(
        of handler: CodeValue, given arguments: [CodeValue], at place: Location, under policy: CallPolicy,
        then finish: () -> Void = {}
    ) -> Trace {
        let wasBuilding = platform.buildsViews
        uiKit?.buildsViews = false
        defer { uiKit?.buildsViews = wasBuilding }
        return dryRun(policy) {
            _ = apply(handler, toValues: arguments, at: place, isUsed: false)
            finish()
        }
    }

    var uiKit: UIKitPlatform? { platform as? UIKitPlatform }
}

extension CodeValue {
    /// Whether storing it only clears a state.
    var isReset: Bool {
        isNothing || boolean == false || number == 0 || text?.string == "" || (isList && elements.isEmpty)
    }
}
