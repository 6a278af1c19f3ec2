/// Finds the word that a person probably meant. Letter case is ignored throughout.
package enum Spelling {
    /// The words within two edits of `word`: only the nearest, so that a single result is safe to apply as a fix.
    package static func nearMisses(of word: String, among candidates: some Collection<String>) -> [String] {
        if candidates.contains(word) { return [word] }
        return closest(to: word, among: candidates, within: 2)
    }

    /// The same, but within one edit of a word under six characters, of which two would make another word.
    package static func typos(of word: String, among candidates: some Collection<String>) -> [String] {
        closest(to: word, among: candidates, within: word.count < 6 ? 1 : 2)
    }

    /// The nearest word, for a suggestion, unless less than half of it would be left.
    package static func nearest(to word: String, among candidates: some Collection<String>) -> String? {
        let start = String(word.unicodeScalars.prefix(100))
        return closest(to: start, among: candidates, within: max(1, start.count / 2)).first
    }

    private static func closest(to word: String, among candidates: some Collection<String>, within limit: Int)
        -> [String]
    {
        let letters: [UInt32] = word.lowercased().unicodeScalars.map(\.value)
        var best: Int = limit
        var found: [String] = []
        for candidate in candidates {
            let other: [UInt32] = candidate.lowercased().unicodeScalars.map(\.value)
            guard abs(other.count - letters.count) <= best, other.count <= 300 else { continue }
            let edits: Int = distance(letters, other, upTo: best)
            if edits < best { (best, found) = (edits, []) }
            if edits == best { found.append(candidate) }
        }
        return found
    }

    /// Insertions, deletions, substitutions and swaps of neighbours each count as one edit. Past `limit` it stops counting.
    private static func distance(_ left: [UInt32], _ right: [UInt32], upTo limit: Int) -> Int {
        var older: [Int] = Array(0...right.count)
        var previous: [Int] = older
        var current: [Int] = older
        for row in left.indices {
            current[0] = row + 1
            for column in right.indices {
                let substitution: Int = previous[column] + (left[row] == right[column] ? 0 : 1)
                var edits: Int = min(substitution, previous[column + 1] + 1, current[column] + 1)
                if row > 0, column > 0, left[row] == right[column - 1], left[row - 1] == right[column] {
                    edits = min(edits, older[column - 1] + 1)
                }
                current[column + 1] = edits
            }
            if current.allSatisfy({ $0 > limit }) { return limit + 1 }
            swap(&older, &previous)
            swap(&previous, &current)
        }
        return previous[right.count]
    }
}
