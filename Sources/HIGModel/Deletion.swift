extension Action {
    private static let deletingVerbs: Set<String> = ["delete", "remove", "erase", "trash"]
    private static let addingVerbs: Set<String> = ["add", "set", "create", "save", "enable", "apply", "make"]
    /// What people put on an item and take off again, in the singular.
    private static let marks: Set<String> = [
        "bookmark", "favorite", "favourite", "pin", "flag", "star", "mark", "checkmark", "highlight", "badge", "like",
        "vote", "upvote", "downvote", "reaction", "rating", "boost", "repost", "lock", "passcode", "protection",
        "encryption",
        "filter", "alarm", "timer", "limit", "restriction", "priority", "formatting", "mute", "block", "ban",
    ]

    /// Always dimmed and without effect, it is a line of text rather than a command.
    package var isCaption: Bool { disabled == .always && identity.isAbsent }

    package var startsWithDeletingVerb: Bool {
        // Most titles are ruled out before they are split into words.
        guard let initial = title.value?.utf8.first(where: { !$0.isSpace }),
            !initial.isLetter || "dret".utf8.contains(initial | 0x20)
        else { return false }
        return bareWords.first.map(Self.deletingVerbs.contains) ?? false
    }

    /// Whether its title says that it destroys something. To remove a mark, or an item from a list, destroys nothing.
    package var soundsDestructive: Bool {
        guard let object = removedObject, !hasTrashIcon else {
            return startsWithDeletingVerb && (hasTrashIcon || !takesFromMarked)
        }
        return !hasIconOfAState && object.first != "from"
            && !Self.marks.contains(object.prefix { $0 != "from" }.last ?? "")
    }

    /// "Delete from Favorites" only takes the mark off.
    private var takesFromMarked: Bool {
        bareWords.dropFirst().first == "from" && singularWords.last.map(Self.marks.contains) == true
    }

    /// Whether its symbol shows what is cleared, rather than a bare minus or cross.
    private var hasIconOfAState: Bool {
        let signs: Set<String> = ["minus", "xmark", "multiply", "x", "delete", "clear"]
        let frames: Set<String> = [
            "circle", "square", "rectangle", "octagon", "diamond", "app", "bin", "left", "backward", "fill",
        ]
        return icons.isComplete && !icons.elements.isEmpty
            && icons.elements.allSatisfy { icon in
                let parts: [String] = icon.name.value.pieces(between: ".")
                return icon.isSymbol && !parts.contains("trash")
                    && !(signs.contains(parts[0]) && frames.isSuperset(of: parts.dropFirst()))
            }
    }

    /// What follows "Remove", in the singular.
    fileprivate var removedObject: [String]? {
        bareWords.first == "remove" ? singularWords.dropFirst().map { $0 } : nil
    }

    /// Whether it is "Add X", "Add to X" or just "X" for the X that another action removes. Where one call makes both,
    /// any verb will do.
    fileprivate func restores(_ object: [String], madeAt call: Location?) -> Bool {
        let words: [String] = singularWords
        guard let verb = bareWords.first, let noun = object.last else { return false }
        let isOpposite: Bool = Self.addingVerbs.contains(verb) || (call != nil && call == madeAt)
        return words == object || words == [noun] || (isOpposite && words.last == noun)
    }

    private var bareWords: [String] {
        titleWords.map { word in String(word.reversed().drop(while: \.isPunctuation).reversed()) }
    }

    private var singularWords: [String] { bareWords.map { $0.removingSuffix("s") ?? $0 } }
}

/// Tells whether "Remove X" is one state of a toggle in an item's context menus.
package struct Toggles: Sendable {
    private let menus: [[ShownAction]]
    /// For each menu, the actions that delete nothing and do not always show, which may be the other state.
    private let otherStates: [[ShownAction]]

    package init(in item: Item) {
        let menus: [[ShownAction]] = item.contextMenus.elements.map(\.menu.shownActions)
        self.menus = menus
        otherStates = menus.map { shown in
            shown.filter { other in
                let alwaysShows: Bool = menus.count == 1 && other.conditions == Conditions()
                return !alwaysShows && other.action.title.value != nil && !other.action.startsWithDeletingVerb
            }
        }
    }

    /// Whether, in a case or a menu where it does not show, the same call has another title or its opposite shows.
    package func include(_ action: Action) -> Bool {
        guard let object = action.removedObject else { return false }
        return menus.indices.contains { index in
            let states: [ShownAction] = otherStates[index].filter { other in
                other.action.location == action.location || other.action.restores(object, madeAt: action.madeAt)
            }
            guard !states.isEmpty else { return false }
            let own: ShownAction? = menus[index].first {
                $0.action.location == action.location && $0.action.title == action.title
            }
            return states.contains { own?.conditions.meets($0.conditions) != true }
        }
    }
}
