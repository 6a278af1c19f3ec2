import HIGModel

struct IconAbsent: Rule {
    let info: RuleInfo = RuleInfo(
        id: "icon-absent", severity: .note, inputs: [.spec, .infoPlist, .code],
        summary: "A quick action has an icon.",
        rationale:
            "People pick a quick action at a glance, and a familiar icon is recognised faster than a title is read.",
        source: .quickActions,
        bad: .spec(#"↓<quickAction type="find" title="Search"/>"#),
        good: .spec(#"<quickAction type="find" title="Search" iconSymbolName="magnifyingglass"/>"#),
        inSwift: (
            .installing("↓" + ExampleMethod.item("find", #""Search""#)),
            .installing(
                ExampleMethod.item("find", #""Search""#, #"localizedSubtitle: nil, icon: .init(type: .search)"#))
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.quickActions.elements.compactMap { item in
            guard item.icons.isKnownEmpty, !["iconSymbolName", "iconFile", "iconType"].contains(where: item.misspells)
            else { return nil }
            var help: String =
                "Name an SF Symbol in \(item.key("iconSymbolName")), or a system icon in \(item.key("iconType"))."
            if case .code = item.origin {
                help = "Give it a UIApplicationShortcutIcon, such as one made from an SF Symbol."
            }
            return item.finding(
                at: item.location, "The quick action \(item.name) has no icon", help: item.library?.iconHelp ?? help)
        }
    }
}
