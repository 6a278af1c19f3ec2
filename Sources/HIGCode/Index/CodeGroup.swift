import HIGModel

/// Files that several programs may share, with the tables that are made of their bytes once for all of them.
package final class CodeGroup: Sendable {
    struct Tables: Sendable {
        var byDeclaredName: [NameHash: [Int]] = [:]
        /// What inherits from each name or conforms to it.
        var children: [NameHash: [NameHash]] = [:]
        var bySource: [ObjectIdentifier: CodeFile] = [:]
        var words: [WordFilter] = []
    }

    package let files: [CodeFile]
    private let made: Once<Tables> = Once()
    private let searched: Memo<String, [CodeFile]> = Memo()

    package init(_ files: [CodeFile]) { self.files = files }

    var tables: Tables {
        made.value {
            var tables = Tables(byDeclaredName: Dictionary(minimumCapacity: files.count * 4), words: files.map(\.words))
            for (number, file) in files.enumerated() {
                for name in file.declaredNames.names where tables.byDeclaredName[name]?.last != number {
                    tables.byDeclaredName[name, default: []].append(number)
                }
                tables.bySource[ObjectIdentifier(file.source)] = file
                for (parent, child) in file.declaredNames.inheritances {
                    tables.children[parent, default: []].append(child)
                }
            }
            return tables
        }
    }

    /// The files that hold the whole word, be it in a comment or a string.
    func spelling(_ word: String) -> [CodeFile] {
        searched.value(for: word) {
            let (filters, hash) = (tables.words, WordFilter.hash(word.utf8))
            let candidates: [CodeFile] = files.indices.filter { filters[$0].mayHold(hash) }.map { files[$0] }
            return candidates.filter { Self.holds(word, in: $0.source.text) }
        }
    }

    private static func holds(_ word: String, in text: [UInt8]) -> Bool {
        var start = 0
        while let found = text.find(word, from: start) {
            start = found + word.utf8.count
            if found == 0 || !text[found - 1].isWordPart, start == text.count || !text[start].isWordPart { return true }
        }
        return false
    }
}
