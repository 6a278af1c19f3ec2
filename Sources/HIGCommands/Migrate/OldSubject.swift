/// The parts of a subject such as `Inbox/cell/contextMenu/delete`.
struct OldSubject: Equatable {
    private static let owners: [String] = ["/contextMenu", "/peek", "/force"]

    /// Without the number that release 0.1.0 gave to an item's later menus.
    let menu: String
    /// The name of the action or submenu; nil for the menu as a whole.
    let entry: String?

    init?(_ subject: String) {
        let parts: [String] = subject.pieces(between: "/")
        func owner(_ part: String) -> String? {
            Self.owners.first { ("/" + part).removingPrefix($0)?.utf8.allSatisfy(\.isDigit) == true }
        }
        // The second part is the item, which is named after a method that may be called `contextMenu` too.
        guard let index = parts.indices.dropFirst(2).first(where: { owner(parts[$0]) != nil }),
            let name = owner(parts[index])
        else { return nil }
        menu = parts[..<index].joined(separator: "/") + name
        entry = index + 1 < parts.count ? parts[(index + 1)...].joined(separator: "/") : nil
    }

    /// For the action of a controller whose peek was not found: `Detail/open`.
    init?(ofLoneAction subject: String) {
        let parts: [String] = subject.pieces(between: "/")
        guard parts.count == 2 else { return nil }
        menu = parts[0]
        entry = parts[1]
    }

    var screen: String { menu.pieces(between: "/")[0] }

    /// Release 0.1.0 gave one name to all entries whose titles it could not read.
    var isUntitled: Bool { entry == "action" || entry == "group" }

    var isStillUntitled: Bool { ["action", "group"].contains(entry?.pieces(between: ":")[0]) }
}
