import HIGModel

/// Runs the code of members and closures.
extension Interpreter {
    /// There is one operand for each parameter, or nil for its default.
    func invoke(_ member: Member, on receiver: CodeValue, with operands: [Operand?], at place: Location?) -> CodeValue {
        func unentered() -> CodeValue {
            let call = Call(member.name, operands.compactMap { $0 }, at: place ?? member.location)
            return typed(unfollowed(call, on: receiver, member: member), as: member)
        }
        guard let body = member.body, !active.contains(member) else { return unentered() }
        active.append(member)
        entered.insert(member)
        defer { active.removeLast() }
        let wasAborted = hasAborted
        let result: CodeValue = scoped {
            begin(member, on: receiver.unknown?.name == "super" ? frame.receiver : receiver, with: operands, at: place)
            if member.name == "init" { return initialized(receiver, by: body) }
            let yields: Bool = member.kind != .function || member.type != nil || member.traits.contains(.macro)
            return coerce(self.result(of: body, yields: yields, isBuilder: isBuilder(member)), to: member.type)
        }
        // A member that can only stop the program is there for unseen code to override.
        if hasAborted, !wasAborted, member.type?.name != "Never" {
            hasAborted = false
            return place == nil ? .nothing : unentered()
        }
        guard result.mayBe({ $0.unknown?.clues.texts.isEmpty == true }) else { return result }
        let given: [CodeValue] = operands.compactMap { $0?.value }
        let objects: [Object] = given.flatMap(\.leaves).compactMap(\.object).filter { $0.kind == .system }
        if !objects.isEmpty { return result.withClues { $0.objects = objects } }
        let texts: [String] = (given + [receiver]).flatMap(\.givenTexts)
        return texts.isEmpty ? result : result.withClues { if $0.texts.isEmpty { $0.texts = texts } }
    }

    /// Makes the member's frame the present one.
    func begin(_ member: Member, on receiver: CodeValue?, with operands: [Operand?], at place: Location?) {
        let tested: [OSVersion] = frame.testedVersions
        frame = Frame(member, receiver: receiver)
        frame.testedVersions += tested
        bind(member.parameters, to: operands, calledAt: place)
    }

    /// Parameters without an operand are unknown.
    package func enter(
        _ function: Function, with operands: [Operand], at place: Location, isBuilder: Bool = false, yields: Bool = true
    ) -> CodeValue {
        switch function.code {
        case .system(let receive):
            receive(operands)
            return .nothing
        case .method("init", let receiver): return construct(Call(receiver.typeName ?? "", operands, at: place))
        case .method(let name, let receiver): return enter(method: name, of: receiver, with: operands, at: place)
        case .selector(let name, let frame): return enter(method: name, of: frame.receiver, with: nil, at: place)
        case .closure(let parameters, let type, let body, let captured):
            defer { if active.isEmpty { hasAborted = false } }
            return scoped {
                frame = captured
                for position in parameters.isEmpty ? 0..<max(2, operands.count) : 0..<0 {
                    declare("$\(position)", operands.dropFirst(position).first?.value ?? unknown(at: place))
                }
                let given: [Operand] =
                    parameters.count > 1 && operands.count == 1 ? operands[0].value.tupleParts ?? operands : operands
                bind(parameters, to: parameters.arrange(given, labelsMatter: true) ?? given, calledAt: place)
                let isImplied: Bool =
                    platform.builderResults.contains(type?.name ?? "") || (platform.buildsViews && body.listsValues)
                return coerce(
                    result(of: body, yields: yields, isBuilder: isBuilder || function.isBuilder || isImplied), to: type)
            }
        }
    }

    /// The one function that a reference without arguments means. Nil for `count` where any number will do.
    package func referencedMethod(_ name: String, of receiver: CodeValue, count: Int?) -> Member? {
        let group: [Member] = candidates(named: name, of: receiver).first ?? []
        let all: [Member] = group.filter { $0.kind == .function && $0.parameters.count == count ?? $0.parameters.count }
        return all.count == 1 ? all.first : nil
    }

    private func enter(method name: String, of receiver: CodeValue, with operands: [Operand]?, at place: Location)
        -> CodeValue
    {
        var call = Call(name, operands ?? [], at: place)
        call.isResultUsed = false
        let member: Member? =
            referencedMethod(name, of: receiver, count: operands?.count)
            ?? referencedMethod(name, of: receiver, count: nil)
        guard let member, policy.entersFunctions else { return unfollowed(call, on: receiver, member: member) }
        return invoke(member, on: receiver, with: call.operands, at: place)
    }

    private func isBuilder(_ member: Member) -> Bool {
        guard member.kind == .function || member.kind == .computed else { return false }
        return platform.builderResults.contains(member.type?.name ?? "")
            || member.attributeNames.compactMap { index.declaredType(String($0.dropFirst()), seenFrom: member.owner) }
                .contains { $0.declaration?.hasAttribute(["@resultBuilder"]) == true }
    }

    private func initialized(_ blank: CodeValue, by body: Node) -> CodeValue {
        declare("self", blank)
        let own: Cell? = frame.variable("self")?.cell
        return execute(body).map { $0.isNothing ? .nothing : own.map { self[$0] } ?? blank }
    }

    private func bind(_ parameters: [Parameter], to operands: [Operand?], calledAt place: Location?) {
        for (position, parameter) in parameters.enumerated() {
            var operand: Operand? = position < operands.count ? operands[position] : nil
            if operand?.isWritten == true, operand?.suppliedBy == nil { operand?.suppliedBy = place }
            let fallback: Node? =
                operand == nil ? parameter.fallback.map { Parser.initialValue(frame.member.tokens, $0) } : nil
            var value: CodeValue =
                operand?.value ?? fallback.map(evaluate) ?? (parameter.isVariadic ? .list(of: []) : unknown(at: place))
            if parameter.isBuilder, let function = value.function {
                value = .function(Function(function.code, isBuilder: true))
            }
            declare(parameter.name, coerce(value, to: parameter.type), type: parameter.type, operand: operand)
        }
    }
}

extension Node {
    /// Whether a closure's body can only be a result builder's: it has several statements, and returns nothing.
    fileprivate var listsValues: Bool {
        guard case .block(let statements) = kind, statements.count > 1 else { return false }
        return !statements.contains { if case .return = $0.kind { true } else { false } }
    }
}
