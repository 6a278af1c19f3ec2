/// A Swift call as it is written, so that a fix can change one argument and no other byte.
package struct CallSite: Sendable {
    package struct Argument: Sendable {
        package let label: String?
        /// From its label to the end of its value.
        package let range: Range<Int>
        package let value: Range<Int>

        package init(label: String?, range: Range<Int>, value: Range<Int>) {
            self.label = label
            self.range = range
            self.value = value
        }
    }

    /// The name that is called.
    package let callee: Location
    /// Those in its parentheses.
    package let arguments: [Argument]
    /// The newest iOS that `#available` or `@available` secures there.
    package let availableFrom: OSVersion?

    package init(callee: Location, arguments: [Argument], availableFrom: OSVersion?) {
        self.callee = callee
        self.arguments = arguments
        self.availableFrom = availableFrom
    }

    package subscript(label: String) -> Location? {
        arguments.first { $0.label == label }.map { callee.file.location($0.value) }
    }

    /// Adds an argument at its place among `signature`, the labels in their order. Nil where the call has a label that
    /// the signature lacks, since it is then of another function.
    package func inserting(_ label: String, _ value: String, signature: [String?]) -> Fix? {
        guard arguments.allSatisfy({ signature.contains($0.label) }) else { return nil }
        let text: [UInt8] = callee.file.text
        let added: String = "\(label): \(value)"
        func insertion(_ words: String, at offset: Int) -> Fix {
            Fix(edits: [Located(words, at: callee.file.location(offset..<offset))])
        }
        guard let last = arguments.last else {
            let end: Int = callee.range.upperBound
            return text.has("(", at: end) ? insertion(added, at: end + 1) : insertion("(\(added))", at: end)
        }
        let later: ArraySlice<String?> = signature.drop { $0 != label }
        if let next = arguments.first(where: { later.contains($0.label) }) {
            return insertion(added + "," + (lineBreak(before: next) ?? " "), at: next.range.lowerBound)
        }
        guard let gap = lineBreak(before: last) else { return insertion(", " + added, at: last.range.upperBound) }
        // A comment at the end of the last argument's line stays with that argument.
        let end: Int = last.range.upperBound
        let rest: ArraySlice<UInt8> = text[end...].prefix { !$0.isLineEnd }
        guard text.string(rest.indices).trimmed.hasPrefix("//") else { return insertion("," + gap + added, at: end) }
        return Fix(edits: insertion(",", at: end).edits + insertion(gap + added, at: rest.endIndex).edits)
    }

    /// The line end and indentation before an argument that starts its line.
    private func lineBreak(before argument: Argument) -> String? {
        let text: [UInt8] = callee.file.text
        guard let end = text[..<argument.range.lowerBound].lastIndex(where: { !$0.is(" ") && !$0.is("\t") }),
            text[end].isLineEnd
        else { return nil }
        return text.string((text.has("\r\n", at: end - 1) ? end - 1 : end)..<argument.range.lowerBound)
    }
}
