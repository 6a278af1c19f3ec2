import HIGBase
import XCTest

/// An entry follows its fault, and accepts no other. A baseline and `--since` must agree on each case.
final class MovedFaultScenarios: XCTestCase {
    private func view(_ name: String, _ menus: String...) -> String {
        let rows = menus.map { "Text(name).contextMenu { \($0) }\n" }.joined()
        return "import SwiftUI\nstruct \(name): View {\nvar body: some View { VStack {\n\(rows)} }\n}\n"
    }

    private func assertNew(
        _ expected: [String], from before: [String: String], to after: [String: String], path: String = ".",
        line: UInt = #line
    ) throws {
        let box = try Sandbox(before)
        try box.shell(
            "higlint --write-baseline ../b.json && grep -q rule ../b.json && git add . && git commit -qm one && git rm -rq ."
        )
        for (name, text) in after { try box.write(name, text) }
        for flag in ["--baseline=../b.json", "--since=HEAD"] {
            let found = try box.lint(path, flag, "--show", "warning").findings
            XCTAssertEqual(found.map { "\($0.path) \(Path.name($0.subject))" }, expected, flag, line: line)
        }
    }

    private let filter = #"Button("Delete Filter") { store.remove(filter) }"#
    private let share = #"Button("Share") { share() }"#

    func testAMoveARenameAnExtractionAndARetitling() throws {
        let before = ["A.swift": view("A", filter)]
        try assertNew([], from: before, to: ["New/B.swift": view("B", filter)])
        try assertNew([], from: before, to: ["A.swift": view("A", share), "Row.swift": view("Row", filter)])
        try assertNew([], from: before, to: ["A.swift": view("B", filter.replacing("Delete Filter", with: "Erase"))])
        try assertNew([], from: before, to: ["A.swift": view("B", filter.replacing("remove", with: "drop"))])
        try assertNew([], from: before, to: ["B.swift": view("A", filter.replacing("remove", with: "drop"))])
        try assertNew([], from: ["Old/A.swift": view("A", filter)], to: ["New/B.swift": view("B", filter)], path: "New")
    }

    func testTheCopyIsWhatIsNew() throws {
        let before = ["M.swift": view("M", filter)]
        try assertNew(
            ["A.swift delete filter"], from: before, to: ["A.swift": view("A", filter), "Z.swift": view("M", filter)])
        try assertNew(
            ["A.swift delete filter"], from: before, to: ["A.swift": view("A", filter), "M.swift": view("Z", filter)])
    }

    func testAnEntryOfAnAppThatWasNotCheckedAcceptsNoCopy() throws {
        let plist = Sample.smallIcon.replacing("24", with: "20")
        let before = ["One/a.xml": plist]
        try assertNew(["Two/a.xml find"], from: before, to: ["One/a.xml": plist, "Two/a.xml": plist], path: "Two")
    }

    func testAMendedFaultAcceptsNoStranger() throws {
        let before = ["A.swift": view("A", filter)]
        let account = #"Button("Delete Account") { store.remove(account) }"#
        try assertNew(["A.swift delete account"], from: before, to: ["A.swift": view("A", account)])
        let mended = filter.replacing(#"Filter")"#, with: #"Filter", role: .destructive)"#)
        try assertNew(
            ["A.swift erase"], from: before,
            to: ["A.swift": view("A", mended, filter.replacing("Delete Filter", with: "Erase"))])
        let namesake = #"Button("Delete Filter") { wipe() }"#
        try assertNew(["A.swift delete filter"], from: before, to: ["A.swift": view("A", share) + view("B", namesake)])
        try assertNew(
            ["b.xml one"], from: ["a.xml": Sample.unpoppable("one")],
            to: ["a.xml": Sample.clean, "b.xml": Sample.unpoppable("one").replacing("list", with: "grid")])
    }

    func testAnotherCauseIsNew() throws {
        func app(needing objects: String...) -> [String: String] {
            let properties = objects.map { "@Environment(\($0).self) var \($0.lowercased())\n" }.joined()
            return [
                "A.swift": view("A", "\(share) } preview: { Card()")
                    + "struct Card: View {\n\(properties)var body: some View { Text(name) } }"
            ]
        }
        try assertNew(["A.swift contextMenu"], from: app(needing: "Nests"), to: app(needing: "Nests", "Sky"))
        try assertNew([], from: app(needing: "Nests", "Sky"), to: app(needing: "Sky"))
    }

    func testALongPressFollowsItsMethod() throws {
        func controller(_ name: String, does step: String) -> [String: String] {
            [
                "\(name).swift":
                    "class \(name): UIViewController { @IBAction func held(_ press: UILongPressGestureRecognizer) { \(step)() } }"
            ]
        }
        try assertNew([], from: controller("A", does: "zoom"), to: controller("B", does: "zoom"))
        try assertNew(["B.swift B.held"], from: controller("A", does: "zoom"), to: controller("B", does: "spin"))
    }
}
