import HIGModel

/// Tells logging and assertions, which do nothing for the user, from other calls. `logWorkout` and `logIn` are not logging.
enum Logging {
    private static let functions: Set<String> = [
        "print", "println", "debugPrint", "dump", "printf", "fprintf", "puts", "os_log", "os_signpost", "assert",
        "assertionFailure", "precondition", "preconditionFailure", "fatalError", "NSAssert", "NSCAssert",
        "NSParameterAssert", "log", "Log", "dlog", "debugLog", "DebugLog", "printLog",
    ]
    private static let levels: Set<String> = [
        "debug", "info", "notice", "warn", "warning", "error", "fault", "critical", "trace", "verbose", "default",
        "log",
        "print", "write", "writeline", "information", "assert", "fail", "d", "e", "i", "v", "w",
    ]
    private static let loggers: [String] = ["Logger", "logger", "Logging", "Console", "Debug", "Trace"]

    static func isLogger(_ callee: Node) -> Bool {
        switch callee.kind {
        case .name(let name): return functions.contains(name) || isLogMacro(name)
        case .member(let base?, let name):
            let owners: [String] = sequence(first: base, next: \.base).prefix(4).compactMap(\.lastName)
            if owners == ["Swift"] { return functions.contains(name) }
            guard owners.contains(where: namesLogger) else { return false }
            let level: String = name.lowercased()
            return levels.contains(level) || levels.contains(level.removingPrefix("log") ?? "")
        default: return false
        }
    }

    private static func namesLogger(_ name: String) -> Bool {
        name == "log" || name == "Log" || name == "OSLog" || name == "os_log" || name.mentions(anyOf: loggers)
    }

    /// `NSLog`, `DLog`, `DDLogInfo`, `logError`, `os_log_debug`.
    private static func isLogMacro(_ name: String) -> Bool {
        guard name.mentions("og") else { return false }
        let capitals: Int = name.utf8.prefix(while: \.isCapital).count
        let rest: String = String(name.dropFirst(max(0, capitals - 1))).lowercased()
        guard let level = rest.removingPrefix("log") ?? rest.removingPrefix("os_log_") else { return false }
        return level.isEmpty || levels.contains(level)
    }
}
