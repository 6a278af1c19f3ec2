import HIGEngine

extension Report {
    /// One failed case for each finding. A clean run has one that passes, since Jenkins rejects an empty report.
    var junit: String {
        let counts: String = "tests=\"\(max(1, diagnostics.count))\" failures=\"\(diagnostics.count)\" errors=\"0\""
        let cases: String =
            diagnostics.isEmpty
            ? "    <testcase classname=\"\(Product.name)\" name=\"No findings\"/>\n"
            : diagnostics.map(testCase).joined()
        return """
            <?xml version="1.0" encoding="UTF-8"?>
            <testsuites name="\(Product.name)" \(counts)>
              <testsuite name="\(Product.name)" \(counts)>
            \(cases)  </testsuite>
            </testsuites>

            """
    }

    /// The name holds the fingerprint and no line, so it is unique and a moved finding keeps its history.
    private func testCase(_ diagnostic: Diagnostic) -> String {
        let path: String = shownPath(diagnostic.location)
        let name: String = "\(diagnostic.rule): \(diagnostic.finding.subject) (\(diagnostic.fingerprint))"
        let detail: String = "\(diagnostic.location.label(path: path)): \(diagnostic.messageAndHelp)"
        return """
                <testcase classname="\(path.xmlEscaped)" name="\(name.xmlEscaped)">
                  <failure type="\(diagnostic.severity.rawValue)" message="\(diagnostic.message.xmlEscaped)">\
            \(detail.xmlEscaped)</failure>
                </testcase>

            """
    }
}
