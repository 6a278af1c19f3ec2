import HIGCode
import HIGModel

/// Reads peeks, their pops and the actions of the controllers that they show.
struct Peeks {
    let code: AppCode

    func read(into screens: ScreenBuilder) {
        let outlines: [Outline] = code.outlines(about: [.peeks])
        let methods: [Member] = registered(code.callbacks(.peek, in: outlines))
        var reached: Set<Member> = []
        for (method, found) in zip(methods, code.map(methods) { Self(code: $0).peek(of: $1) }) {
            guard var (peek, surface) = found else { continue }
            let actions: Member? = peek.shows.value.flatMap { code.callbacks(.previewActions, of: $0).first }
            if let actions, !reached.contains(actions) {
                peek.menu = menu(
                    of: actions, shownAs: peek.shows.value, commits: commits(of: method), reached: &reached)
            } else if actions == nil, !peek.shows.isUnknown {
                peek.menu = Menu()
            }
            let sources: [PressedViews.Attachment] = code.views(of: method.ownerOrFile).attachments.filter {
                $0.object == nil
            }
            if surface != .links { peek.marksRow = marksRow(method, sources: sources) }
            if surface != .links, sources.contains(where: \.isOnCells) { surface = .cells }
            if let shown = peek.shows.value { addControls(of: shown, to: screens) }
            let isOnlyInput: Bool = !sources.isEmpty && OtherInput(code: code).isAbsent(in: method.ownerOrFile)
            screens.edit(surface, in: method) { item in
                item.peek = .known(peek)
                item.completeGestures = isOnlyInput ? Gesture.Kind.all : []
                item.buttons.isComplete = isOnlyInput
                item.contextMenus.isComplete = !mayHaveContextMenu(method.ownerOrFile)
            }
        }
        // Preview actions have no other use, so one in a helper that was not reached is a peek's all the same.
        let helpers: [Member] = code.members(about: .peeks, mentioning: Tables.names(of: .action, in: .peek))
        for actions in code.callbacks(.previewActions, in: outlines) + helpers where !reached.contains(actions) {
            let commits: [Member] = code.callbacks(.pop, of: actions.ownerOrFile)
            let menu = menu(of: actions, shownAs: actions.owner, commits: commits, reached: &reached)
            if !menu.entries.isEmpty { screens.editScreen(of: actions) { $0.previewActions.entries += menu.entries } }
        }
    }

    static func registrations(in code: AppCode) -> [Use] {
        code.sites(about: .peeks, mentioning: SystemMember.registersPeek.words) { node in
            node.arguments.count == 2 && node.calls(.registersPeek)
        }
    }

    /// Where every registration names `self` as the delegate, the peek of a type that has none is never asked for.
    private func registered(_ methods: [Member]) -> [Member] {
        let calls: [Use] = Self.registrations(in: code)
        guard !calls.isEmpty, calls.allSatisfy({ ["self", "this"].contains($0.node.arguments.first?.value.lastName) })
        else { return methods }
        let registering: Set<String> = Set(calls.map(\.member.ownerOrFile))
        let inherited: Set<String> = Set(registering.flatMap(code.index.lineage))
        return methods.filter {
            $0.callback?.surface == .links || inherited.contains($0.ownerOrFile)
                || code.isKind($0.ownerOrFile, of: registering) || !code.seesWhole($0.ownerOrFile, about: .peeks)
        }
    }

    private func commits(of peek: Member) -> [Member] {
        code.callbacks(.pop, inFamilyOf: peek.ownerOrFile).filter { $0.callback?.surface == peek.callback?.surface }
    }

    private func load(of type: String) -> Member? {
        code.index.declaredType(type)?.members.first { SystemMember.loadsView.has($0.name) }
    }

    /// Whether it looks a row up, or takes its view for a cell.
    private func findsRow(_ method: Member, in trace: Trace) -> Bool {
        let casts: [Use] = method.uses {
            if case .cast(_, let type) = $0.kind { code.isKind(type.name, of: UIKitNames.cells) } else { false }
        }
        return !casts.isEmpty || trace.effects.contains { $0.isCall && $0.is(.findsRow) }
    }

    /// The controls that a controller always adds to its view as it loads.
    private func addControls(of type: String, to screens: ScreenBuilder) {
        guard let load = load(of: type), load.mentions(MenuNames.controls),
            code.index.type(type)?.mentions(.hides) == false
        else { return }
        let added: [Trace.Effect] = code.run(load, policy: .ownHelpers).trace.effects.filter { effect in
            effect.is(.addsSubview) && effect.receiver.identity?.lowercasingFirst == "view" && effect.conditions.isEmpty
                && effect.values.first?.typeName.map(MenuNames.controls.contains) == true
        }
        guard !added.isEmpty else { return }
        screens.editScreen(of: load) {
            $0.buttons.elements = added.map { Button(Action(at: $0.location, title: .unknown)) }
        }
    }

    /// Nil where the method always returns nil.
    private func peek(of method: Member) -> (Peek, Surface)? {
        let run = code.interpreter(in: method)
        let shown: [CodeValue] = run.run().flattened
        if shown.isEmpty, let place = run.trace.unreadCode {
            code.index.noteUnresolved("The peek is too intricate to follow", at: place)
        }
        guard !shown.isEmpty else { return nil }
        var peek = Peek(at: method.location)
        peek.deed = method.deed
        let classes: [String?] = shown.map(Destinations.screenClass).uniqued()
        peek.shows = Fact(classes.count == 1 ? classes[0] : nil, isPartial: true)
        (peek.width, peek.height) = size(of: shown, in: run) ?? peek.shows.value.flatMap(ownSize) ?? (nil, nil)
        addPop(to: &peek, of: method)
        return (peek, method.callback?.surface == .links ? .links : findsRow(method, in: run.trace) ? .cells : .view)
    }

    /// What the run last gave one of the controllers.
    private func size(of controllers: [CodeValue], in run: Interpreter) -> (Double?, Double?)? {
        let last: Trace.Effect? = run.trace.effects.last {
            SystemMember.preferredSize.has($0.name) && controllers.map(\.identity).contains($0.receiver.identity)
        }
        guard let size = last?.values.first else { return nil }
        return size.object.map { (run.field("width", of: $0).number, run.field("height", of: $0).number) } ?? (nil, nil)
    }

    /// The size that a controller gives itself when it loads.
    private func ownSize(of type: String) -> (Double?, Double?)? {
        guard let load = load(of: type), load.mentions(.preferredSize) else { return nil }
        let run = code.run(load)
        return size(of: [run.frame.receiver], in: run)
    }

    private func addPop(to peek: inout Peek, of method: Member) {
        let commits: [Member] = commits(of: method)
        if let commit = commits.first(where: { !code.isInert(code.plainTrace(of: $0)) }) {
            let run = code.interpreter(in: commit, policy: .all)
            let controller = run.unknown(at: commit.location)
            run.run(with: [1: controller])
            let presented: [CodeValue] = run.trace.effects.flatMap(\.shown)
            let showsOwn: [Bool] = presented.map { $0.identity == controller.identity }
            let other: Fact<String> =
                showsOwn.contains(true) || presented.isEmpty ? .unknown : code.destinations.screen(in: run.trace)
            peek.pop = .known(
                Pop(at: method.location, opens: !presented.isEmpty && !showsOwn.contains(false) ? .absent : other))
        } else if !commits.isEmpty || code.seesWhole(method.ownerOrFile, about: .peeks) {
            peek.pop = .absent
            peek.emptyCommit = commits.first?.location
        } else {
            code.index.noteUnresolved("The commit method may be in code that is not here", at: method.location)
        }
    }

    /// Nil unless the peek is registered for a whole list, and all that is done with its context was seen.
    private func marksRow(_ method: Member, sources: [PressedViews.Attachment]) -> Bool? {
        guard !sources.isEmpty, sources.allSatisfy(\.isOnWholeList) else { return nil }
        let run = code.interpreter(in: method)
        run.run(with: [0: run.unknown(at: method.location, isTracked: true)])
        let isSet: Bool = run.trace.effects.contains { SystemMember.sourceRect.has($0.name) }
        if isSet || run.entered.contains(where: { $0.mentions(.sourceRect) }) { return true }
        let isHandedOn: Bool = run.trace.effects.contains { effect in
            effect.values.contains { $0.isTracked && $0.unknown?.name.mentions(".") != true }
        }
        return isHandedOn || run.trace.unreadCode != nil ? nil : false
    }

    private func menu(of actions: Member, shownAs screen: String?, commits: [Member], reached: inout Set<Member>)
        -> Menu
    {
        let run = code.interpreter(in: actions)
        let result = run.run()
        let isHelper = actions.callback == nil
        let made: [CodeValue] = run.objects.filter { $0.place == .peek }.map(CodeValue.object)
        reached.formUnion(run.entered)
        let commitSteps: [[String]] = commits.map(steps).filter { !$0.isEmpty }
        let reader = ActionReader(run, code: code, offeredBy: .peek)
        reader.handlerArguments = [run.unknown(at: actions.location), run.frame.receiver]
        reader.complete = { action, behaviour in
            // An action that prepares the controller first, say for editing, does more than open it.
            let acting: [Trace.Effect] = behaviour.trace.effects.filter { !$0.isResultUsed }
            let showsItself: Bool = !isHelper && acting.count == 1 && acting[0].shown.contains { $0.identity == "self" }
            action.opens = Fact(showsItself ? screen : nil, isPartial: true)
            action.isSameAsCommit = commitSteps.contains(behaviour.steps)
        }
        return MenuTranslator(reader, at: actions.location).countedMenu(
            isHelper ? .list(of: made) : result, hasRoot: false)
    }

    /// Empty for a commit that only shows what it is given, since a handler's one call of `present` may show anything.
    private func steps(of commit: Member) -> [String] {
        let run = code.run(commit, policy: .none)
        let behaviour = Behaviour(trace: run.trace, in: run, code: code)
        return behaviour.commands.isEmpty ? [] : behaviour.steps
    }

    private func mayHaveContextMenu(_ type: String) -> Bool {
        !code.callbacks(.menuConfiguration, inFamilyOf: type).isEmpty || code.index.unseenSuperclass(of: type) != nil
            || code.index.type(type)?.mentions(Tables.names(of: .menuInteraction)) == true
    }
}
