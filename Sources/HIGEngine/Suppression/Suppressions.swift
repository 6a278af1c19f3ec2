import HIGRules

/// All that a project's comments, attributes and configuration silence, and which of them did so.
struct Suppressions {
    private struct Target: Hashable {
        let rule: String
        let path: String
    }

    private let inline: [Suppression]
    private let malformed: [Location]
    private let exemptions: [Configuration.Exemption]
    private var usedInline: Set<Int> = []
    private var usedExemptions: Set<Int> = []

    init(in apps: [App], configuration: Configuration) {
        let comments: [Location] = apps.flatMap(\.directiveComments).uniqued()
        let commentsByPath: [String: [Location]] = Dictionary(grouping: comments, by: \.path)
        let directives: [Directives] = comments.uniqued(by: \.path).map {
            Directives(commentsByPath[$0.path] ?? [], in: $0.file)
        }
        inline = (apps.flatMap(\.ignores).flatMap(Suppression.all) + directives.flatMap(\.suppressions)).uniqued()
        malformed = directives.flatMap(\.malformed)
        exemptions = configuration.exemptions

    }

    mutating func apply(to apps: inout [CheckedApp]) {
        guard !inline.isEmpty || !exemptions.isEmpty else { return }
        let all: [(RuleFinding, [Location])] = apps.flatMap { checked in
            checked.findings.map { finding in
                // What is inside an element includes the shared menu that it uses.
                let isShared: Bool = checked.sharedPlaces.contains(finding.location)
                return (finding, finding.places + (isShared ? finding.related.map(\.location) : []))
            }
        }
        var marked: ArraySlice<RuleFinding> = marking(all)[...]
        for index in apps.indices {
            let count: Int = apps[index].findings.count
            apps[index].findings = Array(marked.prefix(count))
            marked = marked.dropFirst(count)
        }
    }

    /// The findings of `unused-suppression`, which may be silenced in turn.
    mutating func unused(_ coverage: Coverage) -> [RuleFinding] {
        guard !inline.isEmpty || !malformed.isEmpty || !exemptions.isEmpty else { return [] }
        guard let entry = coverage.rules[UnusedSuppression().info.id] else { return [] }
        var findings: [Finding] = malformed.filter { coverage.includes($0.path) }.map {
            UnusedSuppression.malformed(at: $0, forms: Directives.forms)
        }
        for (index, suppression) in inline.enumerated() where !usedInline.contains(index) {
            let rule: Located<String> = Located(suppression.rule, at: suppression.location)
            guard rule.value != entry.id, coverage.includes(rule: rule.value, path: rule.location.path) else {
                continue
            }
            let known: [String] = coverage.rules.known
            findings.append(
                known.contains(rule.value)
                    ? UnusedSuppression.idle(rule) : UnusedSuppression.unknown(rule, among: known))
        }
        for exemption in idleExemptions(coverage) where exemption.rule != entry.id {
            let rule: Located<String> = Located(exemption.rule, at: exemption.location)
            findings.append(UnusedSuppression.idle(rule, path: exemption.pattern.text, subject: exemption.subject))
        }
        return marking(findings.map { (entry.rated($0), [$0.location]) })
    }

    func idleExemptions(_ coverage: Coverage) -> [Configuration.Exemption] {
        exemptions.indices.filter { !usedExemptions.contains($0) }.map { exemptions[$0] }.filter {
            coverage.includes(rule: $0.rule, path: $0.pattern.reach, subject: $0.subject)
        }
    }

    /// Each finding comes with the places at which it can be silenced.
    private mutating func marking(_ all: [(RuleFinding, [Location])]) -> [RuleFinding] {
        var findings: [RuleFinding] = all.map(\.0)
        var points: [Target: [(offset: Int, owner: Int)]] = [:]
        // A broken file must not be able to wave itself through.
        for (index, (finding, places)) in all.enumerated() where !finding.isBlocking {
            for place in places {
                points[Target(rule: finding.rule, path: place.path), default: []].append(
                    (place.range.lowerBound, index))
            }
        }
        let groups: [Target: [Int]] = Dictionary(grouping: inline.indices) {
            Target(rule: inline[$0].rule, path: inline[$0].location.path)
        }
        for (target, members) in groups {
            let found: [(offset: Int, owner: Int)] = (points[target] ?? []).sorted(by: <)
            let overlap = Overlap(points: found.map(\.offset), ranges: members.map { inline[$0].range })
            usedInline.formUnion(overlap.rangesWithPoints.map { members[$0] })
            for point in overlap.pointsInRanges { findings[found[point].owner].status = .suppressed }
        }
        exempt(&findings)
        return findings
    }

    private mutating func exempt(_ findings: inout [RuleFinding]) {
        guard !exemptions.isEmpty else { return }
        let candidates: [[String?]: [Int]] = Dictionary(grouping: exemptions.indices) {
            [exemptions[$0].rule, exemptions[$0].subject, exemptions[$0].pattern.reach.lowercased()]
        }

        for (index, finding) in findings.enumerated() {
            let subjects: [String?] = [nil] + finding.finding.subjects.map(Optional.some)
            let matches: [Int] = finding.places.flatMap { place in
                let keys: [[String?]] = Path.upwards(from: place.path.lowercased()).flatMap { folder in
                    subjects.map { [finding.rule, $0, folder] }
                }
                return keys.flatMap { candidates[$0] ?? [] }.filter {
                    exemptions[$0].pattern.covers(place.path, isFolder: false)
                }
            }
            usedExemptions.formUnion(matches)
            if !matches.isEmpty { findings[index].status = .suppressed }
        }
    }
}
