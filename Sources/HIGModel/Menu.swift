/// Actions and groups in display order.
package struct Menu: Sendable {
    package var entries: [MenuEntry]
    /// The id of the spec's shared `menu` that the entries come from.
    package var sharedID: String?

    package init(_ entries: [MenuEntry] = [], sharedID: String? = nil) {
        self.entries = entries
        self.sharedID = sharedID
    }

    /// Every action at any depth and under any condition.
    package var actions: Listing<Action> {
        var actions: Listing<Action> = Listing()
        Self.collect(entries, into: &actions)
        return actions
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
    package var location: Location
    package var id: String?
    /// In the development language.
    package var title: Fact<String>
    /// A screen's id.
    package var opens: Fact<String> = .absent
    /// Nil where it depends on something that is not known.
    package var isDestructive: Bool? = false
    package var isDisabled: Bool? = false
    package var hasTrashIcon: Bool = false
    package var remarks: Remarks = Remarks()

    package init(at location: Location, title: Fact<String>) {
        self.location = location
        self.title = title
    }

    /// What makes two actions the same: the id, or else the title, without case, outer spaces or a trailing ellipsis.
    package var key: String? { (id ?? title.value).map(Self.key) }

    package static func key(for idOrTitle: String) -> String {
        var name: String = idOrTitle
        if let key = name.withUTF8(plainKey) { return key }
        name = name.trimmed
        return (name.removingSuffix("…")?.trimmed ?? name.removingSuffix("...")?.trimmed ?? name).lowercased()
    }

    /// Most names are ASCII with nothing to cut off, and are lowered without the Unicode tables.
    private static func plainKey(_ bytes: UnsafeBufferPointer<UInt8>) -> String? {
        guard let first = bytes.first, let last = bytes.last, !first.isSpace, !last.isSpace, !last.is("."),
            bytes.allSatisfy({ $0 < 0x80 })
        else { return nil }
        return String(unsafeUninitializedCapacity: bytes.count) { key in
            for index in bytes.indices { key[index] = bytes[index].isLetter ? bytes[index] | 0x20 : bytes[index] }
            return bytes.count
        }
    }
}

/// A submenu, or a section of the menu around it.
package struct MenuGroup: Sendable {
    package var location: Location
    package var title: Fact<String> = .absent
    /// Nil where it depends on something that is not known.
    package var isInline: Bool? = false
    package var isDestructive: Bool? = false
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
