extension Command {
    static let extract: Command = Command(
        name: "extract", summary: "Print an app's interactions as a spec",
        operands: Operands(usage: "[PATH]", kind: .path, count: 0...1),
        flags: [.specFormat, .specOutput, .force, .app, .exclude, .config, .jobs]
    ) { arguments, environment in
        try Extract(arguments: arguments, environment: environment).run()
    }
}

extension Flag {
    fileprivate static let specFormat: Flag = Flag(
        "--format", value: ("FORMAT", .choice(noun: "format", SpecFormat.allCases.map(\.rawValue))),
        "The spelling (xml by default, or plist for an output file so named)")
    fileprivate static let specOutput: Flag = Flag(
        "--output", short: "-o", value: ("FILE", .path), "Write the spec to this file")
    fileprivate static let force: Flag = Flag("--force", "Replace the output file if it exists")
}

private struct Extract {
    let arguments: Arguments
    let environment: Environment

    func run() throws(Failure) -> ExitCode {
        let destination: Destination = try Destination(arguments[.specOutput], in: environment)
        let selection: Selection = try Selection(arguments, in: environment)
        let surveys: [Survey] = selection.projects.map { $0.survey(depth: .screens) }
        if let error = surveys.lazy.flatMap(\.unreadable).first { throw environment.failure("read", error) }
        let found: [App] = surveys.flatMap(\.apps)
        let app: App = try chosen(among: found)
        // A spec of half an app would pass for the whole.
        if let readerFinding = app.readerFindings.first?.finding {
            throw Failure("\(readerFinding.message). Mend the file, then extract again.", at: readerFinding.location)
        }
        let isNamedPlist: Bool = destination.path.map { Path.suffix($0).lowercased() == "plist" } ?? false
        let format: SpecFormat = arguments.choice(.specFormat) ?? (isNamedPlist ? .plist : .xml)
        if let path = destination.path, !FileWriter.isStream(path), Disk().exists(path), !arguments.has(.force) {
            throw Failure("\(environment.shown(path)) already exists. Use --force to replace it.")
        }
        try destination.protect(selection, found, writing: .spec)
        try destination.write(format.text(of: app))
        if let path = destination.path, !FileWriter.isStream(path) {
            environment.tell("Wrote \(environment.shown(path)).")
        }
        return .passed
    }

    private func chosen(among found: [App]) throws(Failure) -> App {
        let apps: [App] = found.filter { $0.kind == .target || $0.kind == .folder }
        if apps.isEmpty,
            let readerFinding = found.lazy.filter({ $0.kind == .loose }).flatMap(\.readerFindings).first?.finding
        {
            throw Failure("\(readerFinding.message). Mend the file, then extract again.", at: readerFinding.location)
        }
        guard !apps.isEmpty else {
            let path: String = arguments.operands.first ?? "."
            throw Failure(
                "There is no app in \(path.quoted). Name the folder that holds its Xcode project or Info.plist.")
        }
        var named: [App] = apps.filter { $0.name == arguments[.app] ?? $0.name }
        if named.isEmpty { named = apps.filter { arguments[.app].map($0.folderNames.contains) ?? false } }
        if let app = named.first, named.count == 1 { return app }
        for app in named.isEmpty ? apps : named {
            environment.tell("\(app.name)  (\(environment.shown(app.location.path)))")
        }
        guard let name = arguments[.app] else {
            throw Failure("There are \(apps.count) apps. Choose one with --app NAME.")
        }
        guard !named.isEmpty else { throw Failure(unknown: "app", name, among: apps.map(\.name)) }
        throw Failure("\(named.count) apps are called \(name.quoted). Name the folder of the one that you mean.")
    }
}
