import HIGCode
import HIGModel

/// Reads what the cells of a table or a collection view do on a tap, on a swipe and in edit mode.
struct CellRoutes {
    let code: AppCode

    func read(into screens: ScreenBuilder) {
        let outlines: [Outline] = code.routeOutlines(about: .swipes)
        var reached: Set<Location> = []
        for (kind, edge) in [(Callback.Kind.leadingSwipe, Gesture.Edge.leading), (.trailingSwipe, .trailing)] {
            for method in code.callbacks(kind, in: outlines) {
                let run = code.menuInterpreter(in: method)
                addSwipe(run.run(), from: edge, at: method.location, in: run, to: screens)
                reached.formUnion(run.objects.map(\.location))
            }
        }
        let providers: [String] = RouteNames.swipeProviders.keys.sorted()
        for site in code.sites(in: outlines, mentioning: providers, where: { $0.names(oneOf: providers) }) {
            guard let provider = site.assignedValue, let run = code.menuRun(to: site, needing: provider) else {
                continue
            }
            let place = site.location
            let actions = run.apply(run.evaluate(provider), toValues: [run.unknown(at: place)], at: place)
            addSwipe(
                actions, from: RouteNames.swipeProviders[site.node.lastName ?? ""], at: place, in: run, to: screens)
            reached.formUnion(run.objects.map(\.location))
        }
        // A helper that no delegate method was seen to reach.
        let made: [Use] = code.sites(making: .menu, in: .swipe, about: .swipes)
        for site in made where !reached.contains(site.location) && !code.isUnused(site.member) {
            guard let run = code.menuRun(to: site, needing: site.node) else { continue }
            addSwipe(run.evaluate(site.node), from: nil, at: site.location, in: run, to: screens)
        }
        readTaps(into: screens)
        guard code.readsEveryScreen else { return }
        for method in code.callbacks(.deleteRow, in: outlines)
        where screens.item(.cells, of: method.ownerOrFile)?.gesture(.swipe) == nil {
            screens.edit(.cells, in: method) { $0.gestures.append(.swipeToDelete(at: method.location)) }
        }
        for method in code.callbacks(.moveRow, in: outlines) { screens.addMove(at: method.location, in: method) }
    }

    private func addSwipe(
        _ actions: CodeValue, from edge: Gesture.Edge?, at place: Location, in run: Interpreter,
        to screens: ScreenBuilder
    ) {
        let reader = ActionReader(run, code: code)
        let unknown = run.unknown(at: place)
        reader.handlerArguments = [unknown, unknown, .function(Function(.system { _ in }))]
        let menu = MenuTranslator(reader, at: place).countedMenu(actions, hasRoot: true)
        guard !menu.entries.isEmpty else { return }
        screens.edit(.cells, in: run.frame.member) {
            $0.gestures.append(Gesture(swipeFrom: edge, at: place, menu: menu))
        }
    }

    /// Outside a map, only a pop is compared with a tap.
    private func readTaps(into screens: ScreenBuilder) {
        var types: [String] = screens.pressedItems.filter {
            $0.item.isCell && (code.readsEveryScreen || $0.item.peek.value != nil)
        }.map(\.type)
        if code.readsEveryScreen { types += code.callbacks(.tap, in: code.allOutlines).map(\.ownerOrFile) }
        types = types.uniqued()
        let families: [[Member]] = types.map { code.callbacks(.tap, inFamilyOf: $0) }
        let taps: [[Gesture]] = code.map(families) { $1.map($0.destinations.tap) }
        for (position, type) in types.enumerated() {
            guard let method = families[position].first else { continue }
            let acting: [Gesture] = taps[position].filter { !$0.opens.isAbsent }
            var tap = acting.first ?? taps[position][0]
            tap.location = method.location
            if acting.contains(where: { $0.opens != tap.opens }) { tap.opens = .unknown }
            tap.identity = acting.isEmpty ? .absent : .known(method.name)
            screens.edit(.cells, in: method, of: type) { item in
                // A value's declared type may be a superclass of what it is.
                if let opened = tap.opens.value, let popped = item.peek.value?.popDestination.value, opened != popped,
                    code.index.areRelated(opened, popped)
                {
                    tap.opens = .unknown
                }
                item.gestures.insert(tap, at: 0)
            }
        }
    }
}

extension Action {
    /// One that the system draws and names.
    static func builtIn(_ title: String, isDestructive: Bool = false, at place: Location) -> Action {
        var action = Action(at: place, title: .known(title))
        action.opens = .absent
        action.isDestructive = isDestructive
        action.disabled = .never
        return action
    }
}

extension Gesture {
    init(swipeFrom edge: Edge?, at place: Location, menu: Menu) {
        self.init(.swipe, at: place, opens: .absent, menu: menu)
        self.edge = edge
        identity = .absent
    }

    static func swipeToDelete(at place: Location) -> Gesture {
        Gesture(
            swipeFrom: .trailing, at: place, menu: Menu([.action(.builtIn("Delete", isDestructive: true, at: place))]))
    }
}

extension Fact where Value == Toolbar {
    /// Entries that it has already, since several places may install one item, are left out.
    mutating func add(_ entries: [MenuEntry], at place: Location) {
        var bar: Toolbar = value ?? Toolbar(at: place, menu: Menu())
        let present: Set<Location> = Set(bar.menu.actions.elements.map(\.location))
        let isIncomplete = !bar.menu.actions.isComplete
        bar.menu.entries += entries.filter { entry in
            let actions: Listing<Action> = Menu([entry]).actions
            return actions.elements.contains { !present.contains($0.location) }
                || (!actions.isComplete && !isIncomplete)
        }
        if !bar.menu.entries.isEmpty { self = .known(bar) }
    }
}
