import HIGModel

struct QuickActionDuplicate: Rule {
    let info: RuleInfo = RuleInfo(
        id: "quick-action-duplicate", severity: .warning, inputs: [.spec, .infoPlist, .code],
        summary: "The app can tell its quick actions apart.",
        rationale: """
            An app knows which quick action was chosen by its type and user info. Two that share both do the same \
            thing, and waste one of the four places. Items may share a type if their user info differs.
            """,
        source: .addingQuickActions,
        bad: .spec(
            """
            <quickAction type="chat" title="Family"/>
            ↓<quickAction type="chat" title="Work"/>
            """),
        good: .spec(
            """
            <quickAction type="chat" title="Family" userInfo="family"/>
            <quickAction type="chat" title="Work" userInfo="work"/>
            """),
        inSwift: (
            .installing(ExampleMethod.item("chat", #""Family""#), "↓" + ExampleMethod.item("chat", #""Work""#)),
            .installing(ExampleMethod.item("family", #""Family""#), ExampleMethod.item("work", #""Work""#))
        )
    )

    private struct Identity: Hashable {
        /// Items meet in one device's static list, or in one batch of dynamic items.
        enum List: Hashable {
            case device(String?)
            case batch(String?)
            /// A dynamic item shows beside whichever static list is in use.
            case anyDevice
        }

        let type: String
        let userInfo: String?
        let list: List
    }

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        var first: [Identity: Location] = [:]
        let items: [QuickAction] = app.quickActions.elements
        return (items.filter { !$0.isDynamic } + items.filter(\.isDynamic)).compactMap { item in
            guard let type = item.type.value?.value, !type.trimmed.isEmpty, !item.userInfo.isUnknown else { return nil }
            let own = Identity(
                type: type, userInfo: item.userInfo.value,
                list: item.isDynamic ? .batch(item.batch) : .device(item.device))
            let anyStatic = Identity(type: type, userInfo: own.userInfo, list: .anyDevice)
            guard let earlier = (item.isDynamic ? first[anyStatic] : nil) ?? first[own] else {
                first[own] = item.location
                if !item.isDynamic, first[anyStatic] == nil { first[anyStatic] = item.location }
                return nil
            }
            let shared: String = "the type \(type.quoted)\(own.userInfo == nil ? "" : " and the user info")"
            return item.finding(
                at: item.location, "The quick action \(item.name) repeats \(shared) of an earlier one",
                help: "Remove it, or give it a type or user info of its own.",
                related: [Located("The earlier one is here", at: earlier)])
        }
    }
}
