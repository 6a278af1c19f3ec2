import HIGModel

/// The code that gives `shortcutItems` a value, and the items that it installs.
struct Installations {
    struct Installation {
        let member: Member
        /// Where the list is stored.
        let uses: [Use]
    }

    private static let words: [StaticString] = ["shortcutItems", "ShortcutItems", "setShortcutItems"]
    private static let additions: Set<String> = ["append", "insert", "appendContentsOf"]

    let all: [Installation]
    private let index: AppIndex

    init(index: AppIndex) {
        self.index = index
        all = index.outlines(about: .quickActions).flatMap { $0.members(mentioning: Self.words) }.compactMap { member in
            let uses: [Use] = member.uses { Self.installs($0, in: member) }
            return uses.isEmpty || index.isUnused(member) ? nil : Installation(member: member, uses: uses)
        }
    }

    /// Where items that could not be followed are installed, if the app makes any at all.
    var firstWithUnseenItems: Location? {
        guard let use = all.first?.uses.first else { return nil }
        let makesItems: Bool = index.outlines(about: .quickActions).flatMap(\.members).contains { member in
            member.mentions(["UIApplicationShortcutItem", "UIMutableApplicationShortcutItem"])
                && !member.uses(where: Self.makesItem).isEmpty
        }
        return makesItems ? use.location : nil
    }

    /// The lists that a run stored or added to.
    static func lists(in trace: Trace) -> [(value: Value, location: Location)] {
        trace.effects.compactMap { effect in
            let isStore: Bool = !effect.isCall && effect.name == "shortcutItems"
            let isAddition: Bool =
                additions.contains(effect.name) && effect.receiver.identity?.hasSuffix("hortcutItems") == true
            return isStore || isAddition ? effect.values.first.map { ($0, effect.location) } : nil
        }
    }

    func items() -> Listing<QuickAction> {
        var listing: Listing<QuickAction> = Listing(isComplete: index.seesEverything(about: .quickActions))
        var seen: Set<QuickActionTranslator.Identity> = []
        for installation in all {
            for translator in translators(from: installation.member, entering: [], depth: 0) {
                listing.elements += translator.items.filter { seen.insert($0.identity).inserted }.map(\.action)
                if !translator.isComplete { listing.isComplete = false }
                for note in translator.unresolved { index.noteUnresolved(note.reason, at: note.location) }
            }
        }
        return listing
    }

    /// Where the items come in through parameters, the callers are run instead.
    private func translators(from member: Member, entering: Set<Member>, depth: Int) -> [QuickActionTranslator] {
        let evaluator: Evaluator = Evaluator(in: member, index: index, options: .init(entering: entering))
        evaluator.run()
        var own: QuickActionTranslator = QuickActionTranslator(evaluator)
        own.addInstalledLists()
        guard own.lacksTypes, !member.parameters.isEmpty, !member.isLifeCycleMethod, depth < 2 else { return [own] }
        let callers: [Member] = index.uses(of: member).map(\.member).uniqued().prefix(8).filter {
            !index.isUnused($0)
        }
        let better: [QuickActionTranslator] = callers.flatMap {
            translators(from: $0, entering: entering.union([member]), depth: depth + 1)
        }
        // A caller that was not seen to install anything adds nothing to what is known.
        return better.isEmpty || better.contains(where: \.items.isEmpty)
            ? [own] + better.filter { !$0.items.isEmpty && own.items.isEmpty } : better
    }

    private static func makesItem(_ node: Node) -> Bool {
        guard case .call(let callee, let arguments) = node.kind, arguments.count > 1 else { return false }
        return [callee, callee.base].contains { $0?.lastName.flatMap(ObjectRole.init(typeName:)) == .shortcutItem }
    }

    private static func installs(_ node: Node, in member: Member) -> Bool {
        let target: Node?
        switch node.kind {
        case .assignment(_, let assigned, let value): target = value.isEmptyList ? nil : assigned
        case .call(let callee, _): target = callee.lastName.map(additions.contains) == true ? callee.base : nil
        default: target = nil
        }
        guard let target, target.lastName?.lowercasingFirst == "shortcutItems" else { return false }
        // The app may have a list of its own by that name.
        let owners: [String] = sequence(first: target, next: \.base).dropFirst().prefix(3).compactMap(\.lastName)
        return member.owner == "UIApplication"
            || owners.contains { name in
                name == "app" || name.hasSuffix("pplication") || name.hasSuffix("App")
                    || member.parameters.contains { $0.name == name && $0.type?.name == "UIApplication" }
            }
    }
}

extension Node {
    fileprivate var isEmptyList: Bool {
        switch kind {
        case .null: true
        case .list(let elements): elements.isEmpty
        default: false
        }
    }
}
