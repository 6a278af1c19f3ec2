/// One line of `git ls-files --stage`.
struct IndexRow {
    /// The id of the empty file, under SHA-1 and under SHA-256.
    private static let emptyBlobs: [String] = [
        "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391", "473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813",
    ]

    let mode: String
    let blob: String
    /// From the repository's root.
    let path: String

    static func all(in repository: Repository) throws(Failure) -> [IndexRow] {
        var rows: [IndexRow] = []
        for line in try GitProcess.fields(of: ["ls-files", "--stage", "-z"], in: repository) {
            let halves: [ArraySlice<UInt8>] = line.split(separator: 0x09, maxSplits: 1)
            let fields: [String] = (halves.first ?? []).split(separator: 0x20).map {
                String(decoding: $0, as: UTF8.self)
            }
            guard halves.count == 2, fields.count == 3 else { throw Failure("Cannot make sense of git's index.") }
            let path: String = SystemName.decode(halves[1])
            guard fields[2] == "0" else {
                throw Failure("\(path) has a merge conflict. Resolve it and stage the file, or leave out --staged.")
            }
            rows.append(IndexRow(mode: fields[0], blob: fields[1], path: path))
        }
        return try withoutPlaceholders(rows, in: repository)
    }

    /// `git add --intent-to-add` lists a file as empty, though the commit will not hold it.
    private static func withoutPlaceholders(_ rows: [IndexRow], in repository: Repository) throws(Failure) -> [IndexRow]
    {
        guard rows.contains(where: { emptyBlobs.contains($0.blob) && Path.name($0.path) != ".gitkeep" }) else {
            return rows
        }
        let arguments: [String] = ["diff-files", "--ita-invisible-in-index", "--diff-filter=A", "--name-only", "-z"]
        let placeholders: Set<String> = Set(try GitProcess.fields(of: arguments, in: repository).map(SystemName.decode))
        return rows.filter { !placeholders.contains($0.path) }
    }
}
