/// An app's screens as people count them: each with the items that it shows, and none that has nothing to say.
struct ScreenDirectory {
    /// What people call those of the system's screens whose class says something else.
    private static let systemScreens: [String: String] = [
        "UIActivityViewController": "Share sheet", "SFSafariViewController": "Safari view",
        "QLPreviewController": "Quick Look", "PHPickerViewController": "Photo picker",
        "MFMailComposeViewController": "Mail composer", "MFMessageComposeViewController": "Message composer",
        "AVPlayerViewController": "Video player",
    ]

    /// Under the model's ids.
    private(set) var screens: [Screen] = []
    /// For each screen, an id that people can read.
    private(set) var specIDs: [String] = []
    /// The places of those that stand for several scenes.
    private(set) var joined: Set<Int> = []
    private var indexByID: [String: Int] = [:]
    private var indexByClass: [String: Int] = [:]
    private var ids: UniqueNames = UniqueNames()

    /// An item with more than `mostHosts` stays with the type that declares it.
    init(_ app: App, mostHosts: Int = .max) {
        let all: [Screen] = ScreenFolding.screens(of: app.screens, mostHosts: mostHosts)
        let graph = ScreenGraph(all)
        let named: Set<String> = Set(all.flatMap(\.namedScreens).map(graph.content))
        let parents: [String: [String]] = all.parents
        // A screen that only holds others is what connects them.
        let speaking: Set<String> = Set(
            reachable(from: all.filter(\.hasSomethingToSay).map(\.id)) { parents[$0] ?? [] })
        for var screen in all where graph.content(of: screen.id) == screen.id {
            guard screen.origin == .spec || speaking.contains(screen.id) || named.contains(screen.id) else { continue }
            screen.children.removeAll { !speaking.contains($0) }
            add(screen)
        }
        for screen in all { indexByID[screen.id] = indexByID[screen.id] ?? indexByID[graph.content(of: screen.id)] }
        for screen in screens {
            for id in screen.namedScreens where indexByID[id] == nil { addUnread(id, namedBy: screen) }
        }
    }

    /// The place in `screens` of the screen that the model calls `id`.
    func index(of id: String) -> Int? { indexByID[id] }

    func specID(of screen: Fact<String>) -> Fact<String> {
        guard let id = screen.value else { return screen }
        return index(of: id).map { .known(specIDs[$0]) } ?? .unknown
    }

    /// Its title, or else the shortest name that its developers would know.
    func shownName(at index: Int) -> String {
        if let title = screens[index].title?.trimmed.nonEmpty { return title }
        let id: String = specIDs[index]
        guard screens[index].origin != .spec else { return id }
        // What an `extension View` declares belongs to no screen of that name.
        if id == Screen.modifiersID { return "Shared modifiers" }
        if let name = Self.systemScreens[id] { return name }
        let stems: [String] = ["ViewController", "Controller", "View"].compactMap { id.removingSuffix($0)?.nonEmpty }
        let name: String = (stems.first ?? id).filter { $0 != "." }
        return (name.removingPrefix("UI") ?? name).camelWords.joined(separator: " ").nonEmpty ?? id
    }

    /// A class is one screen, however many scenes it has.
    private mutating func add(_ screen: Screen) {
        guard indexByID[screen.id] == nil else { return }
        if screen.origin != .spec, let index = screen.className.flatMap({ indexByClass[$0] }) {
            indexByID[screen.id] = index
            joined.insert(index)
            screens[index].children = (screens[index].children + screen.children).uniqued()
            screens[index].previewActions.entries += screen.previewActions.entries
            return screens[index].takeIn(screen)
        }
        let name: String = screen.className ?? screen.title?.trimmed.nonEmpty ?? screen.id
        specIDs.append(screen.origin == .spec ? screen.id : ids.claim(name))
        indexByID[screen.id] = screens.count
        if let name = screen.className { indexByClass[name] = screens.count }
        screens.append(screen)
    }

    /// The readers may name a screen that they did not read, such as one of the system's.
    private mutating func addUnread(_ id: String, namedBy other: Screen) {
        var screen = Screen(id: id, at: other.location, origin: other.origin)
        if case .code = screen.origin { screen.className = id }
        add(screen)
    }
}

/// Hands out each name once, numbering the repeats.
struct UniqueNames {
    private var counts: [String: Int] = [:]

    mutating func claim(_ wanted: String) -> String {
        let base: String = wanted.trimmed.nonEmpty ?? "unnamed"
        var name: String = base
        while counts[name] != nil {
            counts[base, default: 1] += 1
            name = "\(base)-\(counts[base, default: 1])"
        }
        counts[name] = 1
        return name
    }
}

extension ScreenGraph {
    /// What people take a screen for: a navigation controller is its first screen.
    fileprivate func content(of id: String) -> String {
        let wrappers: [String] = reachable(from: [id]) { id in
            guard let screen = self[id], screen.items.elements.isEmpty, screen.children.count == 1 else { return [] }
            let isWrapper: Bool =
                screen.origin == .storyboard ? screen.toolbar.value == nil : id.hasSuffix("NavigationController")
            return isWrapper ? screen.children : []
        }
        return wrappers.last ?? id
    }
}

extension Screen {
    fileprivate var hasSomethingToSay: Bool {
        !namedScreens.isEmpty || !previewActions.entries.isEmpty || items.elements.contains(where: \.hasCommands)
    }

    /// Those that it opens or previews.
    var namedScreens: [String] {
        var named: [Fact<String>] = []
        for item in items.elements {
            named += item.gestures.map(\.opens)
            named += item.contextMenus.elements.flatMap { [$0.shows, $0.opens] }
            if let peek = item.peek.value { named += [peek.shows, peek.popDestination] }
        }
        for menu in allMenus { named += menu.actions.elements.map(\.opens) }
        return named.compactMap(\.value) + openedScreens
    }
}

extension Item {
    /// Whether it does more than open a screen, which the diagram shows by itself.
    var hasCommands: Bool {
        origin == .spec || peek.value != nil || !contextMenus.elements.isEmpty
            || buttons.elements.contains { !$0.menu.entries.isEmpty }
            || gestures.contains { $0.kind == .force || !$0.menu.actions.elements.isEmpty }
    }

    /// Whether its id is only the member `body`, which may hold anything, and perhaps a number.
    var isInBody: Bool { origin != .spec && id.removingPrefix("body")?.allSatisfy(\.isNumber) == true }

    /// What it is.
    var shownName: String {
        if let name { return name }
        guard isInBody else { return id }
        return isCell || gesture(.swipe) != nil ? "row" : "content"
    }
}

extension String {
    /// `QRCodeReader` is `QR`, `Code` and `Reader`.
    var camelWords: [String] {
        let letters: [Character] = Array(self)
        var words: [String] = []
        for (index, letter) in letters.enumerated() {
            let endsCapitals: Bool = index + 1 < letters.count && letters[index + 1].isLowercase
            let startsWord: Bool = index > 0 && letter.isUppercase && (letters[index - 1].isLowercase || endsCapitals)
            if words.isEmpty || startsWord { words.append("") }
            words[words.count - 1].append(letter)
        }
        return words
    }
}
