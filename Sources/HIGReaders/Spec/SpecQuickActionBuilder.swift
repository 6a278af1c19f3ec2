import HIGModel

/// Turns a spec's `quickAction` elements into the model.
struct SpecQuickActionBuilder {
    let log: ReadingLog
    let artwork: (String) -> Fact<Artwork>

    /// Static ones first, as iOS shows them.
    func quickActions(_ elements: [SpecElement]) -> [QuickAction] {
        let all: [QuickAction] = elements.enumerated().map { quickAction($1, ordinal: $0 + 1) }
        return all.filter { !$0.isDynamic } + all.filter(\.isDynamic)
    }

    private func quickAction(_ element: SpecElement, ordinal: Int) -> QuickAction {
        let subject: String = element[.type]?.nonEmpty ?? element[.title]?.nonEmpty ?? "entry \(ordinal)"
        var action = QuickAction(at: element.location, origin: .spec, subject: subject)
        action.remarks = element.remarks
        action.mistyped = element.mistyped
        let isPartial: Bool = action.remarks.isPartial
        func isUnknown(_ key: SpecKey) -> Bool { isPartial || element.mistyped.contains { $0.name == key.rawValue } }
        func wording(_ key: SpecKey) -> Fact<Wording> {
            Fact(element.located(key).map { Wording($0.value, at: $0.location) }, isPartial: isUnknown(key))
        }
        action.type = Fact(element.located(.type), isPartial: isUnknown(.type))
        action.title = wording(.title)
        action.subtitle = wording(.subtitle)
        action.userInfo = Fact(element[.userInfo]?.nonEmpty, isPartial: isPartial)
        action.icons = Listing(icons(of: element), isComplete: !isPartial)
        action.iconTypeSpelling = element.spellings[.iconType]
        if let symbol = element[.iconSymbolName] { action.symbolSpellings[symbol] = element.spellings[.iconSymbolName] }
        action.isDynamic = element.isSet(.dynamic)
        action.opens = element[.opens]
        return action
    }

    private func icons(of element: SpecElement) -> [Icon] {
        func name(_ key: SpecKey) -> Located<String>? {
            element.located(key).map { Located($0.value.trimmed, at: $0.location) }
        }
        var stated: Located<Size>? = name(.iconSize).flatMap { text in
            SpecMeaning.size(text.value).map { Located($0, at: text.location) }
        }
        var image: Icon?
        if let file = name(.iconFile), !file.value.isEmpty {
            let found: Fact<Artwork> = artwork(file.value)
            if found.value?.variants.contains(where: { $0.size != nil }) == true { stated = nil }
            if found.isUnknown, stated == nil {
                log.unresolved("The image \(file.value.quoted) cannot be seen", at: file.location)
            }
            // A stated size says that the artwork is still to come, so it is not missing.
            image = .image(file, stated == nil ? found : .unknown)
        }
        let symbol: Icon? = name(.iconSymbolName).flatMap { $0.value.isEmpty ? nil : .symbol($0) }
        return [symbol, image, stated.map(Icon.statedSize), name(.iconType).map(Icon.system)].compactMap { $0 }
    }
}
