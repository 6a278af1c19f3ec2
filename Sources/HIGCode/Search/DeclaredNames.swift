import HIGModel

/// A word's hash. A collision only costs reading a file in vain.
typealias NameHash = UInt32

/// Guesses from the bytes which types and globals a file declares or extends, so that a name can be looked up
/// without lexing the whole app. The outline has the last word.
struct DeclaredNames: Sendable {
    struct Found: Sendable {
        var names: [NameHash] = []
        /// What a type inherits from or conforms to, each by the last part of its name.
        var inheritances: [(parent: NameHash, child: NameHash)] = []
    }

    private static let swift: DeclaredNames = DeclaredNames(
        beforeName: ["class", "struct", "enum ", "enum\t", "extension", "protocol", "actor ", "typealias"],
        beforeHead: ["\nlet ", "\nvar ", "\nfunc ", "\npublic ", "\ninternal ", "\npackage ", "\n@MainActor "])
    private static let objectiveC: DeclaredNames = DeclaredNames(
        beforeName: ["@interface", "@implementation", "@protocol", "define"],
        beforeHead: [
            "const ", "\nstatic ", "\nNSString", "\nNSArray", "\nBOOL ", "\nvoid ", "\nUIAction", "\nUIMenu", "\nUIApp",
        ])
    private static let cSharp: DeclaredNames = DeclaredNames(
        beforeName: ["class", "struct", "enum ", "enum\t", "interface", "record "], beforeHead: [])

    private let search: WordSearch
    private let wordsBeforeName: Int

    /// The name follows a word of the first kind directly, and is the last word of a head that starts with the second.
    init(beforeName: [String], beforeHead: [String]) {
        search = WordSearch(beforeName + beforeHead)
        wordsBeforeName = beforeName.count
    }

    static func of(_ language: SourceLanguage) -> DeclaredNames {
        language == .swift ? swift : language == .objectiveC ? objectiveC : cSharp
    }

    func find(in text: [UInt8]) -> Found {
        text.withUnsafeBufferPointer { text in
            var found = Found(names: [Self.lastWord(ofHeadAt: 0, in: text)])
            search.search(text) { word, range in
                guard word < wordsBeforeName else {
                    return found.names.append(Self.lastWord(ofHeadAt: range.upperBound, in: text))
                }
                let name = Self.dottedName(at: range.upperBound, in: text)
                let dot: Int? = text[name].lastIndex { $0.is(".") }
                let child = WordFilter.hash(text[(dot.map { $0 + 1 } ?? name.lowerBound)..<name.upperBound])
                found.names.append(WordFilter.hash(text[name]))
                if dot != nil { found.names.append(child) }
                for parent in Self.parents(after: name, in: text) { found.inheritances.append((parent, child)) }
            }
            // Globals are indented inside an `#if`.
            var next = 0
            while let start = text.find("#if ", from: next) {
                next = start + 1
                guard start == 0 || text[start - 1].isLineEnd else { continue }
                next = text.find("\n#endif", from: start) ?? text.count
                let lines = text[start..<next].split(whereSeparator: \.isLineEnd).dropFirst()
                let indent: Int = lines.first?.prefix(while: \.isSpace).count ?? 0
                for line in lines where indent > 0 && line.prefix(while: \.isSpace).count == indent {
                    found.names.append(Self.lastWord(ofHeadAt: line.startIndex, in: text))
                }
            }
            return found
        }
    }

    private static func dottedName(at offset: Int, in text: UnsafeBufferPointer<UInt8>) -> Range<Int> {
        let limit = min(text.count, offset + Limits.lookAhead)
        let start = endOfSpace(at: offset, before: limit, in: text)
        var end = start
        while end < limit, text[end].isWordPart || text[end].is("."), text[end] < 0x80 || text.wideSpace(at: end) == nil
        { end += 1 }
        return start..<end
    }

    private static func endOfSpace(at offset: Int, before limit: Int, in text: UnsafeBufferPointer<UInt8>) -> Int {
        var end = offset
        while end < limit, let length = text[end].isSpace ? 1 : text[end] < 0x80 ? nil : text.wideSpace(at: end) {
            end += length
        }
        return end
    }

    /// The words in the rest of a type's head.
    private static func parents(after name: Range<Int>, in text: UnsafeBufferPointer<UInt8>) -> [NameHash] {
        let limit = min(text.count, name.upperBound + Limits.lookAhead)
        let start = endOfSpace(at: name.upperBound, before: limit, in: text)
        guard start < limit, ":<(".utf8.contains(text[start]) else { return [] }
        let end: Int = text[start..<limit].firstIndex { "{;-+=".utf8.contains($0) } ?? limit
        return text[start..<end].split { !$0.isWordPart }.map { WordFilter.hash($0) }
    }

    private static func lastWord(ofHeadAt offset: Int, in text: UnsafeBufferPointer<UInt8>) -> NameHash {
        let limit = min(text.count, offset + Limits.lookAhead)
        var end = offset
        while end < limit, text[end].isWordPart || text[end].is(" ") || text[end].is("*") || text[end].is("\t") {
            end += 1
        }
        while end > offset, !text[end - 1].isWordPart { end -= 1 }
        var start = end
        while start > offset, text[start - 1].isWordPart { start -= 1 }
        return WordFilter.hash(text[start..<end])
    }
}
