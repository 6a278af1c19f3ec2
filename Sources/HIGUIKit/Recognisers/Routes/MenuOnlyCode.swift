import HIGCode
import HIGModel

/// Tells the code that only one kind of press reaches: what answers the press, and each function or view that is used
/// only there. Code counts as hidden only where all its uses were seen.
final class MenuOnlyCode {
    enum Press: Hashable {
        case contextMenu, peek, force
        /// A context menu's custom preview.
        case preview
    }

    private enum Subject: Hashable {
        case member(Member)
        case type(String)
        case state(String, path: String)
    }

    private typealias Query = Pair<Subject, Press>

    private unowned let code: AppCode
    private var answers: [Query: Bool] = [:]
    /// Those answered with no since the outermost was asked.
    private var denied: [Query] = []
    private let declarations: Cache<Pair<String, Member.Kind>, Bool> = Cache()
    private let titles: Cache<Pair<String, Press>, OtherUse> = Cache()
    private var depth: Int = 0
    /// The app's own modifiers that hand a closure on to `contextMenu`.
    private lazy var wrappers: Set<String> = Set(
        code.members(about: .contextMenus, mentioning: ["contextMenu"])
            .filter { $0.owner == "View" && $0.parameters.contains { $0.isBuilder } }.map(\.name))

    init(_ code: AppCode) {
        self.code = code
    }

    func contains(_ use: Use, behind press: Press) -> Bool {
        if answers(press, use) { return true }
        let file: SourceFile = use.member.file
        let states: [String] = use.enclosingCalls.filter(\.argument.value.isClosure).compactMap(\.call.presentedState)
        return states.contains { state in
            answer(.state(state, path: file.path), press) {
                otherUse(of: .state(state, nil), from: file, behind: press).isHidden
            }
        } || contains(use.member, behind: press)
    }

    func contains(type name: String, behind press: Press) -> Bool {
        answer(.type(name), press) {
            guard code.isScreen(name) || code.isKind(name, of: ["ViewModifier"]),
                let file = code.index.declaredType(name)?.declaration?.location.file
            else { return false }
            return otherUse(of: .screen(name), from: file, behind: press).isHidden
                && !code.context.resources.hasDesignedInput(className: name)
        }
    }

    /// Whether anything in the app declares a member of this name and kind.
    func isDeclared(_ name: String, as kind: Member.Kind, near file: SourceFile) -> Bool {
        func declared(in outline: Outline) -> Member? { outline.members(named: name).first { $0.kind == kind } }
        return code.index.outline(of: file).flatMap(declared) != nil
            || declarations.value(for: Pair(name, kind)) {
                code.index.graph.first(spelling: name, declared).answer != nil
            }
    }

    /// Where code that the press is not needed for calls, sends, sets or opens the same.
    func otherUse(of command: Step, from file: SourceFile, behind press: Press, ignoring region: Use? = nil)
        -> OtherUse
    {
        var member: Member?
        var spellings: [String] = [command.name.lastComponent]
        switch command {
        case .function(_, let declared):
            member = declared
            spellings = declared?.spellings ?? spellings
        case .state(let name, let declared):
            member = declared
            if declared?.hasUnmarkedOverrides == true { spellings += ["_\(name)", "set\(name.uppercasingFirst)"] }
        case .enumCase, .screen: break
        }
        var exposure = OtherUse()
        for spelling in spellings where exposure.place == nil {
            let name: String = if case .state = command { command.name } else { spelling }
            func search(_ outline: Outline) -> Location? {
                for user in outline.members(naming: spelling) where user !== member {
                    for use in user.uses(where: { $0.refers(to: name) || $0.string == name || $0.string == "\(name):" })
                    where counts(use, as: command) {
                        exposure.hasUse = true
                        if use.isInside(region) || contains(use, behind: press) { continue }
                        return use.location
                    }
                }
                return nil
            }
            if let member, member.traits.contains(.private) {
                exposure.place = code.index.outline(of: member.file).flatMap(search)
            } else {
                let found = code.index.graph.first(spelling: spelling, from: file, search)
                exposure.place = found.answer
                if !found.isCertain { exposure.isCertain = false }
            }
        }
        return exposure
    }

    /// Where code that the press is not needed for has the same title or key.
    func otherUse(ofTitle text: String, behind press: Press) -> OtherUse {
        titles.value(for: Pair(text, press)) {
            let key = Action.key(for: text)
            let found = code.index.graph.first(spelling: "\"\(text)") { outline in
                outline.members(quoting: text).lazy.flatMap { $0.uses { $0.string.map(Action.key) == key } }
                    .first { !contains($0, behind: press) }?.location
            }
            return OtherUse(place: found.answer, isCertain: found.isCertain)
        }
    }

    private func contains(_ member: Member, behind press: Press) -> Bool {
        answer(.member(member), press) {
            guard code.isCalledBySystem(member) else {
                return otherUse(of: .function(member.name, member), from: member.file, behind: press).isHidden
            }
            return member.owner.map { contains(type: $0, behind: press) } ?? false
        }
    }

    /// A question that leads back to itself, or too far, is answered with no.
    private func answer(_ subject: Subject, _ press: Press, _ decide: () -> Bool) -> Bool {
        let question = Query(subject, press)
        if let known = answers[question] { return known }
        guard depth < Limits.depth / 4 else { return false }
        let start = denied.count
        denied.append(question)
        answers[question] = false
        depth += 1
        let isHidden = decide()
        depth -= 1
        // What was denied on the way may have rested on a no to this one, and no answer may hang on which came first.
        for later in denied[start...] where isHidden { answers[later] = nil }
        if isHidden || depth == 0 { denied.removeSubrange(start...) }
        answers[question] = isHidden
        return isHidden
    }

    /// Whether the place is in the very code that answers the press.
    private func answers(_ press: Press, _ use: Use) -> Bool {
        let kind: Callback.Kind? = use.member.callback?.kind
        let calls: [(call: Node, argument: Node.Argument)] = use.enclosingCalls
        let isInConfiguration: Bool =
            kind == .menuConfiguration || use.member.type?.name == "UIContextMenuConfiguration"
            || calls.contains { $0.call.madeType == "UIContextMenuConfiguration" }
        switch press {
        case .contextMenu:
            return isInConfiguration
                || calls.contains { call, argument in
                    guard let name = call.calledName, argument.label != "primaryAction" else { return false }
                    // A swipe that cannot work is no way round the menu.
                    if name == "swipeActions", let root = use.member.root {
                        return code.swipes.scrollView(around: root.inner(call)) != nil
                    }
                    return name == "contextMenu" || name == "ContextMenu"
                        || (wrappers.contains(name) && argument.value.isClosure)
                }
        case .preview:
            if isInConfiguration {
                return !calls.contains { $0.call.madeType == "UIAction" || $0.argument.label == "actionProvider" }
            }
            return calls.contains { $0.argument.label == "preview" && $0.call.calledName == "contextMenu" }
        case .peek: return kind == .previewActions || calls.contains { $0.call.madeType == "UIPreviewAction" }
        case .force: return ForceCommands.threshold(over: use) != nil
        }
    }

    private func counts(_ use: Use, as command: Step) -> Bool {
        switch command {
        case .function(_, let member): return mayMean(member, use)
        case .state(_, let member): return mayMean(member, use) && use.setsState
        case .enumCase: return use.node.lastName != nil && !use.isPattern && !use.isCompared
        case .screen(let name): return use.member.owner != name
        }
    }

    /// A bare name, or one on `self`, in a type that is not related means that type's own member.
    private func mayMean(_ member: Member?, _ use: Use) -> Bool {
        guard let owner = member?.owner, let user = use.member.owner, use.node.lastName != nil,
            !code.index.system.contains(owner)
        else { return true }
        if case .member(let base, _) = use.node.kind, base?.lastName != "self" { return true }
        let scopes: [String] = Array(sequence(first: user, next: \.enclosingName))
        return scopes.contains { code.index.lineage(of: $0).contains(owner) }
            || code.index.lineage(of: owner).contains(user)
            || code.index.declaredType(user)?.kind == .protocol
    }
}

/// What a search for uses outside hidden code found.
struct OtherUse {
    var place: Location?
    /// Whether any use was seen, hidden or not. Code with none may be called in ways that leave no trace.
    var hasUse: Bool = false
    var isCertain: Bool = true

    var isHidden: Bool { place == nil && hasUse && isCertain }
}

extension Node {
    /// For a sheet, an alert or their like, the state whose binding shows it.
    var presentedState: String? {
        guard let name = calledName, SwiftUINames.opening.contains(name) else { return nil }
        return SwiftUINames.bindingLabels.lazy.compactMap { self[$0]?.lastName?.withoutSigil }.first
    }
}

extension Use {
    func isInside(_ region: Use?) -> Bool {
        guard let region else { return false }
        return region.node === node || ancestors.contains { $0 === region.node }
    }

    fileprivate var isCompared: Bool {
        if case .binary(let name, _, _) = ancestors.last?.kind { name == "==" || name == "!=" } else { false }
    }

    /// Whether it sets, changes or binds the state that it names. Resetting it, and presenting on it, are no uses.
    fileprivate var setsState: Bool {
        if let value = assignedValue {
            switch value.kind {
            case .null, .boolean(false), .number(0), .string(""): return false
            default: return true
            }
        }
        if let method = outer?.call, method.node.base === node {
            return method.node.calls(.changesState)
        }
        if case .unary("&", _) = ancestors.last?.kind { return true }
        let isBinding: Bool = sequence(first: node, next: \.base).contains {
            $0.lastName?.hasPrefix("$") == true && $0.lastName != "$0"
        }
        return isBinding && ancestors.last?.presentedState == nil
    }
}
