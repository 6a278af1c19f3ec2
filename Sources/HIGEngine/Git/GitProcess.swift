#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A running git, with pipes to and from it. It inherits the environment, where a hook finds its index, and says
/// what is wrong on standard error itself, unless it is quiet.
final class GitProcess {
    private let id: pid_t
    private let input: Int32
    private let output: Int32
    private var buffer: [UInt8] = []
    private var consumed: Int = 0
    private var status: Int32?

    init(_ arguments: [String], in repository: Repository, isQuiet: Bool = false) throws(Failure) {
        var toGit: [Int32] = [-1, -1]
        var fromGit: [Int32] = [-1, -1]
        guard pipe(&toGit) == 0, pipe(&fromGit) == 0 else { throw Self.failure(errno) }
        for descriptor in toGit + fromGit { _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC) }
        let place: [String] = repository.gitDirectory.map { ["--git-dir", $0, "--work-tree", repository.root] } ?? []
        // A file system monitor is a program that the repository names, and checking a repository runs none of its code.
        let start: [String] = ["git", "-C", repository.root, "-c", "core.fsmonitor="]
        var id: pid_t = 0
        let code: Int32 = Self.spawn(
            start + place + arguments, input: toGit[0], output: fromGit[1], isQuiet: isQuiet,
            id: &id)
        for descriptor in [toGit[0], fromGit[1]] + (code == 0 ? [] : [toGit[1], fromGit[0]]) { close(descriptor) }
        guard code == 0 else { throw Self.failure(code) }
        (self.id, input, output) = (id, toGit[1], fromGit[0])
    }

    deinit { _ = finish() }

    /// The fields of a command's output, which NUL bytes part.
    static func fields(of arguments: [String], in repository: Repository, isQuiet: Bool = false) throws(Failure)
        -> [ArraySlice<UInt8>]
    {
        let git: GitProcess = try GitProcess(arguments, in: repository, isQuiet: isQuiet)
        while git.fill() {}
        guard git.finish() else { throw Failure("\"git \(arguments.joined(separator: " "))\" failed.") }
        return git.buffer.split(separator: 0)
    }

    /// `line` is short enough for a pipe to take whole.
    func send(_ line: String) -> Bool { write(input, line + "\n", line.utf8.count + 1) == line.utf8.count + 1 }

    func receiveLine() -> String? {
        while true {
            if let end = buffer[consumed...].firstIndex(of: 0x0A) {
                defer { consumed = end + 1 }
                return buffer.string(consumed..<end)
            }
            guard fill() else { return nil }
        }
    }

    /// Takes `count` bytes and returns the first `kept` of them, so that a huge file is never held.
    func receive(_ count: Int, keeping kept: Int) -> [UInt8]? {
        var bytes: [UInt8] = []
        var missing: Int = count
        while missing > 0 {
            guard consumed < buffer.count || fill() else { return nil }
            let piece: ArraySlice<UInt8> = buffer[consumed...].prefix(missing)
            bytes += piece.prefix(kept - bytes.count)
            consumed += piece.count
            missing -= piece.count
        }
        return bytes
    }

    private func fill() -> Bool {
        if consumed == buffer.count {
            buffer.removeAll(keepingCapacity: true)
            consumed = 0
        }
        return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 16) { piece in
            var count: Int
            repeat { count = read(output, piece.baseAddress, piece.count) } while count < 0 && errno == EINTR
            buffer += piece.prefix(max(0, count))
            return count > 0
        }
    }

    /// Whether git ended well.
    private func finish() -> Bool {
        if let status { return status == 0 }
        close(input)
        close(output)
        var code: Int32 = 0
        while waitpid(id, &code, 0) < 0, errno == EINTR {}
        status = code
        return code == 0
    }

    private static func spawn(_ words: [String], input: Int32, output: Int32, isQuiet: Bool, id: inout pid_t) -> Int32 {
        #if canImport(Darwin)
            var actions: posix_spawn_file_actions_t?
        #else
            var actions: posix_spawn_file_actions_t = posix_spawn_file_actions_t()
        #endif
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO)
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO)
        if isQuiet { posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0) }
        let arguments: [UnsafeMutablePointer<CChar>?] = words.map { SystemName.withCString($0) { strdup($0) } }
        defer { for argument in arguments { free(argument) } }
        return posix_spawnp(&id, "git", &actions, nil, arguments + [nil], environ)
    }

    private static func failure(_ code: Int32) -> Failure {
        Failure("Cannot run git: \(String(cString: strerror(code)).lowercased()).")
    }
}
