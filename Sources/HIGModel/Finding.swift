/// One thing that is wrong in an app or a spec. The engine adds the rule's id and level.
package struct Finding: Sendable {
    package var location: Location
    /// What is wrong with this very thing, without a full stop.
    package var message: String
    /// What to do about it, in whole sentences.
    package var help: String
    /// The identity of what it is about. It holds no position and no wording, since baselines store it.
    package var subject: String
    /// What its subject is in the other menus that show the same entry. A baseline may know it by any of them.
    package var otherSubjects: [String] = []
    /// What a baseline knows it by when its path or subject has changed. Nil where only the subject tells.
    package var traits: FaultTraits?
    /// The line of the factory or shared view that makes the action, where it can be silenced too.
    package var madeAt: Location?
    /// A level below its rule's, where this input is less certain. A level in the configuration outranks it.
    package var defaultSeverity: Severity?
    /// The rest of the evidence, each place with a short message.
    package var related: [Located<String>]
    package var fix: Fix?

    package init(
        at location: Location, _ message: String, help: String, subject: String, related: [Located<String>] = [],
        fix: Fix? = nil
    ) {
        self.location = location
        self.message = message
        self.help = help
        self.subject = subject
        self.related = related
        self.fix = fix
    }

    package var subjects: [String] { [subject] + otherSubjects }

    package func with(_ traits: FaultTraits) -> Finding {
        var finding: Finding = self
        finding.traits = traits
        return finding
    }
}

/// Edits to one file that are the one right answer to a finding.
package struct Fix: Sendable {
    /// The new text for each range.
    package let edits: [Located<String>]

    package init(edits: [Located<String>]) {
        self.edits = edits
    }

    /// Replaces `word` at `location`. Nil unless it is spelt out there, which a variable, an escape or a binary file is not.
    package init?(replacing word: String, with replacement: String, at location: Location) {
        let text: [UInt8] = Array(location.text.utf8)
        guard let offset = text.find(word), text.find(word, from: offset + 1) == nil else { return nil }
        let start: Int = location.range.lowerBound + offset
        edits = [Located(replacement, at: location.file.location(start..<start + word.utf8.count))]
    }
}
