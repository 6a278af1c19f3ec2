import HIGCode
import HIGModel

/// Collects one screen for each type, in the order in which they are first met.
final class ScreenBuilder {
    /// Those with a menu that only another platform shows, which a spec may still describe.
    var typesWithSkippedMenus: Set<String> = []
    var screens: [Screen] = []
    /// The files in which a route was found, which a finding may point into.
    private(set) var checkedFiles: [String] = []
    /// For each type, the views that its SwiftUI items stand for, by their ids.
    var views: [String: [(id: String, site: Use)]] = [:]
    private var positions: [String: Int] = [:]
    private var itemPositions: [[String]: Int] = [:]

    /// Each at its type's declaration.
    func placedScreens(in code: AppCode) -> [Screen] {
        screens.map { found in
            var screen = found
            screen.location = code.index.declaredType(screen.id)?.declaration?.location ?? screen.location
            return screen
        }
    }

    /// The surfaces that have a peek or a context menu, each with its type.
    var pressedItems: [(type: String, item: Item)] {
        screens.flatMap { screen in
            screen.items.elements.filter { $0.peek.value != nil || !$0.contextMenus.elements.isEmpty }.map {
                (screen.id, $0)
            }
        }
    }

    func noteChecked(_ file: SourceFile) { checkedFiles.append(file.path) }
    var menuPlaces: Set<Location> { Set(screens.flatMap(\.allMenus).flatMap(\.places)) }

    func screen(_ type: String) -> Screen? { positions[type].map { screens[$0] } }

    func item(_ surface: Surface, of type: String) -> Item? {
        guard let screen = positions[type], let position = itemPositions[[type, surface.id]] else { return nil }
        return screens[screen].items.elements[position]
    }

    func editScreen(of member: Member, _ change: (inout Screen) -> Void) {
        noteChecked(member.file)
        editScreen(member.ownerOrFile, at: member.location, language: member.language, change)
    }

    func editScreen(_ type: String, at place: Location, language: SourceLanguage, _ change: (inout Screen) -> Void) {
        if positions[type] == nil {
            var screen = Screen(id: type, at: place, origin: .code(language))
            screen.className = type
            positions[type] = screens.count
            screens.append(screen)
        }
        if let position = positions[type] { change(&screens[position]) }
    }

    /// The item is on the screen of the member's type, unless `type` names another.
    func edit(_ surface: Surface, in member: Member, of type: String? = nil, _ change: (inout Item) -> Void) {
        let key: [String] = [type ?? member.ownerOrFile, surface.id]
        var position: Int? = itemPositions[key]
        noteChecked(member.file)
        editScreen(key[0], at: member.location, language: member.language) { screen in
            if position == nil {
                var item = Item(id: surface.id, at: member.location, origin: .code(member.language))
                item.isCell = surface == .cells
                // Every peek in code is read before any other item is made.
                item.peek = .absent
                position = screen.items.elements.count
                screen.items.elements.append(item)
            }
            if let position { change(&screen.items.elements[position]) }
        }
        itemPositions[key] = position
    }

    /// A surface that no item of the type has yet, numbered if `name` is taken.
    func newSurface(named name: String, of type: String) -> Surface {
        let names = sequence(first: 1) { $0 + 1 }.lazy.map { $0 == 1 ? name : "\(name)\($0)" }
        return .named(names.first { itemPositions[[type, $0]] == nil } ?? name)
    }

    func addMove(at place: Location, in member: Member) {
        editScreen(of: member) { $0.selection.add([.action(.builtIn("Move", at: place))], at: place) }
    }
}
