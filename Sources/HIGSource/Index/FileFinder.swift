import HIGModel

/// Finds, from their bytes alone, the files of an app that may hold a name. Files are known by their positions.
struct FileFinder: Sendable {
    /// Searching for a word is some thirty times cheaper than indexing all words, so the index waits for that many.
    private static let searchesBeforeIndexing: Int = 32

    private let files: [CodeFile]
    // Copies of a finder share these tables.
    private let declarations: Once<[NameHash: [Int]]> = Once()
    private let words: Once<[NameHash: [Int]]> = Once()
    private let bySource: Once<[ObjectIdentifier: CodeFile]> = Once()
    private var searched: [String: [Int]] = [:]

    private var byDeclaredName: [NameHash: [Int]] { declarations.value { index(\.declaredNames) } }
    private var byWord: [NameHash: [Int]] { words.value { index { DeclaredNames.allWords(in: $0.source.text) } } }

    init(_ files: [CodeFile]) {
        self.files = files
    }

    func file(of source: SourceFile) -> CodeFile? {
        bySource.value { Dictionary(files.map { (ObjectIdentifier($0.source), $0) }) { first, _ in first } }[
            ObjectIdentifier(source)]
    }

    /// Those that may declare or extend the type or global of this full name.
    func declaring(_ name: String) -> [Int] {
        let direct: [Int] = byDeclaredName[NameHash(name.utf8)] ?? []
        guard let outer = name.enclosingName, name.utf8.count < 500 else { return direct }
        // Many types nest a `Constants`, so only those files count that also have the type around it.
        let inner: [Int] = byDeclaredName[NameHash(name.lastComponent.utf8)] ?? []
        return (Self.common(inner, declaring(outer)) + direct).uniqued().sorted()
    }

    func subclassing(_ name: String) -> [Int] { byDeclaredName[NameHash(superclass: name.utf8)] ?? [] }

    /// Those that hold the whole word, be it in a comment or a string.
    mutating func spelling(_ word: String) -> [Int] {
        if let known = searched[word] { return known }
        guard searched.count < Self.searchesBeforeIndexing else { return byWord[NameHash(word.utf8)] ?? [] }
        let found: [Int] = files.indices.filter { Self.holds(word, in: files[$0].source.text) }
        searched[word] = found
        return found
    }

    /// The numbers in both ascending lists, in a time that follows the shorter one.
    private static func common(_ first: [Int], _ second: [Int]) -> [Int] {
        guard first.count <= second.count else { return common(second, first) }
        return first.filter { number in
            var range: Range<Int> = second.indices
            while range.count > 1 {
                let middle: Int = range.lowerBound + range.count / 2
                range = second[middle] <= number ? middle..<range.upperBound : range.lowerBound..<middle
            }
            return second[range.lowerBound] == number
        }
    }

    private static func holds(_ word: String, in text: [UInt8]) -> Bool {
        var start: Int = 0
        while let found = text.find(word, from: start) {
            start = found + word.utf8.count
            if found == 0 || !text[found - 1].isWordPart, start == text.count || !text[start].isWordPart { return true }
        }
        return false
    }

    private func index(_ names: (CodeFile) -> [NameHash]) -> [NameHash: [Int]] {
        var index: [NameHash: [Int]] = Dictionary(minimumCapacity: files.count * 4)
        for (number, file) in files.enumerated() {
            for name in names(file) where index[name]?.last != number { index[name, default: []].append(number) }
        }
        return index
    }
}
