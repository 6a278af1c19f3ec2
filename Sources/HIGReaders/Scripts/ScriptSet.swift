import HIGModel

/// The scripts of one app that run on iOS. A file is searched as bytes, and lexed only if it has a wanted name.
final class ScriptSet {
    private static let testFolders: Set<String> = [
        "test", "tests", "__tests__", "__mocks__", "integration_test", "test_driver", "e2e",
    ]
    private static let otherVariants: Set<String> = ["android", "web", "windows", "macos", "test", "spec", "d", "min"]

    /// The files that could not be read or lexed.
    private(set) var failures: [SyntaxError] = []
    private let paths: [String]
    private let folder: String
    private let fileSystem: any FileSystem
    /// The file that an import of each path means, given without its suffix.
    private var modules: [String: String] = [:]
    private let sources: Cache<String, SourceFile?> = Cache()
    private let topLevelWords: Cache<String, Set<String>> = Cache()
    private var scripts: [String: Script?] = [:]

    init(_ all: [String], below folder: String, fileSystem: any FileSystem) {
        self.folder = folder
        self.fileSystem = fileSystem
        var ranks: [String: Int] = [:]
        var kept: [(module: String, path: String)] = []
        for path in all {
            let variant = Path.suffix(Path.stem(path))
            let folders = Path.components(Path.relative(Path.parent(path), from: folder))
            guard !Self.otherVariants.contains(variant), !folders.contains(where: Self.testFolders.contains) else {
                continue
            }
            // React Native takes `a.ios.ts` before `a.native.ts` before `a.ts`.
            let rank = variant == "ios" ? 2 : variant == "native" ? 1 : 0
            let module = Path.join(Path.parent(path), rank > 0 ? Path.stem(Path.stem(path)) : Path.stem(path))
            kept.append((module, path))
            guard rank > ranks[module] ?? -1 else { continue }
            ranks[module] = rank
            modules[module] = path
        }
        paths = kept.filter { [modules] in ranks[$0.module] == 0 || modules[$0.module] == $0.path }.map(\.path)
    }

    var isEmpty: Bool { paths.isEmpty }

    /// Those that were lexed.
    var lexed: [Script] { scripts.sorted { $0.key < $1.key }.compactMap(\.value) }

    func paths(mentioning words: [String]) -> [String] {
        paths.filter { path in source(path).map { words.contains(where: $0.text.mentions) } ?? false }
    }

    func scripts(mentioning words: [String]) -> [Script] { paths(mentioning: words).compactMap(script) }

    /// Whether a file may give others this name, which is told without lexing it: what a file declares at its top
    /// level, or passes on, starts a line.
    func mayExport(_ name: String, from path: String) -> Bool {
        let words: Set<String> = topLevelWords.value(for: path) {
            let lines = (source(path)?.text ?? []).split(whereSeparator: \.isLineEnd).filter {
                $0.first?.isSpace == false
            }
            return Set(lines.flatMap { $0.split { !$0.isNamePart } }.map { String(decoding: $0, as: UTF8.self) })
        }
        return !words.isDisjoint(with: [name, "export", "part"])
    }

    func script(_ path: String) -> Script? {
        if let known = scripts[path] { return known }
        var script: Script?
        if let file = source(path), let language = ScriptLanguage(suffix: Path.suffix(path)) {
            do { script = try Script(file, language: language) } catch { failures.append(error) }
        }
        scripts[path] = .some(script)
        return script
    }

    func source(_ path: String) -> SourceFile? {
        sources.value(for: path) {
            do throws(FileError) { return try fileSystem.source(path) } catch { failures.append(SyntaxError(error)) }
            return nil
        }
    }

    /// The app's file that an import names; nil for a library's.
    func path(ofModule name: String, importedBy script: Script) -> String? {
        let here = Path.parent(script.file.path)
        let bare =
            ScriptLanguage(suffix: Path.suffix(name)) == nil ? name : String(name.dropLast(Path.suffix(name).count + 1))
        let parts = Path.components(bare)
        let rest = parts.dropFirst().joined(separator: "/")
        var candidates: [String] = []
        if script.language == .dart {
            candidates = [bare.hasPrefix("package:") ? "\(folder)/lib/\(rest)" : Path.resolve(bare, from: here)]
            // Only the app's own package has a file there, but for one that has a library's name.
            if bare.hasPrefix("package:"), parts.first?.removingPrefix("package:") == rest { return nil }
        } else if bare.hasPrefix(".") {
            candidates = [Path.resolve(bare, from: here)]
        } else if ["@", "~", "#", "$lib"].contains(parts.first) {
            candidates = ["src", ".", "app", "src/lib"].map { Path.resolve("\($0)/\(rest)", from: folder) }
        } else if parts.count > 1 {
            candidates = [Path.resolve(bare, from: folder), Path.resolve("src/\(bare)", from: folder)]
        }
        return candidates.lazy.compactMap { self.modules[$0] ?? self.modules["\($0)/index"] }.first
    }
}
