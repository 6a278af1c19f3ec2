import HIGModel

struct IconMissing: Rule {
    let info: RuleInfo = RuleInfo(
        id: "icon-missing", severity: .error, inputs: [.spec, .infoPlist, .code], topic: .image,
        summary: "A custom icon's image is in the app.",
        rationale: """
            For a name that it cannot find, iOS shows no icon, says Apple; people report a dot in its place. \
            The rule fires where no image of that name is in the app, or its image set has no file. It is silent where \
            the app's images cannot be seen (a lone file, a spec with no image in its folder, a compiled Assets.car), \
            where a spec states an iconSize instead, and behind a symbol that the minimum OS has.
            """,
        source: .templateIcon,
        bad: .spec(#"↓<quickAction type="scan" title="Scan" iconFile="scanner"/>"#) + .image("scan@2x.png", .glyph),
        good: .spec(#"<quickAction type="scan" title="Scan" iconFile="scan"/>"#) + .image("scan@2x.png", .glyph),
        inSwift: (
            .installingIcon(mark: "↓", named: "scanner@2x.png"),
            .installingIcon()
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkIcons { icon, item in
            guard case .image(let name, let artwork) = icon,
                artwork.isAbsent || artwork.value?.variants.isEmpty == true,
                !item.icons.elements.contains(where: { if case .statedSize = $0 { true } else { false } }),
                !item.alwaysShowsSymbol(in: app)
            else { return nil }
            guard artwork.isAbsent else {
                let message: String = "The image set of the icon \(name.value.quoted) has no file"
                return item.finding(at: name.location, message, help: "Add the artwork to that image set.")
            }
            let isSpec: Bool = item.origin == .spec
            return item.finding(
                at: name.location,
                "No image named \(name.value.quoted) is \(isSpec ? "with the spec" : "in the app")",
                help: isSpec
                    ? "Correct the name or add the image. Until it is drawn, state an iconSize."
                    : item.library?.iconHelp
                        ?? "Correct the name, with its folder if that provides a namespace, or add the image to the target."
            )
        }
    }
}
