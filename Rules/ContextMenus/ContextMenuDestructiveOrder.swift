import HIGModel

struct ContextMenuDestructiveOrder: Rule {
    let info: RuleInfo = RuleInfo(
        id: "context-menu-destructive-order", severity: .warning, inputs: [.spec, .code], topic: .menu,
        summary: "Destructive items come last in a context menu.",
        rationale: """
            At the end of the menu, a destructive item is least likely to be chosen by accident. Inline groups are \
            read as part of the menu around them, and each submenu is ordered alone, with one finding at its first \
            misplaced item. What is in a destructive group is destructive, and so is a submenu that only confirms a \
            deletion. Items that never show together have no order, and one that takes turns with an ordinary item, \
            as Remove Download does with Download, keeps that place. A closing Cancel or More may follow destructive \
            items.
            """,
        source: .contextMenus,
        bad: .contextMenu(#"↓<action title="Delete" destructive="true"/>"#, #"<action title="Rename"/>"#),
        good: .contextMenu(#"<action title="Rename"/>"#, #"<action title="Delete" destructive="true"/>"#),
        inSwift: (
            .rowMenu(#"↓Button("Delete", role: .destructive) { delete() }"#, #"Button("Rename") { rename() }"#),
            .rowMenu(#"Button("Rename") { rename() }"#, #"Button("Delete", role: .destructive) { delete() }"#)
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        let swiped: Set<Location> = app.placesOfSwipeActions
        let excused = Set<String>(app.implementations.flatMap(keepingTheirPlace))
        // A baseline may know an item by any menu that shows it, also by one in which it is in its place.
        var subjects: [Location: [String]] = [:]
        let findings: [Finding] = app.checkMenuLevels { level in
            for item in level.flat.rows.filter(\.isDestructive).compactMap(\.identity) {
                subjects[item.location, default: []].append(item.subject)
            }
            return firstMisplaced(in: level.flat.rows, besides: swiped, excused: excused)
        }
        return findings.onceEach.map { found in
            var finding: Finding = found
            let same: [String] = subjects[found.location, default: []].filter {
                Path.name($0) == Path.name(found.subject)
            }
            finding.otherSubjects = (found.otherSubjects + same).uniqued().filter { $0 != found.subject }
            return finding
        }
    }

    /// A spec has no conditions, so only its app shows that an item takes turns, or that a submenu holds more.
    private func keepingTheirPlace(in app: App) -> [String] {
        var names: [String] = []
        _ = app.checkMenuLevels { level in
            let rows: [FlatMenu.Row] = level.flat.rows
            let kept: [Int] = rows.indices.filter {
                rows[$0].isDestructive ? takesTurns($0, in: rows) : rows[$0].group != nil
            }
            names += kept.compactMap { rows[$0].identity?.name }
            return nil
        }
        return names
    }

    private func firstMisplaced(in rows: [FlatMenu.Row], besides swiped: Set<Location>, excused: Set<String>)
        -> Finding?
    {
        guard let start = rows.firstIndex(where: \.isDestructive) else { return nil }
        let ordinary: [Int] = rows.indices[start...].filter { rows[$0].isOrdinary && !isClosing($0, of: rows) }
        var later: ArraySlice<Int> = ordinary[...]
        for index in rows.indices[start...] where rows[index].isDestructive && !takesTurns(index, in: rows) {
            later = later.drop { $0 < index }
            let own: Conditions = rows[index].conditions
            // One that shows whenever this one does is the surest evidence.
            let certain: Int? = later.first { own.and(rows[$0].conditions) == own }
            guard
                let other = certain
                    ?? later.first(where: { own.meets(rows[$0].conditions) && !own.mayExclude(rows[$0].conditions) }),
                let early = rows[index].identity, let late = rows[other].identity, !excused.contains(early.name)
            else { continue }
            let message: String = "The destructive item \(early.name) comes before an ordinary one"
            let isSwiped: Bool = rows[index].action.map { swiped.contains($0.madeAt ?? $0.location) } ?? false
            let help: String =
                "Move it to the end of its menu."
                + (isSwiped
                    ? " A swipe shares these actions, and its first one, which a full swipe runs, would change." : "")
            let related: [Located<String>] =
                (rows[index].action.map(rows[index].place.whereItShows) ?? []) + [
                    Located("The item \(late.name) comes after it", at: late.location)
                ]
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

    /// Whether an item that deletes nothing stands in the same place whenever this one does not.
    private func takesTurns(_ index: Int, in rows: [FlatMenu.Row]) -> Bool {
        func isInPlace(_ row: FlatMenu.Row) -> Bool { !row.conditions.meets(rows[index].conditions) }
        let others: [FlatMenu.Row] =
            rows[..<index].reversed().prefix(while: isInPlace) + rows[(index + 1)...].prefix(while: isInPlace)
        // Its own form for an older system, which has no role to give, is no other item.
        return others.contains {
            $0.action?.isForOlderSystems != true && !$0.isDestructive && $0.action?.soundsDestructive != true
                && $0.action?.isCaption != true
        }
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

    /// Whether all the commands of a submenu are destructive, a Cancel aside.
    private func confirms(_ group: MenuGroup, orSounds: Bool = false) -> Bool {
        let commands: [ShownAction] = group.menu.shownActions.filter { shown in
            !shown.action.isCaption
                && !(shown.action.title.value.map { Self.closingTitles.contains(Action.key(for: $0)) }
                    ?? shown.action.identity.isAbsent)
        }
        return !commands.isEmpty && (orSounds || group.menu.actions.isComplete)
            && commands.allSatisfy { $0.isDestructive == true || (orSounds && $0.action.soundsDestructive) }
    }

    fileprivate var isDestructive: Bool {
        switch entry {
        case .action(let action): place.isDestructive == true || action.isDestructive == true
        case .group(let group):
            group.isInline == false && (place.entering(group).isDestructive == true || confirms(group))
        case .choice, .unknown: false
        }
    }

    /// An unmarked Delete is neither destructive nor ordinary: `context-menu-destructive-role` answers for it.
    fileprivate var isOrdinary: Bool {
        switch entry {
        case .action(let action):
            place.isDestructive == false && action.isDestructive == false && !action.soundsDestructive
                && !action.isCaption
        case .group(let group):
            group.isInline == false && place.entering(group).isDestructive == false && !confirms(group, orSounds: true)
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
