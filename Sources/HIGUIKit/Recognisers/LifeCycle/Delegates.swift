import HIGCode
import HIGModel

/// An app's application and scene delegates, and whether it uses scenes.
struct Delegates {
    static let topics: Set<FileTopic> = [.quickActions, .lifeCycle]

    let outlines: [Outline]
    private(set) var application: [TypePart] = []
    /// Those that something may attach, the default scene's first.
    private(set) var scene: [TypePart] = []
    /// Those that nothing names, which iOS never makes.
    private(set) var unattached: [TypePart] = []
    /// Those that the Info.plist names and that are known to be gone.
    private(set) var deleted: [SceneDelegateName] = []
    private(set) var scenes: Fact<Located<String>> = .absent
    /// Scene delegates that are named but may not be in the app's source.
    private var namedSceneClasses: [String] = []
    private let code: AppCode

    init(_ code: AppCode) {
        self.code = code
        outlines = code.outlines(about: Self.topics)
        let parts: [TypePart] = outlines.flatMap(\.types).filter { $0.kind != .protocol && $0.kind != .alias }
        let registered: [String: String] = Dictionary(
            parts.compactMap { part in part.registeredName.map { ($0, part.name) } }
        ) { one, _ in one }
        let listed: [SceneDelegateName] = code.context.sceneManifest.value?.delegates ?? []
        deleted = listed.filter { registered[$0.className] == nil && isGone($0) }
        namedSceneClasses = listed.map(\.className).filter { !deleted.map(\.className).contains($0) }
        namedSceneClasses += outlines.flatMap { $0.members(mentioning: QuickActionNames.delegateClassProperties) }
            .flatMap(Self.assignedDelegateClasses)
        namedSceneClasses = namedSceneClasses.map { registered[$0] ?? $0 }
        application = parts.filter(isApplicationDelegate).uniqued(by: \.name)
        let named: [TypePart] = namedSceneClasses.compactMap { code.index.type($0)?.parts.first }
        let all: [TypePart] = (named + parts.filter(isSceneDelegate)).uniqued(by: \.name)
        scenes = findScenes(among: parts)
        unattached = all.filter { !mayBeAttached($0) }
        scene = all.filter(mayBeAttached)
    }

    var hasUnseenApplicationCode: Bool {
        guard application.isEmpty else { return application.contains { mayForward($0.name) } }
        // A SwiftUI app may adopt a framework's delegate.
        return outlines.flatMap(\.types).contains { $0.mentions(["@UIApplicationDelegateAdaptor"]) }
    }

    var hasUnseenSceneCode: Bool {
        // Without a scene delegate in sight, a framework's app delegate may bring its own.
        (namedSceneClasses + scene.map(\.name)).contains(where: mayForward)
            || (scene.isEmpty && hasUnseenApplicationCode)
    }

    func isOnApplication(_ method: Member) -> Bool { application.contains { $0.name == method.owner } }

    /// Whether iOS can call a scene method of this type: one that is only the app delegate gets none.
    func receivesSceneCalls(_ type: String) -> Bool {
        scene.contains { code.isKind($0.name, of: [type]) } || !(application + unattached).contains { $0.name == type }
    }

    private func isGone(_ name: SceneDelegateName) -> Bool {
        guard code.seesEverything(about: Self.topics), code.index.type(name.className) == nil else { return false }
        return name.module == .own || (name.module == .unstated && !code.context.hasUnreadDependencies)
    }

    private func mayBeAttached(_ part: TypePart) -> Bool {
        guard scenes.value != nil, !code.context.sceneManifest.isUnknown, code.seesEverything(about: Self.topics),
            !hasUnseenApplicationCode, namedSceneClasses.allSatisfy({ code.index.type($0) != nil })
        else { return true }
        if namedSceneClasses.contains(where: { code.isKind($0, of: [part.name]) }) { return true }
        // Code that names it in any way, even in a string, may attach it.
        let users: [Member]? = code.index.members(naming: part.name.lastComponent)
        return users?.contains { $0.owner != part.name } ?? true || code.index.hasSubclass(of: part.name)
    }

    private func mayForward(_ type: String) -> Bool {
        code.index.unseenSuperclass(of: type) != nil
            || QuickActionNames.forwarding.contains { !code.index.members(named: $0, of: type).isEmpty }
    }

    private func isApplicationDelegate(_ part: TypePart) -> Bool {
        code.isKind(part.name, of: QuickActionNames.appDelegates)
            || part.members.contains { $0.callback?.kind == .didLaunch }
            || inheritsUnseen(part, endingIn: ["AppDelegate", "ApplicationDelegate"])
    }

    private func isSceneDelegate(_ part: TypePart) -> Bool {
        guard !part.inherited.contains(where: { $0.hasPrefix("CPTemplate") }) else { return false }
        return code.isKind(part.name, of: QuickActionNames.sceneDelegates)
            || inheritsUnseen(part, endingIn: ["SceneDelegate"])
    }

    /// A framework's base class is known only by its name. Taking it for a delegate's can only make the rules silent.
    private func inheritsUnseen(_ part: TypePart, endingIn endings: [String]) -> Bool {
        code.index.unseenSuperclass(of: part.name).map { $0 != part.name && endings.contains(where: $0.hasSuffix) }
            ?? false
    }

    private static func assignedDelegateClasses(in member: Member) -> [String] {
        member.uses { $0.names(oneOf: QuickActionNames.delegateClassProperties) }.flatMap { use -> [String] in
            guard let value = use.assignedValue else { return [] }
            let all: [String] = use.child(value).uses { $0.lastName != nil }.compactMap(\.node.lastName)
            let types: [String] = all.filter(\.startsWithCapital).map { $0 == "Self" ? member.ownerOrFile : $0 }
            return !types.isEmpty ? types : [all.contains("self") ? member.ownerOrFile : "?"]
        }
    }

    private func findScenes(among parts: [TypePart]) -> Fact<Located<String>> {
        if let manifest = code.context.sceneManifest.value {
            return .known(
                Located("The app uses scenes, because a window scene is configured here", at: manifest.location))
        }
        // Where the app delegate is the entry point, a SwiftUI app beside it is another product's.
        if !application.contains(where: { $0.hasAttribute(QuickActionNames.entryPoints) }),
            let app = parts.first(where: { part in
                part.inherited.contains { $0.lastComponent == "App" } && part.mentions(["Scene"])
            })
        {
            return .known(Located("The app uses scenes, as every SwiftUI app does", at: app.location))
        }
        let configurations: [Member] = code.callbacks(.sceneConfiguration, in: outlines)
        let forWindows: Member? = configurations.first { method in
            var text = ""
            method.body?.walk { node, _ in text += " \(node.lastName ?? node.string ?? "")" }
            return text.mentions(anyOf: QuickActionNames.windowScenes)
                || !text.mentions(anyOf: QuickActionNames.otherScenes)
        }
        if let forWindows {
            return .known(Located("The app uses scenes, because it configures them here", at: forWindows.location))
        }
        let isUndecided: Bool = code.context.sceneManifest.isUnknown || !configurations.isEmpty
        return isUndecided || !code.seesEverything(about: [.lifeCycle]) ? .unknown : .absent
    }
}
