extension Command {
    static let lint: Command = Command(
        name: "lint", summary: "Check files or folders (the current folder by default)", operands: .paths,
        flags: [
            .format, .output, .report, .failOn, .only, .disable, .exclude, .config, .since, .baseline, .noBaseline,
            .writeBaseline, .pruneBaseline, .show, .fix,
            .diff, .staged, .allowEmpty, .standardInputName, .color, .verbose, .quiet, .jobs,
        ]
    ) { arguments, environment in
        var lint: Lint = try Lint(arguments, in: environment)
        // The process ends next, and to free every token that was read would only take time.
        defer { _ = Unmanaged.passRetained(Guarded(lint)) }
        return try lint.execute()
    }
}

extension Flag {
    fileprivate static let fix: Flag = Flag("--fix", "Apply the safe fixes, then report what is left")
    fileprivate static let diff: Flag = Flag("--diff", "Print the safe fixes as a unified diff, and change nothing")
}

private struct Lint {
    private let arguments: Arguments
    private let environment: Environment
    private let reports: ReportPlan
    private var run: Run
    /// What went wrong without stopping the run. Any of it makes the exit code 2.
    private var failures: [Failure] = []

    init(_ arguments: Arguments, in environment: Environment) throws(Failure) {
        for flag in [Flag.writeBaseline, .pruneBaseline] {
            try arguments.refuse(
                flag, with: [.only, .staged, .since], because: "a baseline records the whole working tree")
            try arguments.refuse(flag, with: [.diff], because: "--diff changes nothing")
        }
        try arguments.refuse(
            .pruneBaseline, with: [.writeBaseline, .noBaseline], because: "it rewrites the baseline that is in use")
        try arguments.refuse(.fix, with: [.staged], because: "fixes are made in the working tree")
        try arguments.refuse(.diff, with: [.fix, .format], because: "--diff prints only the diff, and changes nothing")
        if arguments.has(.fix), arguments.operands.contains("-") || arguments.has(.standardInputName) {
            throw Failure("--fix cannot change standard input. Use --diff.")
        }
        self.arguments = arguments
        self.environment = environment
        reports = try ReportPlan(arguments, in: environment)
        run = try Run(arguments, in: environment)
    }

    mutating func execute() throws(Failure) -> ExitCode {
        for destination in reports.destinations { try destination.protect(run.selection, run.apps) }
        let baseline: BaselineRecorder? = try BaselineRecorder(arguments, for: run)
        let pruner: BaselinePruner? = try BaselinePruner(arguments, for: run)
        if arguments.has(.fix) { failures += Fixer(environment, isQuiet: arguments.has(.quiet)).fix(&run) }
        if arguments.has(.verbose) { for line in run.details { environment.tell(line) } }
        let pathFailures: [Failure] = run.pathFailures
        // A clean report of nothing at all would mislead.
        if pathFailures.isEmpty || !run.apps.isEmpty { publish() }
        failures += pathFailures
        if let baseline, failures.isEmpty { try baseline.record(run) }
        if let pruner, failures.isEmpty { try pruner.prune(run) }
        for failure in failures { environment.complain(failure) }
        guard failures.isEmpty else { return .couldNotRun }
        return baseline == nil && run.inspections.contains(where: \.fails) ? .findings : .passed
    }

    private mutating func publish() {
        let diff: [UInt8]? =
            arguments.has(.diff) ? Fixer(environment, isQuiet: arguments.has(.quiet)).diff(run) : nil
        failures += reports.write(run.report, diff: diff)
        for line in run.warnings { environment.tell(line) }
        guard !arguments.has(.quiet), !arguments.has(.pruneBaseline) else { return }
        for line in run.remarksOnEntries { environment.tell(line) }
        if run.inspections.contains(where: \.mayNeedMigration) {
            environment.tell(
                "An entry matches nothing, though its rule has a finding. If release 0.1.0 wrote it, run \"higlint migrate\"."
            )
        }
    }
}
