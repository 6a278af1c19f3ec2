import HIGModel

struct ContextMenuPreviewEnvironment: Rule {
    let info: RuleInfo = RuleInfo(
        id: "context-menu-preview-environment", severity: .error, inputs: [.code],
        summary: "A SwiftUI preview is given the environment objects that its views need.",
        rationale: """
            A context menu's custom preview does not inherit environment objects, so a view in it that needs one \
            crashes the app at the long press. The rule fires where a view in the preview, or inside such a view, has \
            an @EnvironmentObject or a non-optional @Environment(T.self) that nothing in the preview supplies. Menu \
            items do inherit them. It is silent where a modifier of the app's own injects anything, or the type of an \
            injected value is not known.
            """,
        source: .higlint, bad: Self.row(preview: "↓Card()"), good: Self.row(preview: "Card().environmentObject(store)"))

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkContextMenus { context, place in
            guard let preview = context.previewLocation, !context.missingObjects.isEmpty else { return nil }
            let names: String = context.missingObjects.map(\.value).inWords(limit: 6)
            var traits: FaultTraits = context.menu.traits
            traits.causes = context.missingObjects.map(\.value)
            return Finding(
                at: preview, "The preview of this context menu is not given \(names), which its views need",
                help: "Add .environment(…) or .environmentObject(…) for each inside the preview, which inherits none.",
                subject: place.subject,
                related: context.missingObjects.prefix(6).map { Located("\($0.value) is needed here", at: $0.location) }
            ).with(traits)
        }
        .onceEach
    }

    private static func row(preview: String) -> Example {
        let store: [String] = ["@EnvironmentObject var store: Store"]
        let row: Example = .view(
            "Row", properties: store,
            [#"Text("Row").contextMenu { ShareLink(item: url) } preview: {"#, "    \(preview)", "}"])
        return row + .view("Card", properties: store, ["Text(store.name)"])
    }
}
