import XCTest

/// The shell steps of `action.yml`, run as a runner would run them.
final class ActionScenarios: XCTestCase {
    @discardableResult
    private func run(_ step: String, in box: Sandbox, with variables: String, status: Int32 = 0) throws -> String {
        let action = try String(contentsOf: Sandbox.checkout.appendingPathComponent("action.yml"), encoding: .utf8)
        let lines = action.components(separatedBy: "\n").drop { $0 != "    - name: \(step)" }
        let script = lines.drop { $0 != "      run: |" }.dropFirst().prefix { $0.hasPrefix("        ") }
        XCTAssertFalse(script.isEmpty, "The action has no step \(step)")
        try box.write("../step.sh", script.joined(separator: "\n"))
        try box.write("../outputs", "")
        let runner = "GITHUB_ACTION_PATH='\(Sandbox.checkout.path)' GITHUB_OUTPUT=../outputs RUNNER_TEMP=.."
        return try box.shell("\(runner) \(variables) \"$BASH\" -eo pipefail ../step.sh", status: status).output
    }

    private func download(_ ref: String, in box: Sandbox, status: Int32 = 0) throws -> String {
        let place = "GITHUB_SERVER_URL='file://\(box.outside)/host' HIGLINT_REPOSITORY=owner/higlint"
        return try run("Download the release", in: box, with: "\(place) HIGLINT_REF=\(ref)", status: status)
    }

    private func released(for platform: String? = nil) throws -> Sandbox {
        let box = try Sandbox(["a.xml": Sample.unpoppable("row")])
        try box.skipUnlessInstalled("curl")
        try box.archive(platform: platform)
        try box.repack()
        return box
    }

    func testAtATagTheReleasedBinaryChecksTheProject() throws {
        let box = try released()
        XCTAssertEqual(try download("v7.8.9", in: box), "Installed higlint 7.8.9\n")
        XCTAssertEqual(try box.read("../outputs"), "installed=true\n")
        XCTAssert(try run("Check", in: box, with: "HIGLINT_PATHS=.", status: 1).hasPrefix("::error file=a.xml,"))
    }

    func testACorruptDownloadFailsTheStep() throws {
        let box = try released()
        try box.shell("for archive in \(Sandbox.release)/*.tar.gz; do echo >>\"$archive\"; done")
        let said = try download("v7.8.9", in: box, status: 1)
        XCTAssert(said.hasPrefix("::error title=higlint::The download of ") && said.contains("is corrupt"), said)
        try box.write("\(Sandbox.release)/SHA256SUMS", "<html>")
        XCTAssert(try download("v7.8.9", in: box, status: 1).contains("SHA256SUMS is corrupt"))
        XCTAssertFalse(box.exists("../higlint"))
    }

    func testWithoutABinaryToDownloadTheActionGoesOnToBuild() throws {
        let box = try released(for: "linux-riscv64")
        for (ref, reason) in ["main": "No release could be read", "v7.8.9": "lists no archive for"] {
            XCTAssert(try download(ref, in: box).contains(reason), ref)
            XCTAssertEqual(try box.read("../outputs"), "")
        }
        XCTAssertEqual(try download("", in: box), "", "A local action has no ref")
    }

    func testABuildWithoutSwiftSaysSo() throws {
        let said = try run("Build", in: Sandbox(), with: "PATH=/nonexistent", status: 1)
        XCTAssert(said.hasPrefix("::error title=higlint::This runner has no Swift"), said)
    }

    func testTheInputsArePassedAsText() throws {
        let box = try Sandbox(["my $(app)/a.xml": Sample.iconless, "b.xml": Sample.smallIcon, "c.xml": Sample.iconless])
        try box.shell("'\(Sandbox.scripts)/install' '\(Sandbox.binary)' ../higlint")
        let inputs = #"HIGLINT_PATHS=$'my $(app)\nb.xml\n' HIGLINT_ARGS='--exclude b.*' HIGLINT_SARIF='out put.sarif'"#
        let said = try run("Check", in: box, with: "\(inputs) HIGLINT_FAIL_ON=note", status: 1)
        XCTAssertEqual(said.split(separator: "\n").map { $0.prefix(30) }, ["::notice file=my $(app)/a.xml,"])
        XCTAssert(box.exists("out put.sarif"))
    }

    func testSinceFetchesWhatAShallowCheckoutLacks() throws {
        let box = try Sandbox(["a.xml": Sample.unpoppable("old")])
        try box.shell("'\(Sandbox.scripts)/install' '\(Sandbox.binary)' ../higlint")
        try box.shell("git checkout -qb main && git add . && git commit -qm one && git checkout -qb topic")
        try box.write("a.xml", Sample.unpoppable("old", "new"))
        try box.shell("git commit -qam two && git checkout -q main && git commit -qm three --allow-empty")
        let main = try box.shell("git rev-parse main && git clone -q --bare . ../origin").output.dropLast()
        for ref in ["main", "origin/main", main, "HEAD~1", Substring(repeating: "0", count: 40)] {
            try box.shell("rm -rf .git a.xml && git clone -q --depth 1 -b topic 'file://\(box.outside)/origin' .")
            let said = try run("Check", in: box, with: "HIGLINT_PATHS=. HIGLINT_SINCE=\(ref)", status: 1)
            XCTAssertEqual(said.split(separator: "\n").map { $0.prefix(26) }, ["::error file=a.xml,line=4,"], "\(ref)")
        }
        try run("Check", in: box, with: "HIGLINT_PATHS=. HIGLINT_SINCE=nowhere", status: 2)
        try run("Check", in: box, with: "HIGLINT_PATHS=. HIGLINT_SINCE=main GITHUB_STEP_SUMMARY=../summary", status: 1)
        XCTAssert(try box.read("../summary").contains("- Added: "))
    }
}
