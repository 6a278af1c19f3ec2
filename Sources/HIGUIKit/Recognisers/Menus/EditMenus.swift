import HIGCode
import HIGModel

/// Finds the edit menus that share a view with a peek or a context menu.
struct EditMenus {
    let code: AppCode

    func read(into screens: ScreenBuilder) {
        for (type, item) in screens.pressedItems where item.isCell || item.id == Surface.view.id {
            let surface: Surface = item.isCell ? .cells : .view
            guard let (member, place) = (item.isCell ? onCells(of: type) : nil) ?? interaction(in: type, on: surface)
            else { continue }
            screens.edit(surface, in: member, of: type) { item in
                var menu = Gesture(.editMenu, at: place, opens: .absent)
                menu.predatesContextMenus = member.callback?.kind == .showsEditMenu
                item.gestures.append(menu)
            }
        }
    }

    private func onCells(of type: String) -> (Member, Location)? {
        guard let shows = code.callbacks(.showsEditMenu, of: type).first,
            let allows = code.callbacks(.allowsEditAction, of: type).first, canAffirm(shows), canAffirm(allows)
        else { return nil }
        return (shows, shows.location)
    }

    /// Whether it can return anything but false or nil.
    private func canAffirm(_ method: Member) -> Bool {
        code.interpreter(in: method).run().mayBe { !$0.isNothing && $0.boolean != false && $0.number != 0 }
    }

    private func interaction(in type: String, on surface: Surface) -> (Member, Location)? {
        guard code.index.type(type)?.mentions(Tables.names(of: .editInteraction)) == true else { return nil }
        let views = code.views(of: type)
        return views.attachments.first { $0.role == .editInteraction && views.surfaces(of: $0).contains(surface) }
            .map { ($0.site.member, $0.site.location) }
    }
}
