/// One project, checked.
package struct Inspection: Sendable {
    package let project: Project
    package let survey: Survey
    /// Each finding in scope once, the suppressed and baselined ones too, in the order of their files.
    package private(set) var findings: [RuleFinding]
    /// Those of its apps that lie outside the named paths.
    let beyondScope: [RuleFinding]
    /// The baseline's entries that this run could have matched and did not.
    package private(set) var staleEntries: [AcceptedFault] = []
    /// How many of its entries followed their fault to another path or subject.
    package private(set) var movedEntryCount: Int = 0
    /// The `ignore` entries that could have silenced something, and did not.
    package let idleExemptions: [Configuration.Exemption]
    let tally: Tally

    package init(of survey: Survey, in project: Project) {
        let scope = Scope(project, reaching: survey.reachedPaths)
        let coverage = Coverage(of: survey, scope: scope, rules: project.rules)
        let rules: RuleSet = project.rules
        let apps: [App] = SpecRepeats.withImplementations(survey.apps)
        var checked: [CheckedApp] = project.workers.map(apps) { CheckedApp($0, rules: rules, workers: project.workers) }

        // Suppression comes before merging, so that a finding shared by two places stays until both accept it.
        var suppressions = Suppressions(in: apps, configuration: project.configuration)
        suppressions.apply(to: &checked)
        SpecRepeats.merge(&checked)
        let inScope: [RuleFinding] =
            Repeats.distinct(in: checked, where: scope.concerns) + suppressions.unused(coverage)

        self.project = project
        self.survey = survey
        findings = inScope.sortedByPlace()
        beyondScope = Repeats.distinct(in: checked) { !scope.concerns($0) }
        idleExemptions = suppressions.idleExemptions(coverage)
        tally = Tally(of: survey.apps, rules: rules, scope: scope)
        markAccepted()
    }

    /// Findings beyond the scope take part, since their entries could otherwise be taken for a new finding's. So do
    /// those that the baseline has accepted, when the base's turn comes.
    private mutating func markAccepted() {
        guard project.baseline != nil || project.base != nil else { return }
        let whereabouts = Whereabouts([(project, survey)])
        let all: [RuleFinding] = findings + beyondScope
        func accept(_ entries: [AcceptedFault]) -> Matcher {
            let matcher = Matcher(entries, with: all, in: whereabouts)
            for index in matcher.pairs.keys where index < findings.count { findings[index].status = .baselined }
            return matcher
        }
        if let baseline = project.baseline {
            let matcher: Matcher = accept(baseline.entries)
            staleEntries = matcher.unmatched.filter(whereabouts.isChecked)
            movedEntryCount = matcher.movedCount
        }
        if let base = project.base, findings.contains(where: { $0.status == .reported && !$0.isBlocking }) {
            _ = accept(base.faults(checkedAs: project))
        }
    }

    /// The reported findings that reach the configuration's `failOn`.
    var failing: [RuleFinding] {
        findings.filter { $0.status == .reported && project.configuration.failOn.isReached(by: $0.severity) }
    }

    package var fails: Bool { !failing.isEmpty }
}

/// An app with all that the rules found in it.
struct CheckedApp: Sendable {
    let app: App
    var findings: [RuleFinding]
    /// The places that several menus may show, which are looked for only where there are findings.
    let sharedPlaces: Set<Location>

    init(_ app: App, rules: RuleSet, workers: Workers) {
        self.app = app
        findings = rules.check(app, workers: workers)
        var places: Set<Location> = []
        for shared in findings.isEmpty ? [] : app.sharedMenus {
            places.insert(shared.location)
            let isAlias: Bool = shared.menu.sharedID.map { $0 != shared.id } ?? false
            if !isAlias { Self.collect(shared.menu.entries, into: &places) }
        }
        sharedPlaces = places
    }

    private static func collect(_ entries: [MenuEntry], into places: inout Set<Location>) {
        for entry in entries {
            switch entry {
            case .action(let action): places.insert(action.location)
            case .group(let group):
                if places.insert(group.location).inserted { collect(group.menu.entries, into: &places) }
            case .choice(let choice): for branch in choice.branches { collect(branch, into: &places) }
            case .unknown: break
            }
        }
    }
}
