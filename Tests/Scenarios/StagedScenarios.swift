import XCTest

final class StagedScenarios: XCTestCase {
    private func installHook(in box: Sandbox) throws {
        try box.write(".git/hooks/pre-commit", "#!/bin/sh\nexec higlint --staged --allow-empty\n")
        try box.shell("chmod +x .git/hooks/pre-commit")
    }

    func testAPartlyStagedFileIsCheckedAsStagedBeforeTheFirstCommit() throws {
        let box = try Sandbox(["ios/a b.xml": Sample.unpoppable("row")])
        try box.run("--staged").assertRefused("Nothing to check", "staged")
        try box.shell("git add .")
        try box.write("ios/a b.xml", Sample.clean)
        try box.write("untracked.xml", Sample.iconless)
        XCTAssertEqual(try box.lint("--staged").places, ["ios/a b.xml:3 peek-poppable"])
        XCTAssertEqual(try box.lint("--staged", in: "ios").places, ["a b.xml:3 peek-poppable"])
        try box.run("--staged", "untracked.xml").assertRefused("not in git's index")
        try box.shell("rm -r ios")
        XCTAssertEqual(try box.lint("--staged", "ios/a b.xml").rules, ["peek-poppable"])
    }

    func testADeletedIconIsFoundThoughItIsStillOnDisk() throws {
        let box = try Sandbox(Sample.app(in: "App"))
        try box.shell("git add . && git commit -qm One && higlint --staged")
        try box.shell("git rm -rq --cached App/Assets.xcassets/find.imageset")
        XCTAssertEqual(try box.lint().rules, [])
        XCTAssertEqual(try box.lint("--staged").rules, ["icon-missing"])
    }

    func testConfigurationAndBaselineComeFromTheIndexToo() throws {
        let box = try Sandbox(["a.xml": Sample.unpoppable("row")])
        try box.shell("git add . && higlint --write-baseline b.json")
        try box.write(".higlint.json", #"{"baseline": "b.json"}"#)
        XCTAssertEqual(try box.run("--staged").status, 1)
        try box.shell("git add .higlint.json")
        try box.run("--staged").assertRefused("b.json", "not in git's index")
        try box.shell("git add b.json && echo broken > b.json && higlint --staged")
    }

    func testAPlainHookSeesWhatEachKindOfCommitHolds() throws {
        let box = try Sandbox(["a.xml": Sample.clean, "b.xml": Sample.clean])
        try installHook(in: box)
        try box.shell("git add . && git commit -qm One")
        try box.write("a.xml", Sample.unpoppable("row"))
        try box.write("b.xml", Sample.iconless)
        try box.shell("git commit -qam Two", status: 1)
        try box.shell("git add a.xml && git commit -qm Two b.xml")
        try box.shell("git commit -qm Three", status: 1)
    }

    func testALinkedWorktreeHasItsOwnIndex() throws {
        let box = try Sandbox(["ios/a.xml": Sample.clean])
        try installHook(in: box)
        try box.shell("git add . && git commit -qm One && git worktree add -q ../linked")
        try box.write("../linked/ios/a.xml", Sample.unpoppable("row"))
        try box.shell("cd ../linked && higlint --staged && git add .")
        XCTAssertEqual(try box.lint("--staged", in: "../linked").rules, ["peek-poppable"])
        XCTAssertEqual(try box.lint("--staged").rules, [])
        try box.write(".git/hooks/pre-commit", "#!/bin/sh\ncd ios && exec higlint --staged\n")
        XCTAssert(try box.shell("cd ../linked && git commit -qm Two", status: 1).errors.contains("[peek-poppable]"))
    }

    func testARepositoryThatOnlyVariablesDescribe() throws {
        let box = try Sandbox(["ios/a.xml": Sample.unpoppable("row")])
        try box.shell("git add . && mv .git ../data && rm ios/a.xml")
        try box.shell("cd ios && GIT_DIR=../../data GIT_WORK_TREE=.. higlint --staged", status: 1)
        try box.shell("GIT_DIR=../data higlint --staged", status: 1)
        try box.run("--staged").assertRefused("needs a git repository")
    }

    func testLinksAreFollowedInTheIndex() throws {
        let box = try Sandbox(Sample.app(in: "App", iconPoints: 24))
        let icon = "App/Assets.xcassets/find.imageset/find.svg"
        try box.shell("mv \(icon) art.svg && ln -s ../../../art.svg \(icon) && ln -s loop loop && git add .")
        try box.write("art.svg", Sample.icon(points: 35))
        XCTAssertEqual(try box.lint("--staged").rules, ["icon-size"])
    }

    func testAFileThatIsOnlyIntendedIsNotThere() throws {
        let box = try Sandbox(["a.xml": Sample.clean, "b.interactions.xml": Sample.clean])
        try box.shell("git add a.xml && git add -N b.interactions.xml")
        XCTAssertEqual(try box.lint("--staged").rules, [])
        try box.shell(": > b.interactions.xml && git add .")
        XCTAssertEqual(try box.lint("--staged").rules, ["syntax"])
    }

    func testWhatIsRefused() throws {
        let box = try Sandbox(["a.xml": Sample.clean])
        try box.run("--staged", "--fix").assertRefused("working tree")
        try box.shell(
            "git add . && printf '100644 %s 2\\tb.xml\\n' $(git hash-object a.xml) | git update-index --index-info")
        try box.run("--staged").assertRefused("b.xml has a merge conflict")
        try box.shell("PATH=/nowhere \(Sandbox.binary) --staged", status: 2).assertRefused("Cannot run git")
    }
}
