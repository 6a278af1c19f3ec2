import HIGBase

/// Backslash escapes of OpenStep and JSON strings, which do not conflict.
enum Escapes {
    private static let controls: [Unicode.Scalar: UInt8] = ["a": 7, "b": 8, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13]

    static func decode(_ text: Slice<UnsafeBufferPointer<UInt8>>) -> [UInt8] {
        var rest: Slice<UnsafeBufferPointer<UInt8>> = text
        var output: [UInt8] = []
        output.reserveCapacity(text.count)
        // A character beyond the basic plane is written as two escapes, so a run of them is decoded together.
        var units: [UInt16] = []
        while let byte = rest.popFirst() {
            let isEscape: Bool = byte.is("\\")
            if isEscape, let unit = takeUnit(from: &rest) {
                units.append(unit)
                continue
            }
            if !units.isEmpty {
                output += String(decoding: units, as: UTF16.self).utf8
                units = []
            }
            let escaped: UInt8? = isEscape ? rest.popFirst() : nil
            output.append(escaped.map { controls[Unicode.Scalar($0)] ?? $0 } ?? byte)
        }
        return output + String(decoding: units, as: UTF16.self).utf8
    }

    /// `U` or `u` and up to four hexadecimal digits, or up to three octal ones.
    private static func takeUnit(from rest: inout Slice<UnsafeBufferPointer<UInt8>>) -> UInt16? {
        let isHexadecimal: Bool = rest.first.map { $0.is("u") || $0.is("U") } ?? false
        let (marker, radix, length): (Int, UInt8, Int) = isHexadecimal ? (1, 16, 4) : (0, 8, 3)
        guard isHexadecimal || rest.first?.isDigit == true else { return nil }
        let digits: [UInt8] = rest.dropFirst(marker).prefix(length).map { $0.hexValue ?? radix }.prefix { $0 < radix }
        guard !digits.isEmpty else { return nil }
        rest = rest.dropFirst(marker + digits.count)
        return digits.reduce(0) { $0 * UInt16(radix) + UInt16($1) }
    }
}
