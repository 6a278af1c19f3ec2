import XCTest

final class SinceScenarios: XCTestCase {
    /// On the branch `topic`, which began from `main` with one fault.
    private func branch(_ more: [String: String] = [:]) throws -> Sandbox {
        let box = try Sandbox(more.merging(["ios/a.xml": Sample.unpoppable("old")]) { $1 })
        try box.shell("git checkout -qb main && git add . && git commit -qm one && git checkout -qb topic")
        return box
    }

    private func new(in box: Sandbox, _ flag: String = "--quiet", folder: String = ".") throws -> [String] {
        try box.lint("--since", "main", flag, in: folder).findings.map(\.subject)
    }

    func testOnlyWhatTheBranchAddsIsReported() throws {
        let box = try branch()
        try box.shell("git checkout -q main && git rm -rq ios && git commit -qm mended && git checkout -q topic")
        XCTAssertEqual(try box.lint("--since", "main").summary["baselined"], 1)
        try box.write("ios/a.xml", Sample.unpoppable("old", "committed"))
        try box.shell("git commit -qam two")
        try box.write("ios/b.xml", Sample.smallIcon)
        XCTAssertEqual(try new(in: box), ["list/committed", "find"])
        XCTAssertEqual(try new(in: box, folder: "ios"), ["list/committed", "find"])
        XCTAssertEqual(try new(in: box, "--staged"), ["list/committed"])
        try box.shell("git worktree add -q ../tree -b other")
        XCTAssertEqual(try new(in: box, folder: "../tree/ios"), ["list/committed"])
    }

    func testAFaultInAFileThatDidNotChange() throws {
        let box = try branch(Sample.app(in: "App"))
        try box.write("App/Assets.xcassets/find.imageset/find.svg", Sample.icon(points: 20))
        XCTAssertEqual(try box.lint("--since", "main").places, ["App/Info.plist:7 icon-size"])
    }

    func testWhatGitIgnoresIsTheSameOnBothSides() throws {
        let box = try branch([".gitignore": "Generated", "Generated/b.xml": Sample.smallIcon])
        XCTAssertEqual(try box.lint("--since", "main", "Generated").summary["baselined"], 1)
    }

    func testTheBaseAndABaselineDoNotAcceptOneFaultTwice() throws {
        let box = try branch()
        try box.run("--write-baseline", "../b.json")
        try box.write("ios/a.xml", Sample.unpoppable("old"))
        try box.shell("cp -R ios copy")
        XCTAssertEqual(
            try box.lint("--since", "main", "--baseline", "../b.json").places, ["copy/a.xml:3 peek-poppable"])
    }

    func testALinkThatChangedIsFollowedAsItWas() throws {
        let box = try Sandbox(["a.txt": Sample.unpoppable("old"), "b.txt": Sample.unpoppable("new")])
        try box.shell("ln -s a.txt spec.xml && git add . && git commit -qm one && ln -sf b.txt spec.xml")
        try box.shell("mkdir ios && git mv b.txt ios/b.xml && ln -sf ios/b.xml spec.xml")
        XCTAssertEqual(try box.lint("--since", "HEAD").findings.map(\.subject), ["list/new"])
    }

    func testABrokenFileIsNeverAccepted() throws {
        XCTAssertEqual(try branch(["b.interactions.xml": "<"]).lint("--since", "main").rules, ["syntax"])
    }

    func testNothingInTheRepositoryIsWritten() throws {
        let box = try branch()
        let state = "find . -type f -exec cksum {} + | sort"
        let before = try box.shell("touch -t 203001010000 ios/a.xml && \(state)").output
        XCTAssertEqual(try new(in: box), [])
        XCTAssertEqual(try box.shell(state).output, before)
    }

    func testBeforeTheFirstCommitAllIsNew() throws {
        XCTAssertEqual(try Sandbox(["a.xml": Sample.smallIcon]).lint("--since", "HEAD").rules, ["icon-size"])
    }

    func testAMissingBaseNamesTheCommandThatMendsIt() throws {
        let box = try branch()
        try box.run("--since", "mian", "--only", "icon-size").assertRefused("mian")
        try box.run("--since=--all").assertRefused("--all")
        try Sandbox(["a.xml": Sample.clean], git: false).run("--since", "main").assertRefused("git repository")
        try box.shell("git commit -qm two --allow-empty && git checkout -q main && git commit -qm three --allow-empty")
        for (options, reference) in [("--no-single-branch", "origin/main"), ("", "origin/main"), ("", "main")] {
            try box.shell("rm -rf ../clone && git clone -q --depth 1 -b topic \(options) 'file://\(box.root)' ../clone")
            let outcome = try box.run("--since", reference, in: "../clone")
            outcome.assertRefused("shallow")
            let command = try XCTUnwrap(outcome.errors.components(separatedBy: "git fetch").last)
            try box.shell("cd ../clone\ngit fetch\(command)higlint --since \(reference)")
        }
    }
}
