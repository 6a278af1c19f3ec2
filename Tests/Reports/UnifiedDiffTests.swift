import HIGReports
import XCTest

final class UnifiedDiffTests: XCTestCase {
    func testGitAppliesTheDiffOfAnyChange() throws {
        var random = SeededRandom(seed: 3)
        let box = try Sandbox()
        var patch: [UInt8] = []
        var expected: [String: String] = [:]
        for index in 0..<60 {
            let old = (0...random.below(30)).map { _ in random.pick(["a", "b\r", "", "--- c"]) } + ["end"]
            var new = old.map { random.chance(12) ? "changed" : $0 }
            new[random.below(new.count)] = random.pick(["new", "two\nlines"])
            let ending = random.pick(["", "\n"])
            let (before, after) = (old.joined(separator: "\n") + ending, new.joined(separator: "\n") + ending)
            try box.write("\(index)", before)
            patch += UnifiedDiff(path: "\(index)", from: Array(before.utf8), to: Array(after.utf8)).bytes
            expected["\(index)"] = after
        }
        try box.write("../all.patch", data: Data(patch))
        try box.shell("git apply ../all.patch")
        for (name, text) in expected { XCTAssertEqual(try box.read(name), text) }
    }
}
