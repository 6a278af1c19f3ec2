import HIGModel

/// One source file, lexed and outlined when it is first needed. Several apps may share it, and read it at the same time.
package final class CodeFile: Sendable {
    package let source: SourceFile
    let language: SourceLanguage
    private let skippedProtocols: [String]
    private let parsed: Once<Result<Outline, SyntaxError>> = Once()
    private let declared: Once<DeclaredNames.Found> = Once()
    private let filter: Once<WordFilter> = Once()

    /// A type that conforms to one of `skippedProtocols` is left out, with all that is nested in it.
    package init(_ file: SourceFile, skippedProtocols: [String] = []) {
        source = file
        language = SourceLanguage(suffix: Path.suffix(file.path)) ?? .swift
        self.skippedProtocols = skippedProtocols
    }

    package static func isSource(suffix: String) -> Bool { SourceLanguage(suffix: suffix) != nil }

    /// Does on a worker thread, while the bytes are in its cache, what an index is all but sure to ask for.
    package func prepare(isRead: Bool) {
        _ = (declaredNames, words)
        if isRead { _ = outline }
    }

    package var outline: Result<Outline, SyntaxError> {
        parsed.value {
            Lexer.lex(source, range: source.text.indices, language: language).map {
                Outline($0, skipping: skippedProtocols)
            }
        }
    }

    /// The types and globals that it seems to declare, found without lexing.
    var declaredNames: DeclaredNames.Found { declared.value { DeclaredNames.of(language).find(in: source.text) } }

    var words: WordFilter { filter.value { WordFilter(source.text) } }
}
