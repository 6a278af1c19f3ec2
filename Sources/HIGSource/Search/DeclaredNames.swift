import HIGModel

/// A name's FNV-1a hash. A collision only costs reading a file in vain.
struct NameHash: Hashable, Sendable {
    private let value: UInt32

    init(_ bytes: some Sequence<UInt8>) {
        value = bytes.reduce(0x811C_9DC5) { ($0 ^ UInt32($1)) &* 0x0100_0193 }
    }

    /// Stands for inheriting from the name, rather than declaring it.
    init(superclass bytes: some Sequence<UInt8>) {
        value = ~NameHash(bytes).value
    }
}

/// Guesses from the bytes which types and globals a file declares or extends, so that a name can be looked up
/// without lexing the whole app. The outline has the last word.
struct DeclaredNames {
    private static let swift: DeclaredNames = DeclaredNames(
        beforeName: ["class", "struct", "enum ", "enum\t", "extension", "protocol", "actor ", "typealias"],
        beforeHead: ["\nlet ", "\nvar ", "\nfunc ", "\npublic ", "\ninternal ", "\npackage ", "\n@MainActor "])
    private static let objectiveC: DeclaredNames = DeclaredNames(
        beforeName: ["@interface", "@implementation", "@protocol", "define"],
        beforeHead: ["const ", "\nstatic ", "\nNSString", "\nNSArray", "\nBOOL ", "\nUIAction", "\nUIMenu", "\nUIApp"])
    private static let cSharp: DeclaredNames = DeclaredNames(
        beforeName: ["class", "struct", "enum ", "enum\t", "interface", "record "], beforeHead: [])
    private static let longestHead: Int = 200

    private let search: WordSearch
    private let wordsBeforeName: Int

    /// The name follows a word of the first kind directly, and is the last word of a head that starts with the second.
    private init(beforeName: [String], beforeHead: [String]) {
        search = WordSearch(beforeName + beforeHead)
        wordsBeforeName = beforeName.count
    }

    static func find(in text: [UInt8], language: SourceLanguage) -> [NameHash] {
        let finder: DeclaredNames = language == .swift ? swift : language == .cSharp ? cSharp : objectiveC
        return text.withUnsafeBufferPointer { text in
            var names: [NameHash] = [lastWord(ofHeadAt: 0, in: text)]
            finder.search.search(text) { word, range in
                guard word < finder.wordsBeforeName else {
                    return names.append(lastWord(ofHeadAt: range.upperBound, in: text))
                }
                let name: Range<Int> = dottedName(at: range.upperBound, in: text)
                names.append(NameHash(text[name]))
                if let parent = superclass(after: name, in: text) { names.append(NameHash(superclass: text[parent])) }
            }
            return names
        }
    }

    static func allWords(in text: [UInt8]) -> [NameHash] {
        text.withUnsafeBufferPointer { $0.split { !$0.isWordPart }.map { NameHash($0) } }
    }

    private static func dottedName(at offset: Int, in text: UnsafeBufferPointer<UInt8>) -> Range<Int> {
        let limit: Int = min(text.count, offset + longestHead)
        let start: Int = endOfSpace(at: offset, before: limit, in: text)
        var end: Int = start
        while end < limit, text[end].isWordPart || text[end].is("."), text[end] < 0x80 || text.wideSpace(at: end) == nil
        { end += 1 }
        return start..<end
    }

    private static func endOfSpace(at offset: Int, before limit: Int, in text: UnsafeBufferPointer<UInt8>) -> Int {
        var end: Int = offset
        while end < limit, let length = text[end].isSpace ? 1 : text[end] < 0x80 ? nil : text.wideSpace(at: end) {
            end += length
        }
        return end
    }

    private static func superclass(after name: Range<Int>, in text: UnsafeBufferPointer<UInt8>) -> Range<Int>? {
        let limit: Int = min(text.count, name.upperBound + longestHead)
        var colon: Int = name.upperBound
        if text.has("<", at: colon) { colon = text[colon..<limit].firstIndex { $0.is(">") }.map { $0 + 1 } ?? limit }
        colon = endOfSpace(at: colon, before: limit, in: text)
        return text.has(":", at: colon) ? dottedName(at: colon + 1, in: text) : nil
    }

    private static func lastWord(ofHeadAt offset: Int, in text: UnsafeBufferPointer<UInt8>) -> NameHash {
        let limit: Int = min(text.count, offset + longestHead)
        var end: Int = offset
        while end < limit, text[end].isWordPart || text[end].is(" ") || text[end].is("*") || text[end].is("\t") {
            end += 1
        }
        while end > offset, !text[end - 1].isWordPart { end -= 1 }
        var start: Int = end
        while start > offset, text[start - 1].isWordPart { start -= 1 }
        return NameHash(text[start..<end])
    }
}
