import HIGCode
import HIGModel

/// The code that gives the application's `shortcutItems` a value, and the items that it installs.
struct Installations {
    /// In each member that stores the list, the first place where it does.
    let all: [Use]
    private let code: AppCode
    /// Whether any code replaces or shortens the list, which keeps it from growing.
    private let isEverReset: Bool

    init(_ code: AppCode) {
        self.code = code
        let mentions: [Use] = code.sites(about: .quickActions, mentioning: QuickActionNames.lists) {
            $0.lastName?.lowercasingFirst == "shortcutItems"
        }
        let lists: [Use] = mentions.filter { Self.isApplicationsList($0, code: code) }
        let stores: [Use] = lists.filter { use in
            if let value = use.assignedValue { return !value.isEmptyList }
            return use.outer?.call?.node.calledName.map(QuickActionNames.additions.contains) == true
        }
        isEverReset = lists.contains {
            $0.assignedValue?.isEmptyList == true || $0.outer?.node.lastName?.hasPrefix("remove") == true
        }
        all = stores.uniqued(by: \.member).filter { !code.isUnused($0.member) }.compactMap {
            $0.outer?.call ?? $0.outer
        }
    }

    /// Where items that could not be followed are installed, if the app makes any at all.
    var firstWithUnseenItems: Location? {
        guard let use = all.first else { return nil }
        let made: [Use] = code.sites(making: .shortcutItem, about: .quickActions)
        return made.contains { $0.node.arguments.count > 1 } ? use.location : nil
    }

    /// The lists that a run stored, and the items that it added.
    static func lists(in trace: Trace) -> [(value: CodeValue, location: Location, isAddition: Bool)] {
        trace.effects.compactMap { effect in
            let isStore: Bool = !effect.isCall && effect.name == "shortcutItems" && effect.member == nil
            let isAddition: Bool = QuickActionNames.additions.contains(effect.name) && effect.receiver.isInstalledList
            return isStore || isAddition ? effect.values.first.map { ($0, effect.location, isAddition) } : nil
        }
    }

    func items() -> Listing<QuickAction> {
        var listing = Listing<QuickAction>(isComplete: code.seesEverything(about: [.quickActions]))
        // One item may be seen on several paths, and from several callers.
        var seen: Set<Pair<Location, [String?]>> = []
        let readings: [[QuickActionTranslator]] = all.map { translators(from: $0.member, store: $0, entering: []) }
        let mayGrow: Bool = !isEverReset && readings.joined().allSatisfy(\.keepsInstalledItems)
        for (use, translators) in zip(all, readings) {
            let first = listing.elements.count
            for translator in translators {
                listing.elements += translator.items.filter {
                    seen.insert(Pair($0.location, [$0.subject, $0.title.value?.text])).inserted
                }
                if !translator.isComplete { listing.isComplete = false }
                code.index.note(translator.unresolved)
            }
            if mayGrow, first < listing.elements.count, translators.allSatisfy(\.isUnconditional), runsAtEachLaunch(use)
            {
                listing.elements[first].appendedAtLaunch = use.location
            }
        }
        return listing
    }

    private func runsAtEachLaunch(_ use: Use) -> Bool {
        let launches: [Callback.Kind?] = [.willLaunch, .didLaunch, .sceneConnection]
        func isLaunch(_ start: Use) -> Bool { launches.contains(start.member.callback?.kind) }
        let ways = code.index.graph.ways(to: use, users: code.users, isEnough: isLaunch) { place in
            place.ancestors.contains(where: \.isClosure)
                || place.controls.contains { node in
                    switch node.kind {
                    case .declaration, .availability: false
                    default: node !== code.capabilityTests.test(over: place)
                    }
                }
        }
        return ways.starts.contains(where: isLaunch)
    }

    /// Where the items come in through parameters, the callers are run instead.
    private func translators(from member: Member, store: Use?, entering: Set<Member>) -> [QuickActionTranslator] {
        var policy: CallPolicy = .useful
        policy.entering = entering
        let run = code.interpreter(in: member, policy: policy)
        // A property may hold a closure that installs them.
        if let closure = run.run().function, member.isStored { _ = run.enter(closure, with: [], at: member.location) }
        if Self.lists(in: run.trace).isEmpty, let store, run.reach(store) { _ = run.execute(store.node) }
        var own = QuickActionTranslator(run, code: code)
        own.addInstalledLists()
        guard own.lacksTypes, !member.parameters.isEmpty, entering.count < Limits.callsToQuickAction,
            let uses = code.users(of: member)
        else { return [own] }
        let callers: [Member] = uses.elements.map(\.member).uniqued().filter {
            !entering.contains($0) && !code.isUnused($0)
        }
        let better: [QuickActionTranslator] = callers.flatMap {
            translators(from: $0, store: nil, entering: entering.union([member]))
        }
        // A caller that was not seen to install anything adds nothing to what is known.
        guard better.isEmpty || better.contains(where: \.items.isEmpty) else { return better }
        return [own] + better.filter { !$0.items.isEmpty && own.items.isEmpty }
    }

    /// The app may have a list of its own by that name. Where the owner's type is not known, it is the application's
    /// unless the app declares one.
    private static func isApplicationsList(_ use: Use, code: AppCode) -> Bool {
        guard let base = use.node.base else { return use.member.owner == "UIApplication" }
        guard let owner = code.value(of: base, at: use)?.leaves.first(where: { !$0.isNothing }) else { return false }
        if let type = owner.typeName {
            return code.isKind(type, of: ["UIApplication"]) || code.index.declaredType(type)?.kind == .protocol
        }
        return !code.outlines(about: [.quickActions]).contains {
            $0.members(named: use.node.lastName ?? "").contains { $0.kind != .function }
        }
    }
}

extension CodeValue {
    /// Whether it is the list of the items that are installed already.
    var isInstalledList: Bool {
        unknown.map {
            $0.name.lastComponent.lowercasingFirst == "shortcutItems" && $0.name.mentions(".")
                && $0.clues.property == nil
        } ?? false
    }
}

extension Node {
    fileprivate var isEmptyList: Bool { if case .list(let elements) = kind { elements.isEmpty } else { isNull } }
}
