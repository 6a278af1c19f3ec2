import HIGEngine

/// The report for people: each finding with its line, marks and help, then a summary.
struct TextReport {
    private enum Ink: String {
        case strong = "1"
        case red = "1;31"
        case yellow = "1;33"
        case blue = "34"
        case cyan = "1;36"
    }

    let report: Report
    let style: ReportStyle

    var text: String {
        var text: String = ""
        for finding in report.findings { write(finding, to: &text) }
        return style.isQuiet ? text : text + report.summaryLines
    }

    private func write(_ finding: RuleFinding, to text: inout String) {
        let location: Location = finding.location
        let ink: Ink = finding.severity == .error ? .red : finding.severity == .warning ? .yellow : .cyan
        let place: String = location.label(path: report.shownPath(location).printable)
        text += "\(paint(place + ":", .strong)) \(paint(finding.severity.rawValue + ":", ink)) "
        text += "\(paint(finding.message.printable, .strong)) [\(finding.rule)]\n"

        let number = String(location.start.line)
        let margin = String(repeating: " ", count: number.utf8.count + 2)
        if let excerpt = Excerpt(location) {
            let bar: String = margin + paint("|", .blue)
            let marks: String = paint(String(repeating: "^", count: excerpt.markWidth), ink)
            text += "\(bar)\n \(paint(number + " |", .blue)) \(excerpt.line)\n"
            text += "\(bar) \(String(repeating: " ", count: excerpt.indent))\(marks)\n"
        }
        func remark(_ label: String, _ words: String) {
            text += "\(margin)\(paint("=", .blue)) \(paint(label + ":", .strong)) \(words.printable)\n"
        }
        for note in finding.related { remark("see", "\(label(note.location)): \(note.value)") }
        remark("help", finding.help)
        if finding.isFixable { remark("fix", "--fix mends this.") }
        text += "\n"
    }

    /// An image or a binary file has no line worth naming.
    private func label(_ location: Location) -> String {
        let path: String = report.shownPath(location)
        if let keyPath = location.keyPath { return "\(path) (at \(keyPath))" }
        return location.range == 0..<0 || location.file.isBinary ? path : location.label(path: path)
    }

    private func paint(_ text: String, _ ink: Ink) -> String {
        style.usesColor ? "\u{1B}[\(ink.rawValue)m\(text)\u{1B}[0m" : text
    }
}

extension Report {
    /// What was found and how much was checked; then, where there is any, what was kept out and what can be fixed.
    package var summaryLines: String {
        let found: [String] = Severity.allCases.reversed().map { severity in
            (findings.count { $0.severity == severity } + summary.hidden[severity, default: 0]).counting(
                severity.rawValue)
        }
        let checked: [String] = [
            summary.quickActions.counting("quick action"), summary.peeks.counting("peek"),
            summary.contextMenus.counting("context menu"),
        ]
        let asides: [(count: Int, label: String)] = [
            (findings.count(where: \.isFixable), "fixable with --fix"), (summary.suppressed, "suppressed"),
            (summary.hidden.values.reduce(0, +), "left out by --show"),
            (summary.baselined, since.map { "already in \($0.printable)" } ?? "in the baseline"),
            (summary.unresolved, "unresolved (see --verbose)"),
        ]
        let aside: String = asides.filter { $0.count > 0 }.map { "\($0.count) \($0.label)" }.joined(separator: ", ")
        return "\(found.joined(separator: ", ")). Checked \(checked.inWords()) in \(summary.files.counting("file")).\n"
            + (aside.isEmpty ? "" : "\(aside).\n")
    }
}
