@_exported import HIGReports

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// From arguments and an environment to an exit code.
package enum Program {
    /// Parsing, `--help` and the completions all read this table. The first command is the default.
    static let commands: [Command] = [
        .lint, .rules, .explain, .initialize, .schema, .changes, .extract, .map, .migrate, .completions,
    ]

    package static func main() -> Never {
        // A reader that stops early, as `head` does, must not change the verdict.
        signal(SIGPIPE, SIG_IGN)
        // Without /proc, Swift's runtime finds no arguments. To go on would check the wrong folder with the wrong flags.
        guard CommandLine.argc > 0 else {
            Environment.process.complain(Failure("Cannot read the command line. On Linux, /proc must be mounted."))
            exit(ExitCode.couldNotRun.rawValue)
        }
        let words: [String] = (1..<Int(CommandLine.argc)).compactMap { index in
            CommandLine.unsafeArgv[index].map { SystemName.decode($0) }
        }
        exit(run(words, in: .process).rawValue)
    }

    static func run(_ words: [String], in environment: Environment) -> ExitCode {
        do {
            if words.first == "help" { return try help(on: words.dropFirst().first, in: environment) }
            let named: Command? = commands.first { $0.name == words.first }
            let command: Command = named ?? .lint
            let arguments: Arguments = try Arguments(words.dropFirst(named == nil ? 0 : 1), for: command)
            if arguments.has(.help) { return try help(on: named?.name, in: environment) }
            guard arguments.has(.version) else { return try command.run(arguments, environment) }
            try environment.print("\(Product.name) \(Product.version)\n")
            return .passed
        } catch {
            environment.complain(error as? Failure ?? Failure("\(error)"))
            return .couldNotRun
        }
    }

    private static func help(on name: String?, in environment: Environment) throws(Failure) -> ExitCode {
        let command: Command? = commands.first { $0.name == name }
        if let name, command == nil { throw Failure(unknown: "command", name, among: commands.map(\.name)) }
        try environment.print(command.map(Help.text) ?? Help.overview)
        return .passed
    }
}

enum ExitCode: Int32 {
    case passed = 0
    case findings = 1
    case couldNotRun = 2
}
