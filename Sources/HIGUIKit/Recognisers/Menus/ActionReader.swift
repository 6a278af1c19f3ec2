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
    private var resolvedTitles: [ObjectIdentifier: (object: Object, title: CodeValue)] = [:]
    private var behaviours: [ObjectIdentifier: Behaviour] = [:]
    private var destinations: [ObjectIdentifier: Fact<String>] = [:]
    private var followed: Set<ObjectIdentifier> = []
    private var searches: [[AnyHashable]: RouteSearch] = [:]

    init(_ run: Interpreter, code: AppCode, offeredBy press: MenuOnlyCode.Press? = nil) {
        self.run = run
        self.code = code
        self.press = press
        member = run.frame.member
        titles = Titles(run: run, resources: code.context.resources)
    }

    func title(of object: Object) -> CodeValue {
        if let known = resolvedTitles[ObjectIdentifier(object)] { return known.title }
        var title = titles.resolved(field("title", of: object))
        if title.isNothing, let item = systemItem(of: object) { title = .string(item.uppercasingFirst) }
        resolvedTitles[ObjectIdentifier(object)] = (object, title)
        return title
    }

    /// Nil for a gap in a bar.
    func action(_ object: Object, _ flags: Flags, given assumed: Assumptions) -> Action? {
        guard systemItem(of: object).map(RouteNames.spaces.contains) != true else { return nil }
        let value = title(of: object).given(assumed)
        let title: String? = titles.shown(value, allowsGaps: object.type != "UIPreviewAction")
        // A swipe action is often told by its picture alone.
        let telling: String = value.isNothing && object.type == "UIContextualAction" ? "image" : "title"
        var action = Action(
            at: object.operands[telling]?.suppliedBy ?? object.location, title: Fact(title, isPartial: !value.isNothing)
        )
        if action.location != object.location { action.madeAt = object.location }
        if action.title.isUnknown, isPressed {
            unresolved.append(Unresolved("The action's title is computed at run time", at: action.location))
        }
        action.isDestructive = flags["destructive"]
        action.disabled = flags.frequency(of: "disabled")
        action.icons = icons(of: object, given: assumed)
        action.showsState = run.field("state", of: object).leaves.contains { !$0.isNothing && $0.symbol?.name != "off" }

        let behaviour = behaviour(of: object)
        action.identity = behaviour.identity
        action.deed = runsEveryHandler || behaviour.hasHandler ? behaviour.deed : nil
        action.isSwiftUI = object.type.hasPrefix("SwiftUI.")
        action.isForOlderSystems = assumed.needOlderSystem || run.assumptions.needOlderSystem
        // A button has no role before iOS 15.
        if action.isSwiftUI, action.isDestructive == false,
            (assumed.systemIsBelow ?? run.assumptions.systemIsBelow ?? .infinity) <= 15, action.startsWithDeletingVerb
        {
            action.isDestructive = nil
        }
        action.hasSpokenLabel = hasSpokenLabel(object)
        if action.isSwiftUI, action.isDestructive != false || action.startsWithDeletingVerb {
            action.question = Questions(code: code).asked(by: behaviour, in: run)
        }
        if action.startsWithDeletingVerb, action.madeAt == nil { action.call = callSite(of: object) }
        if isPressed, followed.insert(ObjectIdentifier(object)).inserted {
            code.sheets.follow(behaviour, in: run, given: assumed)
        }
        if code.readsEveryScreen { action.opens = destination(of: object, behaviour) }
        if let press {
            let key: [AnyHashable] = [ObjectIdentifier(object), title]
            let wording = RouteSearcher.Wording(
                shown: title, written: value, original: field("title", of: object).given(assumed))
            searches[key] =
                searches[key] ?? RouteSearcher(code: code, press: press, from: member).search(behaviour, wording)
            action.routeSearch = searches[key]
        }
        complete(&action, behaviour)
        return action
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
        if let known = behaviours[ObjectIdentifier(object)] { return known }
        var behaviour: Behaviour
        if let control = run.field("control", of: object).text?.string {
            behaviour = Behaviour(control: control, binding: run.field("binding", of: object))
        } else {
            let handlers: [CodeValue] = ["handler", "action"].map { field($0, of: object) }.filter { !$0.isNothing }
            // A system item, such as Edit, needs no handler to work.
            let isSkipped: Bool =
                !runsEveryHandler && (title(of: object).text != nil || field("image", of: object).isNothing)
            behaviour =
                isSkipped || (handlers.isEmpty && object.role == .barItem)
                ? Behaviour(control: object.type, binding: .nothing)
                : Behaviour(of: handlers.first, given: handlerArguments, at: object.location, in: run, code: code)
        }
        behaviours[ObjectIdentifier(object)] = behaviour
        return behaviour
    }

    private func destination(of object: Object, _ behaviour: Behaviour) -> Fact<String> {
        if let known = destinations[ObjectIdentifier(object)] { return known }
        let linked = run.field("destination", of: object)
        let found: Fact<String> =
            linked.isNothing
            ? code.destinations.screen(openedBy: behaviour, in: run) : code.destinations.screen(linkedTo: linked)
        destinations[ObjectIdentifier(object)] = found
        return found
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
        for image in run.shorthand(field("image", of: object), among: ["UIImage"]).given(assumed).leaves
        where !image.isNothing {
            let found: [ActionIcon?] = self.icons(
                in: image, at: object.operands["image"]?.location ?? object.location, given: assumed)
            icons.elements += found.compactMap { $0 }
            if found.contains(where: { $0 == nil }) { icons.isComplete = false }
        }
        for index in icons.elements.indices { icons.elements[index].isChecked = checksIcons }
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
            icon.hasFallback = object.hasFallback
            icon.spelling = checksIcons ? code.literal(text.string, in: object.operands["systemName"]) : nil
            icon.availableFrom = [text.availableFrom, object.availableFrom].compactMap { $0 }.max {
                $0.isOlder(than: $1)
            }
            return icon
        }
    }
}
