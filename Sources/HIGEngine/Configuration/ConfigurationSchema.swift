extension Configuration {
    /// The JSON Schema of the file, with which editors complete and check it.
    package static func schema(rules: [RuleInfo]) -> JSON {
        let failOn: JSON = [
            "description": "The lowest level that fails a run.", "enum": words(Threshold.allCases.map(\.rawValue)),
            "default": .string(Configuration().failOn.rawValue),
        ]
        let ruleSettings: JSON = object(
            .object(rules.map { ($0.id, setting($0)) }), description: "Each rule's level and options.")
        let properties: JSON = [
            "$schema": ["type": "string"],
            "failOn": failOn,
            "exclude": list(of: glob, "Files and folders to leave out, as globs relative to this file."),
            "baseline": [
                "description": "The baseline's path, relative to this file.", "type": "string", "minLength": 1,
            ],
            "rules": ruleSettings,
            "ignore": list(of: exemption(rules), "Findings to silence in files that cannot keep a comment."),
        ]
        return [
            "$schema": "http://json-schema.org/draft-07/schema#", "title": "higlint's configuration (\(fileName))",
            "type": "object", "additionalProperties": false, "properties": properties,
            "definitions": ["level": ["enum": words(levels)]],
        ]
    }

    private static let glob: JSON = ["type": "string", "pattern": "^[^!]"]

    private static func setting(_ rule: RuleInfo) -> JSON {
        let level: JSON = ["$ref": "#/definitions/level"]
        let options: [(String, JSON)] = rule.options.map { option in
            guard let standard = option.standard else {
                return (option.name, list(of: ["type": "string", "minLength": 1], .string(option.meaning)))
            }
            let schema: JSON = [
                "description": .string(option.meaning), "type": "number", "minimum": 0,
                "maximum": .number(RuleOption.largest), "default": .number(standard),
            ]
            return (option.name, schema)
        }
        return [
            "description": .string(rule.summary), "default": .string(rule.severity.rawValue),
            "oneOf": [level, object(.object([("level", level)] + options))],
        ]
    }

    private static func exemption(_ rules: [RuleInfo]) -> JSON {
        let properties: JSON = [
            "rule": ["enum": words(rules.map(\.id))],
            "path": glob,
            "subject": ["description": "The finding's subject, as the JSON report gives it.", "type": "string"],
            "exact": ["description": "Means nothing, and can be removed.", "type": "boolean"],
            "reason": ["description": "Why the finding is accepted.", "type": "string"],
        ]
        return object(properties, required: ["rule", "path"])
    }

    private static func object(_ properties: JSON, description: JSON? = nil, required: JSON? = nil) -> JSON {
        [
            "description": description, "type": "object", "additionalProperties": false, "required": required,
            "properties": properties,
        ]
    }

    private static func list(of items: JSON, _ description: JSON) -> JSON {
        ["description": description, "type": "array", "items": items]
    }

    private static func words(_ words: [String]) -> JSON { .array(words.map(JSON.string)) }
}
