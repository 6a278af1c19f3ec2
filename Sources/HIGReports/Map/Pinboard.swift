/// Hands each finding, once, to the part of the map that draws what it points at.
final class Pinboard {
    private let report: Report
    private var waiting: [Location: [Int]] = [:]
    private var byEvidence: [Location: [Int]] = [:]
    private var taken: Set<Int> = []

    init(_ report: Report, drawing apps: [App]) {
        self.report = report
        let drawn: Set<Location> = Set(apps.flatMap { $0.quickActions.elements.flatMap(\.places) })
        let files: Set<String> = Set(apps.flatMap(\.files))
        let shared: Set<Location> = Set(apps.flatMap(\.sharedMenus).flatMap(\.menu.places))
        let items: Set<Location> = Set(apps.flatMap(\.screens.items).map(\.item.location))
        for (index, finding) in report.findings.enumerated() {
            // A shared menu's action lacks a route on one item and not on another, so that finding goes to the item.
            let user: Location? = finding.related.map(\.location).first(where: items.contains)
            let place: Location = (shared.contains(finding.location) ? user : nil) ?? finding.pin(in: files)
            waiting[place, default: []].append(index)
            // A handler's fault is in code that the map does not draw, and is about the items that it cites.
            guard !drawn.contains(finding.location) else { continue }
            for note in finding.related { byEvidence[note.location, default: []].append(index) }
        }
    }

    func hasAny(at locations: [Location]) -> Bool { locations.contains { waiting[$0] != nil } }

    func take(at locations: [Location?]) -> Pins {
        take(locations.flatMap { $0.flatMap { waiting.removeValue(forKey: $0) } ?? [] })
    }

    func take(citing locations: [Location]) -> Pins { take(locations.flatMap { byEvidence[$0] ?? [] }) }

    func takeRest() -> Pins { take(Array(report.findings.indices)) }

    private func take(_ indices: [Int]) -> Pins {
        Pins(indices.sorted().filter { taken.insert($0).inserted }.map { report.findings[$0] }, report: report)
    }
}

/// The findings about one thing.
struct Pins {
    private var levels: [Severity] = []
    private var entries: [HTML] = []

    init() {}

    fileprivate init(_ findings: [RuleFinding], report: Report) {
        levels = findings.map(\.severity)
        entries = findings.map { finding in
            let (level, location) = (finding.severity, finding.location)
            return """
                <li class="finding \(level.rawValue)" data-level="\(level.rawValue)">\(level.sign)<div>\
                <p><b>\(level.rawValue.prefix(1).uppercased() + level.rawValue.dropFirst())</b> \(finding.message)</p>\
                <p class="help">\(finding.help)</p>\
                <p class="place">\(finding.rule) · \(report.shownPath(location)):\(location.start.line)</p></div></li>

                """
        }
    }

    var isEmpty: Bool { levels.isEmpty }

    var list: HTML { .when(!isEmpty, "<ul class=\"findings\">\(entries)</ul>") }

    /// A count for each level.
    var badges: HTML {
        let badges: [HTML] = Severity.allCases.reversed().compactMap { level in
            let count: Int = levels.count { $0 == level }
            guard count > 0 else { return nil }
            return """
                <span class="badge \(level.rawValue)" data-level="\(level.rawValue)" role="img" \
                aria-label="\(count.counting(level.rawValue))">\(level.sign)\(count > 1 ? String(count) : "")</span>
                """
        }
        return "\(badges)"
    }

    static func += (all: inout Pins, more: Pins) {
        all.levels += more.levels
        all.entries += more.entries
    }
}

extension RuleFinding {
    fileprivate func pin(in drawnFiles: Set<String>) -> Location {
        // Where a spec is drawn without its app, a fault that they share goes to the spec.
        guard !drawnFiles.contains(location.path) else { return location }
        return finding.related.last { drawnFiles.contains($0.location.path) }?.location ?? location
    }
}

extension Severity {
    /// Each level has a shape of its own, so that none depends on its colour.
    var sign: HTML {
        let shape: HTML =
            switch self {
            case .error:
                #"<path d="M5 1h6l4 4v6l-4 4H5l-4-4V5z"/><path class="mark" d="M5.7 5.7l4.6 4.6m0-4.6l-4.6 4.6"/>"#
            case .warning: #"<path d="M8 .8l7.8 14H.2z"/><path class="mark" d="M8 6v3.6m0 2.6v.1"/>"#
            case .note: #"<circle cx="8" cy="8" r="7"/><path class="mark" d="M8 7.5v4M8 4.7v.1"/>"#
            }
        return "<svg class=\"sign\" viewBox=\"0 0 16 16\" aria-hidden=\"true\">\(shape)</svg>"
    }
}
