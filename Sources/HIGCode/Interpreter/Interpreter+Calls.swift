import HIGModel

/// Finds what a call calls: a variable, the platform's API, the program's own function, or unseen code.
extension Interpreter {
    func evaluateCall(_ callee: Node, _ arguments: [Node.Argument], at place: Location, isUsed: Bool) -> CodeValue {
        func call(_ name: String) -> Call {
            var call = Call(name, arguments.map(operand), at: place)
            call.isResultUsed = isUsed
            return call
        }
        // `make(for:)` only names a function.
        if let last = arguments.last, last.label != nil, place.file.text.has(":)", at: place.range.upperBound - 2) {
            return evaluate(callee)
        }
        switch callee.kind {
        case .name(let name):
            if let variable = frame.variable(name) {
                return apply(self[variable.cell], to: arguments.map(operand), at: place, isUsed: isUsed)
            }
            return standardEffect(name, arguments, isQualified: false, at: place) ?? function(call(name))
        case .member(nil, let name):
            let made = call(name)
            let known: CodeValue? = name == "init" ? platform.function(made, in: self) : nil
            return known ?? .symbol(Symbol(name, operands: made.operands, at: place))
        case .member(let base?, let name):
            if case .name(let qualifier) = base.kind, frame.variable(qualifier) == nil {
                if name == "init", qualifier.startsWithCapital { return construct(call(qualifier)) }
                // `SwiftUI.Section`, where the app has a `Section` of its own.
                if StandardNames.modules.contains(qualifier) {
                    if let value = standardEffect(name, arguments, isQualified: true, at: place) { return value }
                    let made = call(name)
                    return systemFunction(made) ?? unfollowed(made, on: .type(qualifier))
                }
            }
            if name == "init", base.lastName == "self", let own = frame.variable("self") {
                self[own.cell] = construct(call(frame.member.ownerOrFile))
                return self[own.cell].map { $0.isNothing ? .nothing : .boolean(true) }
            }
            let receiver = evaluate(base)
            if isLogger(receiver, method: name) { return log(arguments, at: place) }
            return method(call(name), of: receiver, writtenAs: base)
        case .list, .dictionary: return arguments.isEmpty ? .list(of: []) : unknown(at: place)
        default: return apply(evaluate(callee), to: arguments.map(operand), at: place, isUsed: isUsed)
        }
    }

    package func operand(_ argument: Node.Argument) -> Operand {
        let node = argument.value
        if case .unary("&", let target) = node.kind { makeUnique(target) }
        var operand = Operand(
            evaluate(node), label: argument.label, isTrailing: argument.isTrailing, at: location(node))
        operand.isWritten = true
        if case .unary("&", let target) = node.kind {
            operand.cell = cell(of: target)
        } else if !language.has(.valueSemantics), operand.value.isList {
            operand.cell = cell(of: node)
        }
        if let passed = origin(of: node) {
            operand.location = passed.location
            operand.suppliedBy = passed.suppliedBy
        }
        return operand
    }

    /// What a caller passed, where an expression only hands that on or turns it into text: `title`, `self.title`,
    /// `kind.rawValue`, `localized(title)`.
    package func origin(of node: Node, isDerived: Bool = false) -> Operand? {
        var passed: Operand?
        switch node.kind {
        case .name(let name): passed = frame.variable(name).map(\.operand) ?? frame.receiver.object?.operands[name]
        case .member(let base?, let name):
            passed = object(at: base)?.operands[name] ?? origin(of: base, isDerived: true)
        case .call(let callee, let arguments):
            passed =
                arguments.first.flatMap { origin(of: $0.value, isDerived: true) }
                ?? callee.base.flatMap { origin(of: $0, isDerived: true) }
        case .cast(let inner, _), .binary("??", let inner, _), .unary(_, let inner):
            passed = origin(of: inner, isDerived: isDerived)
        default: break
        }
        guard var passed, passed.suppliedBy != nil else { return nil }
        passed.cell = nil
        // What is made from a model object is not given by whoever passed the object.
        return !isDerived || passed.value.mayBe { $0.text != nil || $0.symbol != nil } ? passed : nil
    }

    /// Calls a value: a closure, a method, a selector or a type.
    func apply(_ callee: CodeValue, to operands: [Operand], at place: Location, isUsed: Bool = true) -> CodeValue {
        distribute(callee) { callee in
            var call = Call("call", operands, at: place)
            call.isResultUsed = isUsed
            switch callee {
            case .nothing: return send(call, to: callee)
            case .type(let name): return construct(call.named(name))
            case .function(let function): return enter(function, with: operands, at: place, yields: isUsed)
            default:
                return distribute((policy.entersOtherObjects ? assignedValue(of: callee) : nil) ?? callee) {
                    $0.function.map { enter($0, with: operands, at: place, yields: isUsed) } ?? unfollowed(call, on: $0)
                }
            }
        }
    }

    package func apply(_ callee: CodeValue, toValues values: [CodeValue], at place: Location, isUsed: Bool = true)
        -> CodeValue
    {
        apply(callee, to: values.map { Operand($0, at: place) }, at: place, isUsed: isUsed)
    }

    func send(_ call: Call, to receiver: CodeValue) -> CodeValue {
        guard !receiver.isNothing else {
            // It counts all the same, so that a value wrongly taken for nil cannot hide what the code does.
            record(.init(name: call.name, isCall: true, receiver: receiver, values: call.values, location: call.place))
            return .nothing
        }
        if call.name == "init", let type = receiver.typeName { return construct(call.named(type)) }
        // `Outer.Inner(…)`.
        if case .type(let outer) = receiver, call.name.startsWithCapital, index.type("\(outer).\(call.name)") != nil {
            return construct(call.named("\(outer).\(call.name)"))
        }
        return platform.method(call, of: receiver, in: self) ?? builtInMethod(call, of: receiver)
            ?? declaredMethod(call, of: receiver) ?? unfollowed(call, on: receiver)
    }

    func systemFunction(_ call: Call) -> CodeValue? { platform.function(call, in: self) ?? builtInFunction(call) }

    /// A call that is not entered. It may run the closures and change the lists and objects that it is given.
    package func unfollowed(_ call: Call, on receiver: CodeValue, member: Member? = nil) -> CodeValue {
        if call.operands.isEmpty, member == nil, readsProperty(call, of: receiver) {
            return undeclared(call.name, of: receiver, at: call.place)
        }
        var effect = Trace.Effect(
            name: call.name.lowercasingFirst, isCall: true, receiver: receiver, values: call.values,
            location: call.place)
        effect.member = member
        effect.isResultUsed = call.isResultUsed
        effect.mayOnlyLog = member == nil && soundsLikeLogging(call, on: receiver)
        record(effect)
        for object in ([receiver] + call.values).compactMap(\.object) where object.kind == .system {
            platform.forgetState(of: object, at: call.place, in: self)
        }
        for operand in call.operands {
            // A call whose result is wanted is there to make something of a list, not to change it.
            if let cell = operand.cell, language.has(.valueSemantics) || !call.isResultUsed {
                self[cell] = unknown(at: call.place)
            }
            guard let function = operand.value.function, case .closure = function.code, !platform.buildsViews else {
                continue
            }
            _ = fork(anyCondition()) { enter(function, with: [], at: call.place, yields: false) }
        }
        return result(of: call, on: receiver)
    }

    /// Equal calls give equal unknowns.
    private func result(of call: Call, on receiver: CodeValue) -> CodeValue {
        let base: CodeValue? = receiver.isNothing ? nil : receiver
        guard !call.operands.isEmpty else { return undeclared(call.name, of: base, at: call.place) }
        // An unseen look-up that is given one of two keys gives the text of that one.
        if call.isResultUsed, let keys = call.values.first, keys.size == 1, keys.leaves.allSatisfy({ $0.text != nil }) {
            return keys.map { key in
                var single = call
                single.operands[0].value = key
                return result(of: single, on: receiver)
            }
        }
        let identities: [String] = call.values.compactMap(\.identity)
        let isNamed: Bool = identities.count == call.operands.count && !receiver.isTracked
        let name: String? = isNamed ? path("\(call.name)(\(identities.joined(separator: ",")))", of: base) : nil
        var clues = clues(about: call.name, of: base)
        clues.texts += call.values.flatMap(\.givenTexts)
        return unknown(named: name, clues, at: call.place)
    }

    private func readsProperty(_ call: Call, of receiver: CodeValue) -> Bool {
        if receiver.typeName.map(StandardNames.bundleTypes.contains) == true { return true }
        return language.has(.messages) && receiver.object?.kind == .system
    }

    private func function(_ call: Call) -> CodeValue {
        let isType: Bool = call.name.startsWithCapital && !language.has(.capitalisedMembers)
        if !isType, let value = systemFunction(call) { return value }
        for receiver in language.has(.implicitSelf) ? implicitReceivers : [] {
            if let value = declaredMethod(call, of: receiver) { return value }
        }
        if call.name == "self" || call.name == "Self", let type = frame.receiver.typeName {
            return construct(call.named(type))
        }
        if isType, StandardNames.localizers.contains(call.name), let value = builtInFunction(call) { return value }
        if let value = declaredMethod(call, of: .nothing) { return value }
        if isType { return construct(call) }
        let own = frame.receiver
        if let value = platform.method(call, of: own, in: self) { return value }
        return (own.unknown == nil ? builtInMethod(call, of: own) : nil) ?? unfollowed(call, on: own)
    }

    private func method(_ call: Call, of receiver: CodeValue, writtenAs base: Node) -> CodeValue {
        if let type = receiver.leaves.first?.object?.type,
            index.members(named: call.name, of: type).joined().contains(where: { $0.traits.contains(.mutating) })
        {
            makeUnique(base)
            return distribute(cell(of: base).map { self[$0] } ?? receiver) { send(call, to: $0) }
        }
        if changesList(call.name), receiver.leaves.allSatisfy(mayBeChanged), cell(of: base) != nil {
            if let owner = base.base { makeUnique(owner) }
            if let cell = cell(of: base) {
                change(cell, by: call)
                // An added `.member` has the type of the list's elements.
                if case .name(let name) = base.kind { self[cell] = coerce(self[cell], to: frame.variable(name)?.type) }
            }
            return unknown(at: call.place)
        }
        return distribute(receiver) { send(call, to: $0) }
    }
}

extension CodeValue {
    /// The whole texts that it can be, or that the call it comes from was given.
    package var givenTexts: [String] {
        leaves.flatMap { leaf -> [String] in
            guard let text = leaf.text else { return leaf.unknown?.clues.texts ?? [] }
            return text.isPartial ? [] : [text.key ?? text.string]
        }
    }
}
