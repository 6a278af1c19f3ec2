#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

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
            guard let base = baseAddress, let wanted = needle.baseAddress, let first = needle.first else { return nil }
            var (next, falseStarts): (Int, Int) = (start, 0)
            while let hit = find(first, from: next), hit + needle.count <= count {
                if memcmp(base + hit, wanted, needle.count) == 0 { return hit }
                falseStarts += 1
                // A search for the first byte alone is the fastest, until that byte proves common.
                next = falseStarts < 4 ? hit + 1 : skippingMismatches(of: needle, from: hit + 1)
            }
            return nil
        }
    }

    /// A place at or before the next where both ends of `needle` match. It tries eight places at once, in an integer,
    /// since the compiler turns the same test on a SIMD type into a loop over its bytes.
    private func skippingMismatches(of needle: UnsafeBufferPointer<UInt8>, from start: Int) -> Int {
        guard let base = UnsafeRawPointer(baseAddress), let first = needle.first, let last = needle.last
        else { return start }
        func bytes(at offset: Int) -> UInt64 {
            base.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian
        }
        let ones: UInt64 = .max / 0xFF
        let (heads, tails, span): (UInt64, UInt64, Int) = (ones * UInt64(first), ones * UInt64(last), needle.count - 1)
        var place: Int = start
        while place <= count - span - 8 {
            let differences: UInt64 = (bytes(at: place) ^ heads) | (bytes(at: place &+ span) ^ tails)
            // The lowest bit that is left lies in the first byte that is zero.
            let zeros: UInt64 = (differences &- ones) & ~differences & (ones << 7)
            if zeros != 0 { return place + zeros.trailingZeroBitCount / 8 }
            place &+= 8
        }
        return place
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
