/// The screens as boxes that link to their cards, over a drawing of the routes between them.
struct RouteDiagram {
    /// With more screens than this the grid is tighter, and routes outside the trees fade until they are pointed at.
    private static let crowd: Int = 16
    private static let margin: Double = 24

    private let screens: [Screen]
    private let routes: [Route]
    private let layout: RouteLayout
    private let id: String
    private let pins: [Pins]
    private let entries: Set<Int>
    private let allEnds: Set<Route.Ends>

    init(app: App, directory: ScreenDirectory, routes: [Route], id: String, pins: [Pins]) {
        (screens, self.routes, self.id, self.pins) = (directory.screens, routes, id, pins)
        layout = RouteLayout(screenCount: screens.count, routes: routes, isCentred: screens.count <= Self.crowd)
        entries = Set(app.quickActions.elements.compactMap { $0.opens.flatMap(directory.index) })
        allEnds = Set(routes.map(\.ends))
    }

    private var isCrowded: Bool { screens.count > Self.crowd }
    private var box: Size { Size(width: 196, height: isCrowded ? 44 : 54) }
    private var pitch: Size { Size(width: isCrowded ? 326 : 350, height: isCrowded ? 62 : 88) }

    var html: HTML {
        let apart: [HTML] = screens.indices.filter { layout.cells[$0] == nil }.map { node(for: $0) }
        let tools: HTML = """
            <label>Find <input type="search" name="screen" placeholder="Screen or action"></label>\
            \(.when(!routes.isEmpty, #"<label>Zoom <input type="range" name="zoom" min="25" max="100" value="100"></label>"#))
            """
        return """
            <div class="heading"><h3>Screens and routes</h3>\(.when(isCrowded, tools))\(.when(!routes.isEmpty, Self.legend))</div>
            <div class="panel diagram\(isCrowded ? " crowded" : "")"><a class="skip" href="#\(id)-screens">Skip the diagram</a>
            \(.when(!routes.isEmpty, drawing))
            \(.when(!apart.isEmpty, "<div class=\"apart\"><p class=\"aside\">No known route leads to or from:</p>\(apart)</div>"))
            </div>

            """
    }

    private static let legend: HTML = """
        <p class="legend"><span><svg class="route"><path d="M1 7h30"/></svg>Works on any device</span>\
        <span><svg class="route force"><path d="M1 7h30"/></svg>Needs force</span></p>
        """

    private var drawing: HTML {
        let columns: Double = Double(layout.cells.compactMap { $0?.column }.max() ?? 0)
        let width: Double = columns * pitch.width + box.width + Self.margin + 64
        let height: Double = Double(layout.rowCount - 1) * pitch.height + box.height + 2 * Self.margin
        return """
            <div class="scroll" tabindex="0" role="group" aria-label="Diagram of routes">\
            <div class="canvas" style="--box:\(box.height)px;width:\(width)px;height:\(height)px">\
            <svg width="\(width)" height="\(height)" aria-hidden="true">\(routes.map(line))</svg>
            \(screens.indices.filter { layout.cells[$0] != nil }.map(node))</div></div>
            """
    }

    private func corner(of screen: Int) -> Arrow.Point {
        let cell: RouteLayout.Cell = layout.cells[screen] ?? RouteLayout.Cell()
        return (Self.margin + Double(cell.column) * pitch.width, Self.margin + cell.row * pitch.height)
    }

    private func node(for index: Int) -> HTML {
        let (screen, corner): (Screen, Arrow.Point) = (screens[index], corner(of: index))
        let count: Int = screen.items.elements.count { $0.hasTable(on: screen) }
        let facts: [String?] = [
            count > 0 ? count.counting("item") : nil, entries.contains(index) ? "by quick action" : nil,
        ]
        let place: HTML = .when(layout.cells[index] != nil, " style=\"left:\(corner.x)px;top:\(corner.y)px\"")
        return """
            <a class="node" href="#\(id)-\(index)" data-screen="\(index)" title="\(screen.className ?? screen.shownName)"\(place)>\
            <b>\(screen.shownName)</b><small>\(facts.compactMap { $0 }.joined(separator: " · "))</small>\
            <span class="pins">\(pins[index].badges)</span></a>

            """
    }

    private func line(for route: Route) -> HTML {
        let ends: Route.Ends = route.ends
        let (arrow, isMinor): (Arrow, Bool) = arrow(for: ends)
        let ways: String = route.ways.prefix(2).joined(separator: ", ") + (route.ways.count > 2 ? ", …" : "")
        return """
            <g class="route\(ends.needsForce ? " force" : "")\(isMinor ? " minor" : "")" data-from="\(ends.from)" \
            data-to="\(ends.to)"><path d="\(arrow.path)"/><path class="head" d="\(arrow.head)"/>\
            <text x="\(arrow.label.x)" y="\(arrow.label.y)" text-anchor="\(arrow.anchor)">\(ways)</text></g>

            """
    }

    /// A minor arrow may cross others, so its label shows only while it is pointed at.
    private func arrow(for ends: Route.Ends) -> (Arrow, isMinor: Bool) {
        let (from, to): (Arrow.Point, Arrow.Point) = (corner(of: ends.from), corner(of: ends.to))
        // Force routes run in a lane of their own, below and beside the plain ones.
        let lane: Double = ends.needsForce ? 6 : -6
        let level: Double = box.height / 2 + lane
        if layout.parents[ends.to] == ends.from {
            let branch: Arrow = .branch(
                from: (from.x + box.width, from.y + level), to: (to.x, to.y + level),
                trunk: from.x + box.width + 24 - lane, labelOffset: ends.needsForce ? 15 : -5)
            return (branch, false)
        }
        let isDownwards: Bool = to.y > from.y
        if from.x == to.x, layout.areNeighbours(ends.from, ends.to) {
            let x: Double = from.x + (ends.needsForce ? 104 : 20)
            let (start, end): (Double, Double) = isDownwards ? (from.y + box.height, to.y) : (from.y, to.y + box.height)
            // Of two routes that run opposite ways, one steps aside and gives up its label.
            let isReturn: Bool =
                !isDownwards && allEnds.contains(.init(from: ends.to, to: ends.from, needsForce: ends.needsForce))
            return (.upright(from: (isReturn ? x - 10 : x, start), to: (isReturn ? x - 10 : x, end)), isReturn)
        }
        // The rest meet their boxes near a corner, clear of the trees.
        let (top, bottom): (Double, Double) = (9 + lane / 3, box.height - 9 + lane / 3)
        let (leavesRight, arrivesRight): (Bool, Bool) = (to.x >= from.x, to.x <= from.x)
        let curve: Arrow = .curve(
            from: (from.x + (leavesRight ? box.width : 0), from.y + (to.y < from.y ? top : bottom)),
            leaving: leavesRight ? 1 : -1,
            to: (to.x + (arrivesRight ? box.width : 0), to.y + (isDownwards ? top : bottom)),
            arriving: arrivesRight ? 1 : -1)
        return (curve, true)
    }
}
