import HIGModel

/// One source file. Several apps may share it, and read it at the same time.
package final class CodeFile: Sendable {
    let source: SourceFile
    let topics: Topics

    /// Only searches the bytes for API names.
    package init(_ file: SourceFile) {
        source = file
        topics = Topics.mentioned(in: file.text)
    }

    package static func isSource(suffix: String) -> Bool { ["swift", "m", "mm", "h", "cs"].contains(suffix) }

    /// Does the work that is sure to be needed, so that a worker thread can take it on.
    package func prepare() {}
}
