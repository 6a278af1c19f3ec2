import HIGModel

struct ContextMenuPreviewWindow: Rule {
    let info: RuleInfo = RuleInfo(
        id: "context-menu-preview-window", severity: .note, inputs: [.code],
        summary: "A context menu lifts only a view that is in a window.",
        rationale: """
            UITargetedPreview and UIPreviewTarget stop the app if their view is in no window, and a row can leave \
            while its menu is open, as when the list reloads. The rule fires where a highlight or dismissal callback \
            makes one, itself or in a helper, with no test of a window on that path. Each callback is judged alone. \
            Pointer and drag previews are not checked, and a container that is a window needs no test.
            """,
        source: .higlint, bad: Self.card(["return ↓UITargetedPreview(view: photo)"]),
        good: Self.card(["guard photo.window != nil else { return nil }", "return UITargetedPreview(view: photo)"]))

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.code.unguardedPreviews.map { site in
            site.finding(
                "\(site.owner) makes a context menu's preview of a view that may have left its window",
                help: "Return no preview where the view's window is nil.")
        }
    }

    private static func card(_ statements: [String]) -> Example {
        let head: String = """
            func contextMenuInteraction(_ interaction: UIContextMenuInteraction,
                    previewForDismissingMenuWithConfiguration: UIContextMenuConfiguration) -> UITargetedPreview?
            """
        return .swiftClass("CardView", inheriting: "UIView", [ExampleMethod.function(head, statements)])
    }
}
