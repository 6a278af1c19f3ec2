/// A file that differs between two states of a repository, as the earlier one has it.
struct ChangedFile {
    /// Absolute.
    let path: String
    /// Git's: `000000` where the earlier state lacks the file.
    let mode: String
    let blob: String
    let isDeleted: Bool

    static func between(_ commit: String, andIndexOf repository: Repository) throws(Failure) -> [ChangedFile] {
        let arguments: [String] = [
            "diff-index", "--cached", "-z", "--no-renames", "--ignore-submodules=all", commit, "--",
        ]
        let fields: [String] = try GitProcess.fields(of: arguments, in: repository).map(SystemName.decode)
        // ":MODE MODE BLOB BLOB STATUS", then the path.
        return stride(from: 1, to: fields.count, by: 2).compactMap { index in
            let words: [String] = String(fields[index - 1].dropFirst()).pieces(between: " ")
            guard words.count == 5 else { return nil }
            return ChangedFile(
                path: Path.join(repository.root, fields[index]), mode: words[0], blob: words[2],
                isDeleted: words[4] == "D")
        }
    }

    /// Of git's commands only `status` compares contents, rather than times, without writing the index.
    static func betweenIndexAndDisk(of repository: Repository) throws(Failure) -> [ChangedFile] {
        let arguments: [String] = [
            "--no-optional-locks", "status", "--porcelain=v2", "-z", "--no-renames", "--untracked-files=all",
            "--ignore-submodules=all",
        ]
        return try GitProcess.fields(of: arguments, in: repository).compactMap { line in
            if line.starts(with: "? ".utf8) {
                let path: String = Path.resolve(SystemName.decode(line.dropFirst(2)), from: repository.root)
                return ChangedFile(path: path, mode: "000000", blob: "", isDeleted: false)
            }
            // "1 XY SUBMODULE MODE MODE MODE BLOB BLOB PATH", with the index's mode and blob in second place.
            let words: [String] = line.split(separator: 0x20, maxSplits: 8).map(SystemName.decode)
            guard words.count == 9, words[0] == "1", !words[1].hasSuffix(".") else { return nil }
            return ChangedFile(
                path: Path.join(repository.root, words[8]), mode: words[4], blob: words[7],
                isDeleted: words[1].hasSuffix("D"))
        }
    }
}
