import HIGDiscovery
import HIGEngine
import HIGModel
import XCTest

final class WalkTests: XCTestCase {
    private let plist = Snippet.infoPlist()

    /// Fails for the paths that it is told to, and remembers every folder that was listed.
    private struct Watched: FileSystem {
        let base: MemoryFileSystem
        var denied: Set<String> = []
        let listed = Guarded<[String]>([])

        func kind(of path: String) throws(FileError) -> FileKind { try base.kind(of: path) }

        func list(_ folder: String) throws(FileError) -> [FolderEntry] {
            listed.withLock { $0.append(folder) }
            if denied.contains(folder) { throw FileError(folder, .denied) }
            return try base.list(folder)
        }

        func read(_ path: String) throws(FileError) -> [UInt8] {
            if denied.contains(path) { throw FileError(path, .denied) }
            return try base.read(path)
        }
    }

    private func inTemporaryFolder(_ script: String, checking path: String = ".") throws -> Surveyed {
        let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        try FileManager.default.createDirectory(
            at: folder.appendingPathComponent("repo"), withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        let shell = Process()
        shell.executableURL = URL(fileURLWithPath: "/bin/sh")
        shell.arguments = [
            "-ec", "app() { mkdir -p \"$1\"; echo '\(plist)' > \"$1/Info.plist\"; }; cd repo; " + script,
        ]
        shell.currentDirectoryURL = folder
        shell.environment = ["PATH": ProcessInfo.processInfo.environment["PATH"] ?? ""]
        try shell.run()
        shell.waitUntilExit()
        XCTAssertEqual(shell.terminationStatus, 0)
        let root = try XCTUnwrap(Disk().realPath(folder.path + "/repo"))
        var request = SurveyRequest(paths: [Path.resolve(path, from: root)], repositoryRoot: root, fileSystem: Disk())
        request.listGitFiles = Repository.listFiles
        return Surveyed(request)
    }

    func testGitSaysWhatIsIgnored() throws {
        let script = """
            git init -q .; mkdir -p .git/info; echo Local > .git/info/exclude; printf '/Top/\\nold*\\n' > .gitignore
            for name in Local Top Old Mine Deep/Top Deep/OldButKept Deep/Older; do app $name; done
            echo '!OldButKept' > Deep/.gitignore; echo Mine > ../mine
            git config core.ignorecase true; git config core.excludesFile "$PWD/../mine"
            """
        XCTAssertEqual(try inTemporaryFolder(script).appNames, ["OldButKept", "Top"])
        XCTAssertEqual(try inTemporaryFolder(script, checking: "Old").appNames, ["Old"])
    }

    func testATrackedFileIsNeverIgnored() throws {
        let surveyed = try inTemporaryFolder(
            """
            git init -q .; echo 'ios/' > .gitignore; app ios/Tracked; app ios/Track; app ios/Intended
            git add -f .gitignore ios/Tracked; git add -fN ios/Intended; git update-index --split-index
            """)
        XCTAssertEqual(surveyed.appNames, ["Intended", "Tracked"])
    }

    func testARepositoryThatGitCannotReadIsReadWhole() throws {
        XCTAssertEqual(try inTemporaryFolder("mkdir .git; echo App > .gitignore; app App").appNames, ["App"])
    }

    func testWhatASparseCheckoutLeavesOutIsNotedOnce() throws {
        let surveyed = try inTemporaryFolder(
            """
            git init -q .; app App; mkdir -p Kit/Rows Docs; touch App/A.swift Kit/Rows/B.swift Kit/C.swift Docs/a.png
            git add .; git -c user.name=Test -c user.email=test@example.com commit -qm Start; git sparse-checkout set App
            """)
        XCTAssertEqual(surveyed.notChecked, ["sparse checkout: Kit"])
    }

    func testALinkThatLeadsNowhereIsNotPassedOver() throws {
        let surveyed = try inTemporaryFolder("ln -s gone A.interactions.xml; ln -s gone Row.swift; ln -s gone a.png")
        XCTAssertEqual(surveyed.survey.unreadable.map { Path.name($0.path) }, ["A.interactions.xml"])
        XCTAssertEqual(surveyed.notChecked, ["unreadable: Row.swift"])
    }

    func testAppleDoubleFilesAreNoInput() {
        let files = ["App/Info.plist": plist, "App/._Info.plist": "\0\u{5}", "._A.interactions.xml": "\0\u{5}"]
        XCTAssertEqual(Surveyed(files).rules, [])
        XCTAssertEqual(Surveyed(files, paths: files.keys.sorted()).rules, [])
    }

    func testAnAppCalledVendorIsRead() {
        let files = [
            "Vendor/Info.plist": plist, "Shop.Framework/Info.plist": plist, "Old/Vendor/Demo/Info.plist": plist,
        ]
        XCTAssertEqual(Surveyed(files).appNames, ["Shop.Framework", "Vendor"])
    }

    func testSkippedFoldersAreNeverEntered() {
        let folders = ["App", "Pods/A", "node_modules/b", "Out/Shop.app", ".build/c", "Samples/D"]
        let fileSystem = Watched(
            base: MemoryFileSystem(folders.reduce(into: [:]) { $0["/repo/\($1)/Info.plist"] = Array(plist.utf8) }))
        var request = SurveyRequest(paths: ["/repo"], repositoryRoot: "/repo", fileSystem: fileSystem)
        request.isExcluded = { path, _ in path == "/repo/Samples" }
        XCTAssertEqual(Surveyed(request).survey.skipped.count, 5)
        XCTAssertEqual(fileSystem.listed.withLock { $0.sorted() }, ["/repo", "/repo/App", "/repo/Out"])
    }

    func testANamedVendoredFolderIsChecked() {
        XCTAssertEqual(
            Surveyed(["Pods/A/Info.plist": plist, "Pods/B/Info.plist": plist], paths: ["Pods/A"]).appNames, ["A"])
    }

    func testOddFilesDoNoHarm() throws {
        let surveyed = try inTemporaryFolder(
            """
            app App; app ../Outside; ln -s . App/loop; ln -s .. App/up; ln -s self self; ln -s gone Gone.plist; ln -s App Twin
            ln -s ../Outside Linked; ln -s ../repo ../Outside/back; ln -s . ../Outside/again; mkfifo App/Pipe.plist; mkdir Folder.plist
            """)
        XCTAssertEqual(surveyed.appNames, ["App"])
        XCTAssertEqual(surveyed.rules, [])
    }

    func testAnImageBehindALinkIntoASkippedFolderIsNotMissing() throws {
        let surveyed = try inTemporaryFolder(
            """
            mkdir -p App Pods/Art; touch App/moon.png; ln -s ../Pods/Art App/Art
            echo '\(Snippet.infoPlist(["IconFile": "star"]))' > App/Info.plist
            """)
        XCTAssertEqual(surveyed.rules, [])
        XCTAssertEqual(surveyed.unresolved.count, 1)
    }

    #if os(Linux)
        func testAnAppInAFolderWhoseNameIsNotUTF8IsRead() throws {
            XCTAssertEqual(try inTemporaryFolder(#"app "$(printf 'Caf\351')""#).app.quickActions.elements.count, 1)
        }
    #endif

    func testAFolderWhoseSourceIsAllUnreadableCannotPass() {
        func unreadable(denying denied: Set<String>) -> Int {
            let fileSystem = Watched(
                base: MemoryFileSystem(["/repo/A.swift": [], "/repo/B.swift": []]), denied: denied)
            return Survey(SurveyRequest(paths: ["/repo"], repositoryRoot: "/repo", fileSystem: fileSystem)).unreadable
                .count
        }
        XCTAssertEqual(unreadable(denying: ["/repo/A.swift"]), 0)
        XCTAssertEqual(unreadable(denying: ["/repo/A.swift", "/repo/B.swift"]), 1)
    }

    func testWhatCannotBeReadIsNeverMissing() {
        var files = Snippet.imageSet("/repo/App/Art/A.xcassets/star", pixels: 70)
        files["/repo/App/Info.plist"] = Array(Snippet.infoPlist(["IconFile": "star"]).utf8)
        files["/repo/App/moon.png"] = []
        files["/repo/App/de.lproj/InfoPlist.strings"] = Array("Open = Auf;".utf8)
        func surveyed(denying path: String) -> Surveyed {
            Surveyed(
                SurveyRequest(
                    paths: ["/repo"], repositoryRoot: "/repo",
                    fileSystem: Watched(base: MemoryFileSystem(files), denied: ["/repo/App/" + path])))
        }
        let set = "Art/A.xcassets/star.imageset"
        for path in [
            "Art", "Art/A.xcassets", set, set + "/Contents.json", set + "/a.png", "de.lproj",
            "de.lproj/InfoPlist.strings",
        ] {
            XCTAssertEqual(surveyed(denying: path).rules, [], path)
            let isNoted = surveyed(denying: path).notChecked.contains("unreadable: \(path)")
            XCTAssert(isNoted || !surveyed(denying: path).unresolved.isEmpty, path)
        }
        XCTAssertEqual(surveyed(denying: "Info.plist").survey.unreadable.map(\.cause), [.denied])
    }
}
