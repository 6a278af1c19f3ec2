import Foundation

/// Writes one value in each spelling of a property list. XML and binary come from Foundation, as a second opinion.
enum PlistWriter {
    static func spellings(of value: Any) throws -> [String: [UInt8]] {
        let xml = try PropertyListSerialization.data(fromPropertyList: value, format: .xml, options: 0)
        let text = String(decoding: xml, as: UTF8.self)
        return [
            "XML": Array(xml),
            "binary": Array(try PropertyListSerialization.data(fromPropertyList: value, format: .binary, options: 0)),
            "OpenStep": Array(openStep(value).utf8),
            "CRLF and BOM": Array(("\u{FEFF}" + text.replacingOccurrences(of: "\n", with: "\r\n")).utf8),
            "UTF-16": [0xFE, 0xFF] + text.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] },
        ]
    }

    private static func openStep(_ value: Any) -> String {
        switch value {
        case let dictionary as [String: Any]:
            let entries = dictionary.sorted { $0.key < $1.key }.map { "\(openStep($0)) = \(openStep($1));\n" }
            return "{\n\(entries.joined())}"
        case let array as [Any]:
            return "(\(array.map(openStep).joined(separator: ",\n")))"
        default:
            let units = "\(value)".utf16.map { unit in
                unit > 126 || unit == 34 || unit == 92
                    ? String(format: "\\U%04x", unit) : String(UnicodeScalar(UInt8(unit)))
            }
            return "\"\(units.joined())\""
        }
    }
}
