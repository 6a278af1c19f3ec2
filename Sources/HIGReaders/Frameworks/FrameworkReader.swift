import HIGModel
import HIGSyntax

/// Adds what a framework's scripts and configuration declare to the model of one iOS app.
package struct FrameworkReader {
    private let framework: Framework
    private let resources: any AppResources
    private let log: ReadingLog

    package init(_ framework: Framework, resources: any AppResources, log: ReadingLog) {
        self.framework = framework
        self.resources = resources
        self.log = log
    }

    /// The first item of a library that depends on the app's own handler, which the life cycle rules then judge.
    package var firstForwardedItem: Location? {
        framework.reading.usages.lazy.filter { $0.library.value.forwarding != nil }.compactMap(\.firstItem).first
    }

    /// `app` has its static quick actions. `scenes` is where its Info.plist turns scenes on.
    package func read(into app: inout App, native: @autoclosure () -> NativeCode, scenes: Location?) {
        let reading = framework.reading
        markConfiguredItems(in: &app)
        let firstStatic = app.quickActions.elements.first { !$0.isDynamic }?.location
        for usage in reading.usages {
            app.quickActions.elements += usage.items.enumerated().map { quickAction($1, number: $0 + 1, of: usage) }
            for place in usage.unknown {
                app.quickActions.isComplete = false
                log.unresolved("Some of these quick actions are made at run time", at: place)
            }
            guard let first = firstStatic ?? usage.firstItem else { continue }
            app.libraries.append(
                use(usage, in: app, firstItem: first, native: native(), scenes: scenes ?? framework.expo?.scenes))
        }
        // Static items reach every library, so one that receives them is enough.
        if reading.usages.contains(where: \.mayReceive) {
            for index in app.libraries.indices where app.libraries[index].firstItem == firstStatic {
                app.libraries[index].missingReceiver = nil
            }
        }
        noteWhatIsNotRead(in: &app)
        for path in reading.paths.uniqued() {
            log.checked(path, directiveComments: reading.directiveComments.filter { $0.path == path })
        }
    }

    /// Findings on Expo's `iosActions` speak its language, not the Info.plist's.
    private func markConfiguredItems(in app: inout App) {
        guard let path = framework.expo?.actions?.path else { return }
        var wording = Library.expo.wording
        wording.needsTypeAndTitle = true
        for (index, item) in app.quickActions.elements.enumerated()
        where item.origin == .propertyList && (item.location.path == path || Path.suffix(item.location.path) != "plist")
        {
            app.quickActions.elements[index].origin = .library(wording)
        }
    }

    private func noteWhatIsNotRead(in app: inout App) {
        let reading = framework.reading
        var gaps: [NotChecked] = reading.unreadScripts.map { error in
            NotChecked(
                cause: "script",
                "The file cannot be read as a script, so its quick actions are not checked: \(error.message)",
                help: "Mend the file, or exclude it.", at: error.location)
        }
        gaps += framework.manifests.unreadLibraries.map { library in
            NotChecked(
                cause: library.value, "The quick actions that are set through \(library.value) are not read",
                help: "Describe them in a spec to have them checked.", at: library.location)
        }
        if let place = reading.listMention, app.declaration.rootKeys.isEmpty {
            app.declaration.isComplete = false
            gaps.append(
                NotChecked(
                    cause: "config plugin",
                    "This script gives the Info.plist quick actions in a way that is not followed",
                    help: "List them in ios.infoPlist, or in the iosActions of expo-quick-actions.", at: place))
        }
        for gap in gaps { log.notChecked(gap) }
        for error in reading.errors { log.broken(error) }
        if !gaps.isEmpty || !reading.errors.isEmpty { app.quickActions.isComplete = false }
    }

    // MARK: Items

    private func quickAction(_ item: LibraryItem, number: Int, of usage: Framework.Usage) -> QuickAction {
        let library = usage.library.value
        let isOpen = item.fields.entries.contains { $0.key.kind == .unknown }
        func value(_ key: String?) -> Literal? {
            key.flatMap { item.fields[$0] }
                ?? (isOpen && key != nil ? Literal(.unknown, at: item.fields.location) : nil)
        }
        func text(_ key: String, called name: String) -> Fact<Located<String>> {
            guard let value = value(key) else { return .absent }
            guard let text = value.string else {
                log.unresolved("The \(name) is computed at run time", at: value.location)
                return .unknown
            }
            return .known(Located(text, at: value.location))
        }
        func wording(_ key: String, called name: String) -> Fact<Wording> {
            let fact = text(key, called: name)
            return Fact(fact.value.map { Wording($0.value, at: $0.location) }, isPartial: fact.isUnknown)
        }
        let subject = value(library.typeKey)?.string?.nonEmpty ?? value(library.titleKey)?.string?.nonEmpty
        var spelling = library.wording
        // One entry without them makes Capacitor's plugin drop the whole list.
        spelling.needsTypeAndTitle = item.isConfigured
        var action = QuickAction(
            at: item.fields.location, origin: .library(spelling), subject: subject ?? "item \(number)")
        action.isDynamic = true
        action.batch = item.batch
        action.type = text(library.typeKey, called: "type")
        action.title = wording(library.titleKey, called: "title")
        action.subtitle = wording(library.subtitleKey, called: "subtitle")
        action.userInfo =
            value(library.userInfoKey).map { $0.isKnown ? Fact(ValueTree($0).root.canonicalText.nonEmpty) : .unknown }
            ?? .absent
        // A number that is no system type gives no icon.
        let written = library.iconKeys.compactMap(value).first {
            $0.kind != .number || IconName($0, spelling: library.iconSpelling) != nil
        }
        action.icons = written.map { icons($0, of: usage) } ?? Listing()
        return action
    }

    private func icons(_ value: Literal, of usage: Framework.Usage) -> Listing<Icon> {
        guard value.string?.isEmpty != true else { return Listing() }
        guard !usage.isPatched, let name = IconName(value, spelling: usage.library.value.iconSpelling) else {
            let reason =
                usage.isPatched
                ? "The library is patched, so what an icon names is not known" : "The icon is chosen at run time"
            log.unresolved(reason, at: value.location)
            return .unread
        }
        switch name {
        case .symbol(let name):
            return Listing([.symbol(Located(name, at: value.location))])
        case .system(let name):
            return Listing([.system(Located(name, at: value.location))])
        case .symbolOrImage(let name) where resources.artwork(named: name).value == nil:
            return Listing([.symbol(Located(name, at: value.location))])
        case .image(let name), .symbolOrImage(let name):
            let artwork = resources.artwork(named: name)
            if artwork.isUnknown { log.unresolved("The image \(name.quoted) cannot be seen", at: value.location) }
            return Listing([.image(Located(name, at: value.location), artwork)])
        }
    }

    // MARK: Receiving

    private func use(_ usage: Framework.Usage, in app: App, firstItem: Location, native: NativeCode, scenes: Location?)
        -> LibraryUse
    {
        let library = usage.library.value
        var use = LibraryUse(Located(library.name, at: usage.library.location), firstItem: firstItem)
        let mayHandleItself = !native.isWhole || framework.reading.writesHandler
        let forwards = library.forwarding.flatMap { native.place(of: $0.name) } != nil
        if !usage.mayReceive, forwards || !(native.takesItems || mayHandleItself) {
            use.missingReceiver = LibraryUse.Gap(at: firstItem, help: library.receiverHelp)
        }
        guard !usage.isPatched else { return use }
        use.forceGate = usage.forceGate
        guard !mayHandleItself else { return use }
        if !native.takesItems, framework.reading.usages.count == 1 { addLimits(of: usage, in: app, to: &use) }
        if let forwarding = library.forwarding, !native.hasHandler, framework.expo?.addsForwarding != true,
            let delegate = native.delegate(usesScenes: scenes != nil)
        {
            let handler =
                scenes == nil
                ? "application(_:performActionFor:completionHandler:)"
                : "windowScene(_:performActionFor:completionHandler:)"
            use.missingForwarding = LibraryUse.Gap(at: delegate, help: "Add \(handler), and \(forwarding.call) there.")
        }
        if let scenes, let fault = library.sceneFault, !native.readsConnectionOptions {
            let locked = LockedVersions(
                of: library.name, in: framework.foldersUpToRoot, fileSystem: framework.fileSystem)
            use.lossUnderScenes = locked.version(before: fault.firstGoodVersion).map {
                LossUnderScenes(version: $0, lost: fault.lost, help: fault.help, scenes: scenes)
            }
        }
        return use
    }

    /// What the receivers that the app has do not get.
    private func addLimits(of usage: Framework.Usage, in app: App, to use: inout LibraryUse) {
        let library = usage.library.value
        if let warm = library.warmReceiver, let place = usage.onlyReceiver(named: warm.name) {
            use.warmReceiver = LibraryUse.Gap(at: place, help: warm.help)
        }
        if let router = library.router, let place = usage.onlyReceiver(named: router.name, where: \.hasNoArguments) {
            use.routingKey = Located(router.key, at: place)
        }
        guard let own = library.ownType, usage.mayReceive,
            let item = app.quickActions.elements.first(where: { !$0.isDynamic && $0.type.value?.value ?? own != own })
        else { return }
        use.ignoredItems = LibraryUse.Gap(
            at: item.location,
            help: "Make the item with \(library.setters[0]) instead, or act on it in the app's delegate.")
    }
}
