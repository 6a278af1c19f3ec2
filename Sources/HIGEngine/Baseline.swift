import HIGSyntax

/// The findings that a team has accepted for now, known by what they are about and never by line or wording.
package struct Baseline: Sendable {
    package struct Entry: Hashable, Sendable {
        package let rule: String
        /// Absolute here, and relative to the baseline in its file.
        package let path: String
        package let subject: String
    }

    package let path: String
    /// An entry stands for one finding, so a second of the same kind needs a second entry.
    package let entries: [Entry]

    package init(_ file: SourceFile) throws(Failure) {
        let root: Value = try Value.document(file)
        if let version = root["version"], version.number != 1 {
            throw Failure("This release reads version 1 of the baseline. Upgrade higlint.", at: version.location)
        }
        _ = try root.members(of: "A baseline", valid: ["version", "findings"])
        _ = try root.required("version", of: "A baseline")
        var entries: [Entry] = []
        for value in try root.required("findings", of: "A baseline").list("\"findings\"") {
            _ = try value.members(of: "An entry", valid: ["rule", "path", "subject"])
            func text(_ key: String) throws(Failure) -> String {
                try value.required(key, of: "An entry").anyText(key.quoted)
            }
            let path: String = Path.resolve(try text("path"), from: Path.parent(file.path))
            entries.append(Entry(rule: try text("rule"), path: path, subject: try text("subject")))
        }
        (path, self.entries) = (file.path, entries)
    }

    /// Records what the inspections found. The entries of `previous` that they could not have found are kept.
    package init(at path: String, recording inspections: [Inspection], previous: Baseline?) {
        let coverages: [Coverage] = inspections.map {
            Coverage(of: $0.survey, scope: Scope($0.project), rules: $0.project.rules)
        }
        let found: [Entry] = Report.diagnostics(of: inspections)
            .filter { $0.status != .suppressed && !$0.isBlocking }.map(Entry.init)
        let renewed: Set<Entry> = Set(found)
        let kept: [Entry] = (previous?.entries ?? []).filter { entry in
            !renewed.contains(entry)
                && !coverages.contains { $0.includes(entry.path) || $0.scope.excludes(entry.path) }
        }
        (self.path, entries) = (path, kept + found)
    }

    /// The file's text: sorted, and one entry a line, so that it merges well.
    package var text: String {
        let folder: String = Path.parent(path)
        let rows: [(String, String, String)] = entries.map {
            (Path.relative($0.path, from: folder), $0.rule, $0.subject)
        }
        let findings: [JSON] = rows.sorted(by: <).map { path, rule, subject in
            ["rule": .string(rule), "path": .string(path), "subject": .string(subject)]
        }
        return (["version": 1, "findings": .array(findings)] as JSON).text(levels: 2)
    }

    /// Marks the findings that it holds, and returns the entries that matched none.
    func apply(to diagnostics: inout [Diagnostic]) -> [Entry] {
        var waiting: [Entry: Int] = Dictionary(entries.map { ($0, 1) }, uniquingKeysWith: +)
        func take(_ entry: Entry) -> Bool {
            guard let count = waiting[entry], count > 0 else { return false }
            waiting[entry] = count - 1
            return true
        }
        for index in diagnostics.indices where diagnostics[index].status == .reported && !diagnostics[index].isBlocking
        {
            if take(Entry(diagnostics[index])) { diagnostics[index].status = .baselined }
        }
        return entries.filter(take)
    }
}

extension Baseline.Entry {
    fileprivate init(_ diagnostic: Diagnostic) {
        self.init(rule: diagnostic.rule, path: diagnostic.location.path, subject: diagnostic.finding.subject)
    }
}
