import HIGModel
import HIGReaders
import HIGUIKit

/// Reads the files of one plan into the model.
struct AppAssembler {
    private let plan: AppPlan
    private let log: ReadingLog = ReadingLog()
    private let variables: BuildVariables
    private let plist: InfoPlist?
    private let resources: PlannedResources
    private let fileSystem: any FileSystem

    init(_ plan: AppPlan, loader: ImageLoader, tables: TableLoader) {
        self.plan = plan
        fileSystem = loader.fileSystem
        variables = plan.settings?.variables ?? .none
        let committed: InfoPlist? = plan.infoPlist.value?.infoPlist
        plist = plan.generatedInfoPlist?.infoPlist(over: committed) ?? committed
        let stated: String? =
            plist?.string("CFBundleDevelopmentRegion").flatMap(variables.resolve) ?? plan.projectLanguage
        resources = PlannedResources(
            plan, developmentLanguage: stated.flatMap(Language.code) ?? "en", loader: loader, tables: tables, log: log)
    }

    func app(depth: ReadingDepth, workers: Workers) -> App {
        var app = App(kind: plan.kind, name: plan.name, location: plist?.root.location ?? plan.definition)
        app.unresolved = plan.unresolved
        app.notChecked = plan.notChecked
        app.folderNames = plan.folderNames
        app.manifestPaths = plan.definingPaths
        app.displayName = displayName
        app.hasImage = { [resources] in resources.hasImage(named: $0) }
        let minimumOS: String? = plan.settings?["IPHONEOS_DEPLOYMENT_TARGET"] ?? value("MinimumOSVersion")
        app.minimumOS = (minimumOS ?? plan.framework?.expo?.minimumOS).flatMap(OSVersion.init)
        let families: String? =
            plan.settings?["TARGETED_DEVICE_FAMILY"]
            ?? plist?.root["UIDeviceFamily"].map { ($0.elements.map(\.text) + [$0.text]).joined() }
        app.runsOnPad = families?.contains("2")
        if plan.kind != .loose { readQuickActions(into: &app) }
        app.declaration.isComplete = app.quickActions.isComplete

        let code: CodeReading = readCode(of: app, depth: depth, workers: workers)
        app.quickActions.elements += code.dynamicQuickActions.elements
        app.quickActions.isComplete = app.quickActions.isComplete && code.dynamicQuickActions.isComplete
        app.code = code.facts
        app.unresolved += code.unresolved
        app.directiveComments = code.directiveComments
        app.files = code.files
        frameworkReader?.read(into: &app, native: nativeCode, scenes: context(of: app).sceneManifest.value?.location)

        let storyboards: [InterfaceFile] = plan.members.resources(.storyboard).compactMap { file in
            noteIfUnread(file)
            return file.interface
        }
        // A peek in code may show a scene, and be on a row whose tap is a segue.
        let wantsScenes: Bool =
            depth >= .screens || code.screens.flatMap(\.items.elements).contains { $0.peek.value != nil }
        let designed: [Screen] = StoryboardReader.screens(in: storyboards, wantsAll: wantsScenes, log: log)
        app.screens = ScreenGraph(scenes: designed, code: code.screens)
        app.developmentLanguage = resources.strings.developmentLanguage
        app.languages = app.quickActions.elements.isEmpty ? [app.developmentLanguage] : resources.strings.languages
        noteLackOfSource(in: app)
        log.add(to: &app)
        return app
    }

    private func readCode(of app: App, depth: ReadingDepth, workers: Workers) -> CodeReading {
        let groups: [FileGroup] = plan.members + plan.libraries
        let unread: [ProjectFile] = groups.unreadSource
        var context: AppContext = context(of: app)
        context.runsOnPad = app.runsOnPad
        context.hasAllSource = plan.seesAllSource && unread.isEmpty
        for file in unread { noteIfUnread(file) }
        let code: CodeReading = CodeReader.read(groups.scannedGroups, context: context, depth: depth, workers: workers)
        for error in code.unlexable {
            log.notChecked(.unlexable("The file cannot be read as source code: \(error.message)", at: error.location))
        }
        return code
    }

    private var frameworkReader: FrameworkReader? {
        plan.framework.map { FrameworkReader($0, resources: resources, log: log) }
    }

    /// The native project that Expo makes at build time does nothing with quick actions itself.
    private var isMadeByExpo: Bool { plan.infoPlist.isAbsent && plan.framework?.expo != nil }

    private var nativeCode: NativeCode {
        let paths: [String] =
            plan.framework?.manifests.usesLibrary == true
            ? (plan.members + plan.libraries).flatMap(\.source).map(\.path) : []
        let files: [SourceFile] = paths.compactMap { try? fileSystem.source($0) }
        return NativeCode(files, isWhole: isMadeByExpo || (plan.seesAllSource && files.count == paths.count))
    }

    private func noteLackOfSource(in app: App) {
        let first: Location? = app.quickActions.elements.first?.location
        if !plan.sourceNotOnDisk.isEmpty {
            log.notChecked(.sourceNotOnDisk(plan.sourceNotOnDisk, of: plan.name, at: first ?? plan.definition))
        } else if let first, (plan.members + plan.libraries).sourceCount == 0,
            plan.framework?.files.scripts.isEmpty ?? true
        {
            log.notChecked(.noSource(of: plan.name, at: first))
        }
    }

    /// A key of the built Info.plist, to which `INFOPLIST_KEY_…` settings add.
    private func value(_ key: String) -> String? { generated(key) ?? plist?.string(key).flatMap(variables.resolve) }

    private func generated(_ key: String) -> String? {
        isGenerated ? plan.settings?["INFOPLIST_KEY_" + key] : nil
    }

    private var isGenerated: Bool { plan.settings?.isOn("GENERATE_INFOPLIST_FILE") ?? false }

    private var displayName: String? {
        if let name = value("CFBundleDisplayName") { return name }
        guard plist?.string("CFBundleDisplayName") == nil else { return nil }
        let product: String? = isGenerated ? plan.settings?["PRODUCT_NAME"] : nil
        return value("CFBundleName") ?? product ?? plan.framework?.expo?.name
    }

    private func readQuickActions(into app: inout App) {
        if let file = plan.infoPlist.value { noteIfUnread(file) }
        app.quickActions.isComplete = plist != nil || plan.infoPlist.isAbsent
        guard let plist else { return }
        log.checked(plist.path, directiveComments: plist.root.tree.directiveComments)
        QuickActionReader(variables: variables, strings: resources.strings, log: log, artwork: resources.artwork).read(
            plist, into: &app)
        guard let generated = plan.generatedInfoPlist else { return }
        for (index, action) in app.quickActions.elements.enumerated()
        where action.location.path == plan.infoPlist.value?.path {
            app.quickActions.elements[index].generatedFrom = generated.entry(of: action)
        }
        let comments: [Location] = plan.manifest?.directiveComments ?? []
        for path in (generated.quickActionPaths + comments.map(\.path)).uniqued() {
            log.checked(path, directiveComments: comments.filter { $0.path == path })
        }
    }

    private func context(of app: App) -> AppContext {
        var context = AppContext(resources: resources)
        context.isApp = plan.kind != .loose && !isMadeByExpo
        context.hasUnreadDependencies = plan.hasUnreadDependencies
        context.bundleIdentifier =
            plist?.string("CFBundleIdentifier").map(variables.resolve) ?? plan.settings?["PRODUCT_BUNDLE_IDENTIFIER"]
        context.minimumOS = app.minimumOS
        context.staticQuickActions = app.quickActions
        context.unreadQuickActions = frameworkReader?.firstForwardedItem ?? plist?.unknownQuickActions
        context.sceneManifest =
            plist?.sceneManifest(variables: variables, ownModule: plan.settings?["PRODUCT_MODULE_NAME"] ?? plan.name)
            ?? (plan.infoPlist.isAbsent && plan.framework == nil ? .absent : .unknown)
        // The generated manifest takes the place of the Info.plist's, and names no delegate.
        let setting: String = "INFOPLIST_KEY_UIApplicationSceneManifest_Generation"
        if isGenerated, let settings = plan.settings, settings.isOn(setting), let place = settings.location(of: setting)
        {
            context.sceneManifest = .known(SceneManifest(at: place, delegates: []))
        }
        return context
    }

    private func noteIfUnread(_ file: ProjectFile) {
        switch file.content {
        case .unreadable(let error): log.notChecked(.unreadable(error))
        case .notChecked(let cause): log.notChecked(cause)
        case .broken(let error, let isOurs) where isOurs || (file.role == .propertyList && plan.kind == .target):
            log.broken(error)
        case .broken(let error, _) where file.role == .propertyList: log.unresolved(error.message, at: error.location)
        default: break
        }
    }
}
