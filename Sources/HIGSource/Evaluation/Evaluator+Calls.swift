import HIGModel

extension Evaluator {
    func call(_ callee: Node, _ arguments: [Node.Argument], at place: Location, isUsed: Bool) -> Value {
        if Logging.isLogger(callee) {
            for argument in arguments where handsOnWatchedObject(argument.value) { _ = evaluate(argument.value) }
            return .nothing
        }
        switch callee.kind {
        case .name(let name): return call(function: name, arguments.map(operand), at: place, isUsed: isUsed)
        case .member(nil, let name): return implicitCall(name, arguments.map(operand), at: place)
        case .member(let base?, let name): return call(method: name, of: base, arguments, at: place, isUsed: isUsed)
        case .list, .dictionary: return arguments.isEmpty ? .list(of: []) : unknown(at: place)
        default: return apply(evaluate(callee), to: arguments.map(operand), at: place)
        }
    }

    func operand(_ argument: Node.Argument) -> Operand {
        let node: Node = argument.value
        var operand: Operand = Operand(
            label: argument.label, value: evaluate(node), location: location(node), isTrailing: argument.isTrailing)
        if case .unary("&", let target) = node.kind {
            operand.cell = cell(of: target)
        } else if language != .swift, case .list = operand.value {
            operand.cell = cell(of: node)
        }
        if let passed = node.passedName.flatMap(frame.variable)?.operand, passed.suppliedBy != nil {
            (operand.location, operand.suppliedBy) = (passed.location, passed.suppliedBy)
        }
        return operand
    }

    /// Calls a value: a closure, a method, a type or the completion handler.
    func apply(_ callee: Value, to operands: [Operand], at place: Location) -> Value {
        distribute(callee) { callee in
            switch callee {
            case .completion: return .nothing
            case .nothing: return send("call", to: callee, operands, at: place, isUsed: true)
            case .type(let name): return construct(name, operands, at: place)
            case .function(let function):
                switch function.code {
                case .closure: return enter(function, with: operands, at: place, isBuilder: false)
                case .method("init", let receiver): return construct(receiver.typeName ?? "", operands, at: place)
                case .method(let name, let receiver):
                    let all: [Member] = candidates(named: name, of: receiver).joined().filter {
                        $0.parameters.count == operands.count
                    }
                    guard all.count == 1 else { return unfollowed(name, on: receiver, operands, at: place) }
                    return invoke(all[0], on: receiver, with: operands, at: place)
                }
            default: return unfollowed("call", on: callee, operands, at: place)
            }
        }
    }

    func apply(_ callee: Value, toValues values: [Value], at place: Location) -> Value {
        apply(callee, to: values.map { Operand(value: $0, location: place) }, at: place)
    }

    func send(_ name: String, to receiver: Value, _ operands: [Operand], at place: Location, isUsed: Bool) -> Value {
        guard !receiver.isNothing else {
            // It counts all the same, so that a value wrongly taken for nil cannot hide what the code does.
            record(.init(name: name, isCall: true, receiver: receiver, values: operands.map(\.value), location: place))
            return .nothing
        }
        if name == "init", let type = receiver.typeName { return construct(type, operands, at: place) }
        // `Outer.Inner(…)`.
        if case .type(let outer) = receiver, index.type("\(outer).\(name)") != nil {
            return construct("\(outer).\(name)", operands, at: place)
        }
        return builtInMethod(name, of: receiver, operands, at: place)
            ?? declaredMethod(name, of: receiver, operands, at: place, isUsed: isUsed)
            ?? viewModifier(name, of: receiver, operands, at: place)
            ?? unfollowed(name, on: receiver, operands, at: place)
    }

    /// A call into code that is not seen. It may run the closures and change the lists and objects that it is given.
    func unfollowed(_ name: String, on receiver: Value, _ operands: [Operand], at place: Location) -> Value {
        let values: [Value] = operands.map(\.value)
        // Objective-C reads a property by sending a message.
        if operands.isEmpty, receiver.isBundle || (language == .objectiveC && receiver.object?.role != nil) {
            return undeclared(name, of: receiver, at: place)
        }
        record(.init(name: name.lowercasingFirst, isCall: true, receiver: receiver, values: values, location: place))
        spoil(receiver, at: place)
        for operand in operands {
            if let cell = operand.cell, !SystemTypes.onlyReadsLists(name) { self[cell] = unknown(at: place) }
            spoil(operand.value, at: place)
            guard case .function(let function) = operand.value, !options.buildsViews else { continue }
            _ = fork(
                anyCondition(), then: { enter(function, with: [], at: place, isBuilder: false, yields: false) },
                otherwise: { .nothing })
        }
        let identities: [String] = values.compactMap(\.identity)
        guard identities.count == values.count, !receiver.isWatched else { return unknown(at: place) }
        let path: String = values.isEmpty ? name : "\(name)(\(identities.joined(separator: ",")))"
        return undeclared(path, of: receiver.isNothing ? nil : receiver, at: place)
    }

    private func spoil(_ value: Value, at place: Location) {
        guard let object = value.object, let cell = object.fields["attributes"] else { return }
        self[cell] = unknown(at: place)
    }

    private func handsOnWatchedObject(_ node: Node) -> Bool {
        node.contains { inner in
            guard case .call(let callee, let arguments) = inner.kind, callee.lastName?.mentions("tring") != true
            else { return false }
            return arguments.contains { cell(of: $0.value).flatMap { self[$0].object?.isWatched } == true }
        }
    }

    private func call(function name: String, _ operands: [Operand], at place: Location, isUsed: Bool) -> Value {
        if let variable = frame.variable(name) { return apply(self[variable.cell], to: operands, at: place) }
        if let value = builtInFunction(name, operands, at: place) { return value }
        for receiver in language == .objectiveC ? [] : implicitReceivers {
            if let value = declaredMethod(name, of: receiver, operands, at: place, isUsed: isUsed) { return value }
        }
        if name == "self" || name == "Self", let type = frame.receiver.typeName {
            return construct(type, operands, at: place)
        }
        if let value = declaredMethod(name, of: .nothing, operands, at: place, isUsed: isUsed) { return value }
        if name.startsWithCapital, language != .cSharp { return construct(name, operands, at: place) }
        return frame.receiver.text.flatMap { builtInMethod(name, of: .text($0), operands, at: place) }
            ?? unfollowed(name, on: frame.receiver, operands, at: place)
    }

    private func call(
        method name: String, of base: Node, _ arguments: [Node.Argument], at place: Location, isUsed: Bool
    )
        -> Value
    {
        if name == "init", case .name(let type) = base.kind, type.startsWithCapital {
            return construct(type, arguments.map(operand), at: place)
        }
        // `SwiftUI.Section`, where the app has a `Section` of its own.
        if case .name(let module) = base.kind, module == "SwiftUI" || module == "UIKit" {
            let operands: [Operand] = arguments.map(operand)
            return builtInFunction(name, operands, at: place)
                ?? unfollowed(name, on: .type(module), operands, at: place)
        }
        if let type = base.lastName, type.startsWithCapital || type == "string", frame.variable(type) == nil,
            SystemTypes.isBuiltIn(type)
        {
            let operands: [Operand] = arguments.map(operand)
            return builtInClassMethod(name, of: type, operands, at: place)
                ?? send(name, to: .type(type), operands, at: place, isUsed: isUsed)
        }
        let receiver: Value = evaluate(base)
        let operands: [Operand] = arguments.map(operand)
        if name == "init", base.lastName == "self", let own = frame.variable("self") {
            self[own.cell] = construct(frame.member.home, operands, at: place)
            return self[own.cell].map { $0.isNothing ? .nothing : .boolean(true) }
        }
        if let cell = cell(of: base), mutate(cell, by: name, operands, at: place) { return unknown(at: place) }
        return distribute(receiver) { send(name, to: $0, operands, at: place, isUsed: isUsed) }
    }

    private func implicitCall(_ name: String, _ operands: [Operand], at place: Location) -> Value {
        if name == "init", let type = ObjectRole.typeName(inferredFrom: operands.compactMap(\.label)) {
            return construct(type, operands, at: place)
        }
        return .symbol(Symbol(name, operands: operands, at: place))
    }

    /// The members of a receiver, or without one the globals.
    private func candidates(named name: String, of receiver: Value) -> [[Member]] {
        if receiver.isNothing { return [index.globals(named: name, seenFrom: frame.member.tokens.source)] }
        return receiver.typeName.map { index.members(named: name, of: $0) } ?? []
    }

    private func declaredMethod(
        _ name: String, of receiver: Value, _ operands: [Operand], at place: Location, isUsed: Bool
    )
        -> Value?
    {
        let isOfInterest: Bool = isUsed || receiver.isOfInterest || operands.contains { $0.value.isOfInterest }
        let isOwn: Bool = receiver.isNothing || receiver.isWatched || receiver.identity == "self"
        guard options.followsCalls, isOwn || options.followsOtherObjects,
            isOfInterest || options.entering.contains(where: { $0.name == name })
        else {
            return nil
        }
        for group in candidates(named: name, of: receiver) {
            if let first = group.first, first.kind == .enumCase {
                return .symbol(Symbol(name, type: first.owner, operands: operands, at: place))
            }
            let fitting: [Member] = group.filter { $0.kind == .function && $0.arrange(operands) != nil }
            guard let member = fitting.first else {
                guard group.contains(where: { $0.kind != .function }), !receiver.isNothing else { continue }
                let value: Value = property(name, of: receiver, at: place)
                return language == .objectiveC && operands.isEmpty ? value : apply(value, to: operands, at: place)
            }
            let best: [Member] = nearest(fitting.closest(to: operands))
            let isWanted: Bool =
                options.entering.contains(member) || operands.contains(where: \.value.isOfInterest)
                || mayTell(member, on: receiver)
            // A requirement or an empty method is there to be implemented elsewhere.
            guard isWanted, best.count == 1, fitting.allSatisfy({ $0.code != nil }),
                best[0].code?.isEmpty == false || receiver.identity == "self"
            else { return typed(unfollowed(name, on: receiver, operands, at: place), as: member) }
            return invoke(best[0], on: receiver, with: best[0].arrange(operands) ?? [], at: place)
        }
        return nil
    }
}

extension Value {
    /// Whether a call that is given it is worth following even if its result is unused.
    fileprivate var isOfInterest: Bool {
        isWatched
            || leaves.contains { leaf in
                switch leaf {
                case .object, .list: true
                default: false
                }
            }
    }

    fileprivate var isBundle: Bool { identity.map { $0.hasPrefix("NSBundle") || $0.hasPrefix("Bundle") } ?? false }
}

extension Node {
    /// The name in `title`, `title.localized`, `type.rawValue` or `NSLocalizedString(title, …)`.
    fileprivate var passedName: String? {
        switch kind {
        case .name(let name): name
        case .member(let base, let name): name == "rawValue" || name.hasPrefix("localized") ? base?.passedName : nil
        case .call(let callee, let arguments):
            callee.lastName?.mentions("ocalized") == true ? (arguments.first?.value ?? callee).passedName : nil
        default: nil
        }
    }
}
