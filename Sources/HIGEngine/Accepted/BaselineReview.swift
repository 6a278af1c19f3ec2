/// A baseline's entries, held against all that a run found, in order to write them again.
package struct BaselineReview {
    /// The findings that an entry accepts, wherever they are now.
    package let accepted: [RuleFinding]
    /// Those in the named paths that none accepts, and that one could.
    package let open: [RuleFinding]
    /// The entries without a finding that the run would have seen, and those that it would not have.
    package let stale: [AcceptedFault]
    package let unchecked: [AcceptedFault]

    package init(_ entries: [AcceptedFault], against inspections: [Inspection]) {
        let inScope: [RuleFinding] = Report.findings(of: inspections)
        var seen = Set<RuleFinding.Place>(inScope.map(\.place))
        let all: [RuleFinding] = inScope + inspections.flatMap(\.beyondScope).filter { seen.insert($0.place).inserted }
        let whereabouts = Whereabouts(inspections.map { ($0.project, $0.survey) })
        let matcher = Matcher(entries, with: all, in: whereabouts)
        accepted = matcher.pairs.keys.sorted().map { all[$0] }
        let unpaired: [RuleFinding] = inScope.indices.filter { matcher.pairs[$0] == nil }.map { inScope[$0] }
        open = unpaired.filter { $0.status != .suppressed && !$0.isBlocking }
        stale = matcher.unmatched.filter(whereabouts.isChecked)
        unchecked = matcher.unmatched.filter { !whereabouts.isChecked($0) }
    }
}
