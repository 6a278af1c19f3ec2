import HIGModel
import HIGSyntax

/// Finds the controls that people see in a controller's content, which is what a peek of it shows.
struct ScreenControls {
    private static let controlNames: Set<String> = ["button", "switch", "segmentedControl", "barButtonItem"]

    private let storyboards: StoryboardSet
    private let isNeeded: Bool
    private var visited: Set<Location> = []
    private var controls: [XMLTag] = []

    static func buttons(of controller: Controller, in storyboards: StoryboardSet, isNeeded: Bool) -> [Button] {
        var finder = ScreenControls(storyboards: storyboards, isNeeded: isNeeded)
        var waiting: [Controller] = [controller]
        while let next = waiting.popLast() { waiting += finder.visit(next).reversed() }
        return finder.controls.map { control in
            var action = Action(at: control.location, title: Fact(control.controlTitle, isPartial: true))
            action.id = action.title.isUnknown ? control["id"] : nil
            action.identity = Fact(control.selector, isPartial: true)
            return Button(action, menu: BarItems { _ in .unknown }.pullDown(of: control))
        }
    }

    /// Returns the controllers that are shown inside this one.
    private mutating func visit(_ controller: Controller) -> [Controller] {
        guard visited.insert(controller.location).inserted else { return [] }
        var inner: [Controller] = []
        var areas: [XMLTag?] = [controller.tag.child(key: "view")]
        // Bar items belong to a screen but are drawn by its navigation controller.
        if let top = storyboards.top(of: controller, isNeeded: isNeeded), top.location != controller.location {
            inner.append(top)
            if controller.tag["navigationBarHidden"] != "YES",
                controller.tag.child(key: "navigationBar")?.isHiddenView != true
            {
                areas.append(top.tag.child(key: "navigationItem"))
            }
            areas += top.tag.children("toolbarItems")
        }
        for view in areas.compactMap({ $0 }).flatMap({ $0.subtree(pruning: \.isHiddenView) }) {
            if Self.isControl(view) { controls.append(view) }
            if view.name == "segue", view["kind"] == "embed" {
                inner +=
                    storyboards.destination(of: view, in: controller.storyboard, isNeeded: isNeeded).map { [$0] } ?? []
            }
        }
        return inner
    }

    /// A bar item that is only a gap, or only the frame of a custom view, is not a control itself.
    static func isControl(_ view: XMLTag) -> Bool {
        controlNames.contains(view.name) && view["systemItem"]?.hasSuffix("Space") != true
            && view.child(key: "customView") == nil
    }
}

extension XMLTag {
    /// Its own title, that of its first state, or the name of the system's bar item.
    var controlTitle: String? {
        guard ScreenControls.isControl(self) || name == "command" else { return nil }
        let stated: String? =
            self["title"] ?? children.lazy.filter { $0.name != "menu" }.compactMap { $0["title"] }.first
        return stated?.trimmed.nonEmpty ?? self["systemItem"].map { "\($0.prefix(1).uppercased())\($0.dropFirst())" }
    }

    /// The method that its action calls, without parameters.
    var selector: String? {
        let selector: String? = children("connections").flatMap { $0.children("action") }.first?["selector"]
        return selector.map { String($0.prefix { $0 != ":" }) }
    }
}
