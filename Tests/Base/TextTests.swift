import HIGBase
import XCTest

final class TextTests: XCTestCase {
    func testASearchFindsTheFirstPlaceFromItsStartWhicheverByteIsRarest() {
        var random = SeededRandom(seed: 1)
        func text(_ length: Int) -> String { (0..<length).map { _ in random.pick(["e", "X", "é"]) }.joined() }
        for _ in 0..<500 {
            let (bytes, word, start) = (Array(text(random.below(12)).utf8), text(1 + random.below(3)), random.below(6))
            let expected = bytes.indices.first { $0 >= start && bytes[$0...].starts(with: word.utf8) }
            XCTAssertEqual(bytes.find(word, from: start), expected, "\(word) in \(bytes)")
        }
    }

    func testEveryEncodingIsDetectedAndWrittenBackTheSame() {
        let text = Array("a long run of ASCII = \"é😀一 and another one\";\r\n".utf8)
        var encodings: [TextEncoding] = [.utf8(hasMark: true), .utf8(hasMark: false)]
        for width in [2, 4] {
            for big in [true, false] {
                encodings += [true, false].map { .wide(width: width, isBigEndian: big, hasMark: $0) }
            }
        }
        for encoding in encodings {
            let file = SourceFile(path: "/a", contents: encoding.encode(text))
            XCTAssertEqual(file.encoding, encoding)
            XCTAssertEqual(file.text, text)
        }
    }

    func testLongAndDamagedUTF16IsReadToItsEnd() {
        let encoding = TextEncoding.wide(width: 2, isBigEndian: false, hasMark: true)
        let long = Array(String(repeating: "aé😀", count: 30_000).utf8)
        XCTAssertEqual(encoding.decode(encoding.encode(long)), long)
        XCTAssertEqual(encoding.decode([0xFF, 0xFE, 0x61, 0, 0, 0xD8, 0x62, 0, 0x63]), Array("ab".utf8))
    }

    func testAnyDeclaredEncodingIsRead() {
        let declaration = Array("<?xml version='1.0' encoding = 'Windows-1251'?>".utf8)
        XCTAssertEqual(SourceFile(path: "/a", contents: declaration + [0xCF, 0xF2]).text, declaration + "Пт".utf8)
        let unknown = Array(#"<?xml version="1.0" encoding="runes"?>"#.utf8) + [0xCF]
        XCTAssertEqual(SourceFile(path: "/a", contents: unknown).text, unknown)
    }

    func testADeclaredWesternEncodingCountsOnlyWhereTheBytesAreNotUTF8() {
        let declaration = Array(#"<?xml version="1.0" encoding="ISO-8859-1"?>"#.utf8)
        let western = SourceFile(path: "/a", contents: declaration + [0xE9, 0x85])
        XCTAssertEqual(western.text, declaration + "é…".utf8)
        XCTAssertEqual(western.encoding.encode(western.text), declaration + [0xE9, 0x85])
        XCTAssertEqual(SourceFile(path: "/a", contents: declaration + "é".utf8).text, declaration + "é".utf8)
    }

    func testTheByteSearchAgreesWithAPlainOne() {
        var random = SeededRandom(seed: 7)
        for _ in 0..<2000 {
            let text = (0..<random.below(120)).map { _ in random.pick(Array("aaab".utf8)) }
            let word = String((0...random.below(7)).map { _ in random.pick(Array("ab")) })
            let start = random.below(text.count + 1)
            let expected = text.indices.dropFirst(start).first { text[$0...].starts(with: word.utf8) }
            XCTAssertEqual(text.find(word, from: start), expected)
        }
    }

    func testTrimmingAndReplacing() {
        XCTAssertEqual(
            [" \t", " a b\r\n", " \u{A0}é\u{2003} ", "é ", "\u{A0}"].map(\.trimmed), ["", "a b", "é", "é", ""])
        XCTAssertEqual("$(A)é$(A)$(A) ".replacingBytes("$(A)", with: "$(A)ü"), "$(A)üé$(A)ü$(A)ü ")
    }

    func testPositionsCountScalarsAndEveryKindOfLineEnd() {
        let file = SourceFile(text: "a\r\nb\rc\n" + String(repeating: "é", count: 1000) + "😀x")
        XCTAssertEqual(file.position(at: 3), Position(line: 2, column: 1))
        XCTAssertEqual(file.position(at: 5), Position(line: 3, column: 1))
        XCTAssertEqual(file.position(at: file.text.count - 1), Position(line: 4, column: 1002))
        XCTAssertEqual(file.range(ofLine: 1), 0..<1)
        XCTAssertNil(file.range(ofLine: 5))
    }

    func testNearMissesAreTheClosestWithinTwoEdits() {
        XCTAssertEqual(Spelling.nearMisses(of: "PEAK", among: ["peek", "pan", "pinch"]), ["peek"])
        XCTAssertEqual(Spelling.nearMisses(of: "hieght", among: ["height", "width"]), ["height"])
        XCTAssertEqual(Spelling.nearMisses(of: "tan", among: ["tap", "pan"]), ["tap", "pan"])
        XCTAssertEqual(Spelling.nearMisses(of: "gesture", among: ["tap"]), [])
        XCTAssertEqual(Spelling.nearest(to: "gesture", among: ["tap", "posture"]), "posture")
    }

    func testWords() {
        XCTAssertEqual(" \u{A0}a b\n".trimmed, "a b")
        XCTAssertEqual(["a", "b", "c"].inWords(), "a, b and c")
        XCTAssertEqual(["a", "b", "c"].inWords(limit: 1), "a and 2 more")
        XCTAssertEqual([35.0, 104.0 / 3].map(\.compact), ["35", "34.67"])
    }
}
