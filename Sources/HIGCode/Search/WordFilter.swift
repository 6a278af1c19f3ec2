import HIGModel

/// A bit for each word of a text, which rules most words out without a search.
struct WordFilter: Sendable {
    private static let isWordPart: [UInt32] = (0...255).map { UInt8($0).isWordPart ? .max : 0 }

    private var bits: [UInt8]

    init(_ text: [UInt8]) {
        let count = 1 << max(6, Int.bitWidth - (text.count / 8).leadingZeroBitCount)
        bits = Array(repeating: 0, count: count)
        let mask = UInt32(count * 8 - 1)
        bits.withUnsafeMutableBufferPointer { bits in
            Self.isWordPart.withUnsafeBufferPointer { isWordPart in
                var hash: UInt32 = 0
                // It has no branch, since where a word ends cannot be predicted.
                for byte in text {
                    let inWord: UInt32 = isWordPart[Int(byte)]
                    let slot: UInt32 = hash & ~inWord & mask
                    bits[Int(slot >> 3)] |= 1 &<< UInt8(slot & 7)
                    hash = (hash &* 33 &+ UInt32(byte)) & inWord
                }
                bits[Int(hash & mask) >> 3] |= 1 &<< UInt8(hash & 7)
            }
        }
    }

    static func hash(_ word: some Sequence<UInt8>) -> NameHash { word.reduce(0) { $0 &* 33 &+ UInt32($1) } }

    func mayHold(_ hash: UInt32) -> Bool { bits[Int(hash >> 3) & (bits.count - 1)] & (1 &<< UInt8(hash & 7)) != 0 }
}
