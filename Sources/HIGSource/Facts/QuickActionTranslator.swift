import HIGModel

/// Turns the lists that a run installed into the model's quick actions.
struct QuickActionTranslator {
    /// What makes two sightings, on different paths or from different callers, one item.
    struct Identity: Hashable {
        let location: Location
        let subject: String
        let title: String?
    }

    private(set) var items: [(identity: Identity, action: QuickAction)] = []
    private(set) var unresolved: [Unresolved] = []
    private(set) var isComplete: Bool = true
    private let evaluator: Evaluator
    private var stepsLeft: Int = 2000

    init(_ evaluator: Evaluator) {
        self.evaluator = evaluator
    }

    var lacksTypes: Bool { !isComplete || items.contains { $0.action.type.isUnknown } }

    mutating func addInstalledLists() {
        let lists: [(value: Value, location: Location)] = Installations.lists(in: evaluator.trace)
        if lists.isEmpty { unseen(at: evaluator.frame.member.location) }
        for (number, list) in lists.enumerated() {
            add(
                list.value, batch: "\(evaluator.frame.member.qualifiedName)#\(number)", Assumptions(), at: list.location
            )
        }
    }

    private mutating func add(_ value: Value, batch: String, _ assumed: Assumptions, at place: Location) {
        stepsLeft -= 1
        guard stepsLeft > 0, batch.utf8.count < 1000 else { return unseen(at: place) }
        switch value.given(assumed) {
        case .nothing: break
        case .list(let list): for element in list.elements { add(element, batch: batch, assumed, at: place) }
        case .spread(let inner): add(inner, batch: batch, assumed, at: place)
        case .choice(let choice):
            for answer in [true, false] {
                let path: String = "\(batch)/\(choice.test.subject)\(answer ? "=" : "≠")\(choice.test.value)"
                add(
                    answer ? choice.then : choice.otherwise, batch: path, assumed.adding(choice.test, answer), at: place
                )
            }
        case .object(let object) where object.role == .shortcutItem:
            guard case .choice(let choice) = evaluator.field("type", of: object).given(assumed) else {
                return add(item: object, batch: batch, assumed)
            }
            let either: Value = .choosing(choice.test, .list(of: [.object(object)]), .object(object))
            add(either, batch: batch, assumed, at: place)
        // The items that are there already were seen where they were installed.
        case .unknown(let unknown)
        where unknown.name.hasSuffix(".shortcutItems") || unknown.name.hasSuffix(".ShortcutItems"): break
        case let other: unseen(at: other.unknown?.location ?? place)
        }
    }

    private mutating func unseen(at place: Location) {
        isComplete = false
        unresolved.append(Unresolved("The quick actions come from code that was not followed", at: place))
    }

    private mutating func add(item object: Object, batch: String, _ assumed: Assumptions) {
        func field(_ name: String) -> (value: Value, place: Location) {
            (evaluator.field(name, of: object).given(assumed), object.places[name] ?? object.location)
        }
        let type: String? = string(field("type").value).flatMap { $0.isPartial ? nil : $0.string }
        let title: Fact<Wording> = wording(field("localizedTitle"), part: "title")
        let member: Member = evaluator.frame.member
        var action: QuickAction = QuickAction(
            at: object.location, origin: .code(member.language),
            subject: type ?? title.value?.written ?? member.qualifiedName)
        if type == nil { note("type", at: field("type").place) }
        action.type = Fact(type.map { Located($0, at: field("type").place) }, isPartial: true)
        (action.title, action.subtitle) = (title, wording(field("localizedSubtitle"), part: "subtitle"))
        action.userInfo = userInfo(field("userInfo").value)
        action.icons = icons(field("icon"), assumed)
        (action.isDynamic, action.batch) = (true, batch)
        items.append((Identity(location: object.location, subject: action.subject, title: title.value?.text), action))
    }

    private func string(_ value: Value) -> Text? { evaluator.coerce(value, to: TypeName("String")).text }

    private mutating func note(_ part: String, at place: Location) {
        unresolved.append(Unresolved("The quick action's \(part) is computed at run time", at: place))
    }

    private mutating func wording(_ field: (value: Value, place: Location), part: String) -> Fact<Wording> {
        if field.value.isNothing { return .absent }
        guard let text = string(field.value), let shown = evaluator.title(.text(text)) else {
            note(part, at: field.place)
            return .unknown
        }
        var wording: Wording = Wording(shown, at: field.place)
        if let key = text.key {
            wording.written = key
            wording.translations = evaluator.index.context.resources.translations(ofKey: key, table: text.table)
        }
        return .known(wording)
    }

    private func userInfo(_ value: Value) -> Fact<String> {
        guard case .table(let table) = value else { return value.isNothing ? .absent : .unknown }
        let texts: [String] = table.elements.compactMap { $0.unknown == nil ? $0.identity : nil }
        guard texts.count == table.elements.count else { return .unknown }
        let pairs: [String] = stride(from: 0, to: texts.count - 1, by: 2).map { "\(texts[$0]):\(texts[$0 + 1])" }
        return texts.isEmpty ? .absent : .known("{\(pairs.sorted().joined(separator: ","))}")
    }

    private mutating func icons(_ field: (value: Value, place: Location), _ assumed: Assumptions) -> Listing<Icon> {
        let alternatives: [Value] = evaluator.coerce(field.value, to: TypeName("UIApplicationShortcutIcon")).leaves
        let icons: [Icon?] = alternatives.filter { !$0.isNothing }.map { $0.object.flatMap { icon($0, assumed) } }
        let isComplete: Bool = icons.allSatisfy { $0 != nil }
        if !isComplete { note("icon", at: field.place) }
        return Listing(icons.compactMap { $0 }, isComplete: isComplete)
    }

    private func icon(_ object: Object, _ assumed: Assumptions) -> Icon? {
        guard let (field, place) = object.places.first, object.places.count == 1 else { return nil }
        let value: Value = evaluator.field(field, of: object).given(assumed)
        if field == "type" {
            let name: String? = Icon.typeNames.first { $0.lowercasingFirst == value.symbol?.name.lowercasingFirst }
            return name.map { .system(Located(Icon.typePrefix + $0, at: place)) }
        }
        guard let text = string(value), !text.isPartial else { return nil }
        let name: Located<String> = Located(text.string, at: place)
        return field == "systemImageName"
            ? .symbol(name) : .image(name, evaluator.index.context.resources.artwork(named: text.string))
    }
}
