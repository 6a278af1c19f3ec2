import HIGModel

/// The schema checks that do not depend on the spelling. Each reader calls them as it builds elements.
struct SpecValidator {
    private(set) var readerFindings: [ReaderFinding] = []
    private(set) var ignores: [Ignore] = []
    private let isXML: Bool
    /// Of the file's screens and shared menus.
    private let ids: Set<String>

    init(isXML: Bool, ids: [String] = []) {
        self.isXML = isXML
        self.ids = Set(ids.map(\.trimmed))
    }

    /// One with nothing reported yet, with which to try a fix out.
    var blank: SpecValidator {
        var copy: SpecValidator = self
        copy.readerFindings = []
        copy.ignores = []
        return copy
    }

    /// Whether it has found nothing that `--fix` would leave.
    var isFixable: Bool { readerFindings.allSatisfy { $0.finding.fix != nil } }

    /// Whether a value would mean something under this key.
    func suits(_ text: String, _ key: SpecKey) -> Bool {
        if key == .opens || key == .shows || key == .menu { return ids.contains(text.trimmed) }
        return key == .iconType ? Icon.namesType(text) : key.meaning.expectation(unmetBy: text.trimmed) == nil
    }

    func name(_ tag: SpecTag) -> String { isXML ? "<\(tag.name)>" : tag.name.quoted }

    mutating func report(
        _ message: String, help: String, subject: String, at location: Location, related: [Located<String>] = [],
        fix: Fix? = nil
    ) {
        readerFindings.append(
            ReaderFinding(
                .specSchema, Finding(at: location, message, help: help, subject: subject, related: related, fix: fix)))
    }

    /// Reports a word that `owner` does not take, and returns the one that it may stand for.
    @discardableResult
    mutating func unknown(
        _ word: String, kind: String, in owner: SpecTag, valid: [String], at location: Location, fix: Fix?
    ) -> String? {
        // What the frameworks give as an attribute, a spec may have as an element, and the other way round.
        let words: [String] = valid + (isXML ? owner.keys.map(\.rawValue) + owner.children.map(\.name) : [])
        let known = SpecHints.spelling(of: word, among: words, isXML: isXML)
        let meant: String? = known?.meant ?? Spelling.suggestion(for: word, among: valid)
        let list: String =
            valid.isEmpty
            ? "Remove it: \(name(owner)) holds nothing." : "\(name(owner)) takes \(valid.inWords(limit: 20))."
        let hint: String = meant.map { "; did you mean \($0.quoted)?" } ?? ""
        report(
            "\(name(owner)) has no \(kind) \(word.quoted)\(hint)",
            help: known.map { "A spec spells this as \($0.advice)." } ?? list, subject: "\(owner.name)/\(word)",
            at: location, fix: known == nil ? fix : nil)
        return meant ?? Spelling.nearMisses(of: word, among: valid).first
    }

    /// The word that `word` is a slip for. A word of the format in the wrong place is none, however near another is.
    static func slip(_ word: String, among valid: [String]) -> String? {
        SpecTag(rawValue: word) == nil && SpecKey(rawValue: word) == nil ? Spelling.slip(word, among: valid) : nil
    }

    /// Whether only one of an element's words is or stands for `meant`, so that mending it makes no repeat.
    static func isSoleClaim(on meant: String, by words: some Sequence<String>, valid: [String]) -> Bool {
        let few: [String] = Array(words.prefix(30))
        return few.count < 30 && few.count { Spelling.nearMisses(of: $0, among: valid) == [meant] } == 1
    }

    mutating func repeated(_ what: String, in owner: SpecTag, at location: Location, first: Location) {
        report(
            "\(name(owner)) already has \(what)", help: "Keep one of the two, or merge them.",
            subject: "\(owner.name)/repeated \(what)", at: location, related: [Located("The first one", at: first)])
    }

    mutating func set(_ key: SpecKey, to written: String, on element: SpecElement, at location: Location) {
        let meaning: SpecMeaning = key.meaning
        let text: String = if case .text = meaning { written } else { written.trimmed }
        if let expectation = meaning.expectation(unmetBy: text) {
            report(
                "\(key.rawValue) is \(text.isEmpty ? "empty" : text.quoted), but must be \(expectation)",
                help: "Set \(key.rawValue) to \(expectation).", subject: "\(element.tag.name)/\(key.rawValue)",
                at: location)
        }
        element.add(SpecElement.Attribute(key: key, text: text, location: location))
    }

    mutating func addIgnore(of element: SpecElement, at location: Location, scope: Location) {
        ignores.append(Ignore(rules: element.ignoredRules, at: location, scope: scope))
    }

    /// Checks a whole element. The keys in `excused` were misspelt or ill-typed, and have their finding already.
    mutating func finish(_ element: SpecElement, excused: [String]) {
        let tag: SpecTag = element.tag
        if let key = tag.requiredKey, element[key] == nil, !excused.contains(key.rawValue),
            !(tag == .peek && element.isSet(.partial))
        {
            let example: String = key == .version ? "1" : "…"
            report(
                "\(name(tag)) needs \(key.rawValue.quoted)",
                help: isXML ? "Add \(key.rawValue)=\"\(example)\"." : "Add the key \(key.rawValue).",
                subject: "\(tag.name)/\(key.rawValue)", at: element.location)
        }
        if tag == .action || tag == .button, element[.id] == nil, element[.title]?.trimmed.nonEmpty == nil,
            !excused.contains("id"), !excused.contains("title")
        {
            report(
                "\(name(tag)) needs an id or a title", help: "Give it one, so that it can be told from other actions.",
                subject: "\(tag.name)/id", at: element.location)
        }
        if let menu = element[.menu], element.children.contains(where: { $0.tag == .action || $0.tag == .group }) {
            report(
                "\(name(tag)) has both the shared menu \(menu.quoted) and actions of its own",
                help: "Put the shared menu in an inline group beside the other actions.", subject: "\(tag.name)/menu",
                at: element.location)
        }
    }

    /// Ids are compared exactly. A repeat is reported at the later place.
    mutating func requireUniqueIDs(_ elements: [SpecElement]) {
        guard elements.count > 1 else { return }
        var first: [String: Location] = Dictionary(minimumCapacity: elements.count)
        for element in elements {
            guard let id = element.located(.id), !id.value.isEmpty else { continue }
            guard let earlier = first[id.value] else {
                first[id.value] = id.location
                continue
            }
            report(
                "Another \(element.tag.name) already has the id \(id.value.quoted)",
                help: "Give one of them another id.",
                subject: "\(element.tag.name)/\(id.value)", at: id.location,
                related: [Located("The first one", at: earlier)])
        }
    }

    /// A later format may have any words, so it gets this finding and no other.
    mutating func isTooNew(version: String?, at location: Location) -> Bool {
        guard let version = version?.trimmed, let number = Double(version), number > 1 else { return false }
        report(
            "This spec has version \(version.prefix(20)), but this higlint reads version 1: upgrade higlint",
            help: "Upgrade higlint to a release that knows this version.", subject: "interactions/version", at: location
        )
        return true
    }
}
