import HIGCode
import HIGModel

/// The `switch`es of an app that make a screen for each case of an enum.
final class Routers {
    private struct Branch {
        /// The enums that have every case of the `switch`, which is all that its patterns say of its subject.
        let enums: [TypeInfo]
        /// Nil where it hands on what the case carries, as in `case .settings(let page): page.view()`.
        let screen: String?
        /// Whether it is in a view's `body`, where most choose a layout or a state.
        let isInBody: Bool
        /// Whether it shows signs of routing: it makes a controller, or the content of a sheet, or many kinds of view.
        let isRouting: Bool
    }

    /// Cases for which a `switch` shows another state of the same screen.
    private static let states: Set<String> = [
        "error", "failed", "failure", "loading", "loaded", "empty", "idle", "success", "display", "content",
    ]
    /// A `switch` that picks a part of a screen, such as a badge, has few views to pick from.
    private static let mostKindsOfPart: Int = 3

    private unowned let code: AppCode
    private var enumsByCase: [String: [TypeInfo]] = [:]
    private var branchesByCase: [String: [Branch]] = [:]
    /// By their names, the members in which an enum makes its own screens.
    private var makers: [String: [(type: TypeInfo, screens: [String])]] = [:]

    init(_ code: AppCode, in outlines: [Outline]) {
        self.code = code
        let members: [Member] = outlines.flatMap(\.members)
        for member in members where member.kind == .enumCase {
            if let type = member.owner.flatMap(code.index.type) { enumsByCase[member.name, default: []].append(type) }
        }
        let switches: [Use] = code.sites(in: outlines, mentioning: ["switch"]) { $0.cases != nil }
        for site in switches { read(site) }
    }

    /// The screen for a case. `type` is its enum, where the case does not say so itself.
    func screen(for symbol: Symbol, of type: String? = nil) -> String? {
        let branches: [Branch] = branches(for: symbol.name, of: symbol.type ?? type)
        let screens: [String] = branches.compactMap { $0.screen ?? innerScreen(for: symbol, in: $0) }.uniqued()
        return screens.count == 1 ? screens.first : nil
    }

    /// The screens of an enum of tabs, given the name of the member that makes them.
    func tabs(madeBy name: String, in holder: TypeInfo) -> [String] {
        let found: [(type: TypeInfo, screens: [String])] = makers[name] ?? []
        guard found.count == 1, found[0].type.inherited.contains("CaseIterable") || holder.mentions(["TabView"]) else {
            return []
        }
        return found[0].screens
    }

    private func branches(for name: String, of type: String?) -> [Branch] {
        let all: [Branch] = Self.states.contains(name) ? [] : branchesByCase[name] ?? []
        if let type, code.index.declaredType(type)?.kind != .protocol, type.utf8.count > 1 {
            return all.filter { $0.enums.contains { $0.name.lastComponent == type.lastComponent } }
        }
        // Where an enum that makes no screens has the case too, the name alone may as well mean that one.
        let routed: Set<String> = Set(all.flatMap(\.enums).map(\.name))
        let isShared: Bool = (enumsByCase[name] ?? []).contains { !routed.contains($0.name) }
        let apart: [Branch] = all.filter { branch in
            !branch.isInBody && (!isShared || branch.isRouting || branch.enums.contains(where: isPushed))
        }
        // Of two enums with the case, one that the other carries is named only inside a case of that other.
        let owners: [TypeInfo] = apart.flatMap(\.enums)
        let carried: Set<String> = Set(
            owners.flatMap { type in type.carriedTypes.filter { $0 != type.name.lastComponent } })
        return apart.filter { $0.enums.contains { !carried.contains($0.name.lastComponent) } }
    }

    private func isPushed(_ type: TypeInfo) -> Bool { !code.destinations.stackDestinations(for: type.name).isEmpty }

    private func innerScreen(for symbol: Symbol, in branch: Branch) -> String? {
        guard let declared = branch.enums.first?.members(named: symbol.name).first(where: { $0.kind == .enumCase }),
            let type = declared.payloadTypes.first ?? nil
        else { return nil }
        if let given = symbol.operands?.first { return given.value.symbol.flatMap { screen(for: $0, of: type.name) } }
        return declared.defaultPayload.flatMap { branches(for: $0, of: type.name).first?.screen }
    }

    private func read(_ site: Use) {
        let cases: [Node.Case] = site.node.cases ?? []
        let names: [String] = cases.flatMap(\.caseNames)
        let enums: [TypeInfo] = (names.first.flatMap { enumsByCase[$0] } ?? []).filter { type in
            names.allSatisfy { !type.members(named: $0).isEmpty }
        }
        guard !enums.isEmpty else { return }
        let screens: [String?] = cases.map { code.destinations.view(in: $0.body, of: site.member, depth: 2) }
        guard screens.contains(where: { $0 != nil }), !drawsOneView(screens, at: site) else { return }
        let own: TypeInfo? =
            site.node.children.first?.lastName == "self" ? enums.first { $0.name == site.member.owner } : nil
        let isInBody: Bool =
            own == nil && site.member.type?.name == "View" && site.member.parameters.isEmpty && site.showingCall == nil
        let isVaried: Bool = Set(screens.compactMap { $0 }).count > Self.mostKindsOfPart
        for (option, screen) in zip(cases, screens) {
            let isRouting: Bool = isVaried || opens(screen, at: site)
            let branch = Branch(
                enums: own.map { [$0] } ?? enums, screen: screen, isInBody: isInBody, isRouting: isRouting)
            for name in option.caseNames { branchesByCase[name, default: []].append(branch) }
        }
        if let own { makers[site.member.name, default: []].append((own, screens.compactMap { $0 })) }
    }

    private func opens(_ screen: String?, at site: Use) -> Bool {
        site.showingCall != nil || screen.map { !code.isKind($0, of: ["View"]) } == true
    }

    /// A `switch` that makes the same view for all its cases only dresses it, as one that picks an icon does.
    private func drawsOneView(_ screens: [String?], at site: Use) -> Bool {
        screens.count > 1 && Set(screens).count == 1 && !opens(screens[0], at: site)
    }
}

extension TypeInfo {
    /// The names of the types that its cases carry first.
    fileprivate var carriedTypes: [String] { members.compactMap { $0.payloadTypes.first??.name.lastComponent } }
}

extension Node {
    /// Those of a `switch`.
    var cases: [Case]? { if case .selection(_, let cases) = kind { cases } else { nil } }

    /// Such as `.post(id)`.
    var isCaseWithValues: Bool {
        if case .call(let callee, _) = kind, case .member(nil, _) = callee.kind { true } else { false }
    }
}

extension Node.Case {
    /// The enum cases that it is taken for.
    var caseNames: [String] { patterns.compactMap { $0.calledName ?? $0.lastName } }
}

extension Use {
    /// The innermost sheet or navigation destination whose content it is part of.
    var showingCall: Node? {
        path.last { outer, inner in
            outer.calledName.map(SwiftUINames.showing.keys.contains) == true && inner.isClosure
        }?.outer
    }
}
