import HIGSyntax

/// The findings that a team has accepted for now, as their file holds them.
package struct Baseline: Sendable {
    private static let newestVersion: Int = 2

    package let path: String
    package private(set) var version: Int = newestVersion
    /// An entry stands for one finding, so a second of the same kind needs a second entry.
    package let entries: [AcceptedFault]

    package init(at path: String, entries: [AcceptedFault]) {
        self.path = path
        self.entries = entries
    }

    package init(_ file: SourceFile) throws(Failure) {
        let root: Value = try Value.document(file)
        if let stated = root["version"] {
            guard let number = stated.number, let known = Int(exactly: number), known >= 1 else {
                throw Failure("\"version\" must be 1 or \(Self.newestVersion).", at: stated.location)
            }
            guard known <= Self.newestVersion else {
                throw Failure(
                    "This release reads baselines up to version \(Self.newestVersion). Upgrade higlint.",
                    at: stated.location)
            }
            version = known
        }
        _ = try root.members(of: "A baseline", valid: ["version", "findings"])
        _ = try root.required("version", of: "A baseline")
        var entries: [AcceptedFault] = []
        for value in try root.required("findings", of: "A baseline").list("\"findings\"") {
            entries.append(try AcceptedFault(value, in: Path.parent(file.path)))
        }
        path = file.path
        self.entries = entries
    }

    /// The entries on both sides of a merge conflict. Nil where the file has none, or anything would be lost.
    package init?(conflicted file: SourceFile) {
        let lines: [String] = file.text.split(whereSeparator: \.isLineEnd).map { file.text.string($0.indices).trimmed }
        guard lines.contains(where: { $0.hasPrefix("<<<<<<<") }), file.text.mentions("\"findings\"") else { return nil }
        var entries: [AcceptedFault] = []
        var isInAncestor: Bool = false
        for line in lines {
            isInAncestor = line.hasPrefix("|||||||") || (isInAncestor && !line.hasPrefix("======="))
            if line.hasPrefix("\"version\""), Int(line.filter(\.isNumber)) ?? .max > Self.newestVersion { return nil }
            guard !isInAncestor, line.mentions("\"rule\"") else { continue }
            let row = SourceFile(path: file.path, contents: Array((line.removingSuffix(",") ?? line).utf8))
            guard let entry = try? AcceptedFault(Value.document(row), in: Path.parent(file.path)) else { return nil }
            entries.append(entry)
        }
        self.init(at: file.path, entries: entries)
    }

    /// The file's text: sorted, and one entry a line, so that it merges well.
    package var text: String {
        let folder: String = Path.parent(path)
        let rows: [(key: [String], json: JSON)] = entries.map { entry in
            let traits: [String] = [entry.words, entry.steps, entry.operands].map { $0 ?? "" }
            return (
                [Path.relative(entry.path, from: folder), entry.rule, entry.subject] + traits, entry.json(from: folder)
            )
        }
        let findings: [JSON] = rows.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map(\.json)
        return (["version": .integer(Self.newestVersion), "findings": .array(findings)] as JSON).text(levels: 2)
    }
}
