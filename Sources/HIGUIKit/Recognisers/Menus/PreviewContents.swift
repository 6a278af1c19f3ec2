import HIGCode
import HIGModel

/// Looks into what a context menu's custom preview shows: the controls in it, and the objects that its views need.
struct PreviewContents {
    /// One call in the code that builds the preview.
    private struct Part {
        let use: Use
        /// The modifiers on it and on the views around it, innermost first.
        let modifiers: [Use]
        /// The app's views that it is inside.
        let owners: [String]
    }

    let code: AppCode

    /// The controls that a controller makes, if it serves only as a preview.
    func controls(ofController name: String) -> [Location] {
        guard let type = code.index.declaredType(name), type.mentions(MenuNames.controls), !type.mentions(.hides),
            code.menuOnly.contains(type: type.name, behind: .preview)
        else { return [] }
        return type.uses(mentioning: MenuNames.controls) { $0.madeType.map(MenuNames.controls.contains) == true }.map(
            \.location)
    }

    /// The controls and the missing objects of the preview that a SwiftUI closure builds.
    func read(_ preview: Use, into menu: inout ContextMenu) {
        let parts: [Part] = parts(of: preview)
        menu.previewControls = parts.filter(isVisibleControl).map { $0.use.member.location(ofNameIn: $0.use.node) }
            .uniqued()
        let missing: [(object: Located<String>, part: Part)] = parts.flatMap { part in
            missingObjects(of: part).map { ($0, part) }
        }
        menu.missingObjects = missing.map(\.object).uniqued(by: \.value)
        // The view that the preview's own code makes, around the one that lacks an object.
        let outermost: String? = missing.first.flatMap {
            $0.part.owners.first?.lastComponent ?? $0.part.use.node.calledName
        }
        let made: Part? = parts.first { $0.use.member === preview.member && $0.use.node.calledName == outermost }
        menu.previewLocation = made?.use.location ?? preview.location
    }

    private func parts(of preview: Use) -> [Part] {
        var parts: [Part] = []
        var visited: Set<[Location]> = []
        func visit(_ root: Use, modifiers outer: [Use], owners: [String]) {
            guard outer.count < Limits.depth, parts.count < Limits.stepsOfDryRun,
                visited.insert([root.location] + outer.filter(isInjection).map(\.location)).inserted
            else { return }
            for use in root.uses(where: { $0.calledName != nil || $0.lastName != nil })
            where use.isPartOfView(below: root) {
                let modifiers: [Use] = use.modifiers(below: root) + outer
                if use.node.calledName != nil { parts.append(Part(use: use, modifiers: modifiers, owners: owners)) }
                if let type = view(madeBy: use), !owners.contains(type.name),
                    let body = type.members(named: SwiftUINames.body).first?.root
                {
                    visit(body, modifiers: modifiers, owners: owners + [type.name])
                }
                for helper in helpers(namedBy: use) { visit(helper, modifiers: modifiers, owners: owners) }
            }
        }
        visit(preview, modifiers: [], owners: [])
        return parts
    }

    private func view(madeBy use: Use) -> TypeInfo? {
        guard let name = use.node.calledName, name.startsWithCapital,
            let type = code.index.declaredType(name, seenFrom: use.member.owner)
        else { return nil }
        return code.isKind(type.name, of: [SwiftUINames.view]) ? type : nil
    }

    /// The type's own properties and functions that build a part of the view.
    private func helpers(namedBy use: Use) -> [Use] {
        guard let name = use.node.ownName, let owner = use.member.owner else { return [] }
        let members: [Member] = code.index.declaredType(owner)?.members(named: name) ?? []
        return members.filter { !$0.isStored && $0.givesView && !$0.isBody }.compactMap(\.root)
    }

    // MARK: Controls

    private func isVisibleControl(_ part: Part) -> Bool {
        guard let name = part.use.node.calledName, SwiftUINames.controls.contains(name),
            code.index.declaredType(name, seenFrom: part.use.member.owner) == nil,
            !part.modifiers.contains(where: { $0.node.calls(oneOf: SwiftUINames.disguises) }),
            part.owners.allSatisfy({ code.menuOnly.contains(type: $0, behind: .preview) })
        else { return false }
        // A helper that the row shares may leave its controls out of the preview.
        return code.menuOnly.contains(part.use, behind: .preview)
    }

    // MARK: Environment

    private func missingObjects(of part: Part) -> [Located<String>] {
        guard let type = view(madeBy: part.use) else { return [] }
        let needs: [Located<String>] = type.members.compactMap { need(of: $0, in: type) }
        guard !needs.isEmpty, let supplied = suppliedTypes(by: part.modifiers) else { return [] }
        return needs.filter { !supplied.contains($0.value.lastComponent) }
    }

    private func need(of member: Member, in type: TypeInfo) -> Located<String>? {
        guard member.isStored, !member.isOptional else { return nil }
        if member.attributeNames.contains("@Environment") {
            return member.wrappedType.map { Located($0.name, at: member.location) }
        }
        // An environment object is looked for only when it is read.
        let isRead: Bool = type.members.contains { user in
            user.givesView && user.uses { $0.refers(to: member.name) }.contains(where: \.isPartOfView)
        }
        guard member.attributeNames.contains("@EnvironmentObject"), isRead else { return nil }
        return member.type.map { Located($0.name, at: member.location) }
    }

    private func isInjection(_ modifier: Use) -> Bool { modifier.node.calls(oneOf: SwiftUINames.injections) }

    /// Nil where one of the modifiers may supply anything.
    private func suppliedTypes(by modifiers: [Use]) -> Set<String>? {
        var types: Set<String> = []
        for modifier in modifiers {
            guard isInjection(modifier) else {
                var entered: Set<Member> = []
                if mayInject(modifier, entered: &entered) { return nil }
                continue
            }
            // With two arguments it sets a key path's value.
            guard modifier.node.arguments.count == 1, let node = modifier.node.arguments.first?.value else { continue }
            guard let type = code.value(of: node, at: modifier)?.leaves.first?.typeName,
                code.index.declaredType(type)?.kind != .protocol
            else { return nil }
            types.formUnion(code.index.lineage(of: type).map(\.lastComponent))
        }
        return types
    }

    /// Whether a modifier or a container of the app's own holds an injection, itself or through another.
    private func mayInject(_ call: Use, entered: inout Set<Member>) -> Bool {
        guard let name = call.node.calledName else { return false }
        let made: String? =
            name == "modifier" ? call.node.arguments.first?.value.madeType : name.startsWithCapital ? name : nil
        if name == "modifier", made == nil { return true }
        let members: [Member] =
            made.map { code.index.declaredType($0, seenFrom: call.member.owner)?.members ?? [] }
            ?? Array(code.index.members(named: name, of: SwiftUINames.view).joined())
        return members.contains { member in
            if member.mentions(Array(SwiftUINames.injections)) { return true }
            guard member.givesView, entered.insert(member).inserted else { return false }
            return member.uses { $0.calledName?.startsWithCapital == false }.contains {
                mayInject($0, entered: &entered)
            }
        }
    }
}

extension Use {
    var isPartOfView: Bool { isPartOfView(below: nil) }

    /// False inside a closure that runs on a tap, or builds a sheet, a menu or a link's destination.
    func isPartOfView(below root: Use?) -> Bool {
        !path.dropFirst(root?.ancestors.count ?? 0).contains { outer, inner in
            guard let name = outer.calledName, let argument = outer.arguments.first(where: { $0.value === inner })
            else { return false }
            if SwiftUINames.elsewhere.contains(name) { return true }
            guard outer.view == .button || outer.view == .link else {
                return outer.view == .menu([]) && argument.label != "label" && inner.isClosure
            }
            // An app's own link takes a case first, where SwiftUI's takes a title.
            let hasValue: Bool = outer["value"] != nil || (outer.view == .link && outer.arguments[0].value.isShorthand)
            let trailing: Node? = !hasValue ? outer.arguments.first(where: \.isTrailing)?.value : nil
            return (outer["action"] ?? outer["destination"] ?? trailing) === inner
        }
    }

    /// The calls around it, innermost first: the modifiers on it and on its containers, and the containers.
    fileprivate func modifiers(below root: Use) -> [Use] {
        var found: [Use] = []
        var inner = self
        while inner.ancestors.count > root.ancestors.count, let outer = inner.outer {
            if outer.node.calledName != nil {
                let isInsideArgument: Bool = outer.node.arguments.contains { $0.value === inner.node }
                // What an overlay holds is outside the modifiers that come before it, but inside those after.
                if !isInsideArgument || outer.node.base == nil { found.append(outer) }
            }
            inner = outer
        }
        return found
    }
}
