@_exported import HIGEngine

package enum ReportFormat: String, CaseIterable, Sendable {
    case text, json, xcode, github, sarif, gitlab, junit, checkstyle

    package var hasSummary: Bool { self == .text || self == .json }

    package func render(_ report: Report, style: ReportStyle = ReportStyle()) -> String {
        switch self {
        case .text: TextReport(report: report, style: style).text
        case .json: report.json
        case .xcode: report.xcode
        case .github: report.github
        case .sarif: report.sarif
        case .gitlab: report.gitlab
        case .junit: report.junit
        case .checkstyle: report.checkstyle
        }
    }
}

/// How the text format looks.
package struct ReportStyle: Sendable {
    package var usesColor: Bool
    /// Leaves out the summary, so that a clean run prints nothing.
    package var isQuiet: Bool

    package init(usesColor: Bool = false, isQuiet: Bool = false) {
        self.usesColor = usesColor
        self.isQuiet = isQuiet
    }
}

package enum Product {
    package static let name: String = "higlint"
    package static let version: String = "0.3.0"
}

extension RuleFinding {
    /// For formats that have one field for both.
    var messageAndHelp: String { "\(message)\(message.hasSuffix("?") ? "" : ".") \(finding.help)" }
}

extension Location {
    /// `path:line:column`, as editors and terminals follow it.
    package func label(path: String) -> String {
        let start: Position = start
        return "\(path):\(start.line):\(start.column)"
    }
}
