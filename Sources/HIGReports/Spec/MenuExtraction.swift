/// Restates one menu from code for a spec, which has no conditions. Each action is listed once.
struct MenuExtraction {
    /// Where in the menu the extraction stands.
    private struct Place {
        var conditions: Conditions = Conditions()
        /// The submenus around it.
        var path: [Location] = []
        /// Whether a group around it makes its entries fewer or more than they look.
        var isUncounted: Bool = false
    }

    private struct Listed: Hashable {
        let path: [Location]
        let title: String?
        /// What tells apart actions without a title.
        let handler: String?
        let location: Location?
    }

    private let actions: ActionExtraction
    /// Only a context menu has them, and only its order, length and icons do the rules judge.
    private let toggles: Toggles?
    private var leavesIconsOpen: Bool = false
    /// Whether it has enough entries for it to matter which of them count.
    private var mayBeLong: Bool = false
    /// What holds wherever each alternative shows.
    private var cases: [Conditions] = []
    private var listed: Set<Listed> = []
    private var choiceCount: Int = 0
    private var unnamedCount: Int = 0

    /// The actions of every branch, side by side. It holds `.unknown` where there may be more.
    static func menu(for original: Menu, _ actions: ActionExtraction) -> Menu {
        var extraction = MenuExtraction(actions: actions, toggles: nil)
        return Menu(extraction.entries(original.entries, at: Place())[0] ?? [])
    }

    /// Side by side, actions that never meet would seem out of order or too many. So the first alternative has those
    /// of one case, and each further one has what shows only in another.
    static func alternatives(for original: Menu, of item: Item, _ actions: ActionExtraction) -> [Menu] {
        var extraction = MenuExtraction(actions: actions, toggles: Toggles(in: item))
        extraction.leavesIconsOpen = actions.wouldSeemToMixIcons(original)
        extraction.mayBeLong = original.titledPlaces.count > 5
        let entries: [Int: [MenuEntry]] = extraction.entries(original.entries, at: Place())
        return entries.isEmpty ? [Menu()] : entries.keys.sorted().map { Menu(entries[$0] ?? []) }
    }

    private init(actions: ActionExtraction, toggles: Toggles?) {
        self.actions = actions
        self.toggles = toggles
    }

    /// The entries for each alternative.
    private mutating func entries(_ originals: [MenuEntry], at place: Place) -> [Int: [MenuEntry]] {
        var result: [Int: [MenuEntry]] = [:]
        for entry in originals {
            switch entry {
            case .action(let original):
                guard let action = action(for: original, at: place) else { continue }
                result[alternative(for: place), default: []].append(.action(action))
            case .group(let original): result.merge(groups(for: original, at: place), uniquingKeysWith: +)
            case .unknown: result[alternative(for: place), default: []].append(.unknown)
            case .choice(let choice):
                for branch in place.conditions.branches(of: choice, count: &choiceCount) {
                    var inner: Place = place
                    inner.conditions = branch.conditions
                    result.merge(entries(branch.entries, at: inner), uniquingKeysWith: +)
                }
            }
        }
        return result
    }

    private mutating func alternative(for place: Place) -> Int {
        guard toggles != nil else { return 0 }
        for index in cases.indices {
            guard let both = cases[index].and(place.conditions) else { continue }
            cases[index] = both
            return index
        }
        cases.append(place.conditions)
        return cases.count - 1
    }

    /// Nil where it is listed already.
    private mutating func action(for original: Action, at place: Place) -> Action? {
        let title: String? = original.title.value.flatMap { Action.key(for: $0).nonEmpty }
        let entry = Listed(
            path: place.path, title: title, handler: title == nil ? original.identity.value : nil,
            location: title == nil ? original.location : nil)
        guard listed.insert(entry).inserted else { return nil }
        var action: Action = actions.action(for: original, unnamedCount: &unnamedCount)
        guard let toggles else { return action }
        // A spec has no word for these, and what it leaves open no rule judges.
        let isExcused: Bool = original.isCaption || (original.soundsDestructive && toggles.include(original))
        let lostTrashIcon: Bool = original.hasTrashIcon && action.icons.elements.isEmpty
        if action.isDestructive == false, isExcused || lostTrashIcon || title == nil { action.isDestructive = nil }
        let hasOpenIcon: Bool = (leavesIconsOpen || place.isUncounted) && action.icons.elements.isEmpty
        if action.isDestructive == nil || hasOpenIcon || (mayBeLong && (original.isRepeated || place.isUncounted)) {
            action.remarks.isPartial = true
        }
        return action
    }

    private mutating func groups(for original: MenuGroup, at place: Place) -> [Int: [MenuEntry]] {
        var inner: Place = place
        if original.isInline != true { inner.path.append(original.location) }
        inner.isUncounted =
            original.isInline == true && (place.isUncounted || original.isPalette || original.isRepeated)
        return entries(original.menu.entries, at: inner).mapValues { entries in
            var group: MenuGroup = original
            group.menu = Menu(entries)
            group.title = Fact(original.title.value?.trimmed.nonEmpty)
            let isUnnamed: Bool = original.title.isUnknown && original.isInline != true
            group.remarks.isPartial =
                group.menu.hasUnreadEntry || isUnnamed || original.isInline == nil || original.isDestructive == nil
            // A section that only wraps another adds nothing that people see.
            if entries.count == 1, case .group(let only) = entries[0], only.isInline == true, group.isInline == true,
                group.isDestructive == false, group.title.value == nil
            {
                return entries
            }
            return [.group(group)]
        }
    }
}

extension Menu {
    /// Among its own entries, whatever its groups hold.
    var hasUnreadEntry: Bool { entries.contains { if case .unknown = $0 { true } else { false } } }
}
