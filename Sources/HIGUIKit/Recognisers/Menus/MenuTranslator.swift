import HIGCode
import HIGModel

/// Turns evaluated actions and menus into the model's entries, keeping their conditions as choices.
final class MenuTranslator {
    /// Where an entry stands.
    private struct Path {
        var assumed: Assumptions = Assumptions()
        var isRepeated: Bool = false
        /// Where the menu uses the app's own view that the entry is in.
        var view: Location?
        /// The types of those views.
        var viewTypes: Set<String> = []
        var depth: Int = 0
    }

    /// The name of the unknown that stands for the actions which the system suggests.
    static let suggested: String = "suggested actions"

    /// What was not followed. The caller counts it, if it keeps the menu.
    private(set) var unresolved: [Unresolved] = []
    /// The sheets and alerts that hang on its entries, each with where the menu uses that entry.
    private(set) var presentations: [(marker: Object, item: Location)] = []
    private let actions: ActionReader

    private let run: Interpreter
    private let place: Location
    private var tested: TestedValues = TestedValues()
    private var entriesLeft: Int = Limits.stepsOfDryRun
    /// What each custom view, deferred element and property gave, so that both passes see the same conditions.
    private let contents: Cache<Object, CodeValue> = Cache()
    /// Each holds its key, so that no later value has that address.
    private let meanings: Cache<ObjectIdentifier, (key: AnyObject, value: CodeValue?)> = Cache()

    init(_ actions: ActionReader, at place: Location) {
        self.actions = actions
        self.place = place
        run = actions.run
    }

    /// With `hasRoot`, the outermost menu is the menu itself, not a submenu of it.
    func menu(_ value: CodeValue, hasRoot: Bool) -> Menu {
        let content: CodeValue = value.map { hasRoot ? children(ofRoot: $0) : $0 }
        // Code that could not be read may have added to the menu, or rearranged it.
        if let unread = run.trace.unreadCode {
            return Menu(
                unseen("The code that builds the menu is too intricate to follow", at: unread, isPastLimit: true))
        }
        var all: [MenuEntry] = entries(content, Path())
        if tested.hasSharedSubject {
            tested.isComplete = true
            entriesLeft = Limits.stepsOfDryRun
            all = entries(content, Path())
        }
        // Where one branch alone has entries, the others show no menu at all.
        while all.count == 1, case .choice(let choice) = all[0], choice.branches.count(where: { !$0.isEmpty }) == 1 {
            all = choice.branches.flatMap { $0 }
        }
        unresolved += actions.unresolved
        return Menu(all)
    }

    /// For a reading that is sure to be kept.
    func countedMenu(_ value: CodeValue, hasRoot: Bool) -> Menu {
        defer { run.index.note(unresolved) }
        return menu(value, hasRoot: hasRoot)
    }

    private func children(ofRoot value: CodeValue) -> CodeValue {
        let known: CodeValue = content(of: value, among: UIKitNames.menus) ?? value
        return known.map { leaf in
            guard let root = leaf.object, let type = root.systemType, type.role == .menu else { return leaf }
            return run.field(type.children, of: root)
        }
    }

    private func entries(_ value: CodeValue, _ outer: Path) -> [MenuEntry] {
        entriesLeft -= 1
        guard entriesLeft > 0, outer.depth < Limits.depth / 2 else {
            return unseen("The menu has too many conditions to follow", at: place, isPastLimit: true)
        }
        var path = outer
        path.depth += 1
        switch value.given(path.assumed) {
        case .nothing: return []
        case .list(let list): return sections(of: list.elements, path)
        case .spread(let inner): return entries(inner, path)
        case .choice(let choice): return branches(on: choice.test, of: .choice(choice), path)
        case .object(let object): return entries(of: object, path)
        case .unknown(let unknown) where unknown.name == Self.suggested: return []
        case let other:
            let known: CodeValue? = content(of: other, among: UIKitNames.menuElements)
            return known.map { entries($0, path) }
                ?? unfollowed(at: other.unknown?.location ?? other.symbol?.location ?? place)
        }
    }

    /// What a `.member`, a stored property or a closure stands for; nil where that is not known either.
    private func content(of value: CodeValue, among types: [String]) -> CodeValue? {
        guard let key: AnyObject = value.symbol ?? value.unknown ?? value.function else { return nil }
        return meanings.value(for: ObjectIdentifier(key)) {
            var found: CodeValue? = run.assignedValue(of: value)
            if value.symbol != nil { found = run.shorthand(value, among: types) }
            if value.function != nil { found = SwiftUIViews(run: run).views(from: value, at: place) }
            return (key, found?.symbol == nil && found?.unknown == nil && found?.function == nil ? found : nil)
        }.value
    }

    /// A divider parts the entries around it into groups.
    private func sections(of elements: [CodeValue], _ path: Path) -> [MenuEntry] {
        guard let divider = elements.first(where: { $0.object?.role == .divider })?.object else {
            return elements.flatMap { entries($0, path) }
        }
        let runs = elements.split { $0.object?.role == .divider }.map { $0.flatMap { entries($0, path) } }
        return runs.filter { !$0.isEmpty }.map { entries in
            var group = MenuGroup(at: divider.location, menu: Menu(entries))
            group.title = .absent
            group.isInline = true
            group.isDestructive = false
            group.icons = Listing()
            return .group(group)
        }
    }

    private func branches(on test: Question, of value: CodeValue, _ path: Path) -> [MenuEntry] {
        let (condition, paths) = tested.choice(for: test, given: path.assumed)
        let branches: [[MenuEntry]] = paths.map { assumed in
            var inner = path
            inner.assumed = assumed
            return entries(value, inner)
        }
        return branches.allSatisfy(\.isEmpty) ? [] : [.choice(MenuChoice(condition: condition, branches: branches))]
    }

    private func entries(of object: Object, _ outer: Path) -> [MenuEntry] {
        var path = outer
        path.isRepeated = path.isRepeated || object.isRepeated
        switch object.role {
        case .action, .menu, .barItem: return entries(ofElement: object, path)
        case .label, .divider: return []
        case .presentation:
            presentations.append((object, path.view ?? object.location))
            return []
        case .deferredMenu: return entries(contents.value(for: object) { deferredElements(of: object) }, path)
        case nil where !run.index.members(named: SwiftUINames.body, of: object.type).isEmpty:
            // A view that draws a tree of unknown models nests as deep as those do, not as deep as its code could.
            let isKnown: Bool = object.operands.values.contains { $0.value.unknown == nil }
            guard path.viewTypes.insert(object.type).inserted || isKnown else { return unfollowed(at: object.location) }
            path.view = path.view ?? object.location

            return entries(
                contents.value(for: object) {
                    run.property(SwiftUINames.body, of: .object(object), at: object.location)
                }, path)
        default: return unfollowed(at: object.location)
        }
    }

    private func entries(ofElement object: Object, _ path: Path) -> [MenuEntry] {
        // A title and its attributes often hang on one condition, so each title is an entry of its own.
        if case .choice(let choice) = actions.title(of: object).given(path.assumed) {
            return branches(on: choice.test, of: .object(object), path)
        }
        let flags = Flags(.list(of: MenuNames.flagFields.map { run.field($0, of: object) }), given: path.assumed)
        if flags["hidden"] == true || (object.place == .alert && flags["cancel"] == true) { return [] }
        // Where it is hidden on some paths only, it cannot be said to meet any other entry.
        if let test = flags.tests["hidden"] { return branches(on: test, of: .object(object), path) }
        let pullDown: CodeValue = object.role == .barItem ? run.field("menu", of: object).given(path.assumed) : .nothing
        guard object.role == .menu || !pullDown.isNothing else {
            var action: Action? = actions.action(object, flags, given: path.assumed)
            action?.isRepeated = path.isRepeated
            return action.map { [.action($0)] } ?? []
        }
        var inner = path
        inner.isRepeated = false
        let children: CodeValue =
            object.role == .menu
            ? run.field(object.systemType?.children ?? "", of: object) : pullDown.map(children(ofRoot:))
        var group = actions.group(object, flags, given: path.assumed)
        group.menu = Menu(entries(children, flags["displayInline"] == true ? path : inner))
        group.isRepeated = path.isRepeated
        return [.group(group)]
    }

    private func unfollowed(at place: Location) -> [MenuEntry] {
        unseen("Part of the menu comes from code that was not followed", at: place)
    }

    /// What the element's closure hands to its completion.
    private func deferredElements(of object: Object) -> CodeValue {
        let provided = run.allocate(.nothing)
        let completion = Function(.system { [unowned run] in run[provided] = $0.first?.value ?? .nothing })
        _ = run.apply(run.field("handler", of: object), toValues: [.function(completion)], at: object.location)
        return run[provided].leaves.allSatisfy(\.isNothing) ? run.unknown(at: object.location) : run[provided]
    }

    private func unseen(_ reason: String, at location: Location, isPastLimit: Bool = false) -> [MenuEntry] {
        unresolved.append(Unresolved(reason, at: location, isPastLimit: isPastLimit))
        return [.unknown]
    }
}
