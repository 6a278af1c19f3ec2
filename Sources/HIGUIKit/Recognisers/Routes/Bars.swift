import HIGCode
import HIGModel

/// Reads bar items and toolbars into their screen's toolbar, and the pull-down menus of rows into their item.
struct Bars {
    typealias Bar = (site: Use, entries: [MenuEntry])

    let code: AppCode

    var all: [Bar] { bars(at: pullDowns + wholeBars) }

    /// Adds them and SwiftUI's other menus. Gives the controls that are left.
    func add(_ all: [Bar], to screens: ScreenBuilder) -> [Menu] {
        for (site, entries) in all where !entries.isEmpty {
            if code.isKind(site.member.owner, of: UIKitNames.cells) {
                add(entries, to: .view, at: site, screens)
            } else if site.member.callback?.kind == .editMode {
                screens.editScreen(of: site.member) { $0.selection.add(entries, at: site.location) }
            } else {
                screens.editScreen(of: site.member) { $0.toolbar.add(entries, at: site.location) }
            }
        }
        for (site, entries) in bars(at: swiftUIMenus(besides: screens.menuPlaces)) {
            let type = site.member.ownerOrFile
            let row: String? = screens.views[type]?.last { site.isInside($0.site) }?.id
            add(
                entries, to: row.map(Surface.named) ?? screens.newSurface(named: site.member.name, of: type), at: site,
                screens)
        }
        return looseControls(besides: screens)
    }

    /// The pickers and bar items that were not met in a bar or a menu.
    private func looseControls(besides screens: ScreenBuilder) -> [Menu] {
        let met: Set<Location> = screens.menuPlaces
        let outlines: [Outline] = code.outlines(about: [.pullDowns, .swiftUIPullDowns])
        let sites: [Use] = code.sites(in: outlines, mentioning: Tables.names(of: .barItem) + ["Picker"]) { node in
            (node.view == .picker && node.contains(where: Self.mayShowImage))
                || (node.makes(.barItem) && node["image"] != nil)
        }.filter { !met.contains($0.location) }
        let menus: [Menu] = code.map(sites) { Menu(Self(code: $0).entries(of: $1.node, at: $1, isCounted: false)) }
        for (site, menu) in zip(sites, menus) where !menu.icons.isEmpty { screens.noteChecked(site.member.file) }
        return menus.filter { !$0.icons.isEmpty }
    }

    private static func mayShowImage(_ node: Node) -> Bool {
        guard let name = node.calledName, name.startsWithCapital else { return false }
        return node["systemImage"] != nil || !["Picker", "Text", "ForEach"].contains(name)
    }

    /// `UIBarButtonItem(menu:)`, `button.menu = …` and a title's menu.
    private var pullDowns: [Use] {
        let sites: [Use] = code.sites(about: .pullDowns, mentioning: SystemMember.menu.words) {
            ($0.makes(.barItem) && $0["menu"] != nil) || ($0.names(.menu) && $0.base != nil)
        }
        return sites.filter { $0.node.calledName != nil } + sites.filter { $0.assignedValue != nil }
    }

    private var wholeBars: [Use] {
        code.sites(about: .pullDowns, mentioning: SystemMember.barItems.words) { $0.names(.barItems) }
            + code.calls(of: SwiftUINames.bars, about: .swiftUIPullDowns)
    }

    /// One inside another menu is a submenu, and is read with it.
    private func swiftUIMenus(besides met: Set<Location>) -> [Use] {
        code.calls(of: ["Menu"], about: .swiftUIPullDowns).filter { site in
            !met.contains(site.location)
                && !site.enclosingCalls.contains { $0.call.calls(oneOf: ["Menu", "contextMenu"]) }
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

    private func bars(at sites: [Use]) -> [Bar] {
        code.map(sites) { code, site in
            (site, Self.contents(of: site).flatMap { Self(code: code).entries(of: $0, at: site, isCounted: true) })
        }
    }

    private static func contents(of site: Use) -> [Node] {
        if site.node.calledName == nil { return [site.givenValue].compactMap { $0 } }
        guard site.node.calls(oneOf: SwiftUINames.bars) else { return [site.node] }
        return site.node.arguments.filter { $0.value.isClosure || SwiftUINames.barLabels.contains($0.label) }.map(
            \.value)
    }

    private func entries(of node: Node, at site: Use, isCounted: Bool) -> [MenuEntry] {
        let buildsViews = site.node.calls(oneOf: SwiftUINames.bars + ["Menu", "Picker"])
        guard let run = code.menuRun(to: site, needing: node, buildsViews: buildsViews) else { return [] }
        let isMenu: Bool = site.node.names(.menu) || site.node.calledName == "Menu"
        var value = run.evaluate(node)
        if value.function != nil, !buildsViews {
            value = run.apply(value, toValues: [.list(of: [])], at: site.location)
        }
        if !buildsViews { value = run.coerce(value, to: TypeName(isMenu ? "UIMenu" : "UIBarButtonItem")) }
        value =
            isMenu
            ? value.map { $0.object?.role == .menu ? $0 : .nothing }
            : SwiftUIViews(run: run).views(from: value, at: site.location)
        let reader = ActionReader(run, code: code)
        reader.isPressed = false
        reader.runsEveryHandler = code.readsEveryScreen || isMenu || site.node["menu"] != nil
        let translator = MenuTranslator(reader, at: site.location)
        let menu = translator.menu(value, hasRoot: false)
        // Only symbols are judged here, so a limit that is met hides nothing from the other rules.
        if isCounted { code.index.note(translator.unresolved.map { Unresolved($0.reason, at: $0.location) }) }
        return menu.entries
    }
}
