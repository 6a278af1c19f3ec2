import HIGSyntax

extension Configuration {
    static let keys: [String] = ["failOn", "exclude", "baseline", "rules", "ignore", "$schema"]
    static let exemptionKeys: [String] = ["rule", "path", "subject", "exact", "reason"]
    static let levels: [String] = ["error", "warning", "note", "off"]

    package init(_ file: SourceFile, rules known: [RuleInfo]) throws(Failure) {
        self.init()
        path = file.path
        let folder: String = Path.parent(file.path)
        for (key, value) in try Value.document(file).members(of: "The configuration", valid: Self.keys) {
            switch key {
            case "failOn":
                let word: String = try value.word("level", among: Threshold.allCases.map(\.rawValue))
                failOn = Threshold(rawValue: word) ?? failOn
            case "exclude":
                for entry in try value.list(key.quoted) {
                    exclusions.append(PathPattern(try Self.glob(entry), in: folder))
                }
            case "baseline":
                baseline = Path.resolve(try value.filledText(key.quoted), from: folder)
            case "rules":
                for (id, setting) in try value.members(of: key.quoted, valid: known.map(\.id), noun: "rule") {
                    rules[id] = try Self.setting(setting, options: known.first { $0.id == id }?.options ?? [])
                }
            case "ignore":
                let ids: [String] = known.map(\.id)
                for entry in try value.list(key.quoted) {
                    exemptions.append(try Self.exemption(entry, in: folder, rules: ids))
                }
            default:
                _ = try value.anyText(key.quoted)
            }
        }
    }

    private static func glob(_ value: Value) throws(Failure) -> String {
        let text: String = try value.filledText("A path")
        guard !text.hasPrefix("!") else {
            throw Failure("A pattern cannot be negated with \"!\". Name what to leave out.", at: value.location)
        }
        return text
    }

    private static func setting(_ value: Value, options: [RuleOption]) throws(Failure) -> RuleSetting {
        var setting = RuleSetting()
        let members: [(String, Value)] =
            value.kind == .dictionary
            ? try value.members(of: "A rule", valid: ["level"] + options.map(\.name), noun: "option")
            : [("level", value)]
        for (key, member) in members {
            if key == "level" {
                setting.severity = Severity(rawValue: try member.word("level", among: levels))
                setting.isOn = setting.severity != nil
                continue
            }
            if options.contains(where: { $0.name == key && $0.standard == nil }) {
                for entry in try member.list(key.quoted) {
                    setting.options.lists[key, default: []].append(try entry.filledText("A name"))
                }
                continue
            }
            guard let number = member.number else { throw member.mismatch(key.quoted, expected: "a number") }
            guard number >= 0, number <= RuleOption.largest else {
                throw Failure("\(key.quoted) must be from 0 to \(RuleOption.largest.compact).", at: member.location)
            }
            setting.options.numbers[key] = number
        }
        return setting
    }

    private static func exemption(_ entry: Value, in folder: String, rules: [String]) throws(Failure) -> Exemption {
        let name: String = "An entry of \"ignore\""
        for (key, value) in try entry.members(of: name, valid: exemptionKeys) where key != "exact" {
            _ = try value.anyText(key.quoted)
        }
        let rule: Value = try entry.required("rule", of: name)
        let path: Value = try entry.required("path", of: name)
        _ = try entry.flag("exact")
        return Exemption(
            rule: try rule.word("rule", among: rules),
            pattern: PathPattern(try glob(path), in: folder, isAnchored: true),
            subject: entry["subject"]?.text, location: rule.location, pathLocation: path.location,
            subjectLocation: entry["subject"]?.location, extent: entry.extent)
    }
}

extension RuleOption {
    /// Far above any size or count, and low enough for a rule to turn into an integer.
    static let largest: Double = 1_000_000
}
