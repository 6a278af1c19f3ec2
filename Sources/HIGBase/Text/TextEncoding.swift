#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// How a file stores its text. Parsers see UTF-8 alone; a fix is written back the way the file came.
package enum TextEncoding: Equatable, Sendable {
    case utf8(hasMark: Bool)
    /// UTF-16 (`width` 2) or UTF-32 (`width` 4).
    case wide(width: Int, isBigEndian: Bool, hasMark: Bool)
    /// What an XML declaration names, as `iconv` knows it.
    case declared(String)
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
        default: self = bytes.has("bplist0") ? .binary : Self.declared(in: bytes) ?? .utf8(hasMark: false)
        }
    }

    /// An editor that saves as UTF-8 leaves an old declaration in place, so the bytes must bear it out.
    private static func declared(in bytes: [UInt8]) -> TextEncoding? {
        guard bytes.has("<?xml"), let end = bytes.prefix(120).firstIndex(of: UInt8(ascii: ">")) else { return nil }
        let parts: [ArraySlice<UInt8>] = bytes[..<end].split { $0.isSpace || $0.is("=") || $0.is("\"") || $0.is("'") }
        let words: [String] = parts.map { bytes.string($0.indices).lowercased() }
        guard let name = words.drop(while: { $0 != "encoding" }).dropFirst().first, !name.hasPrefix("utf"),
            !String(decoding: bytes, as: UTF8.self).utf8.elementsEqual(bytes)
        else { return nil }
        // Files that declare ISO-8859-1 hold Windows-1252 in practice.
        let isWestern: Bool = ["8859-1", "1252", "latin1", "latin-1", "latin"].contains { name.hasSuffix($0) }
        return .declared(isWestern ? "WINDOWS-1252" : name)
    }

    /// The file's text as UTF-8, without a byte order mark.
    package func decode(_ bytes: [UInt8]) -> [UInt8] {
        guard let name else { return self == .utf8(hasMark: true) ? Array(bytes.dropFirst(3)) : bytes }
        let text: [UInt8] = Self.convert(bytes, from: name, to: "UTF-8", unitSize: unitSize)
        return hasMark ? Array(text.dropFirst(3)) : text
    }

    /// The reverse of `decode`. Ill-formed text does not survive both, so compare with the original before writing.
    package func encode(_ text: [UInt8]) -> [UInt8] {
        let marked: [UInt8] = hasMark ? [0xEF, 0xBB, 0xBF] + text : text
        return name.map { Self.convert(marked, from: "UTF-8", to: $0, unitSize: 1) } ?? marked
    }

    /// Nil where there is nothing to convert.
    private var name: String? {
        switch self {
        case .wide(let width, let isBigEndian, _): "UTF-\(width * 8)\(isBigEndian ? "BE" : "LE")"
        case .declared(let name): name
        case .utf8, .binary: nil
        }
    }

    private var hasMark: Bool {
        switch self {
        case .utf8(let hasMark), .wide(_, _, let hasMark): hasMark
        case .declared, .binary: false
        }
    }

    private var unitSize: Int { if case .wide(let width, _, _) = self { width } else { 1 } }

    /// A unit that stands for no character is dropped. With an encoding that is not known, the bytes stay as they are.
    private static func convert(_ bytes: [UInt8], from source: String, to target: String, unitSize: Int) -> [UInt8] {
        guard let converter = iconv_open(target, source), Int(bitPattern: converter) != -1 else { return bytes }
        defer { iconv_close(converter) }
        var output: [UInt8] = []
        var piece: [UInt8] = Array(repeating: 0, count: min(4 * bytes.count + 16, 1 << 16))
        bytes.withUnsafeBytes { input in
            var next: UnsafeMutablePointer<CChar>? = .init(mutating: input.bindMemory(to: CChar.self).baseAddress)
            var left: Int = input.count
            while left >= unitSize {
                var room: Int = piece.count
                let isStuck: Bool = piece.withUnsafeMutableBytes { piece in
                    var free: UnsafeMutablePointer<CChar>? = piece.bindMemory(to: CChar.self).baseAddress
                    return iconv(converter, &next, &left, &free, &room) == -1 && errno != E2BIG
                }
                output += piece[..<(piece.count - room)]
                guard isStuck else { continue }
                next = next?.advanced(by: unitSize)
                left -= unitSize
            }
        }
        return output
    }
}
