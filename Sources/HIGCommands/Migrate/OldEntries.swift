/// Pairs stored entries of release 0.1.0 with today's findings. That release named menus in source code by their
/// position, read fewer titles, and pointed into factories, so an entry may fit its finding in no part exactly.
struct OldEntries {
    struct Entry {
        let rule: String
        let subject: String
        /// A baseline's entry stands for one of that release's findings, an `ignore` entry for all with its subject.
        let isForOne: Bool
        let covers: (_ path: String) -> Bool
        /// What it accepts as it is.
        var matched: RuleFinding?
    }

    /// For each entry, the indices of the findings that it was written for and does not match.
    private(set) var paired: [[Int]]
    private let titlesByPath: [String: Set<String>]

    /// `open` are the findings that no entry accepts.
    init(_ entries: [Entry], open: [RuleFinding], apps: [App]) {
        paired = Array(repeating: [], count: entries.count)
        let menus: [Menu] = apps.flatMap(\.screens.items).flatMap(\.item.menus)
        titlesByPath = menus.flatMap(\.titledPlaces).reduce(into: [:]) { titles, place in
            if let title = place.value { titles[place.location.path, default: []].insert(Action.key(for: title)) }
        }
        let byRule: [String: [Int]] = Dictionary(grouping: open.indices) { open[$0].rule }
        var fits: [(distance: Int, entry: Int, finding: Int)] = []
        for (index, entry) in entries.enumerated() {
            for finding in byRule[entry.rule] ?? [] {
                if let distance = distance(of: open[finding], from: entry) { fits.append((distance, index, finding)) }
            }
        }
        fits.sort(by: <)
        var taken: Set<Int> = []
        for (_, entry, finding) in fits where entries[entry].matched == nil && paired[entry].isEmpty {
            if taken.insert(finding).inserted { paired[entry] = [finding] }
        }
        for (_, entry, finding) in fits where !taken.contains(finding) {
            guard let first = entries[entry].matched ?? paired[entry].first.map({ open[$0] }),
                Self.wereOne(first, open[finding], for: entries[entry])
            else { continue }
            paired[entry].append(finding)
            taken.insert(finding)
        }
    }

    /// Whether a migration would rescue any of a baseline's stale entries.
    static func mayPair(_ review: BaselineReview, apps: [App]) -> Bool {
        !OldEntries(review.stale.map { Entry($0) }, open: review.open, apps: apps).paired.allSatisfy(\.isEmpty)
    }

    /// Lower is closer. Nil where that release cannot have given this finding that entry.
    private func distance(of finding: RuleFinding, from entry: Entry) -> Int? {
        let isInFile: Bool = finding.places.contains { entry.covers($0.path) }
        guard finding.isInCode else {
            return isInFile && OldSubject(entry.subject).map { $0 == OldSubject(finding.subject) } == true ? 0 : nil
        }
        guard let distance = distance(of: finding, from: entry.subject) else { return nil }
        if isInFile { return distance }
        // Where one factory calls another, the release may have pointed at the one between.
        return finding.madeAt != nil && distance < 2 && OldSubject(entry.subject)?.isUntitled != true ? 12 : nil
    }

    private func distance(of finding: RuleFinding, from subject: String) -> Int? {
        if finding.finding.subjects.contains(subject) { return finding.madeAt == nil ? nil : 0 }
        let subjects: [OldSubject] = finding.finding.subjects.compactMap { OldSubject($0) }
        guard let old = OldSubject(subject) ?? OldSubject(ofLoneAction: subject), let new = subjects.first else {
            return nil
        }
        let isSameScreen: Bool = subjects.contains { $0.screen == old.screen }
        let moved: Int = subjects.contains { $0.menu == old.menu } ? 0 : isSameScreen ? 1 : 2
        if subjects.contains(where: { $0.entry == old.entry }) { return moved }
        guard let title = old.entry, new.entry != nil else { return nil }
        // The release read every title that is written out in the call that makes the action.
        if finding.hasLiteralTitle { return old.isUntitled && finding.madeAt != nil ? 9 + moved : nil }
        // One that is still without a title is the likeliest to have been without one.
        if old.isUntitled { return (new.isStillUntitled ? 0 : 3) + moved }
        return wasTaken(forTitleOf: finding, title) ? 6 + moved : nil
    }

    /// The release took a string's key for the title where it found no table. Such a key is still written in the file,
    /// and no action shows it.
    private func wasTaken(forTitleOf finding: RuleFinding, _ old: String) -> Bool {
        guard !finding.places.contains(where: { titlesByPath[$0.path]?.contains(Action.key(for: old)) == true }) else {
            return false
        }
        let looksLikeKey: Bool = !old.mentions(" ") && (old.mentions("_") || old.mentions("."))
        return looksLikeKey
            || finding.places.contains { $0.file.text.string($0.file.text.indices).lowercased().mentions("\"\(old)") }
    }

    /// The release gave one finding for all that a line makes under one title, or under none that it could read.
    private static func wereOne(_ first: RuleFinding, _ other: RuleFinding, for entry: Entry) -> Bool {
        let one: OldSubject? = OldSubject(first.subject)
        let two: OldSubject? = OldSubject(other.subject)
        guard first.places.last == other.places.last || (!entry.isForOne && one?.menu == two?.menu) else {
            return false
        }
        let wasUntitled: Bool = OldSubject(entry.subject)?.isUntitled == true
        return one?.entry == two?.entry || (wasUntitled && (first.hasLiteralTitle || !other.hasLiteralTitle))
    }
}

extension OldEntries.Entry {
    init(_ fault: AcceptedFault, matched: RuleFinding? = nil) {
        self.init(
            rule: fault.rule, subject: fault.subject, isForOne: true, covers: { $0 == fault.path }, matched: matched)
    }
}

extension RuleFinding {
    fileprivate var isInCode: Bool { ["swift", "m", "mm", "h", "cs"].contains(Path.suffix(location.path)) }

    fileprivate var hasLiteralTitle: Bool {
        guard let text = location.titleArgument?.removingPrefix("\"")?.removingSuffix("\"") else { return false }
        return OldSubject(finding.subject)?.entry.map(Action.key) == Action.key(for: text)
    }
}
