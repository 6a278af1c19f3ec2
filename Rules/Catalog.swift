import HIGModel

/// Every rule, in the order of the manual.
package enum Catalog {
    package struct Section: Sendable {
        package let title: String
        package let rules: [any Rule]
    }

    package static let sections: [Section] = [
        Section(
            title: "Peek and Pop, force and Live Photos",
            rules: [
                PeekPoppable(), ForceFallback(), PeekOpenAction(), PeekEditMenu(), PopMatchesTap(), PeekButton(),
                PressConsistency(), LivePhotoIndicator(), PeekSize(), PeekMirrorsLongPress(), PeekDeprecated(),
            ] + peeksInCode),
        Section(
            title: "Icons",
            rules: [IconSize(), IconMissing(), IconType(), IconSymbol(), IconOpaque(), IconColor(), IconAbsent()]),
        Section(
            title: "Home Screen quick actions",
            rules: [
                QuickActionRequiredKey(), QuickActionUnknownKey(), QuickActionCount(), QuickActionDuplicate(),
                QuickActionEmoji(), QuickActionLocalization(), QuickActionAppName(), QuickActionTitleLength(),
            ] + lifeCycle),
        Section(
            title: "Context menus",
            rules: [
                ContextMenuDestructiveOrder(), ContextMenuDestructiveRole(), ContextMenuDepth(), ContextMenuEditMenu(),
                ContextMenuFallback(), ContextMenuCommit(), ContextMenuGroups(), ContextMenuDisabledItem(),
                ContextMenuIcons(), ContextMenuLength(),
            ]),
        Section(
            title: "Previews and long presses",
            rules: [
                ContextMenuPreviewEnvironment(), ContextMenuPresentation(), ContextMenuPreviewWindow(),
                ContextMenuPreviewButton(),
                ContextMenuLongPress(), LongPressState(), PressPopoverAnchor(),
            ]),
        Section(title: "Swipes", rules: [SwipeDestructiveConfirm(), SwipeActionLabel(), SwipeOutsideList()]),
        Section(
            title: "Files and higlint's own checks",
            rules: [
                SyntaxRule(), NotCheckedRule(), SpecSchemaRule(), SpecReference(), PlistDuplicateKey(), SpecDrift(),
                UnusedSuppression(),
            ]),
    ]

    package static let rules: [any Rule] = sections.flatMap(\.rules)

    /// Whether a rule's findings are the same when no menu, peek or gesture is read.
    package static func needsOnlyQuickActions(_ rule: RuleInfo) -> Bool {
        rule.topic == .brokenFile || rule.id.hasPrefix("quick-action-")
            || (rule.id.hasPrefix("icon-") && rule.topic != .symbol)
    }

    package static func rule(_ id: String) -> (any Rule)? { rules.first { $0.info.id == id } }
}
