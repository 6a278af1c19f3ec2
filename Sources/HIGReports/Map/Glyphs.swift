/// Line drawings that stand in for the system's icons, which are Apple's and cannot be shipped.
enum Glyphs {
    /// What iOS draws where it has no icon.
    static let dot: HTML =
        #"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><circle class="dot" cx="12" cy="12" r="3.5"/></svg>"#
    static let placeholder: HTML = """
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">\
        <rect x="4" y="4" width="16" height="16" rx="4" stroke-dasharray="2 3.2"/></svg>
        """

    static func glyph(forType type: String) -> HTML? {
        paths[type.removingPrefix(Icon.typePrefix) ?? type].flatMap {
            type.first?.isUppercase == true ? glyph($0) : nil
        }
    }

    /// The drawing for the symbol's closest family, such as `star` for `star.circle.fill`.
    static func glyph(forSymbol symbol: String) -> HTML {
        let parts: [Substring] = symbol.split(separator: ".")
        let families: [String] = parts.indices.reversed().map { parts[...$0].joined(separator: ".") }
        return families.compactMap { paths[$0] }.first.map { glyph($0) } ?? placeholder
    }

    private static let paths: [String: String] = drawings.reduce(into: [:]) { table, drawing in
        for name in drawing.key.pieces(between: " ") { table[name] = drawing.value }
    }

    private static func glyph(_ path: String) -> HTML {
        "<svg class=\"icon\" viewBox=\"0 0 24 24\" aria-hidden=\"true\"><path d=\"\(path)\"/></svg>"
    }
}
