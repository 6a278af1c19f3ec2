import HIGEngine

extension Report {
    var json: String {
        let counts: JSON = [
            "files": .integer(summary.files), "quickActions": .integer(summary.quickActions),
            "peeks": .integer(summary.peeks), "contextMenus": .integer(summary.contextMenus),
            "unresolved": .integer(summary.unresolved), "suppressed": .integer(summary.suppressed),
            "baselined": .integer(summary.baselined),
            "hidden": summary.hidden.isEmpty ? nil : JSON.integer(summary.hidden.values.reduce(0, +)),
        ]
        let document: JSON = ["version": 1, "findings": .array(findings.map(entry)), "summary": counts]
        return document.text(levels: 2)
    }

    private func entry(_ finding: RuleFinding) -> JSON {
        let location: Location = finding.location
        let (start, end): (Position, Position) = (location.start, location.end)
        return [
            "rule": .string(finding.rule), "severity": .string(finding.severity.rawValue),
            "message": .string(finding.message), "help": .string(finding.help),
            "path": .string(shownPath(location)), "line": .integer(start.line), "column": .integer(start.column),
            "endLine": .integer(end.line), "endColumn": .integer(end.column),
            "keyPath": location.keyPath.map(JSON.string),
            "subject": .string(finding.subject), "fingerprint": .string(finding.fingerprint),
            "fixable": .boolean(finding.isFixable), "related": .array(finding.related.map(related)),
        ]
    }

    private func related(_ note: Located<String>) -> JSON {
        let start: Position = note.location.start
        return [
            "path": .string(shownPath(note.location)), "line": .integer(start.line), "column": .integer(start.column),
            "keyPath": note.location.keyPath.map(JSON.string), "message": .string(note.value),
        ]
    }
}
