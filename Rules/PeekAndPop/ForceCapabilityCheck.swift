import HIGModel

struct ForceCapabilityCheck: Rule {
    let info: RuleInfo = RuleInfo(
        id: "force-capability-check", severity: .warning, inputs: [.code],
        summary: "Code that reads a touch's force first checks that the device measures it.",
        rationale: """
            Without 3D Touch a finger's force and maximumPossibleForce are both 0, so what depends on them never \
            happens, and their ratio is not a number. The rule fires, once for each type, where UITouch.force is read \
            and neither the type nor its callers test forceTouchCapability or compare maximumPossibleForce with zero. \
            A type that handles a stylus is exempt.
            """,
        source: .adopting3DTouch,
        bad: Self.view(["guard let touch = touches.first else { return }", "alpha = 1 - ↓touch.force / 8"]),
        good: Self.view([
            "guard traitCollection.forceTouchCapability == .available, let touch = touches.first else { return }",
            "alpha = 1 - touch.force / 8",
        ])
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.code.unguardedForceReads.map { read in
            read.finding(
                "\(read.owner) reads a touch's force without checking for 3D Touch",
                help: "Test \(read.language.capabilityTest) first, and offer another way where it fails.")
        }
    }

    private static func view(_ statements: [String]) -> Example {
        let head: String = "override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?)"
        return .swiftClass("PadView", inheriting: "UIView", [ExampleMethod.function(head, statements)])
    }
}
