import HIGModel

struct PeekCapabilityCheck: Rule {
    let info: RuleInfo = RuleInfo(
        id: "peek-capability-check", severity: .note, inputs: [.code],
        summary: "Previewing is registered only where 3D Touch is available.",
        rationale: """
            Registering without 3D Touch does no harm, but the test is the place to offer a long press instead. It may \
            be an if or a guard, go through a helper or a property, or stand in every caller. respondsToSelector only \
            tests the version of iOS.
            """,
        source: .adopting3DTouch,
        bad: Self.controller(["↓registerForPreviewing(with: self, sourceView: tableView)"]),
        good: Self.controller([
            "guard traitCollection.forceTouchCapability == .available else { return addLongPress() }",
            "registerForPreviewing(with: self, sourceView: tableView)",
        ])
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.code.unguardedRegistrations.map { call in
            call.finding(
                "\(call.owner) registers for previewing without checking for 3D Touch",
                help: "Register only if \(call.language.capabilityTest), and offer a long press otherwise.")
        }
    }

    private static func controller(_ statements: [String]) -> Example {
        .swiftClass(
            "ListViewController", inheriting: "UITableViewController",
            [ExampleMethod.function("override func viewDidLoad()", statements)])
    }
}
