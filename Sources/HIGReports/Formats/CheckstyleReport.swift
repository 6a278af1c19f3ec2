import HIGEngine

extension Report {
    var checkstyle: String {
        var text: String = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<checkstyle version=\"4.3\">\n"
        var rest: ArraySlice<Diagnostic> = diagnostics[...]
        while let first = rest.first {
            let inFile: ArraySlice<Diagnostic> = rest.prefix { $0.location.path == first.location.path }
            text += "  <file name=\"\(shownPath(first.location).xmlEscaped)\">\n"
            for diagnostic in inFile { text += Self.element(diagnostic) }
            text += "  </file>\n"
            rest = rest.dropFirst(inFile.count)
        }
        return text + "</checkstyle>\n"
    }

    private static func element(_ diagnostic: Diagnostic) -> String {
        let start: Position = diagnostic.location.start
        let severity: String = diagnostic.severity == .note ? "info" : diagnostic.severity.rawValue
        return """
                <error line="\(start.line)" column="\(start.column)" severity="\(severity)" \
            message="\(diagnostic.messageAndHelp.xmlEscaped)" source="\(Product.name).\(diagnostic.rule)"/>

            """
    }
}
