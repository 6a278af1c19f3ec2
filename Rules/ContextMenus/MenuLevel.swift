import HIGModel

/// A context menu or one of its submenus, which people see one at a time.
struct MenuLevel {
    let flat: FlatMenu
    /// What holds its entries; nil for the context menu itself.
    let group: MenuGroup?
    /// That of the shared menu, where a context menu is no more than one.
    let location: Location
    /// Follows "the" in a message.
    let name: String
    let subject: String
}

extension App {
    func checkMenuLevels(_ check: (MenuLevel) -> Finding?) -> [Finding] {
        let shared: [String?: Location] = Dictionary(sharedMenus.map { ($0.id, $0.location) }) { first, _ in first }
        var walk = MenuWalk()
        var findings: [Finding] = []
        func visit(_ level: MenuLevel) {
            if let finding = check(level) { findings.append(finding.with(finding.traits ?? level.flat.rows.traits)) }
            for row in level.flat.rows {
                guard let group = row.group else { continue }
                let place: MenuPlace = row.place.entering(group)
                guard walk.isFirstUse(of: group.menu, at: place) else { continue }
                let submenu = MenuLevel(
                    flat: FlatMenu(group.menu, at: place), group: group, location: group.location,
                    name: "submenu \(group.name)", subject: row.place.subject(of: group))
                visit(submenu)
            }
        }
        forEachContextMenu { context, place in
            guard walk.isFirstUse(of: context.menu, at: place) else { return }
            let id: String? = context.menu.sharedID
            let level = MenuLevel(
                flat: FlatMenu(context.menu, at: place), group: nil, location: shared[id] ?? context.location,
                name: id.map { "menu \($0.quoted)" } ?? "context menu \(place.placed.whereabouts)",
                subject: place.entering(context.menu).subject)
            visit(level)
        }
        return findings
    }
}
