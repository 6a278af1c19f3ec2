extension Flag {
    private static let formats: ValueKind = .choice(noun: "format", ReportFormat.allCases.map(\.rawValue))

    static let format: Flag = Flag("--format", value: ("FORMAT", formats), "The report's format (text by default)")
    static let output: Flag = Flag("--output", short: "-o", value: ("FILE", .path), "Write to this file")
    static let report: Flag = Flag(
        "--report", value: ("FORMAT=FILE", .text), isRepeatable: true, "Write a further report to a file")
    static let color: Flag = Flag(
        "--color", value: ("WHEN", .choice(noun: "colour setting", ["auto", "always", "never"])), "When to use colour")

    fileprivate static func format(named name: String) throws(Failure) -> ReportFormat {
        try formats.checked(name).first.flatMap(ReportFormat.init) ?? .text
    }
}

/// The reports that the arguments ask for, and where each goes.
struct ReportPlan {
    private typealias Output = (format: ReportFormat, destination: Destination)

    private let arguments: Arguments
    private let environment: Environment
    /// The one of `--format` and `--output`, then those of `--report`.
    private var outputs: [Output] = []

    var destinations: [Destination] { outputs.map(\.destination) }

    init(_ arguments: Arguments, in environment: Environment) throws(Failure) {
        self.arguments = arguments
        self.environment = environment
        // Whoever records a baseline wants no list of what it holds, unless they ask for one.
        if !arguments.has(.writeBaseline) || arguments.has(.format) || arguments.has(.output) {
            outputs = [(arguments.choice(.format) ?? .text, try Destination(arguments[.output], in: environment))]
        }
        for request in arguments.all(.report) {
            let (name, file): (String, String?) = request.cut(at: "=")
            guard let file = file?.nonEmpty else {
                throw Failure("--report needs FORMAT=FILE, as in sarif=higlint.sarif.")
            }
            outputs.append((try Flag.format(named: name), try Destination(file, in: environment)))
        }
        var taken: Set<String?> = []
        if let baseline = arguments[.writeBaseline] { taken.insert(try Destination(baseline, in: environment).path) }
        for path in destinations.map(\.path) where !taken.insert(path).inserted && path != "/dev/null" {
            throw Failure("Two outputs would go to \(path.map(environment.shown) ?? "standard output").")
        }
    }

    /// Writes all that it can, and returns what failed. A diff takes the place of the first report.
    func write(_ report: Report, diff: [UInt8]?) -> [Failure] {
        var failures: [Failure] = []
        for (index, output) in outputs.enumerated() {
            do {
                let replacement: [UInt8]? = index == 0 ? diff : nil
                try output.destination.write(
                    replacement ?? Array(output.format.render(report, style: style(output)).utf8))
            } catch {
                failures.append(error)
            }
        }
        // Where no report shows, a person still learns why the run failed.
        if !arguments.has(.quiet), diff != nil || destinations.allSatisfy({ $0.path != nil }) {
            for line in report.summaryLines.split(separator: "\n") { environment.tell(String(line)) }
        } else if !arguments.has(.quiet), report.summary.unresolved > 0,
            outputs.contains(where: { $0.destination.path == nil && !$0.format.hasSummary })
        {
            environment.tell(
                "\(report.summary.unresolved) unresolved: no rule judged what could not be followed. --verbose lists it."
            )
        }
        return failures
    }

    private func style(_ output: Output) -> ReportStyle {
        let suitsColor: Bool =
            output.destination.path == nil && environment.isTerminal
            && environment.variable("NO_COLOR")?.nonEmpty == nil
            && environment.variable("TERM") != "dumb"
        let setting: String = arguments[.color] ?? "auto"
        return ReportStyle(
            usesColor: setting == "auto" ? suitsColor : setting == "always", isQuiet: arguments.has(.quiet))
    }
}
