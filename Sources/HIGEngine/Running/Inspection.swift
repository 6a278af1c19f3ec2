/// One project, checked.
package struct Inspection: Sendable {
    package let project: Project
    package let survey: Survey
    /// One for each fault in scope, the suppressed and baselined ones too, in the order of their files.
    package let diagnostics: [Diagnostic]
    /// The baseline's entries that this run could have matched and did not.
    package let staleEntries: [Baseline.Entry]
    let tally: Tally

    package init(of survey: Survey, in project: Project) {
        let scope: Scope = Scope(project)
        let coverage: Coverage = Coverage(of: survey, scope: scope, rules: project.rules)
        let rules: RuleSet = project.rules
        let apps: [App] = SharedFaults.withImplementations(survey.apps)
        var checked: [CheckedApp] = project.workers.map(apps) { CheckedApp($0, rules: rules, workers: project.workers) }

        // Suppression comes before merging, so that a fault shared by two places stays until both accept it.
        var suppressions: Suppressions = Suppressions(in: apps, configuration: project.configuration)
        suppressions.apply(to: &checked)
        SharedFaults.merge(&checked)
        var diagnostics: [Diagnostic] = Faults.distinct(in: checked) { scope.concerns($0.finding) }
        diagnostics += suppressions.unused(coverage)
        diagnostics = Diagnostic.sorted(diagnostics) { $0 }

        let unmatched: [Baseline.Entry] = project.baseline?.apply(to: &diagnostics) ?? []
        staleEntries = unmatched.filter { coverage.includes(rule: $0.rule, path: $0.path) }
        tally = Tally(of: survey.apps, scope: scope)
        (self.project, self.survey, self.diagnostics) = (project, survey, diagnostics)
    }

    /// Whether a finding that is reported reaches the configuration's `failOn`.
    package var fails: Bool {
        diagnostics.contains { $0.status == .reported && project.configuration.failOn.isReached(by: $0.severity) }
    }
}

/// An app with all that the rules found in it.
struct CheckedApp: Sendable {
    let app: App
    var diagnostics: [Diagnostic]
    /// The places that several menus may show, which are looked for only where there are findings.
    let sharedPlaces: Set<Location>

    init(_ app: App, rules: RuleSet, workers: Workers) {
        self.app = app
        diagnostics = rules.check(app, workers: workers)
        var places: Set<Location> = []
        for shared in diagnostics.isEmpty ? [] : app.sharedMenus {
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
