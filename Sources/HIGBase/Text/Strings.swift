extension StringProtocol {
    package var uppercasingFirst: String { prefix(1).uppercased() + dropFirst() }

    package var trimmed: String {
        let scalars: UnicodeScalarView = unicodeScalars
        let isKept: (Unicode.Scalar) -> Bool = { $0.isASCII ? !UInt8($0.value).isSpace : !$0.properties.isWhitespace }
        guard let first = scalars.firstIndex(where: isKept), let last = scalars.lastIndex(where: isKept)
        else { return "" }
        let end: String.Index = scalars.index(after: last)
        return first == startIndex && end == endIndex
            ? String(self) : String(String.UnicodeScalarView(scalars[first..<end]))
    }
}

extension String {
    /// The text in quotes for a message, cut short where it would drown the rest.
    package var quoted: String {
        utf8.count > 80 && unicodeScalars.count > 80
            ? "\"\(String(UnicodeScalarView(unicodeScalars.prefix(79))))…\"" : "\"\(self)\""
    }

    package var nonEmpty: String? { isEmpty ? nil : self }

    /// Like `contains`, byte for byte and many times faster.
    package func mentions(_ text: String) -> Bool {
        var copy: String = self
        return copy.withUTF8 { $0.find(text) != nil }
    }

    /// What lies between the places of `separator`, byte for byte. Empty pieces are kept.
    package func pieces(between separator: String) -> [String] {
        var copy: String = self
        return copy.withUTF8 { bytes in
            var pieces: [String] = []
            var start: Int = 0
            while let found = bytes.find(separator, from: start) {
                pieces.append(bytes.string(start..<found))
                start = found + separator.utf8.count
            }
            return pieces + [bytes.string(start..<bytes.count)]
        }
    }

    /// Like `replacing`, byte for byte and without the start-up cost of its library.
    package func replacingBytes(_ text: String, with replacement: String) -> String {
        pieces(between: text).joined(separator: replacement)
    }

    package func hasBytes(_ text: String, at offset: Int) -> Bool {
        var (whole, part): (String, String) = (self, text)
        return whole.withUTF8 { whole in part.withUTF8 { whole.has($0, at: offset) } }
    }

    package func removingPrefix(_ prefix: String) -> String? {
        hasBytes(prefix, at: 0) ? String(Substring(utf8.dropFirst(prefix.utf8.count))) : nil
    }

    package func removingSuffix(_ suffix: String) -> String? {
        let count: Int = suffix.utf8.count
        return hasBytes(suffix, at: utf8.count - count) ? String(Substring(utf8.dropLast(count))) : nil
    }
}

extension Collection<String> {
    /// "a, b and c", with what is past `limit` given as a number.
    package func inWords(_ conjunction: String = "and", limit: Int = 12) -> String {
        let shown: [String] = count > limit ? prefix(limit) + ["\(count - limit) more"] : Array(self)
        guard let last = shown.last, shown.count > 1 else { return shown.joined() }
        return "\(shown.dropLast().joined(separator: ", ")) \(conjunction) \(last)"
    }
}

extension Int {
    /// "1 peek", "2 peeks".
    package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}

extension Double {
    /// At most two decimals, and none for a whole number.
    package var compact: String {
        let rounded: Double = (self * 100).rounded() / 100
        return Int(exactly: rounded).map(String.init) ?? String(rounded)
    }
}

extension String {
    /// What follows the last dot.
    package var lastComponent: String {
        utf8.lastIndex(of: UInt8(ascii: ".")).map { String(Substring(utf8[$0...].dropFirst())) } ?? self
    }
}
