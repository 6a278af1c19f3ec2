/// What the `higlint:disable` comments of one file say.
struct Directives {
    private static let marker: String = "higlint:disable"
    static let forms: [String] = ["next", "this", "file"].map { "\(marker):\($0)" }

    private(set) var suppressions: [Suppression] = []
    /// Directives of no known form, and those that name no rule.
    private(set) var malformed: [Location] = []
    private let file: SourceFile

    /// `comments` all lie in `file`.
    init(_ comments: [Location], in file: SourceFile) {
        self.file = file
        // From the last one up, so that each of a stack of comments can share the target of the one below.
        var below: (start: Int, target: Range<Int>)?
        for comment in comments.sorted(by: { $0.range.lowerBound > $1.range.lowerBound }) {
            let start: Int = startOfLine(after: comment)
            let target: Range<Int> =
                below.flatMap { $0.start == start ? $0.target : nil }
                ?? statement(at: skippingComments(from: start, like: comment))
            below = (comment.range.lowerBound, target)
            read(comment, next: target)
        }
    }

    private mutating func read(_ comment: Location, next: Range<Int>) {
        for line in file.text[comment.range.clamped(to: file.text.indices)].split(whereSeparator: \.isLineEnd) {
            let bytes: [UInt8] = Array(line)
            var found: Int? = bytes.find(Self.marker)
            let opensLine: Bool = !bytes[..<(found ?? 0)].contains(where: \.isLetter)
            while let start = found {
                found = bytes.find(Self.marker, from: start + 1)
                let words: [Range<Int>] = words(in: line.startIndex + start..<line.startIndex + (found ?? bytes.count))
                guard let form = words.first else { continue }
                guard let range = reach(of: file.text.string(form), comment: comment, next: next), words.count > 1
                else {
                    // Further into a comment, it is only prose that mentions the marker.
                    if opensLine { malformed.append(file.location(form)) }
                    continue
                }
                suppressions += words.dropFirst().map {
                    Suppression(rule: file.text.string($0), location: file.location($0), range: range)
                }
            }
        }
    }

    /// The directive and its rules, without the reason and the comment's closing mark.
    private func words(in range: Range<Int>) -> [Range<Int>] {
        let text: [UInt8] = file.text
        let end: Int = range.first { text.has("-->", at: $0) || text.has("*/", at: $0) } ?? range.upperBound
        var words: [Range<Int>] = []
        for word in text.ruleWords(in: range.lowerBound..<end) {
            guard text[word.lowerBound].isLetter else { break }
            // A colon after the last rule opens the reason, as a dash does.
            if !words.isEmpty, text[word.upperBound - 1].is(":") { return words + [word.dropLast()] }
            words.append(word)
        }
        return words
    }

    private func reach(of form: String, comment: Location, next: Range<Int>) -> Range<Int>? {
        switch form.removingPrefix(Self.marker) {
        case ":next": next
        case ":this": line(at: comment.range.lowerBound).lowerBound..<line(at: comment.range.upperBound).upperBound
        case ":file": 0..<Int.max
        default: nil
        }
    }

    /// Where the first line after the comment's own that is not blank has its first character.
    private func startOfLine(after comment: Location) -> Int {
        skippingSpace(from: line(at: comment.range.upperBound).upperBound)
    }

    /// Past the comments that start there. Another linter's directive wants the line before the code too.
    private func skippingComments(from start: Int, like comment: Location) -> Int {
        let text: [UInt8] = file.text
        // Only in YAML does a `#` open a comment.
        let takesHash: Bool = text.has("#", at: comment.range.lowerBound)
        var offset: Int = start
        while true {
            if text.has("//", at: offset) || (takesHash && text.has("#", at: offset)) {
                offset = skippingSpace(from: line(at: offset).upperBound)
            } else if text.has("/*", at: offset), let end = text.find("*/", from: offset) {
                offset = skippingSpace(from: end + 2)
            } else if text.has("<!--", at: offset), let end = text.find("-->", from: offset) {
                offset = skippingSpace(from: end + 3)
            } else {
                return offset
            }
        }
    }

    /// The line at `offset`. A property list's key on a line of its own brings its value's line, where findings point.
    private func statement(at offset: Int) -> Range<Int> {
        let own: Range<Int> = line(at: offset)
        guard file.text.has("<key>", at: offset), file.text.has("</key>", at: own.upperBound - 6) else {
            return offset..<max(offset, own.upperBound)
        }
        return offset..<line(at: skippingSpace(from: own.upperBound)).upperBound
    }

    private func skippingSpace(from offset: Int) -> Int {
        file.text[offset...].firstIndex { !$0.isSpace } ?? file.text.count
    }

    private func line(at offset: Int) -> Range<Int> { file.range(ofLine: file.position(at: offset).line) ?? 0..<0 }
}
