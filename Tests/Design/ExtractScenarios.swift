import XCTest

final class ExtractScenarios: XCTestCase {
    /// The example app without its spec.
    private func postbox() throws -> Sandbox {
        let sandbox = try Sandbox()
        try sandbox.shell("cp -R '\(Sandbox.checkout.path)/fixtures/Postbox' . && rm Postbox/*.interactions.xml")
        return sandbox
    }

    func testTheSpecIsStableAndAddsNoFinding() throws {
        let sandbox = try postbox()
        let before = try sandbox.lint().places
        XCTAssertFalse(before.isEmpty)
        for format in ["xml", "plist"] {
            let name = "App.interactions.\(format)"
            XCTAssertEqual(try sandbox.run("extract", "--output", name).status, 0)
            XCTAssertEqual(try sandbox.run("extract", "--format", format, "--jobs", "1").output, try sandbox.read(name))
            XCTAssertEqual(try sandbox.lint().places, before)
            try sandbox.shell("rm \(name)")
        }
    }

    func testTheSpecIsValidAgainstTheSchema() throws {
        let sandbox = try postbox()
        try sandbox.skipUnlessInstalled("xmllint")
        try sandbox.shell(
            "higlint schema spec > ../spec.xsd && higlint extract | xmllint --noout --schema ../spec.xsd -")
    }

    func testRetitlingOnEitherSideIsOneDrift() throws {
        for name in ["App.interactions.xml", "Postbox/Info.plist"] {
            let sandbox = try postbox()
            try sandbox.run("extract", "--output", "App.interactions.xml")
            try sandbox.write(name, try sandbox.read(name).replacing("New Message", with: "Write"))
            XCTAssertEqual(try sandbox.lint("--only", "spec-drift").places, ["App.interactions.xml:3 spec-drift"])
        }
    }

    func testAFileIsReplacedOnlyByForceAndNeverOneOfTheApps() throws {
        let sandbox = try postbox()
        try sandbox.write("notes.xml", "mine")
        try sandbox.run("extract", "--output", "notes.xml").assertRefused("--force")
        XCTAssertEqual(try sandbox.read("notes.xml"), "mine")
        XCTAssertEqual(try sandbox.run("extract", "--output", "notes.xml", "--force").status, 0)
        XCTAssert(try sandbox.read("notes.xml").contains(#"target="Postbox""#))
        for name in ["Info.plist", "AppDelegate.swift", "de.lproj/InfoPlist.strings"] {
            let contents = try sandbox.read("Postbox/\(name)")
            try sandbox.run("extract", "--output", "Postbox/\(name)", "--force").assertRefused("Refusing")
            XCTAssertEqual(try sandbox.read("Postbox/\(name)"), contents)
        }
    }

    func testSeveralAppsAreListed() throws {
        let sandbox = try postbox()
        try sandbox.shell("cp -R Postbox Outbox")
        try sandbox.run("extract").assertRefused("Postbox/Info.plist", "Outbox/Info.plist", "--app")
        try sandbox.run("extract", "--app", "Outbux").assertRefused(#"Did you mean "Outbox"?"#)
        XCTAssert(try sandbox.run("extract", "--app", "Outbox").output.contains(#"target="Outbox""#))
        XCTAssert(try sandbox.run("extract", "Outbox").output.contains(#"target="Outbox""#))
    }

    func testNoSpecIsMadeOfNothingOrOfABrokenApp() throws {
        try Sandbox(["notes.txt": ""]).run("extract").assertRefused("no app")
        let sandbox = try postbox()
        try sandbox.write("Postbox/Info.plist", try sandbox.read("Postbox/Info.plist").replacing("</array>", with: ""))
        try sandbox.run("extract").assertRefused("Info.plist")
    }
}
