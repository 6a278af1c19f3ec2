import HIGCode
import HIGModel

/// Finds that the item which launches an app is only left for views, which are made later and hear only of changes.
struct LateReaders {
    let code: AppCode

    /// `readers` are all the members that read the item from the connection options.
    func find(from methods: [Member], covering readers: [Member]) -> LateReader? {
        var entered: Set<Member> = []
        var late: [LateReader] = []
        for method in methods {
            let (with, without) = (code.launch(method, hasItem: true).run, code.launch(method, hasItem: false).run)
            // A scene that makes its own window may have views by then.
            guard with.trace.unreadCode == nil, !with.trace.effects.contains(where: { $0.is(.embeds) }) else {
                return nil
            }
            entered.formUnion(with.entered)
            let usual = Set<Location>(without.trace.effects.map(\.location))
            for effect in with.trace.effects where !effect.isResultUsed {
                guard !usual.contains(effect.location) || effect.values.contains(where: \.isTracked) else { continue }
                guard let reader = effect.is(.posts) ? listener(to: effect) : observer(of: effect) else { return nil }
                late.append(reader)
            }
        }
        return readers.allSatisfy(entered.contains) && code.context.hasAllSource ? late.first : nil
    }

    private func observer(of effect: Trace.Effect) -> LateReader? {
        guard !effect.isCall, let property = effect.member, property.isStored,
            code.index.members(named: "\(property.name).didSet", of: property.ownerOrFile).isEmpty,
            case let uses = code.index.graph.uses(of: property), uses.isComplete
        else { return nil }
        let reads: [Use] = uses.elements.filter { $0.assignedValue == nil }
        let observers: [Node] = reads.compactMap { $0.call(around: .onChange) }.filter {
            $0["initial"] == nil || $0["initial"]?.boolean == false
        }
        // One that watches something else may run later, and find the item then.
        let watchesIt: Bool = observers.allSatisfy { $0["of"]?.contains { $0.refers(to: property.name) } == true }
        guard let first = reads.first, observers.count == reads.count, watchesIt else { return nil }
        return .onChange(first.location)
    }

    private func listener(to effect: Trace.Effect) -> LateReader? {
        guard let name = effect.values.first?.symbol?.name ?? effect.values.first?.unknown?.clues.property?.name,
            case let uses = code.index.graph.uses(named: name), uses.isComplete
        else { return nil }
        let listeners: [Use] = uses.elements.filter {
            $0.ancestors.last?.calls(.posts) != true && $0.member.name != name
        }
        guard let first = listeners.first, listeners.allSatisfy({ $0.call(around: .onReceive) != nil }) else {
            return nil
        }
        return .onReceive(first.location)
    }
}

extension Use {
    /// The innermost call of the modifier that it is in an argument of.
    fileprivate func call(around modifier: SystemMember) -> Node? {
        enclosingCalls.last { $0.call.calls(modifier) }?.call
    }
}
