/// Actions and groups in display order.
package struct Menu: Sendable {
    package var entries: [MenuEntry]
    /// The id of the spec's shared `menu` that the entries come from.
    package var sharedID: String?

    package init(_ entries: [MenuEntry] = [], sharedID: String? = nil) {
        self.entries = entries
        self.sharedID = sharedID
    }

    package static var unread: Menu { Menu([.unknown]) }

    /// Every action at any depth and under any condition.
    package var actions: Listing<Action> {
        var actions: Listing<Action> = Listing()
        Self.collect(entries, into: &actions)
        return actions
    }

    /// The outermost groups of a bar.
    package var pullDowns: [MenuGroup] {
        entries.flatMap { entry -> [MenuGroup] in
            switch entry {
            case .group(let group): [group]
            case .choice(let choice): choice.branches.flatMap { Menu($0).pullDowns }
            case .action, .unknown: []
            }
        }
    }

    private static func collect(_ entries: [MenuEntry], into actions: inout Listing<Action>) {
        for entry in entries {
            switch entry {
            case .action(let action): actions.elements.append(action)
            case .group(let group): collect(group.menu.entries, into: &actions)
            case .choice(let choice): for branch in choice.branches { collect(branch, into: &actions) }
            case .unknown: actions.isComplete = false
            }
        }
    }
}

package enum MenuEntry: Sendable {
    indirect case action(Action)
    indirect case group(MenuGroup)
    /// Conditions stay in the menu as nodes, because listing every path through them explodes.
    indirect case choice(MenuChoice)
    /// Any number of entries that could not be seen. A partial element's menu ends in one.
    case unknown
}

package struct Action: Sendable {
    /// In code, the call that gives its title.
    package var location: Location
    /// Where a factory or a shared view makes it, if that is not at `location`.
    package var madeAt: Location?
    package var id: String?
    /// In the development language.
    package var title: Fact<String>
    /// A screen's id.
    package var opens: Fact<String> = .unknown
    /// What its handler calls, sends or sets, such as `archive`. Absent where it is known to do nothing.
    package var identity: Fact<String> = .unknown
    /// All that its handler does, where that is known.
    package var deed: Deed?
    /// Nil where it depends on something that is not known.
    package var isDestructive: Bool?
    /// Nil where that is not known.
    package var disabled: Frequency?
    /// Each icon that it can have. Known to be empty where it has none.
    package var icons: Listing<ActionIcon> = .unread
    /// Whether it shows a state with a checkmark, as a toggle or a picker's entry does.
    package var showsState: Bool = false
    /// Whether a loop or a picker makes it, so that there may be any number like it.
    package var isRepeated: Bool = false
    /// Whether the handler of a peek's action does just what the peek's commit method does.
    package var isSameAsCommit: Bool = false
    /// Whether it is in the `else` of an `#available`.
    package var isForOlderSystems: Bool = false
    package var isSwiftUI: Bool = false
    /// Whether it has an accessibility label, on itself or its image. Nil where that is not known.
    package var hasSpokenLabel: Bool?
    /// The alert, dialog or sheet that it shows, where its handler does nothing but set the state for that.
    /// Unknown where it may do more.
    package var question: Fact<Location> = .absent
    /// In an XML spec, where an attribute can be added, unless it states whether it is destructive.
    package var endOfAttributes: Location?
    /// The Swift call that makes it and no other action.
    package var call: CallSite?
    /// What a search of the whole app's code for another way to do the same found. Nil where none was made.
    package var routeSearch: RouteSearch?
    package var remarks: Remarks = Remarks()

    package init(at location: Location, title: Fact<String>) {
        self.location = location
        self.title = title
    }

    package var hasTrashIcon: Bool {
        icons.isComplete && !icons.elements.isEmpty
            && icons.elements.allSatisfy { $0.name.value.lowercased().mentions("trash") }
    }

    /// What makes two actions the same: the id, or else the title, without case, typography or a trailing ellipsis.
    package var key: String? { (id ?? title.value).map(Self.key) }

    package static func key(for idOrTitle: String) -> String {
        let spaced = idOrTitle.unicodeScalars.split {
            $0.isASCII ? UInt8($0.value).isSpace : $0.properties.isWhitespace
        }
        let plain = spaced.joined(separator: " ".unicodeScalars).map { $0.isASCII ? $0 : plainMarks[$0] ?? $0 }
        let words = String(String.UnicodeScalarView(plain))
        return (words.removingSuffix("…") ?? words.removingSuffix("...") ?? words).trimmed.lowercased()
    }

    private static let plainMarks: [Unicode.Scalar: Unicode.Scalar] = [
        "’": "'", "‘": "'", "ʼ": "'", "“": "\"", "”": "\"", "„": "\"", "\u{2010}": "-", "\u{2011}": "-",
    ]
}

/// The picture beside a menu's entry or on a button.
package struct ActionIcon: Sendable {
    package let name: Located<String>
    /// False for an image of the app's own.
    package let isSymbol: Bool
    /// The newest iOS that `#available` or `@available` secures where the name is used.
    package var availableFrom: OSVersion?
    /// Where a spec or the very call spells the name out, for a fix.
    package var spelling: Location?
    /// Whether `??` names another image for a system that lacks this one.
    package var hasFallback: Bool = false
    /// Whether it is known to be a picture from the app's bundle.
    package let isAsset: Bool
    /// False on a control that is read only for a map or a spec, since no finding may depend on whether there is one.
    package var isChecked: Bool = true

    package init(_ name: Located<String>, isSymbol: Bool, isAsset: Bool = false) {
        self.isAsset = isAsset
        self.name = name
        self.isSymbol = isSymbol
    }
}

/// A search of an app's code for a control that does what an action does, outside the menu or peek that offers it.
package struct RouteSearch: Sendable {
    /// The other route. Absent only where every test of the search says that there is none.
    package let result: Fact<Location>
    /// What was searched for, as phrases for a message: `a call of archive()`, `the title "Archive"`.
    package let terms: [String]

    package init(_ result: Fact<Location>, terms: [String] = []) {
        self.result = result
        self.terms = terms
    }
}

/// A submenu, or a section of the menu around it.
package struct MenuGroup: Sendable {
    package var location: Location
    package var title: Fact<String> = .unknown
    /// Nil where it depends on something that is not known.
    package var isInline: Bool?
    package var isDestructive: Bool?
    package var icons: Listing<ActionIcon> = .unread
    /// Whether its entries stand side by side as icons, as in a palette or a control group.
    package var isPalette: Bool = false
    package var isSwiftUI: Bool = false
    /// Whether a loop makes it.
    package var isRepeated: Bool = false
    package var menu: Menu
    package var remarks: Remarks = Remarks()

    package init(at location: Location, menu: Menu) {
        self.location = location
        self.menu = menu
    }
}

/// Exactly one of the branches shows. An `if` without `else` has an empty second branch.
package struct MenuChoice: Sendable {
    /// Choices with the same condition take the same branch, so their other branches never meet.
    package var condition: String?
    package var branches: [[MenuEntry]]

    package init(condition: String? = nil, branches: [[MenuEntry]]) {
        self.condition = condition
        self.branches = branches
    }
}

package struct SharedMenu: Sendable {
    package var id: String
    package var location: Location
    package var menu: Menu
    package var remarks: Remarks = Remarks()

    package init(id: String, at location: Location, menu: Menu) {
        self.id = id
        self.location = location
        self.menu = menu
    }
}
