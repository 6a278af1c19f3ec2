import HIGModel

/// Reads UIKit's context menus, starting from their configurations: a `UIMenu` alone may be a button's.
struct ContextMenuReader {
    let index: AppIndex
    let callbacks: Callbacks

    func read(into screens: inout ScreenBuilder) {
        var reached: Set<Member> = []
        let methods: [Member] = callbacks[.menuConfiguration]
        let readings: [(menus: [ContextMenu], reached: Set<Member>)] = index.map(methods, Self.menus)
        for (method, (menus, entered)) in zip(methods, readings) {
            reached.formUnion(entered)
            screens.edit(Surface(of: method), in: method) { item in
                item.contextMenus.elements += menus.map { committed($0, of: method, isOnlyOne: menus.count == 1) }
            }
        }
        // A helper that no delegate method was seen to reach.
        let helpers: [Member] = index.outlines(about: .menus).flatMap {
            $0.members(mentioning: ["UIContextMenuConfiguration"])
        }
        for helper in helpers where !reached.contains(helper) {
            let (menus, entered): ([ContextMenu], Set<Member>) = Self.menus(madeBy: helper, index: index)
            reached.formUnion(entered)
            if !menus.isEmpty { screens.edit(.named(helper.name), in: helper) { $0.contextMenus.elements += menus } }
        }
    }

    private static func menus(madeBy member: Member, index: AppIndex) -> (menus: [ContextMenu], reached: Set<Member>) {
        let evaluator: Evaluator = Evaluator(in: member, index: index)
        let result: Value = evaluator.run()
        let made: [Object] = evaluator.objects.filter { $0.role == .configuration }
        if made.isEmpty, Callback(member) != nil,
            result.leaves.contains(where: { !$0.isNothing }) || evaluator.trace.blindSpot != nil
        {
            index.noteUnresolved("The context menu comes from code that was not followed", at: member.location)
        }
        let reached: Set<Member> = Set(evaluator.entered)
        return (made.uniqued(by: \.location).map { menu(of: $0, evaluator) }, reached)
    }

    private static func menu(of configuration: Object, _ evaluator: Evaluator) -> ContextMenu {
        let place: Location = configuration.location
        var menu: ContextMenu = ContextMenu(at: place)
        let provider: Value = evaluator.field("actionProvider", of: configuration)
        let content: Value = evaluator.apply(provider, toValues: [evaluator.unknown(at: place)], at: place)
        menu.menu = MenuTranslator.menu(content, evaluator: evaluator, at: place, hasRoot: true)
        let preview: Value = evaluator.apply(
            evaluator.field("previewProvider", of: configuration), toValues: [], at: place)
        let shown: [Value] = preview.controllers
        menu.shows = Fact(shown.lazy.compactMap(evaluator.controllerClass).first, isPartial: !shown.isEmpty)
        menu.opens = .unknown
        return menu
    }

    /// Places the menu at its delegate method, and finds what a tap on its preview does.
    private func committed(_ menu: ContextMenu, of method: Member, isOnlyOne: Bool) -> ContextMenu {
        var menu: ContextMenu = menu
        if isOnlyOne { menu.location = method.location }
        let commits: [Member] = callbacks.membersInFamily(.menuCommit, of: method.home)
        guard !menu.shows.isAbsent else {
            if commits.isEmpty { menu.opens = .absent }
            return menu
        }
        let isSeenWhole: Bool = !commits.isEmpty || index.seesWhole(method.home, about: .menus)
        if isSeenWhole, commits.allSatisfy({ $0.plainTrace(index: index).isInert }) {
            (menu.opens, menu.emptyCommit) = (.absent, commits.first?.location)
        }
        return menu
    }
}

extension Value {
    /// The controllers that a method can return, with `optional.map { … }` opened up.
    var controllers: [Value] {
        var (found, pending, stepsLeft): ([Value], [Value], Int) = ([], [self], 500)
        while let next = pending.popLast(), stepsLeft > 0 {
            stepsLeft -= 1
            switch next {
            case .nothing: break
            case .spread(.unknown(let rest)) where rest.name.isEmpty: break
            case .choice(let choice): pending += [choice.otherwise, choice.then]
            case .list(let list): pending += list.elements.reversed()
            case .spread(let inner): pending.append(inner)
            default: found.append(next)
            }
        }
        return found
    }
}

extension Evaluator {
    /// The class of a view controller that the run made.
    func controllerClass(of value: Value) -> String? {
        if let type = value.typeName, type != "UIViewController" { return type }
        guard let name = value.unknown?.name else { return nil }
        if name.hasPrefix("UIViewController") { return "UIViewController" }
        guard name.mentions("nstantiateViewController"), let identifier = name.split(separator: "\"").dropLast().last
        else { return nil }
        return index.context.resources.controllerClass(storyboardIdentifier: String(identifier))
    }
}

extension AppIndex {
    /// Whether a method that the type is not seen to have is one that it lacks.
    func seesWhole(_ type: String, about topics: Topics) -> Bool {
        context.isApp && seesEverything(about: topics) && unseenSuperclass(of: type) == nil
    }
}
