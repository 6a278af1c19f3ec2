import HIGModel

/// Files that several programs may share, with the tables that are made of their bytes once for all of them.
package final class CodeGroup: Sendable {
    struct Tables: Sendable {
        var byDeclaredName: [NameHash: [Int]] = [:]
        /// What inherits from each name or conforms to it.
        var children: [NameHash: [NameHash]] = [:]
        var bySource: [ObjectIdentifier: CodeFile] = [:]
    }

    /// A search of all bytes costs a fraction of filtering all words, so the filters wait for a few.
    private static let searchesBeforeFiltering: Int = 8

    package let files: [CodeFile]
    private let made: Once<Tables> = Once()
    private let filters: Once<[WordFilter]> = Once()
    private let searched: Guarded<[String: [Int]]> = Guarded([:])

    package init(_ files: [CodeFile]) {
        self.files = files
    }

    var tables: Tables {
        made.value {
            var tables = Tables(byDeclaredName: Dictionary(minimumCapacity: files.count * 4))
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

    /// The positions of the files that hold the whole word, be it in a comment or a string.
    package func spelling(_ word: String) -> [Int] {
        searched.withLock { searched in
            if let known = searched[word] { return known }
            var candidates = [Int](files.indices)
            if searched.count >= Self.searchesBeforeFiltering {
                let all: [WordFilter] = filters.value { files.map { WordFilter($0.source.text) } }
                let hash: UInt32 = WordFilter.hash(word)
                candidates.removeAll { !all[$0].mayHold(hash) }
            }
            let found: [Int] = candidates.filter { Self.holds(word, in: files[$0].source.text) }
            searched[word] = found
            return found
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
