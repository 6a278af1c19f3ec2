import HIGModel

struct SwipeActionLabel: Rule {
    let info: RuleInfo = RuleInfo(
        id: "swipe-action-label", severity: .warning, inputs: [.code],
        summary: "A swipe action has words for VoiceOver.",
        rationale: """
            VoiceOver offers a row's swipe actions by name. For one that shows only a picture of the app's own, it \
            can say no more than the image's file name. The rule fires where such an action has no title, and no \
            accessibility label on itself or its image. A hint is no label. System symbols pass, since iOS describes \
            them.
            """,
        source: .voiceOver,
        bad: list(#"↓Button(action: pin) { Image("ic_pin") }"#),
        good: list(#"Button(action: pin) { Label("Pin", image: "ic_pin") }"#)
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkSwipeActions { action, place in
            guard action.title.isAbsent || action.title.value?.trimmed.isEmpty == true, action.hasSpokenLabel == false,
                action.icons.isComplete, let icon = action.icons.elements.first,
                action.icons.elements.allSatisfy({ isOwn($0, in: app) })
            else { return nil }
            let help: String =
                action.isSwiftUI
                ? "Show the picture in a Label with a title, or add .accessibilityLabel."
                : "Give it a title, or give its image an accessibilityLabel."
            var finding: Finding = place.finding(
                about: action, "The swipe action with the picture \(icon.name.value.quoted) has no words for VoiceOver",
                help: help)
            finding.subject = "\(place.subject)/\(icon.name.value)"
            finding.traits?.words = icon.name.value
            return finding
        }
    }

    /// A name that the build generates, such as `Asset.trash.image`, holds that of its picture.
    private func isOwn(_ icon: ActionIcon, in app: App) -> Bool {
        icon.isAsset || (!icon.isSymbol && icon.name.value.pieces(between: ".").suffix(2).contains(where: app.hasImage))
    }

    private static func list(_ button: String) -> Example {
        .view("Inbox", ["List {", #"    Text("Letter").swipeActions {"#, "        \(button)", "    }", "}"])
    }
}
