import HIGSyntax
import XCTest

final class ImageTests: XCTestCase {
    private func summary(_ bytes: [UInt8]) -> String {
        do {
            let facts = try ImageFacts(of: bytes)
            let size = facts.size.map { "\(Int($0.width))x\(Int($0.height))" }
            let pixels = [facts.hasTransparency.map { $0 ? "clear" : "opaque" }, facts.colorCount.map(String.init)]
            return (["\(facts.format)", size] + pixels).compactMap { $0 }.joined(separator: " ")
        } catch {
            return error.message
        }
    }

    private func png(
        _ rows: [UInt8], width: Int = 2, height: Int = 1, depth: UInt8 = 8, type: UInt8,
        chunks: [(String, [UInt8])] = []
    ) -> String {
        summary(
            TestImages.png(
                width: width, height: height, depth: depth, colorType: type, chunks: chunks, data: TestImages.zlib(rows)
            ))
    }

    func testEveryColourType() {
        XCTAssertEqual(png([0, 0b0100_0000], depth: 1, type: 0), "png 2x1 opaque 2")
        XCTAssertEqual(png([0, 0x0F], depth: 4, type: 0, chunks: [("tRNS", [0, 15])]), "png 2x1 clear 1")
        XCTAssertEqual(png([0, 1, 2, 3, 9, 9, 9], type: 2, chunks: [("tRNS", [0, 1, 0, 2, 0, 3])]), "png 2x1 clear 1")
        XCTAssertEqual(
            png([0, 1, 2, 3, 9, 9, 9], type: 2, chunks: [("tRNS", [0, 1, 0, 2, 0, 4])]), "png 2x1 opaque 1")
        let palette: (String, [UInt8]) = ("PLTE", [255, 0, 0, 0, 0, 255])
        XCTAssertEqual(png([0, 0b0001_0000], depth: 2, type: 3, chunks: [palette]), "png 2x1 opaque 2")
        XCTAssertEqual(png([0, 0, 1], type: 3, chunks: [palette, ("tRNS", [0])]), "png 2x1 clear 1")
        XCTAssertEqual(png([0, 0, 0, 255, 255, 255, 255, 0, 9], depth: 16, type: 4), "png 2x1 clear 1")
    }

    func testEveryFilter() {
        // Each row decodes to the same grey at full alpha; a wrong prediction would give another grey or a hole.
        let rows: [UInt8] = [1, 200, 255, 0, 0, 2, 0, 0, 0, 0, 3, 100, 128, 0, 0, 4, 0, 0, 0, 0]
        XCTAssertEqual(png(rows, height: 4, type: 4), "png 2x4 opaque 1")
    }

    func testInterlacedAndAppleOptimisedFiles() {
        let passes = TestImages.zlib([0, 9, 255, 0, 9, 255, 0, 9, 255, 9, 0])
        XCTAssertEqual(
            summary(TestImages.png(width: 2, height: 2, depth: 8, colorType: 4, isInterlaced: true, data: passes)),
            "png 2x2 clear 1")
        let premultiplied = TestImages.deflate([0, 240, 0, 0, 255, 122, 0, 0, 130])
        XCTAssertEqual(
            summary(
                TestImages.png(
                    width: 2, height: 1, depth: 8, colorType: 6, chunks: [("CgBI", [0, 0, 0, 0])], data: premultiplied)),
            "png 2x1 clear 1")
    }

    func testCloseShadesAndSpecksAreNoColours() {
        XCTAssertEqual(
            summary(TestImages.png(width: 2, height: 1) { x, _ in (UInt8(31 + x), 0, 0, 255) }), "png 2x1 opaque 1")
        XCTAssertEqual(
            summary(TestImages.png(width: 30, height: 1) { x, _ in x == 0 ? TestImages.red : TestImages.black }),
            "png 30x1 opaque 1")
    }

    func testDamagedAndHugePNGFiles() {
        XCTAssertEqual(summary(TestImages.glyph(side: 9).dropLast(60)), "The PNG image is cut short or damaged")
        XCTAssertEqual(png([], width: 4097, type: 6), "png 4097x1")
        XCTAssertEqual(
            png([UInt8](repeating: 0, count: 1_100_000), type: 0),
            "The PNG image inflates to far more than its 2×1 pixels")
    }

    func testAPDFsSizeIsItsPagesBox() {
        let tree = "%PDF-1.4\n<< /Type /Pages /MediaBox [0 0 612 792] /Title (<< /MediaBox [0 0 1 1] >>) >>"
        XCTAssertEqual(summary(Array(tree.utf8)), "pdf 612x792")
        XCTAssertEqual(summary(Array("\(tree) <</MediaBox[10 10 45.0 40]/Type/Page>>".utf8)), "pdf 35x30")
        XCTAssertEqual(summary(Array("\(tree) << /Type /Page /MediaBox 5 0 R >>".utf8)), "pdf")
        let objects = TestImages.zlib(Array("<< /Type /Page /MediaBox [0 0 24 24] >>".utf8))
        XCTAssertEqual(
            summary(Array("%PDF-1.5\n<< /Type /ObjStm >>\nstream\r\n".utf8) + objects + "\nendstream".utf8), "pdf 24x24"
        )
    }

    func testSVGAndOtherFormats() {
        let cases = [
            #"<svg width="35px" height="30pt" viewBox="0 0 9 9"/>"#: "svg 35x30",
            #"<!DOCTYPE svg [<!ENTITY n "x">]><svg xmlns="&n;" width="100%" viewBox="0,0 24 24"><g>"#: "svg 24x24",
            #"<svg width="70" viewBox="0 0 10 5"/>"#: "svg 70x35",
            #"<svg width="12mm" height="12mm"/>"#: "svg",
            "version https://git-lfs.github.com/spec/v1": "other",
        ]
        for (text, expected) in cases { XCTAssertEqual(summary(Array(text.utf8)), expected) }
        XCTAssertEqual(
            summary([0xFF, 0xD8, 0xFF, 0xE0, 0, 2, 0xFF, 0xC0, 0, 17, 8, 0, 30, 0, 35]), "jpeg 35x30 opaque")
    }
}
