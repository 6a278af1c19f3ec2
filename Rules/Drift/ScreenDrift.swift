import HIGModel

/// How the screens of a spec differ from the classes that they name.
struct ScreenDrift {
    private let spec: App
    private let app: App
    private let describedItems: [String?: [PlacedItem]]
    private let builtItems: [String: [PlacedItem]]
    private let builtScreens: [String?: [Screen]]
    private var menuDrift: MenuDrift
    /// The app's menus that the spec describes under any class.
    private var matchedMenus: Set<Location> = []
    private var loose: [Press: [ComparedMenu]] = [:]
    private var findings: [Finding] = []

    static func findings(spec: App, app: App) -> [Finding] {
        var drift = ScreenDrift(spec: spec, app: app)
        return drift.compare()
    }

    private init(spec: App, app: App) {
        self.spec = spec
        self.app = app
        describedItems = Dictionary(grouping: spec.screens.items, by: \.screen.bareClassName)
        builtScreens = Dictionary(grouping: app.screens.all, by: \.bareClassName)
        var items: [String: [PlacedItem]] = [:]
        for placed in app.screens.items {
            for name in app.screens.classes(of: placed) { items[name, default: []].append(placed) }
        }
        builtItems = items
        menuDrift = MenuDrift(spec: spec)
    }

    private mutating func compare() -> [Finding] {
        let described: [String?: [Screen]] = Dictionary(grouping: spec.screens.all, by: \.bareClassName)
        let undescribed: [String] = builtScreens.keys.filter { described[$0] == nil }.compactMap { $0 }.sorted()
        var complete: [(name: String, screen: Screen)] = []
        for screen in spec.screens.all.uniqued(by: \.bareClassName) {
            guard let name = screen.bareClassName else { continue }
            guard let built = builtScreens[name] else {
                addMisspeltClass(name, of: screen, among: undescribed)
                continue
            }
            let isComplete: Bool = described[name, default: []].allSatisfy(\.items.isComplete)
            compare(.contextMenu, of: name, hasAll: built.contains(where: \.hasAllContextMenus), isComplete: isComplete)
            compare(.swipe, of: name, hasAll: built.contains(where: \.hasAllSwipes), isComplete: isComplete)
            if isComplete { complete.append((name, screen)) }
        }
        for (name, screen) in complete { addUndescribedPresses(of: name, to: screen) }
        return (findings + menuDrift.all).onceEach
    }

    private mutating func addMisspeltClass(_ name: String, of screen: Screen, among classes: [String]) {
        // Another prefix makes it another library's class, such as one of the system's.
        let hasPrefix: Bool = name.prefix(3).allSatisfy(\.isUppercase)
        let candidates: [String] = classes.filter { !hasPrefix || $0.prefix(2) == name.prefix(2) }
        guard let meant = Spelling.typos(of: name, among: candidates).first, let real = builtScreens[meant]?.first
        else { return }
        let finding = Finding(
            at: screen.location, "The app has no class \(name.quoted); did you mean \(meant.quoted)?",
            help: "Correct the class: until then, this screen is not compared with the app.",
            subject: "\(screen.id)/class", related: [Located("The app's class is here", at: real.location)])
        findings.append(finding)
    }

    private mutating func compare(_ press: Press, of name: String, hasAll: Bool, isComplete: Bool) {
        let items: [PlacedItem] = describedItems[name, default: []].filter { !press.menus(of: $0.item).isEmpty }
        guard !items.isEmpty else { return }
        let inner: [ComparedMenu] = press.built(in: itemsInside(name))
        let own: [ComparedMenu] = press.built(in: builtItems[name, default: []])
        let planned: [ComparedMenu] = items.map { ComparedMenu(press.menus(of: $0.item)) }
        var built: [ComparedMenu] = candidates(for: planned, own: own, inner: inner)
        for menu in planned where built.allSatisfy({ $0.likeness(to: menu) < 0.5 }) {
            if let part = looseMenus(press).first(where: { $0.likeness(to: menu) >= 0.5 }) { built.append(part) }
        }
        let titles: Set<String?> = Set(built.flatMap(\.titles))
        let patterns: [String] = built.flatMap(\.patterns).uniqued()
        let described: [ComparedMenu] = items.map { placed in
            ComparedMenu(press.menus(of: placed.item)) { titles.contains($0.titleKey) ? [] : patterns }
        }
        let matched = MenuPairs(described: described, built: built, hasAllMenus: hasAll)
        matchedMenus.formUnion(matched.pairs.map { built[$0.built].location })
        // An action of the app needs describing in only one of the items that its menu serves.
        var undescribed: [Int: [Action]] = [:]
        for pair in matched.pairs.filter({ $0.isCertain || isComplete }).uniqued(by: \.built) {
            let partners = ComparedMenu(
                joining: matched.pairs.filter { $0.built == pair.built }.map { described[$0.described] })
            let listed = Set<String>(
                matched.pairs.filter { $0.built == pair.built }.flatMap { described[$0.described].titles })
            let actions = ActionPairs(partners, built[pair.built]) { _ in false }
            undescribed[pair.described, default: []] += actions.onlyNew.filter(actions.isNew).map(\.action).filter {
                action in
                action.titleKey.map(listed.contains) == false && !action.isCaption && !action.isForOlderSystems
            }
        }
        let partners: [Int: [MenuPairs.Pair]] = Dictionary(grouping: matched.pairs, by: \.described)
        for (index, menu) in described.enumerated() {
            menuDrift.compare(
                menu, at: MenuPlace(items[index], press.rawValue),
                with: partners[index, default: []].map { built[$0.built] },
                undescribed: undescribed[index, default: []].uniqued(by: \.titleKey))
        }
        guard hasAll, (built + inner).allSatisfy(\.isWhole), let real = builtScreens[name]?.first else { return }
        findings += matched.onlyDescribed.map { index in
            Finding(
                at: described[index].location,
                "The \(press == .swipe ? "swipe" : "context menu") \(items[index].whereabouts) is not in the class \((real.className ?? real.id).quoted)",
                help: "Add it to the app, or remove it here.", subject: MenuPlace(items[index], press.rawValue).subject,
                related: [Located("The app's class is here", at: real.location)])
        }
    }

    /// Those of shared rows, and of classes that the spec gives no menu. Not every screen that shows one is known.
    private mutating func looseMenus(_ press: Press) -> [ComparedMenu] {
        if let known = loose[press] { return known }
        let items: [PlacedItem] = app.screens.items.filter { placed in
            let described: [PlacedItem] = describedItems[placed.screen.bareClassName, default: []]
            return !placed.item.hosts.isEmpty
                || described.allSatisfy { press.menus(of: $0.item).allSatisfy { $0.value.sharedID != nil } }
        }
        let menus: [ComparedMenu] = press.built(in: items)
        loose[press] = menus
        return menus
    }

    /// The items of the class's tabs and parts, unless the spec gives those screens of their own.
    private func itemsInside(_ name: String) -> [PlacedItem] {
        let parts: [String] = reachable(from: builtScreens[name, default: []].flatMap(\.children)) { id in
            app.screens[id]?.children ?? []
        }
        let classes: [String] = parts.compactMap { app.screens[$0]?.bareClassName }
        let items: [PlacedItem] = classes.flatMap { builtItems[$0, default: []] }.filter { placed in
            app.screens.classes(of: placed).allSatisfy { $0 != name && describedItems[$0] == nil }
        }
        return items.uniqued(by: ObjectIdentifier.init)
    }

    /// A spec may draw a screen's bounds wider than the code does, so a part's menu counts where it fits an item best.
    private func candidates(for items: [ComparedMenu], own: [ComparedMenu], inner: [ComparedMenu]) -> [ComparedMenu] {
        let all: [ComparedMenu] = own + inner
        let best: [Int] = items.compactMap { described in
            let likenesses: [Double] = all.map(described.likeness)
            return likenesses.max().flatMap { $0 > 0 ? likenesses.firstIndex(of: $0) : nil }
        }
        return own + best.uniqued().filter { $0 >= own.count }.map { all[$0] }
    }

    private mutating func addUndescribedPresses(of name: String, to screen: Screen) {
        let described: [Item] = describedItems[name, default: []].map(\.item)
        let built: [Item] = builtItems[name, default: []].map(\.item)
        if described.allSatisfy(\.peek.isAbsent), let peek = built.lazy.compactMap(\.peek.value).first {
            add("peek", noun: "peek", at: peek.location, missingFrom: screen)
        }
        let menus: [Location] = built.flatMap(\.contextMenus.elements).filter { !$0.isForOlderSystems }.map(\.location)
        if described.allSatisfy(\.contextMenus.isComplete),
            let menu = menus.first(where: { !matchedMenus.contains($0) })
        {
            add("contextMenu", noun: "context menu", at: menu, missingFrom: screen)
        }
    }

    private mutating func add(_ element: String, noun: String, at built: Location, missingFrom screen: Screen) {
        let name: String = screen.className ?? screen.id
        let finding = Finding(
            at: screen.location, "The class \(name.quoted) has a \(noun) that the screen \(screen.id.quoted) lacks",
            help: "Describe it with \(screen.location.spelling(of: element)) in an item, or remove it from the app.",
            subject: "\(screen.id)/\(element)", related: [Located("The app's \(noun) is here", at: built)])
        findings.append(finding)
    }
}

/// What offers a menu that a spec and its app are compared in.
private enum Press: String {
    case contextMenu, swipe

    func menus(of item: Item) -> [Located<Menu>] {
        guard self == .swipe else { return item.contextMenus.elements.map { Located($0.menu, at: $0.location) } }
        let swipes: [Gesture] = item.gestures.filter { $0.kind == .swipe && !$0.menu.actions.isKnownEmpty }
        return swipes.map { Located($0.menu, at: $0.location) }
    }

    /// A spec need not say which edge a swipe starts from, so an item's swipes count as one.
    func built(in items: [PlacedItem]) -> [ComparedMenu] {
        let all: [[Located<Menu>]] = items.map { menus(of: $0.item) }.filter { !$0.isEmpty }
        return self == .swipe ? all.map { ComparedMenu($0) } : all.joined().map { ComparedMenu([$0]) }
    }
}
