/// A card for each screen, with the menus and the table of each of its items.
struct ScreenCards {
    private let directory: ScreenDirectory
    private let id: String
    private let board: Pinboard
    private let items: [Int?: [PlacedItem]]
    private let exits: [Int: [Route]]
    private let entrances: [Int: [Route]]
    private let sharedMenus: [String?: Location]
    private var finder: RouteFinder
    /// The findings on each screen, once `html()` has drawn them.
    private(set) var pins: [Pins]

    init(app: App, directory: ScreenDirectory, routes: [Route], id: String, board: Pinboard) {
        self.directory = directory
        self.id = id
        self.board = board
        let graph = ScreenGraph(directory.screens)
        items = Dictionary(grouping: graph.items.filter(\.item.hasCommands)) { directory.index(of: $0.screen.id) }
        exits = Dictionary(grouping: routes, by: \.ends.from)
        entrances = Dictionary(grouping: routes, by: \.ends.to)
        sharedMenus = Dictionary(app.sharedMenus.map { ($0.id, $0.location) }) { first, _ in first }
        finder = RouteFinder(graph)
        pins = Array(repeating: Pins(), count: directory.screens.count)
    }

    mutating func html() -> HTML {
        let all: [Int] = Array(directory.screens.indices)
        // A spec's order is its author's. In an app, the screens with the most to review come first.
        let sizes: [Int] = all.map { directory.screens[$0].origin == .spec ? 0 : titleCount(on: $0) }
        let full: [HTML] = all.filter { items[$0] != nil }.sorted { sizes[$0] > sizes[$1] }.map { card(for: $0) }
        let brief: [HTML] = all.filter { items[$0] == nil }.map { card(for: $0) }
        let isConditional: Bool = full.contains { $0.markup.mentions(#"<li class="sometimes""#) }
        let legend: HTML = #"<p class="legend"><span><span class="key"></span>Shows only in some cases</span></p>"#
        return """
            <div class="heading" id="\(id)-screens" tabindex="-1"><h3>Actions and gestures</h3>\(.when(isConditional, legend))</div>
            \(full)\(.when(!full.isEmpty && !brief.isEmpty, #"<div class="heading"><h3>Other screens</h3></div>"#))\
            <div class="brief">\(brief)</div>

            """
    }

    private func titleCount(on index: Int) -> Int {
        let menus: [ContextMenu] = directory.screens[index].items.elements.flatMap(\.contextMenus.elements)
        return Set(menus.flatMap(\.menu.actions.elements).compactMap(\.title.value)).count
    }

    private mutating func card(for index: Int) -> HTML {
        let screen = directory.screens[index]
        let blocks: [HTML] = (items[index] ?? []).map { block(for: $0, on: index) }
        let own = board.take(
            at: [screen.location] + screen.allMenus.flatMap(\.places) + screen.items.elements.flatMap(\.ownPlaces))
        pins[index] += own
        let name = directory.shownName(at: index)
        let alias: String? = screen.className == name ? nil : screen.className
        let facts: [HTML] = [
            fact("Buttons", Menu(buttons: screen.buttons), on: screen),
            fact("Toolbar", screen.toolbar.value?.menu, on: screen),
            fact("Select mode", screen.selection.value?.menu, on: screen),
            fact("When peeked at", screen.previewActions, on: screen),
            fact("Leads to", exits[index], \.ends.to), fact("Reached from", entrances[index], \.ends.from),
        ]
        return """
            <article class="panel screen" id="\(id)-\(index)" data-screen="\(index)" tabindex="-1">\
            <h4>\(name)\(alias.map { " <small>\($0)</small>" })</h4>\
            \(screen.remarks.note.map { "<p class=\"aside\">\($0)</p>" })<dl>\(facts)</dl>\(own.list)\(blocks)</article>

            """
    }

    private func link(to screen: Int) -> HTML { "<a href=\"#\(id)-\(screen)\">\(directory.shownName(at: screen))</a>" }

    private func fact(_ name: String, _ parts: [HTML]) -> HTML {
        .when(!parts.isEmpty, "<div><dt>\(name)</dt><dd>\(parts)</dd></div>")
    }

    private func fact(_ name: String, _ menu: Menu?, on screen: Screen) -> HTML {
        // A storyboard's ids mean nothing to people, and a spec's do.
        let titles: [String?] = (menu?.actions.elements ?? []).map { action in
            action.title.value?.trimmed.nonEmpty ?? action.identity.value.flatMap {
                $0.first?.isLowercase == true ? "\($0)()" : nil
            }
                ?? (screen.origin == .spec ? action.id : nil)
        }
        let untitled: Int = titles.count { $0 == nil }
        var words: [String] = titles.compactMap { $0 }.uniqued()
        if untitled > 0 { words.append("\(untitled) without a title") }
        return fact(name, words.isEmpty ? [] : ["\(words.inWords())"])
    }

    /// The diagram's routes in words, for those who cannot see it.
    private func fact(_ name: String, _ found: [Route]?, _ otherEnd: (Route) -> Int) -> HTML {
        let routes: [Route] = found ?? []
        let ways: [Int: [Route]] = Dictionary(grouping: routes, by: otherEnd)
        let links: [HTML] = routes.map(otherEnd).uniqued().enumerated().map { place, to in
            let how: String = (ways[to] ?? []).flatMap(\.ways).joined(separator: ", ")
            return "\(place > 0 ? ", " : "")\(link(to: to)) <small>(\(how))</small>"
        }
        return fact(name, links)
    }

    private mutating func block(for placed: PlacedItem, on index: Int) -> HTML {
        let item = placed.item
        let contexts: [ContextMenu] = item.contextMenus.elements
        var found: Pins = board.take(at: item.ownPlaces + contexts.compactMap { sharedMenus[$0.menu.sharedID] })
        let grid: HTML = ActionTable(placed, finder: &finder, directory).html(board, pins: &found)
        found += board.take(at: item.menus.flatMap(\.places))
        pins[index] += found
        let kind: HTML? = item.origin == .spec ? item.kind.map { " <span class=\"tag\">\($0)</span>" } : nil
        let name: String = item.origin == .storyboard && item.name == nil ? "Segue \(item.id)" : item.shownName
        let pictures: [HTML] = contexts.filter { !$0.menu.entries.isEmpty || $0.shows.value != nil }.map {
            MenuPicture(context: $0, directory: directory).html
        }.uniqued(by: \.markup)
        let sheet: HTML = """
            <h5>\(name)\(kind)</h5><p class="facts">\(traits(of: item).map { "<span>\($0)</span>" as HTML })</p>\(grid)
            """
        guard !pictures.isEmpty else {
            return "<div class=\"item\"><div class=\"sheet\">\(sheet)</div>\(found.list)</div>\n"
        }
        return """
            <div class="item pictured"><div class="stage" role="group" aria-label="Context menu">\(pictures)</div>\
            <div class="sheet">\(sheet)\(found.list)</div></div>

            """
    }

    /// What neither the table nor the picture shows.
    private func traits(of item: Item) -> [String] {
        let hosts: [String] = item.hosts.compactMap(directory.index).map(directory.shownName)
        let traits: [String?] = [
            item.origin == .spec ? nil : "\(Path.name(item.location.path)):\(item.location.start.line)",
            hosts.count > 1 ? "On \(hosts.inWords())" : nil,
            item.peek.value?.pop.isAbsent == true ? "Its peek has no pop" : nil,
            item.gesture(.editMenu).map { _ in "Has an edit menu" },
            item.livePhoto.map { "Live Photo (indicator: \($0.indicator.rawValue))" }, item.remarks.note,
        ]
        return traits.compactMap { $0 }.uniqued()
    }
}
