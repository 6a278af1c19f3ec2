import HIGCode
import HIGModel

/// For a map: finds the app's own controllers and views that a type shows inside itself.
struct ScreenParts {
    private static let viewTypes: Set<String> = ["View", "Scene", "ToolbarContent", "UIViewController"]

    let code: AppCode

    func children(of type: TypeInfo) -> [String] {
        let isController = code.isKind(type.name, of: ["UIViewController"])
        let members: [Member] = isController ? embeddingMembers(of: type) : viewMembers(of: type)
        let calls: [Use] = members.filter { !isPresented($0, by: members) }.compactMap(\.root).flatMap { root in
            root.uses { $0.calledName != nil }.filter { $0.isPartOfView(below: root) }
        }
        let found: [String] = calls.flatMap { views(madeBy: $0, in: type) } + (isController ? embedded(by: type) : [])
        return found.uniqued().filter { $0 != type.name }
    }

    /// The controllers that the type gives to a container or a window, wherever they are made.
    func embedded(by type: TypeInfo) -> [String] {
        let sites: [Use] = embeddingMembers(of: type).flatMap {
            $0.uses { $0.names(.embeds) }
        }
        let values: [CodeValue] = sites.compactMap { site in
            site.givenValue.flatMap { code.value(of: $0, at: site) }
        }
        let classes: [String] = values.flatMap(\.flattened).compactMap(code.destinations.screen(shownAs:))
        return classes.uniqued().filter { $0 != type.name && code.isScreen($0) }
    }

    /// The views that the type puts into menus and bars.
    func viewsInMenus(of type: TypeInfo) -> [String] {
        let made: [Use] = viewMembers(of: type).flatMap { $0.uses { $0.madeType != nil } }
        let inMenus: [Use] = made.filter { use in
            use.path.contains { outer, inner in outer.calls(oneOf: SwiftUINames.menuBuilders) && inner.isClosure
            }
        }
        return inMenus.compactMap { code.type(madeBy: $0.node, in: type.name)?.name }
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
        if let type = code.type(madeBy: call.node, in: holder.name),
            code.isScreen(type.name) || code.isKind(type.name, of: ["ViewModifier"])
        {
            return [type.name]
        }
        return call.node.base == nil ? [] : call.node.calledName.map(modifiers(appliedBy:)) ?? []
    }

    /// The app's `ViewModifier`s that a function of an `extension View` applies.
    private func modifiers(appliedBy name: String) -> [String] {
        let functions: [Member] = code.index.members(named: name, of: "View").first ?? []
        guard functions.count == 1 else { return [] }
        let made: [TypeInfo] = functions[0].uses { $0.madeType != nil }.compactMap {
            code.type(madeBy: $0.node, in: nil)
        }
        return made.map(\.name).filter { code.isKind($0, of: ["ViewModifier"]) }
    }

    /// Whether a helper's view is used only as a sheet, a destination or a menu.
    private func isPresented(_ helper: Member, by members: [Member]) -> Bool {
        let roots: [Use] = members.filter { $0.name != helper.name && $0.mentions([helper.name]) }.compactMap(\.root)
        let areParts: [Bool] = roots.flatMap { root -> [Bool] in
            let uses: [Use] = root.uses {
                $0.lastName == helper.name && ($0.base == nil || $0.base?.lastName == "self")
            }
            return uses.map { $0.isPartOfView(below: root) }
        }
        return helper.name != "body" && !areParts.isEmpty && !areParts.contains(true)
    }
}
