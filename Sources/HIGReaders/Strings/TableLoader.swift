import HIGModel
import HIGSyntax

/// Parses `.strings` files and string catalogs, each once however many apps share it.
package final class TableLoader: Sendable {
    private let fileSystem: any FileSystem
    private let workers: Workers
    private let tables: Memo<String, Result<Table, any Error>> = Memo()

    package init(fileSystem: any FileSystem, workers: Workers) {
        self.fileSystem = fileSystem
        self.workers = workers
    }

    /// Nil for each that cannot be read. Pass a `log` where a check needs them.
    func tables(at paths: [String], log: ReadingLog?) -> [Table?] {
        // An app may have a table for each of a hundred languages.
        let isWorthThreads: Bool = paths.count > 8 && !paths.allSatisfy(tables.has)
        return (isWorthThreads ? workers : Workers(count: 1)).map(paths, load).map { result in
            if case .failure(let error) = result { log?.failed(error) }
            return try? result.get()
        }
    }

    private func load(_ path: String) -> Result<Table, any Error> {
        tables.value(for: path) {
            Result {
                let file: SourceFile = try fileSystem.source(path)
                return Table(
                    Path.suffix(path) == "xcstrings"
                        ? try ValueTree(json: file).root["strings"] : try ValueTree(propertyList: file).root)
            }
        }
    }
}

/// One table's entries. Most are asked for a few keys, so a table is searched until an index would have paid for itself.
final class Table: Sendable {
    private let dictionary: Value?
    private let searches: Guarded<Int> = Guarded(0)
    private let index: Once<KeyIndex> = Once()

    init(_ dictionary: Value?) {
        self.dictionary = dictionary
    }

    var values: [Value] { dictionary?.entries.map(\.value) ?? [] }

    subscript(key: String) -> Value? {
        let count: Int = searches.withLock { count in
            count += 1
            return count
        }
        return count <= 32 ? dictionary?[key] : index.value { KeyIndex(dictionary) }[key]
    }
}
