import HIGModel

/// What is known of Apple's SF Symbols. An app names a few of thousands, so the table is searched, not indexed.
enum Symbols {
    struct Entry: Sendable {
        let name: String
        /// Nil for an old alias.
        let firstOS: OSVersion?
        /// The symbol's name today, which may be this one.
        let currentName: String
    }

    private static let table: [UInt8] = Array(symbolNames.utf8) + [UInt8(ascii: "\n")]
    private static let known: Memo<String, Entry?> = Memo()

    /// Only a name that the table lacks needs all the others.
    private static let namesByLength: [Int: [String]] = {
        let lines: [ArraySlice<UInt8>] = table.split { $0.isLineEnd }
        let words: [ArraySlice<UInt8>] = lines.flatMap { line in line.split { $0.isSpace }.dropFirst() }
        let names: [String] = words.map { word in table.string(word.prefix { !$0.is("=") }.indices) }
        return Dictionary(grouping: names, by: \.utf8.count)
    }()

    static subscript(name: String) -> Entry? {
        known.value(for: name) { entries(holding: " \(name)").last { $0.name == name } }
    }

    /// The name that was probably meant. Of several that are equally near, the one that most systems have.
    static func nearMiss(of name: String, orOneOf added: [String]) -> String? {
        let length: Int = name.utf8.count
        let candidates: [String] = (length - 2...length + 2).flatMap { namesByLength[$0] ?? [] }
        let nearest: [String] = Spelling.typos(of: name, among: added + candidates).sorted()
        return nearest.min { (self[$0]?.firstOS?.major ?? .max) < (self[$1]?.firstOS?.major ?? .max) }
    }

    /// Whether a slip of the keyboard leaves no other name than this one.
    static func isSlip(_ name: String, for meant: String) -> Bool {
        let length: Int = name.utf8.count
        let near: [String] = Spelling.typos(
            of: name, among: (length - 2...length + 2).flatMap { namesByLength[$0] ?? [] })
        return near == [meant] && Spelling.slip(name, among: near) == meant
    }

    /// Another name of the same symbol that this system has.
    static func olderName(of name: String, on system: OSVersion) -> String? {
        guard let current = self[name]?.currentName else { return nil }
        let namesakes: [Entry] = entries(holding: current).filter { entry in
            guard entry.currentName == current, let first = entry.firstOS else { return false }
            return !system.isOlder(than: first)
        }
        return namesakes.map(\.name).min()
    }

    /// Those in which a name ends with the text.
    private static func entries(holding text: String) -> [Entry] {
        var found: [Entry] = []
        var end: Int = 0
        while let start = table.find(text, from: end) {
            end = start + text.utf8.count
            if end < table.count, table[end].isSpace || table[end].is("=") { found.append(entry(around: end - 1)) }
        }
        return found
    }

    private static func entry(around offset: Int) -> Entry {
        func next(after isEnd: (UInt8) -> Bool) -> String {
            let start: Int = table[...offset].lastIndex(where: isEnd).map { $0 + 1 } ?? 0
            return table.string(table[start...].prefix { !$0.isSpace }.indices)
        }
        let names: [String] = next(after: \.isSpace).pieces(between: "=")
        return Entry(name: names[0], firstOS: OSVersion(next(after: \.isLineEnd)), currentName: names[names.count - 1])
    }
}
