import HIGModel

extension Action {
    /// Whether, in this item's peek, the action only does what pressing deeper or tapping does.
    package func repeatsPop(of peek: Peek, on placed: PlacedItem) -> Bool {
        guard let screen = opens.value else { return isBareOpen(on: placed.screen, kind: placed.item.kind) }
        return screen == peek.popDestination.value || screen == placed.item.tapDestination.value
    }

    /// Whether it is not said to open anything and its whole title means "open". Code never says what a title opens.
    func isBareOpen(on screen: Screen, kind: String?) -> Bool {
        guard opens.isAbsent || (opens.isUnknown && screen.origin != .spec), let title = title.value
        else { return false }
        return OpenTitles.include(title, kind: kind)
    }
}

private enum OpenTitles {
    static let verbs: [String] = ["open", "view", "show"]
    static let latinWords: [String] = verbs + ["ouvrir", "abrir", "apri"]
    static let bareWords: Set<String> = Set(
        latinWords + ["打开", "打開", "開啟", "查看", "開く", "열기", "öffnen", "открыть"])

    private static let latinStarts: [(UInt8, UInt8)] = bareWords.map { Array($0.utf8) }.map { ($0[0], $0[1]) }

    static func include(_ title: String, kind: String?) -> Bool {
        guard title.mayStart(withAnyOf: latinWords) else { return false }
        let words: [String] = title.lowercasedWords
        guard let verb = words.first, words.count > 1 else { return words.first.map(bareWords.contains) ?? false }
        let object: [String] = Array(words.dropFirst())
        return verbs.contains(verb) && (object == ["item"] || object == ["details"] || object == kind?.lowercasedWords)
    }
}
