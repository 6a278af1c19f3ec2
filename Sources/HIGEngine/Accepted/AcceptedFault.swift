import HIGSyntax

/// A finding that fails no run: an entry of a baseline, or one that the base of `--since` has.
package struct AcceptedFault: Sendable {
    package let rule: String
    /// Absolute here, and relative to the baseline in its file.
    package let path: String
    package let subject: String
    /// Hashes of the finding's `FaultTraits`. An entry of version 1 has none.
    let words: String?
    let steps: String?
    let operands: String?
    let causes: [String]

    package init(_ finding: RuleFinding) {
        func hash(_ text: String) -> String { (Fingerprints.hash([text]) >> 32).hex(digits: 8).lowercased() }
        let traits: FaultTraits = finding.traits ?? FaultTraits(words: finding.subject)
        rule = finding.rule
        path = finding.location.path
        subject = finding.subject
        words = hash(traits.words)
        steps = traits.deed.map { hash($0.steps) }
        operands = traits.deed?.operands.nonEmpty.map(hash)
        causes = traits.causes.map(hash).uniqued().sorted()
    }

    init(_ value: Value, in folder: String) throws(Failure) {
        let name: String = "An entry"
        _ = try value.members(of: name, valid: ["rule", "path", "subject", "says", "does", "with", "causes", "exact"])
        _ = try value.flag("exact")
        rule = try value.required("rule", of: name).anyText("\"rule\"")
        path = Path.resolve(try value.required("path", of: name).anyText("\"path\""), from: folder)
        subject = try value.required("subject", of: name).anyText("\"subject\"")
        words = try value["says"]?.anyText("\"says\"")
        steps = try value["does"]?.anyText("\"does\"")
        operands = try value["with"]?.anyText("\"with\"")
        var causes: [String] = []
        for cause in try value["causes"]?.list("\"causes\"") ?? [] { causes.append(try cause.anyText("A cause")) }
        self.causes = causes
    }

    func json(from folder: String) -> JSON {
        [
            "rule": .string(rule), "path": .string(Path.relative(path, from: folder)), "subject": .string(subject),
            "says": words.map(JSON.string), "does": steps.map(JSON.string), "with": operands.map(JSON.string),
            "causes": causes.isEmpty ? nil : JSON.array(causes.map(JSON.string)),
        ]
    }

    /// Whether the other has no cause that this one lacks.
    func hasCauses(of other: AcceptedFault) -> Bool { words == nil || other.causes.allSatisfy(causes.contains) }

    /// The type or the spec's screen that its subject starts with. What extends `View` is on no one screen.
    var screen: String? {
        let parts: [String] = subject.pieces(between: "/")
        return parts.count > 1 && parts[0] != Screen.modifiersID ? parts[0] : nil
    }
}
