/// What was checked within the named paths. What several apps share is there once.
struct Tally: Sendable {
    private struct QuickActionKey: Hashable {
        let location: Location
        /// One place in code may make several quick actions.
        let subject: String
    }

    private(set) var files: Set<String> = []
    private(set) var unresolved: Set<Unresolved> = []
    private var quickActions: Set<QuickActionKey> = []
    private var peeks: Places = Places()
    private var contextMenus: Places = Places()

    init() {}

    init(of apps: [App], scope: Scope) {
        for app in apps {
            files.formUnion(app.files.filter(scope.contains))
            unresolved.formUnion(app.unresolved.filter { scope.contains($0.location) })
            for action in app.quickActions.elements where scope.contains(action.location) {
                quickActions.insert(QuickActionKey(location: action.location, subject: action.subject))
            }
            for entry in app.screens.peeks where scope.contains(entry.peek.location) {
                peeks.insert(entry.peek.location)
            }
            for placed in app.screens.items {
                for menu in placed.item.contextMenus.elements where scope.contains(menu.location) {
                    contextMenus.insert(menu.location)
                }
            }
        }
    }

    mutating func add(_ other: Tally) {
        files.formUnion(other.files)
        unresolved.formUnion(other.unresolved)
        quickActions.formUnion(other.quickActions)
        peeks.formUnion(other.peeks)
        contextMenus.formUnion(other.contextMenus)
    }

    var summary: Summary {
        var summary: Summary = Summary()
        summary.files = files.count
        summary.quickActions = quickActions.count
        summary.peeks = peeks.count
        summary.contextMenus = contextMenus.count
        summary.unresolved = unresolved.count
        return summary
    }
}

/// Counts distinct locations. They come in long runs from one file, so its path is hashed once a run, not once each.
private struct Places: Sendable {
    private var runs: [(file: SourceFile, offsets: [Int])] = []

    mutating func insert(_ location: Location) {
        if runs.last?.file !== location.file { runs.append((location.file, [])) }
        runs[runs.count - 1].offsets.append(location.range.lowerBound)
    }

    mutating func formUnion(_ other: Places) { runs += other.runs }

    var count: Int {
        var offsets: [String: [Int]] = [:]
        for run in runs { offsets[run.file.path, default: []] += run.offsets }
        return offsets.values.reduce(0) { total, unordered in
            let ordered: [Int] = unordered.sorted()
            return total + ordered.count - zip(ordered, ordered.dropFirst()).count(where: ==)
        }
    }
}

extension Inspection {
    /// What could not be followed within the named paths, in the order of the apps.
    package var unresolved: [Unresolved] {
        survey.apps.flatMap(\.unresolved).filter(tally.unresolved.contains).uniqued()
    }
}
