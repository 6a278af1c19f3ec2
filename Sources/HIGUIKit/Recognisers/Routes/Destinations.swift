import HIGCode
import HIGModel

/// Finds the screen that a handler opens: one that it presents, or one that a state presents. Each needs a known type.
struct Destinations {
    let code: AppCode

    /// The class of a view controller or a view that a run made.
    static func screenClass(of value: CodeValue) -> String? {
        guard let type = value.typeName, value.symbol == nil, value.text == nil else { return nil }
        // Declared as any controller, it may be of any class.
        return type == "UIViewController" && value.unknown?.clues.staticPath != type ? nil : type
    }

    func screen(openedBy method: Member) -> Fact<String> { screen(in: code.run(method, policy: .all).trace) }

    func tap(answeredBy method: Member) -> Gesture {
        let trace = code.run(method, policy: .all).trace
        var tap = Gesture(.tap, at: method.location, opens: screen(in: trace))
        // A router that all screens share may go anywhere, which says nothing of this one.
        let own = trace.effects.filter { $0.shows && code.index.member(around: $0.location)?.owner == method.owner }
        if tap.opens.isUnknown { tap.mayOpen = own.flatMap(\.shown).compactMap(screen(shownAs:)).uniqued() }
        return tap
    }

    func screen(openedBy behaviour: Behaviour, in run: Interpreter) -> Fact<String> {
        guard behaviour.hasHandler else { return behaviour.identity.isAbsent ? .absent : .unknown }
        let direct: Fact<String> = screen(in: behaviour.trace)
        return direct.isUnknown ? behaviour.trace(under: .all, in: run).map(screen(in:)) ?? direct : direct
    }

    /// What a `NavigationLink` opens, given its destination or its value.
    func screen(linkedTo value: CodeValue) -> Fact<String> {
        if case .closure(_, _, let body, let frame) = value.function?.code {
            return Fact(view(in: body, of: frame.member), isPartial: true)
        }
        guard let type = value.flattened.first?.typeName else { return .unknown }
        guard !code.isScreen(type) else { return .known(type) }
        let screens: [String?] = code.index.graph.uses(ofType: type).elements.flatMap { use -> [String?] in
            guard let call = use.outer?.outer?.node, call.calledName == "navigationDestination",
                code.value(of: use.node, at: use)?.typeName == type
            else { return [] }
            return [call.arguments.last.flatMap { view(in: $0.value, of: use.member) }]
        }
        return Fact(screens.onlyOne ?? nil, isPartial: true)
    }

    /// The one view or controller of the app's that the code shows. One that takes only closures frames another.
    func view(in node: Node, of member: Member) -> String? {
        var entered: Set<Member> = [member]
        func views(in node: Node) -> [String] {
            if let type = code.type(madeBy: node, in: member.owner), code.isScreen(type.name) {
                let framed: [String] =
                    node.arguments.allSatisfy { $0.value.closureParameters?.isEmpty == true }
                    ? node.children.flatMap(views) : []
                return framed.isEmpty ? [type.name] : framed
            }
            // What a modifier is given is not the view itself.
            if node.calledName?.startsWithCapital == false, let base = node.base, base.lastName != "self" {
                return views(in: base)
            }
            let helpers: [Member] =
                node.base == nil
                ? node.lastName.flatMap { code.index.declaredType(member.ownerOrFile)?.members(named: $0) } ?? [] : []
            let bodies: [Node] = helpers.filter { $0.givesView && entered.insert($0).inserted }.compactMap(
                \.body)
            return (node.children + bodies).flatMap(views)
        }
        return views(in: node).onlyOne
    }

    func screen(in trace: Trace) -> Fact<String> {
        if trace.isInert { return .absent }
        var opening: [Trace.Effect] = trace.effects.filter { !$0.shown.isEmpty }
        var screens: [String?] = opening.flatMap(\.shown).map(screen(shownAs:))
        if opening.isEmpty {
            opening = trace.effects.filter { screen(behind: $0) != nil }
            screens = opening.map(screen(behind:))
        }
        guard let screen = screens.onlyOne ?? nil else { return .unknown }
        // Where it does something else instead on some paths, the screen is only one of its outcomes.
        let hasOtherOutcome: Bool = trace.effects.contains { other in
            other.isCall && other.acts && opening.allSatisfy { $0.conditions.exclude(other.conditions) }
        }
        return hasOtherOutcome ? .unknown : .known(screen)
    }

    /// The screen that a controller or a view is, or that it frames.
    func screen(shownAs value: CodeValue) -> String? {
        guard let type = Self.screenClass(of: value) else { return nil }
        guard UIKitNames.frames.contains(type) else { return type }
        // What a stack holds is in a closure, of which the value keeps only the place.
        guard SwiftUINames.stacks.contains(type), let place = value.unknown?.location,
            let member = code.index.member(around: place)
        else { return nil }
        return member.node(at: place).flatMap { view(in: $0, of: member) }
    }

    /// What a sheet shows once the effect has set its state.
    private func screen(behind effect: Trace.Effect) -> String? {
        guard !effect.isResultUsed, effect.values.first?.isReset != true,
            let state = effect.isCall ? effect.receiver.unknown?.clues.property : effect.member, state.isStored,
            let type = state.owner.flatMap(code.index.type)
        else { return nil }
        let sheets: [Use] = type.uses(mentioning: ["$\(state.name)"]) { $0.presentedState == state.name }
        return sheets.compactMap { sheet in sheet.node.arguments.last.flatMap { view(in: $0.value, of: sheet.member) } }
            .onlyOne
    }
}

extension Trace.Effect {
    var shows: Bool { isCall && (self.is(.presents) || self.is(.navigates) || self.is(.performsSegue)) }

    /// The controllers that it shows, alerts aside.
    var shown: [CodeValue] {
        guard shows, let first = values.first, first.symbol == nil else { return [] }
        return first.flattened.filter { Tables.types[$0.typeName ?? ""]?.place != .alert }
    }
}

extension Array where Element: Hashable {
    fileprivate var onlyOne: Element? { Set(self).count == 1 ? first : nil }
}
