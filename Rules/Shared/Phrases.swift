import HIGModel

extension PlacedItem {
    /// Follows "the peek" or "the context menu" in a message.
    var whereabouts: String {
        switch item.origin {
        case .spec, .propertyList, .library: "on \(item.id.quoted)"
        case .storyboard: "on segue \(item.id.quoted)"
        case .code: "in \(screen.className ?? screen.id)"
        }
    }

    var isInCode: Bool { if case .code = item.origin { true } else { false } }

    /// Picks the help that fits what the item was read from.
    func advice(spec: String, storyboard: String? = nil, code: String? = nil) -> String {
        (isInCode ? code : item.origin == .storyboard ? storyboard : nil) ?? spec
    }
}

extension ScreenGraph {
    /// A screen as its author knows it: by its id in a spec, and elsewhere by its class or title.
    func name(of id: String) -> String {
        guard let screen = self[id], screen.origin != .spec else { return id.quoted }
        return (screen.className ?? screen.title ?? id).quoted
    }
}

extension Action {
    var name: String {
        (title.value?.nonEmpty ?? id)?.quoted ?? icons.elements.first(where: \.isSymbol).map {
            "with the symbol \($0.name.value.quoted)"
        } ?? identity.value.map { "that calls \($0)" } ?? "without a known title"
    }
}

extension Action {
    /// Like `name`, where no "the action" comes before it.
    var noun: String { (title.value?.nonEmpty ?? id) == nil ? "the action \(name)" : name }
}

extension MenuGroup {
    var name: String { title.value?.nonEmpty?.quoted ?? "without a known title" }
}

extension Location {
    /// An element to add to the spec that holds this place, in that spec's own spelling.
    func spelling(of element: String, opens screen: String? = nil) -> String {
        if isInPropertyList { return "the key \(element)" + (screen.map { " with opens = \($0.quoted)" } ?? "") }
        return "<\(element)\(screen.map { " opens=\($0.quoted)" } ?? "")/>"
    }

    /// An attribute to add, likewise.
    func spelling(ofAttribute name: String, _ value: String) -> String {
        isInPropertyList ? "\(name) = \(value)" : "\(name)=\"\(value)\""
    }

    private var isInPropertyList: Bool { Path.suffix(path).lowercased() == "plist" }
}

extension Action {
    /// Ends the message of an action that has no other route.
    var searchRemark: String {
        routeSearch?.terms.inWords("or").nonEmpty.map { ": a search did not find \($0)" } ?? ""
    }

    /// Ends its help.
    var otherNameAdvice: String {
        guard routeSearch == nil else {
            return "If people can already get there in some other way, silence this finding."
        }
        return "If it is already there under another name, give both the same id\(id.map { " (\($0.quoted))" } ?? "")."
    }
}

extension MenuPlace {
    /// A shared menu's action can lack a route on one item and have it on another, so the item is part of the evidence.
    var useOfSharedMenu: [Located<String>] {
        sharedID == nil ? [] : [Located("This item uses the menu and has no other route", at: placed.item.location)]
    }
}
