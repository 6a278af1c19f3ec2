/// What was checked within the named paths. What several apps share is there once.
struct Tally: Sendable {
    private struct QuickActionKey: Hashable {
        let location: Location
        /// One place in code may make several quick actions.
        let subject: String
    }

    private(set) var files: Set<String> = []
    private(set) var unresolved: [Unresolved] = []
    private var quickActions: Set<QuickActionKey> = []
    private var peeks: Set<Location> = []
    private var contextMenus: Set<Location> = []

    init() {}

    init(of apps: [App], rules: RuleSet, scope: Scope) {
        for app in apps {
            files.formUnion(app.files.filter(scope.contains))
            unresolved += (app.unresolved + rules.unresolved(in: app)).filter { scope.contains($0.location.path) }
            for action in app.quickActions.elements where scope.contains(action.location.path) {
                quickActions.insert(QuickActionKey(location: action.location, subject: action.subject))
            }
            for entry in app.screens.peeks where scope.contains(entry.peek.location.path) {
                peeks.insert(entry.peek.location)
            }
            for placed in app.screens.items {
                for menu in placed.item.contextMenus.elements where scope.contains(menu.location.path) {
                    contextMenus.insert(menu.location)
                }
            }
        }
    }

    mutating func add(_ other: Tally) {
        files.formUnion(other.files)
        unresolved += other.unresolved
        quickActions.formUnion(other.quickActions)
        peeks.formUnion(other.peeks)
        contextMenus.formUnion(other.contextMenus)
    }

    var summary: Summary {
        var summary = Summary()
        summary.files = files.count
        summary.quickActions = quickActions.count
        summary.peeks = peeks.count
        summary.contextMenus = contextMenus.count
        summary.unresolved = Set(unresolved).count
        return summary
    }
}

extension Inspection {
    /// What could not be followed within the named paths, in the order of the apps.
    package var unresolved: [Unresolved] { tally.unresolved.uniqued() }
}
