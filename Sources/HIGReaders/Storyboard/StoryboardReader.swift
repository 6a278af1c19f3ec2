import HIGModel
import HIGSyntax

/// Reads an app's storyboards as screens, with an item for each view that starts a segue.
package struct StoryboardReader {
    private let storyboards: StoryboardSet
    private let log: ReadingLog
    private var screenIDs: [Location: String] = [:]
    /// The controllers that a peek shows, whose content a check needs.
    private var previewed: Set<Location> = []
    /// For each cell, its class and its reuse identifier, each with the destination. Cells that share one are alike.
    private var likenesses: [Location: [String]] = [:]

    /// Without a peek or a pull-down menu no rule has anything to say of a storyboard, so none is parsed unless `wantsAll`.
    package static func screens(in files: [InterfaceFile], wantsAll: Bool, log: ReadingLog) -> [Screen] {
        let ofInterest: [Storyboard] = files.filter(\.isOfInterest).compactMap { $0.storyboard(log: log) }
        let checked: [Storyboard] = ofInterest.filter { storyboard in
            storyboard.tree.root.descendants.contains { tag in
                tag.name == "segue" ? tag["key"] == "preview" : tag.name == "command" && tag["catalog"] == "system"
            }
        }
        for storyboard in checked + ofInterest.filter({ !$0.tree.directiveComments.isEmpty }) {
            log.checked(storyboard.path, directiveComments: storyboard.tree.directiveComments)
        }
        guard wantsAll || !checked.isEmpty else { return [] }
        var reader = StoryboardReader(storyboards: StoryboardSet(files, log: log), log: log)
        return reader.screens(in: files.compactMap { $0.storyboard(log: nil) })
    }

    private mutating func screens(in all: [Storyboard]) -> [Screen] {
        let controllers: [Controller] = all.flatMap { nameControllers(in: $0) }
        // The only scene of a class goes by the name that its code does, which makes the two one screen.
        for (name, scenes) in Dictionary(grouping: controllers, by: { $0.tag["customClass"] }) where scenes.count == 1 {
            if let name { screenIDs[scenes[0].location] = name }
        }
        let items: [[Item]] = controllers.map { self.items(of: $0) }
        let kinds: [String: String] = kindsOfPeekingCells(in: items.flatMap { $0 })
        return zip(controllers, items).map { controller, items in
            var screen = Screen(
                id: screenIDs[controller.location] ?? "", at: controller.location, origin: .storyboard)
            screen.className = controller.tag["customClass"]
            screen.title =
                controller.tag["title"] ?? controller.tag.child(key: "navigationItem")?["title"]
                ?? controller.tag["userLabel"]
            screen.items = Listing(items, isComplete: false)
            for index in items.indices {
                screen.items.elements[index].kind =
                    likenesses[items[index].location]?.lazy.compactMap { kinds[$0] }.first
            }
            let bars: BarItems = BarItems { [self] in destination(of: $0, in: controller) }
            screen.toolbar = Fact(bars.toolbar(of: controller), isPartial: true)
            screen.children = children(of: controller)
            let isPreviewed: Bool = previewed.contains(controller.location)
            screen.buttons = Listing(
                ScreenControls.buttons(of: controller, in: storyboards, isNeeded: isPreviewed), isComplete: false)
            return screen
        }
    }

    private func destination(of segue: XMLTag, in controller: Controller) -> Fact<String> {
        id(of: storyboards.destination(of: segue, in: controller.storyboard, isNeeded: false))
    }

    /// Its tabs, its root, and what its container views hold.
    private func children(of controller: Controller) -> [String] {
        let segues: [XMLTag] = controller.tag.descendants.filter { tag in
            tag.name == "segue" && (tag["kind"] == "relationship" || tag["kind"] == "embed")
        }
        return segues.compactMap { destination(of: $0, in: controller).value }.uniqued()
    }

    /// A screen goes by its identifier or class where that is its alone, since Xcode's ids mean nothing to people.
    private mutating func nameControllers(in storyboard: Storyboard) -> [Controller] {
        let tags: [XMLTag] = storyboard.controllers.filter { !$0.isReference }
        let names: [String] = tags.map { $0["storyboardIdentifier"] ?? $0["customClass"] ?? $0["id"] ?? "" }
        let counts: [String: Int] = Dictionary(names.map { ($0, 1) }, uniquingKeysWith: +)
        let label: String = storyboards.label(of: storyboard)
        for (tag, name) in zip(tags, names) {
            screenIDs[tag.location] = "\(label)/\(counts[name] == 1 ? name : "\(name)/\(tag["id"] ?? "")")"
        }
        return tags.map { Controller(tag: $0, storyboard: storyboard) }
    }

    private mutating func items(of controller: Controller) -> [Item] {
        // Gesture recognisers and spare views stand beside their controller.
        let segues: [XMLTag] = (controller.tag.parent ?? controller.tag).descendants.filter { tag in
            tag.name == "segue" && tag.parent?.name == "connections" && tag["destination"] != nil
                && !["relationship", "embed", "unwind"].contains(tag["kind"] ?? "")
        }
        // Without a peek, a bar item's segue is only what its action in the toolbar opens.
        let inBars: Set<Location> = Set(BarItems.tags(of: controller).flatMap(\.segues).map(\.location))
        return segues.filter { !inBars.contains($0.location) || $0.child(key: "preview") != nil }.map {
            item($0, in: controller.storyboard)
        }
    }

    private mutating func item(_ segue: XMLTag, in storyboard: Storyboard) -> Item {
        let source: XMLTag = segue.parent?.parent ?? segue
        let preview: XMLTag? = segue.child(key: "preview")
        let destination: Controller? = storyboards.destination(of: segue, in: storyboard, isNeeded: preview != nil)
        var item = Item(id: segue["id"] ?? source["id"] ?? "segue", at: segue.location, origin: .storyboard)
        // Xcode's object ids are unique without their screen, and survive a move to another.
        item.subject = item.id
        // A spec knows a peek by its segue's id, since a scene need not have a class.
        if preview == nil {
            item.name = source["reuseIdentifier"] ?? source.controlTitle ?? segue["identifier"] ?? source.name
        }
        item.isCell = source.name.hasSuffix("ViewCell") && segue["trigger"] == nil
        item.gestures = [Gesture(Self.gesture(of: source), at: segue.location, opens: id(of: destination))]
        item.contextMenus.isComplete = true
        item.peek = .absent
        if let preview {
            item.peek = .known(peek(preview, of: segue, tapped: destination, in: storyboard))
            if let text = Self.selectableText(in: source) {
                item.gestures.append(Gesture(.editMenu, at: text.location, opens: .absent))
            }
        }
        if item.isCell, let screen = id(of: destination).value {
            likenesses[item.location] = [source["customClass"], source["reuseIdentifier"]].compactMap { name in
                name.map { "\($0) to \(screen)" }
            }
        }
        return item
    }

    private mutating func peek(_ preview: XMLTag, of segue: XMLTag, tapped: Controller?, in storyboard: Storyboard)
        -> Peek
    {
        func destination(of inner: XMLTag, inheriting inherited: Controller?) -> Controller? {
            inner["destination"] == nil ? inherited : storyboards.destination(of: inner, in: storyboard, isNeeded: true)
        }
        func top(_ controller: Controller?) -> Controller? {
            controller.flatMap { storyboards.top(of: $0, isNeeded: false) }
        }
        let commit: XMLTag? = segue.child(key: "commit")
        let committed: Controller? = commit.map { destination(of: $0, inheriting: tapped) } ?? tapped
        let shown: Controller? = destination(
            of: preview, inheriting: preview["inheritsFrom"] == "parent" ? tapped : committed)
        var peek = Peek(at: segue.location)
        peek.shows = id(of: shown)
        // A screen is the same to people with or without a navigation controller around it.
        let popsAsTapped: Bool = top(committed) != nil && top(committed)?.location == top(tapped)?.location
        peek.pop = Fact(commit.map { _ in Pop(at: segue.location, opens: id(of: popsAsTapped ? tapped : committed)) })
        let size: XMLTag? = [shown, top(shown)].lazy.compactMap { $0?.tag.child(key: "contentSizeForViewInPopover") }
            .first
        peek.width = size?["width"].flatMap(SpecMeaning.length)
        peek.height = size?["height"].flatMap(SpecMeaning.length)
        if let shown { previewed.insert(shown.location) }
        return peek
    }

    private func id(of controller: Controller?) -> Fact<String> {
        Fact(controller.flatMap { screenIDs[$0.location] }, isPartial: true)
    }

    private func kindsOfPeekingCells(in items: [Item]) -> [String: String] {
        var kinds: [String: String] = [:]
        for item in items where !item.peek.isAbsent {
            let names: [String] = likenesses[item.location] ?? []
            let kind: String? = names.lazy.compactMap { kinds[$0] }.first ?? names.first
            for name in names where kinds[name] == nil { kinds[name] = kind }
        }
        return kinds
    }

    private static func gesture(of source: XMLTag) -> Gesture.Kind {
        switch source.name {
        case "pongPressGestureRecognizer": .longPress
        case "swipeGestureRecognizer": .swipe
        case "pinchGestureRecognizer": .pinch
        case "panGestureRecognizer": .pan
        default: .tap
        }
    }

    /// The text that would bring up the edit menu under the same press.
    private static func selectableText(in source: XMLTag) -> XMLTag? {
        let isOutOfReach: (XMLTag) -> Bool = { $0.isHiddenView || $0.ignoresTouches }
        guard !source.ancestors.contains(where: isOutOfReach) else { return nil }
        return source.subtree(pruning: isOutOfReach).first {
            $0.name == "textField" || ($0.name == "textView" && $0["selectable"] != "NO")
        }
    }
}
