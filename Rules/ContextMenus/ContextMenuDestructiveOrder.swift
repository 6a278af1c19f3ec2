import HIGModel

struct ContextMenuDestructiveOrder: Rule {
    let info: RuleInfo = RuleInfo(
        id: "context-menu-destructive-order", severity: .warning, inputs: [.spec, .code], topic: .menu,
        summary: "Destructive items come last in a context menu.",
        rationale: """
            At the end of the menu, a destructive item is least likely to be chosen by accident. Inline groups are \
            read as part of the menu around them, and each submenu is ordered alone, with one finding at its first \
            misplaced item. What is in a destructive group is destructive. Branches of a condition never meet. A \
            closing Cancel or More may follow destructive items, as in an action sheet.
            """,
        source: .contextMenus,
        bad: .contextMenu(#"↓<action title="Delete" destructive="true"/>"#, #"<action title="Rename"/>"#),
        good: .contextMenu(#"<action title="Rename"/>"#, #"<action title="Delete" destructive="true"/>"#)
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkMenuLevels { firstMisplaced(in: $0.flat.rows) }.onceEach
    }

    private func firstMisplaced(in rows: [FlatMenu.Row]) -> Finding? {
        guard let start = rows.firstIndex(where: \.isDestructive) else { return nil }
        let ordinary: [Int] = rows.indices[start...].filter { rows[$0].isOrdinary && !isClosing($0, of: rows) }
        var later: ArraySlice<Int> = ordinary[...]
        for index in rows.indices[start...] where rows[index].isDestructive {
            later = later.drop { $0 < index }
            let own: Conditions = rows[index].conditions
            // One that shows whenever this one does is the surest evidence.
            let certain: Int? = later.first { own.and(rows[$0].conditions) == own }
            guard let other = certain ?? later.first(where: { own.meets(rows[$0].conditions) }),
                let early = rows[index].identity, let late = rows[other].identity
            else { continue }
            let message: String = "The destructive item \(early.name) comes before an ordinary one"
            let help: String = "Move it to the end of its menu."
            let related: [Located<String>] = [Located("The item \(late.name) comes after it", at: late.location)]
            let finding: Finding =
                rows[index].action?.finding(message, help: help, subject: early.subject, related: related)
                ?? Finding(at: early.location, message, help: help, subject: early.subject, related: related)
            let misplaced: [Int] = (index..<(later.last ?? index)).filter { rows[$0].isDestructive }
            return finding.with((misplaced + later).map { rows[$0] }.traits)
        }
        return nil
    }

    private func isClosing(_ index: Int, of rows: [FlatMenu.Row]) -> Bool {
        rows[index].mayClose
            && rows[index...].allSatisfy { $0.mayClose || !$0.conditions.meets(rows[index].conditions) }
    }
}

extension FlatMenu.Row {
    private static let closingTitles: Set<String> = [
        "cancel", "abbrechen", "annuler", "cancelar", "annulla", "отмена", "取消", "キャンセル", "취소",
        "more", "more options", "more actions", "mehr", "plus", "más", "mais", "altro", "ещё", "еще", "更多", "その他",
        "더 보기",
    ]

    /// Whether it is Cancel or More. Without a known title, any submenu may be, and so may an action that does nothing.
    fileprivate var mayClose: Bool {
        guard let title = action?.title.value ?? group?.title.value else {
            return group?.title.isUnknown == true || action?.identity.isAbsent == true
        }
        return Self.closingTitles.contains(Action.key(for: title))
    }

    fileprivate var isDestructive: Bool {
        switch entry {
        case .action(let action): place.isDestructive == true || action.isDestructive == true
        case .group(let group): group.isInline == false && place.entering(group).isDestructive == true
        case .choice, .unknown: false
        }
    }

    /// An unmarked Delete is neither destructive nor ordinary: `context-menu-destructive-role` answers for it.
    fileprivate var isOrdinary: Bool {
        switch entry {
        case .action(let action):
            place.isDestructive == false && action.isDestructive == false && !action.soundsDestructive
                && !action.isCaption
        case .group(let group): group.isInline == false && place.entering(group).isDestructive == false
        case .choice, .unknown: false
        }
    }

    fileprivate var identity: (location: Location, name: String, subject: String)? {
        switch entry {
        case .action(let action): (action.location, action.name, place.subject(of: action))
        case .group(let group): (group.location, group.name, place.subject(of: group))
        case .choice, .unknown: nil
        }
    }
}
