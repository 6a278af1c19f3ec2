/// Pairs accepted faults with findings, one to one and by lookup. The steps go from the surest sign to the weakest.
package struct Matcher {
    private typealias Key = [String?]

    private let entries: [AcceptedFault]
    private let findings: [RuleFinding]
    /// The findings, spelt as entries are.
    private let faults: [AcceptedFault]
    private var freeEntries: [Int]
    private var openFindings: [Int]

    /// The index of each accepted finding's entry, by the finding's index.
    package private(set) var pairs: [Int: Int] = [:]
    /// How many entries found their fault at another path or under another subject.
    private(set) var movedCount: Int = 0
    package var unmatched: [AcceptedFault] { freeEntries.map { entries[$0] } }

    init(_ entries: [AcceptedFault], with findings: [RuleFinding], in whereabouts: Whereabouts) {
        self.entries = entries
        self.findings = findings
        faults = findings.map(AcceptedFault.init)
        freeEntries = Array(entries.indices)
        openFindings = findings.indices.filter { findings[$0].status != .suppressed && !findings[$0].isBlocking }
        pairInPlace()
        let inPlace: Int = pairs.count
        if !freeEntries.isEmpty, !openFindings.isEmpty { followMoves(whereabouts) }
        movedCount = pairs.count - inPlace
    }

    private mutating func pairInPlace() {
        // Where two findings have one subject, the entry goes to the one that it was written for.
        pair { [$0.path, $0.subject, $0.words, $0.steps] }
        pair { [$0.path, $0.subject, $0.words] }
        pair { [$0.path, $0.subject] }
        let others: [[String]] = findings.map(\.otherSubjects)
        let paths: [String] = faults.map(\.path)
        pair(
            among: freeEntries, by: { [$0.path, $0.subject] },
            findings: { index in others[index].map { [paths[index], $0] } })
    }

    private mutating func followMoves(_ whereabouts: Whereabouts) {
        let movable: [Int] = freeEntries.filter { entries[$0].words != nil && whereabouts.mayHaveMoved(entries[$0]) }
        let all: [AcceptedFault] = entries
        func those(_ test: (AcceptedFault) -> Bool) -> [Int] { movable.filter { test(all[$0]) } }

        // Words alone are shared by strangers, so without a deed the entry's own place must be gone.
        let recognisable: [Int] = those { $0.steps != nil || whereabouts.isFileGone($0) }
        // Of a moved fault and its copy, the entry takes the one that has kept more.
        pair(among: recognisable) { [$0.subject, $0.words, $0.steps] }
        pair(among: recognisable) { [$0.path, $0.words, $0.steps] }
        pair(among: recognisable) { [$0.words, $0.steps] }

        let faults: [AcceptedFault] = faults
        let isNamed: [Bool] = findings.map { $0.traits?.hasOwnSubject == true }
        pair(
            among: those(whereabouts.isFileGone), by: { [$0.subject] },
            findings: { isNamed[$0] ? [[faults[$0].subject]] : [] })
        pair(among: movable) { fault in fault.screen.map { _ in [fault.subject, fault.words] } }

        // An action that still has its title has been mended, and is not the one with another.
        let retitled: [Int] = those { $0.steps != nil && !whereabouts.hasSubject($0) }
        let displaced: [Int] = those { !whereabouts.hasMenu(of: $0) }
        for place: (AcceptedFault) -> String? in [{ $0.path }, { $0.screen }] {
            pair(among: retitled) { fault in place(fault).map { [$0, fault.steps, fault.operands] } }
            pair(among: displaced) { fault in place(fault).map { [$0, fault.words] } }
        }
    }

    private mutating func pair(among candidates: [Int]? = nil, by key: (AcceptedFault) -> Key?) {
        let faults: [AcceptedFault] = faults
        pair(among: candidates ?? freeEntries, by: key) { index in key(faults[index]).map { [$0] } ?? [] }
    }

    private mutating func pair(among candidates: [Int], by key: (AcceptedFault) -> Key?, findings keys: (Int) -> [Key])
    {
        // A spec and the code can have the same fault, and each needs its own mend.
        func within(_ fault: AcceptedFault, _ key: Key) -> Key {
            key + [fault.rule, ["xml", "plist"].contains(Path.suffix(fault.path)) ? nil : "code"]
        }
        var free = Set<Int>(freeEntries)
        var waiting: [Key: [Int]] = [:]
        for index in candidates.reversed() where free.contains(index) {
            if let key = key(entries[index]) { waiting[within(entries[index], key), default: []].append(index) }
        }
        guard !waiting.isEmpty else { return }
        for index in openFindings {
            for key in keys(index).map({ within(faults[index], $0) }) where pairs[index] == nil {
                guard let place = waiting[key]?.lastIndex(where: { entries[$0].hasCauses(of: faults[index]) }),
                    let entry = waiting[key]?.remove(at: place)
                else { continue }
                pairs[index] = entry
                free.remove(entry)
            }
        }
        freeEntries = freeEntries.filter(free.contains)
        openFindings = openFindings.filter { pairs[$0] == nil }
    }
}
