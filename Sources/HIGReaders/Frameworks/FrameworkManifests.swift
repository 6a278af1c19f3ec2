import HIGModel
import HIGSyntax

/// What the manifests in one folder say of a cross-platform app: its libraries, and where it is configured.
package struct FrameworkManifests: Sendable {
    package let folder: String
    /// Each where the app depends on it.
    private(set) var libraries: [Located<Library>] = []
    private(set) var unreadLibraries: [Located<String>] = []
    /// `app.json` before `app.config.*`, which overrides it.
    private(set) var expoFiles: [SourceFile] = []
    private(set) var capacitorFile: SourceFile?
    private(set) var errors: [SyntaxError] = []
    private(set) var directiveComments: [Location] = []
    /// The libraries that the manifest takes from a fork or a patch.
    private(set) var overridden: Set<String> = []
    /// The files that had a part in this.
    package private(set) var paths: [String] = []

    package static func isManifest(name: String) -> Bool {
        let lower = name.lowercased()
        if ["package.json", "pubspec.yaml", "app.json"].contains(lower) { return true }
        return ["app.config", "capacitor.config"].contains(Path.stem(lower))
            && (Path.suffix(name) == "json" || ScriptLanguage(suffix: Path.suffix(name)) == .javaScript)
    }

    /// Nil where they name no library for quick actions, and configure no Expo app.
    package init?(_ files: [SourceFile], in folder: String) {
        self.folder = folder
        let usesExpo = files.contains {
            Path.name($0.path).lowercased() == "package.json" && $0.text.mentions("\"expo\"")
        }
        for file in files.sorted(by: { $0.path.lowercased() > $1.path.lowercased() }) {
            do throws(SyntaxError) {
                try read(file, usesExpo: usesExpo)
            } catch {
                errors.append(error)
                paths.append(file.path)
            }
        }
        for file in expoFiles { addPlugins(of: file) }
        if libraries.isEmpty, unreadLibraries.isEmpty, expoFiles.isEmpty, errors.isEmpty { return nil }
    }

    package init(maui project: MAUIProject) {
        folder = Path.parent(project.location.path)
        libraries = [Located(.maui, at: project.dependency ?? project.location)]
        directiveComments = project.directiveComments
        paths = [project.location.path]
    }

    /// A workspace may keep its apps' dependencies at its root.
    package func inheriting(from outer: [FrameworkManifests]) -> FrameworkManifests {
        guard libraries.isEmpty,
            let root = outer.last(where: { $0.folder != folder && Path.isWithin(folder, $0.folder) && !$0.isExpo })
        else { return self }
        var copy = self
        copy.libraries = root.libraries
        copy.overridden = root.overridden
        return copy
    }

    package var isExpo: Bool { !expoFiles.isEmpty }
    package var usesLibrary: Bool { !libraries.isEmpty }

    package var mayMoveNativeFolder: Bool { capacitorFile != nil || !unreadLibraries.isEmpty }

    /// Whether it is an app, rather than a package that one may use, going by the names in its folder.
    package func describesApp(fileSystem: any FileSystem) -> Bool {
        isExpo || capacitorFile != nil || !errors.isEmpty || !unreadLibraries.isEmpty
            || ["lib/main.dart", "app.json"].contains { fileSystem.exists(Path.join(folder, $0)) }
    }

    package var definition: Location {
        expoFiles.first?.location(0..<0) ?? .start(of: paths.first ?? folder)
    }

    private mutating func read(_ file: SourceFile, usesExpo: Bool) throws(SyntaxError) {
        let name = Path.name(file.path).lowercased()
        let names = Library.javaScript.map(\.name) + Library.unread
        if name == "pubspec.yaml", file.text.mentions(Library.flutter.name) {
            try readPubspec(file)
        } else if name == "package.json", names.contains(where: file.text.mentions) {
            try readPackage(file)
        } else if name.hasPrefix("capacitor") {
            capacitorFile = capacitorFile ?? file
        } else if name.hasPrefix("app."), Path.suffix(name) != "json" {
            // Angular has an app.config.ts too.
            guard usesExpo || ["expo/", "expo-", "ExpoConfig"].contains(where: file.text.mentions) else { return }
            expoFiles.append(file)
        } else if name.hasPrefix("app.") {
            do {
                let root = try ValueTree(json: file).root
                guard root["expo"] != nil || root["ios"] != nil || (usesExpo && root["plugins"] != nil) else { return }
                expoFiles.append(file)
            } catch {
                if (names + [QuickActionDeclaration.keyPrefix]).contains(where: file.text.mentions) { throw error }
                return
            }
        } else {
            return
        }
        paths.append(file.path)
    }

    /// A workspace may keep its dependencies at its root, so a library counts where Expo's configuration names it.
    private mutating func addPlugins(of file: SourceFile) {
        for library in Library.javaScript where !libraries.contains(where: { $0.value.name == library.name }) {
            guard let start = file.text.find(library.name), !file.text.has("-", at: start + library.name.utf8.count)
            else { continue }
            libraries.append(Located(library, at: file.location(start..<start + library.name.utf8.count)))
        }
    }

    private mutating func readPubspec(_ file: SourceFile) throws(SyntaxError) {
        let document = try YAMLDocument(file)
        let name = Library.flutter.name
        guard let entry = document.root["dependencies"]?.entries.last(where: { $0.key.text == name }) else { return }
        libraries.append(Located(.flutter, at: entry.key.location))
        directiveComments += document.directiveComments
        let overrides = document.root["dependency_overrides"]?.entries.filter { $0.key.text.hasPrefix(name) } ?? []
        if ([entry] + overrides).contains(where: { $0.value["git"] != nil || $0.value["path"] != nil }) {
            overridden.insert(name)
        }
    }

    private mutating func readPackage(_ file: SourceFile) throws(SyntaxError) {
        let root = try ValueTree(json: file).root
        let entries = ["dependencies", "devDependencies"].flatMap { root[$0]?.entries ?? [] }
        for (key, version) in entries.uniqued(by: \.key.text) {
            if Library.unread.contains(key.text) { unreadLibraries.append(Located(key.text, at: key.location)) }
            guard let library = Library.javaScript.first(where: { $0.name == key.text }) else { continue }
            libraries.append(Located(library, at: key.location))
            let isShared = ["catalog:", "workspace:*"].contains { version.text.hasPrefix($0) }
            if !isShared, version.text.mentions(":") || version.text.mentions("/") { overridden.insert(library.name) }
        }
    }
}
