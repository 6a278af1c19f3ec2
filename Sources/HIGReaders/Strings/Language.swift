import HIGModel

package enum Language {
    private static let oldNames: [String: String] = [
        "english": "en", "french": "fr", "german": "de", "japanese": "ja", "spanish": "es", "italian": "it",
        "dutch": "nl",
    ]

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
        code.split(separator: "-").enumerated().filter { $0 == 0 || $1.count == 4 }.map(\.element).joined(
            separator: "-")
    }
}
