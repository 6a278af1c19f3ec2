extension RuleInfo {
    /// What `explain` prints.
    var explanation: String {
        var facts: [String] = ["Source: \(source.title) (\(source.era))"]
        if let url = source.url { facts.append(url) }
        facts.append("Reads: \(inputNames)")
        facts.append(fixes.map { "Fixable with --fix: \($0)" } ?? "Fixable: no")
        facts += options.map { "Option \($0.name.quoted) (\($0.standard?.compact ?? "a list")): \($0.meaning)" }
        let paragraphs: [String] = [
            "\(id) (\(severity.rawValue))\n\(summary)", rationale, facts.joined(separator: "\n"),
        ]
        return paragraphs.map { $0.wrapped(to: 100).joined(separator: "\n") + "\n\n" }.joined()
            + examples.map { bad, good in
                "Bad (\(Example.marker) marks what is reported):\n\(Self.indented(bad))\nGood:\n\(Self.indented(good))"
            }.joined(separator: "\n")
    }

    var inputNames: String {
        let names: [String] = inputs.map { input in
            switch input {
            case .spec: "specs"
            case .infoPlist: "Info.plist"
            case .storyboard: "storyboards"
            case .code: "source code"
            }
        }
        return names.inWords()
    }

    private static func indented(_ example: Example) -> String {
        example.files.map { file in
            let lines: [Substring] = file.excerpt.trimmed.split(separator: "\n", omittingEmptySubsequences: false)
            return "  \(file.name)\n" + lines.map { $0.isEmpty ? "\n" : "    \($0)\n" }.joined()
        }.joined()
    }
}
