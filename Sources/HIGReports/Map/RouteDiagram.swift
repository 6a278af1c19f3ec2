/// The screens as boxes that link to their cards, over a drawing of the routes between them.
struct RouteDiagram {
    private enum Grid {
        static let box: Size = Size(width: 196, height: 54)
        static let pitch: Size = Size(width: 356, height: 78)
        static let margin: Double = 24
        /// How far apart a plain route and a force route between the same screens run.
        static let lane: Double = 7
        /// With more screens than this, routes outside the trees fade until one of their ends is pointed at.
        static let crowd: Int = 16
    }

    private let screens: [Screen]
    private let routes: [Route]
    private let layout: RouteLayout
    private let id: String
    private let pins: [Pins]
    private let entries: Set<Int>
    private let allEnds: Set<Route.Ends>

    init(app: App, directory: ScreenDirectory, routes: [Route], id: String, pins: [Pins]) {
        (screens, self.routes, self.id, self.pins) = (directory.screens, routes, id, pins)
        layout = RouteLayout(screenCount: screens.count, routes: routes)
        entries = Set(app.quickActions.elements.compactMap { $0.opens.flatMap(directory.index) })
        allEnds = Set(routes.map(\.ends))
    }

    var html: HTML {
        let isCrowded: Bool = screens.count > Grid.crowd
        let apart: [HTML] = screens.indices.filter { layout.cells[$0] == nil }.map { box(for: $0) }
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
        let width: Double = columns * Grid.pitch.width + Grid.box.width + Grid.margin + 110
        let height: Double = Double(layout.rowCount - 1) * Grid.pitch.height + Grid.box.height + 2 * Grid.margin
        return """
            <div class="scroll" tabindex="0" role="group" aria-label="Diagram of routes">\
            <div class="canvas" style="width:\(width)px;height:\(height)px">\
            <svg width="\(width)" height="\(height)" aria-hidden="true">\(routes.map(line))</svg>
            \(screens.indices.filter { layout.cells[$0] != nil }.map(box))</div></div>
            """
    }

    private func corner(of screen: Int) -> (x: Double, y: Double) {
        let cell: RouteLayout.Cell = layout.cells[screen] ?? RouteLayout.Cell()
        return (Grid.margin + Double(cell.column) * Grid.pitch.width, Grid.margin + cell.row * Grid.pitch.height)
    }

    private func box(for index: Int) -> HTML {
        let (screen, corner): (Screen, (x: Double, y: Double)) = (screens[index], corner(of: index))
        let count: Int = screen.items.elements.count
        let facts: [String?] = [
            count > 0 ? count.counting("item") : nil, entries.contains(index) ? "quick action" : nil,
        ]
        let place: HTML = .when(layout.cells[index] != nil, " style=\"left:\(corner.x)px;top:\(corner.y)px\"")
        return """
            <a class="node" href="#\(id)-\(index)" data-screen="\(index)" title="\(screen.shownName)"\(place)>\
            <b>\(screen.shownName)</b><small>\(facts.compactMap { $0 }.joined(separator: " · "))</small>\
            <span class="pins">\(pins[index].badges)</span></a>

            """
    }

    private func line(for route: Route) -> HTML {
        let ends: Route.Ends = route.ends
        let (from, to): ((x: Double, y: Double), (x: Double, y: Double)) = (corner(of: ends.from), corner(of: ends.to))
        let isInTree: Bool = layout.parents[ends.to] == ends.from
        let hasTwin: Bool = allEnds.contains(Route.Ends(from: ends.from, to: ends.to, needsForce: !ends.needsForce))
        let lane: Double = hasTwin ? (ends.needsForce ? Grid.lane : -Grid.lane) : 0
        // A route outside the trees arrives near a corner, clear of the tree's route and its label.
        let aside: Double = isInTree ? 0 : from.y < to.y ? -18 : 18
        let (y1, y2): (Double, Double) = (
            from.y + Grid.box.height / 2 + lane, to.y + Grid.box.height / 2 + aside + lane / (isInTree ? 1 : 2)
        )
        let curve: Curve =
            to.x > from.x
            ? .forward(from.x + Grid.box.width, y1, to.x, y2, labelled: isInTree)
            : to.x == from.x
                ? .beside(from.x + Grid.box.width, y1 - aside, y2, bulge: 56 + lane * 2)
                : .back(from.x, y1 + 20 - lane / 2, to.x + Grid.box.width, to.y + Grid.box.height / 2 + 20 + lane / 2)
        let ways: String = route.ways.prefix(2).joined(separator: ", ") + (route.ways.count > 2 ? ", …" : "")
        let labelY: Double = curve.label.y + (ends.needsForce && hasTwin ? 15 : -6)
        return """
            <g class="route\(ends.needsForce ? " force" : "")\(isInTree ? "" : " cross")" data-from="\(ends.from)" \
            data-to="\(ends.to)"><path d="\(curve.path)"/><path class="head" d="\(curve.head)"/>\
            <text x="\(curve.label.x)" y="\(labelY)" text-anchor="\(curve.anchor)">\(ways)</text></g>

            """
    }
}

/// The SVG paths of one arrow, and where its label goes.
private struct Curve {
    let path: HTML
    let head: HTML
    let label: (x: Double, y: Double)
    let anchor: String

    /// A tree's route bends early and ends level, which leaves room for its label.
    static func forward(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, labelled: Bool) -> Curve {
        let level: Double = labelled ? x1 + 64 : x2 - 8
        let middle: Double = (x1 + level) / 2
        return Curve(
            path: "M\(x1) \(y1)C\(middle) \(y1) \(middle) \(y2) \(level) \(y2)H\(x2 - 8)",
            head: "M\(x2) \(y2)l-9-4.5v9z",
            label: labelled ? (x2 - 14, y2) : (middle, (y1 + y2) / 2), anchor: labelled ? "end" : "middle")
    }

    static func beside(_ x: Double, _ y1: Double, _ y2: Double, bulge: Double) -> Curve {
        Curve(
            path: "M\(x) \(y1)C\(x + bulge) \(y1) \(x + bulge) \(y2) \(x + 8) \(y2)", head: "M\(x) \(y2)l9-4.5v9z",
            label: (x + bulge * 0.75 + 7, (y1 + y2) / 2 + 10), anchor: "start")
    }

    static func back(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) -> Curve {
        Curve(
            path: "M\(x1) \(y1)C\(x1 - 70) \(y1 + 24) \(x2 + 70) \(y2) \(x2 + 8) \(y2)", head: "M\(x2) \(y2)l9-4.5v9z",
            label: ((x1 + x2) / 2, (y1 + y2) / 2 + 24), anchor: "middle")
    }
}
