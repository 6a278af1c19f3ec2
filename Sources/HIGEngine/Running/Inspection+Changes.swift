import HIGRules

extension Inspection {
    /// What differs from a base within the named paths, among the apps that pass the test.
    package func changes(since base: Base, in isWanted: (App) -> Bool) -> [Change] {
        let old: [App] = base.project(like: project)?.survey(depth: .screens).apps ?? []
        let scope = Scope(project, reaching: survey.reachedPaths)
        return Changes.between(old.filter(isWanted), and: survey.apps.filter(isWanted)).filter {
            scope.contains($0.location.path)
        }
    }
}
