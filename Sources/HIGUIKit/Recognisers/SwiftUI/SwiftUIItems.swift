import HIGCode
import HIGModel

/// Reads the SwiftUI views that have a context menu or swipe actions, and for a map those that open a screen.
struct SwiftUIItems {
    private static let menuLabels: [String?] = [nil, "menuItems", "forSelectionType"]

    let code: AppCode

    func read(into screens: ScreenBuilder) {
        var seen: Set<Location> = []
        let gestures = SwiftUIGestures(code: code)
        let sites: [Use] = code.calls(of: ["contextMenu"], about: .contextMenus)
        for (site, readings) in zip(sites, code.map(sites) { Self(code: $0).readings(at: $1) }) {
            for reading in readings {
                let callers: [Use] = reading.callers
                var menu = reading.kept(in: code)
                // Where a condition keeps every entry from an iPhone, a long press shows nothing.
                if menu.menu.entries.isEmpty, content(of: site)?.contains(where: Self.isCondition) == true {
                    screens.typesWithSkippedMenus.insert((callers.first ?? site).member.ownerOrFile)
                    continue
                }

                let chains: [ViewChain] = (callers + [site]).map(ViewChain.init)
                if let caller = callers.first { menu.location = caller.member.location(ofNameIn: caller.node) }
                seen.formUnion(chains.map(\.whole.location))
                add(chains[0], to: screens) { item in
                    item.contextMenus.elements = [menu]
                    item.gestures = chains.flatMap(gestures.all)
                    if code.readsEveryScreen { item.buttons.elements = gestures.buttons(in: chains[0]) }
                }
            }
        }
        readRoutes(besides: seen, into: screens)
    }

    private func readings(at site: Use) -> [MenuReading] {
        guard let content = content(of: site) else { return [] }
        return MenuCallers(code: code).readings(of: site, needing: content) {
            Self(code: $0).reading(of: content, at: site, from: $1)
        }
    }

    private static func isCondition(_ node: Node) -> Bool { if case .branch = node.kind { true } else { false } }

    /// The views without a context menu.
    private func readRoutes(besides seen: Set<Location>, into screens: ScreenBuilder) {
        let words: [String] = code.readsEveryScreen ? SwiftUINames.routes : SystemMember.swipeActions.words
        var chains: [ViewChain] = []
        for site in code.sites(
            in: code.routeOutlines(about: .swipes), mentioning: words, where: { $0.calls(oneOf: words) })
        {
            let chain = ViewChain(around: site)
            // A link around a row, and the loop around it, were read with the row's menu.
            let isAroundMenu: Bool = chain.root.contains { $0.calls(.contextMenu) }
            if site.node.calls(.onMove) {
                screens.addMove(at: site.member.location(ofNameIn: site.node), in: site.member)
            } else if site.node.calls(.swipeActions) || (site.isPartOfView && !isAroundMenu) {
                chains.append(chain)
            }
        }
        chains = chains.uniqued(by: \.whole.location).filter { !seen.contains($0.whole.location) }
        for (chain, found) in zip(chains, code.map(chains) { SwiftUIGestures(code: $0).all(on: $1) }) {
            if found.contains(where: \.leadsAnywhere) { add(chain, to: screens) { $0.gestures = found } }
        }
    }

    private func add(_ chain: ViewChain, to screens: ScreenBuilder, _ fill: (inout Item) -> Void) {
        let member = chain.whole.member
        // In an `extension View`, the first label says what the modifier is for: `contextMenu(post:)`.
        let purpose: String? = member.extendsView ? member.parameters.first?.label : nil
        let surface = screens.newSurface(named: member.name, of: member.ownerOrFile)
        screens.views[member.ownerOrFile, default: []].append((surface.id, chain.whole))
        screens.edit(surface, in: member) { item in
            // The number that keeps ids apart depends on the other views, so a baseline never sees it.
            item.subject = "\(member.ownerOrFile)/\(member.name)"
            fill(&item)
            let link: String? = item.gesture(.tap)?.opens.value.map { "\($0.lowercasingFirst)Link" }
            item.name = name(of: chain) ?? purpose ?? (member.isBody ? link : nil)
        }
    }

    /// The app's view that it is, or else the element that its loop shows.
    private func name(of chain: ViewChain) -> String? {
        if let type = chain.root.calledName, type.startsWithCapital,
            code.index.declaredType(type, seenFrom: chain.whole.member.owner) != nil
        {
            return type
        }
        let loop: Node? = chain.containers.map(\.root).first { $0.calls(oneOf: ["ForEach", "List"]) }
        return loop?.arguments.last?.value.closureParameters?.last?.name.withoutSigil.nonEmpty
    }

    /// Nil for the app's own modifier of the same name.
    private func content(of site: Use) -> Node? {
        let arguments: [Node.Argument] = site.node.arguments
        guard let first = arguments.first, Self.menuLabels.contains(first.label),
            site.node.base != nil || site.member.extendsView, !site.member.language.has(.cStatements)
        else { return nil }
        return first.label == "forSelectionType" ? arguments.dropFirst().first?.value : first.value
    }

    private func reading(of content: Node, at site: Use, from callers: [Use]) -> MenuReading? {
        guard let run = code.menuRun(to: site, from: callers, needing: content, buildsViews: true) else { return nil }
        let place = site.member.location(ofNameIn: site.node)
        let views = SwiftUIViews(run: run).views(from: run.evaluate(content), at: place)
        let translator = MenuTranslator(ActionReader(run, code: code, offeredBy: .contextMenu), at: place)
        var menu = ContextMenu(at: place)
        menu.menu = translator.menu(views, hasRoot: false)
        menu.lostPresentations = translator.presentations.compactMap {
            lost($0.marker, usedAt: $0.item, by: site, in: run)
        }.uniqued(by: \.modifier.location)
        menu.isForOlderSystems = run.assumptions.systemIsBelow != nil
        menu.shows = .absent
        menu.previewControls = []
        if let preview = site.node["preview"] {
            menu.shows =
                code.readsEveryScreen
                ? Fact(code.destinations.view(in: preview, of: site.member), isPartial: true) : .unknown
            PreviewContents(code: code).read(site.inner(preview), into: &menu)
        }
        return MenuReading(menu: menu, unresolved: translator.unresolved)
    }

    /// Nil where a modifier outside the menu presents on the same binding, or that cannot be ruled out.
    private func lost(_ marker: Object, usedAt item: Location, by site: Use, in run: Interpreter) -> LostPresentation? {
        guard let modifier = run.field("modifier", of: marker).text?.string,
            let binding = run.field("binding", of: marker).unknown?.name, binding.hasPrefix("$")
        else { return nil }
        let state = binding.lastComponent.withoutSigil
        let type: String? = code.index.member(around: marker.location)?.owner
        let owner: Member? = code.index.outline(of: marker.location.file)?.members(named: state).first {
            $0.owner == type
        }
        guard owner?.attributeNames.contains("@Binding") != true else { return nil }
        // Another view's state of the same name is another state.
        let uses: Uses =
            (binding.mentions(".") ? nil : owner).map(code.index.graph.uses(of:)) ?? code.index.graph.uses(named: state)
        let sheets: [Use] = uses.elements.compactMap(\.outer).filter { $0.node.presentedState == state }
        let others: [Use] = sheets.filter { $0.location != marker.location }
        guard uses.isComplete, others.allSatisfy({ code.menuOnly.contains($0, behind: .contextMenu) }) else {
            return nil
        }
        let written: Use? = sheets.first { $0.location == marker.location }
        let place: Location = written.map { $0.member.location(ofNameIn: $0.node) } ?? marker.location
        return LostPresentation(
            Located(modifier, at: place), state: state, item: item == marker.location ? place : item)
    }
}
