/// The system's objects that the evaluator models, and how their initialisers name their fields.
enum ObjectRole {
    case action
    case menu
    case previewAction
    case previewGroup
    case configuration
    case shortcutItem
    case shortcutIcon
    case image
    case size
    /// SwiftUI's `Label` or `Text`.
    case label
    case launchOptions
    case connectionOptions

    init?(typeName: String) {
        switch typeName {
        case "UIAction", "UICommand", "UIKeyCommand": self = .action
        case "UIMenu": self = .menu
        case "UIPreviewAction": self = .previewAction
        case "UIPreviewActionGroup": self = .previewGroup
        case "UIContextMenuConfiguration": self = .configuration
        case "UIApplicationShortcutItem", "UIMutableApplicationShortcutItem": self = .shortcutItem
        case "UIApplicationShortcutIcon": self = .shortcutIcon
        case "UIImage": self = .image
        case "CGSize", "CGSizeMake", "SizeF": self = .size
        default: return nil
        }
    }

    /// The type of `.init(…)`, where its labels give it away.
    static func typeName(inferredFrom labels: [String]) -> String? {
        if labels.contains("localizedTitle") { return "UIApplicationShortcutItem" }
        if labels == ["templateImageName"] || labels == ["systemImageName"] { return "UIApplicationShortcutIcon" }
        if labels.contains("previewProvider") || labels.contains("actionProvider") {
            return "UIContextMenuConfiguration"
        }
        return labels == ["width", "height"] ? "CGSize" : nil
    }

    /// A call with any other label is to an initialiser that the app adds.
    var fields: [String] {
        switch self {
        case .action:
            [
                "title", "subtitle", "image", "selectedImage", "identifier", "discoverabilityTitle", "attributes",
                "state",
                "handler", "action", "propertyList", "alternates", "input", "modifierFlags",
            ]
        case .menu: ["title", "subtitle", "image", "identifier", "options", "preferredElementSize", "children"]
        case .previewAction: ["title", "style", "handler"]
        case .previewGroup: ["title", "style", "actions"]
        case .configuration: ["identifier", "previewProvider", "actionProvider"]
        case .shortcutItem:
            ["type", "localizedTitle", "localizedSubtitle", "icon", "userInfo", "targetContentIdentifier"]
        case .shortcutIcon: ["type", "templateImageName", "systemImageName", "contact"]
        case .image: ["named", "systemName", "resource", "withConfiguration"]
        case .size: ["width", "height"]
        case .label: ["title", "image"]
        case .launchOptions, .connectionOptions: ["shortcutItem"]
        }
    }

    /// The fields that so many arguments without labels fill, as C# passes them.
    func positionalFields(count: Int) -> [String] {
        switch (self, count) {
        case (.action, 1): ["handler"]
        case (.action, _): ["title", "image", "identifier", "handler"]
        case (.menu, 1): ["children"]
        case (.menu, 2): ["title", "children"]
        case (.menu, _): ["title", "image", "identifier", "options", "children"]
        default: fields
        }
    }

    /// The field that a class method's first argument fills, an empty name for C#'s `Create`, or nil if it makes none.
    func firstField(ofFactory name: String) -> String? {
        switch (self, name) {
        case (_, "Create"): ""
        case (.image, "imageNamed"), (.image, "FromBundle"): "named"
        case (.image, "systemImageNamed"), (.image, "GetSystemImage"): "systemName"
        default: (name.wordsAfter("With") ?? name.wordsAfter("From")).flatMap { fields.contains($0) ? $0 : nil }
        }
    }
}
