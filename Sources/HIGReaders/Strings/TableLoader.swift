import HIGModel
import HIGSyntax

/// Reads `.strings` files and string catalogs, each once however many apps share it.
package final class TableLoader: Sendable {
    private struct Question: Hashable {
        let path: String
        let key: String
        let mustParse: Bool
    }

    private let answers: Memo<Question, Result<Value?, any Error>> = Memo()
    private let fileSystem: any FileSystem
    private let workers: Workers
    private let tables: Memo<String, Result<Table, FileError>> = Memo()

    package init(fileSystem: any FileSystem, workers: Workers) {
        self.fileSystem = fileSystem
        self.workers = workers
    }

    /// A key's value in each table: unknown where that cannot be read. Pass a `log` where a check needs the tables whole.
    func values(forKey key: String, at paths: [String], log: ReadingLog?) -> [Fact<Value>] {
        let questions: [Question] = paths.map { Question(path: $0, key: key, mustParse: log != nil) }
        // An app may have a hundred languages. Apps that share them ask together, so each first takes what no other has begun.
        if paths.count > 8 { _ = workers.map(questions) { self.answers.has($0) ? nil : self.answer(to: $0) } }
        return questions.map(answer).map { result in
            switch result {
            case .success(let value): return Fact(value)
            case .failure(let error):
                log?.failed(error)
                return .unknown
            }
        }
    }

    func allValues(at path: String, log: ReadingLog?) -> [Value] {
        do {
            return try table(at: path).dictionary()?.entries.map(\.value) ?? []
        } catch {
            log?.failed(error)
            return []
        }
    }

    private func answer(to question: Question) -> Result<Value?, any Error> {
        answers.value(for: question) {
            Result {
                let table: Table = try table(at: question.path)
                return question.mustParse ? try table.dictionary()?[question.key] : try table.search(for: question.key)
            }
        }
    }

    private func table(at path: String) throws(FileError) -> Table {
        try tables.value(for: path) { Result { () throws(FileError) in Table(try fileSystem.source(path)) } }.get()
    }
}

/// One table. Most are asked for a few keys, so it is searched until an index would have paid for itself.
private final class Table: Sendable {
    private static let searchesBeforeIndexing: Int = 16

    private let file: SourceFile
    private let searches: Guarded<Int> = Guarded(0)
    private let parsed: Once<Result<Value?, SyntaxError>> = Once()
    private let index: Once<KeyIndex> = Once()

    init(_ file: SourceFile) {
        self.file = file
    }

    private var isCatalog: Bool { Path.suffix(file.path) == "xcstrings" }

    func dictionary() throws(SyntaxError) -> Value? {
        try parsed.value {
            Result { () throws(SyntaxError) in
                isCatalog ? try ValueTree(json: file).root["strings"] : try ValueTree(propertyList: file).root
            }
        }.get()
    }

    func search(for key: String) throws(SyntaxError) -> Value? {
        let count: Int = searches.withLock { count in
            count += 1
            return count
        }
        // A broken table is searched too, so that the answer never depends on how many keys came first.
        if !isCatalog, count <= Self.searchesBeforeIndexing || (try? dictionary()) == nil {
            switch StringsSearch(for: key, in: file) {
            case .found(let value): return value
            case .absent: return nil
            case .doubtful: break
            }
        }
        let dictionary: Value? = try dictionary()
        return count <= Self.searchesBeforeIndexing ? dictionary?[key] : index.value { KeyIndex(dictionary) }[key]
    }
}
