import HIGCode
import HIGModel

/// Runs the action of each long press, to see what it does at a move of the finger.
struct LongPressActions {
    private static let type: String = Tables.names(of: .recognizer(.longPress))[0]

    let code: AppCode

    var all: [LongPressAction] {
        actions().uniqued(by: \.method).map { method, made in

            code.sheets.follow(method)
            var site = method.site
            site.related = made.map { [Located("The long press is made here", at: $0)] } ?? []
            return read(method, at: site)
        }
    }

    private func actions() -> [(method: Member, made: Location?)] {
        let outlines: [Outline] = code.outlines(about: [.longPresses])
        let sites: [Use] = code.sites(in: outlines, mentioning: [Self.type] + SystemMember.addsTarget.words) {
            $0.madeType == Self.type || $0.calls(.addsTarget)
        }
        var actions: [(method: Member, made: Location?)] = sites.compactMap { site in
            guard let run = code.run(to: site) else { return nil }
            guard site.node.calls(.addsTarget) else {
                let method: Member? = run.evaluate(site.node).object.flatMap { Recognizers.action(of: $0, in: run) }
                return method.map { ($0, site.location) }
            }
            let values: [CodeValue] = site.node.arguments.map { run.evaluate($0.value) }
            guard let action = values.last, site.node.base.map(run.evaluate)?.typeName == Self.type else { return nil }
            return Recognizers.method(action, of: values[0], in: run).map { ($0, site.location) }
        }
        // The type of an action's parameter shows a storyboard's recogniser too.
        let outlets: [Member] = outlines.flatMap(\.members).filter { $0.traits.contains(.calledBySystem) }
        actions += outlets.filter { $0.parameters.map(\.type?.name) == [Self.type] }.map { ($0, nil) }
        for (className, selector) in code.context.resources.designedLongPresses {
            let name = selector.pieces(between: ":")[0]
            let methods: [Member] = code.declaredLineage(of: className).flatMap(\.members).filter {
                $0.kind == .function && $0.spellings.contains(name)
            }
            if methods.count == 1 { actions.append((methods[0], nil)) }
        }
        return actions
    }

    private func read(_ method: Member, at site: CodeSite) -> LongPressAction {
        let run = code.interpreter(in: method, policy: .allOwn)
        let press = run.makeObject(Self.type, fields: [], at: method.location)
        var asks = false
        run.uiKit?.onRead = { name, owner in
            asks =
                asks || SystemMember.repeatGuard.has(name)
                || (owner?.object === press && !SystemMember.statelessReads.has(name))
        }
        run.run(with: [0: .object(press)])
        let effects: [Trace.Effect] = run.trace.effects
        // A store gives the same result however often it is made, and a drag is meant to follow each move.
        let isDrag: Bool =
            effects.contains { $0.is(.touchLocation) } && effects.contains { !$0.isCall && $0.is(.position) }
        let acting: [Trace.Effect] = effects.filter { effect in
            effect.isCall ? effect.acts && !effect.is(.isIdempotent) : effect.values.contains { $0.size > 0 }
        }
        let isHandedOn: Bool = effects.contains { effect in
            effect.values.contains { $0.flattened.contains { $0.object === press } }
                || (effect.receiver.object === press && !effect.is(.statelessReads))
        }
        let isGuarded: Bool =
            asks || effects.contains(where: endsGesture) || acting.allSatisfy { isUndone($0, by: effects) }
        return LongPressAction(
            site, acts: !isDrag && !acting.isEmpty,
            isGuarded: isGuarded ? true : isHandedOn || run.trace.unreadCode != nil ? nil : false)
    }

    /// Whether it removes a recogniser, or disables anything that is not known to be a view or a bar item.
    private func endsGesture(_ effect: Trace.Effect) -> Bool {
        effect.is(.endsGesture)
            || (effect.is(.isEnabled) && !code.isKind(effect.receiver.typeName, of: ["UIView", "UIBarButtonItem"]))
    }

    /// Whether an effect hangs on something that the run also sets, as in `guard !isShowing else { return }; isShowing = true`.
    private func isUndone(_ effect: Trace.Effect, by all: [Trace.Effect]) -> Bool {
        // A property is `editing` to its setter and `isEditing` to its getter.
        func plain(_ name: String) -> String {
            let bare = name.withoutSigil
            return (bare.removingPrefix("is") ?? bare.removingPrefix("set") ?? bare).lowercased()
        }
        let asked = Set<String>(
            effect.conditions.subjects.flatMap { $0.split { !$0.isLetter && !$0.isNumber } }.map { plain(String($0)) })
        return all.contains { (!$0.isCall || $0.name.hasPrefix("set")) && asked.contains(plain($0.name)) }
    }
}
