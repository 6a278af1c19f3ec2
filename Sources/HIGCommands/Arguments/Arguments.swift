import HIGRules

/// A command line, checked against its command's row of the table.
struct Arguments {
    private(set) var operands: [String] = []
    private var values: [String: [String]] = [:]

    /// Flags may come anywhere before a `--`, with their value after a space or `=`.
    init(_ words: ArraySlice<String>, for command: Command) throws(Failure) {
        var rest: ArraySlice<String> = words
        while let word = rest.popFirst() {
            if word == "--" { break }
            guard word.utf8.first?.is("-") == true, word != "-" else {
                operands.append(word)
                continue
            }
            let (name, attached): (String, String?) = word.cut(at: "=")
            let flag: Flag = try Self.flag(name, of: command)
            guard let (placeholder, kind) = flag.value else {
                guard attached == nil else { throw Failure("\(flag.name) takes no value.") }
                values[flag.name] = []
                continue
            }
            let following: String? = attached ?? (rest.first?.hasPrefix("--") == true ? nil : rest.popFirst())
            guard let value = following?.nonEmpty else { throw Failure("\(flag.name) needs a value: \(placeholder).") }
            // The last of a repeated flag wins, so that a hook's or a script's own can be overridden.
            values[flag.name] = (flag.isRepeatable ? all(flag) : []) + (try kind.checked(value))
        }
        operands += rest
        if !has(.help), !has(.version) { try checkOperands(of: command) }
    }

    func has(_ flag: Flag) -> Bool { values[flag.name] != nil }

    func all(_ flag: Flag) -> [String] { values[flag.name] ?? [] }

    subscript(flag: Flag) -> String? { all(flag).last }

    func choice<Choice: RawRepresentable<String>>(_ flag: Flag) -> Choice? { self[flag].flatMap(Choice.init) }

    /// Fails if `flag` comes with one of `others`.
    func refuse(_ flag: Flag, with others: [Flag], because reason: String) throws(Failure) {
        guard has(flag), let other = others.first(where: has) else { return }
        throw Failure("\(flag.name) cannot be used with \(other.name): \(reason).")
    }

    private static func flag(_ name: String, of command: Command) throws(Failure) -> Flag {
        if let flag = command.allFlags.first(where: { $0.name == name || $0.short == name }) { return flag }
        let owners: [String] = Program.commands.filter { $0.flags.contains { $0.name == name } }.map(\.name)
        guard owners.isEmpty else {
            throw Failure("\(name) is a flag of \(owners.inWords()), not of \(command.name). The command comes first.")
        }
        throw Failure(unknown: "flag", name, among: command.allFlags.map(\.name))
    }

    private func checkOperands(of command: Command) throws(Failure) {
        let allowed: ClosedRange<Int> = command.operands?.count ?? 0...0
        guard allowed.contains(operands.count) else {
            let fault: String =
                operands.dropFirst(allowed.upperBound).first.map { "Unexpected \($0.quoted)" }
                ?? "An argument is missing"
            throw Failure("\(fault). Usage: \(Help.usage(of: command))")
        }
        for operand in operands { _ = try command.operands?.kind.checked(operand) }
    }
}

extension ValueKind {
    /// The valid words, where they are a closed set.
    var words: (noun: String, valid: [String])? {
        switch self {
        case .text, .path: nil
        case .choice(let noun, let words): (noun, words)
        case .rule, .rules: ("rule", Catalog.rules.map(\.info.id))
        }
    }

    /// The value, or each one of a list.
    func checked(_ value: String) throws(Failure) -> [String] {
        guard let (noun, valid) = words else { return [value] }
        var parts: [String] = [value]
        if case .rules = self { parts = value.split { $0 == "," || $0 == " " }.map(String.init) }
        if let wrong = parts.isEmpty ? value : parts.first(where: { !valid.contains($0) }) {
            throw Failure(unknown: noun, wrong, among: valid)
        }
        return parts
    }
}

extension String {
    /// What comes before the first `separator`, and what after it if there is one.
    func cut(at separator: Unicode.Scalar) -> (String, String?) {
        guard let index = utf8.firstIndex(where: { $0.is(separator) }) else { return (self, nil) }
        return (String(Substring(utf8[..<index])), String(Substring(utf8[index...].dropFirst())))
    }
}
