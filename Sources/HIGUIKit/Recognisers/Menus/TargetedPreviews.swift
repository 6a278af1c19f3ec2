import HIGCode
import HIGModel

/// Finds the previews that a context menu's callbacks make of a view that may have left its window.
struct TargetedPreviews {
    let code: AppCode

    /// Each callback is run as if no view had a window. Whatever preview it still makes is one that no test guards.
    func unguarded() -> [CodeSite] {
        code.callbacks(.menuPreview, in: code.outlines(about: [.contextMenus])).flatMap { method -> [CodeSite] in
            let run = code.run(method, policy: .anyResult, assuming: ["window": .nothing])
            let made: Object? = run.objects.first { needsWindow($0, in: run) }
            guard let made, run.trace.unreadCode == nil else { return [] }
            var site = method.site(at: made.location, subject: subject(of: method))
            site.related = [Located("The menu asks for the preview here", at: method.location)]
            return [site]
        }.uniqued(by: \.location)
    }

    private func needsWindow(_ object: Object, in run: Interpreter) -> Bool {
        switch object.role {
        // With a target, it is the target's container that must be in a window.
        case .targetedPreview: run.field("target", of: object).isNothing && mayLackWindow(run.field("view", of: object))
        case .previewTarget: mayLackWindow(run.field("container", of: object))
        default: false
        }
    }

    /// Nil here is a window itself, or a view that was reached through one.
    private func mayLackWindow(_ view: CodeValue) -> Bool {
        view.mayBe {
            !$0.isNothing && !code.isKind($0.typeName, of: ["UIWindow"]) && $0.identity?.hasSuffix("keyWindow") != true
        }
    }

    /// All of a type's callbacks have one first name, so the last label tells them apart.
    private func subject(of method: Member) -> String {
        "\(method.qualifiedName)/\(method.parameters.last?.label ?? "preview")"
    }
}
