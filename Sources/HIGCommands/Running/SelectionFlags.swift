/// The flags that `Selection` and `Run` read. A command lists those that it takes.
extension Flag {
    static let only: Flag = Flag("--only", value: ("RULE,…", .rules), isRepeatable: true, "Run only these rules")
    static let disable: Flag = Flag(
        "--disable", value: ("RULE,…", .rules), isRepeatable: true, "Do not run these rules")
    static let exclude: Flag = Flag(
        "--exclude", value: ("GLOB", .path), isRepeatable: true, "Leave out the files and folders that match")
    static let config: Flag = Flag(
        "--config", value: ("FILE", .path), "Use this configuration instead of the nearest .higlint.json")
    static let failOn: Flag = Flag(
        "--fail-on", value: ("LEVEL", .choice(noun: "level", Threshold.allCases.map(\.rawValue))),
        "The lowest level that fails the run (warning by default)")
    static let baseline: Flag = Flag("--baseline", value: ("FILE", .path), "Report only what this baseline lacks")
    static let writeBaseline: Flag = Flag("--write-baseline", value: ("FILE", .path), "Record the findings, and pass")
    static let pruneBaseline: Flag = Flag(
        "--prune-baseline", "Rewrite the baseline: follow moves, drop what is mended, and accept nothing new")
    static let noBaseline: Flag = Flag("--no-baseline", "Report what the baseline accepts too")
    static let since: Flag = Flag(
        "--since", value: ("REF", .text), "Report only what is new since the merge base with this branch or commit")
    static let show: Flag = Flag(
        "--show", value: ("LEVEL", .choice(noun: "level", Severity.allCases.reversed().map(\.rawValue))),
        "Leave out findings below this level, unless they fail the run")
    static let app: Flag = Flag("--app", value: ("NAME", .text), "Only this app, among several")
    static let staged: Flag = Flag("--staged", "Check git's index instead of the working tree")
    static let allowEmpty: Flag = Flag("--allow-empty", "Pass where there is nothing to check")
    static let standardInputName: Flag = Flag(
        "--stdin-filename", value: ("NAME", .path), "The file that standard input (the path -) stands for")
    static let jobs: Flag = Flag("--jobs", short: "-j", value: ("N", .text), "The number of threads")
    static let verbose: Flag = Flag(
        "--verbose", short: "-v", "Also list the apps, the files skipped and all that is unresolved")
    static let quiet: Flag = Flag("--quiet", short: "-q", "Print only findings and errors")
}
