/// The contents of git's objects, through one `git cat-file --batch` that threads take turns at.
struct Blobs: Sendable {
    private let git: Guarded<GitProcess>

    init(_ repository: Repository) throws(Failure) {
        git = Guarded(try GitProcess(["cat-file", "--batch"], in: repository))
    }

    /// The whole blob, or at most its first `limit` bytes. `path` is for errors.
    func contents(of blob: String, at path: String, limit: Int?) throws(FileError) -> [UInt8] {
        let result: Result<[UInt8], FileError> = git.withLock { git in
            let lost = FileError(path, .other("git cannot give its contents"))
            // The answer is "ID blob SIZE", the bytes and a line end; or else "ID missing".
            guard git.send(blob), let header = git.receiveLine()?.split(separator: " "), header.count == 3,
                let size = Int(header[2])
            else { return .failure(lost) }
            let wanted: Int = min(size, limit ?? size)
            let isTooLarge: Bool = wanted > Limits.fileBytes
            guard let bytes = git.receive(size, keeping: isTooLarge ? 0 : wanted), git.receiveLine() != nil
            else { return .failure(lost) }
            return isTooLarge ? .failure(FileError(path, .tooLarge)) : .success(bytes)
        }
        return try result.get()
    }

    /// Where a path leads that lies at or below a link.
    func resolve(_ path: String, throughLink link: String, blob: String) throws(FileError) -> String {
        let target: String = SystemName.decode(try contents(of: blob, at: link, limit: 4096)[...])
        return Path.resolve(Path.join(target, Path.relative(path, from: link)), from: Path.parent(link))
    }
}
