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
    private let loader: TableLoader
    private let log: ReadingLog
    private let filesByTable: Once<[TableFiles]> = Once()
    private let knownLanguages: Once<[String]> = Once()

    /// `files` are the app's tables and its other localised files. `fallbackFiles` add text, but no language.
    /// `unseenFiles` are members that were not read, so that nothing is known of their languages.
    package init(
        files: [String], fallbackFiles: @escaping @Sendable () -> [String], unseenFiles: [String],
        developmentLanguage: String,
        loader: TableLoader, log: ReadingLog
    ) {
        self.files = files
        self.fallbackFiles = fallbackFiles
        self.unseenFiles = unseenFiles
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
        developmentText(of: entry(key, table: table, inAllLanguages: false))
    }

    package func translations(ofKey key: String, table: String) -> [String: String] {
        translations(of: entry(key, table: table))
    }

    /// The value in an Info.plist is the key into the table `InfoPlist`, and is shown itself where the table lacks it.
    func wording(ofInfoPlistText key: String, at location: Location) -> Fact<Wording> {
        var wording: Wording = Wording(key, at: location)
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
                    tables[Path.stem(path).lowercased(), default: []].append((path, language))
                }
            }
        }
    }

    private func entry(_ key: String, table name: String, inAllLanguages: Bool = true) -> Entry {
        let unseen: [String] = unseenFiles.filter { Path.stem($0).lowercased() == name.lowercased() }
        var entry: Entry = Entry(unknown: Set(unseen.map { Language.ofFile($0) ?? "" }))
        for (tier, all) in tiers.map({ $0[name.lowercased()] ?? [] }).enumerated() {
            let files: [(path: String, language: String)] = all.filter { _, language in
                inAllLanguages || language.isEmpty || Language.withoutRegion(language) == generalLanguage
            }
            // Only the app's own InfoPlist table is needed by a check; any other broken table is not our business.
            let values: [Fact<Value>] = loader.values(
                forKey: key, at: files.map(\.path), log: tier == 0 && name == "InfoPlist" ? log : nil)
            for (language, fact) in zip(files.map(\.language), values) {
                if fact.isUnknown, tier == 0 { entry.unknown.insert(language) }
                guard let value = fact.value else { continue }
                if value["shouldTranslate"]?.boolean == false { entry.needsTranslation = false }
                entry.texts.merge(value.string.map { [(language, $0)] } ?? Self.texts(ofCatalogEntry: value)) {
                    own, _ in own
                }
            }
        }
        return entry
    }

    private func languages(inCatalog path: String) -> [String] {
        let isNeeded: Bool = Path.stem(path).lowercased() == "infoplist"
        var names: Set<String> = []
        for entry in loader.allValues(at: path, log: isNeeded ? log : nil) {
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
