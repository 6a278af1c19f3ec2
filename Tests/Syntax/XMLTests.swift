import HIGBase
import HIGSyntax
import XCTest

final class XMLTests: XCTestCase {
    private func failure(_ text: String) -> String {
        do {
            _ = try XMLTree(SourceFile(text: text))
            return "parsed"
        } catch {
            return "\(error.location.start.line):\(error.location.start.column) \(error.message)"
        }
    }

    func testElementsKnowTheirPlacesFarIntoAFile() throws {
        let padding = String(repeating: "<pad note=\"é > é\"/>\n", count: 3000)
        let tree = try XMLTree(SourceFile(text: "<a>\(padding)  <x:b\n  c = 'd &amp; &lt;e&#38;#38;'>f</x:b ></a>"))
        let tag = try XCTUnwrap(Array(tree.root.children).last)
        XCTAssertEqual(tag.name, "b")
        XCTAssertEqual(tag.location.start, Position(line: 3001, column: 3))
        XCTAssertEqual(tag.location.text, "<x:b")
        XCTAssertTrue(tag.extent.text.hasSuffix(">f</x:b >"))
        XCTAssertEqual(tag.nameLocations.map(\.text), ["b", "b"])
        XCTAssertEqual(tag["c"], "d & <e&#38;")
        XCTAssertEqual(tag.attributes.map(\.location.text), ["c = 'd &amp; &lt;e&#38;#38;'"])
    }

    func testErrorsNameThePlaceAndTheCause() {
        XCTAssertEqual(failure("<a>\n<b>\n</a>"), "3:1 <b> from line 2 is still open at </a>")
        XCTAssertEqual(failure("<a>\n<b/>\n"), "2:4 The file ends with <a> from line 1 still open")
        XCTAssertEqual(failure("<a b=\"R & D\"/>"), "1:9 A bare & is not XML: write &amp;")
        XCTAssertEqual(failure("<a>\n<<<<<<< HEAD\n</a>"), "2:1 The file still has a merge conflict marker")
        XCTAssertEqual(failure("<a><!-- </a>"), "1:4 This comment is never closed")
        XCTAssertEqual(failure(""), "1:1 The file is empty")
        XCTAssertNotEqual(failure("<a/><a/>"), "parsed")
    }

    func testLimits() {
        func nested(_ depth: Int) -> String {
            String(repeating: "<a>", count: depth) + String(repeating: "</a>", count: depth)
        }
        XCTAssertEqual(failure(nested(256)), "parsed")
        XCTAssertEqual(failure(nested(257)), "1:769 The file is nested deeper than the limit of 256 levels")
        let attributes = (0...1000).map { "a\($0)=''" }.joined(separator: " ")
        XCTAssertEqual(failure("<a \(attributes)/>"), "1:1 This tag has more than the limit of 1000 attributes")
    }

    func testNoEntityAndNoOutsideDTDIsRead() throws {
        let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        let dtd = folder.appendingPathComponent("a.dtd")
        try #"<!ENTITY e "text"><!ATTLIST a b CDATA "c">"#.write(to: dtd, atomically: true, encoding: .utf8)
        XCTAssertNil(try XMLTree(SourceFile(text: "<!DOCTYPE a SYSTEM '\(dtd.path)'><a/>")).root["b"])
        XCTAssertTrue(failure("<!DOCTYPE a SYSTEM '\(dtd.path)'><a>&e;</a>").contains("'e' not defined"))
        XCTAssertTrue(
            failure("<!DOCTYPE a [\n<!ENTITY e SYSTEM '\(dtd.path)'>]><a/>").hasPrefix("2:1 Entity declarations"))
    }

    func testOnlyRealCommentsAreDirectives() throws {
        let text =
            "\n<?xml version='1.0'?><a><![CDATA[<!-- higlint:disable x -->]]><!-- higlint:disable:next y -- z --></a>"
        XCTAssertEqual(
            try XMLTree(SourceFile(text: text)).directiveComments.map(\.text), ["<!-- higlint:disable:next y -- z -->"])
    }
}
