import HIGModel
import HIGSyntax

/// A Flutter, Expo, React Native, Capacitor or MAUI app. Several iOS targets may share one, so it is read once.
package final class Framework: Sendable {
    package struct Files: Sendable {
        /// Its Dart, JavaScript, TypeScript or C# files.
        package var scripts: [String]
        /// Those that belong to no app, such as a workspace's packages. They may hold its receiver.
        package var sharedScripts: [String]
        /// False where some of its folder was left out or could not be listed.
        package var isWhole: Bool
        /// The top of the tree, above which no lock file or patch is looked for.
        package var root: String

        package init(scripts: [String], sharedScripts: [String], isWhole: Bool, root: String) {
            self.scripts = scripts
            self.sharedScripts = sharedScripts
            self.isWhole = isWhole
            self.root = root
        }
    }

    /// What the scripts do with one library.
    struct Usage: Sendable {
        let library: Located<Library>
        let items: [LibraryItem]
        let unknown: [Location]
        /// Incomplete where a script that was not read, or that is not the app's own, may hold another.
        let receivers: Listing<Receiver>
        let forceGate: Location?
        let isPatched: Bool

        var mayReceive: Bool { !receivers.isKnownEmpty }

        /// The first receiver, if all have this name.
        func onlyReceiver(named name: String?, where test: (Receiver) -> Bool = { _ in true }) -> Location? {
            guard name != nil, receivers.isComplete, receivers.elements.allSatisfy({ $0.name == name && test($0) })
            else { return nil }
            return receivers.elements.first?.location
        }

        var firstItem: Location? { items.first?.fields.location ?? unknown.first }
    }

    struct Reading: Sendable {
        var usages: [Usage] = []
        /// Broken configuration files.
        var errors: [SyntaxError] = []
        var unreadScripts: [SyntaxError] = []
        /// Where a script that is not followed, such as a config plugin, names the Info.plist's list.
        var listMention: Location?
        /// Whether a config plugin may give the app native code that takes the item.
        var writesHandler: Bool = false
        var directiveComments: [Location] = []
        var paths: [String] = []
    }

    package let manifests: FrameworkManifests
    package let files: Files
    let fileSystem: any FileSystem
    private let configured: Once<ExpoConfiguration> = Once()
    private let read: Once<Reading> = Once()

    package init(_ manifests: FrameworkManifests, files: Files, fileSystem: any FileSystem) {
        self.manifests = manifests
        self.files = files
        self.fileSystem = fileSystem
    }

    package var expo: ExpoConfiguration? {
        guard manifests.isExpo else { return nil }
        return configured.value { ExpoConfiguration(manifests.expoFiles, evaluator: evaluator(of: files.scripts)) }
    }

    /// For a package rather than an app: the note that its quick actions are not checked, if it has any.
    package var itemsOutsideApp: NotChecked? {
        reading.usages.lazy.compactMap(\.firstItem).first.map { place in
            NotChecked(
                cause: "package", "These quick actions are in a package that is no app, so they were not checked",
                help: "Set them from the app's own scripts, or describe them in a spec.", at: place)
        }
    }

    var reading: Reading { read.value(readScripts) }

    var foldersUpToRoot: [String] { Path.upwards(from: manifests.folder).filter { Path.isWithin($0, files.root) } }

    private func evaluator(of paths: [String]) -> ScriptEvaluator {
        ScriptEvaluator(ScriptSet(paths, below: manifests.folder, fileSystem: fileSystem))
    }

    private func readScripts() -> Reading {
        let evaluator = evaluator(of: files.scripts)
        let scripts = evaluator.scripts
        var reading = Reading(errors: manifests.errors + (expo?.errors ?? []), paths: manifests.paths)
        reading.directiveComments = manifests.directiveComments + (expo?.directiveComments ?? [])
        for library in manifests.libraries {
            var calls = LibraryCalls(to: library.value, evaluator: evaluator)
            reading.unreadScripts += scripts.failures
            if library.value.name == Library.capacitor.name, let file = manifests.capacitorFile {
                do {
                    let source = try ConfigurationSource(file, evaluator: evaluator)
                    let options = source.value(at: "plugins", "AppShortcuts")
                    if let list = options?.kind == .unknown ? options : options?["shortcuts"] {
                        calls.add(configured: list)
                    }
                    reading.directiveComments += source.directiveComments
                } catch {
                    reading.errors.append(error)
                }
            }
            reading.usages.append(usage(of: library, calls: calls, evaluator: evaluator))
        }
        if manifests.isExpo {
            let key = QuickActionDeclaration.listKey
            let isRead = expo?.infoPlist?[key] != nil
            let mentions = isRead ? [] : scripts.scripts(mentioning: [key])
            reading.listMention =
                mentions.lazy.compactMap { script in
                    (script.places(of: key) + script.places(ofString: key)).first.map(script.location)
                }.first
            reading.writesHandler = !scripts.paths(mentioning: NativeCode.handlerWords).isEmpty
        }
        let places = reading.usages.flatMap {
            $0.items.flatMap { $0.fields.entries.map(\.value.location) } + $0.unknown
                + $0.receivers.elements.map(\.location)
        }
        let used = Set(places.map(\.path))
        for script in scripts.lexed where used.contains(script.file.path) {
            reading.paths.append(script.file.path)
            reading.directiveComments += script.directiveComments
        }
        return reading
    }

    private func usage(of library: Located<Library>, calls: LibraryCalls, evaluator: ScriptEvaluator) -> Usage {
        let name = library.value.name
        let own = evaluator.receivers(of: library.value)
        let seesAll = files.isWhole && !evaluator.scripts.isEmpty && evaluator.scripts.failures.isEmpty
        let receivers = Listing(
            own, isComplete: seesAll && self.evaluator(of: files.sharedScripts).receivers(of: library.value).isEmpty)
        let isPatched =
            manifests.overridden.contains(name)
            || LockedVersions.isPatched(name, in: foldersUpToRoot, fileSystem: fileSystem)
        return Usage(
            library: library, items: calls.items, unknown: calls.unknown.uniqued(), receivers: receivers,
            forceGate: calls.forceGate,
            isPatched: isPatched)
    }
}
