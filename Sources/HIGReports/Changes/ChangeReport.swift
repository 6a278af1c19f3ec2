/// The report of `higlint changes`.
package struct ChangeReport {
    package enum Format: String, CaseIterable, Sendable {
        case text, markdown, json
    }

    private let groups: [(heading: String, changes: [Change])]
    private let since: String
    private let workingDirectory: String

    package init(_ changes: [Change], since: String, workingDirectory: String) {
        let byHeading: [String: [Change]] = Dictionary(grouping: changes, by: \.heading)
        groups = changes.map(\.heading).uniqued().map { ($0, byHeading[$0] ?? []) }
        self.since = since
        self.workingDirectory = workingDirectory
    }

    package func text(as format: Format) -> String {
        switch format {
        case .text: plain
        case .markdown: markdown
        case .json: json
        }
    }

    private var plain: String {
        let lines: [String] = groups.flatMap { [$0.heading] + $0.changes.map { "  \($0.kind.sign) \($0.words)" } }
        return (lines.isEmpty ? ["No press responds differently since \(since)."] : lines).map { $0.printable + "\n" }
            .joined()
    }

    private var markdown: String {
        let blocks: [String] = groups.map { group in
            let lines: [String] = group.changes.map {
                "- \($0.kind.rawValue.uppercasingFirst): \(Self.inert($0.words))\n"
            }
            return "**\(Self.inert(group.heading.trimmed))**\n\n\(lines.joined())"
        }
        let body: String = blocks.joined(separator: "\n").nonEmpty ?? "No press responds differently.\n"
        return "### Changes to interactions\n\n\(body)"
    }

    private var json: String {
        let entries: [JSON] = groups.flatMap(\.changes).map { change in
            [
                "kind": .string(change.kind.rawValue), "message": .string(change.message),
                "screen": .string(change.screen),
                "path": .string(Path.relative(change.location.path, from: workingDirectory)),
                "line": .integer(change.location.start.line),
            ]
        }
        return (["version": 1, "changes": .array(entries)] as JSON).text(levels: 2)
    }

    /// GitHub links a mention or an issue's number even where its sign is escaped, unless a word joiner follows that.
    private static func inert(_ text: String) -> String {
        text.printable.escaping { scalar in
            guard "\\`*_[]()<>!&|~#@$:.+-=".unicodeScalars.contains(scalar) else { return nil }
            return "\\\(scalar)" + (scalar == "@" || scalar == "#" ? "&#8288;" : "")
        }
    }
}

extension Change {
    fileprivate var heading: String { menu.map { "\(screen), \($0)" } ?? screen }

    fileprivate var message: String {
        switch kind {
        case .added: "\(words) was added to \(menu ?? screen)"
        case .removed: "\(words) was removed from \(menu ?? screen)"
        case .changed, .unknown: words + (menu.map { ", in \($0)" } ?? "")
        }
    }
}

extension Change.Kind {
    fileprivate var sign: String {
        switch self {
        case .added: "+"
        case .removed: "-"
        case .changed: "~"
        case .unknown: "?"
        }
    }
}
