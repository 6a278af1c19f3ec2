import HIGModel

/// Turns the elements of a valid spec into screens. A partial element's gaps become unknown; its children's do not.
struct SpecScreenBuilder {
    private let menuElements: [String: SpecElement]
    private var sharedEntries: [String: [MenuEntry]] = [:]

    init(menus: [SpecElement]) {
        menuElements = Dictionary(menus.map { ($0[.id] ?? "", $0) }) { first, _ in first }
    }

    mutating func sharedMenu(_ element: SpecElement) -> SharedMenu {
        var shared = SharedMenu(id: element[.id] ?? "", at: element.location, menu: menu(of: element))
        shared.remarks = element.remarks
        return shared
    }

    mutating func screen(_ element: SpecElement) -> Screen {
        var screen = Screen(id: element[.id] ?? "", at: element.location, origin: .spec)
        screen.remarks = element.remarks
        let isPartial: Bool = screen.remarks.isPartial
        screen.title = element[.title]
        screen.className = element[.class]?.trimmed.nonEmpty
        screen.items = Listing(element.children(.item).map { item($0) }, isComplete: !isPartial)
        screen.buttons = Listing(element.children(.button).map { button($0) }, isComplete: !isPartial)
        screen.toolbar = Fact(element.child(.toolbar).map { toolbar($0) }, isPartial: isPartial)
        screen.selection = Fact(element.child(.selection).map { toolbar($0) }, isPartial: isPartial)
        return screen
    }

    private mutating func item(_ element: SpecElement) -> Item {
        var item = Item(id: element[.id] ?? "", at: element.location, origin: .spec)
        item.kind = element[.kind]?.trimmed.nonEmpty
        item.remarks = element.remarks
        if !item.remarks.isPartial {
            item.completeGestures = Gesture.Kind.all
            item.contextMenus.isComplete = true
            item.buttons.isComplete = true
            item.peek = .absent
        }
        for child in element.children {
            switch child.tag {
            case .peek: item.peek = .known(peek(child))
            case .contextMenu: item.contextMenus.elements.append(contextMenu(child))
            case .button: item.buttons.elements.append(button(child))
            case .livePhoto: item.livePhoto = livePhoto(child)
            default: if let gesture = gesture(child) { item.gestures.append(gesture) }
            }
        }
        return item
    }

    private mutating func gesture(_ element: SpecElement) -> Gesture? {
        guard let kind = Gesture.Kind(rawValue: element.tag.name) else { return nil }
        let opens: Fact<String> = kind == .editMenu ? .absent : element.fact(.opens)
        var gesture = Gesture(kind, at: element.location, opens: opens, menu: menu(of: element))
        gesture.identity = .absent
        gesture.edge = element[.edge].flatMap(Gesture.Edge.init)
        gesture.remarks = element.remarks
        return gesture
    }

    private mutating func peek(_ element: SpecElement) -> Peek {
        var peek = Peek(at: element.location)
        peek.remarks = element.remarks
        peek.shows = element.fact(.shows)
        peek.width = element[.width].flatMap(SpecMeaning.length)
        peek.height = element[.height].flatMap(SpecMeaning.length)
        peek.pop = Fact(element.child(.pop).map(pop), isPartial: peek.remarks.isPartial)
        peek.menu = menu(of: element)
        return peek
    }

    private func pop(_ element: SpecElement) -> Pop {
        var pop = Pop(at: element.location, opens: element.fact(.opens))
        pop.remarks = element.remarks
        return pop
    }

    private mutating func contextMenu(_ element: SpecElement) -> ContextMenu {
        var contextMenu = ContextMenu(at: element.location)
        contextMenu.shows = element.fact(.shows)
        contextMenu.opens = element.fact(.opens)
        contextMenu.menu = menu(of: element)
        contextMenu.remarks = element.remarks
        return contextMenu
    }

    private func livePhoto(_ element: SpecElement) -> LivePhoto? {
        guard let indicator = element[.indicator].flatMap(LivePhoto.Indicator.init) else { return nil }
        var photo = LivePhoto(at: element.location, indicator: indicator)
        photo.remarks = element.remarks
        return photo
    }

    private mutating func toolbar(_ element: SpecElement) -> Toolbar {
        var toolbar = Toolbar(at: element.location, menu: menu(of: element))
        toolbar.remarks = element.remarks
        return toolbar
    }

    private mutating func button(_ element: SpecElement) -> Button { Button(action(element), menu: menu(of: element)) }

    private func action(_ element: SpecElement) -> Action {
        var action = Action(at: element.location, title: element.fact(.title))
        action.id = element[.id]
        action.endOfAttributes = element.endOfAttributes
        action.opens = element.fact(.opens)
        action.isDestructive = flag(.destructive, of: element)
        action.disabled = flag(.disabled, of: element).map { $0 ? .always : .never }
        action.remarks = element.remarks
        if let symbol = element.located(.symbol), let name = symbol.value.trimmed.nonEmpty {
            action.icons = Listing([ActionIcon(Located(name, at: symbol.location), isSymbol: true)])
            action.icons.elements[0].spelling = element.spellings[.symbol]
        } else {
            action.icons.isComplete = !action.remarks.isPartial
        }
        // The format has no loops, so a partial action stands for those that one makes.
        action.isRepeated = action.remarks.isPartial
        return action
    }

    private mutating func group(_ element: SpecElement) -> MenuGroup {
        var group = MenuGroup(at: element.location, menu: menu(of: element))
        group.title = element.fact(.title)
        group.isInline = flag(.inline, of: element)
        group.isDestructive = flag(.destructive, of: element)
        group.remarks = element.remarks
        group.isRepeated = group.remarks.isPartial
        return group
    }

    private func flag(_ key: SpecKey, of element: SpecElement) -> Bool? {
        element[key].flatMap(SpecMeaning.boolean) ?? (element.isSet(.partial) ? nil : false)
    }

    private mutating func menu(of element: SpecElement) -> Menu {
        var menu = Menu(sharedID: element[.menu])
        if let id = menu.sharedID, let shared = menuElements[id] {
            menu.entries = sharedEntries[id] ?? self.menu(of: shared).entries
            sharedEntries[id] = menu.entries
        }
        for child in element.children {
            if child.tag == .action { menu.entries.append(.action(action(child))) }
            if child.tag == .group { menu.entries.append(.group(group(child))) }
        }
        if element.isSet(.partial) { menu.entries.append(.unknown) }
        return menu
    }
}
