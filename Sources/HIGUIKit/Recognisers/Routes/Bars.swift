import HIGCode
import HIGModel

/// Reads bar items and toolbars into their screen's toolbar, and the pull-down menus of rows into their item.
struct Bars {
    private static let item: String = "UIBarButtonItem"

    let code: AppCode

    func read(into screens: ScreenBuilder) {
        readPullDowns(into: screens)
        readWholeBars(into: screens)
        readSwiftUIMenus(into: screens)
    }

    /// The pickers and bar items that were not met in a bar or a menu.
    func looseControls(besides screens: ScreenBuilder) -> [Menu] {
        let met: Set<Location> = screens.menuPlaces
        let sites: [Use] = code.sites(
            in: code.outlines(about: [.pullDowns, .swiftUIPullDowns]), mentioning: [Self.item, "Picker"]
        ) { node in
            (node.calledName == "Picker" && node.contains(where: Self.mayShowImage))
                || (node.madeType == Self.item && node["image"] != nil)
        }
        return sites.filter { !met.contains($0.location) }.compactMap { site in
            let menu = Menu(entries(of: site.node, at: site, isCounted: false) { _, value in value })
            guard !menu.icons.isEmpty else { return nil }
            screens.noteChecked(site.member.file)
            return menu
        }
    }

    private static func mayShowImage(_ node: Node) -> Bool {
        guard let name = node.calledName, name.startsWithCapital else { return false }
        return node["systemImage"] != nil || !["Picker", "Text", "ForEach"].contains(name)
    }

    /// `UIBarButtonItem(menu:)`, `button.menu = …` and a title's menu.
    private func readPullDowns(into screens: ScreenBuilder) {
        let sites: [Use] = code.sites(about: .pullDowns, mentioning: SystemMember.menu.words) {
            node in
            (node.madeType == Self.item && node["menu"] != nil) || (node.names(.menu) && node.base != nil)
        }
        for site in sites where site.node.calledName != nil { add(site.node, at: site, to: screens) { $1 } }
        for site in sites {
            guard let menu = site.assignedValue else { continue }
            add(menu, at: site, to: screens) { run, value in
                let given: CodeValue =
                    value.function == nil ? value : run.apply(value, toValues: [.list(of: [])], at: site.location)
                return run.coerce(given, to: TypeName("UIMenu")).onlyMenus
            }
        }
    }

    /// Those that no bar or context menu holds.
    private func readSwiftUIMenus(into screens: ScreenBuilder) {
        let met: Set<Location> = screens.menuPlaces
        for site in code.calls(of: ["Menu"], about: .swiftUIPullDowns) where !met.contains(site.location) {
            // One inside another menu is a submenu, and was read with it.
            let isNested: Bool = site.path.contains { outer, inner in
                outer.calls(oneOf: ["Menu", "contextMenu"]) && outer.arguments.contains { $0.value === inner }
            }
            guard !isNested else { continue }
            let type = site.member.ownerOrFile
            let row: String? = screens.views[type]?.last { site.isInside($0.site) }?.id
            let entries: [MenuEntry] = entries(of: site.node, at: site, isCounted: true) { _, value in value.onlyMenus }
            add(
                entries, to: row.map(Surface.named) ?? screens.newSurface(named: site.member.name, of: type), at: site,
                screens)
        }
    }

    private func add(_ pullDowns: [MenuEntry], to surface: Surface, at site: Use, _ screens: ScreenBuilder) {
        let buttons: [Button] = Menu(pullDowns).pullDowns.map { group in
            var action = Action(at: group.location, title: group.title)
            action.icons = group.icons
            action.opens = .absent
            action.isDestructive = false
            return Button(action, menu: group.menu)
        }
        if !buttons.isEmpty { screens.edit(surface, in: site.member) { $0.buttons.elements += buttons } }
    }

    private func readWholeBars(into screens: ScreenBuilder) {
        for site in code.sites(
            about: .pullDowns, mentioning: SystemMember.barItems.words, where: { $0.names(.barItems) })
        {
            guard let items = site.assignedValue ?? site.call?.node.arguments.first?.value else { continue }
            add(items, at: site, to: screens) { run, value in run.coerce(value, to: TypeName(Self.item)) }
        }
        for site in code.calls(of: SwiftUINames.bars, about: .swiftUIPullDowns) {
            for content in site.node.arguments
            where content.value.isClosure || ["leading", "trailing", "content"].contains(content.label) {
                add(content.value, at: site, to: screens) { run, value in
                    SwiftUIViews(run: run).views(from: value, at: site.location)
                }
            }
        }
    }

    private func add(
        _ node: Node, at site: Use, to screens: ScreenBuilder, _ prepare: (Interpreter, CodeValue) -> CodeValue
    ) {
        let entries: [MenuEntry] = entries(of: node, at: site, isCounted: true, prepare)
        guard !entries.isEmpty else { return }
        if code.isKind(site.member.owner, of: UIKitNames.cells) { return add(entries, to: .view, at: site, screens) }
        screens.editScreen(of: site.member) { screen in
            if site.member.callback?.kind == .editMode {
                screen.selection.add(entries, at: site.location)
            } else {
                screen.toolbar.add(entries, at: site.location)
            }
        }
    }

    private func entries(of node: Node, at site: Use, isCounted: Bool, _ prepare: (Interpreter, CodeValue) -> CodeValue)
        -> [MenuEntry]
    {
        let buildsViews = site.node.calls(oneOf: SwiftUINames.bars + ["Menu", "Picker"])
        let run = code.menuInterpreter(in: site.member, buildsViews: buildsViews)
        guard run.reach(site, needed: [node]) else { return [] }
        let reader = ActionReader(run, code: code)
        reader.isPressed = false
        reader.runsEveryHandler =
            code.readsEveryScreen || site.node.names(.menu) || site.node["menu"] != nil
            || site.node.calledName == "Menu"
        let translator = MenuTranslator(reader, at: site.location)
        let menu = translator.menu(prepare(run, run.evaluate(node)), hasRoot: false)
        // Only symbols are judged here, so a limit that is met hides nothing from the other rules.
        if isCounted { code.index.note(translator.unresolved.map { Unresolved($0.reason, at: $0.location) }) }
        return menu.entries
    }
}

extension CodeValue {
    fileprivate var onlyMenus: CodeValue { map { $0.object?.role == .menu ? $0 : .nothing } }
}
