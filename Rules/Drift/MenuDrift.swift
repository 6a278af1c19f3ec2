import HIGModel

/// Collects the differences between the actions of a spec's menus and of its app's.
struct MenuDrift {
    /// An action of the app that differs from the spec. It may stand in many menus, and is still one change.
    private struct Cause: Hashable {
        let location: Location
        let title: String?
    }

    private var findings: [Finding] = []
    /// The actions that the app lacks, and those that it has under another title, by the spec's title.
    private var unbuilt: [(title: String?, finding: Finding)] = []
    private var retitled: [String?: Action] = [:]
    private var indexByCause: [Cause: Int] = [:]
    private let sharedMenus: [String: Location]

    init(spec: App) {
        sharedMenus = Dictionary(spec.sharedMenus.map { ($0.id, $0.location) }) { first, _ in first }
    }

    /// An action that is retitled in one menu is not missing from the others that show it.
    var all: [Finding] {
        var drift: MenuDrift = self
        for (title, finding) in unbuilt {
            if let built = retitled[title] {
                drift.add(finding, causedBy: built)
            } else {
                drift.findings.append(finding)
            }
        }
        return drift.findings
    }

    /// `built` are the app's menus that `described` stands for, and `undescribed` their actions that the spec lacks.
    mutating func compare(
        _ described: ComparedMenu, at owner: MenuPlace, with built: [ComparedMenu], undescribed: [Action]
    ) {
        guard let first = built.first else { return }
        let actual = ComparedMenu(joining: built)
        // A menu that is empty on iOS may be another system's, which a partial description does not rule out.
        guard !actual.actions.isEmpty || described.isWhole else { return }
        var added: [Action] = undescribed
        let matched = ActionPairs(described, actual) { action in undescribed.contains { $0.titleKey == action.titleKey }
        }
        func places(of planned: ComparedAction) -> [(shown: ShownAction, place: MenuPlace, menu: Menu)] {
            planned.paths.map { path in
                let menu: Menu = described.alternatives[path.alternative].value
                return (path.shown, owner.entering(menu), menu)
            }
        }
        for (planned, found) in matched.pairs where planned.action.titleKey != nil && found.action.titleKey != nil {
            for (shown, place, menu) in places(of: planned) {
                if planned.action.titleKey != found.action.titleKey {
                    addRetitled(shown.action, at: place, as: found.action)
                } else if menu.actions.isComplete {
                    compareRole(of: shown, at: place, with: found)
                }
            }
            added.removeAll { $0.titleKey == found.action.titleKey }
        }
        for planned in matched.onlyOld where matched.isGone(planned) && planned.action.titleKey != nil {
            for (shown, place, _) in places(of: planned) { addUnbuilt(shown.action, at: place, menu: first.location) }
        }
        for action in added { addUndescribed(action, to: described, at: owner) }
    }

    private mutating func compareRole(of planned: ShownAction, at place: MenuPlace, with built: ComparedAction) {
        guard let mark = planned.isDestructive, built.isDestructive == !mark else { return }
        let sides: String = mark ? "in the spec but not in the app" : "in the app but not in the spec"
        let finding: Finding = place.finding(
            about: planned.action, "The action \(planned.action.name) is destructive \(sides)",
            help: "Change whichever of the two is out of date.")
        add(finding, causedBy: built.action)
    }

    private mutating func addRetitled(_ planned: Action, at place: MenuPlace, as built: Action) {
        let finding: Finding = place.finding(
            about: planned, "The action \(planned.name) is titled \(built.name) in the app",
            help: "Change whichever of the two is out of date.")
        retitled[planned.titleKey] = built
        add(finding, causedBy: built)
    }

    private mutating func addUnbuilt(_ planned: Action, at place: MenuPlace, menu: Location) {
        let finding: Finding = place.finding(
            about: planned, "The action \(planned.name) is in the spec but not in the app's menu",
            help: "Add it to the app, or remove it here.", related: [Located("The app's menu is here", at: menu)])
        unbuilt.append((planned.titleKey, finding))
    }

    private mutating func addUndescribed(_ built: Action, to described: ComparedMenu, at owner: MenuPlace) {
        let menu: Menu = described.alternatives[0].value
        let finding = Finding(
            at: menu.sharedID.flatMap { sharedMenus[$0] } ?? described.location,
            "The action \(built.name) is in the app's menu but not in the spec",
            help: "Describe it here, or remove it from the app.",
            subject: owner.entering(menu).subject(of: built))
        add(finding, causedBy: built)
    }

    private mutating func add(_ finding: Finding, causedBy built: Action) {
        let cause = Cause(location: built.location, title: built.titleKey)
        guard let index = indexByCause[cause] else {
            indexByCause[cause] = findings.count
            findings.append(finding)
            findings[findings.count - 1].related.append(Located("The app has it here", at: built.location))
            return
        }
        let known: [Location] = [findings[index].location] + findings[index].related.map(\.location)
        guard !known.contains(finding.location) else { return }
        findings[index].related.append(Located("The spec differs here too", at: finding.location))
        findings[index].otherSubjects.append(finding.subject)
    }
}
