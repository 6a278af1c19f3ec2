/// One self-contained page that shows apps' quick actions, routes and gestures, with the findings about them.
package struct InteractionMap {
    /// A row that more screens show is drawn once, on a card of its own, rather than on each.
    private static let mostHosts: Int = 3

    /// The page is passed on without the manual.
    private static let limits: String = """
        Read from Swift, Objective-C, C# and storyboards, without running the app, so screens and routes may be \
        missing. Not read: screens and context menus in JavaScript, Dart or XAML, or in a library without its source.
        """

    private let apps: [App]
    private let report: Report

    package init(apps: [App], report: Report) {
        self.apps = apps.filter(\.isWorthDrawing)
        self.report = report
    }

    package var html: String {
        let board = Pinboard(report, drawing: apps)
        var homeScreens = HomeScreens(among: apps, board: board)
        let sections: [HTML] = apps.enumerated().map {
            section(for: $1, id: "app\($0 + 1)", home: homeScreens.next(for: $1), board)
        }
        let others = board.takeRest()
        let title: String =
            apps.filter { $0.kind != .loose }.map(\.shownName).uniqued().inWords(limit: 3).nonEmpty ?? "Interactions"
        let page: HTML = """
            <!DOCTYPE html>
            <html lang="en"><head><meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" \
            content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>\(title): interaction map</title><link rel="icon" href="data:,">
            <style>\(MapStyle.sheet)</style></head><body>
            <header><h1>\(title) <span>Interaction map</span></h1>\(levelFilter)</header>
            <main>\(contents(hasOthers: !others.isEmpty))
            \(sections)
            \(.when(apps.isEmpty, #"<p class="panel empty">No quick actions, peeks or context menus were found.</p>"#))
            \(.when(!others.isEmpty, "<section id=\"other\"><h2>Other findings</h2><div class=\"panel\">\(others.list)</div></section>"))
            </main><footer>Drawn by higlint\(unresolvedRemark).</footer>
            <script>\(MapScript.source)</script></body></html>

            """
        return page.markup
    }

    private var unresolvedRemark: String {
        let count = report.summary.unresolved
        return count == 0 ? "" : ". It could not follow \(count.counting("place")), which higlint --verbose lists"
    }

    private var levelFilter: HTML {
        let boxes: [HTML] = Severity.allCases.reversed().map { level in
            let count: Int = report.findings.count { $0.severity == level }
            return """
                <label class="\(level.rawValue)"><input type="checkbox" name="level" value="\(level.rawValue)" checked>\
                \(level.sign)\(count.counting(level.rawValue))</label>
                """
        }
        return "<div class=\"filter\" role=\"group\" aria-label=\"Show findings by level\">\(boxes)</div>"
    }

    private func contents(hasOthers: Bool) -> HTML {
        var links: [HTML] = apps.enumerated().map {
            "<a href=\"#app\($0 + 1)\">\($1.name) <small>\($1.nature)</small></a>"
        }
        if hasOthers { links.append("<a href=\"#other\">Other findings</a>") }
        let sharing: HTML = .when(
            apps.count { $0.kind == .target } > 1,
            #"<p class="aside">A finding in a file that several targets share is shown with the first of them.</p>"#)
        return .when(apps.count > 1, "<nav aria-label=\"Contents\">\(links)\(sharing)</nav>")
    }

    private func section(for app: App, id: String, home: HTML, _ board: Pinboard) -> HTML {
        let directory = ScreenDirectory(app, mostHosts: Self.mostHosts)
        let routes: [Route] = Route.all(in: directory)
        var cards = ScreenCards(app: app, directory: directory, routes: routes, id: id, board: board)
        let screens: HTML = cards.html()
        let diagram = RouteDiagram(app: app, directory: directory, routes: routes, id: id, pins: cards.pins)
        let isAllAbove: Bool = home.markup.isEmpty && directory.screens.isEmpty
        return """
            <section id="\(id)" class="app"><h2>\(app.name) <small>\(app.nature) · \(report.shownPath(app.location))</small></h2>
            \(.when(app.kind != .spec, "<p class=\"aside\">\(Self.limits)</p>"))\
            \(.when(isAllAbove, #"<p class="aside">Its Home Screen menu agrees with the spec, and is shown above.</p>"#))
            \(home)\(.when(!directory.screens.isEmpty, "\(diagram.html)\(screens)"))</section>

            """
    }
}

extension App {
    var shownName: String { displayName?.nonEmpty ?? name }

    /// Storyboards and source outside any app are shown only for their presses.
    fileprivate var isWorthDrawing: Bool {
        !quickActions.elements.isEmpty
            || (kind == .spec ? !screens.all.isEmpty : screens.items.contains { kind != .loose || $0.item.hasCommands })
    }

    fileprivate var nature: String {
        switch kind {
        case .spec: "as designed"
        case .target, .folder: "as built"
        case .loose: "outside any app"
        }
    }
}
