import HIGCode
import HIGModel

/// Follows a chosen quick action into the app: through the handlers, a cold launch and the tests of its type.
struct LifeCycleReader {
    private let code: AppCode
    private let delegates: Delegates
    private let items: [QuickAction]

    init(_ code: AppCode, items: [QuickAction]) {
        self.code = code
        self.items = items
        delegates = Delegates(code)
    }

    func read(firstItem: Location) -> LifeCycle? {
        let found: [Member] = code.callbacks(.appHandler, in: delegates.outlines)
        let appMethods: [Member] =
            found.filter(delegates.isOnApplication) + found.filter { !delegates.isOnApplication($0) }
        let allSceneMethods: [Member] = code.callbacks(.sceneHandler, in: delegates.outlines)
        let sceneMethods: [Member] = allSceneMethods.filter { delegates.receivesSceneCalls($0.ownerOrFile) }
        let delegate: TypePart? = delegates.scene.first ?? delegates.application.first
        let isSwiftUI: Bool =
            delegates.scenes.value?.location.path.hasSuffix(".swift") == true
            || delegates.outlines.contains { $0.types.contains { $0.inherited.contains("App") } }
        let known: SourceLanguage? = delegate?.language ?? (appMethods + allSceneMethods).first?.language
        guard let language = known ?? (isSwiftUI ? .swift : nil) else {
            code.index.noteUnresolved(
                "The app delegate is not in the source, so quick actions are not followed", at: firstItem)
            return nil
        }
        var facts = LifeCycle(language: language, firstItem: firstItem)
        facts.scenes = delegates.scenes
        facts.sceneDelegate = delegates.scene.first.map {
            CodeSite(
                at: $0.location, language: $0.language, owner: $0.name, subject: $0.name,
                traits: FaultTraits(words: $0.name))
        }
        facts.lostDelegates = delegates.unattached.map {
            Located("Nothing attaches \($0.name), so iOS never calls it", at: $0.location)
        }
        facts.lostDelegates += delegates.deleted.map {
            Located("The app has no class \($0.className)", at: $0.location)
        }
        let seesAll = code.seesEverything(about: Delegates.topics)
        let dispatch = TypeDispatch(code: code)
        facts.appHandlers = Listing(
            appMethods.map(dispatch.handler), isComplete: seesAll && !delegates.hasUnseenApplicationCode)
        facts.sceneHandlers = Listing(
            sceneMethods.map(dispatch.handler), isComplete: seesAll && !delegates.hasUnseenSceneCode)
        if facts.liveHandlers.isEmpty, !facts.appHandlers.isComplete || !facts.sceneHandlers.isComplete {
            code.index.noteUnresolved(
                "The quick action handler may be in code that is not here", at: delegate?.location ?? firstItem)
        }
        let launch = Launch(code: code, delegates: delegates)
        launch.readConnection(for: sceneMethods, into: &facts)
        if facts.scenes.isAbsent { launch.readLaunch(besides: appMethods, into: &facts) }
        let live: [Member] = (facts.scenes.value == nil ? appMethods : []) + (facts.scenes.isAbsent ? [] : sceneMethods)
        facts.unhandledTypes = items.compactMap { dispatch.unhandledType(of: $0, by: live) }
        return facts
    }
}
