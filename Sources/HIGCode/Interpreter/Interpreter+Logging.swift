import HIGModel

/// Logging and assertions do nothing for the user. A name counts as such only once it is known not to be the program's own.
extension Interpreter {
    /// Nil unless the function is the system's, and either only logs or never returns.
    func standardEffect(_ name: String, _ arguments: [Node.Argument], isQualified: Bool, at place: Location)
        -> CodeValue?
    {
        let aborts = StandardNames.neverReturning.contains(name)
        guard aborts || StandardNames.logFunctions.contains(name), isQualified || !isDeclaredFunction(name) else {
            return nil
        }
        if aborts { hasAborted = true }
        return log(arguments, at: place)
    }

    func isLogger(_ receiver: CodeValue, method: String) -> Bool {
        guard StandardNames.logMethods.contains(method) else { return false }
        let path: [String] = receiver.unknown?.clues.staticPath?.pieces(between: ".") ?? []
        let types: [String] = receiver.typeName.map { [$0.lastComponent] } ?? path
        return types.contains { StandardNames.loggerTypes.contains($0) && index.declaredType($0) == nil }
    }

    /// A message does not hand the tracked value on, but a call inside it may.
    package func log(_ arguments: [Node.Argument], at place: Location) -> CodeValue {
        trace.logs.append(place)
        for argument in arguments where argument.value.contains(where: handsOnTrackedObject) {
            _ = evaluate(argument.value)
        }
        return .nothing
    }

    func soundsLikeLogging(_ call: Call, on receiver: CodeValue) -> Bool {
        let owner: String = receiver.identity?.lowercased() ?? ""
        if StandardNames.logMethods.contains(call.name), owner.mentions("log") {
            return receiver.typeName.flatMap { index.declaredType($0) } == nil
        }
        return receiver.isOwn && call.name.mentions("Log")
    }

    /// A macro, or a function that only hands its text on, stands in for the system's, to switch it off in some builds.
    private func isDeclaredFunction(_ name: String) -> Bool {
        let own: [Member] =
            language.has(.implicitSelf) ? Array(index.members(named: name, of: frame.member.ownerOrFile).joined()) : []
        return (own + index.globals(named: name, seenFrom: frame.member.file)).contains { member in
            guard member.kind == .function, !member.traits.contains(.macro),
                !member.parameters.contains(where: \.isVariadic)
            else { return false }
            let calls: [String] = member.uses { $0.calledName != nil }.compactMap(\.node.calledName)
            return member.owner != nil || (!calls.isEmpty && StandardNames.logFunctions.isDisjoint(with: calls))
        }
    }

    private func handsOnTrackedObject(_ node: Node) -> Bool {
        guard let name = node.calledName, !StandardNames.formatters.contains(name) else { return false }
        return node.arguments.contains { object(at: $0.value)?.isTracked == true }
    }
}
