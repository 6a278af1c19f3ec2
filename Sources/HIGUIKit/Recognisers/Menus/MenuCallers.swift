import HIGCode
import HIGModel

/// A context menu, and what was not followed in it.
struct MenuReading: Sendable {
    var menu: ContextMenu
    var unresolved: [Unresolved]
    /// The calls that lead to it, outermost first.
    var callers: [Use] = []

    /// The menu, with what was not followed now counted. A reading that is dropped for a better one counts nothing.
    func kept(in code: AppCode) -> ContextMenu {
        code.index.note(unresolved)
        return menu
    }

    /// Whether entries are missing, or all that is known of them is that they are there.
    fileprivate var lacksEntries: Bool {
        let actions: Listing<Action> = menu.menu.actions
        return !actions.isComplete || (!actions.elements.isEmpty && titleCount == 0)
    }

    /// How many different titles are known. One title may stand on many paths.
    fileprivate var titleCount: Int { Set(menu.menu.actions.elements.compactMap(\.title.value)).count }
}

/// Reads a menu whose entries are handed in, as by the app's own wrapper, once for each place that hands them in.
struct MenuCallers {
    let code: AppCode

    /// `read` is given the calls that lead to the site, and gives nil where the site never runs.
    func readings(of site: Use, needing node: Node, _ read: @escaping @Sendable (AppCode, [Use]) -> MenuReading?)
        -> [MenuReading]
    {
        guard var first = read(code, []) else { return [] }
        var level: [MenuReading] = [first]
        var all: [MenuReading] = []
        var budget = Limits.menuReadings
        while !level.isEmpty {
            let chains: [[Use]] = level.filter(\.lacksEntries).flatMap {
                self.chains(above: $0.callers, to: site, node)
            }
            budget -= chains.count
            guard budget >= 0 else {
                let reason = "The menu has too many callers to follow"
                first.unresolved.append(Unresolved(reason, at: site.location, isPastLimit: true))
                return [first]
            }
            level = zip(chains, code.map(chains, read)).compactMap { chain, reading in
                reading.map { MenuReading(menu: $0.menu, unresolved: $0.unresolved, callers: chain) }
            }
            all += level
        }
        let above: [[Location]: [MenuReading]] = Dictionary(grouping: all) { $0.callers.dropFirst().map(\.location) }
        func best(_ own: MenuReading) -> [MenuReading] {
            let others: [MenuReading] = above[own.callers.map(\.location), default: []].flatMap { other in
                best(other).filter { !Self.mayBeSystems(other.callers[0]) || $0.titleCount > 0 }
            }
            return others.contains { $0.titleCount > own.titleCount } ? others : [own]
        }
        return best(first)
    }

    /// The chain with one more call before it, in each way that goes in no circle.
    private func chains(above chain: [Use], to site: Use, _ node: Node) -> [[Use]] {
        let calls: [Use] = suppliers(of: chain.first?.node.arguments.map(\.value) ?? [node], at: chain.first ?? site)
        return calls.filter { call in !(chain + [site]).contains { $0.member === call.member } }.map { [$0] + chain }
    }

    /// Only the closure's type tells the app's own `contextMenu { … }` from SwiftUI's, so what it holds must decide.
    private static func mayBeSystems(_ call: Use) -> Bool {
        call.node.calls(.contextMenu) && call.node.arguments.allSatisfy(\.isTrailing)
    }

    /// The calls that give the nodes what they use: a function's arguments, or else a view's properties.
    private func suppliers(of nodes: [Node], at site: Use) -> [Use] {
        func uses(_ names: [String]) -> Bool { nodes.contains { node in node.contains { $0.names(oneOf: names) } } }
        let member = site.member
        if uses(member.parameters.map(\.name)), !code.isCalledBySystem(member) {
            return code.index.graph.calls(of: member).elements
        }
        guard let type = member.owner.flatMap({ code.index.declaredType($0) }), type.kind == .struct,
            uses(type.members.filter { $0.isStored && !$0.isWrapped }.map(\.name))
        else { return [] }
        return code.index.graph.uses(ofType: type.name).elements.compactMap(\.call)
    }
}
