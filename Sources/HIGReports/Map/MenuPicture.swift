/// A context menu as iOS shows it, with its submenus open and the entries of every case in their places.
struct MenuPicture {
    /// A menu with more cases than this is drawn as one.
    private static let mostCases: Int = 4

    let context: ContextMenu
    let directory: ScreenDirectory

    var html: HTML {
        let cases: [[MenuEntry]] = Self.cases(of: context.menu.entries)
        let menus: [HTML] = cases.enumerated().map { index, entries in
            let caption: HTML = .when(cases.count > 1, "<p class=\"case\">Case \(index + 1) of \(cases.count)</p>")
            let rows: HTML = Self.rows(entries, isDestructive: false)
            let empty: HTML = .when(rows.markup.isEmpty, #"<li class="row unread">No actions</li>"#)
            return "\(caption)<ul class=\"context\">\(rows)\(empty)</ul>"
        }
        let preview: HTML? = context.shows.value.flatMap(directory.index).map {
            "<p class=\"preview\"><span><small>Preview</small> \(directory.shownName(at: $0))</span></p>"
        }
        let note: HTML? = context.remarks.note.map { "<p class=\"case\">\($0)</p>" }
        return "<div class=\"press\">\(note)\(preview)\(menus)</div>"
    }

    /// Where code chooses among whole menus, each is drawn alone.
    private static func cases(of entries: [MenuEntry]) -> [[MenuEntry]] {
        let all: [[MenuEntry]] = MenuOutline.branches(of: entries).filter { !$0.isEmpty }
            .map { MenuOutline.entries(of: Menu($0)) }.uniqued { rows($0, isDestructive: false).markup }
        let areWhole: Bool =
            all.count == 1 || all.contains { Menu($0).actions.elements.count { $0.title.value != nil } > 1 }
        return areWhole && (1...mostCases).contains(all.count) ? all : [MenuOutline.entries(of: Menu(entries))]
    }

    private static func rows(_ entries: [MenuEntry], isDestructive: Bool) -> HTML {
        let rows: [HTML] = entries.map { entry -> HTML in
            switch entry {
            case .action(let action): row(for: action, isDestructive: isDestructive)
            case .group(let group): row(for: group, isDestructive: isDestructive || group.isDestructive == true)
            case .choice(let choice): row(for: choice, isDestructive: isDestructive)
            case .unknown:
                "<li class=\"row unread\">\(entries.count > 1 ? "There may be more" : "Its entries could not be read")</li>"
            }
        }
        return "\(rows)"
    }

    private static func row(for action: Action, or others: [Action] = [], isDestructive: Bool) -> HTML {
        let styles: [String?] = [
            "row", isDestructive || action.isDestructive == true ? "red" : nil,
            action.disabled == .always ? "dimmed" : nil,
        ]
        let remarks: [String?] = [
            action.isRepeated && !action.remarks.isPartial && (action.title.value == nil || action.hasGapInTitle)
                ? "one for each" : nil,
            action.disabled == .sometimes ? "may be dimmed" : nil,
        ]
        let remark: String = remarks.compactMap { $0 }.joined(separator: ", ")
        let states: [HTML] = others.map(\.label).uniqued(by: \.markup).filter { $0.markup != action.label.markup }
            .map { " <small class=\"or\">or \($0)</small>" }
        return """
            <li class="\(styles.compactMap { $0 }.joined(separator: " "))">\
            \(.when(action.showsState, #"<span class="state" role="img" aria-label="may be checked">✓</span>"#))\
            <span class="label">\(action.label)\(states)\(.when(!remark.isEmpty, " <small>\(remark)</small>"))</span>\(icon(action.icons))</li>
            """
    }

    private static func row(for group: MenuGroup, isDestructive: Bool) -> HTML {
        let inner: HTML = rows(group.menu.entries, isDestructive: isDestructive)
        let title: HTML? = group.title.value?.trimmed.nonEmpty.map { "<bdi>\($0)</bdi>" }
        guard group.isInline == false else {
            let heading: HTML? = title.map { "<p class=\"title\">\($0)</p>" }
            let style: String = group.isPalette ? "section palette" : "section"
            return .when(!inner.markup.isEmpty, "<li class=\"\(style)\">\(heading)<ul>\(inner)</ul></li>")
        }
        return """
            <li class="submenu"><p class="row\(isDestructive ? " red" : "")"><span class="state">›</span>\
            <span class="label">\(title ?? "<i>Submenu</i>")</span>\(icon(group.icons))</p><ul>\(inner)</ul></li>
            """
    }

    private static func row(for choice: MenuChoice, isDestructive: Bool) -> HTML {
        let all: [[MenuEntry]] = choice.branches.flatMap(MenuOutline.branches)
        let filled: [[MenuEntry]] = all.filter { !$0.isEmpty }
        let actions: [Action] = filled.compactMap { entries in
            if entries.count == 1, case .action(let action) = entries[0] { action } else { nil }
        }
        let shown: [HTML]
        // One row that takes several titles, as a toggle does, is what people see.
        if actions.count == filled.count, let first = actions.first,
            actions.allSatisfy({ $0.isDestructive == first.isDestructive })
        {
            shown = [row(for: first, or: actions, isDestructive: isDestructive)]
        } else {
            shown = filled.map { rows($0, isDestructive: isDestructive) }.uniqued(by: \.markup)
        }
        guard shown.count > 1 || filled.count < all.count else { return shown.first ?? "" }
        let lists: [HTML] = shown.filter { !$0.markup.isEmpty }.map { "<ul>\($0)</ul>" }
        return .when(!lists.isEmpty, "<li class=\"sometimes\" aria-label=\"Only in some cases\">\(lists)</li>")
    }

    private static func icon(_ icons: Listing<ActionIcon>) -> HTML {
        guard let icon = icons.elements.first else { return "" }
        let names = icons.elements.map(\.name.value).uniqued().joined(separator: " or ")
        let glyph: HTML = icon.isSymbol ? Glyphs.glyph(forSymbol: icon.name.value) : Glyphs.placeholder
        return "<span title=\"\(names)\">\(glyph)</span>"
    }
}

extension Action {
    /// Its title; else what it calls, or its id.
    var label: HTML {
        if let title = title.value?.trimmed.nonEmpty { return "<bdi>\(title)</bdi>" }
        if let callee = identity.value { return "<i>Calls</i> <code>\(callee)</code>" }
        return id.map { "<bdi>\($0)</bdi>" } ?? "<i>Title not known</i>"
    }
}
