/// Finds any of a hundred or so words in one pass, looking at only some of the bytes.
///
/// A word of n bytes holds n - 3 runs of four, so sampling one run in every n - 3 bytes cannot step over it.
package struct WordSearch: Sendable {
    /// A place in a word where a sampled run may lie.
    private struct Anchor {
        let run: UInt32
        let word: Int
        let offset: Int
    }

    private static let runLength: Int = 4
    private static let slotBits: UInt32 = 14

    private let words: [[UInt8]]
    private let stride: Int
    /// For each hash of a run, 0 or one more than an index into `buckets`.
    private var slots: [UInt16] = Array(repeating: 0, count: 1 << Int(slotBits))
    private var buckets: [[Anchor]] = []

    /// Words shorter than four bytes are never found.
    package init(_ texts: [String]) {
        words = texts.map { Array($0.utf8) }
        stride = min(4, max(1, (words.map(\.count).min() ?? 0) - Self.runLength + 1))
        for (index, word) in words.enumerated() where word.count >= Self.runLength {
            for offset in 0..<stride {
                let run: UInt32 = word.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: UInt32.self) }
                add(Anchor(run: run, word: index, offset: offset))
            }
        }
    }

    /// Calls `found` with the index and the range of each occurrence of a word.
    package func search(_ text: UnsafeBufferPointer<UInt8>, found: (_ word: Int, _ range: Range<Int>) -> Void) {
        guard let base = UnsafeRawPointer(text.baseAddress) else { return }
        slots.withUnsafeBufferPointer { table in
            guard let slots = table.baseAddress else { return }
            let (last, stride) = (text.count - Self.runLength, stride)
            var position = 0
            func run(at position: Int) -> UInt32 { base.loadUnaligned(fromByteOffset: position, as: UInt32.self) }
            func slot(_ samples: Int) -> UInt16 { slots[Self.slot(of: run(at: position &+ samples &* stride))] }
            while position <= last {
                // Nearly all samples miss, so four share one branch.
                while position <= last &- 4 &* stride, slot(0) | slot(1) | slot(2) | slot(3) == 0 {
                    position &+= 4 &* stride
                }
                for _ in 0..<4 where position <= last {
                    let bucket = Int(slot(0)) - 1
                    if bucket >= 0 {
                        confirm(run(at: position), in: buckets[bucket], at: position, of: text, found: found)
                    }
                    position &+= stride
                }
            }
        }
    }

    @inline(never)
    private func confirm(
        _ run: UInt32, in anchors: [Anchor], at position: Int, of text: UnsafeBufferPointer<UInt8>,
        found: (Int, Range<Int>) -> Void
    ) {
        for anchor in anchors where anchor.run == run && position >= anchor.offset {
            let start = position - anchor.offset
            let word: [UInt8] = words[anchor.word]
            guard start + word.count <= text.count else { continue }
            var matched = 0
            while matched < word.count, text[start + matched] == word[matched] { matched += 1 }
            if matched == word.count { found(anchor.word, start..<start + matched) }
        }
    }

    private mutating func add(_ anchor: Anchor) {
        let slot = Self.slot(of: anchor.run)
        if slots[slot] == 0 {
            buckets.append([])
            slots[slot] = UInt16(buckets.count)
        }
        buckets[Int(slots[slot]) - 1].append(anchor)
    }

    @inline(__always)
    private static func slot(of run: UInt32) -> Int { Int((run &* 0x9E37_79B1) &>> (32 &- slotBits)) }
}
