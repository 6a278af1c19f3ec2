extension [Parameter] {
    /// One operand for each parameter, nil where its default is used; or nil if the call does not fit.
    func arrange(_ operands: [Operand], labelsMatter: Bool) -> [Operand?]? {
        var rest: ArraySlice<Operand> = operands[...]
        var arranged: [Operand?] = []
        for (position, parameter) in enumerated() {
            guard let next = rest.first, parameter.accepts(next, isFirst: position == 0, labelsMatter: labelsMatter)
            else {
                guard parameter.fallback != nil || parameter.isVariadic else { return nil }
                arranged.append(nil)
                continue
            }
            let taken: [Operand] =
                [next] + (parameter.isVariadic ? rest.dropFirst().prefix { $0.label == nil && !$0.isTrailing } : [])
            rest = rest.dropFirst(taken.count)
            arranged.append(parameter.isVariadic ? Operand(.list(of: taken.map(\.value)), at: next.location) : next)
        }
        return rest.isEmpty ? arranged : nil
    }
}

extension Parameter {
    fileprivate func accepts(_ operand: Operand, isFirst: Bool, labelsMatter: Bool) -> Bool {
        if operand.isTrailing { return fallback == nil || type?.name == "Function" || isBuilder }
        guard let given = operand.label else { return label == nil || !labelsMatter || (isFirst && fallback == nil) }
        return given == (label ?? name)
    }
}

extension Member {
    /// A first argument may lack its label, as in Swift 2 and in calls from Objective-C.
    func arrange(_ operands: [Operand]) -> [Operand?]? {
        parameters.arrange(operands, labelsMatter: !language.has(.optionalLabels))
    }

    /// Whether a call with these arguments fits it, going by their labels.
    package func accepts(_ arguments: [Node.Argument]) -> Bool {
        arrange(arguments.map { Operand(.nothing, label: $0.label, isTrailing: $0.isTrailing, at: location) }) != nil
    }
}

extension [Member] {
    /// Of overloads that all fit, those whose first label and parameter types agree best with the call, and
    /// then those that leave the fewest parameters to a default or an empty list.
    func closest(to operands: [Operand]) -> [Member] {
        guard count > 1 else { return self }
        let scores: [Int] = map { member in
            let arranged: [Operand?] = member.arrange(operands) ?? []
            let unfilled: Int = arranged.count { $0 == nil } + member.parameters.count(where: \.isVariadic)
            let types: Int = zip(member.parameters, arranged).count { parameter, operand in
                if operand?.value.function?.isKeyPath == true {
                    return parameter.type?.name.hasSuffix("KeyPath") == true
                }
                guard let declared = parameter.type?.name.lastComponent, let given = operand?.value.typeName else {
                    return false
                }
                return declared.lowercasingFirst == given.lastComponent.lowercasingFirst
            }
            let label: Int = member.parameters.first?.label == operands.first?.label ? 10_000 : 0
            return label + types * 100 - unfilled
        }
        let best: Int? = scores.max()
        return zip(self, scores).filter { $1 == best }.map(\.0)
    }
}
