import HIGModel

/// A test of one text against another.
enum TextRelation {
    case equals
    case hasPrefix
    case hasSuffix
    case contains

    init?(method: String) {
        switch method {
        case "isEqual", "isEqualToString", "equals", "elementsEqual": self = .equals
        case "hasPrefix", "startsWith", "starts": self = .hasPrefix
        case "hasSuffix", "endsWith": self = .hasSuffix
        case "contains", "containsString": self = .contains
        default: return nil
        }
    }

    /// Nil where it depends on a part that is not known.
    func holds(_ text: Text, _ other: Text) -> Bool? {
        guard !text.isPartial, !other.isPartial, text.key == nil, other.key == nil else { return nil }
        let literally: Bool =
            switch self {
            case .equals: text.string == other.string
            case .hasPrefix: text.string.hasPrefix(other.string)
            case .hasSuffix: text.string.hasSuffix(other.string)
            case .contains: text.string.mentions(other.string)
            }
        guard !literally, text.hasVariable || other.hasVariable else { return literally }
        // Whatever a build variable holds, texts with different endings differ.
        let (first, second) = (Self.ending(of: text), Self.ending(of: other))
        let mayEndAlike: Bool = first.hasSuffix(second) || second.hasSuffix(first)
        return mayEndAlike || self == .hasPrefix || self == .contains ? nil : false
    }

    private static func ending(of text: Text) -> String {
        text.hasVariable ? String(text.string.reversed().prefix { $0 != ")" && $0 != "}" }.reversed()) : text.string
    }
}

extension Interpreter {
    func compare(_ text: Text, _ relation: TextRelation, _ other: Text, at place: Location) -> CodeValue {
        guard let holds = relation.holds(text, other) else { return undecided([.text(text), .text(other)], at: place) }
        if text.isTracked != other.isTracked {
            // A prefix only says whose item it is.
            compared(with: (text.isTracked ? other : text).string, isMatch: holds && relation != .hasPrefix, at: place)
        }
        return .boolean(holds)
    }

    /// The texts of the values, one after the other, with a gap for each that is not known.
    package func joined(_ parts: [CodeValue], at place: Location) -> CodeValue {
        parts.reduce(CodeValue.string("")) { whole, part in
            guard whole.size * part.size < Limits.testsInValue else { return unknown(from: [whole, part], at: place) }
            return whole.map { start in part.map { appending($0, to: start, at: place) } }
        }
    }

    /// What people read: for a key, its entry in the string table.
    package func displayed(_ text: Text) -> String {
        text.key.flatMap { platform.text(forKey: $0, table: text.table) } ?? text.string
    }

    func textMethod(_ name: String, of text: Text, _ operands: [Operand], at place: Location) -> CodeValue? {
        let given: [Text] = operands.compactMap(\.value.text)
        let isOrdinal: Bool = operands.count == 2 && operands[1].value.identity == "StringComparison.Ordinal"
        if let relation = TextRelation(method: name), operands.count == 1 || isOrdinal {
            return operands[0].value.map { other in
                other.text.map { compare(text, relation, $0, at: place) } ?? undecided([.text(text), other], at: place)
            }
        }
        switch (name, operands.count) {
        case ("description", 0), ("toString", 0), ("copy", 0): return .text(text)
        case ("lowercased", 0), ("lowercaseString", 0), ("toLower", 0), ("toLowerInvariant", 0):
            return text.hasVariable ? nil : text.replacing(with: displayed(text).lowercased())
        case ("uppercased", 0), ("uppercaseString", 0), ("toUpper", 0), ("toUpperInvariant", 0):
            return text.hasVariable ? nil : text.replacing(with: displayed(text).uppercased())
        case ("capitalized", 0), ("localizedCapitalized", 0), ("capitalizedString", 0):
            let words: [String] = displayed(text).lowercased().pieces(between: " ")
            return text.hasVariable ? nil : text.replacing(with: words.map(\.uppercasingFirst).joined(separator: " "))
        case ("isEmpty", 0): return text.isPartial ? nil : .boolean(text.string.isEmpty)
        case ("count", 0), ("length", 0):
            return text.isPartial || text.hasVariable || text.isTracked ? nil : .number(Double(text.string.count))
        case ("dropFirst", 1), ("substringFromIndex", 1), ("substring", 1):
            guard let count = operands[0].value.integer, count >= 0, !text.hasVariable else { return nil }
            return text.replacing(with: String(text.string.dropFirst(count)))
        case ("pathExtension", 0):
            return text.replacing(with: text.string.mentions(".") ? text.string.lastComponent : "")
        case ("appending", 1), ("stringByAppendingString", 1):
            return joined([.text(text), operands[0].value], at: place)
        case ("stringByAppendingFormat", 1...):
            return joined([.text(text), formatted(operands.map(\.value), at: place)], at: place)
        case ("components", 1), ("componentsSeparatedByString", 1), ("split", 1):
            return given.first.flatMap { pieces(of: text, between: $0) }.map { .list(of: $0.map(text.replacing)) }
        case ("replacingOccurrences", 2), ("stringByReplacingOccurrencesOfString", 2), ("replace", 2):
            guard given.count == 2, !text.hasVariable, !given[0].hasVariable, given[1].string.utf8.count < 100 else {
                return nil
            }
            return pieces(of: text, between: given[0]).map {
                text.replacing(with: $0.joined(separator: given[1].string))
            }
        default: return nil
        }
    }

    /// `NSLocalizedString`, `String(localized:)`, `localizedStringForKey:value:table:` and their like.
    package func localized(_ key: CodeValue, value: CodeValue? = nil, table: CodeValue? = nil) -> CodeValue {
        key.map { key in
            guard var text = key.text, !text.isPartial, text.key == nil else { return key }
            text.key = text.string
            text.string = value?.text?.string.nonEmpty ?? text.string
            text.table = table?.text?.string.nonEmpty ?? text.table
            return .text(text)
        }
    }

    /// A format with `%@` or `{0}`, followed by its values.
    func formatted(_ values: [CodeValue], at place: Location) -> CodeValue {
        guard let first = values.first else { return unknown(at: place) }
        return first.map { format in
            if let text = format.text, !text.isPartial { return formatted(text, values, at: place) }
            return unknown(from: values, at: place).withClues { $0 = format.unknown?.clues ?? $0 }
        }
    }

    private func formatted(_ format: Text, _ values: [CodeValue], at place: Location) -> CodeValue {
        let bytes: [UInt8] = Array(displayed(format).utf8)
        var (parts, start, position, next): ([CodeValue], Int, Int, Int) = ([], 0, 0, 1)
        while position < bytes.count {
            guard let (end, number) = Self.placeholder(in: bytes, at: position) else {
                position += 1
                continue
            }
            let value: CodeValue? = values.dropFirst(number ?? next).first
            parts += [.string(bytes.string(start..<position)), value ?? unknown(at: place)]
            (start, position, next) = (end, end, next + 1)
        }
        // Without a placeholder it is still the key's own text.
        if parts.isEmpty { return .text(format) }
        return joined(parts + [.string(bytes.string(start..<bytes.count))], at: place)
    }

    /// The end of the placeholder at `start`, and which value it names, counting from 1.
    private static func placeholder(in bytes: [UInt8], at start: Int) -> (end: Int, number: Int?)? {
        let rest: ArraySlice<UInt8> = bytes[(start + 1)...].prefix(8)
        let digit: Int? = rest.first.flatMap { $0.isDigit ? Int($0 - 0x30) : nil }
        if bytes[start].is("{"), let digit, let close = rest.firstIndex(where: { $0.is("}") }) {
            return (close + 1, digit + 1)
        }
        guard bytes[start].is("%"), let last = rest.firstIndex(where: { "@dsiuf".utf8.contains($0) }),
            !rest[..<last].contains(where: \.isSpace)
        else { return nil }
        return (last + 1, bytes.has("$", at: start + 2) ? digit : nil)
    }

    private func pieces(of text: Text, between separator: Text) -> [String]? {
        guard !text.isPartial, !separator.isPartial, !separator.string.isEmpty,
            text.string.utf8.count < Limits.textLength
        else { return nil }
        return text.string.pieces(between: separator.string)
    }

    private func appending(_ part: CodeValue, to start: CodeValue, at place: Location) -> CodeValue {
        guard var text = start.text, text.string.utf8.count < Limits.textLength else {
            return unknown(from: [start, part], at: place)
        }
        let symbol: String? = part.symbol.flatMap { $0.operands == nil && $0.type != nil ? $0.name : nil }
        let added: String? = part.text.map(displayed) ?? symbol ?? part.number?.compact
        text.string += added ?? Text.gap
        text.isPartial = text.isPartial || added == nil || part.text?.isPartial == true
        text.location = text.location ?? part.text?.location
        text.availableFrom = text.availableFrom ?? part.text?.availableFrom
        // The description of a whole object is for reading, not for telling it from others.
        text.isTracked = text.isTracked || (part.isTracked && part.object == nil)
        return .text(text)
    }
}
