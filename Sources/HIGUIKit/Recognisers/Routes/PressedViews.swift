import HIGCode
import HIGModel

/// The interactions and recognisers that a type adds to its views, and which of those views have its peek or its menu.
struct PressedViews {
    struct Attachment {
        let site: Use
        /// Equal for one view, wherever in the type it is named.
        let view: String
        /// Whether the view is a table, a collection view or one of their cells.
        let isOnCells: Bool
        /// Whether it is the table or the collection view itself.
        let isOnWholeList: Bool
        /// Nil for the registration of a peek.
        let object: Object?
        let run: Interpreter

        var role: SystemType.Role? { object?.role }
    }

    let attachments: [Attachment]

    fileprivate init(of type: String, code: AppCode) {
        let words: [String] = [SystemMember.addsInteraction, .addsRecognizer, .registersPeek].flatMap(\.words)
        let sites: [Use] = code.index.type(type)?.uses(mentioning: words) { $0.calls(oneOf: words) } ?? []
        attachments = sites.flatMap { Self.attachments(at: $0, code: code) }
    }

    /// The surfaces whose press it competes with.
    func surfaces(of attachment: Attachment) -> [Surface] {
        let isPressed: Bool = attachments.contains { other in
            (other.object == nil || other.role == .menuInteraction) && other.view == attachment.view
                && !other.site.excludes(attachment.site)
        }
        return (attachment.isOnCells ? [.cells] : []) + (isPressed ? [.view] : [])
    }

    private static func attachments(at site: Use, code: AppCode) -> [Attachment] {
        let isPeek = site.node.calls(.registersPeek)
        guard let argument = site.node.arguments.last?.value, let run = code.run(to: site), !code.isDead(site) else {
            return []
        }
        let written: Node? = isPeek ? argument : site.node.base
        let view: CodeValue = written.map(run.evaluate)?.leaves.first { !$0.isNothing } ?? run.frame.receiver
        // A view without a name of its own is known only by how its function spells it.
        let spelling: String = "\(site.member.name) \(written.map { site.member.location(of: $0).text } ?? "")"
        let name: String = view.identity.flatMap { $0.hasPrefix("#") ? nil : $0.lowercasingFirst } ?? spelling
        let isList = isList(view, named: name, in: site.member.ownerOrFile, code: code)
        let isCell: Bool =
            name != "self"
            && (code.isKind(view.typeName, of: UIKitNames.cells) || RouteNames.dequeuing.contains(where: name.mentions))
        let added: CodeValue = isPeek ? .nothing : run.evaluate(argument)
        let objects: [Object?] = isPeek ? [nil] : (run.assignedValue(of: added) ?? added).leaves.compactMap(\.object)
        return objects.map {
            Attachment(site: site, view: name, isOnCells: isList || isCell, isOnWholeList: isList, object: $0, run: run)
        }
    }

    private static func isList(_ view: CodeValue, named name: String, in type: String, code: AppCode) -> Bool {
        if name == "view" { return code.isKind(type, of: UIKitNames.listControllers) }
        return code.isKind(view.typeName, of: UIKitNames.lists)
    }
}

extension AppCode {
    func views(of type: String) -> PressedViews { pressedViews.value(for: type) { PressedViews(of: type, code: self) } }
}

extension Use {
    /// Whether the two are in different branches of one condition.
    fileprivate func excludes(_ other: Use) -> Bool {
        zip(path, other.path).contains { own, others in
            guard own.outer === others.outer, own.inner !== others.inner else { return false }
            switch own.outer.kind {
            case .branch, .selection: return true
            default: return false
            }
        }
    }
}
