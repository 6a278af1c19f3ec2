import HIGModel

struct ContextMenuDepth: Rule {
    let info: RuleInfo = RuleInfo(
        id: "context-menu-depth", severity: .note, inputs: [.spec, .code],
        summary: "A context menu has at most one level of submenus.",
        rationale: """
            People lose their way in a submenu inside a submenu. Inline groups add no level. Whatever is nested \
            deeper still belongs to the same finding.
            """,
        source: .contextMenus,
        bad: .contextMenu(
            #"<group title="Export">"#, #"  ↓<group title="Document"><action title="As PDF"/></group>"#, "</group>"),
        good: .contextMenu(
            #"<group title="Export">"#, #"  <group inline="true"><action title="As PDF"/></group>"#, "</group>"),
        inSwift: (
            .rowMenu(#"Menu("Export") {"#, #"    ↓Menu("Document") { Button("Print") { print() } }"#, #"}"#),
            .rowMenu(#"Menu("Export") {"#, #"    Section("Document") { Button("Print") { print() } }"#, #"}"#)
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkContextMenuEntries { entry, place in
            guard place.depth == 1, case .group(let group) = entry, group.isInline == false else { return nil }
            let section: String = place.placed.advice(
                spec: group.location.spelling(ofAttribute: "inline", "true"),
                code: group.isSwiftUI ? "a Section" : Self.inlineOption(in: place.placed.item.origin))
            return Finding(
                at: group.location, "The submenu \(group.name) is inside another submenu",
                help: "Move it up a level, or make it a section of its parent (\(section)).",
                subject: place.subject(of: group)
            ).with(group.traits)
        }.onceAtEachPlace
    }

    private static func inlineOption(in origin: Origin) -> String {
        origin == .code(.swift)
            ? "options: .displayInline"
            : origin == .code(.cSharp) ? "UIMenuOptions.DisplayInline" : "UIMenuOptionsDisplayInline"
    }
}
