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
        let name: String = type.removingPrefix(Icon.typePrefix) ?? type
        return drawings.first { $0.type == name }.map { glyph($0.path) }
    }

    /// The drawing for the symbol's closest family, such as `star` for `star.circle.fill`.
    static func glyph(forSymbol symbol: String) -> HTML {
        let parts: [Substring] = symbol.split(separator: ".")
        let families: [String] = parts.indices.reversed().map { parts[...$0].joined(separator: ".") }
        let paths: [String] = families.compactMap { pathsBySymbol[$0] }
        return paths.first.map { glyph($0) } ?? placeholder
    }

    private static let pathsBySymbol: [String: String] = {
        let families: [(String, String)] = commands.flatMap { names, path in
            names.pieces(between: " ").map { ($0, path) }
        }
        return Dictionary(drawings.flatMap { drawing in drawing.symbols.map { ($0, drawing.path) } } + families) { $1 }
    }()

    private static func glyph(_ path: String) -> HTML {
        "<svg class=\"icon\" viewBox=\"0 0 24 24\" aria-hidden=\"true\"><path d=\"\(path)\"/></svg>"
    }

    static let ring: String = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0"

    private static let drawings: [(type: String, symbols: [String], path: String)] = [
        ("Compose", ["square.and.pencil"], "M12 5H5v14h14v-7M10 14l1-3.5L19 3l2 2-7.5 8z"),
        ("Play", ["play"], "M7 4l13 8-13 8z"),
        ("Pause", ["pause"], "M6 5h4v14H6zM14 5h4v14h-4z"),
        ("Add", ["plus"], "M12 4v16M4 12h16"),
        ("Location", ["location", "paperplane"], "M20 4L4 11l8 1 1 8z"),
        ("Search", ["magnifyingglass"], "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.2 15.2L20.5 20.5"),
        ("Share", ["square.and.arrow.up"], "M8.5 9H5v12h14V9h-3.5M12 15V3M9 5.5L12 2.5l3 3"),
        ("Prohibit", ["nosign"], ring + "M5.7 5.7l12.6 12.6"),
        ("Contact", ["person"], "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4.5 20c1-7 14-7 15 0z"),
        ("Home", ["house"], "M3 12l9-8 9 8M5.5 10v10H10v-6h4v6h4.5V10"),
        ("MarkLocation", ["mappin"], "M8 7a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 11v10"),
        ("Favorite", ["star"], "M12 3l2.6 6.2 6.6.5-5 4.3 1.5 6.5L12 17l-5.7 3.5L7.8 14l-5-4.3 6.6-.5z"),
        ("Love", ["heart"], "M12 20C-2 11 6 0 12 8c6-8 14 3 0 12z"),
        ("Cloud", ["cloud", "icloud"], "M7 18a4 4 0 0 1-.5-8a6 6 0 0 1 11.5 1a3.5 3.5 0 0 1 0 7z"),
        ("Invitation", ["tray"], "M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 2.5h5L16 13h5"),
        ("Confirmation", ["checkmark"], "M4 13l5 6L20 5"),
        ("Mail", ["envelope"], "M3 6h18v12H3zM3 6l9 7.5L21 6"),
        ("Message", ["message", "bubble"], "M7 16.5C-1 12 4 4 12 4s11 8 6 12c-2 1.5-5 2-7 1.7L5.5 20.5z"),
        ("Date", ["calendar"], "M4 6h16v14H4zM4 10h16M8 3.5V7M16 3.5V7"),
        ("Time", ["clock", "timer"], ring + "M12 7v5H7.5"),
        ("CapturePhoto", ["camera"], "M3 8h4l2-3h6l2 3h4v11H3zM8.5 13a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0"),
        ("CaptureVideo", ["video"], "M3 7h12v10H3zM15 11l6-3.5v9L15 13"),
        ("Task", ["circle"], ring),
        ("TaskCompleted", ["checklist"], ring + "M8 12.5l3 3 5-7"),
        ("Alarm", ["alarm"], "M5 13a7 7 0 1 0 14 0a7 7 0 1 0-14 0M12 9v4H9M3.5 6L7 3M20.5 6L17 3"),
        (
            "Bookmark", ["book", "books"],
            "M12 6.5C9 4.5 6 4.5 3 6v13c3-1.5 6-1.5 9 .5c3-2 6-2 9-.5V6c-3-1.5-6-1.5-9 .5v13"
        ),
        ("Shuffle", ["shuffle"], "M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3"),
        ("Audio", ["speaker"], "M4 9h4l5-4v14l-5-4H4zM16 9.5c1 1.5 1 3.5 0 5M18.5 7c2.5 3 2.5 7 0 10"),
        ("Update", ["arrow.clockwise"], "M20 13a8 8 0 1 1-8-8h3M12.5 2l3 3-3 3"),
    ]
}
