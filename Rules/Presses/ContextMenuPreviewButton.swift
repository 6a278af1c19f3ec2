import HIGModel

struct ContextMenuPreviewButton: Rule {
    let info: RuleInfo = RuleInfo(
        id: "context-menu-preview-button", severity: .note, inputs: [.spec, .code],
        summary: "A context menu's preview holds no control.",
        rationale: """
            A preview takes no touches of its own, so a button in it cannot be tapped. In code the rule fires on a \
            control that is written in the preview, or in a view or controller that serves only as the preview. A \
            whole screen that is reused as a preview is fine, and so is a hidden or disabled control.
            """,
        source: .higlint,
        bad: .row(
            #"<tap opens="summary"/>"#, #"<contextMenu shows="detail" opens="summary"/>"#,
            detail: #"↓<button title="Buy"/>"#),
        good: .row(
            #"<tap opens="detail"/>"#, #"<contextMenu shows="detail" opens="detail"/>"#,
            detail: #"<button title="Buy"/>"#),
        inSwift: (
            Self.previewing(#"↓Button("Buy") { buy() }"#),
            Self.previewing(#"Text("In stock")"#)
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        var wholeScreens: Set<String>?
        var findings: [Finding] = []
        app.forEachContextMenu { context, place in
            var controls: [Location] = context.previewControls ?? []
            if context.previewControls == nil, let screen = context.shows.value.flatMap({ app.screens[$0] }) {
                wholeScreens = wholeScreens ?? Set(app.screens.all.flatMap(\.openedScreens))
                let buttons: [Button] = screen.buttons.elements + screen.items.elements.flatMap(\.buttons.elements)
                let isPreviewOnly: Bool = wholeScreens?.contains(screen.id) == false && !context.opens.isUnknown
                if isPreviewOnly { controls = buttons.filter { $0.action.disabled == .never }.map(\.action.location) }
            }
            findings += controls.map { control in
                Finding(
                    at: control, "This control is in a context menu's preview, where it cannot be used",
                    help: "Leave it out of the preview, and offer what it does as an item of the menu.",
                    subject: place.subject,
                    related: [Located("The preview belongs to this menu", at: context.location)]
                ).with(context.menu.traits)
            }
        }
        return findings.onceEach
    }

    private static func previewing(_ view: String) -> Example {
        .view(
            "Row",
            [#"Text("Book").contextMenu {"#, #"    Button("Buy") { buy() }"#, "} preview: {", "    \(view)", "}"])
    }
}
