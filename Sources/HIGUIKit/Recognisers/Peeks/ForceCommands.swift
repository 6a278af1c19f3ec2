import HIGCode
import HIGModel

/// Reads the app's own force controls: what a hard press commands, and screens that nothing but force works.
struct ForceCommands {
    let code: AppCode

    /// The condition around a place that holds only when the force is above a threshold.
    static func threshold(over use: Use) -> (condition: Node, body: Node)? {
        guard use.member.mentions(ForceNames.force) else { return nil }
        var names: Set<String> = Set(ForceNames.force)
        func isForce(_ node: Node) -> Bool { node.contains { $0.names(oneOf: names) } }
        func isHardPress(_ condition: Node) -> Bool {
            switch condition.kind {
            case .binary("&&", let left, let right): isHardPress(left) || isHardPress(right)
            case .binary(">", let more, let less), .binary(">=", let more, let less), .binary("==", let more, let less),
                .binary("<", let less, let more), .binary("<=", let less, let more):
                isForce(more) && !isForce(less) && less.number != 0
            default: false
            }
        }
        for case .declaration(let name, _, let value?) in use.controls.map(\.kind) where isForce(value) {
            names.insert(name)
        }
        for (outer, inner) in use.path {
            if case .branch(let condition, let then, _) = outer.kind, then === inner, isHardPress(condition) {
                return (condition, then)
            }
        }
        return nil
    }

    func read(into screens: ScreenBuilder) {
        let reads = ForceReads(code: code)
        for read in reads.all.uniqued(by: \.member) where !reads.handlesStylus(read.member.ownerOrFile) {
            let member = read.member
            let blocks: [Use] = member.uses { if case .block = $0.kind { true } else { false } }
            for block in blocks {
                guard let threshold = Self.threshold(over: block), threshold.body === block.node else { continue }
                readCommand(block, at: member.location(of: threshold.condition), into: screens)
            }
            guard screens.item(.view, of: member.ownerOrFile)?.peek.value == nil,
                screens.item(.cells, of: member.ownerOrFile) == nil,

                OtherInput(code: code).isAbsent(in: member.ownerOrFile)
            else { continue }
            screens.edit(.view, in: member) { item in
                if item.gesture(.force) == nil { item.gestures.append(Gesture(.force, at: read.location)) }
                item.completeGestures = Gesture.Kind.all
                item.buttons.isComplete = true
            }
        }
    }

    private func readCommand(_ block: Use, at place: Location, into screens: ScreenBuilder) {
        guard let run = code.run(to: block, policy: .none) else { return }
        var trace: Trace = run.dryRun(.none) { _ = run.execute(block.node) }
        // A flag that only keeps the press from repeating is no command, and nor is what is done with the amount.
        let tested: [Node] = block.controls
        let usesAmount: Set<Location> = Set(
            block.uses { $0.calledName != nil && $0.contains { $0.names(oneOf: ForceNames.force) } }.map(\.location))
        trace.effects.removeAll { effect in
            if effect.isCall { return usesAmount.contains(effect.location) }
            return effect.values.first?.unknown != nil || tested.contains { $0.contains { $0.refers(to: effect.name) } }
        }
        let behaviour = Behaviour(trace: trace, in: run, code: code)
        guard !behaviour.commands.isEmpty else { return }
        var action = Action(at: place, title: .absent)
        action.identity = behaviour.identity
        action.routeSearch = RouteSearcher(code: code, press: .force, from: block.member).search(behaviour, nil)
        screens.edit(.view, in: block.member) { item in
            let position: Int = item.gestures.firstIndex { $0.kind == .force } ?? item.gestures.count
            if position == item.gestures.count { item.gestures.append(Gesture(.force, at: place)) }
            item.gestures[position].menu.entries.append(.action(action))
        }
    }
}
