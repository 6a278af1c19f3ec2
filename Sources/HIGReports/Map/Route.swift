/// All the ways from one screen to another that need force, or all that need none.
struct Route {
    struct Ends: Hashable {
        /// Places in the directory's screens.
        let from: Int
        let to: Int
        let needsForce: Bool
    }

    static let containing: String = "contains"

    let ends: Ends
    /// The gestures, in words, each with the title of its action.
    var ways: [String]

    /// Whether the screen is only a tab or a part of the other.
    var isContainment: Bool { ways == [Self.containing] }

    static func all(in directory: ScreenDirectory) -> [Route] {
        var routes: [Route] = []
        var places: [Ends: Int] = [:]
        for (from, screen) in directory.screens.enumerated() {
            for way in screen.ways {
                guard let to = way.screen.flatMap(directory.index), to != from else { continue }
                let ends = Ends(from: from, to: to, needsForce: way.needsForce)
                let place: Int = places[ends] ?? routes.count
                if places.updateValue(place, forKey: ends) == nil { routes.append(Route(ends: ends, ways: [])) }
                if !routes[place].ways.contains(way.words) { routes[place].ways.append(way.words) }
            }
        }
        return routes.map(\.withoutBareWays)
    }

    /// Beside "toolbar: Edit", a bare "toolbar" says nothing.
    private var withoutBareWays: Route {
        Route(ends: ends, ways: ways.filter { way in !ways.contains { $0.hasPrefix("\(way): ") } })
    }
}

private typealias Way = (words: String, screen: String?, needsForce: Bool)

extension Screen {
    /// Those of which a control is known.
    fileprivate var ways: [Way] {
        var all: [Way] = children.map { (Route.containing, $0, false) }
        all += Menu(buttons: buttons).ways(by: "button")
        all += toolbar.value?.menu.ways(by: "toolbar") ?? []
        all += selection.value?.menu.ways(by: "select mode") ?? []
        // A control's method says less than the control's title.
        let methods: Set<String> = Set(
            controls.flatMap(\.actions.elements).filter { $0.opens.value != nil }.compactMap(\.identity.value))
        return items.elements.filter { !methods.contains($0.id) }.flatMap(\.ways) + all
    }
}

extension Item {
    fileprivate var ways: [Way] {
        var all: [Way] = []
        for gesture in gestures {
            let kind = gesture.kind.inWords.lowercased()
            let words: String = (gesture.label?.trimmed.nonEmpty).map { "\(kind): \($0)" } ?? kind
            all += ([gesture.opens.value] + gesture.mayOpen).map { (words, $0, gesture.kind == .force) }
            all += gesture.menu.ways(by: kind, needsForce: gesture.kind == .force)
        }
        for context in contextMenus.elements {
            all += [("preview", context.shows.value, false), ("tap on preview", context.opens.value, false)]
            all += context.menu.ways(by: "menu")
        }
        if let peek = peek.value {
            let popped: String? = peek.pop.value == nil ? nil : peek.popDestination.value
            all += [("peek", peek.shows.value, true), ("pop", popped, true)]
            all += peek.menu.ways(by: "peek", needsForce: true)
        }
        return all + Menu(buttons: buttons).ways(by: "button")
    }
}

extension Menu {
    fileprivate func ways(by kind: String, needsForce: Bool = false) -> [Way] {
        actions.elements.filter { $0.disabled != .always }.map { action -> Way in
            let words: String = (action.title.value?.trimmed.nonEmpty).map { "\(kind): \($0)" } ?? kind
            return (words, action.opens.value, needsForce)
        }
    }
}

extension Gesture.Kind {
    var inWords: String { rawValue.camelWords.joined(separator: " ").lowercased().uppercasingFirst }
}
