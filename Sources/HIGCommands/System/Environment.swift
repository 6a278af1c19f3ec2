#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// What a command knows of its process. Reports go to standard output, and all else to standard error.
struct Environment {
    /// A real path; nil where the folder has been deleted.
    let currentFolder: String?
    let variable: (String) -> String?

    static var process: Environment {
        Environment(currentFolder: Disk().realPath(".")) { name in getenv(name).map { SystemName.decode($0) } }
    }

    var isTerminal: Bool { isatty(STDOUT_FILENO) == 1 }

    func workingDirectory() throws(Failure) -> String {
        guard let currentFolder else { throw Failure("The current folder is gone, or cannot be read.") }
        return currentFolder
    }

    /// A path as messages show it.
    func shown(_ path: String) -> String { currentFolder.map { Path.relative(path, from: $0) } ?? path }

    /// A path from the command line, made absolute. The folders in it that exist are resolved, and its last name is not.
    func absolute(_ path: String) throws(Failure) -> String {
        let joined: String = path.utf8.first?.is("/") == true ? path : Path.join(try workingDirectory(), path)
        // Links come first, since a `..` after one leads somewhere else than the text suggests.
        for folder in Path.upwards(from: joined).dropFirst() {
            guard let real = Disk().realPath(folder), let rest = joined.removingPrefix(folder) else { continue }
            return Path.resolve("./" + rest, from: real)
        }
        return Path.resolve(joined, from: "/")
    }

    func readInput() throws(Failure) -> [UInt8] {
        do {
            return try Descriptor(STDIN_FILENO, name: "standard input").read(upTo: Limits.fileBytes + 1)
        } catch {
            throw Failure("Cannot read standard input: \(error.reason).")
        }
    }

    func print(_ text: String) throws(Failure) { try print(Array(text.utf8)) }

    func print(_ bytes: [UInt8]) throws(Failure) {
        do {
            try Descriptor(STDOUT_FILENO, name: "standard output").write(bytes)
        } catch {
            throw Failure("Cannot write to standard output: \(error.reason).")
        }
    }

    /// One line on standard error.
    func tell(_ line: String) {
        try? Descriptor(STDERR_FILENO, name: "standard error").write(Array((line.printable + "\n").utf8))
    }

    func complain(_ failure: Failure) {
        let place: String = failure.location.map { $0.label(path: shown($0.path)) } ?? Product.name
        tell("\(place): error: \(failure.message)")
    }

    func line(for finding: RuleFinding) -> String {
        "\(finding.location.label(path: shown(finding.location.path))): \(finding.message) [\(finding.rule)]"
    }

    func failure(_ verb: String, _ error: FileError) -> Failure {
        Failure("Cannot \(verb) \(shown(error.path)): \(error.reason).\(advice(on: error))")
    }

    /// What mends a denial in a build phase of Xcode's, whose sandbox is the likely cause.
    func advice(on error: FileError) -> String {
        guard error.cause == .denied, variable("XCODE_VERSION_ACTUAL") != nil else { return "" }
        return
            " Give the build phase the input file $(SRCROOT) and set USE_RECURSIVE_SCRIPT_INPUTS_IN_SCRIPT_PHASES to YES,"
            + " or set ENABLE_USER_SCRIPT_SANDBOXING to NO."
    }
}
