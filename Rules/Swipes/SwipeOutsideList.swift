import HIGModel

struct SwipeOutsideList: Rule {
    let info: RuleInfo = RuleInfo(
        id: "swipe-outside-list", severity: .warning, inputs: [.code],
        summary: "A swipeable row is in a list.",
        rationale: """
            Before iOS 27, swipeActions and onDelete work only on the rows of a List or a Form, so in a scroll view \
            their actions are out of reach. The rule fires where every use of the row leads to a ScrollView through \
            nothing but stacks, grids, groups and loops. It is silent where any other view lies between, where the \
            app uses swipeActionsContainer, and from a minimum OS of 27 on.
            """,
        source: .swipeActions,
        bad: rows(in: "ScrollView", mark: "↓"),
        good: rows(in: "List", mark: "")
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        guard app.minimumOS.map({ $0.major < 27 }) ?? true else { return [] }
        return app.code.swipesOutsideLists.map { site in
            site.finding(
                "The swipe in \(site.owner) never works, because its row is in no list",
                help: "Put the rows in a List, or offer the actions in another way.")
        }
    }

    private static func rows(in container: String, mark: String) -> Example {
        .view(
            "History",
            ["\(container) {", #"    Text("Monday").\#(mark)swipeActions { Button("Archive", action: archive) }"#, "}"])
    }
}
