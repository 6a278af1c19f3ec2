import HIGModel

package enum Language {
    private static let oldNames: [String: String] = [
        "english": "en", "french": "fr", "german": "de", "japanese": "ja", "spanish": "es", "italian": "it",
        "dutch": "nl",
    ]

    /// Scripts that give a text's language away, with the languages written in each.
    private static let scripts: [(letters: ClosedRange<UInt32>, languages: Set<String>)] = [
        (0x0370...0x03FF, ["el"]), (0x0400...0x04FF, ["ru", "uk", "be", "bg", "sr", "mk", "kk", "ky", "mn"]),
        (0x0590...0x05FF, ["he"]), (0x0600...0x06FF, ["ar", "fa", "ur"]), (0x0900...0x097F, ["hi", "mr", "ne"]),
        (0x0E00...0x0E7F, ["th"]), (0x3040...0x30FF, ["ja"]), (0xAC00...0xD7AF, ["ko"]),
        (0x4E00...0x9FFF, ["zh", "ja", "yue"]),
    ]

    /// Whether text may already be in a language, going by its script. Many apps are written in Chinese or Russian
    /// while their development language stays at Xcode's default.
    static func mayBeLanguage(_ code: String, of text: String) -> Bool {
        let script: Set<String>? = scripts.first { script in
            text.unicodeScalars.contains { script.letters.contains($0.value) }
        }?.languages
        return script?.contains(String(code.prefix { $0 != "-" })) ?? false
    }

    /// One spelling for `de_DE`, `de-de` and the old `German`; nil for `Base`, which is no language.
    package static func code(_ name: String) -> String? {
        let parts: [String] = name.lowercased().split { $0 == "-" || $0 == "_" }.map(String.init)
        guard let first = parts.first, first != "base" else { return nil }
        let rest: [String] = parts.dropFirst().map {
            $0.count == 4 ? $0.prefix(1).uppercased() + $0.dropFirst() : $0.uppercased()
        }
        return ([oldNames[first] ?? first] + rest).joined(separator: "-")
    }

    /// The language of the `.lproj` folder that a file is in.
    static func ofFile(_ path: String) -> String? {
        let folder: String = Path.parent(path)
        return Path.suffix(folder) == "lproj" ? code(Path.stem(folder)) : nil
    }

    /// `de` for `de-AT`. A script is kept, since `zh-Hans` cannot stand in for `zh-Hant`.
    static func withoutRegion(_ code: String) -> String {
        guard code.mentions("-") else { return code }
        return code.split(separator: "-").enumerated().filter { $0 == 0 || $1.count == 4 }.map(\.element).joined(
            separator: "-")
    }
}
