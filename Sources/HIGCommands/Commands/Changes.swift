extension Command {
    static let changes: Command = Command(
        name: "changes", summary: "Say what a branch changes in the app's menus and gestures", operands: .paths,
        flags: [.base, .changesFormat, .output, .staged, .app, .exclude, .config, .allowEmpty, .jobs]
    ) { arguments, environment in
        guard let since = arguments[.base] else { throw Failure("changes needs --since REF, as in --since main.") }
        let destination = try Destination(arguments[.output], in: environment)
        let selection = try Selection(arguments, in: environment)
        let run = Run(reading: selection)
        try destination.protect(selection, run.apps)
        if let failure = run.pathFailures.first { throw failure }
        let isWanted: (App) -> Bool = try run.appFilter()
        let changes: [Change] = zip(selection.projects, run.inspections).flatMap { project, inspection in
            project.base.map { inspection.changes(since: $0, in: isWanted) } ?? []
        }
        let report = ChangeReport(changes, since: since, workingDirectory: selection.workingDirectory)
        try destination.write(report.text(as: arguments.choice(.changesFormat) ?? .text))
        for line in run.warnings { environment.tell(line) }
        return .passed
    }
}

extension Flag {
    fileprivate static let base: Flag = Flag(
        Flag.since.name, value: ("REF", .text), "Compare with the merge base with this branch or commit")
    fileprivate static let changesFormat: Flag = Flag(
        "--format", value: ("FORMAT", .choice(noun: "format", ChangeReport.Format.allCases.map(\.rawValue))),
        "The report's format (text by default)")
}
