import HIGModel
import HIGSyntax

/// Reads the items of a scene's navigation bar and toolbar, and the pull-down menus of any control.
struct BarItems {
    /// The screen that a segue opens.
    let destination: (XMLTag) -> Fact<String>

    /// The controls in its bars, with those inside custom views, and the commands of their menus.
    static func tags(of controller: Controller) -> [XMLTag] {
        bars(of: controller).flatMap { $0.subtree(pruning: \.isHiddenView) }
            .filter { ScreenControls.isControl($0) || $0.name == "command" }
    }

    private static func bars(of controller: Controller) -> [XMLTag] {
        controller.tag.children.filter { $0["key"] == "navigationItem" || $0.name == "toolbarItems" }
    }

    /// Nil where the scene has no bar item. Code can add more, so the menu is never whole.
    func toolbar(of controller: Controller) -> Toolbar? {
        let controls: [XMLTag] = Self.tags(of: controller).filter(ScreenControls.isControl)
        guard let first = controls.first else { return nil }
        var entries: [MenuEntry] = []
        for control in controls {
            let menu: Menu = pullDown(of: control)
            if menu.entries.isEmpty || control.selector != nil || !control.segues.isEmpty {
                entries.append(.action(action(control)))
            }
            guard !menu.entries.isEmpty else { continue }
            var group = MenuGroup(at: control.location, menu: menu)
            group.title = Fact(control.controlTitle)
            group.isInline = false
            group.isDestructive = false
            entries.append(.group(group))
        }
        return Toolbar(at: first.location, menu: Menu(entries + [.unknown]))
    }

    func pullDown(of control: XMLTag) -> Menu { control.child(key: "menu").map(menu) ?? Menu() }

    private func menu(_ tag: XMLTag) -> Menu {
        let entries: [MenuEntry] = tag.children("children").flatMap(\.children).map { child -> MenuEntry in
            guard child.name == "menu" else { return .action(action(child)) }
            var group = MenuGroup(at: child.location, menu: menu(child))
            group.title = Fact(child["title"]?.trimmed.nonEmpty)
            group.isInline = child.child(key: "options")?["displayInline"] == "YES"
            group.isDestructive = child.child(key: "options")?["destructive"] == "YES"
            group.icons = icons(of: child)
            return .group(group)
        }
        return Menu(entries)
    }

    private func action(_ tag: XMLTag) -> Action {
        var action = Action(at: tag.location, title: Fact(tag.controlTitle, isPartial: true))
        action.identity = Fact(tag.selector, isPartial: true)
        if let segue = tag.segues.first(where: { $0["kind"] != "unwind" }) { action.opens = destination(segue) }
        action.isDestructive = tag.child(key: "attributes")?["destructive"] == "YES"
        // A storyboard gives only the state at first, which code changes.
        let startsDimmed: Bool = tag["enabled"] == "NO" || tag.child(key: "attributes")?["disabled"] == "YES"
        action.disabled = startsDimmed ? .sometimes : .never
        // Only a pull-down makes a check read a storyboard, so a bar item's icon would be judged only now and then.
        if tag.name == "command" { action.icons = icons(of: tag) }
        return action
    }

    private func icons(of tag: XMLTag) -> Listing<ActionIcon> {
        guard let name = tag["image"] else { return Listing(isComplete: tag.child(key: "image") == nil) }
        return Listing([ActionIcon(Located(name, at: tag.location), isSymbol: tag["catalog"] == "system")])
    }
}
