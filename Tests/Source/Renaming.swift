import Foundation

/// Gives the types, functions and variables that some source declares other names, chosen to mislead a reader that
/// guesses from spelling.
struct Renaming {
    private static let typeNames = [
        "WaterLogger", "UIDiary", "MKBase", "DebugTable", "ButtonCell", "AppLogging", "Plain",
    ]
    private static let valueNames = [
        "initTable", "kind", "logDetail", "viewString", "application", "hiddenCell", "loadTouches", "tapOptions",
        "plain",
    ]
    /// Words of the reader's own tables, which mean something only where they are the system's.
    private static let tableWords = [
        "print", "indexPath", "present", "show", "post", "toggle", "delegate", "hidden", "center", "sourceView",
        "sourceRect",
        "performSegue", "addChild", "dump", "location", "systemVersion",
    ]
    /// What the system or the Info.plist knows by its name.
    private static let kept: Set<String> = [
        "SceneDelegate", "application", "windowScene", "scene", "tableView", "collectionView", "previewingContext",
        "contextMenuInteraction", "webView", "body", "type", "localized", "self", "_", "shared", "previews", "window",
        "shortcutItems", "item", "last", "first", "name", "force", "state",
    ]

    private let files: [String: String]
    private var names: [String: String] = [:]

    init(of files: [String: String], seed: Int) {
        self.files = files
        var random = SeededRandom(seed: seed)
        let source = files.filter { Self.isSource($0.key) }.sorted { $0.key < $1.key }.map(\.value).joined(
            separator: "\n")
        // A label may be one of the system's, and an override has the system's name.
        var fixed = Self.kept.union(Self.words(after: #"[(,]\s*"#, before: ":", in: source))
        fixed.formUnion(Self.words(after: #"override (?:func|var) "#, before: "", in: source))
        // A case's name is its raw value too.
        fixed.formUnion(Self.words(after: "case ", before: "", in: source))
        var unused = Self.tableWords.filter { !source.lowercased().contains($0.lowercased()) }.shuffled(using: &random)
        let keywords = #"(?:\b(?:class|struct|enum|protocol|func|let|var)|@interface|@implementation) "#
        for name in Self.words(after: keywords, before: "", in: source)
        where !fixed.contains(name) && names[name] == nil {
            let pool = name.first?.isUppercase == true ? Self.typeNames : Self.valueNames
            let isExact = seed > 0 && name.first?.isUppercase == false
            names[name] = (isExact ? unused.popLast() : nil) ?? random.pick(pool) + "Z\(names.count)"
        }
    }

    var applied: [String: String] {
        Dictionary(uniqueKeysWithValues: files.map { ($0, Self.isSource($0) ? rename($1) : $1) })
    }

    private static func isSource(_ path: String) -> Bool {
        [".swift", ".m", ".h", ".cs"].contains(where: path.hasSuffix)
    }

    private static func words(after start: String, before end: String, in text: String) -> [String] {
        let pattern = try? NSRegularExpression(pattern: start + #"([A-Za-z_]\w*)"# + end)
        let matches = pattern?.matches(in: text, range: NSRange(text.startIndex..., in: text)) ?? []
        return matches.compactMap { Range($0.range(at: 1), in: text).map { String(text[$0]) } }
    }

    /// Strings and comments stay as they are, but not the code in an interpolation.
    private func rename(_ text: String) -> String {
        var result = ""
        var word = ""
        // For each string that is open, how many brackets are open in its interpolation.
        var strings: [Int] = []
        var isInComment = false
        for character in text + "\n" {
            let isCode = !isInComment && strings.last != 0
            if isCode, character.isLetter || character.isNumber || character == "_" {
                word.append(character)
                continue
            }
            result += names[word] ?? word
            word = ""
            if character == "\n" {
                isInComment = false
                strings = []
            } else if !isInComment {
                Self.follow(character, after: result.last, isCode: isCode, &strings)
                if isCode, character == "/", result.last == "/" { isInComment = true }
            }
            result.append(character)
        }
        return String(result.dropLast())
    }

    private static func follow(_ character: Character, after previous: Character?, isCode: Bool, _ strings: inout [Int])
    {
        if character == "\"", previous != "\\" {
            if isCode { strings.append(0) } else { strings.removeLast() }
        } else if let open = strings.last, character == "(", isCode || previous == "\\" {
            strings[strings.count - 1] = open + 1
        } else if let open = strings.last, character == ")", isCode {
            strings[strings.count - 1] = open - 1
        }
    }
}
