import HIGCode
import HIGModel

/// A context menu, and what was not followed in it.
struct MenuReading {
    var menu: ContextMenu
    let unresolved: [Unresolved]

    /// The menu, with what was not followed now counted. A reading that is dropped for a better one counts nothing.
    func kept(in code: AppCode) -> ContextMenu {
        for note in unresolved { code.index.noteUnresolved(note.reason, at: note.location) }
        return menu
    }

    /// Whether entries are missing, or all that is known of them is that they are there.
    fileprivate var isPoor: Bool {
        let actions: Listing<Action> = menu.menu.actions
        return !actions.isComplete || (!actions.elements.isEmpty && titleCount == 0)
    }

    /// How many different titles are known. One title may stand on many paths.
    fileprivate var titleCount: Int { Set(menu.menu.actions.elements.compactMap(\.title.value)).count }
}

/// Reads a menu whose entries are handed in, as by the app's own wrapper, once for each place that hands them in.
struct Lifting {
    private static let mostCallers: Int = 48
    private static let deepest: Int = 3
    /// A menu with many titles of its own is costly to read again, so only a few callers may show that it pays.
    private static let manyTitles: Int = 8
    private static let trialCallers: Int = 2

    let code: AppCode

    /// `read` is given the calls that lead to the site, outermost first, and gives nil where the site never runs.
    func readings(of site: Use, needed: [Node], _ read: ([Use]) -> MenuReading?) -> [(
        callers: [Use], reading: MenuReading
    )] {
        var budget: Int = 4 * Self.mostCallers
        func readings(from callers: [Use]) -> [(callers: [Use], reading: MenuReading)] {
            budget -= 1
            guard let own = read(callers) else { return [] }
            let outermost: Use = callers.first ?? site
            let nodes: [Node] = callers.isEmpty ? needed : outermost.node.arguments.map(\.value)
            guard own.isPoor, callers.count < Self.deepest, budget > 0, usesInput(nodes, of: outermost.member) else {
                return [(callers, own)]
            }
            var lifted: [(callers: [Use], reading: MenuReading)] = []
            for (count, call) in calls(of: outermost.member).enumerated() {
                let hasGained: Bool = lifted.contains { $0.reading.titleCount > own.titleCount }
                if own.titleCount >= Self.manyTitles, count >= Self.trialCallers, !hasGained { break }
                lifted += readings(from: [call] + callers).filter {
                    !Self.mayBeSystems(call) || $0.reading.titleCount > 0
                }
            }
            return lifted.contains { $0.reading.titleCount > own.titleCount } ? lifted : [(callers, own)]
        }
        return readings(from: [])
    }

    /// Only the closure's type tells the app's own `contextMenu { … }` from SwiftUI's, so what it holds must decide.
    private static func mayBeSystems(_ call: Use) -> Bool {
        call.node.calledName == "contextMenu" && call.node.arguments.allSatisfy(\.isTrailing)
    }

    private func usesInput(_ nodes: [Node], of member: Member) -> Bool {
        let stored: [Member] =
            member.owner.flatMap { code.index.declaredType($0) }?.members.filter { $0.isStored && !$0.isWrapped } ?? []
        let inputs: Set<String> = Set(member.parameters.map(\.name) + stored.map(\.name))
        return nodes.contains { node in node.contains { $0.lastName.map(inputs.contains) == true } }
    }

    /// The calls that give a function its arguments, or else a view its properties.
    private func calls(of member: Member) -> [Use] {
        var calls: [Use] = []
        if !member.parameters.isEmpty, !code.isCalledBySystem(member) {
            calls = code.index.calls(of: member)
        } else if let owner = member.owner, code.index.declaredType(owner)?.kind == .struct {
            calls = code.index.uses(ofType: owner)?.compactMap(\.call) ?? []
        }
        return calls.count > Self.mostCallers ? [] : calls
    }
}
