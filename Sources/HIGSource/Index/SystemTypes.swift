import HIGModel

/// What is known about Apple's types without seeing them.
enum SystemTypes {
    private static let prefixes: [String] = ["UI", "NS", "WK", "SF", "AV", "MK", "QL", "CP", "PK", "MF"]

    /// Common types that no check looks into.
    private static let irrelevant: Set<String> = [
        "UIColor", "Color", "UIFont", "Font", "URL", "NSURL", "Date", "NSDate", "Data", "NSData", "CGRect", "CGPoint",
        "IndexPath", "NSIndexPath", "UserDefaults", "NSAttributedString", "UIAlertController",
    ]

    static func isSystem(_ name: String) -> Bool {
        prefixes.contains { name.removingPrefix($0)?.startsWithCapital == true }
    }

    /// Whether the evaluator knows some of its initialisers and class methods.
    static func isBuiltIn(_ name: String) -> Bool {
        ObjectRole(typeName: name) != nil
            || ["String", "string", "NSString", "NSArray", "NSMutableArray"].contains(name)
    }

    static func isIrrelevant(_ name: String) -> Bool { irrelevant.contains(name) }

    /// Whether a method of this name can be trusted to leave a list that it is given as it is.
    static func onlyReadsLists(_ method: String) -> Bool { method.mentions(anyOf: ["With", "Create", "From"]) }

    static func isProtocol(_ name: String) -> Bool {
        name.hasPrefix("IUI") || ["ObservableObject", "Sendable", "Identifiable", "Equatable"].contains(name)
    }

    /// Enough of UIKit's hierarchy to find what the app adds to it in extensions.
    static func superclass(of name: String) -> String? {
        switch name {
        case "UIViewController", "UIView": nil
        case "UIAction", "UIMenu": "UIMenuElement"
        case "UIMutableApplicationShortcutItem": "UIApplicationShortcutItem"
        case "String": "NSString"
        case _ where !isSystem(name): nil
        case _ where name.hasSuffix("Controller"): "UIViewController"
        case _ where name.hasSuffix("View") || name.hasSuffix("Cell") || name.hasSuffix("Button"): "UIView"
        default: nil
        }
    }
}
