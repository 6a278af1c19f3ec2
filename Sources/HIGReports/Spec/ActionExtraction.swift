/// Restates one action from code in the words that a spec has.
struct ActionExtraction {
    let app: App
    let directory: ScreenDirectory

    func action(for original: Action, unnamedCount: inout Int) -> Action {
        // An id from a storyboard is left behind: it means nothing to people, and hides the action's namesakes.
        let title: String? = original.title.value.flatMap { $0.trimmed.isEmpty ? nil : $0 }
        var action = Action(at: original.location, title: Fact(title, isPartial: true))
        if title == nil {
            unnamedCount += 1
            action.id = original.identity.value?.trimmed.nonEmpty ?? "action-\(unnamedCount)"
        }
        action.opens = directory.specID(of: original.opens)
        action.isDestructive = original.isDestructive
        if original.disabled == .always, !original.isCaption, title != nil { action.disabled = .always }
        if original.isCaption { action.remarks.note = "A dimmed caption." }
        action.icons.elements = symbol(of: original).map { [$0] } ?? []
        action.remarks.isPartial = title == nil
        if title == nil, action.isDestructive == false { action.isDestructive = nil }
        return action
    }

    /// Whether the menu could seem to have icons on only some of a group's actions for want of words: for an image, a
    /// checkmark, or the condition of a group that parts the others.
    func wouldSeemToMixIcons(_ menu: Menu) -> Bool {
        let all: Listing<Action> = menu.actions
        guard all.elements.contains(where: { symbol(of: $0) != nil }) else { return false }
        let isConditional: Bool = menu.shownActions.contains { $0.conditions != Conditions() }
        let hasGroup: Bool = menu.titledPlaces.count > all.elements.count
        return !all.isComplete || (isConditional && hasGroup)
            || all.elements.contains {
                $0.showsState || $0.isCaption || (symbol(of: $0) == nil && !$0.icons.isKnownEmpty)
            }
    }

    /// Its one symbol, unless it takes a test of the system's version, which a spec cannot state.
    private func symbol(of action: Action) -> ActionIcon? {
        guard action.icons.isComplete, let icon = action.icons.elements.first, icon.isSymbol,
            action.icons.elements.allSatisfy({ $0.name.value == icon.name.value }), !icon.name.value.trimmed.isEmpty,
            app.oldestOS(forSymbolUnder: icon.availableFrom) == app.oldestOS(forSymbolUnder: nil)
        else { return nil }
        return icon
    }
}
