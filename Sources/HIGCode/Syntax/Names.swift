import HIGModel

extension String {
    /// C#'s `Title` as Swift's `title`.
    package var lowercasingFirst: String {
        guard let first = utf8.first, first.isCapital else { return self }
        return String(decoding: [first | 0x20] + utf8.dropFirst(), as: UTF8.self)
    }

    /// `$name` and `_name` as `name`.
    package var withoutSigil: String {
        utf8.first.map { $0.is("$") || $0.is("_") } == true ? String(dropFirst()) : self
    }

    package var startsWithCapital: Bool { utf8.first?.isCapital == true }

    /// What precedes the last dot.
    package var enclosingName: String? { utf8.lastIndex(of: UInt8(ascii: ".")).map { String(Substring(utf8[..<$0])) } }

    /// The `title` of `actionWithTitle`, given `With`.
    package func wordsAfter(_ word: String) -> String? {
        pieces(between: word).dropFirst().joined(separator: word).lowercasingFirst.nonEmpty
    }

    package func mentions(anyOf texts: [String]) -> Bool { texts.contains(where: mentions) }
}
