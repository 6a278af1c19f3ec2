import HIGRules

extension Command {
    static let migrate: Command = Command(
        name: "migrate", summary: "Bring a baseline and ignore entries of release 0.1.0 up to date",
        flags: [.oldBaseline, .config, .jobs]
    ) { arguments, environment in
        for project in try Selection(arguments, in: environment).projects {
            try Migration(project, in: environment).write()
        }
        return .passed
    }
}

extension Flag {
    fileprivate static let oldBaseline: Flag = Flag(
        "--baseline", value: ("FILE", .path), "The baseline, if it is not the configured one")
}

extension Inspection {
    /// Whether an entry that release 0.1.0 may have written matches nothing, while its rule has a finding.
    package var mayNeedMigration: Bool {
        var idle: [String] = idleExemptions.filter { $0.subject != nil }.map(\.rule)
        if project.baseline?.version == 1 { idle += staleEntries.map(\.rule) }
        return !Set(idle).isDisjoint(with: findings.filter { $0.status == .reported }.map(\.rule))
    }
}

/// The new contents of a project's baseline and configuration.
private struct Migration {
    private let environment: Environment
    private var files: [(path: String, contents: [UInt8])] = []
    private var pairs: [String] = []

    init(_ selected: Project, in environment: Environment) throws(Failure) {
        self.environment = environment
        // An entry gets one chance, so all that it could be about is checked.
        var project: Project = selected
        let home: String? = project.configuration.path.map(Path.parent).flatMap {
            Path.isWithin(project.root, $0) ? $0 : nil
        }
        project.paths = [project.repositoryRoot ?? home ?? project.root]
        project.rules = RuleSet(Catalog.rules, configuration: project.configuration, only: Catalog.rules.map(\.info.id))
        project.baseline = nil
        let inspection: Inspection = project.inspect()
        let review = BaselineReview(selected.baseline?.entries ?? [], against: [inspection])
        if let error = inspection.survey.unreadable.first { throw environment.failure("read", error) }
        if !review.unchecked.isEmpty, let broken = inspection.findings.first(where: \.isBlocking) {
            throw Failure("\(broken.message). Mend the file, then migrate again.", at: broken.location)
        }

        let old: Baseline? = selected.baseline?.version == 1 ? selected.baseline : nil
        let exemptions: [Configuration.Exemption] = inspection.idleExemptions.filter { $0.subject != nil }
        var entries: [OldEntries.Entry] = exemptions.map { exemption in
            OldEntries.Entry(rule: exemption.rule, subject: exemption.subject ?? "", isForOne: false) {
                exemption.pattern.covers($0, isFolder: false)
            }
        }
        let unmatched: [AcceptedFault] = old == nil ? [] : review.stale + review.unchecked
        entries += unmatched.map { OldEntries.Entry($0) }
        if old != nil { entries += review.accepted.map { OldEntries.Entry(AcceptedFault($0), matched: $0) } }
        let indices: [[Int]] = OldEntries(entries, open: review.open, apps: inspection.survey.apps).paired
        let paired: [[RuleFinding]] = indices.map { $0.map { review.open[$0] } }
        for (entry, findings) in zip(entries, paired) {
            pairs += findings.map {
                "\(entry.subject.quoted) is now \($0.subject.quoted): \(environment.line(for: $0))"
            }
        }

        try rewrite(Array(zip(exemptions, paired)).filter { !$0.1.isEmpty })
        guard let old else { return }
        let inBaseline: ArraySlice<[RuleFinding]> = paired.dropFirst(exemptions.count)
        let left: [AcceptedFault] = zip(unmatched, inBaseline).filter { $0.1.isEmpty }.map(\.0)
        let accepted: [RuleFinding] = review.accepted + inBaseline.joined()
        files.append(
            (old.path, Array(Baseline(at: old.path, entries: accepted.map(AcceptedFault.init) + left).text.utf8)))
    }

    func write() throws(Failure) {
        for line in pairs { try environment.print(line.printable + "\n") }
        if files.isEmpty { environment.tell("There is nothing to migrate.") }
        for file in files {
            try Destination(file.path, in: environment).write(file.contents)
            environment.tell("Wrote \(environment.shown(file.path)).")
        }
    }

    /// Only the entries' own bytes change, so the comments stay. One that stood for several subjects is repeated.
    private mutating func rewrite(_ exemptions: [(Configuration.Exemption, [RuleFinding])]) throws(Failure) {
        guard let file = exemptions.first?.0.extent.file else { return }
        guard (try? Disk().read(file.path)) == file.encoding.encode(file.text) else {
            throw Failure(
                "\(environment.shown(file.path)) cannot be rewritten without other changes. Save it as UTF-8.")
        }
        var text: [UInt8] = file.text
        for (exemption, findings) in exemptions.reversed() {
            let copies: [[UInt8]] = findings.map { entry(exemption, for: $0) }.uniqued()
            text.replaceSubrange(exemption.extent.range, with: Array(copies.joined(separator: ", ".utf8)))
        }
        files.append((file.path, file.encoding.encode(text)))
    }

    private func entry(_ exemption: Configuration.Exemption, for finding: RuleFinding) -> [UInt8] {
        var edits: [(place: Location, value: String)] = exemption.subjectLocation.map { [($0, finding.subject)] } ?? []
        if !finding.places.contains(where: { exemption.pattern.covers($0.path, isFolder: false) }) {
            edits.append(
                (exemption.pathLocation, Path.relative(finding.location.path, from: Path.parent(exemption.extent.path)))
            )
        }
        var text: ArraySlice<UInt8> = exemption.extent.file.text[exemption.extent.range]
        for (place, value) in edits.sorted(by: { $0.place.range.lowerBound > $1.place.range.lowerBound }) {
            // A string's place lies inside its quotes.
            let quoted: String = JSON.string(value).text(levels: 0).trimmed
            text.replaceSubrange(place.range, with: quoted.utf8.dropFirst().dropLast())
        }
        return Array(text)
    }
}
