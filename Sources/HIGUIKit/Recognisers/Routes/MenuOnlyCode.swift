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

    private struct Query: Hashable {
        let step: Step
        /// Of the file where the search starts.
        let path: String
        let press: Press
    }

    private unowned let code: AppCode
    private var answers: [Query: Bool] = [:]
    /// Those answered with no since the outermost was asked.
    private var denied: [Query] = []
    private let declarations: Cache<Pair<String, Member.Kind>, Bool> = Cache()
    private let titles: Cache<Pair<String, Press>, Fact<Location>> = Cache()
    private var depth: Int = 0
    /// The app's own modifiers that hand a closure on to `contextMenu`.
    private lazy var wrappers: Set<String> = Set(
        code.members(about: .contextMenus, mentioning: SystemMember.contextMenu.words)
            .filter { $0.extendsView && $0.parameters.contains { $0.isBuilder } }.map(\.name))

    init(_ code: AppCode) { self.code = code }

    func contains(_ use: Use, behind press: Press) -> Bool {
        if answers(press, use) { return true }
        let member = use.member
        let states: [String] = use.enclosingCalls.filter(\.argument.value.isClosure).compactMap(\.call.presentedState)
        if states.contains(where: { isHidden(Step(.state, $0), from: member.file, behind: press) }) { return true }
        if code.isCalledBySystem(member) { return contains(type: member.ownerOrFile, behind: press) }
        return isHidden(Step(.function, member.name, member), from: member.file, behind: press)
    }

    func contains(type name: String, behind press: Press) -> Bool {
        guard code.isScreen(name) || code.isKind(name, of: ["ViewModifier"]),
            let file = code.index.declaredType(name)?.declaration?.location.file
        else { return false }
        return isHidden(Step(.screen, name), from: file, behind: press)
            && !code.context.resources.hasDesignedInput(className: name)
    }

    /// Whether anything in the app declares a member of this name and kind.
    func isDeclared(_ name: String, as kind: Member.Kind, near file: SourceFile) -> Bool {
        func declared(in outline: Outline) -> Member? { outline.members(named: name).first { $0.kind == kind } }
        return code.index.outline(of: file).flatMap(declared) != nil
            || declarations.value(for: Pair(name, kind)) {
                code.index.graph.first(spelling: name, declared).value != nil
            }
    }

    /// Where code that the press is not needed for calls, sends, sets or opens the same.
    /// `hasUse` is set where any use was seen, hidden or not.
    func otherUse(of step: Step, from file: SourceFile, behind press: Press, ignoring region: Use? = nil)
        -> (place: Fact<Location>, hasUse: Bool)
    {
        var spellings: [String] = step.member?.spellings ?? [step.name.lastComponent]
        if step.kind == .state, step.member?.language.has(.unmarkedOverrides) == true {
            spellings += ["_\(step.name)", "set\(step.name.uppercasingFirst)"]
        }
        var hasUse = false
        let place: Fact<Location> = spellings.firstFound { spelling in
            let name: String = step.kind == .state ? step.name : spelling
            func search(_ outline: Outline) -> Location? {
                for user in outline.members(naming: spelling) where user !== step.member {
                    let named: [Use] = user.uses { $0.refers(to: name) || $0.string == name || $0.string == "\(name):" }
                    for use in named where counts(use, as: step) {
                        hasUse = true
                        if !use.isInside(region), !contains(use, behind: press) { return use.location }
                    }
                }
                return nil
            }
            guard step.isPrivate else { return code.index.graph.first(spelling: spelling, from: file, search) }
            return Fact(step.member.flatMap { code.index.outline(of: $0.file) }.flatMap(search))
        }
        return (place, hasUse)
    }

    /// Where code that the press is not needed for has the same title or key.
    func otherUse(ofTitle text: String, behind press: Press) -> Fact<Location> {
        titles.value(for: Pair(text, press)) {
            let key = Action.key(for: text)
            return code.index.graph.first(spelling: "\"\(text)") { outline in
                outline.members(quoting: text).lazy.flatMap { $0.uses { $0.string.map(Action.key) == key } }
                    .first { !contains($0, behind: press) }?.location
            }
        }
    }

    /// A question that leads back to itself, or too far, is answered with no. So is one about code with no use at all,
    /// which may be called in ways that leave no trace.
    private func isHidden(_ step: Step, from file: SourceFile, behind press: Press) -> Bool {
        let query = Query(step: step, path: file.path, press: press)
        if let known = answers[query] { return known }
        guard depth < Limits.depth / 4 else { return false }
        let start = denied.count
        denied.append(query)
        answers[query] = false
        depth += 1
        let found = otherUse(of: step, from: file, behind: press)
        let isHidden: Bool = found.hasUse && found.place.isAbsent
        depth -= 1
        // What was denied on the way may have rested on a no to this one, and no answer may hang on which came first.
        for later in denied[start...] where isHidden { answers[later] = nil }
        if isHidden || depth == 0 { denied.removeSubrange(start...) }
        answers[query] = isHidden
        return isHidden
    }

    /// Whether the place is in the very code that answers the press.
    private func answers(_ press: Press, _ use: Use) -> Bool {
        let kind: Callback.Kind? = use.member.callback?.kind
        let calls: [(call: Node, argument: Node.Argument)] = use.enclosingCalls
        let isInConfiguration: Bool =
            kind == .menuConfiguration || use.member.type.flatMap { Tables.types[$0.name]?.role } == .configuration
            || calls.contains { $0.call.makes(.configuration) }
        switch press {
        case .contextMenu:
            return isInConfiguration
                || calls.contains { call, argument in
                    guard let name = call.calledName, argument.label != "primaryAction" else { return false }
                    // A swipe that cannot work is no way round the menu.
                    if call.calls(.swipeActions), let root = use.member.root {
                        return code.swipes.scrollView(around: root.inner(call)) != nil
                    }
                    return call.calls(.contextMenu) || (wrappers.contains(name) && argument.value.isClosure)
                }
        case .preview:
            if isInConfiguration {
                return !calls.contains { $0.call.makes(.action) || $0.argument.label == "actionProvider" }
            }
            return calls.contains { $0.argument.label == "preview" && $0.call.calls(.contextMenu) }
        case .peek: return kind == .previewActions || calls.contains { $0.call.makes(.action, in: .peek) }
        case .force: return ForceCommands.threshold(over: use) != nil
        }
    }

    private func counts(_ use: Use, as step: Step) -> Bool {
        switch step.kind {
        case .function: mayMean(step.member, use)
        case .state: mayMean(step.member, use) && use.setsState
        case .enumCase: use.node.lastName != nil && !use.isPattern && !use.isCompared
        case .screen: use.member.owner != step.name
        }
    }

    /// A bare name, or one on `self`, in a type that is not related means that type's own member.
    private func mayMean(_ member: Member?, _ use: Use) -> Bool {
        guard let owner = member?.owner, let user = use.member.owner, use.node.lastName != nil,
            !code.index.system.contains(owner)
        else { return true }
        if case .member(let base, _) = use.node.kind, base?.lastName != "self" { return true }
        return sequence(first: user, next: \.enclosingName).contains { code.index.areRelated($0, owner) }
            || code.index.declaredType(user)?.kind == .protocol
    }
}

extension Sequence {
    /// The first answer that is not "absent". The searches after it are not made.
    func firstFound(_ search: (Element) -> Fact<Location>) -> Fact<Location> {
        reduce(.absent) { $0.isAbsent ? search($1) : $0 }
    }
}

extension Node {
    /// For a sheet, an alert or their like, the state whose binding shows it.
    var presentedState: String? {
        guard let name = calledName, SwiftUINames.opening.contains(name) else { return nil }
        return SwiftUINames.bindingLabels.lazy.compactMap { self[$0]?.lastName?.withoutSigil }.first
    }
}

extension Use {
    func isInside(_ region: Use?) -> Bool { region?.node === node || ancestors.contains { $0 === region?.node } }

    fileprivate var isCompared: Bool {
        if case .binary(let name, _, _) = ancestors.last?.kind { name == "==" || name == "!=" } else { false }
    }

    /// Whether it sets, changes or binds the state that it names. Resetting it, and presenting on it, are no uses.
    fileprivate var setsState: Bool {
        if let value = assignedValue {
            return !(value.isNull || value.boolean == false || value.number == 0 || value.string == "")
        }
        if let method = methodCall { return method.node.calls(.changesState) }
        if case .unary("&", _) = ancestors.last?.kind { return true }
        let isBinding: Bool = sequence(first: node, next: \.base).contains {
            $0.lastName?.hasPrefix("$") == true && $0.lastName != "$0"
        }
        return isBinding && ancestors.last?.presentedState == nil
    }
}
