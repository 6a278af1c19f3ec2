import HIGModel

/// What differs between two states of an app's quick actions.
struct QuickActionChanges {
    let old: App
    let new: App

    static func between(_ old: [App], and new: [App]) -> [Change] {
        var waiting: [App] = old.filter { $0.kind != .loose }
        var open: [App] = new.filter { $0.kind != .loose }
        var changes: [Change] = []
        let tests: [(App, App) -> Bool] = [
            { $0.name == $1.name && $0.location.path == $1.location.path }, { $0.name == $1.name },
            { $0.location.path == $1.location.path },
            { _, _ in true },
        ]
        for isSame in tests {
            open.removeAll { app in
                guard let index = waiting.firstIndex(where: { isSame($0, app) }) else { return false }
                changes += QuickActionChanges(old: waiting.remove(at: index), new: app).all
                return true
            }
        }
        func blank(_ app: App) -> App { App(kind: app.kind, name: app.name, location: app.location) }
        changes += open.flatMap { QuickActionChanges(old: blank($0), new: $0).all }
        // A file that can no longer be read may be what defined the app.
        var nothing: [App] = waiting.map(blank)
        for index in nothing.indices { nothing[index].readerFindings = new.flatMap(\.readerFindings) }
        return changes + zip(waiting, nothing).flatMap { QuickActionChanges(old: $0, new: $1).all }
    }

    private var all: [Change] {
        let matched = QuickActionPairs(spec: old, app: new)
        var pairs: [QuickActionPairs.Pair] = matched.pairs
        var added: [QuickAction] = matched.onlyBuilt
        var changes: [Change] = []
        for item in matched.onlyDescribed {
            // People do not see a type.
            if let index = added.firstIndex(where: {
                $0.title.value != nil && $0.title.value?.text == item.title.value?.text
            }) {
                pairs.append((item, added.remove(at: index)))
            } else {
                changes.append(whole(item, .removed, notIn: new))
            }
        }
        changes = added.map { whole($0, .added, notIn: old) } + changes + pairs.flatMap(differences)
        let fixed: [QuickActionPairs.Pair] = pairs.filter { !$0.described.isDynamic && !$0.built.isDynamic }
        let before: [Location] = old.staticMenu.compactMap { item in
            fixed.first { $0.described.location == item.location }?.built.location
        }
        let after: [QuickAction] = new.staticMenu.filter { before.contains($0.location) }
        if let first = after.first, before.count == after.count, before != after.map(\.location) {
            changes.append(
                change(.changed, "The order is now \(after.map(\.name).inWords(limit: 8))", at: first.location))
        }
        return changes
    }

    private func change(_ kind: Change.Kind, _ words: String, at place: Location) -> Change {
        Change(kind, words, screen: "Home Screen", at: place)
    }

    private func whole(_ item: QuickAction, _ kind: Change.Kind, notIn other: App) -> Change {
        let name: String = item.title.value?.text.trimmed.nonEmpty ?? "the quick action \(item.name)"
        let isCertain: Bool =
            other.readerFindings.isEmpty
            && (item.isDynamic ? other.quickActions.isComplete : other.declaration.isComplete)
        return isCertain
            ? change(kind, name, at: item.location) : change(.unknown, "\(name) \(kind.doubt)", at: item.location)
    }

    private func differences(_ before: QuickAction, _ after: QuickAction) -> [Change] {
        var changes: [Change] = []
        for (part, was, now) in [("title", before.title, after.title), ("subtitle", before.subtitle, after.subtitle)]
        where was.value?.text != now.value?.text {
            func phrase(_ text: Fact<Wording>) -> String { text.value?.text.quoted ?? "none" }
            var words: String = "The \(part) of \(after.name) is now \(phrase(now)), and was \(phrase(was))"
            if part == "title" { words = "\(phrase(was)) is now \(phrase(now))" }
            let isKnown: Bool = !was.isUnknown && !now.isUnknown
            changes.append(
                change(
                    isKnown ? .changed : .unknown, isKnown ? words : "The \(part) of \(after.name) may have changed",
                    at: after.location))
        }
        if let (was, now) = QuickActionDrift.differingIcons(before.icons, after.icons) {
            changes.append(
                change(
                    .changed, "\(after.name) has \(now?.phrase ?? "no icon"), and had \(was?.phrase ?? "none")",
                    at: after.location))
        }
        return changes
    }
}
