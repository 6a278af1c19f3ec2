import HIGModel
import HIGSyntax

/// Reads the property list spelling of a spec into elements.
struct PlistSpecReader {
    private var validator: SpecValidator

    static func read(_ spec: Value, in document: Value) -> (root: SpecElement?, validator: SpecValidator) {
        let named: [Value] = ["screens", "menus"].flatMap { spec[$0]?.elements ?? [] }
        var reader = PlistSpecReader(
            validator: SpecValidator(isXML: false, ids: named.compactMap { $0["id"]?.string }))
        let version: Value? = spec["version"]
        if reader.validator.isTooNew(version: version?.text, at: (version ?? spec).location) {
            return (nil, reader.validator)
        }
        let own: Location? = document.entries.first { $0.key.text == "interactions" }?.key.location
        for (key, _) in document.entries where key.location != own {
            reader.validator.report(
                "The root dictionary holds only \"interactions\", once, but also has \(key.text.quoted)",
                help: "Move it inside \"interactions\", or remove it.", subject: "root/\(key.text)", at: key.location)
        }
        return (reader.element(.interactions, from: spec), reader.validator)
    }

    private mutating func element(_ tag: SpecTag, from dictionary: Value) -> SpecElement {
        let element = SpecElement(tag, at: dictionary.location)
        var seen: [(name: String, key: Value)] = []
        var excused: [String] = []
        for (key, value) in dictionary.entries {
            let name: String = key.text
            if let first = seen.first(where: { $0.name == name }) {
                validator.repeated("the key \(name.quoted)", in: tag, at: key.location, first: first.key.location)
            } else if let attribute = SpecKey(rawValue: name), tag.takes(attribute) {
                seen.append((name, key))
                if !set(attribute, to: value, on: element) { excused.append(name) }
                if attribute == .ignore {
                    validator.addIgnore(of: element, at: value.location, scope: dictionary.extent)
                }
            } else if let child = tag.children.first(where: { ($0.arrayKey ?? $0.name) == name }) {
                seen.append((name, key))
                addChildren(child, from: value, to: element)
            } else if let meant = reportUnknown(key, value, in: dictionary, as: tag) {
                excused.append(meant)
            }
        }
        validator.finish(element, excused: excused)
        return element
    }

    /// False where the value is of the wrong kind.
    private mutating func set(_ key: SpecKey, to value: Value, on element: SpecElement) -> Bool {
        let text: String? =
            switch (value.kind, key.meaning) {
            case (.string, _), (.boolean, .boolean), (.number, .boolean), (.number, .length), (.number, .size),
                (.number, .osVersion), (.number, .version):
                value.text
            case (.array, _) where key == .ignore: value.elements.map(\.text).joined(separator: " ")
            case (.dictionary, _) where key == .userInfo: value.canonicalText
            default: nil
            }
        if let text {
            validator.set(key, to: text, on: element, at: value.location)
            if key.namesIcon { element.spellings[key] = value.location }
        } else if element.tag == .quickAction, key == .type || key == .title {
            element.mistyped.append(
                Mistyped(key.rawValue, expected: "a string", found: value.kind.name, at: value.location))
        } else {
            reportKind(of: value, named: key.rawValue, expected: key.meaning.expectation(unmetBy: "") ?? "a string")
        }
        return text != nil
    }

    private mutating func addChildren(_ tag: SpecTag, from value: Value, to parent: SpecElement) {
        if value.kind == .array, tag.mayRepeat {
            for entry in value.elements { addChild(tag, from: entry, to: parent) }
        } else if let arrayKey = tag.arrayKey {
            reportKind(of: value, named: arrayKey, expected: "an array")
        } else {
            addChild(tag, from: value, to: parent)
        }
    }

    private mutating func addChild(_ tag: SpecTag, from value: Value, to parent: SpecElement) {
        if value.kind == .dictionary {
            let isGroup: Bool = tag == .action && (value["actions"] != nil || value["menu"] != nil)
            parent.children.append(element(isGroup ? .group : tag, from: value))
        } else if let arrayKey = tag.arrayKey {
            reportKind(of: value, named: "An entry of \(arrayKey)", expected: "a dictionary")
        } else if let isThere = SpecMeaning.boolean(value.text) {
            if isThere { parent.children.append(element(tag, from: value)) }
        } else {
            let shapes: [String] =
                (tag.takes(.opens) ? ["{ opens = …; }"] : []) + (tag.holds(.action) ? ["{ actions = (…); }"] : [])
            let example: String = tag.requiredKey.map { "{ \($0.rawValue) = …; }" } ?? shapes.inWords("or")
            reportKind(
                of: value, named: tag.name, expected: "a dictionary, true or false",
                help: "Make it a dictionary, such as \(example).")
        }
    }

    private mutating func reportKind(of value: Value, named name: String, expected: String, help: String? = nil) {
        validator.report(
            "\(name) is \(value.kind.name), but must be \(expected)", help: help ?? "Make it \(expected).",
            subject: name,
            at: value.location)
    }

    private mutating func reportUnknown(_ key: Value, _ value: Value, in dictionary: Value, as tag: SpecTag) -> String?
    {
        // An action becomes a group by having these keys, so a slip in one leaves it an action.
        let groupKeys: [String] = tag == .action ? ["actions", "menu"] : []
        let valid: [String] = (tag.keys.map(\.rawValue) + tag.children.map { $0.arrayKey ?? $0.name } + groupKeys)
            .uniqued()
        var fix: Fix?
        if let meant = SpecValidator.slip(key.text, among: valid), suits(value, meant, in: tag),
            meant != "menu" || dictionary["actions"] == nil, meant != "actions" || dictionary["menu"] == nil,
            SpecValidator.isSoleClaim(on: meant, by: dictionary.keys.lazy.map(\.text), valid: valid)
        {
            fix = Fix(replacing: key.text, with: meant, at: key.location)
        }
        return validator.unknown(key.text, kind: "key", in: tag, valid: valid, at: key.location, fix: fix)
    }

    /// Whether a value would be right under the key `name`.
    private func suits(_ value: Value, _ name: String, in tag: SpecTag) -> Bool {
        var dryRun = PlistSpecReader(validator: validator.blank)
        let element = SpecElement(tag, at: value.location)
        if let key = SpecKey(rawValue: name) {
            return dryRun.set(key, to: value, on: element) && validator.suits(element[key] ?? "", key)
        }
        let child: SpecTag = tag.children.first { ($0.arrayKey ?? $0.name) == name } ?? .action
        dryRun.addChildren(child, from: value, to: element)
        return dryRun.validator.isFixable
    }
}
