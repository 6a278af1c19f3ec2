import HIGModel
import HIGSyntax

/// A storyboard or xib, searched as bytes at once and parsed only if something in it is wanted.
package final class InterfaceFile: Sendable {
    package let file: SourceFile
    /// Whether it may hold a peek, a pull-down menu or a suppression.
    package let isOfInterest: Bool
    private let parsed: Once<Result<XMLTree, SyntaxError>> = Once()
    private let indexed: Once<Storyboard?> = Once()

    package init(_ file: SourceFile) {
        self.file = file
        isOfInterest = ["preview\"", "preview'", "<command ", "higlint:disable"].contains(where: file.text.mentions)
    }

    package var tree: Result<XMLTree, SyntaxError> {
        parsed.value { Result { () throws(SyntaxError) in try XMLTree(file) } }
    }

    /// Nil where it is for another platform or cannot be parsed. Pass a `log` where a check needs this file.
    func storyboard(log: ReadingLog?) -> Storyboard? {
        if case .failure(let error) = tree { log?.broken(error) }
        return indexed.value { (try? tree.get()).flatMap(Storyboard.init) }
    }

    /// Whether an object of this class, or a view inside it, has a segue, an action or a gesture recogniser.
    package func hasInput(forClass name: String) -> Bool {
        guard file.text.mentions(name) else { return false }
        guard let root = try? tree.get().root else { return true }
        return root.descendants.contains { owner in
            guard owner["customClass"] == name else { return false }
            // A controller's recognisers, and a file owner's views, stand beside it rather than inside it.
            let scope: XMLTag = owner.parent?.name == "objects" ? owner.parent ?? owner : owner
            return scope.descendants.contains { tag in
                tag.name == "action" || tag.name.hasSuffix("GestureRecognizer")
                    || tag["property"] == "gestureRecognizers"
                    || (tag.name == "segue" && tag["kind"] != "relationship" && tag["kind"] != "embed")
            }
        }
    }

    package var longPresses: [(className: String, selector: String)] {
        // Xcode spells the element "pongPressGestureRecognizer".
        guard file.text.mentions("ongPressGestureRecognizer"), let tags = try? tree.get().root.descendants else {
            return []
        }
        let actions: [XMLTag] = tags.filter { $0.name.hasSuffix("ongPressGestureRecognizer") }.flatMap(\.descendants)
        return actions.compactMap { action in
            guard action.name == "action", let selector = action["selector"],
                let owner = tags.first(where: { $0["id"] == action["destination"] })?["customClass"]
            else { return nil }
            return (owner, selector)
        }
    }

    package func controllerClass(of scene: SceneName) -> String? {
        guard let controller = controller(of: scene) else { return nil }
        return related(to: controller, as: "rootViewController")?["customClass"] ?? controller["customClass"]
    }

    private func controller(of scene: SceneName) -> XMLTag? {
        switch scene {
        case .identifier(let identifier):
            return file.text.mentions(identifier) ? storyboard(log: nil)?.controller(identifier: identifier) : nil
        case .initial(let name):
            return Path.stem(file.path) == name ? storyboard(log: nil)?.controller(identifier: nil) : nil
        case .segue(let identifier, let className):
            guard file.text.mentions(identifier), let storyboard = storyboard(log: nil) else { return nil }
            let tags: [XMLTag] = storyboard.controllers.filter { $0["customClass"] == className }.flatMap(\.descendants)
            let ids: [String] = tags.filter { $0.name == "segue" && $0["identifier"] == identifier }.compactMap {
                $0["destination"]
            }
            return Set(ids).count == 1 ? storyboard.controller(id: ids[0]) : nil
        }
    }

    private func related(to controller: XMLTag, as relationship: String) -> XMLTag? {
        let id: String? = controller.segues.first { $0["relationship"] == relationship }?["destination"]
        return id.flatMap { storyboard(log: nil)?.controller(id: $0) }
    }
}
