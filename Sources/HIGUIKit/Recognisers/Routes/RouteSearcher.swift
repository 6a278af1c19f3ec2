import HIGCode
import HIGModel

/// Searches the whole app for another way to do what an action of a menu or a peek does. It says that there is none only
/// where the action's commands, its title, and what those commands do in turn are all found nowhere else.
struct RouteSearcher {
    struct Wording {
        let shown: String?
        /// After and before generated names were matched with keys.
        let written: CodeValue
        let original: CodeValue
    }

    let code: AppCode
    let press: MenuOnlyCode.Press
    /// The member that offers the action.
    let from: Member

    /// Without a wording, as for a force control, the title is not searched for.
    func search(_ behaviour: Behaviour, _ wording: Wording?) -> RouteSearch {
        let commands: [Step] = behaviour.commands
        guard seesAllUses(of: commands), !behaviour.isOpaque, !commands.isEmpty else { return RouteSearch(.unknown) }
        var found: Fact<Location> = wording.map(builtInRoute) ?? .absent
        if found.isAbsent { found = commands.firstFound { otherUse(of: $0) } }
        if found.isAbsent, let wording { found = otherUse(of: wording) }
        if found.isAbsent { found = commands.firstFound(otherUse(beyond:)) }
        let title: [String] = wording == nil ? [] : ["another control with its title"]
        return RouteSearch(found, terms: found.isAbsent ? commands.prefix(3).map(\.phrase) + title : [])
    }

    /// Source that is missing cannot use what is private to another file. It might still have a control with the same
    /// title, which is a risk that a note can take and an error cannot.
    private func seesAllUses(of commands: [Step]) -> Bool {
        code.context.hasAllSource || (press == .contextMenu && commands.allSatisfy(\.isPrivate))
    }

    private func otherUse(of command: Step, ignoring region: Use? = nil) -> Fact<Location> {
        // An action of a storyboard's control, or a method of a delegate, has callers that are not in the code.
        if command.kind == .function, let member = command.member, code.isCalledBySystem(member) {
            return .known(member.location)
        }
        if command.kind == .screen, code.context.resources.hasDesignedInput(className: command.name) { return .unknown }
        return code.menuOnly.otherUse(of: command, from: from.file, behind: press, ignoring: region).place
    }

    /// Swiping to delete, or dragging to move. Unknown for a title that is not known, or that needs no route.
    private func builtInRoute(for wording: Wording) -> Fact<Location> {
        guard let title = wording.shown, !Action.needsNoOtherRoute(title),
            let verb = Action.key(for: title).split(separator: " ").first
        else { return .unknown }
        let isDeletion: Bool = verb == "delete" || verb == "remove"
        guard isDeletion || verb == "move" else { return .absent }
        let editing: SystemMember = isDeletion ? .deletesRows : .movesRows
        var types: [String] = [from.ownerOrFile]
        // The list is often another type than the row that has the menu.
        for _ in 0..<2 {
            types += types.flatMap { code.index.graph.uses(ofType: $0).elements }.map(\.member.ownerOrFile).uniqued()
        }
        func works(_ member: Member) -> Bool {
            member.mentions(editing)
                && !member.uses { $0.calls(.onDelete) }.contains { code.swipes.scrollView(around: $0) != nil }
        }
        return types.uniqued().firstFound { type in
            let method: Member? = code.callbacks(isDeletion ? .deleteRow : .moveRow, of: type).first
            return Fact((method ?? code.index.type(type)?.members.first(where: works))?.location)
        }
    }

    private func otherUse(of wording: Wording) -> Fact<Location> {
        let name: String? = Titles.generatedName(of: wording.original)?.lastComponent
        if let found = name.map({ otherUse(of: Step(.function, $0)) }), !found.isAbsent { return found }
        let start: String? = wording.shown?.pieces(between: Text.gap)[0]
        let texts: [String?] = [wording.written.text?.key, (start?.removingSuffix("...") ?? start)?.trimmed]
        return texts.compactMap { $0?.nonEmpty }.firstFound { code.menuOnly.otherUse(ofTitle: $0, behind: press) }
    }

    /// Whether what the command leads to is reached elsewhere: the function that a thin wrapper calls, the screen that a
    /// state presents, or what the branch for a case does.
    private func otherUse(beyond command: Step) -> Fact<Location> {
        let (name, member) = (command.name, command.member)
        var regions: [Use] = []
        switch command.kind {
        case .screen: break
        case .function:
            let declared: [Member]? = member.map { [$0] + code.index.overrides(named: name, below: $0.ownerOrFile) }
            regions = (declared ?? code.index.outlines(spelling: name)?.flatMap { $0.members(named: name) } ?? [])
                .compactMap(\.root)
            // A requirement that nothing is seen to meet.
            if regions.isEmpty { return .unknown }
        case .state:
            let own: [Use]? = command.isPrivate ? member.map(code.index.graph.uses(of:))?.elements : nil
            guard let users = own?.map(\.member).uniqued() ?? code.index.members(naming: name) else { return .unknown }
            regions = users.flatMap { reactions(to: name, in: $0) }
        case .enumCase: regions = branches(forCase: name)
        }
        return regions.firstFound { region in
            let inner: [Step] = commands(in: region, isThin: command.kind != .function || isWrapper(region.member))
            return inner.filter { $0.name != name }.firstFound { otherUse(of: $0, ignoring: region) }
        }
    }

    /// A function that does more is a command of its own. What only logs does nothing.
    private func isWrapper(_ member: Member) -> Bool {
        let effects: [Trace.Effect] = code.run(member, policy: .none).trace.effects
        return effects.count { $0.acts && !($0.isCall && $0.member.map(code.onlyLogs) == true) }
            <= Limits.stepsOfWrapper
    }

    /// The branches of every `switch` that are taken for a case of this name.
    private func branches(forCase name: String) -> [Use] {
        code.index.graph.uses(named: name).elements.filter(\.isPattern).compactMap { use in
            for (outer, inner) in use.path.reversed() {
                guard case .selection(_, let cases) = outer.kind else { continue }
                return cases.first { $0.patterns.contains { $0 === inner } }.flatMap { use.member.root?.inner($0.body) }
            }
            return nil
        }
    }

    /// The closures that a state shows or runs.
    private func reactions(to state: String, in member: Member) -> [Use] {
        let calls: [Use] = member.uses {
            $0.presentedState == state || ($0.calls(.onChange) && $0["of"]?.refers(to: state) == true)
        }
        return calls.flatMap { $0.node.arguments.map(\.value).filter(\.isClosure).map($0.inner) }
    }

    /// The screens that it makes and, if it is thin, the functions that it calls and the flags that it raises.
    private func commands(in region: Use, isThin: Bool) -> [Step] {
        let made: [TypeInfo] = region.uses { $0.madeType != nil }.compactMap {
            code.type(madeBy: $0.node, in: $0.member.owner)
        }
        let screens: [Step] = made.map(\.name).uniqued().filter(code.isScreen).map { Step(.screen, $0) }
        guard isThin, let run = code.run(to: region, policy: .none) else { return screens }
        let body: Node = region.node.isClosure ? region.node.children[0] : region.node
        var trace: Trace = run.dryRun(.none) { _ = run.execute(body) }
        let flags: [Trace.Effect] = trace.effects.filter { !$0.isCall && $0.values.first?.boolean == true }
        trace.effects.removeAll { !$0.isCall || $0.isResultUsed }
        return screens + Behaviour(trace: trace, in: run, code: code).commands + flags.map { Step(.state, $0.name) }
    }
}
