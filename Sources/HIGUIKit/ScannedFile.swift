import HIGCode
import HIGModel

/// A source file, and what its bytes say that it is about. Several apps may share it.
package final class ScannedFile: Sendable {
    let code: CodeFile
    let topics: Set<FileTopic>

    /// Searches the bytes for API names, and outlines a file that is sure to be read while they are in the cache.
    package init(_ file: SourceFile) {
        // Xcode's previews are code that no user runs.
        code = CodeFile(file, skippedProtocols: ["PreviewProvider"])
        topics = FileTopic.mentioned(in: file.text)
        code.prepare(isRead: topics.contains { $0 != .lifeCycle && $0 != .capability && $0 != .sheets })
    }

    package static func isSource(suffix: String) -> Bool { CodeFile.isSource(suffix: suffix) }
}

/// Source files that several apps may share, sorted by topic once for all of them.
package final class ScannedGroup: Sendable {
    let code: CodeGroup
    let byTopic: [FileTopic: [CodeFile]]

    package init(_ files: [ScannedFile]) {
        code = CodeGroup(files.map(\.code))
        byTopic = files.reduce(into: [:]) { table, file in
            for topic in file.topics { table[topic, default: []].append(file.code) }
        }
    }
}
