/// Turns the types that the readers see into the screens that people see. A shared row goes to the screens that show
/// it, and a view that is only a part of others hands them its controls and its own parts.
struct ScreenFolding {
    private let graph: ScreenGraph
    private let parents: [String: [String]]
    private let opened: Set<String>
    private let mostHosts: Int

    static func screens(of original: ScreenGraph, mostHosts: Int) -> [Screen] {
        let hosting: [Screen] = hostingItems(of: original, mostHosts: mostHosts)
        let shown: [Screen] = hosting.filter { !$0.isPartOfMenus || $0.items.elements.contains(where: \.hasCommands) }
        let folding = ScreenFolding(shown, mostHosts: mostHosts)
        return folding.graph.all.filter { !folding.isPart($0.id) }.map(folding.withParts)
    }

    private init(_ screens: [Screen], mostHosts: Int) {
        self.mostHosts = mostHosts
        graph = ScreenGraph(screens)
        parents = screens.parents
        opened = Set(screens.flatMap(\.namedScreens))
    }

    private static func hostingItems(of graph: ScreenGraph, mostHosts: Int) -> [Screen] {
        let parents: [String: [String]] = graph.all.parents
        var shown: [String: [Item]] = [:]
        var held: [String: [String]] = [:]
        // A modifier that many screens use stands alone, since those of an `extension View` have nothing in common.
        var modifiers: [Screen] = []
        for placed in graph.items {
            var item: Item = placed.item
            var home: String = placed.screen.id
            item.hosts = item.hosts.filter { graph[$0] != nil }.uniqued()
            if !item.hosts.isEmpty, item.isInBody { item.name = item.name ?? placed.screen.bareClassName }
            let stays: Bool = item.hosts.isEmpty || item.hosts.count > mostHosts
            if home == Screen.modifiersID, item.hosts.count > mostHosts {
                home = "\(home)/\(item.id)"
                modifiers.append(Screen(id: home, at: item.location, origin: item.origin))
                modifiers[modifiers.count - 1].title =
                    "Any \(item.shownName.camelWords.joined(separator: " ").lowercased())"
            }
            for id in stays ? [home] : item.hosts { shown[id, default: []].append(item) }
            // A cell or a modifier is nobody's child until its hosts say so.
            for id in item.hosts where stays && parents[home] == nil { held[id, default: []].append(home) }
        }
        return (graph.all + modifiers).map { original in
            var screen: Screen = original
            screen.items.elements = shown[screen.id] ?? []
            screen.children = (screen.children + held[screen.id, default: []]).uniqued()
            return screen
        }
    }

    private func isPart(_ id: String) -> Bool {
        guard isPlainPart(id) else { return false }
        guard graph[id]?.toolbar.value != nil else { return true }
        // A bar marks a tab where it stands right in the app's root, and is worth its own box where many screens have it.
        let holders: [String] = reachable(from: [id]) { isPlainPart($0) ? parents[$0] ?? [] : [] }.filter {
            !isPlainPart($0)
        }
        return holders.count <= 2
            && holders.contains { parents[$0] != nil || opened.contains($0) || graph[$0]?.title != nil }
    }

    /// Held by another, and with nothing that makes a screen of it.
    private func isPlainPart(_ id: String) -> Bool {
        guard let screen = graph[id], parents[id] != nil, screen.origin != .storyboard else { return false }
        return !opened.contains(id) && screen.title == nil && screen.previewActions.entries.isEmpty
            && screen.items.elements.allSatisfy { $0.hosts.count > mostHosts && !$0.hasCommands }
    }

    private func withParts(_ original: Screen) -> Screen {
        var screen: Screen = original
        let inside: [String] = reachable(from: original.children) { isPart($0) ? graph[$0]?.children ?? [] : [] }
        screen.children = inside.filter { !isPart($0) && $0 != screen.id }
        for part in inside.filter(isPart).compactMap({ graph[$0] }) { screen.takeIn(part) }
        return screen
    }
}

extension Screen {
    mutating func takeIn(_ other: Screen) {
        items.elements += other.items.elements
        buttons.elements += other.buttons.elements
        toolbar = toolbar.adding(other.toolbar)
        selection = selection.adding(other.selection)
    }
}

extension [Screen] {
    /// For each screen's id, those that hold it.
    var parents: [String: [String]] {
        var parents: [String: [String]] = [:]
        for screen in self {
            for child in screen.children { parents[child, default: []].append(screen.id) }
        }
        return parents
    }
}

extension Fact<Toolbar> {
    fileprivate func adding(_ other: Fact<Toolbar>) -> Fact<Toolbar> {
        guard let more = other.value else { return self }
        guard var bar = value else { return other }
        bar.menu.entries += more.menu.entries
        return .known(bar)
    }
}
