import HIGCode
import HIGModel

/// The code of one app, as the recognisers on one thread ask about it.
final class AppCode {
    let index: CodeIndex
    unowned let pool: CodePool
    let context: AppContext
    private(set) lazy var menuOnly: MenuOnlyCode = MenuOnlyCode(self)

    private(set) lazy var capabilityTests: CapabilityTests = CapabilityTests(self)
    private(set) lazy var sheets: Sheets = Sheets(self)
    private(set) lazy var swipes: SwipeContainers = SwipeContainers(self)
    private(set) lazy var allOutlines: [Outline] = index.files.compactMap(index.outline)
    private let byTopic: [FileTopic: [CodeFile]]
    private let loggers: Cache<Member, Bool> = Cache()
    private let selections: Cache<Set<FileTopic>, [Outline]> = Cache()
    let pressedViews: Cache<String, PressedViews> = Cache()

    init(_ pool: CodePool) {
        self.pool = pool
        index = CodeIndex(pool.groups.map(\.code), system: UIKitNames.types)
        context = pool.context
        byTopic = pool.groups.reduce(into: [:]) { $0.merge($1.byTopic, uniquingKeysWith: +) }
    }

    var destinations: Destinations { Destinations(code: self) }
    var readsEveryScreen: Bool { pool.depth >= .screens }

    func interpreter(in member: Member, policy: CallPolicy = .useful, buildsViews: Bool = false) -> Interpreter {
        Interpreter(
            in: member, index: index, platform: UIKitPlatform(context, buildsViews: buildsViews), policy: policy)
    }

    /// An interpreter that has run the member.
    func run(_ member: Member, policy: CallPolicy = .useful, assuming assumed: [String: CodeValue] = [:]) -> Interpreter
    {
        let run = interpreter(in: member, policy: policy)
        run.uiKit?.assumed = assumed
        run.run()
        return run
    }

    /// An interpreter that stands at the site; nil where that is known never to run.
    func run(to site: Use, needed: [Node]? = nil, policy: CallPolicy = .useful, buildsViews: Bool = false)
        -> Interpreter?
    {
        let run = interpreter(in: site.member, policy: policy, buildsViews: buildsViews)
        return run.reach(site, needed: needed) ? run : nil
    }

    /// For what menus hold, which is read for every system that the app runs on and that has them.
    func menuInterpreter(in member: Member, buildsViews: Bool = false) -> Interpreter {
        let run = interpreter(in: member, buildsViews: buildsViews)
        run.oldestSystem = context.minimumOS.flatMap { $0.major < 13 ? OSVersion("13") : $0 }
        return run
    }

    /// The same at a site, reached through `callers`; nil where that is known never to run.
    func menuRun(to site: Use, from callers: [Use] = [], needing node: Node, buildsViews: Bool = false) -> Interpreter?
    {
        let run = menuInterpreter(in: site.member, buildsViews: buildsViews)
        return run.reach(site, from: callers, needed: [node]) ? run : nil
    }

    /// The value of an expression in its place; nil where that is known never to run.
    func value(of node: Node, at site: Use) -> CodeValue? { run(to: site, needed: [node])?.evaluate(node) }

    /// What a method does up to its first deed. Any call but logging and its own short helpers counts as one.
    func plainTrace(of member: Member) -> Trace { run(member, policy: .untilItActs).trace }

    /// Whether a function of the app's is known to log, and to do no more.
    func onlyLogs(_ member: Member) -> Bool {
        loggers.value(for: member) {
            let trace = plainTrace(of: member)
            return !trace.logs.isEmpty && trace.unreadCode == nil && !trace.effects.contains(where: \.acts)
        }
    }

    /// Whether the run is known to have done nothing but log. A guess that it did is counted, and decides nothing.
    func isInert(_ trace: Trace) -> Bool {
        if let first = trace.effects.first, trace.effects.allSatisfy(\.mayOnlyLog) {
            index.noteUnresolved("The call may only log, but its code is not here", at: first.location)
        }
        return trace.isInert
    }

    // MARK: Finding code

    func hasFile(about topic: FileTopic) -> Bool { byTopic[topic] != nil }

    func files(about topics: Set<FileTopic>) -> [CodeFile] {
        FileTopic.allCases.filter(topics.contains).flatMap { byTopic[$0] ?? [] }.uniqued(by: ObjectIdentifier.init)
    }

    func outlines(about topics: Set<FileTopic>) -> [Outline] {
        selections.value(for: topics) { files(about: topics).compactMap(index.outline) }
    }

    /// The files about these topics, or all of them where every screen is wanted.
    func routeOutlines(about topic: FileTopic) -> [Outline] {
        readsEveryScreen ? allOutlines : outlines(about: [topic])
    }

    func members(about topic: FileTopic, mentioning words: [String]) -> [Member] {
        outlines(about: [topic]).flatMap { $0.members(mentioning: words) }
    }

    /// The nodes that pass the test, in the members that hold one of the words. One in code that could not be parsed is counted.
    func sites(in outlines: [Outline], mentioning words: [String], where test: (Node) -> Bool) -> [Use] {
        outlines.flatMap { $0.members(mentioning: words) }.flatMap { member in
            member.uses { node in
                if case .unreadable = node.kind, member.location(of: node).text.mentions(anyOf: words) {
                    index.noteUnresolved("The code is too intricate to read", at: member.location(of: node))
                }
                return test(node)
            }
        }
    }

    func sites(about topic: FileTopic, mentioning words: [String], where test: (Node) -> Bool) -> [Use] {
        sites(in: outlines(about: [topic]), mentioning: words, where: test)
    }

    func sites(making role: SystemType.Role, in place: SystemType.Place? = nil, about topic: FileTopic) -> [Use] {
        sites(about: topic, mentioning: Tables.names(of: role, in: place)) { $0.makes(role, in: place) }
    }

    func calls(of names: [String], about topic: FileTopic) -> [Use] {
        sites(about: topic, mentioning: names) { $0.calls(oneOf: names) }
    }

    func callbacks(_ kind: Callback.Kind, in outlines: [Outline]) -> [Member] {
        outlines.flatMap(\.members).filter { $0.callback?.kind == kind }
    }

    /// Those that the type has or inherits, nearest first.
    func callbacks(_ kind: Callback.Kind, of type: String) -> [Member] {
        declaredLineage(of: type).flatMap(\.members).filter { $0.callback?.kind == kind }
            + Tables.names(of: kind).flatMap { index.members(named: $0, of: type).joined() }
            .filter { index.system.contains($0.ownerOrFile) && $0.callback?.kind == kind }
    }

    /// Those that an instance of the type or of a subclass may have.
    func callbacks(_ kind: Callback.Kind, inFamilyOf type: String) -> [Member] {
        let below: [Member] = Tables.names(of: kind).flatMap { index.overrides(named: $0, below: type) }
        return callbacks(kind, of: type) + below.filter { $0.callback?.kind == kind }
    }

    /// The type and those that it inherits from, as far as they are not the system's.
    func declaredLineage(of type: String) -> [TypeInfo] {
        index.lineage(of: type).filter { !index.system.contains($0) }.compactMap(index.type)
    }

    func isKind(_ type: String?, of names: Set<String>) -> Bool {
        type.map { index.lineage(of: $0).contains(where: names.contains) } ?? false
    }

    /// The app's own type that a call makes, be it written as `Row(…)` or as `Editor.Row(…)`.
    func type(madeBy call: Node, in scope: String?) -> TypeInfo? {
        guard let name = call.madeType else { return nil }
        let outer: String? = call.calledName == name ? call.base?.lastName : nil
        let nested: TypeInfo? = outer.flatMap { index.declaredType("\($0).\(name)", seenFrom: scope) }
        return nested ?? index.declaredType(name, seenFrom: scope)
    }

    /// Whether it is a view controller or a SwiftUI view of the app's.
    func isScreen(_ type: String) -> Bool {
        guard let declared = index.declaredType(type), declared.kind != .protocol else { return false }
        return isKind(declared.name, of: UIKitNames.screens)
            || SystemMember.loadsView.words.contains { !declared.members(named: $0).isEmpty }
    }

    // MARK: What is known to be missing

    /// Whether what is missing from the files about these topics is missing from the app.
    func seesEverything(about topics: Set<FileTopic>) -> Bool {
        context.hasAllSource && topics.allSatisfy { (byTopic[$0] ?? []).allSatisfy { index.outline($0) != nil } }
    }

    /// Whether a method that the type is not seen to have is one that it lacks.
    func seesWhole(_ type: String, about topic: FileTopic) -> Bool {
        context.isApp && seesEverything(about: [topic]) && index.unseenSuperclass(of: type) == nil
    }

    /// Whether the system calls it, so that its callers in the app say nothing.
    func isCalledBySystem(_ member: Member) -> Bool {
        member.traits.contains(.calledBySystem) || UIKitNames.systemMethods.contains(member.name)
            || member.callback != nil
    }

    /// Whether the function is known never to run: nothing names it, and no code that is not seen can.
    func isUnused(_ member: Member) -> Bool {
        guard member.kind == .function, !isCalledBySystem(member), !mayMeetRequirement(member), context.isApp,
            context.hasAllSource
        else { return false }
        return member.spellings.allSatisfy { index.members(naming: $0)?.allSatisfy { $0 === member } ?? false }
    }

    /// Whether the place is known never to run, itself or because its function's callers never do.
    func isDead(_ site: Use) -> Bool {
        func isSkipped(_ use: Use) -> Bool { run(to: use, needed: []) == nil }
        if isSkipped(site) { return true }
        guard let callers = users(of: site.member) else { return false }
        return callers.isComplete && !callers.elements.isEmpty && callers.elements.allSatisfy(isSkipped)
    }

    /// Nil for what the system calls.
    func users(of member: Member) -> Uses? { isCalledBySystem(member) ? nil : index.graph.uses(of: member) }

    func ways(to use: Use, until isStop: (Use) -> Bool) -> CallGraph.Ways {
        index.graph.ways(to: use, users: users, until: isStop)
    }

    /// A method is not marked as a delegate's in any language, so one that takes a sender may be any unseen protocol's.
    private func mayMeetRequirement(_ member: Member) -> Bool {
        guard let owner = member.owner, !member.traits.contains(.private) else { return false }
        if member.language.has(.unmarkedOverrides), !member.parameters.isEmpty { return true }
        return index.lineage(of: owner).contains { !index.system.contains($0) && index.declaredType($0) == nil }
    }
}

extension Member {
    var site: CodeSite { site(at: location) }

    func site(at place: Location, subject: String? = nil, traits: FaultTraits? = nil) -> CodeSite {
        CodeSite(
            at: place, language: language, owner: ownerOrFile, subject: subject ?? qualifiedName,
            traits: traits ?? FaultTraits(words: name, deed: deed))
    }

    var deed: Deed? { Deed(of: [body].compactMap { $0 }) }
}

extension Deed {
    /// What some code calls, and the variables that `operands` reads.
    init?(of nodes: [Node], on operands: Node? = nil) {
        var (calls, names): (Set<String>, Set<String>) = ([], [])
        for root in nodes {
            root.walk { node, _ in if node.madeType == nil, let name = node.calledName { calls.insert(name) } }
        }
        operands?.walk { node, _ in if case .name(let name) = node.kind { names.insert(name) } }
        self.init(steps: calls.sorted().joined(separator: " "), operands: names.sorted().joined(separator: " "))
    }
}

extension Node {
    /// The type that a call makes: `T(…)`, `T.init(…)`, or a class method of `T`.
    var madeType: String? {
        guard case .call(let callee, _) = kind else { return nil }
        return [callee, callee.base].compactMap { $0?.lastName }.first { $0.startsWithCapital && $0 != "Create" }
    }
}
