import HIGCode
import HIGModel

/// For a map: gives every controller and view a screen, and finds which show which.
struct ScreenTree {
    private static let menuWords: [String] =
        SystemMember.contextMenu.words + Tables.names(of: .configuration) + Tables.names(of: .menuInteraction)

    let code: AppCode

    func read(into screens: ScreenBuilder) {
        let names: [String] = code.allOutlines.flatMap(\.types).map(\.name).uniqued()
        let parts = ScreenParts(code: code)
        var parents: [String: [String]] = [:]

        for type in names.compactMap({ code.index.declaredType($0) }) {
            guard code.isScreen(type.name) || code.isKind(type.name, of: ["App", "ViewModifier"]),
                let declaration = type.declaration
            else { continue }
            let children: [String] = parts.children(of: type)
            for child in children { parents[child, default: []].append(type.name) }
            screens.editScreen(type.name, at: declaration.location, language: declaration.language) { screen in
                screen.children = children
                screen.isPartOfMenus =
                    code.isKind(type.name, of: [SwiftUINames.view])
                    && code.menuOnly.contains(type: type.name, behind: .contextMenu)
                screen.title = title(of: type)
                let isRead: Bool =
                    screen.items.elements.contains { !$0.contextMenus.elements.isEmpty }
                    || !type.mentions(Self.menuWords)
                let isWhole: Bool = code.seesWhole(type.name, about: .contextMenus) && !delegatesMenus(type)
                screen.hasAllContextMenus = isRead && isWhole && !screens.typesWithSkippedMenus.contains(type.name)
                let hasSwipe: Bool = screen.items.elements.contains { $0.gesture(.swipe) != nil }
                screen.hasAllSwipes = isWhole && code.seesEverything(about: [.swipes]) && (hasSwipe || !maySwipe(type))
            }
            readOpeningActions(of: type, into: screens)
        }
        let opened: Set<String> = Set(screens.screens.flatMap(\.openedScreens))
        for (index, screen) in screens.screens.enumerated() {
            if opened.contains(screen.id) { screens.screens[index].isPartOfMenus = false }
            for (position, item) in screen.items.elements.enumerated() {
                let users: [String] = screen.id == Screen.modifiersID ? users(ofModifierAt: item) : []
                let lifted: [String] = users.flatMap { user in
                    let found: [String] = hosts(of: user, parents: parents, opened: opened)
                    return found.isEmpty ? [user] : found
                }
                var showing: [String: [String]] = parents
                if let site = screens.views[screen.id]?.first(where: { $0.id == item.id })?.site {
                    showing[screen.id]?.removeAll { neverShows(site, in: $0) }
                }
                let own: [String] = hosts(of: screen.id, parents: showing, opened: opened)
                screens.screens[index].items.elements[position].hosts = (own + lifted).uniqued()
            }
        }
    }

    /// Whether the arguments that a type gives to a view keep that view from ever getting to the site.
    private func neverShows(_ site: Use, in holder: String) -> Bool {
        guard !site.controls.isEmpty else { return false }
        let uses: [Use] = code.index.graph.uses(ofType: site.member.ownerOrFile).elements.filter {
            $0.member.owner == holder
        }
        return !uses.isEmpty
            && uses.allSatisfy { use in
                use.call.map { !code.interpreter(in: site.member).reach(site, from: [$0], needed: []) } ?? false
            }
    }

    /// The screens that show a part, such as a row or a cell. Empty for a type that is a screen itself.
    private func hosts(of type: String, parents: [String: [String]], opened: Set<String>) -> [String] {
        func isWhole(_ name: String) -> Bool {
            if opened.contains(name) || code.isKind(name, of: UIKitNames.controllers) { return true }
            return code.index.declaredType(name)?.mentions(SwiftUINames.titles) == true
        }
        func users(of name: String) -> [String] {
            if code.isScreen(name) { return parents[name] ?? [] }
            guard code.index.declaredType(name) != nil else { return [] }
            return code.index.outlines(spelling: name.lastComponent)?.flatMap(\.types).filter {
                $0.name != name && $0.mentions([name.lastComponent])
            }.map(\.name) ?? []
        }
        guard !isWhole(type) else { return [] }
        let around: [String] = reachable(from: users(of: type)) {
            isWhole($0) || !code.isScreen($0) && !code.isKind($0, of: UIKitNames.views) ? [] : users(of: $0)
        }
        return around.filter { $0 != type && code.isScreen($0) && (isWhole($0) || users(of: $0).isEmpty) }
    }

    /// The types that use the function of an `extension View` in which the item is declared.
    private func users(ofModifierAt item: Item) -> [String] {
        let member: Member? = code.index.outline(of: item.location.file)?.members.first { $0.location == item.location }
        guard let member else { return [] }
        // Overloads such as `contextMenu(post:)` and `contextMenu(person:)` differ only in their first label.
        let label: String? = member.parameters.first.flatMap { $0.type?.name == "Function" ? nil : $0.label }
        let uses: [Use] =
            (member.kind == .function ? code.index.graph.calls(of: member) : code.index.graph.uses(of: member)).elements
        let fitting: [Use] = uses.filter { use in
            label.map { use.node.arguments.isEmpty || use.node[$0] != nil } ?? true
        }
        return fitting.map(\.member.ownerOrFile).filter { $0 != Screen.modifiersID }.uniqued()
    }

    /// Whether another object, whose code may have a menu, answers for the type's views.
    private func delegatesMenus(_ type: TypeInfo) -> Bool {
        type.parts.contains(where: OtherInput.delegatesElsewhere)
            || !code.callbacks(.menuConfiguration, inFamilyOf: type.name).allSatisfy { $0.owner == type.name }
    }

    /// A library or a data source may give it swipes that were not read. The words only ever give "unknown".
    private func maySwipe(_ type: TypeInfo) -> Bool {
        let names: [String] = code.declaredLineage(of: type.name).flatMap(\.members).flatMap { [$0.name] + $0.words }
        return names.contains { $0.mentions(anyOf: ["wipe", "ditActions", "onDelete", "ataSource"]) }
    }

    /// Nil where it has several.
    private func title(of type: TypeInfo) -> String? {
        var found: Set<String?> = []
        let members: [Member] = type.members.filter {
            SystemMember.loadsView.has($0.name) || $0.mentions(SwiftUINames.titles)
        }
        for use in members.flatMap({ $0.uses { $0.lastName == "title" || $0.names(oneOf: SwiftUINames.titles) } }) {
            let isOwn: Bool = ["self", "navigationItem", nil].contains(use.node.base?.lastName)
            let argument: Node? = use.isPartOfView ? use.call?.node.arguments.first?.value : nil
            guard let node = use.node.lastName == "title" ? (isOwn ? use.assignedValue : nil) : argument,
                let run = code.run(to: use, needed: [node], buildsViews: true)
            else { continue }
            let given = run.shorthand(run.evaluate(node), among: SwiftUINames.textTypes)
            let text: CodeValue =
                given.object.map { run.field("title", of: $0) } ?? (argument == nil ? given : run.localized(given))
            let titles = Titles(run: run, resources: code.context.resources)
            found.insert(titles.shown(titles.resolved(text))?.nonEmpty)
        }
        return found.count == 1 ? found.first ?? nil : nil
    }

    /// A controller's action methods that open a screen which none of its known routes does.
    private func readOpeningActions(of type: TypeInfo, into screens: ScreenBuilder) {
        guard code.isKind(type.name, of: UIKitNames.controllers) else { return }
        let targets: [Use] = type.uses(mentioning: SystemMember.addsTarget.words) { $0.calls(.addsTarget) }
        let selected: [Member] = type.members.filter { member in
            member.attributeNames.contains("@IBAction")
                || targets.contains { $0.node["action"]?.refers(to: member.name) == true }
        }
        for method in selected {
            let tap = Gesture(.tap, at: method.location, opens: code.destinations.screen(openedBy: method))
            guard let opened = tap.opens.value, screens.screen(type.name)?.openedScreens.contains(opened) != true else {
                continue
            }
            screens.edit(screens.newSurface(named: method.name, of: type.name), in: method) { $0.gestures = [tap] }
        }
    }
}
