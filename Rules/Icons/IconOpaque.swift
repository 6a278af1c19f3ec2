import HIGModel

struct IconOpaque: Rule {
    let info: RuleInfo = RuleInfo(
        id: "icon-opaque", severity: .warning, inputs: [.spec, .infoPlist, .code], topic: .image,
        summary: "A custom icon has a transparent background.",
        rationale: """
            iOS uses only an icon's alpha channel, so a bitmap without transparency becomes a solid block. That is \
            any JPEG, a PNG without alpha, and one whose alpha is full everywhere. Vector images are not judged.
            """,
        source: .shortcutIcon,
        bad: .spec(#"↓<quickAction type="scan" title="Scan" iconFile="scan"/>"#) + .image("scan@2x.png", .opaque),
        good: .spec(#"<quickAction type="scan" title="Scan" iconFile="scan"/>"#) + .image("scan@2x.png", .glyph),
        inSwift: (
            .installingIcon(mark: "↓", .opaque),
            .installingIcon()
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkIcons { icon, item in
            guard case .image(let name, .known(let artwork)) = icon else { return nil }
            let opaque: [ImageVariant] = artwork.variants.filter { $0.hasTransparency == false }
            guard !opaque.isEmpty else { return nil }
            return item.finding(
                at: name.location, "The icon \(name.value.quoted) has no transparency, so iOS draws a solid block",
                help: "Export \(opaque.fileNames) as PNG with a transparent background.",
                related: opaque.map { $0.evidence("This file is opaque") })
        }
    }
}
