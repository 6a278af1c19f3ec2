/// What people can do with one item (rows), and by which gesture (columns).
struct ActionTable {
    private enum Outcome: Hashable {
        /// Of a screen, if it is known which.
        case preview(String?)
        case screen(String)
        case action(String)
        /// Of an action without a known title, by what it calls or else by its place.
        case call(String)
        case unnamed(Location)
    }

    private struct Column {
        enum Kind {
            case plain
            case contextMenu
            case force
        }

        let title: String
        var kind: Kind = .plain
        /// For each outcome that it offers, whether it is enabled.
        var offers: [Outcome: Bool] = [:]

        var style: HTML { .when(kind == .force, #" class="force""#) }
    }

    private enum Verdict: String {
        case forceOnly = "Force only"
        case menuOnly = "Menu only"
        case repeatsPop = "Repeats the pop"
        case uncertain = "No other route seen"

        /// The class of its row and tag, where it is a fault.
        var style: String? { self == .forceOnly ? "force-only" : self == .menuOnly ? "menu-only" : nil }
    }

    private let placed: PlacedItem
    /// For what needs force, and for the actions of its context menus.
    private let routes: PlainRoutes
    private let routesBesideMenus: PlainRoutes
    private let directory: ScreenDirectory
    private var columns: [Column] = []
    private var rows: [Outcome] = []
    private var actions: [Outcome: [Action]] = [:]
    private var submenus: [Outcome: String] = [:]

    init(_ placed: PlacedItem, finder: inout RouteFinder, _ directory: ScreenDirectory) {
        self.placed = placed
        self.directory = directory
        routes = finder.routes(of: placed, throughContextMenus: true)
        routesBesideMenus = finder.routes(of: placed, throughContextMenus: false)
        let item = placed.item
        let contexts: [ContextMenu] = item.contextMenus.elements
        add(
            Column(title: "Context menu", kind: .contextMenu),
            showing: contexts.compactMap(\.shows.value).map(Outcome.preview), opening: contexts.map(\.opens),
            contexts.map(\.menu))
        for kind in Gesture.Kind.allCases where kind != .force { add(kind) }
        add(Column(title: "Button"), opening: [], [Menu(buttons: item.buttons)])
        let plainCount = columns.count
        if let peek = item.peek.value {
            add(Column(title: "Peek", kind: .force), showing: [.preview(peek.shows.value)], opening: [], [peek.menu])
            if peek.pop.value != nil { add(Column(title: "Pop", kind: .force), opening: [peek.popDestination], []) }
        }
        add(.force)
        rows = rows.uniqued()
        rows = rows.filter { actions[$0] == nil } + rows.filter { actions[$0] != nil }
        columns.insert(contentsOf: borrowedColumns.filter { !$0.offers.isEmpty }, at: plainCount)
        // An empty column makes it plain that there is no way without force.
        if columns.first?.kind == .force { columns.insert(Column(title: "Any gesture"), at: 0) }
    }

    private mutating func add(_ kind: Gesture.Kind) {
        let gestures: [Gesture] = placed.item.gestures.filter { $0.kind == kind }
        for edge in gestures.map(\.edge).uniqued() {
            let title: String = edge.map { "\(kind.inWords), \($0.rawValue)" } ?? kind.inWords
            let alike: [Gesture] = gestures.filter { $0.edge == edge }
            add(
                Column(title: title, kind: kind == .force ? .force : .plain), opening: alike.map(\.opens),
                alike.map(\.menu))
        }
    }

    private mutating func add(
        _ empty: Column, showing previews: [Outcome] = [], opening screens: [Fact<String>], _ menus: [Menu]
    ) {
        var column = empty
        for outcome in previews + screens.compactMap(\.value).map(Outcome.screen) {
            rows.append(outcome)
            column.offers[outcome] = true
        }
        let outlines: [Menu] = menus.map { Menu(MenuOutline.entries(of: $0)) }
        for shown in outlines.flatMap(\.shownActions) where !shown.action.isCaption {
            let action = shown.action
            let outcome = outcome(of: action)
            rows.append(outcome)
            if actions[outcome] == nil { submenus[outcome] = shown.submenu.value?.trimmed.nonEmpty }
            actions[outcome, default: []].append(action)
            column.offers[outcome] = column.offers[outcome] == true || action.disabled != .always
            if let id = action.opens.value, action.disabled != .always { column.offers[.screen(id)] = true }
        }
        if !column.offers.isEmpty { columns.append(column) }
    }

    /// An action without a title, as a swipe with only an icon has, is the one that calls the same.
    private func outcome(of action: Action) -> Outcome {
        if let key = action.key?.nonEmpty { return .action(key) }
        guard let callee = action.identity.value else { return .unnamed(action.location) }
        let alike: [Outcome] = rows.uniqued().filter { actions[$0]?.first?.identity.value == callee }
        return alike.count == 1 ? alike[0] : .call(callee)
    }

    /// The controls of screens. They add no rows of their own.
    private var borrowedColumns: [Column] {
        let hasForce: Bool = columns.contains { $0.kind == .force }
        let next: [Offer] = hasForce ? routes.nextScreens : routesBesideMenus.nextScreens
        return [column("This screen", [routes.ownScreen]), column("Next screen", next)]
    }

    private func column(_ title: String, _ controls: [Offer]) -> Column {
        var column = Column(title: title)
        for row in rows {
            if case .action(let key) = row, controls.contains(where: { $0.actions[key] != nil }) {
                column.offers[row] = true
            }
            if case .screen(let id) = row, controls.contains(where: { $0.screens.contains(id) }) {
                column.offers[row] = true
            }
        }
        return column
    }

    /// Adds the findings about its rows to `pins`.
    func html(_ board: Pinboard, pins: inout Pins) -> HTML {
        guard !rows.isEmpty else { return "" }
        let forced: Int = columns.count { $0.kind == .force }
        let groups: HTML = """
            <tr class="groups"><td></td><th scope="colgroup" colspan="\(columns.count - forced)">Without force</th>\
            <th scope="colgroup" class="force" colspan="\(forced)">With force</th></tr>
            """
        let heads: [HTML] = columns.map { "<th scope=\"col\"\($0.style)>\($0.title)</th>" }
        let body: [HTML] = rows.map { row in
            let found = board.take(at: Menu(actions[row, default: []].map(MenuEntry.action)).places)
            pins += found
            return line(for: row, found)
        }
        return """
            <div class="grid"><table><thead>\(.when(forced > 0, groups))<tr><th scope="col">Action</th>\(heads)</tr></thead>
            <tbody>\(body)</tbody></table></div>
            """
    }

    private func line(for row: Outcome, _ pins: Pins) -> HTML {
        let cells: [HTML] = columns.map { column in
            let mark: HTML? = column.offers[row].map {
                $0 ? #"<span class="yes" role="img" aria-label="yes"></span>"# : #"<small>dimmed</small>"#
            }
            return "<td\(column.style)>\(mark)</td>"
        }
        let verdict: Verdict? = forceVerdict(on: row) ?? menuVerdict(on: row)
        let style: HTML? = verdict?.style.map { " class=\"\($0)\"" }
        let tag: HTML? = verdict.map { " <span class=\"tag\">\($0.rawValue)</span>" }
        return "<tr\(style)><th scope=\"row\">\(label(of: row))\(tag) \(pins.badges)</th>\(cells)</tr>\n"
    }

    private func forceVerdict(on row: Outcome) -> Verdict? {
        // A preview is a convenience, which nobody needs another way to.
        if case .preview = row { return nil }
        guard !columns.contains(where: { $0.kind != .force && $0.offers[row] == true }),
            columns.contains(where: { $0.kind == .force && $0.offers[row] != nil })
        else { return nil }
        if case .screen(let id) = row {
            return routes.lacks(screen: id) || placed.hasNoPlainRoute ? .forceOnly : .uncertain
        }
        guard let action = actions[row]?.first else { return nil }
        if let peek = placed.item.peek.value, action.repeatsPop(of: peek, on: placed) { return .repeatsPop }
        return routes.route(to: action).isAbsent ? .forceOnly : .uncertain
    }

    private func menuVerdict(on row: Outcome) -> Verdict? {
        guard columns.first?.kind == .contextMenu, columns.first?.offers[row] != nil, let action = actions[row]?.first
        else { return nil }
        return routesBesideMenus.route(to: action).isAbsent ? .menuOnly : nil
    }

    private func label(of row: Outcome) -> HTML {
        func name(of id: String?) -> String? { id.flatMap(directory.index).map(directory.shownName) }
        if case .screen(let id) = row { return "<span class=\"verb\">Go to</span> \(name(of: id) ?? id)" }
        if case .preview(let id) = row { return "<span class=\"verb\">Preview</span> \(name(of: id) ?? "")" }
        let all: [Action] = actions[row] ?? []
        let named: Action? = all.first { $0.title.value?.trimmed.isEmpty == false } ?? all.first
        let submenu: HTML? = submenus[row].map { "<span class=\"verb\"><bdi>\($0)</bdi> ›</span> " }
        return
            "\(submenu)\(named?.label)\(.when(all.contains { $0.isDestructive == true }, " <small>destructive</small>"))"
    }
}
