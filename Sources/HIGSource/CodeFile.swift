import HIGModel

/// One source file. Several apps may share it, and read it at the same time.
package final class CodeFile: Sendable {
    let source: SourceFile
    let topics: Topics
    private let parsed: Once<Result<Outline, SyntaxError>> = Once()
    private let declared: Once<[NameHash]> = Once()

    /// Only searches the bytes for API names.
    package init(_ file: SourceFile) {
        source = file
        topics = Topics.mentioned(in: file.text)
    }

    package static func isSource(suffix: String) -> Bool { ["swift", "m", "mm", "h", "cs"].contains(suffix) }

    /// Does the work that is all but sure to be needed, on a worker thread and while the bytes are in its cache.
    package func prepare() {
        _ = declaredNames
        if !topics.isDisjoint(with: .checked) { _ = outline }
    }

    var outline: Result<Outline, SyntaxError> {
        parsed.value {
            Lexer.lex(
                source, range: source.text.indices, language: language,
                keepsDirectiveComments: topics.contains(.directives)
            ).map(Outline.init)
        }
    }

    /// The types and globals that it seems to declare, found without lexing.
    var declaredNames: [NameHash] { declared.value { DeclaredNames.find(in: source.text, language: language) } }

    private var language: SourceLanguage {
        switch Path.suffix(source.path) {
        case "swift": .swift
        case "cs": .cSharp
        default: .objectiveC
        }
    }
}
