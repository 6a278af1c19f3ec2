import Foundation
import XCTest

/// A temporary folder in which a test runs the real binary and the real git. It is deleted with this object.
final class Sandbox {
    /// The command, which SwiftPM builds beside the tests.
    static let binary: String = {
        let bundle = Bundle(for: Sandbox.self).bundleURL
        let folder = bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle
        return folder.appendingPathComponent("higlint").path
    }()

    /// The checkout that the tests were built from.
    static let checkout = URL(fileURLWithPath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
        .deletingLastPathComponent()

    /// Holds `root`, and is no repository.
    let outside: String
    var root: String { outside + "/project" }

    init(_ files: [String: String] = [:], git: Bool = true) throws {
        let temporary = try XCTUnwrap(realpath(NSTemporaryDirectory(), nil))
        defer { free(temporary) }
        outside = String(cString: temporary) + "/higlint-" + UUID().uuidString
        try FileManager.default.createDirectory(atPath: root, withIntermediateDirectories: true)
        for (name, text) in files { try write(name, text) }
        if git { try shell("git init -q .") }
    }

    deinit { try? FileManager.default.removeItem(atPath: outside) }

    func path(_ name: String) -> String { root + "/" + name }

    func write(_ name: String, _ text: String) throws { try write(name, data: Data(text.utf8)) }

    func write(_ name: String, data: Data) throws {
        let url = URL(fileURLWithPath: path(name))
        try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: url)
    }

    func data(_ name: String) throws -> Data { try Data(contentsOf: URL(fileURLWithPath: path(name))) }

    func read(_ name: String) throws -> String { String(decoding: try data(name), as: UTF8.self) }

    func exists(_ name: String) -> Bool { FileManager.default.fileExists(atPath: path(name)) }

    /// Runs higlint.
    @discardableResult func run(_ arguments: String..., in folder: String = ".", input: String = "") throws -> Outcome {
        try launch([Self.binary] + arguments, in: folder, input: input)
    }

    /// Runs higlint with `--format json`.
    func lint(_ arguments: String..., in folder: String = ".", input: String = "") throws -> Outcome {
        try launch([Self.binary, "--format", "json"] + arguments, in: folder, input: input)
    }

    /// Runs a line of bash with higlint on `PATH`, and checks its exit code.
    @discardableResult
    func shell(_ script: String, status: Int32 = 0, file: StaticString = #filePath, line: UInt = #line) throws
        -> Outcome
    {
        let outcome = try launch(["bash", "-o", "pipefail", "-c", script], in: ".", input: "")
        XCTAssertEqual(outcome.status, status, "\(script)\n\(outcome.output)\(outcome.errors)", file: file, line: line)
        return outcome
    }

    func skipUnlessInstalled(_ tool: String) throws {
        let isThere = try launch(["sh", "-c", "command -v \(tool)"], in: ".", input: "").status == 0
        try XCTSkipUnless(isThere, "\(tool) is not installed")
    }

    private func launch(_ words: [String], in folder: String, input: String) throws -> Outcome {
        let streams = ["in", "out", "err"].map { URL(fileURLWithPath: "\(outside)/.\($0)") }
        for (url, text) in zip(streams, [input, "", ""]) { try Data(text.utf8).write(to: url) }
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = words
        process.currentDirectoryURL = URL(fileURLWithPath: path(folder))
        process.environment = environment
        process.standardInput = try FileHandle(forReadingFrom: streams[0])
        process.standardOutput = try FileHandle(forWritingTo: streams[1])
        process.standardError = try FileHandle(forWritingTo: streams[2])
        // waitUntilExit() polls, which would cost more than the runs themselves.
        let ended = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in ended.signal() }
        try process.run()
        ended.wait()
        let texts = try streams.map { String(decoding: try Data(contentsOf: $0), as: UTF8.self) }
        XCTAssertEqual(process.terminationReason, .exit, "\(words) crashed: \(texts[2])")
        return Outcome(status: process.terminationStatus, output: texts[1], errors: texts[2])
    }

    /// Free of the user's git settings, and of the variables of a hook that the tests may run in.
    private var environment: [String: String] {
        let inherited = ProcessInfo.processInfo.environment
        var variables = [
            "PATH": (Self.binary as NSString).deletingLastPathComponent + ":" + (inherited["PATH"] ?? "/usr/bin:/bin"),
            "HOME": outside, "GIT_CONFIG_NOSYSTEM": "1", "TERM": "xterm",
            "GIT_AUTHOR_NAME": "Test", "GIT_AUTHOR_EMAIL": "test@example.com",
            "GIT_COMMITTER_NAME": "Test", "GIT_COMMITTER_EMAIL": "test@example.com",
        ]
        variables["LD_LIBRARY_PATH"] = inherited["LD_LIBRARY_PATH"]
        return variables
    }
}

/// What a command did.
struct Outcome {
    struct Entry: Decodable {
        let rule: String
        let severity: String
        let message: String
        let help: String
        let path: String
        let line: Int
        let column: Int
        let subject: String
        let fingerprint: String
        let fixable: Bool
    }

    private struct Document: Decodable {
        let findings: [Entry]
        let summary: [String: Int]
    }

    let status: Int32
    let output: String
    let errors: String

    var findings: [Entry] { document.findings }
    var summary: [String: Int] { document.summary }
    var rules: [String] { findings.map(\.rule) }
    /// Each finding as `path:line rule`.
    var places: [String] { findings.map { "\($0.path):\($0.line) \($0.rule)" } }

    private var document: Document {
        if let document = try? JSONDecoder().decode(Document.self, from: Data(output.utf8)) { return document }
        XCTFail("No JSON report (exit \(status)): \(output)\(errors)")
        return Document(findings: [], summary: [:])
    }

    /// Asserts exit code 2, with all of `words` on standard error.
    func assertRefused(_ words: String..., file: StaticString = #filePath, line: UInt = #line) {
        XCTAssertEqual(status, 2, output + errors, file: file, line: line)
        for word in words { XCTAssert(errors.contains(word), "\(word) is not in: \(errors)", file: file, line: line) }
    }
}
