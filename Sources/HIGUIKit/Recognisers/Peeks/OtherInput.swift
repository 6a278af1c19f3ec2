import HIGCode
import HIGModel

/// Decides whether a view controller takes any input besides force. Whatever cannot be ruled out counts as some.
struct OtherInput {
    private static let inputCallbacks: Set<Callback.Kind> = [
        .leadingSwipe, .trailingSwipe, .deleteRow, .moveRow, .editMode, .menuConfiguration, .showsEditMenu,
    ]

    let code: AppCode

    func isAbsent(in name: String) -> Bool {
        let types: [TypeInfo] = code.declaredLineage(of: name)
        guard code.isKind(name, of: UIKitNames.controllers), code.seesWhole(name, about: .peeks),
            !types.contains(where: { takesInput($0, depth: 0) }),
            !types.contains(where: { code.context.resources.hasDesignedInput(className: $0.name) })
        else { return false }
        // A subclass may add the input.
        return !code.index.hasSubclass(of: name)
    }

    /// Whether it makes another object the delegate of a view.
    static func delegatesElsewhere(_ part: TypePart) -> Bool {
        let uses: [Use] = part.members.filter { $0.mentions(.delegate) }.flatMap { $0.uses { $0.names(.delegate) } }
        return uses.compactMap(\.assignedValue).contains { !["self", "this"].contains($0.lastName) && !$0.isNull }
    }

    private func takesInput(_ type: TypeInfo, depth: Int) -> Bool {
        if type.mentions(RouteNames.inputs) || type.mentions(["@IBAction", "IBAction"])
            || type.parts.contains(where: Self.delegatesElsewhere)
        {
            return true
        }
        if hasActingRecognizer(type) { return true }
        return type.members.contains { member in
            guard let kind = member.callback?.kind else {
                return usedTypes(in: member).contains { mayTakeInput($0, seenFrom: type, depth: depth) }
            }
            // Touches that are read for their force alone are no other input.
            if kind == .touches { return member.mentions(.touchLocation) || !type.mentions(ForceNames.force) }
            return kind == .tap ? !code.plainTrace(of: member).isInert : Self.inputCallbacks.contains(kind)
        }
    }

    private func hasActingRecognizer(_ type: TypeInfo) -> Bool {
        let count: Int = type.uses(mentioning: SystemMember.addsRecognizer.words) { $0.calls(.addsRecognizer) }.count
        guard count > 0 else { return false }
        let actions: [Member] = code.views(of: type.name).attachments.compactMap { attachment in
            attachment.object.flatMap { Recognizers.action(of: $0, in: attachment.run) }
        }
        return actions.count { code.plainTrace(of: $0).isInert } < count
    }

    /// The type of a property, and those that the code makes, casts to or names.
    private func usedTypes(in member: Member) -> [String] {
        var names: [String] = member.isStored ? [member.type?.name].compactMap { $0 } : []
        member.body?.walk { node, _ in
            switch node.kind {
            case .cast(_, let type), .declaration(_, let type?, _): names.append(type.name)
            case .call(let callee, _):
                let made: Node? = callee.lastName == "init" ? callee.base : member.makesInstance(node) ? callee : nil
                names += [made?.lastName].compactMap { $0 }
            case .member(let base?, "self"), .member(let base?, "class"): names += [base.lastName].compactMap { $0 }
            default: break
            }
        }
        return names.filter(\.startsWithCapital).uniqued()
    }

    /// A view of the app's is looked into. A type that is not seen may be a view with input of its own.
    private func mayTakeInput(_ name: String, seenFrom user: TypeInfo, depth: Int) -> Bool {
        guard let type = code.index.declaredType(name, seenFrom: user.name) else {
            return !code.index.system.contains(name)
                && code.index.globals(named: name, seenFrom: user.parts[0].location.file).isEmpty
        }
        guard type.kind == .class, type.name != user.name, !code.isKind(type.name, of: UIKitNames.controllers) else {
            return false
        }
        guard code.isKind(type.name, of: ["UIView", "UIGestureRecognizer"]) else {
            return code.index.unseenSuperclass(of: type.name) != nil
        }
        return depth > 1 || code.isKind(type.name, of: Set(RouteNames.inputs))
            || code.context.resources.hasDesignedInput(className: type.name)
            || code.declaredLineage(of: type.name).contains { takesInput($0, depth: depth + 1) }
    }
}
