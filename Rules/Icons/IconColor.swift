import HIGModel

struct IconColor: Rule {
    let info: RuleInfo = RuleInfo(
        id: "icon-color", severity: .note, inputs: [.spec, .infoPlist, .code], topic: .image,
        summary: "A custom icon is drawn in one colour.",
        rationale: """
            iOS paints the icon's shape in one colour, so whatever is told apart only by colour is lost. The rule \
            judges bitmaps with transparency, and ignores anti-aliased edges and shades too close to tell apart.
            """,
        source: .plistKeys,
        bad: .spec(#"↓<quickAction type="scan" title="Scan" iconFile="scan"/>"#) + .image("scan@2x.png", .twoColors),
        good: .spec(#"<quickAction type="scan" title="Scan" iconFile="scan"/>"#) + .image("scan@2x.png", .glyph),
        inSwift: (
            .installingIcon(mark: "↓", .twoColors),
            .installingIcon()
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkIcons { icon, item in
            guard case .image(let name, .known(let artwork)) = icon else { return nil }
            let colorful: [ImageVariant] = artwork.variants.filter {
                $0.hasTransparency == true && $0.colorCount ?? 1 > 1
            }
            guard let colors = colorful.compactMap(\.colorCount).max() else { return nil }
            return item.finding(
                at: name.location, "The icon \(name.value.quoted) has \(colors) colours, which iOS draws as one",
                help: "Draw it in one colour, and cut inner details out so that they are transparent.",
                related: colorful.map { $0.evidence("This file has several colours") })
        }
    }
}
