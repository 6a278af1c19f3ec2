import HIGModel

/// The files that make one spec: those in one folder with the same `app`.
package struct Spec: Sendable {
    package let files: [SpecFile]

    /// Groups the spec files of one folder. One that cannot be read joins the app that it mentions, whose references
    /// into it would otherwise all seem to dangle.
    package static func specs(inOneFolder files: [SpecFile]) -> [Spec] {
        let apps: [String] = files.compactMap(\.app).uniqued()
        var groups: [[SpecFile]] = []
        var groupOfApp: [String: Int] = [:]
        for file in files {
            let app: String? = file.root == nil ? apps.first(where: file.file.text.mentions) : file.app
            if let index = app.flatMap({ groupOfApp[$0] }) {
                groups[index].append(file)
            } else {
                if let app { groupOfApp[app] = groups.count }
                groups.append([file])
            }
        }
        return groups.map(Spec.init)
    }

    package var folder: String { Path.parent(files[0].file.path) }
    package var target: String? { first(.target)?.value }

    /// `appNames` are what `target` may name, nil where the apps cannot be seen. `artwork` finds an `iconFile`.
    package func app(appNames: [String]?, log: ReadingLog, artwork: @escaping (String) -> Fact<Artwork>) -> App {
        let location: Location =
            first(.target).flatMap { target in roots.first { $0.location.file === target.location.file } }?.location
            ?? roots.first?.location ?? files[0].file.location(0..<0)
        let displayName: String? = files.lazy.compactMap(\.app).first
        var app = App(kind: .spec, name: displayName ?? Path.name(location.path), location: location)
        app.files = files.map(\.file.path)
        app.readerFindings = readerFindings(appNames: appNames)
        guard app.readerFindings.isEmpty else { return app }

        app.displayName = displayName
        app.target = target
        app.minimumOS = first(.minimumOS).flatMap { OSVersion($0.value) }
        app.remarks = roots.first?.remarks ?? Remarks()
        app.remarks.isPartial = roots.contains { $0.isSet(.partial) }
        app.ignores = files.flatMap(\.ignores)
        app.directiveComments = files.flatMap(\.directiveComments)
        let actions: [QuickAction] = SpecQuickActionBuilder(log: log, artwork: artwork).quickActions(all(.quickAction))
        app.quickActions = Listing(actions, isComplete: !app.remarks.isPartial)
        var builder = SpecScreenBuilder(menus: all(.menu))
        app.sharedMenus = all(.menu).map { builder.sharedMenu($0) }
        app.screens = ScreenGraph(all(.screen).map { builder.screen($0) })
        if appNames == nil, let target = first(.target) {
            log.unresolved(
                "No app is in sight, so \(target.value.quoted) cannot be compared with this spec", at: target.location)
        }
        log.add(to: &app)
        return app
    }

    private var roots: [SpecElement] { files.compactMap(\.root) }

    private func all(_ tag: SpecTag) -> [SpecElement] { roots.flatMap { $0.children(tag) } }

    private func first(_ key: SpecKey) -> Located<String>? { roots.lazy.compactMap { $0.located(key) }.first }

    /// References are checked only once the schema passes, since a misspelt element hides the ids inside it.
    private func readerFindings(appNames: [String]?) -> [ReaderFinding] {
        var validator = SpecValidator(isXML: true)
        validator.requireUniqueIDs(all(.screen))
        validator.requireUniqueIDs(all(.menu))
        for screen in all(.screen) { validator.requireUniqueIDs(screen.children(.item)) }
        let schema: [ReaderFinding] = files.flatMap(\.readerFindings) + validator.readerFindings
        guard schema.isEmpty else { return schema }
        let targets: [ReaderFinding] = roots.compactMap { root in
            guard let target = root.located(.target), let appNames, !appNames.contains(target.value) else { return nil }
            return SpecReferences.dangling(target, noun: "app", key: .target, among: appNames)
        }
        return targets + SpecReferences.readerFindings(in: roots)
    }
}
