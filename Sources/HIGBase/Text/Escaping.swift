extension Unicode.Scalar {
    /// Whether showing it would move the cursor, start a terminal command, end the line or reorder the text around it.
    package var isDisruptive: Bool {
        switch value {
        case ..<0x20, 0x7F...0x9F, 0x061C, 0x200E, 0x200F, 0x2028...0x202E, 0x2066...0x2069: true
        default: false
        }
    }
}

extension BinaryInteger {
    /// In upper case, with leading zeros.
    package func hex(digits: Int) -> String {
        let text = String(self, radix: 16, uppercase: true)
        return String(repeating: "0", count: Swift.max(0, digits - text.utf8.count)) + text
    }
}

extension UnsafeBufferPointer<UInt8> {
    /// The scalar that starts at `index` in well-formed UTF-8, and where it ends.
    @inlinable package func scalar(at index: Int) -> (scalar: Unicode.Scalar, end: Int) {
        if self[index] < 0x80 { return (Unicode.Scalar(self[index]), index + 1) }
        let length: Int = (~self[index]).leadingZeroBitCount
        let value: UInt32 = self[index + 1..<index + length].reduce(UInt32(self[index] & (0x7F >> length))) {
            $0 << 6 | UInt32($1 & 0x3F)
        }
        return (Unicode.Scalar(value) ?? "\u{FFFD}", index + length)
    }
}

extension String {
    /// The text with each scalar replaced for which `replacement` gives something.
    @inlinable package func escaping(_ replacement: (Unicode.Scalar) -> String?) -> String {
        var copy: String = self
        return copy.withUTF8 { bytes in
            // What needs no escape is copied in runs: appending to a string scalar by scalar is many times slower.
            var escaped: [UInt8] = []
            var (copied, index): (Int, Int) = (0, 0)
            while index < bytes.count {
                let (scalar, end): (Unicode.Scalar, Int) = bytes.scalar(at: index)
                if let text = replacement(scalar) {
                    escaped.reserveCapacity(bytes.count + 16)
                    escaped += UnsafeBufferPointer(rebasing: bytes[copied..<index])
                    escaped += text.utf8
                    copied = end
                }
                index = end
            }
            guard copied > 0 else { return self }
            escaped += UnsafeBufferPointer(rebasing: bytes[copied...])
            return String(decoding: escaped, as: UTF8.self)
        }
    }

    /// One line that is safe to print: what is disruptive is spelt out, as `\n` or `\u{1B}`.
    package var printable: String {
        escaping { scalar in
            switch scalar {
            case "\n": "\\n"
            case "\r": "\\r"
            case "\t": "\\t"
            // How `SystemName` keeps the bytes of a file name that is not UTF-8.
            case "\u{10FE80}"..."\u{10FEFF}": "\\x\((scalar.value & 0xFF).hex(digits: 2))"
            default: scalar.isDisruptive ? "\\u{\(scalar.value.hex(digits: 2))}" : nil
            }
        }
    }

    /// For the text or a quoted attribute of XML or HTML. What XML cannot hold is dropped.
    package var xmlEscaped: String {
        escaping { scalar in
            switch scalar {
            case "&": "&amp;"
            case "<": "&lt;"
            case ">": "&gt;"
            case "\"": "&quot;"
            case "'": "&#39;"
            // A parser would turn these into spaces in an attribute.
            case "\t", "\n", "\r": "&#\(scalar.value);"
            case "\0"..."\u{1F}", "\u{FFFE}", "\u{FFFF}": ""
            default: scalar.isDisruptive ? "&#\(scalar.value);" : nil
            }
        }
    }

    /// The inside of a JSON string. In an HTML `script` element, `<` would need escaping too.
    var jsonEscaped: String {
        escaping { scalar in
            switch scalar {
            case "\"": "\\\""
            case "\\": "\\\\"
            case "\n": "\\n"
            case "\t": "\\t"
            default: scalar.isDisruptive ? "\\u\(scalar.value.hex(digits: 4))" : nil
            }
        }
    }
}
