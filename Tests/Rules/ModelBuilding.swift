import HIGModel
import HIGRules

/// Builds the models that only source code gives, without any source. Each thing gets a place of its own.
final class CodeModel {
    private let file = SourceFile(path: "/project/App/Code.swift", contents: Array(repeating: 0x20, count: 10_000))
    private var offset = 0

    func place() -> Location {
        offset += 1
        return file.location(offset..<offset + 1)
    }

    func action(_ title: String?, destructive: Bool? = false, _ change: (inout Action) -> Void = { _ in }) -> MenuEntry
    {
        var action = Action(at: place(), title: Fact(title, isPartial: true))
        action.isDestructive = destructive
        action.disabled = .never
        action.opens = .absent
        action.icons = Listing()
        change(&action)
        return .action(action)
    }

    func action(_ title: String, symbol: String, availableFrom: String = "") -> MenuEntry {
        var icon = ActionIcon(Located(symbol, at: place()), isSymbol: true)
        icon.availableFrom = OSVersion(availableFrom)
        return action(title) { $0.icons = Listing([icon]) }
    }

    func caption(_ title: String) -> MenuEntry {
        action(title) {
            $0.disabled = .always
            $0.identity = .absent
        }
    }

    func submenu(_ title: String?, _ entries: MenuEntry...) -> MenuEntry {
        var group = MenuGroup(at: place(), menu: Menu(entries))
        group.isInline = false
        group.isDestructive = false
        group.title = Fact(title, isPartial: true)
        return .group(group)
    }

    func group(inline: Bool? = true, _ entries: MenuEntry...) -> MenuEntry {
        var group = MenuGroup(at: place(), menu: Menu(entries))
        group.isInline = inline
        group.isDestructive = false
        group.title = .absent
        return .group(group)
    }

    func choice(_ condition: String?, _ branches: [MenuEntry]...) -> MenuEntry {
        .choice(MenuChoice(condition: condition, branches: branches))
    }

    func item(_ id: String = "rows", menu entries: [MenuEntry], hosts: [String] = []) -> Item {
        var item = Item(id: id, at: place(), origin: .code(.swift))
        var context = ContextMenu(at: place())
        context.menu = Menu(entries)
        context.shows = .absent
        item.contextMenus.elements = [context]
        item.hosts = hosts
        return item
    }

    func screen(_ name: String, _ items: Item...) -> Screen {
        var screen = Screen(id: name, at: place(), origin: .code(.swift))
        screen.className = name
        screen.items = Listing(items, isComplete: false)
        screen.hasAllContextMenus = true
        return screen
    }

    func app(screens: Screen...) -> App {
        var app = App(kind: .folder, name: "App", location: place())
        app.screens = ScreenGraph(screens)
        return app
    }

    func app(_ item: Item) -> App { app(screens: screen("List", item)) }

    func app(menu entries: [MenuEntry]) -> App { app(item(menu: entries)) }

    func dynamicItem(_ type: String, batch: String) -> QuickAction {
        var item = QuickAction(at: place(), origin: .code(.swift), subject: type)
        (item.type, item.title) = (.known(Located(type, at: place())), .known(Wording(batch, at: place())))
        (item.isDynamic, item.batch) = (true, batch)
        return item
    }
}

extension App {
    func findings(_ rule: String) -> [Finding] { Catalog.rule(rule)?.check(self, options: RuleOptions()) ?? [] }
}
