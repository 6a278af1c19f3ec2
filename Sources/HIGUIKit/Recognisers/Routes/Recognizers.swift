import HIGCode
import HIGModel

/// Reads gesture recognisers: those on a view that has a peek or a context menu, and for a map all others too.
struct Recognizers {
    let code: AppCode

    func read(into screens: ScreenBuilder) {
        var types: [String] = screens.pressedItems.map(\.type)
        if code.readsEveryScreen {
            types += code.allOutlines.flatMap { $0.members(mentioning: SystemMember.addsRecognizer.words) }
                .compactMap(\.owner)
        }
        for type in types.uniqued() where code.index.type(type)?.mentions(.addsRecognizer) == true {
            let views = code.views(of: type)
            for attachment in views.attachments {
                var surfaces: [Surface] = views.surfaces(of: attachment).filter { screens.item($0, of: type) != nil }
                // Where a test of the system's version decides, the long press stands in for the menu on old systems.
                if attachment.site.controls.contains(where: { $0.contains { $0.names(.systemVersion) } }) {
                    surfaces = []
                }
                guard !surfaces.isEmpty || code.readsEveryScreen, let gesture = gesture(of: attachment) else {
                    continue
                }
                if surfaces.isEmpty, gesture.leadsAnywhere {
                    let name: String = attachment.site.node.base?.lastName?.withoutSigil ?? "content"
                    surfaces = [screens.newSurface(named: name, of: type)]
                }
                for surface in surfaces {
                    screens.edit(surface, in: attachment.site.member, of: type) { $0.gestures.append(gesture) }
                }
            }
        }
    }

    /// The method that a recogniser calls, where that is the app's.
    static func action(of recognizer: Object, in run: Interpreter) -> Member? {
        method(run.field("action", of: recognizer), of: run.field("target", of: recognizer), in: run)
    }

    static func method(_ action: CodeValue, of target: CodeValue, in run: Interpreter) -> Member? {
        switch action.function?.code {
        case .selector(let name, let frame):
            return run.referencedMethod(name, of: target.typeName == nil ? frame.receiver : target, count: nil)
        case .method(let name, let receiver): return run.referencedMethod(name, of: receiver, count: nil)
        default: return nil
        }
    }

    private func gesture(of attachment: PressedViews.Attachment) -> Gesture? {
        let run = attachment.run
        guard let object = attachment.object, case .recognizer(var kind) = object.role else { return nil }
        if kind == .tap, run.field("numberOfTapsRequired", of: object).number == 2 { kind = .doubleTap }
        if run.field("minimumPressDuration", of: object).number ?? 1 < RouteNames.shortestLongPress { return nil }
        var gesture = Gesture(kind, at: object.location)
        guard let method = Self.action(of: object, in: run) else {
            if case let handler = run.field("action", of: object), case .closure = handler.function?.code {
                gesture.identity = Behaviour(of: handler, at: object.location, in: run, code: code).identity
            }
            return gesture
        }
        if method.mentions(.startsDrag) { return nil }
        let own = code.plainTrace(of: method)
        gesture.identity = own.isInert ? .absent : own.effects.allSatisfy(\.mayOnlyLog) ? .unknown : .known(method.name)
        let full = code.run(method, policy: .all)
        gesture.opens = own.isInert ? .absent : code.destinations.screen(in: full.trace)
        let sheets: [Object] = full.objects.filter { $0.role == .menu && $0.place == .alert }
        if sheets.count == 1, kind == .longPress {
            gesture.menu = MenuTranslator(ActionReader(full, code: code), at: method.location).menu(
                .object(sheets[0]), hasRoot: true)
        }
        return gesture
    }
}
