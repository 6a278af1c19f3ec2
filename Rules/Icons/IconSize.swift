import HIGModel

struct IconSize: Rule {
    private static let size: RuleOption = RuleOption(
        "size", standard: 35, meaning: "The side of the square, in points.")
    private static let tolerance: RuleOption = RuleOption(
        "tolerance", standard: 0.5, meaning: "How far a side may be off, in points.")

    let info: RuleInfo = RuleInfo(
        id: "icon-size", severity: .warning, inputs: [.spec, .infoPlist, .code], topic: .image,
        summary: "A custom icon is 35×35 points.",
        rationale: """
            Apple's template for quick action icons is a square of 35 points, and an image of another size does not \
            line up with the system's icons. Every scale and variant is measured, with one finding an icon: a bitmap \
            by its pixels and scale, a PDF by its MediaBox, an SVG by its width and height or else its viewBox. The \
            template's own 104 pixels at 3x pass. Today's guidelines state no size.
            """,
        source: .plistKeys, options: [size, tolerance],
        bad: .spec(#"↓<quickAction type="scan" title="Scan" iconSize="24x24"/>"#),
        good: .spec(#"<quickAction type="scan" title="Scan" iconSize="35x35"/>"#),
        inSwift: (
            .installingIcon(mark: "↓", named: "scan@3x.png"),
            .installingIcon()
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        let side: Double = options[Self.size]
        // The slack keeps a side that is off by exactly the tolerance from failing through rounding.
        let allowed: Double = options[Self.tolerance] + 1e-9
        let wanted: String = "\(Size(width: side, height: side).text) points"
        func isOff(_ size: Size) -> Bool { abs(size.width - side) > allowed || abs(size.height - side) > allowed }

        return app.checkIcons { icon, item in
            switch icon {
            case .statedSize(let stated) where isOff(stated.value):
                let message: String = "The icon of \(item.name) is \(stated.value.text) points, not \(wanted)"
                return item.finding(at: stated.location, message, help: "Plan the artwork at \(wanted).")
            case .image(let name, .known(let artwork)):
                let wrong: [ImageVariant] = artwork.variants.filter { $0.size.map(isOff) == true }
                guard !wrong.isEmpty else { return nil }
                let sizes: [String] = wrong.compactMap(\.size?.text).uniqued()
                let pixels: String = " (\((side * 2).compact) pixels at 2x, \((side * 3).compact) at 3x)"
                let isBitmap: Bool = wrong.contains { $0.format == .png || $0.format == .jpeg }
                let isShared: Bool = isBitmap && Set(artwork.variants.map(\.path)).count < artwork.variants.count
                let what: String = isShared ? "a file for each scale" : wrong.fileNames
                return item.finding(
                    at: name.location,
                    "The icon \(name.value.quoted) is \(sizes.inWords(limit: 4)) points, not \(wanted)",
                    help: "Export \(what) at \(wanted)\(isBitmap ? pixels : ""), or use an SF Symbol.",
                    related: wrong.map { $0.evidence("This file is \($0.size?.text ?? "") points") })
            default: return nil
            }
        }
    }
}
