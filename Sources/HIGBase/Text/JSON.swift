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
        var bytes: [UInt8] = []
        write(to: &bytes, depth: 0, levels: levels)
        bytes.append(0x0A)
        return String(decoding: bytes, as: UTF8.self)
    }

    private func write(to bytes: inout [UInt8], depth: Int, levels: Int) {
        func mark(_ character: Unicode.Scalar) { bytes.append(UInt8(ascii: character)) }
        func startLine(_ depth: Int) {
            mark("\n")
            bytes += repeatElement(0x20, count: 2 * depth)
        }
        func separate(_ index: Int) {
            if index > 0 { mark(",") }
            if depth < levels { startLine(depth + 1) } else if index > 0 { mark(" ") }
        }
        func close(_ bracket: Unicode.Scalar, count: Int) {
            if depth < levels, count > 0 { startLine(depth) }
            mark(bracket)
        }
        func quote(_ text: String) {
            mark("\"")
            bytes += text.jsonEscaped.utf8
            mark("\"")
        }
        switch self {
        case .string(let value): quote(value)
        case .integer(let value): bytes += String(value).utf8
        case .number(let value): bytes += (Int(exactly: value).map(String.init) ?? String(value)).utf8
        case .boolean(let value): bytes += String(value).utf8
        case .array(let elements):
            mark("[")
            for (index, element) in elements.enumerated() {
                separate(index)
                element.write(to: &bytes, depth: depth + 1, levels: levels)
            }
            close("]", count: elements.count)
        case .object(let entries):
            mark("{")
            for (index, entry) in entries.enumerated() {
                separate(index)
                quote(entry.key)
                bytes += ": ".utf8
                entry.value.write(to: &bytes, depth: depth + 1, levels: levels)
            }
            close("}", count: entries.count)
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
