import HIGModel

/// What readers notice on the way through one app, besides its model.
package final class ReadingLog: Sendable {
    private struct Entries {
        var readerFindings: [ReaderFinding] = []
        var unresolved: [Unresolved] = []
        var notChecked: [NotChecked] = []
        var directiveComments: [Location] = []
        var files: [String] = []
    }

    private let entries: Guarded<Entries> = Guarded(Entries())

    package init() {}

    package func broken(_ error: SyntaxError) { entries.withLock { $0.readerFindings.append(ReaderFinding(error)) } }

    package func unresolved(_ reason: String, at location: Location) {
        entries.withLock { $0.unresolved.append(Unresolved(reason, at: location)) }
    }

    package func notChecked(_ gap: NotChecked) { entries.withLock { $0.notChecked.append(gap) } }

    /// For a file that a check needs. One that is broken or too large is a finding; one that cannot be read is unresolved.
    package func failed(_ error: any Error) {
        if let error = error as? SyntaxError { broken(error) }
        guard let error = error as? FileError else { return }
        let readerFinding = SyntaxError(error)
        if error.cause == .tooLarge {
            broken(readerFinding)
        } else {
            unresolved(readerFinding.message, at: readerFinding.location)
        }
    }

    package func checked(_ path: String, directiveComments: [Location]) {
        entries.withLock { entries in
            entries.files.append(path)
            entries.directiveComments += directiveComments
        }
    }

    /// Reads and parses a file that a check needs; nil, with an entry here, where that fails.
    package func parse<Tree>(
        _ path: String, from fileSystem: any FileSystem, with parser: (SourceFile) throws -> Tree
    ) -> Tree? {
        do {
            return try parser(fileSystem.source(path))
        } catch {
            failed(error)
            return nil
        }
    }

    package func add(to app: inout App) {
        let entries: Entries = entries.withLock { $0 }
        app.readerFindings += entries.readerFindings.uniqued(by: \.finding.location)
        app.unresolved = (app.unresolved + entries.unresolved).uniqued()
        app.notChecked = (app.notChecked + entries.notChecked).uniqued()
        app.directiveComments = (app.directiveComments + entries.directiveComments).uniqued()
        app.files = (app.files + entries.files).uniqued()
    }
}

extension SyntaxError {
    package init(_ error: FileError) {
        self.init("The file cannot be read: \(error.reason)", at: .start(of: error.path))
    }
}
