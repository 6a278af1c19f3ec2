import HIGModel

struct QuickActionCount: Rule {
    let info: RuleInfo = RuleInfo(
        id: "quick-action-count", severity: .warning, inputs: [.spec, .infoPlist, .code], topic: .quickActionList,
        summary: "Every static quick action can show, and leaves room for any dynamic ones.",
        rationale: """
            The Home Screen shows four quick actions, static ones first. The rule fires once, at the first item \
            that can never show: a fifth static one, or a dynamic one behind four static ones. A long dynamic list \
            alone is fine, as Apple advises against cutting it short. Each ~device list is checked alone. iOS keeps \
            dynamic items between launches, so the rule also fires where each launch appends to them with no test or reset.
            """,
        source: .quickActions,
        bad: .spec(Self.four + "\n" + #"↓<quickAction type="people" title="Contacts"/>"#),
        good: .spec(Self.four),
        inSwift: (
            Self.launching(["application.shortcutItems?.append(↓\(Self.item))"]),
            Self.launching(["application.shortcutItems = [\(Self.item)]"])
        )
    )

    private static let four: String = """
        <quickAction type="write" title="New Message"/>
        <quickAction type="find" title="Search"/>
        <quickAction type="unread" title="Unread"/>
        <quickAction type="flagged" title="Flagged"/>
        """

    private static let item: String = ExampleMethod.item("find", #""Search""#)

    private static func launching(_ statements: [String]) -> Example {
        let head: String =
            "func application(_ application: UIApplication,\n"
            + "        didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?) -> Bool"
        return .appDelegate(ExampleMethod.function(head, statements + ["return true"]))
    }

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        let limit: Int = QuickAction.visibleCount
        let dynamic: QuickAction? = app.quickActions.elements.first(where: \.isDynamic)
        let hidden: [Finding] = app.staticLists.compactMap { list in
            guard list.count >= limit, let hidden = list.dropFirst(limit).first ?? dynamic else { return nil }
            let reason: String =
                hidden.isDynamic
                ? "four static ones fill the menu" : "there are \(list.count) static ones, and iOS shows four"
            return hidden.finding(
                at: hidden.location, "The quick action \(hidden.name) never shows: \(reason)",
                help: hidden.isDynamic
                    ? "Remove a static quick action to make room, or drop the dynamic ones."
                    : "Keep the four that people need most.",
                related: [Located("This is the last one that shows", at: list[limit - 1].location)])
        }
        return hidden + app.quickActions.elements.compactMap(growth)
    }

    private func growth(of item: QuickAction) -> Finding? {
        item.appendedAtLaunch.map { place in
            item.finding(
                at: item.location,
                "The quick action \(item.name) is added again at each launch, until its copies fill the menu",
                help: "Assign the whole list to shortcutItems instead of appending to it.", part: "launch",
                related: [Located("It is appended here", at: place)])
        }
    }
}
