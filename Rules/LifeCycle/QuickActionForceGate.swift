import HIGModel

struct QuickActionForceGate: Rule {
    let info: RuleInfo = RuleInfo(
        id: "quick-action-force-gate", severity: .warning, inputs: [.code],
        summary: "Quick actions are installed whether or not the device has 3D Touch.",
        rationale: """
            Since iOS 13 a long press shows quick actions on every device, and no current iPhone has 3D Touch. Code \
            that installs them only if forceTouchCapability is available therefore hides them from nearly everyone. \
            A test that decides something else beside the installation is fine.
            """,
        source: .quickActions,
        bad: Self.installing(after: ["guard ↓traitCollection.forceTouchCapability == .available else { return }"]),
        good: Self.installing(after: [])
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.libraries.compactMap(\.forceGateFinding)
            + app.code.forceGates.map { gate in
                gate.finding(
                    "\(gate.owner) installs quick actions only on devices with 3D Touch",
                    help: "Install them without this test: a long press shows them on every device.")
            }
    }

    private static func installing(after statements: [String]) -> Example {
        let install: String = #"UIApplication.shared.shortcutItems = [.init(type: "search", localizedTitle: "Search")]"#
        return .swiftClass(
            "HomeViewController", inheriting: "UIViewController",
            [ExampleMethod.function("override func viewDidLoad()", statements + [install])])
    }
}
