/// Completion scripts, from the table of commands.
enum Shell: String, CaseIterable {
    case bash, zsh, fish

    var completions: String {
        switch self {
        case .bash: Self.bashScript
        case .zsh: Self.zshScript
        case .fish: Self.fishScript
        }
    }

    private static var names: [String] { Program.commands.map(\.name) }

    private static func words(_ kind: ValueKind) -> String { kind.words?.valid.joined(separator: " ") ?? "" }

    private static func quoted(_ text: String) -> String { "'\(text.escaping { $0 == "'" ? "'\\''" : nil })'" }

    // MARK: bash

    private static var bashScript: String {
        """
        # bash completion for higlint
        _higlint_offer() {
            local word
            for word in $1; do
                if [[ ${2-}$word == "$current"* ]]; then COMPREPLY+=("${2-}$word"); fi
            done
        }

        _higlint_files() {
            local file
            compopt -o filenames 2>/dev/null
            while IFS= read -r file; do COMPREPLY+=("$file"); done < <(compgen -f -- "$current")
        }

        _higlint() {
            local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} command=lint
            COMPREPLY=()
            # bash breaks "--flag=value" into three words.
            if [[ $current == = ]]; then current=; elif [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD-2]}; fi
            if ((COMP_CWORD == 1)); then
                _higlint_offer "\(names.joined(separator: " "))"
            else
                case ${COMP_WORDS[1]} in \(names.joined(separator: "|"))) command=${COMP_WORDS[1]} ;; esac
            fi
            case $command:$previous:$current in
        \(Program.commands.flatMap(bashCases).map { "        " + $0 }.joined(separator: "\n"))
            esac
        }
        complete -F _higlint higlint

        """
    }

    private static func bashCases(_ command: Command) -> [String] {
        let values: [String] = command.flags.compactMap { flag in
            flag.value.map { "\(command.name):\(flag.name):*) \(bashAction($0.kind)) ;;" }
        }
        return values + [
            "\(command.name):*:-*) _higlint_offer \"\(command.allFlags.map(\.name).joined(separator: " "))\" ;;",
            "\(command.name):*) \(bashAction(command.operands?.kind ?? .text)) ;;",
        ]
    }

    private static func bashAction(_ kind: ValueKind) -> String {
        switch kind {
        case .text: ":"
        case .path: "_higlint_files"
        case .choice, .rule: "_higlint_offer \"\(words(kind))\""
        case .rules: "_higlint_offer \"\(words(kind))\" \"${current%\"${current##*,}\"}\""
        }
    }

    // MARK: zsh

    private static var zshScript: String {
        """
        #compdef higlint

        _higlint() {
            local command=lint
            local -a commands=(
        \(Program.commands.map { "        " + quoted("\($0.name):\($0.summary)") }.joined(separator: "\n"))
            )
            if ((CURRENT == 2)); then
                [[ $PREFIX == -* ]] || _describe command commands
            elif [[ $words[2] == (\(names.joined(separator: "|"))) ]]; then
                command=$words[2]
                shift words
                ((CURRENT--))
            fi
            case $command in
        \(Program.commands.map(zshCase).joined(separator: "\n"))
            esac
        }

        if [[ $funcstack[1] == _higlint ]]; then _higlint "$@"; else compdef _higlint higlint; fi

        """
    }

    private static func zshCase(_ command: Command) -> String {
        var specs: [String] = command.allFlags.map { flag in
            let summary: String = flag.summary.escaping { "[]:".unicodeScalars.contains($0) ? "\\\($0)" : nil }
            let name: String = (flag.isRepeatable ? "*" : "") + flag.name
            return flag.value.map { "\(name)=[\(summary)]:\($0.placeholder):\(zshAction($0.kind))" }
                ?? "\(name)[\(summary)]"
        }
        if let operands = command.operands {
            specs.append("\(operands.count.upperBound > 1 ? "*" : "1"):argument:\(zshAction(operands.kind))")
        }
        let lines: [String] = ["        \(command.name)) _arguments -S"] + specs.map { "            " + quoted($0) }
        return lines.joined(separator: " \\\n") + " ;;"
    }

    private static func zshAction(_ kind: ValueKind) -> String {
        switch kind {
        case .text: " "
        case .path: "_files"
        case .choice, .rule: "(\(words(kind)))"
        case .rules: "_values -s , rule \(words(kind))"
        }
    }

    // MARK: fish

    private static var fishScript: String {
        let offers: [String] = Program.commands.map {
            "complete -c higlint -n 'test (count (commandline -opc)) = 1' -a \($0.name) -d \(quoted($0.summary))"
        }
        return """
            # fish completion for higlint
            function __higlint_command_is
                set -l command (commandline -opc)[2]
                contains -- "$command" \(names.joined(separator: " ")); or set command lint
                test $command = $argv[1]
            end

            function __higlint_list
                printf '%s\\n' (string replace -r -- '^--[a-z-]+=' '' (commandline -ct) | string replace -r '[^,]*$' '')$argv
            end

            \((offers + Program.commands.flatMap(fishLines)).joined(separator: "\n"))

            """
    }

    private static func fishLines(_ command: Command) -> [String] {
        let start: String = "complete -c higlint -n '__higlint_command_is \(command.name)'"
        let flags: [String] = command.allFlags.map { flag in
            let value: String = flag.value.map { " -r \(fishAction($0.kind))" } ?? ""
            return "\(start) -l \(flag.name.dropFirst(2))\(value) -d \(quoted(flag.summary))"
        }
        return ["\(start) \(fishAction(command.operands?.kind ?? .text))"] + flags
    }

    private static func fishAction(_ kind: ValueKind) -> String {
        switch kind {
        case .text: "-f"
        case .path: "-F"
        case .choice, .rule: "-f -a '\(words(kind))'"
        case .rules: "-f -a '(__higlint_list \(words(kind)))'"
        }
    }
}
