import HIGCode
import HIGModel

/// Finds what SwiftUI's swipeable rows are in.
final class SwipeContainers {
    private enum Container {
        case scrollView(Location)
        /// A list, or anything that may be or hold one.
        case other
    }

    private unowned let code: AppCode
    private var known: [Location: Location?] = [:]

    init(_ code: AppCode) { self.code = code }

    var outsideLists: [CodeSite] {
        code.calls(of: ["swipeActions", "onDelete"], about: .swipes).compactMap { site in
            guard let scrollView = scrollView(around: site) else { return nil }
            let (member, name) = (site.member, site.node.calledName ?? "")
            var found: CodeSite = member.site(
                at: member.location(ofNameIn: site.node),
                subject: "\(member.ownerOrFile)/\(member.name)/\(name)",
                traits: FaultTraits(words: name, deed: Deed(of: site.node.arguments.map(\.value))))
            found.related = [Located("The row is in this scroll view", at: scrollView)]
            return found
        }
    }

    /// One of the scroll views that every use of a modifier's row leads to.
    func scrollView(around site: Use) -> Location? {
        if let answer = known[site.location] { return answer }
        var found: Location?
        if isSystems(site), code.context.hasAllSource {
            let ways: CallGraph.Ways = code.index.graph.ways(to: site, users: users) { container(of: $0) != nil }
            let scrollViews: [Location] = ways.stops.compactMap {
                if case .scrollView(let place)? = container(of: $0) { place } else { nil }
            }
            if ways.areAllStopped == true, scrollViews.count == ways.stops.count,
                code.index.graph.uses(named: "swipeActionsContainer").all.isEmpty
            {
                found = scrollViews.first
            }
        }
        known[site.location] = .some(found)
        return found
    }

    private func isSystems(_ site: Use) -> Bool {
        guard let name = site.node.calledName, site.node.base != nil,
            site.node.arguments.allSatisfy({
                [nil, "edge", "allowsFullSwipe", "content", "perform"].contains($0.label)
            })
        else { return false }
        if name == "onDelete" { return ViewChain(around: site).root.calledName == "ForEach" }
        return !code.index.members(named: name, of: "View").joined().contains { $0.accepts(site.node.arguments) }
            && code.run(to: site, needed: []) != nil
    }

    private func users(of member: Member) -> Uses? {
        guard member.name == "body", let owner = member.owner else { return code.users(of: member) }
        return code.index.graph.uses(ofType: owner)
    }

    /// Nil where the member hands the row on as its own result.
    private func container(of use: Use) -> Container? {
        guard use.member.type?.name == "View" else { return .other }
        let path: [(outer: Node, inner: Node)] = use.path
        for (outer, inner) in path.reversed() {
            if case .declaration = outer.kind { return .other }
            guard let name = outer.calledName, outer.arguments.contains(where: { $0.value === inner }) else { continue }
            guard code.index.declaredType(name, seenFrom: use.member.owner) == nil else { return .other }
            // A scroll view in a list's row passes the swipe on to that row.
            if name == "ScrollView", !path.contains(where: { $0.outer.calls(oneOf: SwiftUINames.lists) }) {
                return .scrollView(use.member.location(ofNameIn: outer))
            }
            if !SwiftUINames.layouts.contains(name) { return .other }
        }
        return nil
    }
}
