import HIGCode
import HIGModel

/// Turns the lists that a run installed into the model's quick actions.
struct QuickActionTranslator {
    private(set) var items: [QuickAction] = []
    private(set) var unresolved: [Unresolved] = []
    private(set) var isComplete: Bool = true
    /// Whether every list that it installs holds the items that were there before.
    private(set) var keepsInstalledItems: Bool = true
    /// Whether no condition decides which items are installed.
    private(set) var isUnconditional: Bool = true
    private let run: Interpreter
    private let titles: Titles
    private let code: AppCode
    private var stepsLeft: Int = Limits.stepsOfDryRun

    init(_ run: Interpreter, code: AppCode) {
        self.run = run
        self.code = code
        titles = Titles(run: run, resources: code.context.resources)
    }

    var lacksTypes: Bool { !isComplete || items.contains { $0.type.isUnknown } }

    mutating func addInstalledLists() {
        let lists = Installations.lists(in: run.trace)
        if lists.isEmpty { unseen(at: run.frame.member.location) }
        for (number, list) in lists.enumerated() {
            let spread: [CodeValue] = list.value.elements.compactMap {
                if case .spread(let inner) = $0 { inner } else { nil }
            }
            if !list.isAddition, !spread.contains(where: \.isInstalledList) { keepsInstalledItems = false }
            add(list.value, batch: "\(run.frame.member.qualifiedName)#\(number)", Assumptions(), at: list.location)
        }
    }

    private mutating func add(_ value: CodeValue, batch: String, _ assumed: Assumptions, at place: Location) {
        stepsLeft -= 1
        guard stepsLeft > 0, batch.utf8.count < Limits.textLength else { return unseen(at: place) }
        switch value.given(assumed) {
        case .nothing: break
        case .list(let list): for element in list.elements { add(element, batch: batch, assumed, at: place) }
        case .spread(let inner): add(inner, batch: batch, assumed, at: place)
        case .choice(let choice):
            isUnconditional = false
            for answer in [true, false] {
                let path: String = "\(batch)/\(choice.test.subject)\(answer ? "=" : "≠")\(choice.test.value)"
                add(
                    answer ? choice.then : choice.otherwise, batch: path, assumed.adding(choice.test, answer), at: place
                )
            }
        case .object(let object) where object.role == .shortcutItem:
            let title = titles.resolved(run.field("localizedTitle", of: object))
            let parts: [CodeValue] = [run.field("type", of: object), title].map { $0.given(assumed) }
            guard case .choice(let choice) = parts.first(where: { $0.size > 0 }) else {
                return add(item: object, batch: batch, assumed)
            }
            let either: CodeValue = .choosing(choice.test, .list(of: [.object(object)]), .object(object))
            add(either, batch: batch, assumed, at: place)
        // The items that are there already were seen where they were installed.
        case let installed where installed.isInstalledList: break
        case let other:
            let typed: CodeValue =
                other.symbol == nil
                ? run.assignedValue(of: other) ?? other : run.shorthand(other, among: Tables.names(of: .shortcutItem))
            guard typed.symbol == nil, typed.unknown == nil, !typed.isIdentical(to: other) else {
                return unseen(at: other.unknown?.location ?? place)
            }
            add(typed, batch: batch, assumed, at: place)
        }
    }

    private mutating func unseen(at place: Location) {
        isComplete = false
        unresolved.append(Unresolved("The quick actions come from code that was not followed", at: place))
    }

    private mutating func add(item object: Object, batch: String, _ assumed: Assumptions) {
        func field(_ name: String) -> (value: CodeValue, place: Location) {
            (run.field(name, of: object).given(assumed), object.operands[name]?.location ?? object.location)
        }
        let type: String? = string(field("type").value).flatMap { $0.isPartial ? nil : $0.string }
        let title: Fact<Wording> = wording(field("localizedTitle"), assumed, part: "title")
        let member = run.frame.member
        // What a factory makes is told apart by the call that gives its title.
        let place: Location = object.operands["localizedTitle"]?.suppliedBy ?? object.location
        var action = QuickAction(
            at: place, origin: .code(member.language), subject: type ?? title.value?.written ?? member.qualifiedName)
        if type == nil { note("type", at: field("type").place) }
        action.type = Fact(type.map { Located($0, at: field("type").place) }, isPartial: true)
        action.title = title
        action.subtitle = wording(field("localizedSubtitle"), assumed, part: "subtitle")
        action.userInfo = userInfo(field("userInfo").value)
        action.icons = icons(field("icon"), assumed)
        var versions: [OSVersion?] = [object.availableFrom]
        for icon in field("icon").value.leaves.compactMap(\.object) {
            for name in run.field("systemImageName", of: icon).leaves.compactMap(\.text) {
                versions.append(name.availableFrom)
                action.symbolSpellings[name.string] = code.literal(name.string, in: icon.operands["systemImageName"])
            }
        }
        action.availableFrom = versions.newest
        action.isDynamic = true
        action.batch = batch
        items.append(action)
    }

    private func string(_ value: CodeValue) -> Text? { run.coerce(value, to: TypeName("String")).text }

    private mutating func note(_ part: String, at place: Location) {
        unresolved.append(Unresolved("The quick action's \(part) is computed at run time", at: place))
    }

    private mutating func wording(_ field: (value: CodeValue, place: Location), _ assumed: Assumptions, part: String)
        -> Fact<Wording>
    {
        if field.value.isNothing { return .absent }
        guard let text = titles.resolved(run.shorthand(field.value, among: ["String"])).given(assumed).text,
            let shown = titles.shown(.text(text))
        else {
            note(part, at: field.place)
            return .unknown
        }
        var wording = Wording(shown, at: field.place)
        if let key = text.key {
            wording.written = key
            wording.translations = code.context.resources.translations(ofKey: key, table: text.table)
        }
        return .known(wording)
    }

    private func userInfo(_ value: CodeValue) -> Fact<String> {
        guard case .table(let table) = value else { return value.isNothing ? .absent : .unknown }
        let texts: [String] = table.elements.compactMap { $0.unknown == nil ? $0.identity : nil }
        guard texts.count == table.elements.count else { return .unknown }
        let pairs: [String] = stride(from: 0, to: texts.count - 1, by: 2).map { "\(texts[$0]):\(texts[$0 + 1])" }
        return texts.isEmpty ? .absent : .known("{\(pairs.sorted().joined(separator: ","))}")
    }

    private mutating func icons(_ field: (value: CodeValue, place: Location), _ assumed: Assumptions) -> Listing<Icon> {
        let alternatives: [CodeValue] = run.shorthand(field.value, among: Tables.names(of: .shortcutIcon)).leaves
        let icons: [Icon?] = alternatives.filter { !$0.isNothing }.flatMap { self.icons(in: $0, assumed) }
        let isComplete: Bool = icons.allSatisfy { $0 != nil }
        if !isComplete { note("icon", at: field.place) }
        return Listing(icons.compactMap { $0 }, isComplete: isComplete)
    }

    /// One for each name that it can have, and nil for a name that is not known.
    private func icons(in value: CodeValue, _ assumed: Assumptions) -> [Icon?] {
        guard let object = value.object, let (field, operand) = object.operands.first, object.operands.count == 1 else {
            return [nil]
        }
        return run.field(field, of: object).given(assumed).leaves.map { icon($0, in: field, at: operand.location) }
    }

    private func icon(_ value: CodeValue, in field: String, at place: Location) -> Icon? {
        if field == "type" {
            let name: String? = Icon.typeNames.first { $0.lowercasingFirst == value.symbol?.name.lowercasingFirst }
            return name.map { .system(Located(Icon.typePrefix + $0, at: place)) }
        }
        guard let text = string(value), !text.isPartial else { return nil }
        let name = Located(text.string, at: place)
        return field == "systemImageName"
            ? .symbol(name) : .image(name, code.context.resources.artwork(named: text.string))
    }
}
