import HIGModel

/// Reads the source files of one app into the model.
package enum CodeReader {
    package static func read(_ files: [CodeFile], context: AppContext) -> CodeReading {
        var reading: CodeReading = CodeReading()
        for file in files where !file.topics.isDisjoint(with: .checked) {
            reading.unresolved.append(Unresolved("Source code is not read yet", at: file.source.location(0..<0)))
        }
        return reading
    }
}
