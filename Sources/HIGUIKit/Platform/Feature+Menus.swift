extension Feature {
    static let contextMenus: Feature = Feature(
        callbacks: menuConfigurations + menuCommits + menuPreviews,
        types: [
            SystemType(
                "UIContextMenuConfiguration", is: .configuration,
                fields: ["identifier", "previewProvider", "actionProvider"]),
            SystemType("UITextItem.MenuConfiguration", is: .configuration, fields: ["preview", "menu"]),
            SystemType("UITextItemMenuConfiguration", is: .configuration, fields: ["preview", "menu"]),
        ], names: [".contextMenu", " contextMenu(", " contextMenu {", "\tcontextMenu"])

    /// A menu alone may be a button's or the menu bar's, so these make no file worth reading.
    static let menuElements: Feature = Feature(types: [
        SystemType(
            "UIAction", is: .action, fields: actionFields,
            positional: [["handler"], ["title", "image", "identifier", "handler"]]),
        SystemType(
            "UIWindowScene.ActivationAction", is: .action, fields: actionFields + ["alternate", "errorHandler"]),
        SystemType(
            "UIWindowSceneActivationAction", is: .action,
            fields: ["identifier", "alternateAction", "configurationProvider", "errorHandler", "title", "image"]),
        SystemType("UICommand", is: .action, fields: actionFields),
        SystemType("UIKeyCommand", is: .action, fields: actionFields),
        SystemType(
            "UIMenu", is: .menu,
            fields: ["title", "subtitle", "image", "identifier", "options", "preferredElementSize", "children"],
            positional: [
                ["children"], ["title", "children"], ["title", "image", "identifier", "options", "children"],
            ]),
        SystemType(
            "UIDeferredMenuElement", is: .deferredMenu, fields: ["handler"],
            factories: [
                "uncached": "handler", "elementWithProvider": "handler", "elementWithUncachedProvider": "handler",
                "CreateUncached": "handler",
            ]),
        SystemType("UIContextMenuInteraction", is: .menuInteraction, fields: ["delegate"]),
        SystemType("UITargetedPreview", is: .targetedPreview, fields: ["view", "parameters", "target"]),
        SystemType("UIPreviewTarget", is: .previewTarget, fields: ["container", "center", "transform"]),
    ])

    static let editMenus: Feature = Feature(
        callbacks: [
            Callback(.showsEditMenu, "tableView:shouldShowMenuForRowAtIndexPath:", cSharp: "ShouldShowMenu"),
            Callback(.showsEditMenu, "collectionView:shouldShowMenuForItemAtIndexPath:"),
            Callback(
                .allowsEditAction, "tableView:canPerformAction:forRowAtIndexPath:withSender:",
                cSharp: "CanPerformAction"),
            Callback(.allowsEditAction, "collectionView:canPerformAction:forItemAtIndexPath:withSender:"),
        ], types: [SystemType("UIEditMenuInteraction", is: .editInteraction, fields: ["delegate"])])

    private static let actionFields: [String] = [
        "title", "subtitle", "image", "selectedImage", "identifier", "discoverabilityTitle", "attributes", "state",
        "handler", "action", "propertyList", "alternates", "input", "modifierFlags",
    ]
    private static let menuConfigurations: [Callback] = [
        Callback(
            .menuConfiguration, "contextMenuInteraction:configurationForMenuAtLocation:",
            cSharp: "GetConfigurationForMenu"),
        Callback(
            .menuConfiguration, "tableView:contextMenuConfigurationForRowAtIndexPath:point:",
            cSharp: "GetContextMenuConfiguration"),
        Callback(.menuConfiguration, "collectionView:contextMenuConfigurationForItemAtIndexPath:point:"),
        Callback(.menuConfiguration, "collectionView:contextMenuConfigurationForItemsAtIndexPaths:point:"),
        Callback(
            .menuConfiguration, "webView:contextMenuConfigurationForElement:completionHandler:",
            cSharp: "SetContextMenuConfiguration"),
        Callback(.menuConfiguration, "textView:menuConfigurationForTextItem:defaultMenu:"),
    ]
    private static let menuCommits: [Callback] = [
        Callback(
            .menuCommit, "contextMenuInteraction:willPerformPreviewActionForMenuWithConfiguration:animator:",
            cSharp: "WillPerformPreviewAction"),
        Callback(.menuCommit, "tableView:willPerformPreviewActionForMenuWithConfiguration:animator:"),
        Callback(.menuCommit, "collectionView:willPerformPreviewActionForMenuWithConfiguration:animator:"),
        Callback(.menuCommit, "webView:contextMenuForElement:willCommitWithAnimator:", cSharp: "WillCommitContextMenu"),
    ]
    private static let menuPreviews: [Callback] = [
        Callback(
            .menuPreview, "contextMenuInteraction:previewForHighlightingMenuWithConfiguration:",
            cSharp: "GetPreviewForHighlightingMenu"),
        Callback(
            .menuPreview, "contextMenuInteraction:previewForDismissingMenuWithConfiguration:",
            cSharp: "GetPreviewForDismissingMenu"),
        Callback(.menuPreview, "contextMenuInteraction:configuration:highlightPreviewForItemWithIdentifier:"),
        Callback(.menuPreview, "contextMenuInteraction:configuration:dismissalPreviewForItemWithIdentifier:"),
        Callback(
            .menuPreview, "tableView:previewForHighlightingContextMenuWithConfiguration:",
            cSharp: "GetPreviewForHighlightingContextMenu"),
        Callback(
            .menuPreview, "tableView:previewForDismissingContextMenuWithConfiguration:",
            cSharp: "GetPreviewForDismissingContextMenu"),
        Callback(.menuPreview, "collectionView:previewForHighlightingContextMenuWithConfiguration:"),
        Callback(.menuPreview, "collectionView:previewForDismissingContextMenuWithConfiguration:"),
        Callback(.menuPreview, "collectionView:contextMenuConfiguration:highlightPreviewForItemAtIndexPath:"),
        Callback(.menuPreview, "collectionView:contextMenuConfiguration:dismissalPreviewForItemAtIndexPath:"),
    ]
}

extension SystemMember {
    static let replacesChildren = SystemMember("replacingChildren", "menuByReplacingChildren")
    static let addsAction = SystemMember("addAction")
    static let addsInteraction = SystemMember("addInteraction")
    static let previewedController = SystemMember("previewViewController")
    /// What shows that a control may be out of sight or out of use.
    static let hides = SystemMember("isHidden", "hidden", "isEnabled", "enabled")
}

enum MenuNames {
    /// The fields that hold an entry's flags.
    static let flagFields: [String] = ["attributes", "options", "style"]
    /// Any other name is a constant of the app's, which may stand for anything.
    static let flags: Set<String> = [
        "destructive", "disabled", "hidden", "keepsMenuPresented", "displayInline", "singleSelection",
        "displayAsPalette",
        "default", "selected", "cancel", "confirm", "close", "none", "init", "normal", "plain", "done", "prominent",
    ]
    static let controls: [String] = ["UIButton", "UISwitch", "UISlider", "UISegmentedControl", "UIStepper"]
}
