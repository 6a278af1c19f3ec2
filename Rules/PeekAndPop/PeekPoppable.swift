import HIGModel

struct PeekPoppable: Rule {
    let info: RuleInfo = RuleInfo(
        id: "peek-poppable", severity: .error, inputs: [.spec, .storyboard, .code],
        summary: "Every peek can be popped.",
        rationale: """
            People press deeper expecting the item to open. Without a pop they have to let go and tap. In a \
            storyboard the pop is the commit segue. In code the rule fires where the peek can return a controller \
            and the commit method does nothing but log.
            """,
        source: .touch3D,
        bad: .row(#"<tap opens="detail"/>"#, #"↓<peek shows="detail"/>"#),
        good: .row(#"<tap opens="detail"/>"#, #"<peek shows="detail"><pop/></peek>"#),
        inSwift: (
            .peeking(commitMark: "↓", commit: []),
            .peeking()
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkPeeks { peek, placed in
            guard peek.pop.isAbsent else { return nil }
            let tap: String? = placed.item.tapDestination.value
            let help: String = placed.advice(
                spec: "Add \(peek.location.spelling(of: "pop", opens: tap)), so that a deeper press opens "
                    + (tap == nil ? "what the peek shows." : "what a tap opens."),
                storyboard: "In the segue's Attributes inspector, set Commit to Same as Action Segue.",
                code: "In the commit method, show the controller that is passed in, as a tap on the item would.")
            return Finding(
                at: peek.emptyCommit ?? peek.location, "The peek \(placed.whereabouts) cannot be popped", help: help,
                subject: placed.subject,
                related: peek.emptyCommit == nil ? [] : [Located("The peek is offered here", at: peek.location)])
        }
    }
}
