extension Command {
    static let map: Command = Command(
        name: "map", summary: "Draw the interactions and findings as one HTML file", operands: .paths,
        flags: [.mapOutput, .app, .only, .disable, .exclude, .config, .baseline, .allowEmpty, .jobs]
    ) { arguments, environment in
        // A page is of no use in a terminal, but a pipe or a redirection asks for it.
        let name: String? = arguments[.mapOutput] ?? (environment.isTerminal ? "higlint-map.html" : nil)
        let destination: Destination = try Destination(name, in: environment)
        let run: Run = try Run(arguments, in: environment, depth: .screens)
        try destination.protect(run.selection, run.apps)
        let pathFailures: [Failure] = run.pathFailures
        if pathFailures.isEmpty || !run.apps.isEmpty {
            let apps: [App] = run.apps.filter(try run.appFilter())
            var report: Report = run.report
            if arguments.has(.app) {
                let files = Set<String>(apps.flatMap(\.files))
                report.findings.removeAll { !files.contains($0.location.path) }
            }
            try destination.write(InteractionMap(apps: apps, report: report).html)
            if let path = destination.path { environment.tell("Wrote \(environment.shown(path)).") }
        }
        for failure in pathFailures { environment.complain(failure) }
        return pathFailures.isEmpty ? .passed : .couldNotRun
    }
}

extension Flag {
    fileprivate static let mapOutput: Flag = Flag(
        "--output", short: "-o", value: ("FILE", .path),
        "Write the page to this file (by default a pipe gets it, or else higlint-map.html)")
}
