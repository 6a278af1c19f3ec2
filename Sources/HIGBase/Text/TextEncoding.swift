/// How a file stores its text. Parsers see UTF-8 alone; a fix is written back the way the file came.
package enum TextEncoding: Equatable, Sendable {
    case utf8(hasMark: Bool)
    /// UTF-16 (`width` 2) or UTF-32 (`width` 4).
    case wide(width: Int, isBigEndian: Bool, hasMark: Bool)
    /// Windows-1252, which is what files that declare ISO-8859-1 hold in practice.
    case western
    /// A binary property list, which has no text.
    case binary

    package init(detectedIn bytes: [UInt8]) {
        guard bytes.count >= 2 else {
            self = .utf8(hasMark: false)
            return
        }
        let isLong: Bool = bytes.count >= 4
        switch (bytes[0], bytes[1], isLong ? bytes[2] : 1, isLong ? bytes[3] : 1) {
        case (0xEF, 0xBB, _, _) where bytes.count >= 3 && bytes[2] == 0xBF: self = .utf8(hasMark: true)
        case (0xFF, 0xFE, 0, 0): self = .wide(width: 4, isBigEndian: false, hasMark: true)
        case (0, 0, 0xFE, 0xFF): self = .wide(width: 4, isBigEndian: true, hasMark: true)
        case (0xFF, 0xFE, _, _): self = .wide(width: 2, isBigEndian: false, hasMark: true)
        case (0xFE, 0xFF, _, _): self = .wide(width: 2, isBigEndian: true, hasMark: true)
        case (1..., 0, 0, 0): self = .wide(width: 4, isBigEndian: false, hasMark: false)
        case (0, 0, 0, 1...): self = .wide(width: 4, isBigEndian: true, hasMark: false)
        case (1..., 0, _, _): self = .wide(width: 2, isBigEndian: false, hasMark: false)
        case (0, 1..., _, _): self = .wide(width: 2, isBigEndian: true, hasMark: false)
        default: self = bytes.has("bplist0") ? .binary : Self.isWestern(bytes) ? .western : .utf8(hasMark: false)
        }
    }

    /// An editor that saves as UTF-8 leaves an old declaration in place, so the bytes must bear it out.
    private static func isWestern(_ bytes: [UInt8]) -> Bool {
        guard bytes.has("<?xml"), let end = bytes.prefix(120).firstIndex(of: UInt8(ascii: ">")) else { return false }
        let declaration: String = bytes.string(0..<end).lowercased()
        return ["8859-1", "1252", "latin"].contains(where: declaration.mentions)
            && !String(decoding: bytes, as: UTF8.self).utf8.elementsEqual(bytes)
    }

    /// What Windows-1252 has at 0x80 to 0x9F.
    private static let westernExtras: [Unicode.Scalar] = Array(
        "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)

    /// The file's text as UTF-8, without a byte order mark.
    package func decode(_ bytes: [UInt8]) -> [UInt8] {
        switch self {
        case .utf8(hasMark: false), .binary:
            return bytes
        case .utf8(hasMark: true):
            return Array(bytes.dropFirst(3))
        case .western:
            let scalars: [Unicode.Scalar] = bytes.map {
                $0 &- 0x80 < 32 ? Self.westernExtras[Int($0) - 0x80] : .init($0)
            }
            return Array(String(String.UnicodeScalarView(scalars)).utf8)
        case .wide(let width, let isBigEndian, let hasMark):
            return bytes.withUnsafeBytes { bytes in
                Self.decodeWide(
                    UnsafeRawBufferPointer(rebasing: bytes.dropFirst(hasMark ? width : 0)), width: width,
                    isBigEndian: isBigEndian)
            }
        }
    }

    private static func decodeWide(_ bytes: UnsafeRawBufferPointer, width: Int, isBigEndian: Bool) -> [UInt8] {
        func unit(_ index: Int) -> UInt32 {
            let stored: UInt32 =
                width == 2
                ? UInt32(bytes.loadUnaligned(fromByteOffset: index * 2, as: UInt16.self).littleEndian)
                : bytes.loadUnaligned(fromByteOffset: index * 4, as: UInt32.self).littleEndian
            return isBigEndian ? stored.byteSwapped >> (32 - 8 * width) : stored
        }
        let count: Int = bytes.count / width
        // A unit of UTF-16 gives at most three bytes, and one of UTF-32 at most four.
        return [UInt8](unsafeUninitializedCapacity: count * min(width + 1, 4)) { text, written in
            var (index, length): (Int, Int) = (0, 0)
            while index < count {
                // Keys and comments are ASCII in any language, and four such units are taken at once.
                while width == 2, index &+ 4 <= count, let start = UnsafeMutableRawPointer(text.baseAddress),
                    let narrow = narrowed(bytes.loadUnaligned(fromByteOffset: index &* 2, as: UInt64.self), isBigEndian)
                {
                    start.storeBytes(of: narrow, toByteOffset: length, as: UInt32.self)
                    (index, length) = (index &+ 4, length &+ 4)
                }
                guard index < count else { break }
                var value: UInt32 = unit(index)
                index += 1
                if value < 0x80 {
                    text[length] = UInt8(truncatingIfNeeded: value)
                    length += 1
                    continue
                }
                if value >> 10 == 0x36, index < count, unit(index) >> 10 == 0x37 {
                    value = 0x10000 + (value & 0x3FF) << 10 + unit(index) & 0x3FF
                    index += 1
                }
                UTF8.encode(Unicode.Scalar(value) ?? "\u{FFFD}") { byte in
                    text[length] = byte
                    length += 1
                }
            }
            written = length
        }
    }

    /// Four UTF-16 units as four bytes, both as they lie in memory; nil unless all are ASCII.
    @inline(__always)
    private static func narrowed(_ stored: UInt64, _ isBigEndian: Bool) -> UInt32? {
        let units: UInt64 = stored.littleEndian
        guard units & (isBigEndian ? 0x80FF_80FF_80FF_80FF : 0xFF80_FF80_FF80_FF80) == 0 else { return nil }
        let low: UInt64 = isBigEndian ? units >> 8 : units
        let pairs: UInt64 = (low | low >> 8) & 0x0000_FFFF_0000_FFFF
        return UInt32(truncatingIfNeeded: pairs | pairs >> 16).littleEndian
    }

    /// The reverse of `decode`. Ill-formed text does not survive both, so compare with the original before writing.
    package func encode(_ text: [UInt8]) -> [UInt8] {
        switch self {
        case .utf8(hasMark: false), .binary:
            return text
        case .utf8(hasMark: true):
            return [0xEF, 0xBB, 0xBF] + text
        case .western:
            return String(decoding: text, as: UTF8.self).unicodeScalars.map { scalar in
                Self.westernExtras.firstIndex(of: scalar).map { UInt8(0x80 + $0) } ?? UInt8(clamping: scalar.value)
            }
        case .wide(let width, let isBigEndian, let hasMark):
            let string: String = (hasMark ? "\u{FEFF}" : "") + String(decoding: text, as: UTF8.self)
            let units: [UInt32] = width == 2 ? string.utf16.map(UInt32.init) : string.unicodeScalars.map(\.value)
            return units.flatMap { unit in
                (0..<width).map { UInt8(truncatingIfNeeded: unit >> (8 * (isBigEndian ? width - 1 - $0 : $0))) }
            }
        }
    }
}
