import HIGModel
import HIGSyntax

/// One storyboard for iOS, with its controllers indexed. Elements are walked generically: Xcode renames them.
final class Storyboard: Sendable {
    let tree: XMLTree
    /// The controllers and the references to others, in the file's order.
    let controllers: [XMLTag]
    private let controllersByID: [String: XMLTag]
    private let controllersByIdentifier: [String: XMLTag]

    /// Nil for another platform's storyboard.
    init?(_ tree: XMLTree) {
        guard tree.root["targetRuntime"]?.hasPrefix("iOS.CocoaTouch") == true else { return nil }
        self.tree = tree
        let objects: [XMLTag] = tree.root.children("scenes").flatMap(\.children).flatMap { $0.children("objects") }
        controllers = objects.compactMap { objects in
            objects.children.first {
                $0["sceneMemberID"] == "viewController" || $0.name.lowercased().mentions("controller")
            }
        }
        controllersByID = Dictionary(controllers.map { ($0["id"] ?? "", $0) }) { first, _ in first }
        let identified: [(String, XMLTag)] = controllers.compactMap { tag in
            tag["storyboardIdentifier"].map { ($0, tag) }
        }
        controllersByIdentifier = Dictionary(identified) { first, _ in first }
    }

    var path: String { tree.file.path }

    func controller(id: String) -> XMLTag? { controllersByID[id] }

    /// The controller with a storyboard identifier, or without one the initial controller.
    func controller(identifier: String?) -> XMLTag? {
        identifier.map { controllersByIdentifier[$0] } ?? tree.root["initialViewController"].flatMap(controller(id:))
    }
}

extension XMLTag {
    func children(_ name: String) -> [XMLTag] { children.filter { $0.name == name } }

    func child(key: String) -> XMLTag? { children.first { $0["key"] == key } }

    /// The segues that start here. `<segue reference=…>` only points at one.
    var segues: [XMLTag] {
        children("connections").flatMap { $0.children("segue") }.filter { $0["destination"] != nil }
    }

    var isReference: Bool { name == "viewControllerPlaceholder" }
    var isHiddenView: Bool { self["hidden"] == "YES" || self["alpha"].flatMap(Double.init) == 0 }
    var ignoresTouches: Bool { self["userInteractionEnabled"] == "NO" || self["enabled"] == "NO" }

    /// This element and all inside it, without the branches that `isPruned` cuts off.
    func subtree(pruning isPruned: (XMLTag) -> Bool) -> [XMLTag] {
        var found: [XMLTag] = []
        var waiting: [XMLTag] = [self]
        while let tag = waiting.popLast() {
            guard !isPruned(tag) else { continue }
            found.append(tag)
            waiting += Array(tag.children).reversed()
        }
        return found
    }
}
