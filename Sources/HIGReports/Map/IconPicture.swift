import HIGSyntax

/// The icon that iOS would choose for a quick action.
struct IconPicture {
    /// A larger file is left out of the page.
    private static let largestFile: Int = 1 << 20

    private let icon: Icon?
    private let isKnown: Bool
    private let url: HTML?

    init(_ item: QuickAction) {
        icon = item.icons.elements.first
        isKnown = item.icons.isComplete
        guard case .image(_, .known(let artwork)) = icon else {
            url = nil
            return
        }
        // An opaque variant is what some people get, and the thing to see in a review; otherwise the sharpest.
        let variants: [ImageVariant] = artwork.variants.filter { $0.contents.count <= Self.largestFile }
        let ranked: [ImageVariant] =
            variants.filter { $0.hasTransparency == false } + variants.sorted { $0.scale > $1.scale }
        url = ranked.lazy.compactMap(Self.url).first
    }

    /// As the menu draws it: the alpha channel alone, in the colour of the text.
    var masked: HTML {
        if let url { return "<span class=\"icon mask\" style=\"--art:url(\(url))\"></span>" }
        switch icon {
        case .system(let type): return Glyphs.glyph(forType: type.value) ?? Glyphs.dot
        case .symbol(let name): return Glyphs.glyph(forSymbol: name.value)
        case .image(_, let artwork) where artwork.isAbsent || artwork.value?.variants.isEmpty == true: return Glyphs.dot
        case .image, .statedSize: return Glyphs.placeholder
        case nil: return isKnown ? Glyphs.dot : Glyphs.placeholder
        }
    }

    /// The artwork as it was drawn.
    var original: HTML {
        url.map { "<span class=\"swatch artwork\"><img alt=\"\" src=\"\($0)\"></span>" }
            ?? "<span class=\"swatch\">\(masked)</span>"
    }

    var caption: HTML {
        switch icon {
        case .system(let type): return "System icon \(type.value.removingPrefix(Icon.typePrefix) ?? type.value)"
        case .symbol(let name): return "SF Symbol \(name.value)"
        case .statedSize(let size): return "Artwork planned at <b>\(size.value.text) pt</b>"
        case .image(let name, let artwork):
            let sizes: [String] = artwork.value?.variants.compactMap(\.size?.text).uniqued() ?? []
            guard sizes.isEmpty else { return "Image \(name.value), <b>\(sizes.inWords(limit: 4)) pt</b>" }
            return "Image \(name.value), \(artwork.isAbsent ? "missing" : "not measured")"
        case nil: return isKnown ? "No icon" : "Icon not known"
        }
    }

    private static func url(of variant: ImageVariant) -> HTML? {
        switch variant.format {
        case .png: .dataURL(variant.contents, type: "image/png")
        case .jpeg: .dataURL(variant.contents, type: "image/jpeg")
        case .svg: .dataURL(variant.contents, type: "image/svg+xml")
        case .pdf:
            variant.size.flatMap { PDFOutline.svg(of: variant.contents, width: $0.width, height: $0.height) }
                .map { .dataURL(Array($0.utf8), type: "image/svg+xml") }
        case .other: nil
        }
    }
}
