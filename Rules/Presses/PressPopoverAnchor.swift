import HIGModel

struct PressPopoverAnchor: Rule {
    let info: RuleInfo = RuleInfo(
        id: "press-popover-anchor", severity: .error, inputs: [.code],
        summary: "A sheet that a press leads to has an anchor for the iPad.",
        rationale: """
            An iPad shows a share sheet or an action sheet as a popover, and the app crashes if that has nothing to \
            point at. The rule fires where a menu action, a peek action, a swipe or a long press presents one, \
            nothing sets sourceView, barButtonItem or sourceItem, and the target runs on iPad. It is silent, and \
            counts the sheet as unresolved, where the device family or the style is not known, the path depends on \
            the device, or unseen code is given the sheet. From a minimum OS of 26 on, an action sheet needs no \
            anchor.
            """,
        source: .activityController,
        bad: sharing(mark: "↓", []),
        good: sharing(mark: "", ["sheet.popoverPresentationController?.sourceView = view"])
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        popovers(in: app).filter { $0.anchor.isAbsent && app.runsOnPad == true }.map { sheet in
            let anchor: String =
                sheet.site.language == .cSharp
                ? "PopoverPresentationController a SourceView, a BarButtonItem or a SourceItem"
                : "popoverPresentationController a sourceView, a barButtonItem or a sourceItem"
            return sheet.site.finding(
                "The \(sheet.isShareSheet ? "share" : "action") sheet has no anchor, so the app crashes on an iPad",
                help: "Give its \(anchor).")
        }
    }

    func unresolved(in app: App, options: RuleOptions) -> [Unresolved] {
        popovers(in: app).filter { $0.anchor.isUnknown || ($0.anchor.isAbsent && app.runsOnPad == nil) }.map {
            Unresolved(
                "Whether this sheet needs an anchor on an iPad, and lacks it, is not known", at: $0.site.location)
        }
    }

    private func popovers(in app: App) -> [PressedSheet] {
        let centresActionSheets: Bool = app.minimumOS.map { $0.major >= 26 } ?? false
        return app.runsOnPad == false ? [] : app.code.sheets.filter { $0.isShareSheet || !centresActionSheets }
    }

    private static func sharing(mark: String, _ statements: [String]) -> Example {
        let menu: String = ExampleMethod.menu([#"UIAction(title: "Share") { _ in self.share() }"#])
        let made: String =
            "let sheet = \(mark)UIActivityViewController(activityItems: [link], applicationActivities: nil)"
        let share: String = ExampleMethod.function(
            "func share()", [made] + statements + ["present(sheet, animated: true)"])
        return .swiftClass("PhotoViewController", inheriting: "UIViewController", [menu, share])
            + .infoPlist("<key>UIDeviceFamily</key><array><integer>1</integer><integer>2</integer></array>")
    }
}
