import HIGModel

struct PopMatchesTap: Rule {
    let info: RuleInfo = RuleInfo(
        id: "pop-matches-tap", severity: .warning, inputs: [.spec, .storyboard, .code],
        summary: "A pop opens what a tap opens.",
        rationale: """
            A pop is a tap that people looked at first, and they expect to land in the same place. The peek itself \
            may show another screen, such as a summary. A pop that names no screen opens what the peek shows.
            """,
        source: .touch3D,
        bad: .row(#"<tap opens="detail"/>"#, #"<peek shows="summary">↓<pop/></peek>"#),
        good: .row(#"<tap opens="detail"/>"#, #"<peek shows="summary"><pop opens="detail"/></peek>"#),
        inSwift: (
            .peeking(mark: "↓", peek: ExampleMethod.rowPeek, ExampleMethod.rowTap("show(Editor(), sender: self)")),
            .peeking(peek: ExampleMethod.rowPeek, ExampleMethod.rowTap("show(Detail(), sender: self)"))
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkPeeks { peek, placed in
            guard let pop = peek.pop.value, let popped = peek.popDestination.value,
                let tap = placed.item.gesture(.tap), let tapped = tap.opens.value,
                app.screens.areDifferent(popped, tapped)
            else { return nil }
            let (wrong, right): (String, String) = (app.screens.name(of: popped), app.screens.name(of: tapped))
            let help: String = placed.advice(
                spec: "Give the pop \(pop.location.spelling(ofAttribute: "opens", tapped)).",
                storyboard: "In the segue's Attributes inspector, set Commit to Same as Action Segue.",
                code: "In the commit method, open \(right) as the tap does.")
            return Finding(
                at: pop.location, "The pop \(placed.whereabouts) opens \(wrong), but a tap opens \(right)", help: help,
                subject: placed.subject,
                related: tap.location == pop.location ? [] : [Located("The tap is here", at: tap.location)])
        }
    }
}
