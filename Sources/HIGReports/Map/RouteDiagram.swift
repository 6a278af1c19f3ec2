/// The screens as boxes that link to their cards, over a drawing of the routes between them.
struct RouteDiagram {
    /// With more screens than this the grid is tighter, and there is a search field.
    private static let crowd: Int = 16
    private static let margin: Double = 24
    private static let boxWidth: Double = 216
    private static let columnWidth: Double = 450
    private static let longestLabel: Int = 31

    private let directory: ScreenDirectory
    private let layout: RouteLayout
    private let id: String
    private let pins: [Pins]
    private let entries: Set<Int>

    init(app: App, directory: ScreenDirectory, routes: [Route], id: String, pins: [Pins]) {
        self.directory = directory
        self.id = id
        self.pins = pins
        layout = RouteLayout(routes: routes, isCentred: directory.screens.count <= Self.crowd)
        entries = Set(app.quickActions.elements.compactMap { $0.opens.flatMap(directory.index) })
    }

    private var isCrowded: Bool { directory.screens.count > Self.crowd }
    private var rowHeight: Double { isCrowded ? 56 : 72 }

    var html: HTML {
        let hasRoutes = !layout.boxes.isEmpty
        let apart: [HTML] = directory.screens.indices.filter { !layout.placedScreens.contains($0) }.map {
            node(for: $0, place: "")
        }
        let tools: HTML = #"<label>Find <input type="search" name="screen" placeholder="Screen or action"></label>"#
        return """
            <div class="heading"><h3>Screens and routes</h3>\(.when(isCrowded, tools))\(.when(hasRoutes, legend))</div>
            <div class="panel diagram"><a class="skip" href="#\(id)-screens">Skip the diagram</a>
            \(.when(hasRoutes, drawing))
            \(.when(!apart.isEmpty, "<div class=\"apart\"><p class=\"aside\">No known route leads to or from:</p>\(apart)</div>"))
            </div>

            """
    }

    private var legend: HTML {
        let routes: [Route] = layout.boxes.flatMap(\.routes)
        func key(_ style: String, _ meaning: String) -> HTML {
            "<span><svg class=\"route \(style)\"><path d=\"M1 7h30\"/></svg>\(meaning)</span>"
        }
        let keys: [HTML] = [
            key("", "Works on any device"),
            .when(routes.contains(where: \.ends.needsForce), key("force", "Needs force")),
            .when(routes.contains(where: \.isContainment), key("part", "Tab, part or shared row")),
            .when(
                layout.boxes.contains(where: \.isRepeat), #"<span><span class="again"></span>Drawn elsewhere</span>"#),
        ]
        return "<p class=\"legend\">\(keys)</p>"
    }

    private var drawing: HTML {
        let columns = Double(layout.boxes.map(\.column).max() ?? 0)
        let width: Double = columns * Self.columnWidth + Self.boxWidth + 2 * Self.margin
        let height: Double = layout.rowCount * rowHeight + Self.margin
        let lines: [HTML] = layout.boxes.flatMap { box in box.routes.map { line(for: $0, to: box) } }
        return """
            <div class="scroll" tabindex="0" role="group" aria-label="Diagram of routes">\
            <div class="canvas" style="--box:\(isCrowded ? 44 : 54)px;width:\(width)px;height:\(height)px">\
            <svg width="\(width)" height="\(height)" aria-hidden="true">\(lines)</svg>
            \(layout.boxes.map(node))</div></div>
            """
    }

    /// The middle of its left side.
    private func anchor(of box: RouteLayout.Box) -> (x: Double, y: Double) {
        (Self.margin + Double(box.column) * Self.columnWidth, (Self.margin / 2 + box.row * rowHeight).rounded())
    }

    private func node(for box: RouteLayout.Box) -> HTML {
        let place: HTML = " style=\"left:\(anchor(of: box).x)px;top:\(anchor(of: box).y)px\""
        guard box.isRepeat else { return node(for: box.screen, place: place) }
        // The cards say the same in words, so the keyboard need not stop at a screen twice.
        return """
            <a class="again" href="#\(id)-node-\(box.screen)" data-screen="\(box.screen)" tabindex="-1"\(place)>\
            \(directory.shownName(at: box.screen))</a>

            """
    }

    private func node(for index: Int, place: HTML) -> HTML {
        let items: [Item] = directory.screens[index].items.elements
        let menus: Int = items.count { !$0.contextMenus.elements.isEmpty }
        let peeks: Int = items.count { $0.peek.value != nil }
        let facts: [String?] = [
            menus > 0 ? menus.counting("menu") : nil, peeks > 0 ? peeks.counting("peek") : nil,
            entries.contains(index) ? "by quick action" : nil, layout.holderCounts[index].map { "on \($0) screens" },
        ]
        let name = directory.shownName(at: index)
        return """
            <a class="node\(menus + peeks > 0 ? " pressed" : "")" id="\(id)-node-\(index)" href="#\(id)-\(index)" \
            data-screen="\(index)" title="\(directory.screens[index].className ?? name)"\(place)>\
            <b>\(name)</b><small>\(facts.compactMap { $0 }.joined(separator: " · "))</small>\
            <span class="pins">\(pins[index].badges)</span></a>

            """
    }

    /// To the right, along a trunk that the routes from one screen share, with the label where it arrives.
    private func line(for route: Route, to box: RouteLayout.Box) -> HTML {
        let ends = route.ends
        let from: (x: Double, y: Double) = anchor(of: layout.boxes[box.parent ?? 0])
        let to = anchor(of: box)
        // Force routes run in a lane of their own, below and beside the plain ones.
        let lane: Double = ends.needsForce ? 9 : 0
        let start: Double = from.y + lane
        let end: Double = to.y + lane
        let trunk: Double = from.x + Self.boxWidth + 22 - lane
        let radius: Double = min(8, abs(end - start) / 2)
        let turn: Double = end < start ? -radius : radius
        let style: String = ends.needsForce ? " force" : route.isContainment ? " part" : ""
        return """
            <g class="route\(style)" data-from="\(ends.from)" data-to="\(ends.to)">\
            <title>\(route.ways.joined(separator: ", "))</title>\
            <path d="M\(from.x + Self.boxWidth) \(start)H\(trunk - radius)q\(radius) 0 \(radius) \(turn)\
            V\(end - turn)q0 \(turn) \(radius) \(turn)H\(to.x - 8)"/><path class="head" d="M\(to.x) \(end)l-9-4.5v9z"/>\
            <text x="\(to.x - 13)" y="\(end + (ends.needsForce ? 15 : -5))" text-anchor="end">\(Self.label(of: route))</text></g>

            """
    }

    /// As many of its ways as fit, and how many more there are.
    private static func label(of route: Route) -> String {
        let ways: [String] = route.ways
        let count: Int =
            (1...min(ways.count, 4)).last { ways.prefix($0).joined(separator: ", ").count <= longestLabel } ?? 1
        let rest: String = count < ways.count ? " +\(ways.count - count)" : ""
        let shown = ways.prefix(count).joined(separator: ", ")
        let room = longestLabel - rest.count
        return (shown.count > room ? "\(shown.prefix(room - 1))…" : shown) + rest
    }
}
