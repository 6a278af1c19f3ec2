import HIGEngine

extension Report {
    /// SARIF 2.1.0, for GitHub code scanning and others.
    var sarif: String {
        let indices: [String: Int] = Dictionary(rules.enumerated().map { ($1.id, $0) }) { first, _ in first }
        let driver: JSON = [
            "name": .string(Product.name), "version": .string(Product.version),
            "semanticVersion": .string(Product.version), "rules": .array(rules.map(Self.descriptor)),
        ]
        let run: JSON = [
            "tool": ["driver": driver], "columnKind": "unicodeCodePoints",
            "results": .array(findings.map { result($0, ruleIndex: indices[$0.rule]) }),
        ]
        let log: JSON = ["$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]]
        return log.text(levels: 6)
    }

    private static func descriptor(_ rule: RuleInfo) -> JSON {
        let help: String = "\(rule.rationale)\n\nSource: \(rule.source.title) (\(rule.source.era))."
        return [
            "id": .string(rule.id), "shortDescription": message(rule.summary),
            "fullDescription": message(rule.rationale), "help": message(help),
            "helpUri": rule.source.url.map(JSON.string),
            "defaultConfiguration": ["level": .string(rule.severity.rawValue)],
        ]
    }

    private func result(_ finding: RuleFinding, ruleIndex: Int?) -> JSON {
        let related: [JSON] = finding.related.enumerated().map { index, note in
            ["id": .integer(index + 1), "physicalLocation": place(note.location), "message": Self.message(note.value)]
        }
        return [
            "ruleId": .string(finding.rule), "ruleIndex": ruleIndex.map(JSON.integer),
            "level": .string(finding.severity.rawValue), "message": Self.message(finding.messageAndHelp),
            "locations": [["physicalLocation": place(finding.location)]],
            "relatedLocations": related.isEmpty ? nil : .array(related),
            "partialFingerprints": ["higlint/v1": .string(finding.fingerprint)],
            "fixes": fixes(of: finding),
        ]
    }

    /// In a message, `{0}` is a placeholder and `[text](target)` a link. No title may become either.
    private static func message(_ text: String) -> JSON {
        let hasLink: Bool = text.mentions("](")
        let escaped: String = text.escaping { scalar in
            switch scalar {
            case "{", "}": "\(scalar)\(scalar)"
            case "[", "]", "\\": hasLink ? "\\\(scalar)" : nil
            default: nil
            }
        }
        return ["text": .string(escaped)]
    }

    private func fixes(of finding: RuleFinding) -> JSON? {
        guard finding.isFixable, let edits = finding.fix?.edits, let first = edits.first else { return nil }
        let replacements: [JSON] = edits.map { edit in
            ["deletedRegion": Self.region(edit.location), "insertedContent": ["text": .string(edit.value)]]
        }
        let change: JSON = ["artifactLocation": artifact(first.location), "replacements": .array(replacements)]
        return [["description": Self.message(finding.help), "artifactChanges": [change]]]
    }

    private func place(_ location: Location) -> JSON {
        ["artifactLocation": artifact(location), "region": Self.region(location)]
    }

    private func artifact(_ location: Location) -> JSON { ["uri": .string(Self.uri(repositoryPath(location)))] }

    private static func region(_ location: Location) -> JSON {
        let (start, end): (Position, Position) = (location.start, location.end)
        return [
            "startLine": .integer(start.line), "startColumn": .integer(start.column),
            "endLine": .integer(end.line), "endColumn": .integer(end.column),
        ]
    }

    private static func uri(_ path: String) -> String {
        var uri: String = ""
        for byte in SystemName.encode(path) {
            let isPlain: Bool = byte.isLetter || byte.isDigit || "/-._~".utf8.contains(byte)
            if isPlain { uri.unicodeScalars.append(Unicode.Scalar(byte)) } else { uri += "%\(byte.hex(digits: 2))" }
        }
        return uri
    }
}
