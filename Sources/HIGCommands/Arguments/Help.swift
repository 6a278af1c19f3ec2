/// The text of `--help`, from the table of commands.
enum Help {
    static var overview: String {
        """
        \(Product.name) checks how an iOS app responds to a press: quick actions, Peek and Pop, context menus.

        Usage: \(Product.name) [COMMAND] [FLAGS] [PATH…]

        Commands:
        \(columns(Program.commands.map { ("\($0.name) \($0.operands?.usage ?? "")", $0.summary) }))

        Flags of lint, the default command:
        \(flags(of: .lint))

        Exit codes: 0 passed, 1 findings at or above --fail-on, 2 could not run.
        "\(Product.name) COMMAND --help" shows the flags of another command.

        """
    }

    static func text(for command: Command) -> String {
        "\(command.summary).\n\nUsage: \(usage(of: command))\n\nFlags:\n\(flags(of: command))\n"
    }

    static func usage(of command: Command) -> String {
        [Product.name, command.name, command.flags.isEmpty ? nil : "[FLAGS]", command.operands?.usage]
            .compactMap { $0 }.joined(separator: " ")
    }

    private static func flags(of command: Command) -> String {
        columns(
            command.allFlags.map { flag in
                let names: String = [flag.short, flag.name].compactMap { $0 }.joined(separator: ", ")
                guard let value = flag.value else { return (names, flag.summary) }
                guard case .choice(_, let words) = value.kind else {
                    return ("\(names) \(value.placeholder)", flag.summary)
                }
                return ("\(names) \(value.placeholder)", "\(flag.summary): \(words.inWords("or"))")
            })
    }

    private static func columns(_ rows: [(String, String)]) -> String {
        let width: Int = rows.map(\.0.count).max() ?? 0
        let margin = String(repeating: " ", count: width + 4)
        return rows.map { "  \($0.padded(to: width))  \($1.wrapped(to: 96 - width).joined(separator: "\n" + margin))" }
            .joined(separator: "\n")
    }
}

extension String {
    func padded(to width: Int) -> String { self + String(repeating: " ", count: max(0, width - count)) }

    /// As lines of at most `width` characters, broken at spaces and at its own line ends.
    func wrapped(to width: Int) -> [String] {
        split(separator: "\n", omittingEmptySubsequences: false).flatMap { paragraph in
            paragraph.split(separator: " ").reduce(into: [""]) { lines, word in
                let line: String = lines.removeLast()
                if line.isEmpty {
                    lines.append(String(word))
                } else {
                    lines += line.count + 1 + word.count <= width ? ["\(line) \(word)"] : [line, String(word)]
                }
            }
        }
    }
}
