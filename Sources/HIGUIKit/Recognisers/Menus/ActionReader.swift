import HIGCode
import HIGModel

/// Reads one action or group of a menu: its title, its icon, and what choosing it does.
final class ActionReader {
    let run: Interpreter
    private(set) var unresolved: [Unresolved] = []
    /// What a handler is given.
    var handlerArguments: [CodeValue] = []
    var checksIcons: Bool = true
    /// Off for a bar, which no press is needed for, and whose titles no rule reads.
    var isPressed: Bool = true
    /// Off where only symbols are judged, so that a handler is run only if it must tell its action from the others.
    var runsEveryHandler: Bool = true
    /// Lets a recogniser add what only it knows, given what the handler does.
    var complete: (inout Action, Behaviour) -> Void = { _, _ in }
    private let code: AppCode
    private let titles: Titles
    /// The kind of press that offers the actions, where other routes to them are to be searched for.
    private let press: MenuOnlyCode.Press?
    private let member: Member
    /// One object stands on many paths through a menu.
    private let resolvedTitles: Cache<Object, CodeValue> = Cache()
    private let workings: Cache<Object, (behaviour: Behaviour, action: Action)> = Cache()
    private let questions: Cache<Object, Fact<Location>> = Cache()
    private let searches: Cache<Pair<Object, String?>, RouteSearch> = Cache()

    init(_ run: Interpreter, code: AppCode, offeredBy press: MenuOnlyCode.Press? = nil) {
        self.run = run
        self.code = code
        self.press = press
        member = run.frame.member
        titles = Titles(run: run, resources: code.context.resources)
    }

    func title(of object: Object) -> CodeValue {
        resolvedTitles.value(for: object) {
            let title = titles.resolved(field("title", of: object))
            return title.isNothing ? systemItem(of: object).map { .string($0.uppercasingFirst) } ?? title : title
        }
    }

    /// Nil for a gap in a bar.
    func action(_ object: Object, _ flags: Flags, given assumed: Assumptions) -> Action? {
        guard systemItem(of: object).map(RouteNames.spaces.contains) != true else { return nil }
        let value = title(of: object).given(assumed)
        let title: String? = titles.shown(value, allowsGaps: object.place != .peek)
        // A swipe action is often told by its picture alone.
        let telling: String = value.isNothing && object.place == .swipe ? "image" : "title"
        var (behaviour, action) = workings.value(for: object) { working(of: object, given: assumed) }
        action.location = object.operands[telling]?.suppliedBy ?? object.location
        action.title = Fact(title, isPartial: !value.isNothing)
        if action.location != object.location { action.madeAt = object.location }
        if action.title.isUnknown, isPressed {
            unresolved.append(Unresolved("The action's title is computed at run time", at: action.location))
        }
        action.isDestructive = flags["destructive"]
        action.disabled = flags.frequency(of: "disabled")
        action.icons = icons(of: object, given: assumed)
        let newestSystem: Double? = assumed.systemIsBelow ?? run.assumptions.systemIsBelow
        action.isForOlderSystems = newestSystem != nil
        let deletes: Bool = isPressed && action.startsWithDeletingVerb
        // A button has no role before iOS 15.
        if action.isSwiftUI, action.isDestructive == false, newestSystem ?? .infinity <= 15, deletes {
            action.isDestructive = nil
        }
        if action.isSwiftUI, isPressed, action.isDestructive != false || deletes {
            action.question = questions.value(for: object) { Questions(code: code).asked(by: behaviour, in: run) }
        }
        if deletes, action.madeAt == nil { action.call = callSite(of: object) }
        guard let press else { return action }
        action.routeSearch = searches.value(for: Pair(object, title)) {
            let wording = RouteSearcher.Wording(
                shown: title, written: value, original: field("title", of: object).given(assumed))
            return RouteSearcher(code: code, press: press, from: member).search(behaviour, wording)
        }
        return action
    }

    /// What is the same on every path.
    private func working(of object: Object, given assumed: Assumptions) -> (behaviour: Behaviour, action: Action) {
        let behaviour = behaviour(of: object)
        var action = Action(at: object.location, title: .unknown)
        action.showsState = run.field("state", of: object).mayBe { !$0.isNothing && $0.symbol?.name != "off" }
        action.identity = behaviour.identity
        action.deed = runsEveryHandler || behaviour.hasHandler ? behaviour.deed : nil
        action.isSwiftUI = object.type.hasPrefix("SwiftUI.")
        action.hasSpokenLabel = hasSpokenLabel(object)
        if isPressed { code.sheets.follow(behaviour, in: run, given: assumed) }
        if code.readsEveryScreen, case let link = run.field("destination", of: object) {
            action.opens =
                link.isNothing
                ? code.destinations.screen(openedBy: behaviour, in: run) : code.destinations.screen(linkedTo: link)
        }
        complete(&action, behaviour)
        return (behaviour, action)
    }

    /// Without its entries.
    func group(_ object: Object, _ flags: Flags, given assumed: Assumptions) -> MenuGroup {
        var group = MenuGroup(at: object.operands["title"]?.suppliedBy ?? object.location, menu: Menu())
        let value = title(of: object).given(assumed)
        group.title = Fact(titles.shown(value), isPartial: !value.isNothing)
        group.isSwiftUI = object.type.hasPrefix("SwiftUI.")
        group.isInline = flags["displayInline"]
        group.isDestructive = flags["destructive"]
        group.icons = icons(of: object, given: assumed)
        let size: String? = run.field("preferredElementSize", of: object).symbol?.name
        group.isPalette = flags["displayAsPalette"] == true || size == "small" || size == "medium"
        return group
    }

    /// A bar item takes what it lacks from its primary action.
    private func field(_ name: String, of object: Object) -> CodeValue {
        let own = run.field(name, of: object)
        guard own.isNothing, let primary = run.field("primaryAction", of: object).object else { return own }
        return run.field(name, of: primary)
    }

    private func systemItem(of object: Object) -> String? {
        ["barButtonSystemItem", "systemItem"].compactMap { run.field($0, of: object).symbol?.name }.first
    }

    private func behaviour(of object: Object) -> Behaviour {
        if let control = run.field("control", of: object).text?.string {
            return Behaviour(control: control, binding: run.field("binding", of: object))
        }
        let handlers: [CodeValue] = ["handler", "action"].map { field($0, of: object) }.filter { !$0.isNothing }
        let isSkipped: Bool =
            !runsEveryHandler && (title(of: object).text != nil || field("image", of: object).isNothing)
        // A system item, such as Edit, needs no handler to work.
        return isSkipped || (handlers.isEmpty && object.role == .barItem)
            ? Behaviour(control: object.type, binding: .nothing)
            : Behaviour(of: handlers.first, given: handlerArguments, at: object.location, in: run, code: code)
    }

    private func hasSpokenLabel(_ object: Object) -> Bool? {
        guard object.fields["accessibilityLabel"] != nil else { return nil }
        let owners: [Object] = [object] + field("image", of: object).leaves.compactMap(\.object)
        let labels: [CodeValue] = owners.flatMap { run.field("accessibilityLabel", of: $0).leaves }
        return labels.allSatisfy(\.isNothing) ? false : labels.contains { $0.unknown != nil } ? nil : true
    }

    /// Nil where the call may make other actions too, since its title is not fixed there.
    private func callSite(of object: Object) -> CallSite? {
        guard ["UIAction", "SwiftUI.Button"].contains(object.type), run.field("control", of: object).isNothing,
            title(of: object).size == 0,
            let written = object.operands["title"]?.location, object.location.holds(written),
            object.operands["attributes"].map({ object.location.holds($0.location) }) ?? true
        else { return nil }
        let isLiteral = title(of: object).text?.location.map(object.location.holds) == true
        return code.callSite(at: object.location, availableFrom: object.availableFrom) { call in
            isLiteral || call.contains { $0.range == written.range && $0.isConstant }
        }
    }

    private func icons(of object: Object, given assumed: Assumptions) -> Listing<ActionIcon> {
        var icons = Listing<ActionIcon>(isComplete: systemItem(of: object) == nil)
        for image in run.shorthand(field("image", of: object), among: Tables.names(of: .image)).given(assumed).leaves
        where !image.isNothing {
            let found: [ActionIcon?] = self.icons(
                in: image, at: object.operands["image"]?.location ?? object.location, given: assumed)
            icons.elements += found.compactMap { $0 }
            if found.contains(where: { $0 == nil }) { icons.isComplete = false }
        }

        return icons
    }

    /// Nil for each name that is not known.
    private func icons(in image: CodeValue, at place: Location, given assumed: Assumptions) -> [ActionIcon?] {
        guard let object = image.object,
            let field = ["systemName", "named", "resource"].first(where: { object.operands[$0] != nil })
        else {
            // A helper of the app's draws its picture from the images that it is given.
            if let given = image.unknown?.clues.objects.filter({ $0.role == .image }), !given.isEmpty {
                return given.flatMap { icons(in: .object($0), at: place, given: assumed) }.filter {
                    $0?.isSymbol == true
                } + [nil]
            }
            // An asset's generated symbol, such as `.trash` or `Asset.trash.image`.
            let name: String? = image.symbol?.name ?? image.unknown?.clues.staticPath
            return [name.map { ActionIcon(Located($0, at: place), isSymbol: false) }]
        }
        return run.shorthand(run.field(field, of: object), among: ["String"]).given(assumed).leaves.map { value in
            let place: Location = object.operands[field]?.location ?? place
            guard let text = value.text, !text.isPartial, text.key == nil else {
                if field == "systemName" {
                    unresolved.append(Unresolved("The symbol is chosen at run time", at: place))
                }
                return field == "systemName"
                    ? nil : value.symbol.map { ActionIcon(Located($0.name, at: place), isSymbol: false, isAsset: true) }
            }
            var icon = ActionIcon(
                Located(text.string, at: place), isSymbol: field == "systemName", isAsset: field != "systemName")
            icon.isChecked = checksIcons
            icon.hasFallback = object.hasFallback
            icon.spelling = checksIcons ? code.literal(text.string, in: object.operands["systemName"]) : nil
            icon.availableFrom = [text.availableFrom, object.availableFrom].newest
            return icon
        }
    }
}
