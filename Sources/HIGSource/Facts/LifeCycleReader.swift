import HIGModel

/// Follows a chosen quick action into the app: through the handlers, a cold launch and the tests of its type.
struct LifeCycleReader {
    private let index: AppIndex
    private let delegates: Delegates
    private let items: [QuickAction]

    init(index: AppIndex, items: [QuickAction]) {
        (self.index, self.items, delegates) = (index, items, Delegates(index: index))
    }

    func read(firstItem: Location) -> LifeCycle? {
        let appMethods: [Member] = delegates.callbacks[.appHandler].sorted(first: isOnAppDelegate)
        let sceneMethods: [Member] = delegates.callbacks[.sceneHandler].filter { delegates.receivesSceneCalls($0.home) }
        let delegate: TypePart? = delegates.scene.first ?? delegates.application.first
        let isSwiftUI: Bool = delegates.scenes.value?.location.path.hasSuffix(".swift") == true
        guard
            let language = delegate?.tokens.language ?? (appMethods + sceneMethods).first?.language
                ?? (isSwiftUI ? .swift : nil)
        else {
            index.noteUnresolved(
                "The app delegate is not in the source, so quick actions are not followed", at: firstItem)
            return nil
        }
        var facts: LifeCycle = LifeCycle(language: language, firstItem: firstItem)
        facts.scenes = delegates.scenes
        facts.sceneDelegate = delegates.scene.first.map {
            CodeSite(at: $0.location, language: $0.tokens.language, owner: $0.name, subject: $0.name)
        }
        let seesAll: Bool = index.seesEverything(about: Delegates.topics)
        facts.appHandlers = Listing(appMethods.map(handler), isComplete: seesAll && !delegates.hasUnseenApplicationCode)
        facts.sceneHandlers = Listing(sceneMethods.map(handler), isComplete: seesAll && !delegates.hasUnseenSceneCode)
        if facts.liveHandlers.isEmpty, !facts.appHandlers.isComplete || !facts.sceneHandlers.isComplete {
            index.noteUnresolved(
                "The quick action handler may be in code that is not here", at: delegate?.location ?? firstItem)
        }
        if let method = sceneMethods.first { readConnection(of: method.home, into: &facts) }
        if facts.scenes.isAbsent { facts.actingLaunch = actingLaunch(besides: appMethods)?.site }
        let live: [Member] = (facts.scenes.value == nil ? appMethods : []) + (facts.scenes.isAbsent ? [] : sceneMethods)
        facts.unhandledTypes = items.prefix(64).compactMap { unhandledType(of: $0, by: live) }
        return facts
    }

    private func isOnAppDelegate(_ method: Member) -> Bool {
        delegates.application.contains { $0.name == method.owner }
    }

    // MARK: Handlers

    private func handler(_ method: Member) -> QuickActionHandler {
        let completion: Parameter? = method.parameters.dropFirst(2).first
        var handler: QuickActionHandler = QuickActionHandler(
            method.site, acts: !run(method, type: nil).isInert,
            ignoresCompletion: completion.map { $0.name == "_" || !method.mentions(name: $0.name) } ?? false)
        if !handler.acts { handler.dispatches = !run(method, type: "").comparisons.isEmpty }
        return handler
    }

    private func run(_ handler: Member, type: String?) -> Trace {
        // Saying that a handler does nothing is an error, so that run trusts the least.
        let evaluator: Evaluator = Evaluator(
            in: handler, index: index, options: .init(followsOtherObjects: type != nil))
        let item: Value = evaluator.watchedItem(type: type)
        evaluator.run { position, _ in position == 1 ? item : position == 2 ? .completion : nil }
        return evaluator.trace
    }

    /// Runs each handler on the item. It is unhandled if its type was tested, matched nothing, and nothing happened then.
    private func unhandledType(of item: QuickAction, by handlers: [Member]) -> UnhandledType? {
        guard let type = item.type.value, !type.value.trimmed.isEmpty, let first = handlers.first, handlers.count < 16
        else { return nil }
        var known: [Located<String>] = []
        for handler in handlers {
            let trace: Trace = run(handler, type: type.value)
            if trace.comparisons.contains(where: \.isMatch) { return nil }
            if let place = trace.escape ?? trace.blindSpot {
                index.noteUnresolved("The quick action is passed to code that was not followed", at: place)
                return nil
            }
            guard trace.comparisons.first?.effectsBefore == trace.effects.count else { return nil }
            known += trace.comparisons.map(\.other)
        }
        return UnhandledType(item, type: type, handler: first.site, knownTypes: known.uniqued(by: \.value))
    }

    // MARK: Launch

    private func readConnection(of type: String, into facts: inout LifeCycle) {
        let connections: [Member] = delegates.callbacks.membersInFamily(.sceneConnection, of: type)
        facts.connection = connections.first?.site
        let members: [Member] = index.outlines(about: .quickActions).flatMap {
            $0.members(mentioning: ["shortcutItem", "ShortcutItem"])
        }
        if let read = members.lazy.compactMap(Self.readOfConnectionOptions).first {
            facts.connectionRead = .known(read)
        } else if let escape = (connections + delegates.callbacks[.sceneConfiguration]).lazy.compactMap(escapeOfOptions)
            .first
        {
            index.noteUnresolved("The connection options are passed to code that was not followed", at: escape)
        } else if facts.sceneHandlers.isComplete
            || (!connections.isEmpty && index.seesEverything(about: Delegates.topics))
        {
            facts.connectionRead = .absent
        }
    }

    private static func readOfConnectionOptions(in member: Member) -> Location? {
        let names: [String] = member.parameters.filter { $0.type?.name.hasSuffix("ConnectionOptions") == true }.map(
            \.name)
        let extendsOptions: Bool = member.owner?.hasSuffix("ConnectionOptions") == true
        let read: Use? = member.uses { node in
            guard node.lastName?.lowercasingFirst == "shortcutItem" else { return false }
            guard let base = node.base, !extendsOptions else { return extendsOptions }
            guard let name = base.lastName else { return true }
            return name != "self" && !name.hasSuffix("Key") && (!names.isEmpty || name.mentions("ptions"))
        }.first
        return read.map { member.location(of: $0.node) }
    }

    /// Where the options as a whole reach code that was not followed.
    private func escapeOfOptions(in method: Member) -> Location? {
        let evaluator: Evaluator = Evaluator(in: method, index: index)
        let options: Object = evaluator.makeObject(
            .connectionOptions, "UISceneConnectionOptions", [:], at: method.location)
        evaluator.run { position, _ in position == 2 ? .object(options) : nil }
        let escape: Trace.Effect? = evaluator.trace.effects.first { effect in
            effect.values.contains { value in
                (value.leaves + value.elements + (value.symbol?.operands?.map(\.value) ?? [])).contains {
                    $0.object === options
                }
            }
        }
        let isPassedOn: Bool = method.parameters.last.map { method.passesOn($0.name) } ?? false
        return escape?.location ?? (isPassedOn ? evaluator.trace.blindSpot : nil)
    }

    /// The launch method that does more when it is given an item, and still always returns true.
    private func actingLaunch(besides handlers: [Member]) -> Member? {
        let launches: [Member] = (delegates.callbacks[.willLaunch] + delegates.callbacks[.didLaunch]).filter(
            isOnAppDelegate)
        let mentionsKey: Bool = launches.contains {
            $0.tokens.source.text.mentions(anyOf: ["ShortcutItemKey", ".shortcutItem"])
        }
        guard mentionsKey, !handlers.isEmpty else { return nil }
        let runs: [(result: Value, trace: Trace)] = launches.map { launch($0, withItem: true) }
        guard runs.allSatisfy({ $0.result.boolean == true && $0.trace.blindSpot == nil }) else { return nil }
        return zip(launches, runs).first { method, run in
            let usual: Set<Location> = Set(launch(method, withItem: false).trace.effects.map(\.location))
            let extra: [Trace.Effect] = run.trace.effects.filter { !usual.contains($0.location) }
            // A stored item or flag may be what keeps the handler from acting again.
            let isRemembered: Bool = extra.contains { effect in
                !effect.isCall
                    && (effect.values.contains(where: \.isWatched)
                        || handlers.contains { $0.mentions(name: effect.name) })
            }
            return extra.contains(where: \.isCall) && !isRemembered
        }?.0
    }

    private func launch(_ method: Member, withItem: Bool) -> (result: Value, trace: Trace) {
        let evaluator: Evaluator = Evaluator(in: method, index: index)
        let fields: [String: Value] = withItem ? ["shortcutItem": evaluator.watchedItem(type: nil)] : [:]
        let options: Object = evaluator.makeObject(.launchOptions, "NSDictionary", fields, at: method.location)
        let result: Value = evaluator.run { position, _ in position == 1 ? .object(options) : nil }
        return (result, evaluator.trace)
    }
}

extension Evaluator {
    /// The item that iOS passes in, with this type or an unknown one.
    fileprivate func watchedItem(type: String?) -> Value {
        let place: Location = frame.member.location
        var text: Text? = type.map(Text.init)
        text?.isWatched = true
        var fields: [String: Value] = [:]
        for name in ObjectRole.shortcutItem.fields { fields[name] = unknown(at: place, isWatched: true) }
        if let text { fields["type"] = .text(text) }
        let item: Object = makeObject(.shortcutItem, "UIApplicationShortcutItem", fields, at: place)
        item.isWatched = true
        return .object(item)
    }
}

extension Member {
    /// Whether the name is used other than to read a member of it.
    fileprivate func passesOn(_ name: String) -> Bool {
        uses { $0.lastName == name }.contains { $0.ancestors.last?.base !== $0.node }
    }
}

extension [UInt8] {
    fileprivate func mentions(anyOf texts: [String]) -> Bool { texts.contains(where: mentions) }
}

extension Array {
    fileprivate func sorted(first isFirst: (Element) -> Bool) -> [Element] { filter(isFirst) + filter { !isFirst($0) } }
}
