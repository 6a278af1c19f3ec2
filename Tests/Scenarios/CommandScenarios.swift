import HIGRules
import XCTest

@testable import HIGCommands

final class CommandScenarios: XCTestCase {
    private func page(_ name: String) throws -> String {
        try String(contentsOf: Sandbox.checkout.appendingPathComponent("docs/\(name)"), encoding: .utf8)
    }

    func testInitWritesASpecWithoutFindingsAndNeverOverwrites() throws {
        let box = try Sandbox()
        XCTAssertEqual(try box.run("init").status, 0)
        XCTAssertEqual(try box.lint().places, [])
        XCTAssertEqual(try box.lint().summary["peeks"], 1)
        try box.write("App.interactions.xml", "mine")
        try box.run("init").assertRefused("already")
        XCTAssertEqual(try box.read("App.interactions.xml"), "mine")
    }

    func testRulesAndExplainCoverTheCatalog() throws {
        let box = try Sandbox(git: false)
        let listed = try JSONSerialization.jsonObject(with: Data(box.run("rules", "--format", "json").output.utf8))
        XCTAssertEqual((listed as? [[String: Any]])?.map { $0["id"] as? String }, Catalog.rules.map(\.info.id))
        let text = try box.run("rules").output
        for rule in Catalog.rules { XCTAssert(text.contains(rule.info.summary), rule.info.id) }
        let explanation = try box.run("explain", "icon-size").output
        for part in ["icon-size (warning)", "Source: ", "iOS 9", "\"tolerance\" (0.5)", "Bad", "Good"] {
            XCTAssert(explanation.contains(part), part)
        }
    }

    func testTheSchemasAreWellFormed() throws {
        let box = try Sandbox(git: false)
        let schema = try JSONSerialization.jsonObject(with: Data(box.run("schema", "config").output.utf8))
        let properties = try XCTUnwrap((schema as? [String: Any])?["properties"] as? [String: [String: Any]])
        XCTAssertEqual((properties["rules"]?["properties"] as? [String: Any])?.count, Catalog.rules.count)
        XCTAssert(try box.run("schema", "spec").output.contains("http://www.w3.org/2001/XMLSchema"))
    }

    func testHelpAndTheManualNameEveryCommandAndFlag() throws {
        let box = try Sandbox(git: false)
        XCTAssertEqual(try box.run("--version").output, "higlint \(Product.version)\n")
        let overview = try box.run("--help").output
        let manual = try page("command-line.md")
        for command in Program.commands {
            XCTAssert(overview.contains(command.summary.prefix(30)) && manual.contains(command.name), command.name)
            let help = try box.run(command.name, "--help").output
            for flag in command.allFlags { XCTAssert(help.contains(flag.name), flag.name) }
        }
        for flag in Command.lint.allFlags { XCTAssert(manual.contains(flag.name), flag.name) }
    }

    func testTheManualOfRulesIsUpToDate() throws {
        XCTAssert(try page("rules.md") == RuleManual.markdown, "docs/rules.md is stale: run \"make docs\"")
    }

    func testBashCompletes() throws {
        let box = try Sandbox(["some file.xml": ""], git: false)
        func offers(_ words: String) throws -> String {
            let call = "COMP_WORDS=(higlint \(words)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _higlint"
            return try box.shell(#"eval "$(higlint completions bash)"; \#(call); IFS='|'; echo -n "${COMPREPLY[*]}""#)
                .output
        }
        XCTAssertEqual(try offers("expl"), "explain")
        XCTAssertEqual(try offers("--write"), "--write-baseline")
        XCTAssertEqual(try offers("--format g"), "github|gitlab")
        XCTAssertEqual(try offers("rules --format = m"), "markdown")
        XCTAssertEqual(try offers("explain peek-po"), "peek-poppable")
        XCTAssertEqual(try offers("lint --only syntax,peek-po"), "syntax,peek-poppable")
        XCTAssertEqual(try offers("--fix som"), "some file.xml")
    }

    func testFishCompletes() throws {
        let box = try Sandbox(git: false)
        try box.skipUnlessInstalled("fish")
        func offers(_ words: String) throws -> String {
            try box.shell("fish -c 'higlint completions fish | source; complete -C \"higlint \(words)\"' | cut -f1")
                .output
        }
        XCTAssertEqual(try offers("expl"), "explain\n")
        XCTAssertEqual(try offers("--format gith"), "github\n")
        XCTAssertEqual(try offers("explain peek-popp"), "peek-poppable\n")
        XCTAssertEqual(try offers("--only syntax,peek-popp"), "syntax,peek-poppable\n")
    }

    func testZshCompletes() throws {
        // zsh completes only in a terminal, so the script types into one and has it write down the finished line.
        let script = #"""
            zmodload zsh/zpty
            zpty shell zsh -f -i
            zpty -w shell 'autoload compinit; compinit -u -D; source <(higlint completions zsh)'
            zpty -w shell 'note() { print -r -- $BUFFER >> lines; BUFFER= }; zle -N note; bindkey "^T" note; print ${:-re}ady'
            zpty -r shell reply '*ready*'
            for words in "$@"; do zpty -n -w shell "higlint $words"$'\t\C-T'; done
            zpty -w shell exit
            zpty -r shell > /dev/null
            cat lines
            """#
        let box = try Sandbox(["type.zsh": script], git: false)
        try box.skipUnlessInstalled("zsh")
        let output = try box.shell("zsh -f type.zsh expl '--format gith' 'explain peek-popp' 'lint --sta' typ").output
        XCTAssertEqual(
            output.split(separator: "\n").map { $0.dropFirst(8).trimmingCharacters(in: .whitespaces) },
            ["explain", "--format github", "explain peek-poppable", "lint --staged", "type.zsh"])
    }
}
