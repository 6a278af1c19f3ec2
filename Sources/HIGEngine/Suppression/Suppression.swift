/// One rule, silenced in one stretch of one file by a comment or an `ignore` attribute.
struct Suppression: Hashable {
    /// The rule's id as written, and where.
    let rule: String
    let location: Location
    /// A finding that starts within these bytes of the same file is silenced.
    let range: Range<Int>

    static func all(in ignore: Ignore) -> [Suppression] {
        let list: [UInt8] = Array(ignore.location.text.utf8)
        let words: [String: Range<Int>] = Dictionary(list.ruleWords(in: list.indices).map { (list.string($0), $0) }) {
            first, _ in first
        }
        let start: Int = ignore.location.range.lowerBound
        return ignore.rules.map { rule in
            let word: Location? = words[rule].map {
                ignore.location.file.location(start + $0.lowerBound..<start + $0.upperBound)
            }
            return Suppression(rule: rule, location: word ?? ignore.location, range: ignore.scope.range)
        }
    }
}

extension [UInt8] {
    /// The words of a list of rules, which spaces, commas and quotes part.
    func ruleWords(in range: Range<Int>) -> [Range<Int>] {
        self[range].split { $0.isSpace || $0.is(",") || $0.is("\"") || $0.is("'") }.map(\.indices)
    }
}
