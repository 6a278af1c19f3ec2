extension Action {
    private static let openingVerbs: Set<String> = ["open", "view", "show"]
    private static let wordsForOpen: Set<String> = [
        "ouvrir", "abrir", "apri", "打开", "打開", "開啟", "查看", "開く", "열기", "öffnen", "открыть",
    ]
    /// Beside its opposite, the word means "switch on".
    private static let opposites: [String: String] = ["打开": "关闭", "打開": "關閉", "開啟": "關閉"]

    /// Whether, in this item's peek, the action only does what pressing deeper or tapping does.
    package func repeatsPop(of peek: Peek, on placed: PlacedItem) -> Bool {
        if isSameAsCommit { return true }
        guard let screen = opens.value else { return isBareOpen(kind: placed.item.kind, in: peek.menu) }
        return screen == peek.popDestination.value || screen == placed.item.tapDestination.value
    }

    /// Whether it names no screen and its whole title means "open". One that is called partial may yet get a screen.
    package func isBareOpen(kind: String?, in menu: Menu) -> Bool {
        guard opens.value == nil, !remarks.isPartial, case let words = titleWords, let verb = words.first else {
            return false
        }
        if let opposite = Self.opposites[verb], menu.actions.elements.contains(where: { $0.titleWords == [opposite] }) {
            return false
        }
        let object: [String] = Array(words.dropFirst())
        guard Self.openingVerbs.contains(verb) else { return object.isEmpty && Self.wordsForOpen.contains(verb) }
        return object.isEmpty || object == ["item"] || object == ["details"] || object == kind.map(Self.words)
    }

    /// In lower case, without the ellipsis that may end them.
    package var titleWords: [String] { title.value.map(Self.words) ?? [] }

    private static func words(in text: String) -> [String] { key(for: text).split(separator: " ").map(String.init) }
}
