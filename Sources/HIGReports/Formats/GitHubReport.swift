import HIGEngine

extension Report {
    /// Workflow commands, which GitHub Actions turns into annotations.
    var github: String { diagnostics.map(command).joined() }

    private func command(_ diagnostic: Diagnostic) -> String {
        let (start, end): (Position, Position) = (diagnostic.location.start, diagnostic.location.end)
        let level: String = diagnostic.severity == .note ? "notice" : diagnostic.severity.rawValue
        let file: String = Self.escaped(repositoryPath(diagnostic.location), reserved: "%\r\n:,")
        let columns: String = start.line == end.line ? ",col=\(start.column),endColumn=\(end.column)" : ""
        let message: String = Self.escaped(diagnostic.messageAndHelp, reserved: "%\r\n")
        return
            "::\(level) file=\(file),line=\(start.line),endLine=\(end.line)\(columns),title=\(diagnostic.rule)::\(message)\n"
    }

    private static func escaped(_ text: String, reserved: String) -> String {
        text.escaping { reserved.unicodeScalars.contains($0) ? "%\($0.value.hex(digits: 2))" : nil }.printable
    }
}
