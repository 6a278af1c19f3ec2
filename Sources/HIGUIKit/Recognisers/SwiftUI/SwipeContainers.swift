import HIGCode
import HIGModel

/// Finds what SwiftUI's swipeable rows are in.
final class SwipeContainers {
    private unowned let code: AppCode
    private let known: Cache<Location, Location?> = Cache()

    init(_ code: AppCode) { self.code = code }

    var outsideLists: [CodeSite] {
        code.calls(of: SystemMember.swipeActions.words + SystemMember.onDelete.words, about: .swipes).compactMap {
            site in
            guard let scrollView = scrollView(around: site) else { return nil }
            let (member, name) = (site.member, site.node.calledName ?? "")
            var found: CodeSite = member.site(
                at: member.location(ofNameIn: site.node), subject: "\(member.ownerOrFile)/\(member.name)/\(name)",
                traits: FaultTraits(words: name, deed: Deed(of: site.node.arguments.map(\.value))))
            found.related = [Located("The row is in this scroll view", at: scrollView)]
            return found
        }
    }

    /// One of the scroll views that every use of a modifier's row leads to.
    func scrollView(around site: Use) -> Location? {
        known.value(for: site.location) {
            guard isSystems(site), code.context.hasAllSource else { return nil }
            let ways: CallGraph.Ways = code.index.graph.ways(to: site, users: users) { !container(of: $0).isAbsent }
            let scrollViews: [Location] = ways.stops.compactMap { container(of: $0).value }
            guard ways.areAllStopped == true, scrollViews.count == ways.stops.count else { return nil }
            return code.index.graph.uses(named: "swipeActionsContainer").elements.isEmpty ? scrollViews.first : nil
        }
    }

    private func isSystems(_ site: Use) -> Bool {
        guard let name = site.node.calledName, site.node.base != nil,
            site.node.arguments.allSatisfy({
                [nil, "edge", "allowsFullSwipe", "content", "perform"].contains($0.label)
            })
        else { return false }
        if site.node.calls(.onDelete) { return ViewChain(around: site).root.view == .loop }
        return !code.index.members(named: name, of: SwiftUINames.view).joined().contains {
            $0.accepts(site.node.arguments)
        }
            && code.run(to: site, needed: []) != nil
    }

    private func users(of member: Member) -> Uses? {
        guard member.isBody, let owner = member.owner else { return code.users(of: member) }
        return code.index.graph.uses(ofType: owner)
    }

    /// The scroll view around it. Unknown for anything that may be or hold a list, and absent where the member hands
    /// the row on as its own result.
    private func container(of use: Use) -> Fact<Location> {
        guard use.member.givesView else { return .unknown }
        for (outer, inner) in use.path.reversed() {
            if case .declaration = outer.kind { return .unknown }
            guard let name = outer.calledName, outer.arguments.contains(where: { $0.value === inner }) else { continue }
            guard code.index.declaredType(name, seenFrom: use.member.owner) == nil else { return .unknown }
            // A scroll view in a list's row passes the swipe on to that row.
            if name == "ScrollView", !use.ancestors.contains(where: { $0.calls(oneOf: SwiftUINames.lists) }) {
                return .known(use.member.location(ofNameIn: outer))
            }
            if !SwiftUINames.layouts.contains(name) { return .unknown }
        }
        return .absent
    }
}
