import HIGModel

/// What is known about Apple's types without seeing them.
enum SystemTypes {
    private static let prefixes: [String] = ["UI", "NS", "WK", "SF", "AV", "MK", "QL", "CP", "PK", "MF"]
    private static let callbackPrefixes: [String] = [
        "application", "scene", "windowScene", "view", "init", "deinit", "dealloc", "awakeFrom", "load", "main",
        "traitCollection", "tableView", "collectionView", "observeValue", "prepareFor", "touches", "did", "will",
        "layout", "set", "perform", "body",
    ]

    static func isSystem(_ name: String) -> Bool {
        prefixes.contains { name.removingPrefix($0)?.startsWithCapital == true }
    }

    /// Whether the evaluator knows some of its initialisers and class methods.
    static func isBuiltIn(_ name: String) -> Bool {
        ObjectRole(typeName: name) != nil
            || ["String", "string", "NSString", "NSArray", "NSMutableArray"].contains(name)
    }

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

    /// Whether a framework may call the method although no code names it. Objective-C does not mark overrides, and no
    /// language marks delegate methods, which all take their sender.
    static func mayCall(_ member: Member) -> Bool {
        member.traits.contains(.calledBySystem)
            || callbackPrefixes.contains(where: member.name.hasPrefix) && !isSetUp(member)
            || member.parameters.first?.type.map {
                $0.name.startsWithCapital && !$0.name.mentions(anyOf: ["String", "UIApplication", "UIView"])
                    && !$0.isCollection
            } == true
    }

    private static func isSetUp(_ member: Member) -> Bool { member.name.lowercased().hasPrefix("setup") }
}
