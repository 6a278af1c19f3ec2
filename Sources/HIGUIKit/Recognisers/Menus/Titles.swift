import HIGCode
import HIGModel

/// Turns what a run gave for a title into what people read.
struct Titles {
    /// A name with one of these in it is a property of a shared object, not a constant that the build generates.
    private static let sharedInstances: Set<String> = ["shared", "current", "default", "standard", "main"]

    let run: Interpreter
    let resources: any AppResources

    /// The value with a key's text in place of a generated name or an unseen look-up, and of the bare key that a
    /// look-up falls back on.
    func resolved(_ value: CodeValue) -> CodeValue {
        let keyed: CodeValue = value.map { leaf in
            key(behind: leaf).map { run.localized(.string($0.key), table: .string($0.table)) } ?? leaf
        }
        let translations: [Text] = keyed.leaves.compactMap(\.text).filter { $0.key != nil }
        guard keyed.size > 0, !translations.isEmpty else { return keyed }
        return keyed.map { leaf in
            let texts: [String] = leaf.givenTexts
            return translations.first { texts.contains($0.key ?? "") }.map(CodeValue.text) ?? leaf
        }
    }

    /// Nil where it is not known. With `allowsGaps`, its first word is enough.
    func shown(_ value: CodeValue, allowsGaps: Bool = false) -> String? {
        guard let text = value.text else { return nil }
        let shown = run.displayed(text)
        // Its table was not found.
        if shown == text.key, Self.looksLikeKey(shown) { return nil }
        guard text.isPartial else { return shown }
        let start: Substring = shown.prefix { String($0) != Text.gap }
        // SwiftUI looks up `"post.likes \(count)"`.
        if Self.looksLikeKey(start.trimmed) { return nil }
        return allowsGaps && start.contains(" ") && !shown.mentions("\(Text.gap) from") ? shown : nil
    }

    /// Such as `menu.delete` or `BUTTON_DELETE`.
    private static func looksLikeKey(_ text: String) -> Bool {
        !text.mentions(" ") && text.dropLast(3).contains { $0 == "_" || $0 == "." }
    }

    /// The name in the code of a title that the build generates.
    static func generatedName(of value: CodeValue) -> String? {
        if let symbol = value.symbol { return symbol.type == nil && !symbol.name.isEmpty ? ".\(symbol.name)" : nil }
        guard let path = value.unknown?.clues.staticPath, path.mentions(".") else { return nil }
        return path.pieces(between: ".").contains(where: sharedInstances.contains) ? nil : path
    }

    private func key(behind value: CodeValue) -> StringKey? {
        guard value.text == nil else { return nil }
        let texts: [String] = value.symbol?.operands?.flatMap(\.value.givenTexts) ?? value.givenTexts
        let keys: [StringKey] = texts.uniqued().compactMap(resources.stringKey(inAnyTable:))
        return keys.count == 1
            ? keys.first : Self.generatedName(of: value).flatMap { resources.stringKey(forSymbol: $0, table: nil) }
    }
}
