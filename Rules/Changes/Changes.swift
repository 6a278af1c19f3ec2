import HIGModel

/// What a branch changes in how apps and specs respond to a press.
package enum Changes {
    package static func between(_ old: [App], and new: [App]) -> [Change] {
        var changes: [Change] = unread(in: new, besides: old)
        for isSpec in [false, true] {
            let before: [App] = old.filter { ($0.kind == .spec) == isSpec }
            let after: [App] = new.filter { ($0.kind == .spec) == isSpec }
            changes += QuickActionChanges.between(before, and: after)
            changes += PressChanges(from: before, to: after).all
        }
        // One edit is one change, however many menus and targets show it.
        return changes.uniqued { [$0.location: [$0.kind.rawValue, $0.words]] }
    }

    private static func unread(in new: [App], besides old: [App]) -> [Change] {
        let known = Set<String>(old.flatMap(\.unreadParts).map(\.location.path))
        return new.flatMap(\.unreadParts).filter { !known.contains($0.location.path) }.map {
            Change(.unknown, $0.value, screen: Path.name($0.location.path), at: $0.location)
        }
    }
}

extension App {
    var unreadParts: [Located<String>] {
        readerFindings.map { Located($0.finding.message, at: $0.finding.location) }
            + notChecked.map { Located($0.message, at: $0.location) }
    }
}
