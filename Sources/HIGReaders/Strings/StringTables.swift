import HIGModel
import HIGSyntax

/// An app's `.strings` files and string catalogs, each read when a key in it is first wanted.
package struct StringTables: Sendable {
    package let developmentLanguage: String

    /// What one table says of one key.
    private struct Entry {
        /// By language; a table outside any language's folder is under the empty string.
        var texts: [String: String] = [:]
        /// Languages whose file could not be read.
        var unknown: Set<String> = []
        var needsTranslation: Bool = true
    }

    /// By the table's name in lower case.
    private typealias TableFiles = [String: [(path: String, language: String)]]

    /// The development language without its region.
    private let generalLanguage: String
    private let files: [String]
    private let fallbackFiles: @Sendable () -> [String]
    private let unseenFiles: [String]
    /// The names, in lower case, of the tables that the build renames to `InfoPlist`.
    private let renamedTables: [String]
    private let loader: TableLoader
    private let log: ReadingLog
    private let filesByTable: Once<[TableFiles]> = Once()
    private let tablesForCode: Once<[(name: String, table: TableLoader.Table)]> = Once()
    private let symbols: Once<SymbolIndex> = Once()
    private let knownLanguages: Once<[String]> = Once()
    /// A menu asks for the same few texts on each path through it.
    private let texts: Memo<StringKey, String?> = Memo()
    private let keys: Memo<String, StringKey?> = Memo()

    /// `files` are the app's tables and its other localised files. `fallbackFiles` add text, but no language.
    /// `unseenFiles` are members that were not read, so that nothing is known of their languages.
    package init(
        files: [String], fallbackFiles: @escaping @Sendable () -> [String], unseenFiles: [String],
        renamedTables: [String] = [], developmentLanguage: String,
        loader: TableLoader, log: ReadingLog
    ) {
        self.files = files
        self.fallbackFiles = fallbackFiles
        self.unseenFiles = unseenFiles
        self.renamedTables = renamedTables.map { $0.lowercased() }
        self.developmentLanguage = developmentLanguage
        generalLanguage = Language.withoutRegion(developmentLanguage)
        self.loader = loader
        self.log = log
    }

    /// The development language, then the others in order.
    package var languages: [String] {
        knownLanguages.value {
            let folders: [String] = files.uniqued(by: Path.parent).compactMap(Language.ofFile)
            let catalogs: [String] = files.filter { Path.suffix($0) == "xcstrings" }.flatMap(languages(inCatalog:))
            let others: Set<String> = Set(folders + catalogs).subtracting([
                developmentLanguage, generalLanguage,
            ])
            return [developmentLanguage] + others.sorted()
        }
    }

    package func text(forKey key: String, table: String) -> String? {
        texts.value(for: StringKey(key, table: table)) {
            developmentText(of: entry(key, table: table, inAllLanguages: false))
        }
    }

    package func translations(ofKey key: String, table: String) -> [String: String] {
        translations(of: entry(key, table: table))
    }

    /// The key that a name which the build generates stands for.
    package func key(forSymbol name: String, table: String?) -> StringKey? {
        let index: SymbolIndex = symbols.value {
            SymbolIndex(developmentTables.flatMap { name, table in table.keys.map { StringKey($0, table: name) } })
        }
        return unambiguous(index.keys(forSymbol: name, table: table))
    }

    package func key(inAnyTable key: String) -> StringKey? {
        keys.value(for: key) {
            unambiguous(developmentTables.filter { $0.table[key] != nil }.map { StringKey(key, table: $0.name) })
        }
    }

    /// One of the keys, if all have the same text.
    private func unambiguous(_ keys: [StringKey]) -> StringKey? {
        guard Set(keys.map { text(forKey: $0.key, table: $0.table) ?? $0.key }).count == 1 else { return nil }
        return keys.min { ($0.table, $0.key) < ($1.table, $1.key) }
    }

    /// Every table that code can take a text from, in the development language.
    private var developmentTables: [(name: String, table: TableLoader.Table)] {
        tablesForCode.value {
            let paths: [String] = tiers.flatMap { $0.values.joined() }.filter { isForDevelopment($0.language) }
                .map(\.path).filter { tableName($0) != "infoplist" }
            return zip(paths, loader.tables(at: paths, log: nil)).map { (Path.stem($0), $1 ?? [:]) }
        }
    }

    private func isForDevelopment(_ language: String) -> Bool {
        language.isEmpty || Language.withoutRegion(language) == generalLanguage
    }

    private func tableName(_ path: String) -> String {
        let name: String = Path.stem(path).lowercased()
        return renamedTables.contains(name) ? "infoplist" : name
    }

    /// The value in an Info.plist is the key into the table `InfoPlist`, and is shown itself where the table lacks it.
    func wording(ofInfoPlistText key: String, at location: Location) -> Fact<Wording> {
        var wording = Wording(key, at: location)
        guard !key.trimmed.isEmpty, !(files.isEmpty && unseenFiles.isEmpty && tiers[1].isEmpty) else {
            return .known(wording)
        }
        let entry: Entry = entry(key, table: "InfoPlist")
        guard entry.unknown.isDisjoint(with: ["", generalLanguage, developmentLanguage]) else { return .unknown }
        wording.text = developmentText(of: entry) ?? key
        wording.translations = translations(of: entry)
        wording.untranslated = languages.filter { language in
            let general: String = Language.withoutRegion(language)
            return entry.needsTranslation && general != generalLanguage && !Language.mayBeLanguage(language, of: key)
                && [language, general].allSatisfy { entry.texts[$0] == nil && !entry.unknown.contains($0) }
        }
        return .known(wording)
    }

    private func developmentText(of entry: Entry) -> String? {
        entry.texts[developmentLanguage] ?? entry.texts[generalLanguage] ?? entry.texts[""]
            ?? entry.texts.keys.filter { Language.withoutRegion($0) == generalLanguage }.min().flatMap {
                entry.texts[$0]
            }
    }

    private func translations(of entry: Entry) -> [String: String] {
        let others: Set<String> = Set(languages.dropFirst())
        return entry.texts.filter { others.contains($0.key) }
    }

    /// The app's own tables, then those that only add text.
    private var tiers: [TableFiles] {
        filesByTable.value {
            [files, fallbackFiles()].map { paths in
                var languages: [String: String] = [:]
                return paths.filter { Path.suffix($0).hasSuffix("strings") }.reduce(into: [:]) { tables, path in
                    let language: String = languages[Path.parent(path)] ?? Language.ofFile(path) ?? ""
                    languages[Path.parent(path)] = language
                    tables[tableName(path), default: []].append((path, language))
                }
            }
        }
    }

    private func entry(_ key: String, table name: String, inAllLanguages: Bool = true) -> Entry {
        let unseen: [String] = unseenFiles.filter { tableName($0) == name.lowercased() }
        var entry = Entry(unknown: Set(unseen.map { Language.ofFile($0) ?? "" }))
        for (tier, all) in tiers.map({ $0[name.lowercased()] ?? [] }).enumerated() {
            let files: [(path: String, language: String)] = all.filter {
                inAllLanguages || isForDevelopment($0.language)
            }
            // Only the app's own InfoPlist table is needed by a check; any other broken table is not our business.
            let tables: [TableLoader.Table?] = loader.tables(
                at: files.map(\.path), log: tier == 0 && name == "InfoPlist" ? log : nil)
            for (language, table) in zip(files.map(\.language), tables) {
                if table == nil, tier == 0 { entry.unknown.insert(language) }
                guard let value = table?[key] else { continue }
                if value["shouldTranslate"]?.boolean == false { entry.needsTranslation = false }
                entry.texts.merge(value.string.map { [(language, $0)] } ?? Self.texts(ofCatalogEntry: value)) {
                    own, _ in own
                }
            }
        }
        return entry
    }

    private func languages(inCatalog path: String) -> [String] {
        let isNeeded: Bool = tableName(path) == "infoplist"
        var names: Set<String> = []
        for (_, entry) in loader.tables(at: [path], log: isNeeded ? log : nil)[0] ?? [:] {
            guard let localizations = entry["localizations"] else { continue }
            for language in localizations.keys { names.insert(language.text) }
        }
        return names.compactMap(Language.code)
    }

    private static func texts(ofCatalogEntry entry: Value) -> [(String, String)] {
        (entry["localizations"]?.entries ?? []).compactMap { language, localization in
            Language.code(language.text).flatMap { code in text(ofLocalization: localization).map { (code, $0) } }
        }
    }

    /// Of variations by device or number, the one for an iPhone or for everything else.
    private static func text(ofLocalization value: Value) -> String? {
        if let unit = value["stringUnit"] { return unit["value"]?.string?.nonEmpty }
        guard let cases = value["variations"]?.entries.first?.value else { return nil }
        return (cases["iphone"] ?? cases["other"] ?? cases.entries.first?.value).flatMap(text(ofLocalization:))
    }
}
