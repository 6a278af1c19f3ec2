import HIGBase
import XCTest

final class PathTests: XCTestCase {
    func testPaths() {
        XCTAssertEqual(Path.resolve("../c/./d", from: "/a/b"), "/a/c/d")
        XCTAssertEqual(Path.relative("/a/c/d", from: "/a/b"), "../c/d")
        XCTAssertEqual(Path.relative("/a", from: "/a"), ".")
        XCTAssertEqual(Path.name("/a/\u{301}b"), "\u{301}b")
        XCTAssertEqual(Path.suffix("/a.b/Info.PLIST"), "plist")
        XCTAssertEqual(Path.suffix("/a.b/c"), "")
        XCTAssertTrue(Path.isWithin("/a/b", "/a"))
        XCTAssertFalse(Path.isWithin("/ab", "/a"))
    }

    func testANameThatIsNotUTF8KeepsItsBytes() {
        let bytes: [UInt8] = [0x61, 0xE9, 0xFF, 0x2E]
        XCTAssertEqual(SystemName.encode(SystemName.decode(bytes[...])), bytes)
    }

    func testGlobsFollowGit() {
        let cases: [(pattern: String, path: String, covers: Bool)] = [
            ("*.plist", "a/b/Info.plist", true), ("/*.plist", "a/Info.plist", false), ("a/*.m", "a/b/c.m", false),
            ("a/**/c.m", "a/c.m", true), ("a/**/c.m", "a/x/y/c.m", true), ("**/b", "a/b/c", true), ("a/**", "a", false),
            ("a/**", "a/b", true), ("build/", "x/build", false), ("build/", "x/build/y", true), ("[a-c]?", "bz", true),
            ("[!a-c]", "b", false), ("[]]", "]", true), ("\\*", "*", true), ("\\*", "a", false),
            ("samples", "a/Samples/b", true), ("Caf\u{E9}*", "Cafe\u{301}s/a", true),
            ("Cafe\u{301}", "Caf\u{E9}", true),
            (String(repeating: "*a", count: 40) + "b", String(repeating: "a", count: 200), false),
        ]
        for (pattern, path, covers) in cases {
            XCTAssertEqual(Glob(pattern).covers(path, isFolder: false), covers, "\(pattern) on \(path)")
        }
    }

    func testWorkersCanBeNested() {
        let workers = Workers(count: 3)
        let sums = workers.map(Array(1...50)) { workers.map([$0, $0]) { $0 }.reduce(0, +) }
        XCTAssertEqual(sums, (1...50).map { 2 * $0 })
    }

    func testWorkersKeepTheOrderOfTheirInputs() {
        XCTAssertEqual(
            Workers(count: 4).map(Array(0..<500)) { $0 % 3 == 0 ? nil : $0 }, (0..<500).map { $0 % 3 == 0 ? nil : $0 })
    }

    func testAThreadThatComesFreeHelpsWithAMapThatIsAlreadyOpen() {
        let workers = Workers(count: 2)
        let (started, helped) = (DispatchSemaphore(value: 0), DispatchSemaphore(value: 0))
        let outcomes = workers.map([true, false]) { isOuter -> Bool in
            guard isOuter else { return started.wait(timeout: .now() + 60) == .success }
            // The first input ends only once another thread has taken the second.
            return workers.map([true, false]) { isFirst -> Bool in
                (isFirst ? started : helped).signal()
                return !isFirst || helped.wait(timeout: .now() + 60) == .success
            } == [true, true]
        }
        XCTAssertEqual(outcomes, [true, true])
    }
}
