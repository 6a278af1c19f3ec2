import HIGModel

extension Action {
    /// Whether its title says that it destroys something. "Remove from …" often only takes it off a list.
    var soundsDestructive: Bool {
        guard let title = title.value, let first = title.utf8.first(where: { !$0.isSpace }),
            "dret".utf8.contains(first | 0x20)
        else { return false }
        let verb: Substring = Substring(title.utf8.drop(while: \.isSpace).prefix(while: \.isLetter))
        guard ["delete", "remove", "erase", "trash"].contains(verb.lowercased()) else { return false }
        let words: [String] = title.lowercasedWords
        let isWholeWord: Bool = words.first?.dropFirst(verb.count).allSatisfy(\.isPunctuation) == true
        return isWholeWord && (hasTrashIcon || !words.starts(with: ["remove", "from"]))
    }
}
