import HIGCode
import HIGModel

/// Reads UIKit's context menus, starting from their configurations: a `UIMenu` alone may be a button's.
struct ContextMenus {
    private static let type: String = Tables.names(of: .configuration)[0]

    let code: AppCode

    func read(into screens: ScreenBuilder) {
        let outlines: [Outline] = code.outlines(about: [.contextMenus])
        let methods: [Member] = code.callbacks(.menuConfiguration, in: outlines)
        var reached: Set<Location> = []
        for (method, found) in zip(methods, code.map(methods) { Self(code: $0).menus(of: $1) }) {
            reached.formUnion(found.places)
            screens.edit(method.callback?.surface ?? .view, in: method) { $0.contextMenus.elements += found.menus }
        }
        // A helper or a closure that no delegate method was seen to reach.
        let sites: [Use] = code.sites(in: outlines, mentioning: [Self.type]) {
            $0.madeType == Self.type || $0["actionProvider"] != nil
        }
        for site in sites where !reached.contains(site.location) {
            let readings = MenuCallers(code: code).readings(of: site, needing: site.node) {
                Self(code: $0).reading(at: site, from: $1)
            }
            for lifted in readings {
                let member: Member = lifted.callers.first?.member ?? site.member
                let menu = lifted.kept(in: code)
                screens.edit(.named(member.name), in: member) { $0.contextMenus.elements.append(menu) }
            }
        }
    }

    /// With the places of their configurations.
    private func menus(of method: Member) -> (menus: [ContextMenu], places: [Location]) {
        let run = code.menuInterpreter(in: method)
        let result = run.run()
        let made: [Object] = run.objects.filter { $0.role == .configuration }.uniqued(by: \.location)
        var menus: [ContextMenu] = made.map { configuration in
            let menu = reading(of: configuration, in: run, isOnLinks: method.callback?.surface == .links).kept(in: code)
            return committed(menu, of: method, isOnlyOne: made.count == 1)
        }
        if made.isEmpty { menus = menusHandedOn(in: run, by: method) }
        if menus.isEmpty, result.mayBe({ !$0.isNothing }) || run.trace.unreadCode != nil {
            code.index.noteUnresolved("The context menu comes from code that was not followed", at: method.location)
        }
        return (menus, made.map(\.location))
    }

    /// The menus that a delegate method gives to unseen code, which makes the configuration or shows them itself.
    private func menusHandedOn(in run: Interpreter, by method: Member) -> [ContextMenu] {
        let given: [CodeValue] = run.trace.effects.filter { $0.isCall && $0.member == nil }.flatMap(\.values)
        let typed: [CodeValue] = given.map { value in
            value.symbol?.operands?.contains { $0.label == "children" } == true
                ? run.shorthand(value, among: UIKitNames.menus) : value
        }
        return typed.filter { $0.object?.role == .menu }.map { value in
            var menu = ContextMenu(at: method.location)
            menu.menu = MenuTranslator(ActionReader(run, code: code), at: method.location).countedMenu(
                value, hasRoot: true)
            return menu
        }
    }

    private func reading(at site: Use, from callers: [Use]) -> MenuReading? {
        guard let run = code.menuRun(to: site, from: callers, needing: site.node) else { return nil }
        let made: Object? = run.coerce(run.evaluate(site.node), to: TypeName(Self.type)).object
        return made.flatMap { $0.role == .configuration ? reading(of: $0, in: run, isOnLinks: false) : nil }
    }

    private func reading(of configuration: Object, in run: Interpreter, isOnLinks: Bool) -> MenuReading {
        let place = configuration.location
        var menu = ContextMenu(at: place)
        let suggested: CodeValue = .list(of: [.spread(run.unknown(named: MenuTranslator.suggested, at: place))])
        menu.isForOlderSystems = run.assumptions.systemIsBelow != nil
        let provider = run.field("actionProvider", of: configuration)
        let content: CodeValue =
            provider.isNothing
            ? run.field("menu", of: configuration) : run.apply(provider, toValues: [suggested], at: place)
        // A link's menu is what a long press on a link is for, and needs no other route.
        let translator = MenuTranslator(
            ActionReader(run, code: code, offeredBy: isOnLinks ? nil : .contextMenu), at: place)
        menu.menu = translator.menu(content, hasRoot: true)
        let shown: [CodeValue] = run.apply(run.field("previewProvider", of: configuration), toValues: [], at: place)
            .flattened
        menu.shows = Fact(shown.lazy.compactMap(Destinations.screenClass).first, isPartial: !shown.isEmpty)
        menu.previewControls = shown.compactMap(\.typeName).uniqued().flatMap(
            PreviewContents(code: code).controls(ofController:))
        return MenuReading(menu: menu, unresolved: translator.unresolved)
    }

    /// Places the menu at its delegate method, and finds what a tap on its preview does.
    private func committed(_ menu: ContextMenu, of method: Member, isOnlyOne: Bool) -> ContextMenu {
        var menu = menu
        if isOnlyOne { menu.location = method.location }
        let commits: [Member] = code.callbacks(.menuCommit, inFamilyOf: method.ownerOrFile)
        guard !menu.shows.isAbsent else {
            if commits.isEmpty { menu.opens = .absent }
            return menu
        }
        let isSeenWhole: Bool = !commits.isEmpty || code.seesWhole(method.ownerOrFile, about: .contextMenus)
        if isSeenWhole, commits.allSatisfy({ code.isInert(code.plainTrace(of: $0)) }) {
            menu.opens = .absent
            menu.emptyCommit = commits.first?.location
        } else if commits.contains(where: { $0.mentions(.previewedController) }) {
            // The commit shows the preview as a whole screen.
            menu.previewControls = []
            menu.opens = menu.shows
        } else if code.readsEveryScreen, let commit = commits.first {
            menu.opens = code.destinations.screen(openedBy: commit)
        }
        return menu
    }
}
