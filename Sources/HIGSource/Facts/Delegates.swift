import HIGModel

/// An app's application and scene delegates, and whether it uses scenes.
struct Delegates {
    static let topics: Topics = [.quickActions, .lifeCycle]
    private static let otherScenes: [String] = ["CPTemplate", "carTemplate", "arPlay", "xternalDisplay"]
    private static let windowScenes: [String] = [
        "Default", "windowApplication", "RoleApplication", "WindowApplication",
    ]

    let callbacks: Callbacks
    private(set) var application: [TypePart] = []
    private(set) var scene: [TypePart] = []
    private(set) var scenes: Fact<Located<String>> = .absent
    /// Scene delegates that are named but may not be in the app's source.
    private var namedSceneClasses: [String]
    private let index: AppIndex

    init(index: AppIndex) {
        self.index = index
        callbacks = Callbacks(about: Self.topics, index: index)
        namedSceneClasses = index.context.sceneManifest.value?.delegateClasses ?? []
        let outlines: [Outline] = index.outlines(about: Self.topics)
        namedSceneClasses += outlines.flatMap {
            $0.members(mentioning: ["delegateClass", "setDelegateClass", "DelegateType"])
        }
        .flatMap(Self.assignedDelegateClasses)
        let parts: [TypePart] = outlines.flatMap(\.types).filter { $0.kind != .protocol && $0.kind != .alias }
        let registered: [String: String] = Dictionary(
            parts.compactMap { part in part.registeredName.map { ($0, part.name) } }
        ) { one, _ in one }
        namedSceneClasses = namedSceneClasses.map { registered[$0] ?? $0 }
        application = parts.filter(Self.isApplicationDelegate).uniqued(by: \.name)
        let named: [TypePart] = namedSceneClasses.compactMap { index.type($0)?.parts.first }
        scene = (named + parts.filter(Self.isSceneDelegate)).uniqued(by: \.name)
        scenes = findScenes(among: parts)
    }

    var hasUnseenApplicationCode: Bool {
        guard application.isEmpty else { return application.contains { mayForward($0.name) } }
        // A SwiftUI app may adopt a framework's delegate.
        return index.outlines(about: Self.topics).contains {
            $0.tokens.mentions(["@UIApplicationDelegateAdaptor"], in: $0.tokens.all.indices)
        }
    }

    var hasUnseenSceneCode: Bool {
        // Without a scene delegate in sight, a framework's app delegate may bring its own.
        (namedSceneClasses + scene.map(\.name)).contains(where: mayForward)
            || (scene.isEmpty && hasUnseenApplicationCode)
    }

    /// Whether iOS can call a scene method of this type: one that is only the app delegate gets none.
    func receivesSceneCalls(_ type: String) -> Bool {
        scene.contains { index.lineage(of: $0.name).contains(type) } || !application.contains { $0.name == type }
    }

    private func mayForward(_ type: String) -> Bool {
        index.unseenSuperclass(of: type) != nil
            || ["forwardingTarget", "forwardingTargetForSelector", "forwardInvocation"].contains {
                !index.members(named: $0, of: type).isEmpty
            }
    }

    private static func isApplicationDelegate(_ part: TypePart) -> Bool {
        part.inherited.contains { $0.hasSuffix("ApplicationDelegate") || $0.mentions("AppDelegate") }
            || part.members.contains { Callback($0) == .didLaunch }
    }

    private static func isSceneDelegate(_ part: TypePart) -> Bool {
        part.inherited.contains { $0.hasSuffix("SceneDelegate") } && !part.inherited.contains { $0.hasPrefix("CP") }
    }

    private static func assignedDelegateClasses(in member: Member) -> [String] {
        member.uses {
            if case .assignment(_, let target, _) = $0.kind {
                target.lastName?.mentions("elegate") == true
            } else {
                false
            }
        }
        .compactMap { use in
            guard case .assignment(_, let target, let value) = use.node.kind,
                ["delegateClass", "DelegateType"].contains(target.lastName)
            else { return nil }
            var name: String?
            value.walk { node, _ in if name == nil, node.lastName?.startsWithCapital == true { name = node.lastName } }
            return name == "Self" || (name == nil && value.contains { $0.lastName == "self" })
                ? member.home : name ?? "?"
        }
    }

    private func findScenes(among parts: [TypePart]) -> Fact<Located<String>> {
        if let manifest = index.context.sceneManifest.value {
            return .known(
                Located("The app uses scenes, because a window scene is configured here", at: manifest.location))
        }
        // Where the app delegate is the entry point, a SwiftUI app beside it is another product's.
        let startsAtDelegate: Bool = application.contains {
            $0.tokens.mentions(["@main", "@UIApplicationMain"], in: max(0, $0.nameToken - 5)..<$0.nameToken)
        }
        if !startsAtDelegate,
            let app = parts.first(where: {
                $0.inherited.contains { $0.lastComponent == "App" } && $0.tokens.mentions(["Scene"], in: $0.body)
            })
        {
            return .known(Located("The app uses scenes, as every SwiftUI app does", at: app.location))
        }
        let configurations: [Member] = callbacks[.sceneConfiguration]
        let forWindows: Member? = configurations.first {
            $0.text.mentions(anyOf: Self.windowScenes) || !$0.text.mentions(anyOf: Self.otherScenes)
        }
        if let forWindows {
            return .known(Located("The app uses scenes, because it configures them here", at: forWindows.location))
        }
        let isUndecided: Bool = index.context.sceneManifest.isUnknown || !configurations.isEmpty
        return isUndecided || !index.seesEverything(about: .lifeCycle) ? .unknown : .absent
    }
}

extension Member {
    /// Its words and string literals.
    fileprivate var text: String { code?.map(tokens.text).joined(separator: " ") ?? "" }
}
