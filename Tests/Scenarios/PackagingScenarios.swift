import HIGBase
import XCTest

/// The ways in that can be tried without another build.
final class PackagingScenarios: XCTestCase {
    private func lines(of name: String) throws -> [String] {
        try String(contentsOf: Sandbox.checkout.appendingPathComponent(name), encoding: .utf8)
            .components(separatedBy: "\n")
    }

    private func install(in box: Sandbox, prefix: String) throws {
        try box.shell("'\(Sandbox.checkout.path)/scripts/install' \"$(command -v higlint)\" '\(prefix)'")
    }

    func testAnInstalledCopyLintsAndExplains() throws {
        let box = try Sandbox(["a.xml": Sample.unpoppable("row")])
        try install(in: box, prefix: "../my tools")
        try box.shell("'../my tools/bin/higlint'", status: 1)
        try box.shell("'../my tools/bin/higlint' explain peek-poppable")
        XCTAssert(try box.read("../my tools/share/zsh/site-functions/_higlint").hasPrefix("#compdef higlint"))
    }

    func testEachPreCommitEntryStopsAFaultAndPassesAnUnrelatedRepository() throws {
        let entries = try lines(of: ".pre-commit-hooks.yaml").compactMap { $0.removingPrefix("  entry: ") }
        XCTAssertEqual(entries.count, 2)
        for entry in entries {
            try Sandbox(["notes.txt": ""]).shell(entry)
            try Sandbox(["a.xml": Sample.unpoppable("row")]).shell(entry, status: 1)
        }
    }

    func testTheActionPassesItsInputsAsText() throws {
        let box = try Sandbox(["my $(app)/a.xml": Sample.iconless, "b.xml": Sample.smallIcon, "c.xml": Sample.iconless])
        try install(in: box, prefix: "../higlint")
        let lastScript = try lines(of: "action.yml").split(separator: "      run: |").last ?? []
        try box.write("../step.sh", lastScript.joined(separator: "\n"))
        let inputs = #"HIGLINT_PATHS=$'my $(app)\nb.xml\n' HIGLINT_ARGS='--exclude b.*' HIGLINT_SARIF='out put.sarif'"#
        let outcome = try box.shell("\(inputs) HIGLINT_FAIL_ON=note RUNNER_TEMP=.. bash -e ../step.sh", status: 1)
        XCTAssertEqual(outcome.output.split(separator: "\n").map { $0.prefix(30) }, ["::notice file=my $(app)/a.xml,"])
        XCTAssert(box.exists("out put.sarif"))
    }
}
