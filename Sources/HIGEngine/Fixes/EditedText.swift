/// A file's text after one round of fixes. A fix is applied whole, or left for the next round if it meets another.
struct EditedText {
    private(set) var text: [UInt8] = []
    /// The places in `fixes` of those that were applied.
    private(set) var applied: [Int] = []

    init(_ original: [UInt8], applying fixes: [Fix]) {
        var taken: [Bool] = Array(repeating: false, count: original.count + 1)
        var accepted: [Located<String>] = []
        for (index, fix) in fixes.enumerated() {
            // An insertion claims the byte after it, so that two cannot land at one place.
            let claims: [Range<Int>] = fix.edits.map(\.location.range).map {
                $0.lowerBound..<max($0.upperBound, $0.lowerBound + 1)
            }
            let fits: Bool = fix.edits.allSatisfy {
                $0.location.range.clamped(to: original.indices) == $0.location.range
            }
            let ordered: [Range<Int>] = claims.sorted { $0.lowerBound < $1.lowerBound }
            guard fits, !zip(ordered, ordered.dropFirst()).contains(where: { $0.overlaps($1) }),
                !claims.joined().contains(where: { taken[$0] })
            else { continue }
            for offset in claims.joined() { taken[offset] = true }
            accepted += fix.edits
            applied.append(index)
        }
        var copied: Int = 0
        for edit in accepted.sorted(by: { $0.location.range.lowerBound < $1.location.range.lowerBound }) {
            text += original[copied..<edit.location.range.lowerBound]
            text += edit.value.utf8
            copied = edit.location.range.upperBound
        }
        text += original[copied...]
    }
}
