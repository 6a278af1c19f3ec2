/// A spec's quick actions, each matched with the one that implements it.
package struct QuickActionPairs {
    package typealias Pair = (described: QuickAction, built: QuickAction)

    package private(set) var pairs: [Pair] = []
    package private(set) var onlyDescribed: [QuickAction]
    package private(set) var onlyBuilt: [QuickAction]

    /// Items are matched by type. Among those that share one, the closest are paired first.
    package init(spec: App, app: App) {
        onlyDescribed = spec.quickActions.elements
        onlyBuilt = app.staticMenu + app.otherQuickActions
        for type in [{ $0.type.value?.value.trimmed }, { $0.subject.trimmed }] as [(QuickAction) -> String?] {
            pair(by: type) { [$0.isDynamic.description, $0.title.value?.text, $0.userInfo.value] }
            pair(by: type) { [$0.isDynamic.description, $0.title.value?.text] }
            pair(by: type) { [$0.isDynamic.description, $0.userInfo.value] }
            pair(by: type) { [$0.isDynamic.description] }
            pair(by: type) { _ in [] }
        }
        pairThroughUnknowns()
    }

    /// `type` is how the app's item spells its type: with build variables expanded, or as written.
    private mutating func pair(by type: (QuickAction) -> String?, and traits: (QuickAction) -> [String?]) {
        var waiting: [[String?]: [Int]] = [:]
        for (index, item) in onlyBuilt.enumerated().reversed() {
            waiting[[type(item)] + traits(item), default: []].append(index)
        }
        take { item in
            let key: [String?] = [item.type.value?.value.trimmed] + traits(item)
            // Without a type, only a title can tell which item is meant.
            return key[0] == nil && key.count < 3 ? nil : waiting[key]?.popLast()
        }
    }

    /// A type that is unknown, or holds a variable that is, may be any type that fits what is known of it.
    private mutating func pairThroughUnknowns() {
        var candidates: [(index: Int, item: QuickAction)] = onlyBuilt.enumerated().prefix(256).map { ($0, $1) }
        take { item in
            let fitting: [Int] = candidates.indices.filter {
                let other: QuickAction = candidates[$0].item
                return other.isDynamic == item.isDynamic && (other.mayHave(typeOf: item) || item.mayHave(typeOf: other))
            }
            let best: Int? = fitting.first { candidates[$0].item.title.value?.text == item.title.value?.text }
            return (best ?? fitting.first).map { candidates.remove(at: $0).index }
        }
    }

    private mutating func take(_ partner: (QuickAction) -> Int?) {
        for (described, built) in onlyDescribed.removePairs(with: &onlyBuilt, by: partner) {
            pairs.append((described, built))
        }
    }
}

extension QuickAction {
    fileprivate func mayHave(typeOf other: QuickAction) -> Bool {
        guard let pattern = type.value?.value, !pattern.trimmed.isEmpty else { return true }
        guard let text = other.type.value?.value, let open = pattern.firstIndex(of: "$"),
            let close = pattern.lastIndex(where: { $0 == ")" || $0 == "}" }), open < close
        else { return false }
        return text.hasPrefix(pattern[..<open]) && text.hasSuffix(pattern[close...].dropFirst())
    }
}

extension App {
    /// The lists that an Info.plist declares, one for each device that it names, or else one empty list.
    package var staticLists: [[QuickAction]] {
        let items: [QuickAction] = quickActions.elements.filter { !$0.isDynamic }
        let lists: [String?: [QuickAction]] = Dictionary(grouping: items, by: \.device)
        return items.isEmpty ? [[]] : items.map(\.device).uniqued().compactMap { lists[$0] }
    }

    /// The static quick actions that an iPhone shows. A spec has one list, and it stands for this one.
    package var staticMenu: [QuickAction] {
        let lists: [[QuickAction]] = staticLists
        return lists.first { $0.first?.device == "iphone" } ?? lists.first { $0.first?.device == nil } ?? lists.first
            ?? []
    }

    /// The dynamic quick actions, then the lists of other devices.
    package var otherQuickActions: [QuickAction] {
        let device: String? = staticMenu.first?.device
        return quickActions.elements.filter(\.isDynamic)
            + quickActions.elements.filter { !$0.isDynamic && $0.device != device }
    }
}
