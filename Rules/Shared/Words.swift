import HIGModel

extension String {
    /// Whether `phrase` stands in the text as a whole word or words, in any letter case but that of `spelling`.
    func hasWholeWord(_ phrase: String, unlessSpelt spelling: String? = nil) -> Bool {
        let text: [Character] = Array(self)
        let wanted: [Character] = Array(phrase.trimmed)
        guard let first = wanted.first, let last = wanted.last, text.count >= wanted.count else { return false }
        let initial: String = first.lowercased()
        return (0...text.count - wanted.count).contains { start in
            guard text[start].lowercased() == initial else { return false }
            let end: Int = start + wanted.count
            let written = String(text[start..<end])
            guard written != spelling, written.lowercased() == String(wanted).lowercased() else { return false }
            return (start == 0 || !text[start - 1].continuesWord(first))
                && (end == text.count || !text[end].continuesWord(last))
        }
    }

    var firstEmoji: Character? { first(where: \.isEmoji) }
}

extension Character {
    /// Chinese and Japanese put no space around a name in Latin letters, so a change of width also ends a word.
    fileprivate func continuesWord(_ neighbour: Character) -> Bool {
        (isLetter || isNumber || self == "_") && String(self).displayWidth == String(neighbour).displayWidth
    }

    /// Digits, `#`, `*`, ©, ® and ™ are ordinary text until a selector or a keycap makes a picture of them.
    fileprivate var isEmoji: Bool {
        guard let base = unicodeScalars.first, base.properties.isEmoji, !unicodeScalars.contains("\u{FE0E}")
        else { return false }
        let isTextByItself: Bool = base.isASCII || "©®™".unicodeScalars.contains(base)
        return !isTextByItself || unicodeScalars.contains { $0 == "\u{FE0F}" || $0 == "\u{20E3}" }
    }
}
