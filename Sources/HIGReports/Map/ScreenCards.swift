import HIGRules

/// A card for each screen, with a table for each of its items.
struct ScreenCards {
    private let directory: ScreenDirectory
    private let id: String
    private let board: Pinboard
    private let items: [Int?: [PlacedItem]]
    private let exits: [Int: [Route]]
    private var finder: RouteFinder
    /// The findings on each screen, once `html()` has drawn them.
    private(set) var pins: [Pins]

    init(app: App, directory: ScreenDirectory, routes: [Route], id: String, board: Pinboard) {
        (self.directory, self.id, self.board) = (directory, id, board)
        items = Dictionary(grouping: app.screens.items) { directory.index(of: $0.screen.id) }
        exits = Dictionary(grouping: routes, by: \.ends.from)
        finder = RouteFinder(app.screens)
        pins = Array(repeating: Pins(), count: directory.screens.count)
    }

    mutating func html() -> HTML {
        var (full, brief): ([HTML], [HTML]) = ([], [])
        for index in directory.screens.indices {
            if items[index] == nil { brief.append(card(for: index)) } else { full.append(card(for: index)) }
        }
        return """
            <div class="heading" id="\(id)-screens" tabindex="-1"><h3>Actions and gestures</h3></div>
            \(full)<div class="brief">\(brief)</div>

            """
    }

    private mutating func card(for index: Int) -> HTML {
        let screen: Screen = directory.screens[index]
        let tables: [HTML] = (items[index] ?? []).map { block(for: $0, on: index) }
        let own: Pins = board.take(at: [screen.location] + screen.previewActions.places)
        pins[index] += own
        let alias: String? = [screen.className, screen.title].compactMap { $0 }.first { $0 != screen.shownName }
        let facts: [HTML] = [
            fact("Buttons", Menu(buttons: screen.buttons)), fact("Toolbar", screen.toolbar.value?.menu ?? Menu()),
            fact("When peeked at", screen.previewActions), leads(from: index),
        ]
        return """
            <article class="panel screen" id="\(id)-\(index)" data-screen="\(index)" tabindex="-1">\
            <h4>\(screen.shownName)\(alias.map { " <small>\($0)</small>" })</h4>\
            \(screen.remarks.note.map { "<p class=\"aside\">\($0)</p>" })<dl>\(facts)</dl>\(own.list)\(tables)</article>

            """
    }

    private func fact(_ name: String, _ menu: Menu) -> HTML {
        let titles: [String] = menu.actions.elements.map { $0.title.value?.nonEmpty ?? $0.id ?? "untitled" }
        return .when(!titles.isEmpty, "<div><dt>\(name)</dt><dd>\(titles.uniqued().inWords())</dd></div>")
    }

    /// The diagram's routes in words, for those who cannot see it.
    private func leads(from index: Int) -> HTML {
        let routes: [Route] = exits[index] ?? []
        let ways: [Int: [Route]] = Dictionary(grouping: routes, by: \.ends.to)
        let links: [HTML] = routes.map(\.ends.to).uniqued().enumerated().map { place, to in
            let how: String = (ways[to] ?? []).flatMap(\.ways).joined(separator: ", ")
            return "\(place > 0 ? ", " : "")<a href=\"#\(id)-\(to)\">\(directory.screens[to].shownName)</a> (\(how))"
        }
        return .when(!links.isEmpty, "<div><dt>Leads to</dt><dd>\(links)</dd></div>")
    }

    private mutating func block(for placed: PlacedItem, on index: Int) -> HTML {
        let item: Item = placed.item
        var found: Pins = board.take(at: item.ownPlaces)
        let table: ActionTable = ActionTable(
            placed, routes: finder.routes(of: placed, throughContextMenus: true), directory)
        let grid: HTML = table.html(board, pins: &found)
        found += board.take(at: item.menus.flatMap(\.places))
        pins[index] += found
        let kind: HTML? = placed.screen.origin == .spec ? item.kind.map { " <span class=\"tag\">\($0)</span>" } : nil
        let name: String = placed.screen.origin == .storyboard ? "Segue \(item.id)" : item.id
        return """
            <div class="item"><div class="sheet"><h5>\(name)\(kind)</h5>\
            <p class="facts">\(traits(of: item).map { "<span>\($0)</span>" as HTML })</p>\(grid)</div>\(found.list)</div>

            """
    }

    /// What the table cannot show.
    private func traits(of item: Item) -> [String] {
        func name(_ screen: Fact<String>) -> String? {
            screen.value.flatMap(directory.index).map { directory.screens[$0].shownName }
        }
        var traits: [String?] = []
        if let peek = item.peek.value {
            traits.append(
                (name(peek.shows).map { "Peek shows \($0)" } ?? "Has a peek")
                    + (peek.pop.isAbsent ? ", with no pop" : ""))
        }
        traits += item.contextMenus.elements.map { name($0.shows).map { "Context menu previews \($0)" } }
        let isMenuUnread: Bool = item.contextMenus.elements.contains { !$0.menu.actions.isComplete }
        traits.append(isMenuUnread ? "Its context menu may hold more" : nil)
        traits.append(item.gesture(.editMenu).map { _ in "Has an edit menu" })
        traits.append(item.livePhoto.map { "Live Photo (indicator: \($0.indicator.rawValue))" })
        return (traits + [item.remarks.note]).compactMap { $0 }.uniqued()
    }
}
