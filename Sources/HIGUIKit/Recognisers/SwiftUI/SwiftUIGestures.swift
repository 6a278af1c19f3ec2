import HIGCode
import HIGModel

/// Reads the gestures of a SwiftUI view from its chain of modifiers, and from the link or the loop around it.
struct SwiftUIGestures {
    let code: AppCode

    func all(on chain: ViewChain) -> [Gesture] {
        var gestures: [Gesture] = chain.links.compactMap(gesture)
        guard code.readsEveryScreen else { return gestures }
        let containers: [ViewChain] = chain.containers
        let control: Use? = ([chain] + containers.prefix(1)).compactMap(\.links.first).first {
            [.link, .button].contains($0.node.view)
        }
        if !gestures.contains(where: { $0.kind == .tap }), let control, let action = action(at: control) {
            var tap = Gesture(.tap, at: control.location, opens: action.opens)
            tap.identity = action.identity
            tap.label = action.title.value
            gestures.insert(tap, at: 0)
        }
        let loop: ViewChain? = ([chain] + containers).first { $0.root.view == .loop }
        let deletion: Use? = loop?.links.first { $0.node.calls(.onDelete) }
        if let deletion, !gestures.contains(where: { $0.edge == .trailing }) {
            gestures.append(.swipeToDelete(at: deletion.member.location(ofNameIn: deletion.node)))
        }
        return gestures
    }

    /// The buttons that are written inside the view.
    func buttons(in chain: ViewChain) -> [Button] {
        guard let first = chain.links.first, first.node === chain.root else { return [] }
        let inside: [Use] = first.uses { $0.view == .button && $0 !== chain.root }
        return inside.filter { $0.isPartOfView(below: first) }.compactMap(action).map { Button($0) }
    }

    private func action(at site: Use) -> Action? {
        guard let run = code.run(to: site, buildsViews: true) else { return nil }
        let reader = ActionReader(run, code: code)
        reader.checksIcons = false
        reader.isPressed = false
        let states: [Action] = MenuTranslator(reader, at: site.location).menu(run.evaluate(site.node), hasRoot: false)
            .actions.elements
        // A text that only stands in for a missing one is not what people read.
        return states.first(where: \.title.isUnknown) ?? states.first
    }

    private func gesture(at link: Use) -> Gesture? {
        guard let name = link.node.calledName else { return nil }
        let place = link.member.location(ofNameIn: link.node)
        if name == "textSelection" {
            return link.node.arguments.first?.value.lastName == "enabled"
                ? Gesture(.editMenu, at: place, opens: .absent) : nil
        }
        if link.node.calls(.swipeActions) { return swipe(at: link, place: place) }
        guard SwiftUINames.gestureModifiers.contains(name) else {
            return gesture(
                made: link.node, handler: link.node["perform"] ?? link.node.arguments.first(where: \.isTrailing)?.value,
                at: link, place: place)
        }
        // `LongPressGesture().onEnded { … }`, written there or in a property.
        guard var written = link.node.arguments.first?.value else { return nil }
        var site = link
        let type: TypeInfo? = written.base == nil ? code.index.declaredType(link.member.ownerOrFile) : nil
        if let name = written.lastName, let helper = type?.members(named: name).first?.root {
            guard let last = helper.node.children.last, last.calledName != nil else { return nil }
            written = last
            site = helper.inner(last)
        }
        let calls: [Node] = Array(sequence(first: written, next: \.base))
        // A long press that only starts a drag is part of that drag.
        guard let made = calls.last, !calls.contains(where: { $0.calledName == "sequenced" }) else { return nil }
        return gesture(
            made: made, handler: calls.first { $0.calledName == "onEnded" }?.arguments.last?.value, at: site,
            place: place)
    }

    private func gesture(made: Node, handler: Node?, at site: Use, place: Location) -> Gesture? {
        guard var kind = made.calledName.flatMap({ SwiftUINames.gestures[$0] }),
            code.readsEveryScreen || kind == .longPress
        else { return nil }
        let needed: [Node] = [made["count"], made["minimumDuration"], handler].compactMap { $0 }
        guard let run = code.run(to: site, needed: needed) else { return nil }
        if made["count"].map(run.evaluate)?.number == 2 { kind = .doubleTap }
        let duration: CodeValue? = made["minimumDuration"].map(run.evaluate)
        if duration?.symbol != nil || duration?.number ?? 1 < RouteNames.shortestLongPress { return nil }
        let behaviour = Behaviour(of: handler.map(run.evaluate), at: place, in: run, code: code)
        if kind == .longPress { code.sheets.follow(behaviour, in: run, given: Assumptions()) }
        var gesture = Gesture(kind, at: place)
        gesture.identity = behaviour.identity
        // A closure that is handed in acts, whatever it is called.
        if behaviour.isOpaque, gesture.identity.isUnknown, behaviour.trace.unreadCode == nil {
            gesture.identity = .known("closure")
        }
        if code.readsEveryScreen { gesture.opens = code.destinations.screen(openedBy: behaviour, in: run) }
        return gesture
    }

    private func swipe(at link: Use, place: Location) -> Gesture? {
        guard let content = link.node.arguments.last?.value,
            let run = code.menuRun(to: link, needing: content, buildsViews: true)
        else { return nil }
        let views = SwiftUIViews(run: run).views(from: run.evaluate(content), at: place)
        let menu = MenuTranslator(ActionReader(run, code: code), at: place).countedMenu(views, hasRoot: false)
        let edge = Gesture.Edge(rawValue: link.node["edge"].map { $0.lastName ?? "" } ?? "trailing")
        var swipe = Gesture(swipeFrom: edge, at: place, menu: menu)
        swipe.isOutsideList = code.swipes.scrollView(around: link) != nil
        return menu.entries.isEmpty ? nil : swipe
    }
}
