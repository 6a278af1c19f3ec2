/// A JSON value to write. An object keeps the order of its keys, and its literal leaves out those that are nil.
package enum JSON: Sendable {
    case string(String)
    case integer(Int)
    case number(Double)
    case boolean(Bool)
    case array([JSON])
    case object([(key: String, value: JSON)])

    /// The document with its last line end. Below `levels` of nesting, a container stays on one line.
    package func text(levels: Int) -> String {
        var text: String = ""
        write(to: &text, indent: "", levels: levels)
        text += "\n"
        return text
    }

    private func write(to text: inout String, indent: String, levels: Int) {
        let inner: String = levels > 0 ? indent + "  " : indent
        func separate(_ index: Int) {
            if index > 0 { text += levels > 0 ? "," : ", " }
            if levels > 0 { text += "\n\(inner)" }
        }
        switch self {
        case .string(let value): text += value.jsonQuoted
        case .integer(let value): text += String(value)
        case .number(let value): text += Int(exactly: value).map(String.init) ?? String(value)
        case .boolean(let value): text += String(value)
        case .array(let elements):
            text += "["
            for (index, element) in elements.enumerated() {
                separate(index)
                element.write(to: &text, indent: inner, levels: levels - 1)
            }
            text += levels > 0 && !elements.isEmpty ? "\n\(indent)]" : "]"
        case .object(let entries):
            text += "{"
            for (index, entry) in entries.enumerated() {
                separate(index)
                text += entry.key.jsonQuoted
                text += ": "
                entry.value.write(to: &text, indent: inner, levels: levels - 1)
            }
            text += levels > 0 && !entries.isEmpty ? "\n\(indent)}" : "}"
        }
    }
}

extension JSON: ExpressibleByStringInterpolation, ExpressibleByIntegerLiteral, ExpressibleByBooleanLiteral {
    package init(stringLiteral value: String) { self = .string(value) }
    package init(integerLiteral value: Int) { self = .integer(value) }
    package init(booleanLiteral value: Bool) { self = .boolean(value) }
}

extension JSON: ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
    package init(arrayLiteral elements: JSON...) { self = .array(elements) }

    package init(dictionaryLiteral entries: (String, JSON?)...) {
        self = .object(entries.compactMap { key, value in value.map { (key, $0) } })
    }
}
