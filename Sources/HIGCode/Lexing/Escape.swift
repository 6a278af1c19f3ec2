import HIGBase

/// A backslash escape in a string of Swift, the C family, JavaScript or Dart.
package enum Escape {
    private static let controls: [Unicode.Scalar: UInt8] = ["n": 10, "r": 13, "t": 9, "b": 8, "f": 12, "v": 11, "0": 0]

    /// Adds what the escape stands for, given the place after its backslash. Returns the place after it.
    package static func decode(at position: Int, of text: UnsafeBufferPointer<UInt8>, into bytes: inout [UInt8]) -> Int
    {
        guard position < text.count else { return position }
        if text[position].isLineEnd { return position + (text.has("\r\n", at: position) ? 2 : 1) }
        guard var (value, next) = codePoint(at: position, of: text) else {
            bytes.append(controls[Unicode.Scalar(text[position])] ?? text[position])
            return position + 1
        }
        // A character beyond the basic plane may be written as two.
        if (0xD800..<0xDC00).contains(value), text.has("\\", at: next), let low = codePoint(at: next + 1, of: text) {
            (value, next) = (0x10000 + (value & 0x3FF) << 10 + low.value & 0x3FF, low.next)
        }
        bytes += String(Unicode.Scalar(value) ?? "\u{FFFD}").utf8
        return next
    }

    /// Reads `u{1F527}`, `u2764`, `U0001F527` or `xE9`.
    private static func codePoint(at letter: Int, of text: UnsafeBufferPointer<UInt8>) -> (value: UInt32, next: Int)? {
        guard letter < text.count, "uUx".utf8.contains(text[letter]) else { return nil }
        let brace: Int = text.has("{", at: letter + 1) ? 1 : 0
        let most: Int = brace == 1 || text[letter].is("U") ? 8 : text[letter].is("u") ? 4 : 2
        let digits: [UInt8] = text[(letter + 1 + brace)...].prefix(most).prefix { $0.hexValue != nil }.compactMap(
            \.hexValue)
        let end = letter + 1 + brace + digits.count
        guard !digits.isEmpty else { return nil }
        return (digits.reduce(0) { $0 << 4 | UInt32($1) }, text.has("}", at: end) ? end + brace : end)
    }
}
