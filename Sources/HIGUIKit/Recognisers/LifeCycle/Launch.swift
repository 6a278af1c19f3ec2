import HIGCode
import HIGModel

/// What becomes of a quick action that launches the app: in a scene's connection options, or in the launch options.
struct Launch {
    let code: AppCode
    let delegates: Delegates

    func readConnection(for handlers: [Member], into facts: inout LifeCycle) {
        // A quick action opens the default scene, so it is that one's delegate which must read it.
        let preferred: String? = delegates.scene.first.flatMap { first in
            handlers.contains { code.isKind(first.name, of: [$0.ownerOrFile]) } ? first.name : nil
        }
        guard let type = preferred ?? handlers.first?.ownerOrFile else { return }
        let connections: [Member] = code.callbacks(.sceneConnection, inFamilyOf: type)
        facts.connection = connections.first?.site
        if let own = facts.sceneHandlers.elements.firstIndex(where: { code.isKind(type, of: [$0.site.owner]) }) {
            facts.sceneHandlers.elements.swapAt(0, own)
        }
        let isDefaultKnown: Bool = preferred != nil && code.context.sceneManifest.value?.delegates.isEmpty == false
        let members: [Member] = code.members(about: .quickActions, mentioning: ["shortcutItem", "ShortcutItem"]).filter
        { member in
            !isDefaultKnown || member.callback?.kind != .sceneConnection || connections.contains(member)
        }
        let entrances: [Member] = connections + code.callbacks(.sceneConfiguration, in: delegates.outlines)
        if let read = members.lazy.compactMap(readOfConnectionOptions).first {
            facts.connectionRead = .known(read)
            let readers: [Member] = members.filter { readOfConnectionOptions(in: $0) != nil }
            facts.lateReader = LateReaders(code: code).find(from: entrances, covering: readers)
        } else if let escape = entrances.lazy.compactMap(escapeOfOptions).first {
            code.index.noteUnresolved("The connection options are passed to code that was not followed", at: escape)
        } else if facts.sceneHandlers.isComplete
            || (!connections.isEmpty && code.seesEverything(about: Delegates.topics))
        {
            facts.connectionRead = .absent
        }
    }

    /// Without scenes, what the launch methods return decides whether iOS calls the handler next.
    func readLaunch(besides handlers: [Member], into facts: inout LifeCycle) {
        let all: [Member] = [.willLaunch, .didLaunch].flatMap { code.callbacks($0, in: delegates.outlines) }
        let launches: [Member] = all.filter(delegates.isOnApplication)
        guard !handlers.isEmpty else { return }
        let keys: [String] = QuickActionNames.launchKeys.sorted()
        guard !code.sites(about: .quickActions, mentioning: keys, where: \.isLaunchKey).isEmpty else {
            let refusing: [Member] = launches.filter { $0.mentions(["false", "NO"]) }
            facts.refusingLaunch = refusing.first { code.launch($0, hasItem: true).result.boolean == false }?.site
            return
        }
        let runs = launches.map { code.launch($0, hasItem: true) }
        guard runs.allSatisfy({ $0.result.boolean == true && $0.run.trace.unreadCode == nil }) else { return }
        let acting: Member? = zip(launches, runs.map(\.run)).first { method, run in
            let usual: Set<Location> = Set(code.launch(method, hasItem: false).run.trace.effects.map(\.location))
            let extra: [Trace.Effect] = run.trace.effects.filter { !usual.contains($0.location) }
            // A stored item or flag may be what keeps the handler from acting again.
            let isRemembered: Bool = extra.contains { effect in
                !effect.isCall
                    && (effect.values.contains(where: \.isTracked) || handlers.contains { $0.mentions([effect.name]) })
            }
            return extra.contains(where: \.isCall) && !isRemembered
        }?.0
        facts.actingLaunch = acting?.site
    }

    /// A read on a value of unknown type counts too, unless that is the launch options' key or a property of the app's.
    private func readOfConnectionOptions(in member: Member) -> Location? {
        let extendsOptions = member.owner.map(QuickActionNames.connectionOptions.contains) == true
        return member.uses { $0.lastName?.lowercasingFirst == "shortcutItem" }.first { use in
            guard let base = use.node.base, !extendsOptions else { return extendsOptions }
            guard use.assignedValue == nil,
                let value = code.value(of: base, at: use)?.leaves.first(where: { !$0.isNothing })
            else { return false }
            if let type = value.typeName {
                return QuickActionNames.connectionOptions.contains(type) || type == "ConnectionOptions"
            }
            return value.unknown?.clues.staticPath == nil
        }?.location
    }

    /// Where the options as a whole reach code that was not followed.
    private func escapeOfOptions(in method: Member) -> Location? {
        let (run, _, options) = code.launch(method, hasItem: false)
        let escape: Trace.Effect? = run.trace.effects.first { effect in
            effect.values.flatMap(\.flattened).contains {
                $0.object === options || $0.symbol?.operands?.contains { $0.value.object === options } == true
            }
        }
        let name: String = method.parameters.last?.name ?? ""
        let isPassedOn: Bool = method.uses { $0.lastName == name }.contains { $0.ancestors.last?.base !== $0.node }
        return escape?.location ?? (isPassedOn ? run.trace.unreadCode : nil)
    }
}

extension Node {
    /// A variable of that name is no key.
    fileprivate var isLaunchKey: Bool {
        names(oneOf: QuickActionNames.launchKeys) && (base != nil || isShorthand || lastName?.hasSuffix("Key") == true)
    }
}
