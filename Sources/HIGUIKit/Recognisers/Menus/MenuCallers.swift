import HIGCode
import HIGModel

/// A context menu, and what was not followed in it.
struct MenuReading {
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
    func readings(of site: Use, needed: [Node], _ read: ([Use]) -> MenuReading?) -> [MenuReading] {
        var budget = Limits.menuReadings
        func lifted(_ own: MenuReading) -> [MenuReading] {
            guard own.lacksEntries, budget >= 0 else { return [own] }
            let outermost: Use = own.callers.first ?? site
            let nodes: [Node] = own.callers.isEmpty ? needed : outermost.node.arguments.map(\.value)
            let calls: [Use] = suppliers(of: nodes, at: outermost).filter { call in
                call.member !== site.member && !own.callers.contains { $0.member === call.member }
            }
            budget -= calls.count
            let all: [MenuReading] = calls.flatMap { call -> [MenuReading] in
                guard budget >= 0, var reading = read([call] + own.callers) else { return [] }
                reading.callers = [call] + own.callers
                return lifted(reading).filter { !Self.mayBeSystems(call) || $0.titleCount > 0 }
            }
            return all.contains { $0.titleCount > own.titleCount } ? all : [own]
        }
        guard var own = read([]) else { return [] }
        let all: [MenuReading] = lifted(own)
        guard budget < 0 else { return all }
        // Which callers were read first must decide nothing.
        own.unresolved.append(
            Unresolved("The menu has too many callers to follow", at: site.location, isPastLimit: true))
        return [own]
    }

    /// Only the closure's type tells the app's own `contextMenu { … }` from SwiftUI's, so what it holds must decide.
    private static func mayBeSystems(_ call: Use) -> Bool {
        call.node.calledName == "contextMenu" && call.node.arguments.allSatisfy(\.isTrailing)
    }

    /// The calls that give the nodes what they use: a function's arguments, or else a view's properties.
    private func suppliers(of nodes: [Node], at site: Use) -> [Use] {
        func uses(_ names: [String]) -> Bool {
            nodes.contains { node in node.contains { $0.names(oneOf: names) } }
        }
        let member = site.member
        if uses(member.parameters.map(\.name)), !code.isCalledBySystem(member) {
            return code.index.graph.calls(of: member).all
        }
        guard let type = member.owner.flatMap({ code.index.declaredType($0) }), type.kind == .struct,
            uses(type.members.filter { $0.isStored && !$0.isWrapped }.map(\.name))
        else { return [] }
        return code.index.graph.uses(ofType: type.name).all.compactMap(\.call)
    }
}
