import HIGBase

/// Finds the keys of a large dictionary without making a string of any: a project file has tens of thousands.
package struct KeyIndex: Sendable {
    /// In the file's order, with repeats.
    package let entries: [(key: Value, value: Value)]
    /// An open-addressing table of places in `entries`, with -1 for none. At least half of it stays empty.
    private var slots: [Int32]

    package init(_ dictionary: Value?) {
        entries = dictionary?.entries ?? []
        slots = Array(repeating: -1, count: 2 << (Int.bitWidth - entries.count.leadingZeroBitCount))
        for place in entries.indices { slots[entries[place].key.withText(slot)] = Int32(place) }
    }

    /// The place in `entries` of the last key with this value's text.
    package func place(of key: Value) -> Int? { key.withText(place) }

    package subscript(key: Value) -> Value? { place(of: key).map { entries[$0].value } }

    package subscript(key: String) -> Value? {
        var key: String = key
        return key.withUTF8(place).map { entries[$0].value }
    }

    private func place(ofText text: UnsafeBufferPointer<UInt8>) -> Int? {
        let place: Int32 = slots[slot(for: text)]
        return place < 0 ? nil : Int(place)
    }

    /// The slot that holds this text, or the empty one where it would go.
    private func slot(for text: UnsafeBufferPointer<UInt8>) -> Int {
        var hasher: Hasher = Hasher()
        hasher.combine(bytes: UnsafeRawBufferPointer(text))
        var slot: Int = hasher.finalize() & (slots.count - 1)
        while slots[slot] >= 0, !entries[Int(slots[slot])].key.hasText(text) { slot = (slot + 1) & (slots.count - 1) }
        return slot
    }
}
