/// Where the lack of a finding means that there is no fault. Only there is a suppression unused, or a baseline stale.
struct Coverage {
    let scope: Scope
    let rules: RuleSet
    private let running: Set<String>
    /// Files and folders whose findings may be hidden, because they or their app could not be read.
    private let hidden: Set<String>
    /// Those, and the folders above them.
    private let partlyHidden: Set<String>

    init(of survey: Survey, scope: Scope, rules: RuleSet) {
        self.scope = scope
        self.rules = rules
        running = Set(rules.entries.map(\.id))
        var hidden: Set<String> = Set(survey.unreadable.map(\.path))
        for app in survey.apps where !app.problems.isEmpty {
            hidden.formUnion(app.problems.map(\.finding.location.path))
            if app.kind != .loose { hidden.formUnion(app.files + app.directiveComments.map(\.path)) }
        }
        self.hidden = hidden
        partlyHidden = Set(hidden.flatMap(Path.upwards))
    }

    /// Whether all of a file or folder was read and checked.
    func includes(_ path: String) -> Bool {
        guard scope.contains(path) else { return false }
        return hidden.isEmpty
            || !(partlyHidden.contains(path) || Path.upwards(from: path).contains(where: hidden.contains))
    }

    func includes(rule: String, path: String) -> Bool {
        (running.contains(rule) || !rules.known.contains(rule)) && includes(path)
    }
}
