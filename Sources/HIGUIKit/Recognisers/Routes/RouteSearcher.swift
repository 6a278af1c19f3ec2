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
        let unknown = RouteSearch(.unknown)
        guard seesAllUses(of: behaviour.commands), !behaviour.isOpaque, !behaviour.commands.isEmpty
        else { return unknown }
        var searches: [() -> OtherUse] = behaviour.commands.map { command in { exposure(of: command) } }
        var terms: [String] = behaviour.commands.prefix(3).map(\.phrase)
        if let wording {
            guard let title = wording.shown,
                let verb = Action.key(for: title).split(separator: " ").first.map(String.init),
                !Action.needsNoOtherRoute(title)
            else { return unknown }
            if let place = rowEditing(for: verb) { return RouteSearch(.known(place)) }
            searches.append { exposure(of: wording) }
            terms.append("another control with its title")
        }
        searches += behaviour.commands.map { command in { exposure(beyond: command) } }
        for search in searches {
            let found = search()
            if let place = found.place { return RouteSearch(.known(place)) }
            if !found.isCertain { return unknown }
        }
        return RouteSearch(.absent, terms: terms)
    }

    /// Source that is missing cannot use what is private to another file. It might still have a control with the same
    /// title, which is a risk that a note can take and an error cannot.
    private func seesAllUses(of commands: [Step]) -> Bool {
        code.context.hasAllSource || (press == .contextMenu && commands.allSatisfy(\.isPrivate))
    }

    private func exposure(of command: Step, ignoring region: Use? = nil) -> OtherUse {
        // An action of a storyboard's control, or a method of a delegate, has callers that are not in the code.
        if case .function(_, let member?) = command, code.isCalledBySystem(member) {
            return OtherUse(place: member.location)
        }
        if case .screen(let name) = command, code.context.resources.hasDesignedInput(className: name) {
            return OtherUse(isCertain: false)
        }
        return code.menuOnly.otherUse(of: command, from: from.file, behind: press, ignoring: region)
    }

    // MARK: Swipe to delete, and drag to move

    private func rowEditing(for verb: String) -> Location? {
        let isDeletion: Bool = verb == "delete" || verb == "remove"
        guard isDeletion || verb == "move" else { return nil }
        let editing: SystemMember = isDeletion ? .deletesRows : .movesRows
        var types: [String] = [from.ownerOrFile]
        // The list is often another type than the row that has the menu.
        for _ in 0..<2 {
            types += types.flatMap { code.index.graph.uses(ofType: $0).all }.map(\.member.ownerOrFile).uniqued()
        }
        for type in types.uniqued() {
            if let method = code.callbacks(isDeletion ? .deleteRow : .moveRow, of: type).first {
                return method.location
            }
            if let member = code.index.type(type)?.members.first(where: {
                $0.mentions(editing)
                    && !$0.uses { $0.calledName == "onDelete" }.contains { code.swipes.scrollView(around: $0) != nil }
            }) {
                return member.location
            }
        }
        return nil
    }

    // MARK: Titles

    private func exposure(of wording: Wording) -> OtherUse {
        if let name = Titles.generatedName(of: wording.original)?.lastComponent {
            let found = exposure(of: .function(name, nil))
            if found.place != nil || !found.isCertain { return found }
        }
        let shown: String? = wording.shown.map {
            $0.pieces(between: Text.gap)[0].removingSuffix("...") ?? $0.pieces(between: Text.gap)[0]
        }
        for text in [wording.written.text?.key, shown?.trimmed].compactMap({ $0?.nonEmpty }).uniqued() {
            let found = code.menuOnly.otherUse(ofTitle: text, behind: press)
            if found.place != nil || !found.isCertain { return found }
        }
        return OtherUse()
    }

    // MARK: One step further

    /// Whether what the command leads to is reached elsewhere: the function that a thin wrapper calls, the screen that a
    /// state presents, or what the branch for a case does.
    private func exposure(beyond command: Step) -> OtherUse {
        var regions: [(use: Use, isThin: Bool)] = []
        switch command {
        case .screen: break
        case .function(let name, let member):
            let own: [Member] =
                member.map { [$0] + code.index.overrides(named: name, below: $0.ownerOrFile) }
                ?? declarations(named: name)
            regions = own.compactMap { member in member.root.map { ($0, isWrapper(member)) } }
            // A requirement that nothing is seen to meet.
            if regions.isEmpty { return OtherUse(isCertain: false) }
        case .state(let name, let member):
            let files: [Outline]? =
                member?.traits.contains(.private) == true
                ? member.flatMap { code.index.outline(of: $0.file) }.map { [$0] } : code.index.outlines(spelling: name)
            guard let files else { return OtherUse(isCertain: false) }
            regions = files.flatMap { $0.members(naming: name) }.flatMap { reactions(to: name, in: $0) }.map {
                ($0, true)
            }
        case .enumCase(let name): regions = branches(forCase: name).map { ($0, true) }
        }
        for (region, isThin) in regions {
            for inner in commands(in: region, isThin: isThin) where inner.name != command.name {
                let found = exposure(of: inner, ignoring: region)
                if found.place != nil || !found.isCertain { return found }
            }
        }
        return OtherUse()
    }

    /// A function that does more is a command of its own. What only logs does nothing.
    private func isWrapper(_ member: Member) -> Bool {
        let effects: [Trace.Effect] = code.run(member, policy: .none).trace.effects
        return effects.count { $0.acts && !($0.isCall && $0.member.map(code.onlyLogs) == true) }
            <= Limits.stepsOfWrapper
    }

    private func declarations(named name: String) -> [Member] {
        code.index.outlines(spelling: name)?.flatMap { $0.members(named: name) } ?? []
    }

    /// The branches of every `switch` that are taken for a case of this name.
    private func branches(forCase name: String) -> [Use] {
        code.index.graph.uses(named: name).all.filter(\.isPattern).compactMap { use in
            for (outer, inner) in use.path.reversed() {
                guard case .selection(_, let cases) = outer.kind else { continue }
                return cases.first { $0.patterns.contains { $0 === inner } }.flatMap { use.member.root?.inner($0.body) }
            }
            return nil
        }
    }

    /// The closures that a state shows or runs.
    private func reactions(to state: String, in member: Member) -> [Use] {
        member.uses {
            $0.presentedState == state || ($0.calledName == "onChange" && $0["of"]?.refers(to: state) == true)
        }.flatMap { call in
            call.node.arguments.map(\.value).filter(\.isClosure).map(call.inner)
        }
    }

    private func commands(in region: Use, isThin: Bool) -> [Step] {
        var found: [Step] = region.uses { $0.calledName != nil }.compactMap { call in
            if let type = call.node.madeType.flatMap({ code.index.declaredType($0, seenFrom: call.member.owner) }),
                code.isScreen(type.name)
            {
                return .screen(type.name)
            }
            guard isThin, case .block = call.ancestors.last?.kind, let name = call.node.calledName,
                !name.startsWithCapital || call.member.goesByPosition
            else { return nil }
            return functionCommand(name, call)
        }
        guard isThin else { return found.uniqued() }
        // A flag that the wrapper raises may be what a button elsewhere raises too.
        found += region.uses {
            if case .assignment("", _, let value) = $0.kind, case .boolean(true) = value.kind { true } else { false }
        }
        .compactMap { $0.node.children.first?.lastName }.map { .state($0.withoutSigil, nil) }
        return found.uniqued()
    }

    /// Nil for a call of the system's, and for a view's modifier.
    private func functionCommand(_ name: String, _ call: Use) -> Step? {
        if sequence(first: call.node, next: \.base).contains(where: { $0.calledName?.startsWithCapital == true }),
            !call.member.goesByPosition
        {
            return nil
        }
        guard let run = code.run(to: call, policy: .none) else { return nil }
        let trace: Trace = run.dryRun(.none) { _ = run.execute(call.node) }
        var own = Trace()
        own.effects = trace.effects.filter { $0.location == call.location }
        return Behaviour(trace: own, in: run, code: code).commands.first
    }
}
