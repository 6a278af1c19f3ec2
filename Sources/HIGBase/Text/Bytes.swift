#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// For each byte, its rank in source code and Xcode's files: the higher, the more common.
private let byteFrequencies: [UInt8] = {
    let rarestFirst: String =
        "Y#jGqKH@Wz-?;0_][OEBMUFRxNPDVkLT}{,\"A=I/Cvywb*S():h\tfmgp.udc\nlsnoarite "
    var ranks: [UInt8] = Array(repeating: 0, count: 256)
    for (rank, byte) in rarestFirst.utf8.enumerated() { ranks[Int(byte)] = UInt8(rank + 1) }
    return ranks
}()

extension UnsafeBufferPointer<UInt8> {
    /// The first place of `byte` at or after `start`, found with the C library's vector search.
    package func find(_ byte: UInt8, from start: Int = 0) -> Int? {
        guard let base = baseAddress, start < count, let hit = memchr(base + start, Int32(byte), count - start)
        else { return nil }
        return UnsafeRawPointer(hit) - UnsafeRawPointer(base)
    }

    /// The first place of `text` at or after `start`.
    package func find(_ text: String, from start: Int = 0) -> Int? {
        var text: String = text
        return text.withUTF8 { needle in
            guard !needle.isEmpty else { return nil }
            // Not `memmem`, which Swift cannot import from a glibc older than 2.38.
            let anchor: Int = needle.indexOfRarestByte
            var next: Int = start + anchor
            while let hit = find(needle[anchor], from: next) {
                if has(needle, at: hit - anchor) { return hit - anchor }
                next = hit + 1
            }
            return nil
        }
    }

    /// A search for one byte runs many times faster between its hits than at them.
    private var indexOfRarestByte: Int {
        byteFrequencies.withUnsafeBufferPointer { frequencies in
            var rarest: Int = 0
            for index in indices where frequencies[Int(self[index])] < frequencies[Int(self[rarest])] { rarest = index }
            return rarest
        }
    }

    package func has(_ text: StaticString, at offset: Int) -> Bool {
        has(UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount), at: offset)
    }

    package func has(_ bytes: UnsafeBufferPointer<UInt8>, at offset: Int) -> Bool {
        guard offset >= 0, offset <= count - bytes.count else { return false }
        guard let base = baseAddress, let wanted = bytes.baseAddress, !bytes.isEmpty else { return true }
        return base[offset] == wanted[0] && memcmp(base + offset, wanted, bytes.count) == 0
    }

    package func string(_ range: Range<Int>) -> String {
        String(decoding: UnsafeBufferPointer(rebasing: self[range]), as: UTF8.self)
    }
}

extension [UInt8] {
    package func find(_ text: String, from start: Int = 0) -> Int? {
        withUnsafeBufferPointer { $0.find(text, from: start) }
    }

    package func mentions(_ text: String) -> Bool { find(text) != nil }

    package func has(_ text: StaticString, at offset: Int = 0) -> Bool {
        withUnsafeBufferPointer { $0.has(text, at: offset) }
    }

    package func string(_ range: Range<Int>) -> String { withUnsafeBufferPointer { $0.string(range) } }
}

extension UInt8 {
    @inlinable package var isSpace: Bool { self == 0x20 || self &- 9 < 5 }
    @inlinable package var isLineEnd: Bool { self == 0x0A || self == 0x0D }
    @inlinable package var isDigit: Bool { self &- 0x30 < 10 }
    @inlinable package var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
    @inlinable package var hexValue: UInt8? {
        isDigit ? self - 0x30 : (self | 0x20) &- 0x61 < 6 ? (self | 0x20) - 0x57 : nil
    }

    /// Lets a `switch` over a byte name its cases as characters.
    @inlinable package static func ~= (character: Unicode.Scalar, byte: UInt8) -> Bool {
        character.value == UInt32(byte)
    }

    @inlinable package func `is`(_ character: Unicode.Scalar) -> Bool { character.value == UInt32(self) }
}
