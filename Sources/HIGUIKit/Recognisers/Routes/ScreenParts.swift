import HIGCode
import HIGModel

/// For a map: finds the app's own controllers and views that a type shows inside itself.
struct ScreenParts {
    private static let viewTypes: Set<String> = ["View", "Scene", "ToolbarContent", "UIViewController"]

    let code: AppCode

    func children(of type: TypeInfo) -> [String] {
        let isController = code.isKind(type.name, of: UIKitNames.controllers)
        let members: [Member] = isController ? embeddingMembers(of: type) : viewMembers(of: type)
        let calls: [Use] = members.filter { !isPresented($0, by: members) }.flatMap {
            $0.uses { $0.calledName != nil }.filter(\.isPartOfView)
        }
        let found: [String] =
            calls.flatMap { views(madeBy: $0, in: type) } + (isController ? embedded(in: members) : [])
        return found.uniqued().filter { $0 != type.name }
    }

    /// The controllers that the type gives to a container or a window, wherever they are made.
    private func embedded(in members: [Member]) -> [String] {
        let sites: [Use] = members.flatMap { $0.uses { $0.names(.embeds) } }
        let values: [CodeValue] = sites.compactMap { site in site.givenValue.flatMap { code.value(of: $0, at: site) } }
        let classes: [String] = values.flatMap(\.flattened).compactMap(code.destinations.screen(shownAs:))
        return classes.filter(code.isScreen)
    }

    private func viewMembers(of type: TypeInfo) -> [Member] {
        type.members.filter { $0.kind != .enumCase && $0.type.map { Self.viewTypes.contains($0.name) } == true }
    }

    /// To set the controllers of the stack around a screen is to leave that screen.
    private func embeddingMembers(of type: TypeInfo) -> [Member] {
        let leaving: [String] = [SystemMember.presents, .navigates, .outerController].flatMap(\.words)
        return type.members.filter { $0.mentions(.embeds) && !$0.mentions(leaving) }
    }

    private func views(madeBy call: Use, in holder: TypeInfo) -> [String] {
        if let own = code.type(madeBy: call.node, in: holder.name), code.isScreen(own.name) { return [own.name] }
        // A function of an `extension View` may apply the app's own `ViewModifier`s.
        let name: String? = call.node.base == nil ? nil : call.node.calledName
        let modifiers: [Member] = name.flatMap { code.index.members(named: $0, of: SwiftUINames.view).first } ?? []
        let applied: [Use] = modifiers.count == 1 ? modifiers[0].uses { $0.madeType != nil } : []
        let types: [String] = ([call] + applied).compactMap { code.type(madeBy: $0.node, in: $0.member.owner)?.name }
        return types.filter { code.isKind($0, of: ["ViewModifier"]) }
    }

    /// Whether a helper's view is used only as a sheet, a destination or a menu.
    private func isPresented(_ helper: Member, by members: [Member]) -> Bool {
        let users: [Member] = members.filter { $0.name != helper.name && $0.mentions([helper.name]) }
        let uses: [Use] = users.flatMap { $0.uses { $0.ownName == helper.name } }
        return !helper.isBody && !uses.isEmpty && !uses.contains(where: \.isPartOfView)
    }
}
