import HIGModel

extension Action {
    private static let deletingVerbs: [String] = ["delete", "remove", "erase", "trash"]

    /// Whether its title says that it destroys something. "Remove from …" often only takes it off a list.
    var soundsDestructive: Bool {
        guard let title = title.value, title.mayStart(withAnyOf: Self.deletingVerbs) else { return false }
        let words: [String] = title.lowercasedWords
        guard var verb = words.first else { return false }
        while verb.last?.isPunctuation == true { verb.removeLast() }
        return Self.deletingVerbs.contains(verb) && (hasTrashIcon || !words.starts(with: ["remove", "from"]))
    }
}
