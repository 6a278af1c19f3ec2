/// Reduces the paths through a menu's code to what is worth drawing: each entry once, where it first stands.
struct MenuOutline {
    /// Titles with a gap, which stand for all that the same call fills in.
    private let patterns: [Location: [String]]
    /// The actions that can be chosen on some path.
    private let enabled: Set<String?>
    private var drawn: Set<[String]> = []

    /// If there may be more, that is said once, at the end.
    static func entries(of menu: Menu) -> [MenuEntry] {
        let all: Listing<Action> = menu.actions
        let open: [Location: [Action]] = Dictionary(grouping: all.elements.filter(\.hasGapInTitle), by: \.location)
        var outline = MenuOutline(
            patterns: open.mapValues { $0.compactMap(\.title.value).uniqued() },
            enabled: Set(all.elements.filter { $0.disabled != .always }.map(\.key)))
        return outline.reduced(menu.entries, in: []) + (all.isComplete ? [] : [.unknown])
    }

    /// A choice that is all there is to a branch only adds branches, as `else if` does.
    static func branches(of entries: [MenuEntry]) -> [[MenuEntry]] {
        guard entries.count == 1, case .choice(let choice) = entries[0] else { return [entries] }
        return choice.branches.flatMap(branches)
    }

    /// `path` holds the titles of the submenus around the entries.
    private mutating func reduced(_ entries: [MenuEntry], in path: [String]) -> [MenuEntry] {
        var kept: [MenuEntry] = []
        for entry in entries {
            switch entry {
            case .action(var action):
                if action.disabled == .always, enabled.contains(action.key) { action.disabled = .sometimes }
                let fitting: [String] = patterns[action.location, default: []].filter(action.fills)
                if let widest = fitting.min(by: { $0.count < $1.count }) { action.title = .known(widest) }
                if drawn.insert(path + [Self.name(of: .action(action))]).inserted { kept.append(.action(action)) }
            case .group(var group):
                let inner: [String] = group.isInline == false ? path + [group.title.value ?? ""] : path
                group.menu.entries = reduced(group.menu.entries, in: inner)
                let isNewSubmenu: Bool = group.isInline == false && drawn.insert(inner + [""]).inserted
                if isNewSubmenu || !group.menu.entries.isEmpty { kept.append(.group(group)) }
            case .choice: kept += reduced(Self.branches(of: [entry]), in: path)
            case .unknown: break
            }
        }
        return kept
    }

    /// What all branches start or end with shows in every case, so it stands outside the choice.
    private mutating func reduced(_ branches: [[MenuEntry]], in path: [String]) -> [MenuEntry] {
        let names: [[String]] = branches.map { $0.map(Self.name) }
        guard let first = branches.first else { return [] }
        let head: Int = names.map { zip($0, names[0]).prefix { $0 == $1 }.count }.min() ?? 0
        let tails: [Int] = names.map {
            zip($0.dropFirst(head).reversed(), names[0].reversed()).prefix { $0 == $1 }.count
        }
        let tail: Int = tails.min() ?? 0
        var kept: [MenuEntry] = reduced(Array(first.prefix(head)), in: path)
        var middles: [[MenuEntry]] = []
        for index in branches.indices.uniqued(by: { names[$0] }) {
            middles.append(reduced(Array(branches[index].dropFirst(head).dropLast(tail)), in: path))
        }
        if middles.contains(where: { !$0.isEmpty }) { kept.append(.choice(MenuChoice(branches: middles))) }
        return kept + reduced(Array(first.suffix(tail)), in: path)
    }

    /// Equal for entries that would be drawn alike.
    private static func name(of entry: MenuEntry) -> String {
        switch entry {
        case .action(let action):
            let isNameless: Bool = action.key == nil && action.identity.value == nil
            return isNameless ? "\(action.location.path):\(action.location.range)" : action.label.markup
        case .group(let group):
            return "<\(group.title.value ?? "") \(group.menu.entries.map(name).joined(separator: ","))>"
        case .choice(let choice):
            return "(\(choice.branches.map { $0.map(name).joined(separator: ",") }.joined(separator: "|")))"
        case .unknown: return "?"
        }
    }
}
