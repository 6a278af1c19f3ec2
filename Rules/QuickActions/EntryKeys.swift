import HIGModel

extension QuickAction {
    /// The keys of an Info.plist entry that iOS does not know, each once.
    var unknownKeys: [Located<String>] {
        keys.filter { origin == .propertyList && !QuickActionDeclaration.entryKeys.contains($0.value) }.uniqued(
            by: \.value)
    }

    /// Whether an unknown key is a near miss of this one, so that `quick-action-unknown-key` answers for its absence.
    func misspells(_ name: String) -> Bool {
        unknownKeys.contains {
            Spelling.nearMisses(of: $0.value, among: QuickActionDeclaration.entryKeys).contains(key(name))
        }
    }
}

extension App {
    /// The lists that an Info.plist declares, one for each device that it names, or else one empty list.
    var staticLists: [[QuickAction]] {
        let items: [QuickAction] = quickActions.elements.filter { !$0.isDynamic }
        let lists: [String?: [QuickAction]] = Dictionary(grouping: items, by: \.device)
        return items.isEmpty ? [[]] : items.map(\.device).uniqued().compactMap { lists[$0] }
    }
}
