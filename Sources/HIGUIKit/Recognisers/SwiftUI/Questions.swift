import HIGCode
import HIGModel

/// Tells a handler that only asks a question: it sets state, and that shows an alert, a dialog or a sheet.
struct Questions {
    let code: AppCode

    /// The modifier that shows it. Unknown where the handler asks, and may do more than that.
    func asked(by behaviour: Behaviour, in run: Interpreter) -> Fact<Location> {
        guard let trace = behaviour.trace(under: .ownHelpers, in: run) else { return .absent }
        var question: Location?
        var mayDoMore: Bool = trace.unreadCode != nil
        for effect in trace.effects where !effect.isResultUsed {
            let isToggle: Bool = effect.name == "toggle" && effect.values.isEmpty
            let changed: Member? =
                isToggle ? effect.receiver.unknown?.clues.property : effect.isCall ? nil : effect.member
            guard let state = changed, state.isStored, !state.attributeNames.contains("@Binding") else {
                mayDoMore = true
                continue
            }
            let uses: [Use] = code.index.graph.uses(of: state).elements
            let isObserved: Bool = !code.index.members(named: "\(state.name).didSet", of: state.ownerOrFile).isEmpty
            mayDoMore = mayDoMore || isObserved || uses.contains(where: decidesRows)
            if effect.values.first?.isReset != true { question = question ?? uses.lazy.compactMap(presentation).first }
        }
        return question != nil && mayDoMore ? .unknown : Fact(question)
    }

    private func presentation(boundTo use: Use) -> Location? {
        guard let call = use.outer, call.node.presentedState != nil, call.node.calls(oneOf: SwiftUINames.presentations)
        else { return nil }
        return use.member.location(ofNameIn: call.node)
    }

    /// Whether the state is read where it could take a row away.
    private func decidesRows(_ use: Use) -> Bool {
        guard use.assignedValue == nil, use.isPartOfView else { return false }
        if use.member.kind == .computed, use.member.type?.isCollection == true { return true }
        return use.member.givesView
            && use.path.contains { outer, inner in
                if case .branch(let condition, _, _) = outer.kind { return condition === inner }
                return (outer.view == .loop || outer.calls(oneOf: SwiftUINames.lists))
                    && outer.arguments.first?.value === inner && !inner.isClosure
            }
    }
}
