import HIGCode
import HIGModel

/// Finds the screen that a handler opens: one that it presents, one that a state presents, or one that a router makes
/// for a case.
final class Destinations {
    /// Classes that say nothing of which screen is inside.
    private static let frames: Set<String> = Set(
        ["UIViewController", "UINavigationController", "UIHostingController", "AnyView"] + SwiftUINames.stacks)
    private static let routingWords: [String] = [
        "push", "open", "navigat", "present", "show", "sheet", "route", "path", "append", "destination", "cover",
        "modal", "page", "screen", "go", "tab", "select", "send",
    ]

    /// What shows when something fails is not where a control leads.
    static func withoutErrors(_ policy: CallPolicy) -> CallPolicy {
        var changed: CallPolicy = policy
        changed.entersErrorHandlers = false
        return changed
    }

    private unowned let code: AppCode
    private(set) lazy var routers: Routers = Routers(code, in: code.allOutlines)
    private var branchesByCase: [String: [Use]] = [:]

    init(_ code: AppCode) {
        self.code = code
    }

    /// The class of a view controller or a view that a run made.
    static func screenClass(of value: CodeValue) -> String? {
        guard let type = value.typeName, value.symbol == nil, value.text == nil else { return nil }
        // Declared as any controller, it may be of any class.
        return type == "UIViewController" && value.unknown?.clues.staticPath != type ? nil : type
    }

    /// The values that a run showed, with nil for one that cannot be told.
    static func presented(in trace: Trace) -> [CodeValue?] {
        trace.effects.filter(\.isCall).flatMap { effect -> [CodeValue?] in
            if effect.name.hasPrefix("performSegue") { return [nil] }
            guard RouteNames.presenting.contains(effect.name), effect.member == nil, let first = effect.values.first,
                first.symbol == nil
            else { return [] }
            return first.flattened.filter { $0.typeName != "UIAlertController" }
        }
    }

    func screen(openedBy method: Member) -> Fact<String> {
        let run: Interpreter = code.interpreter(in: method, policy: Self.withoutErrors(.all))
        run.run()
        return screen(in: run.trace)
    }

    func screen(openedBy behaviour: Behaviour, in run: Interpreter) -> Fact<String> {
        guard behaviour.hasHandler else { return behaviour.identity.isAbsent ? .absent : .unknown }
        let direct: Fact<String> = screen(in: behaviour.trace)
        guard direct.isUnknown, let trace = behaviour.trace(under: Self.withoutErrors(.all), in: run) else {
            return direct
        }
        return screen(in: trace)
    }

    /// What a `NavigationLink` opens, given its destination or its value.
    func screen(linkedTo value: CodeValue) -> Fact<String> {
        if case .closure(_, _, let body, let frame) = value.function?.code {
            return Fact(view(in: body, of: frame.member), isPartial: true)
        }
        if let symbol = value.symbol { return Fact(screen(forCase: symbol), isPartial: true) }
        guard let type = value.flattened.first?.typeName else { return .unknown }
        return Fact(code.isScreen(type) ? type : screen(forValuesOf: type), isPartial: true)
    }

    /// The first of the app's views or controllers that the code makes. One that takes only closures frames another.
    func view(in node: Node, of member: Member, depth: Int = 0) -> String? {
        var made: [(name: String, isFrame: Bool)] = []
        var helpers: [Member] = []
        node.walk { inner, _ in
            if let type = code.type(madeBy: inner, in: member.owner), code.isScreen(type.name) {
                made.append((type.name, isFrame(inner)))
            } else if let name = inner.lastName, inner.base == nil, depth < 2 {
                helpers +=
                    code.index.declaredType(member.home)?.members(named: name).filter { $0.type?.name == "View" } ?? []
            }
        }
        if let found = made.first(where: { !$0.isFrame }) ?? made.first { return found.name }
        return helpers.lazy.compactMap { helper in
            helper.body.flatMap { self.view(in: $0, of: helper, depth: depth + 1) }
        }.first
    }

    private func isFrame(_ call: Node) -> Bool {
        guard call.arguments.allSatisfy(\.value.isContent), let content = call.arguments.first(where: \.isTrailing)
        else { return false }
        return content.value.contains { code.type(madeBy: $0, in: nil).map { code.isScreen($0.name) } == true }
    }

    /// The branches of every `switch` that are taken for a case of this name.
    func branches(forCase name: String) -> [Use] {
        if let known = branchesByCase[name] { return known }
        let members: [Member] = code.index.outlines(spelling: name)?.flatMap { $0.members(naming: name) } ?? []
        let switches: [Use] = members.flatMap { $0.uses { $0.cases != nil } }
        let found: [Use] = switches.flatMap { use in
            (use.node.cases ?? []).filter { $0.caseNames.contains(name) }.map { use.inner($0.body) }
        }
        branchesByCase[name] = found
        return found
    }

    func screen(in trace: Trace) -> Fact<String> {
        if trace.isInert { return .absent }
        var screens: [String?] = Self.presented(in: trace).map { $0.flatMap(screen(shownAs:)) }
        if screens.isEmpty { screens = trace.effects.compactMap(screen(behind:)) }
        screens = screens.uniqued()
        return Fact(screens.count == 1 ? screens[0] : nil, isPartial: true)
    }

    /// Those that a run opened on any of its paths.
    func allScreens(in trace: Trace) -> [String] {
        let presented: [String] = Self.presented(in: trace).compactMap { $0.flatMap(screen(shownAs:)) }
        let indirect: [String] = trace.effects.compactMap { screen(behind: $0) ?? column(shownBy: $0) }
        return (presented + indirect).uniqued().filter { code.isScreen($0) || $0.hasSuffix("Controller") }
    }

    /// The screen that a controller or a view is, or that it frames.
    func screen(shownAs value: CodeValue) -> String? {
        guard let type = Self.screenClass(of: value) else { return nil }
        guard Self.frames.contains(type) else { return type }
        // What a stack holds is in a closure, of which the value keeps only the place.
        guard SwiftUINames.stacks.contains(type), let place = value.unknown?.location else { return nil }
        let members: [Member] = code.index.outline(of: place.file)?.members(naming: type) ?? []
        let call: Use? = members.flatMap { $0.uses { $0.range == place.range } }.first
        return call.flatMap { view(in: $0.node, of: $0.member) }
    }

    /// For a split view's `show(.secondary)`.
    private func column(shownBy effect: Trace.Effect) -> String? {
        guard effect.name == "show", let column = effect.values.first?.symbol?.name,
            let relationship = RouteNames.columns[column]
        else { return nil }
        let settings: [Use] = code.sites(in: code.allOutlines, mentioning: ["setViewController"]) {
            $0.calledName == "setViewController" && $0["for"]?.lastName == column
        }
        let values: [CodeValue] = settings.compactMap { site in
            site.node.arguments.first.flatMap { code.value(of: $0.value, at: site) }
        }
        let screens: [String] = values.compactMap(screen(shownAs:)).uniqued()
        return screens.count == 1 ? screens.first : code.context.resources.controllerClass(of: .column(relationship))
    }

    private func screen(behind effect: Trace.Effect) -> String? {
        guard !effect.isResultUsed, effect.values.first?.isReset != true else { return nil }
        if let symbol = effect.values.first?.symbol, Self.mayNavigate(effect.name),
            let found = screen(forCase: symbol, of: effect.member?.parameters.first?.type?.name)
        {
            return found
        }
        guard let state = effect.isCall ? effect.receiver.unknown?.clues.property : effect.member, state.isStored,
            let type = state.owner.flatMap(code.index.type)
        else { return nil }
        let sheets: [Use] = type.members.filter { $0.mentions(["$\(state.name)"]) }.flatMap {
            $0.uses { $0.presentedState == state.name }
        }
        return sheets.lazy.flatMap { sheet in
            sheet.node.arguments.filter(\.value.isClosure).map { ($0.value, sheet.member) }
        }
        .compactMap { self.view(in: $0, of: $1) }.first
    }

    /// The rules ask about few cases, for which it does not pay to lex the whole app.
    private func screen(forCase symbol: Symbol, of type: String? = nil) -> String? {
        guard !code.readsEveryScreen else { return routers.screen(for: symbol, of: type) }
        return Routers(code, in: code.index.outlines(spelling: symbol.name) ?? []).screen(for: symbol, of: type)
    }

    /// `play(.large)` is no route to where a `switch` on some size draws a view.
    private static func mayNavigate(_ name: String) -> Bool { routingWords.contains(where: name.lowercased().mentions) }

    /// The content of each `navigationDestination(for: T.self)`.
    func stackDestinations(for type: String) -> [(content: Node, member: Member)] {
        (code.index.uses(ofType: type) ?? []).compactMap { use in
            guard let call = use.outer?.outer?.node, call.calledName == "navigationDestination",
                let content = call.arguments.last?.value
            else { return nil }
            return (content, use.member)
        }
    }

    private func screen(forValuesOf type: String) -> String? {
        let screens: [String] = stackDestinations(for: type).compactMap { view(in: $0.content, of: $0.member) }
        return screens.uniqued().count == 1 ? screens.first : nil
    }
}

extension Node {
    /// Whether it is a closure that is given nothing, as the content of a frame is.
    fileprivate var isContent: Bool {
        if case .closure(let parameters, _, _) = kind { parameters.isEmpty } else { false }
    }
}
