import HIGModel
import XCTest

@testable import HIGCode

final class LexerTests: XCTestCase {
    private func lex(_ text: String, _ language: SourceLanguage) -> Result<TokenList, SyntaxError> {
        let file = SourceFile(path: "/File", contents: Array(text.utf8))
        return Lexer.lex(file, range: file.text.indices, language: language)
    }

    private func words(_ text: String, _ language: SourceLanguage) throws -> String {
        let tokens = try lex(text, language).get()
        return tokens.words(in: tokens.all.indices).joined(separator: " ")
    }

    func testCommentsAndLiteralsHideTheirContents() throws {
        let swift =
            ##"a /* x /* ( */ x */ b "x \(f("x)")) {" c #"x " \( "# d; e = /\(x/; `f` // x"##
            + "\n\"\"\"\nx \" }\n\"\"\" g"
        XCTAssertEqual(try words(swift, .swift), "a b c d e f g")
        XCTAssertEqual(
            try words("a /* /* */ b @\"x\\\"(\" '\"' c '('\n#pragma mark - it's (\nd", .objectiveC), "a b c d")
        XCTAssertEqual(try words(#"a @"x\" b $"{f("x}")} {{" c @"x""(" d """ " ( """ e"#, .cSharp), "a b c d e")
    }

    func testBranchesForOtherPlatformsAreLeftOut() throws {
        let swift =
            "#if os(macOS) || (os(tvOS) && DEBUG)\nx\n#elseif !os(watchOS)\na\n#else\nx\n#endif\n#if DEBUG\nb\n#else\nc\n#endif"
        XCTAssertEqual(try words(swift, .swift), "a b c")
        XCTAssertEqual(try words("#if 0\nit's \" (\n#if 1\nx\n#endif\n#else\na\n#endif", .objectiveC), "a")
    }

    func testOnlyTheFirstOfBranchesThatSplitABracketIsKept() throws {
        XCTAssertEqual(try words("#if A\nif (a) {\n#else\nif (x) {\n#endif\nb }", .objectiveC), "if a b")
    }

    func testEscapes() {
        for (literal, language, expected) in [
            (#""a\u{1F527}\"""#, SourceLanguage.swift, "a🔧\""), (#"@"\U0001F527\n""#, .objectiveC, "🔧\n"),
            (#""\uD83D\uDD27""#, .cSharp, "🔧"), (#"@"a\""b""#, .cSharp, #"a\"b"#),
        ] {
            let pieces = Array(literal.utf8).withUnsafeBufferPointer {
                StringLiteral(in: $0, at: 0, language: language)?.pieces
            }
            XCTAssertEqual(pieces, [expected])
        }
    }

    func testWhatCannotBeLexedIsUnresolvedAndNoFinding() {
        for text in [
            "\"open", "/* open", "( ]", "{", String(repeating: "(", count: 300) + String(repeating: ")", count: 300),
        ] {
            let app = SourceApp(["A.swift": "let item: UIApplicationShortcutItem = " + text], types: ["find"])
            app.assertFindings(isUnderstood: false)
            XCTAssertTrue(
                app.surveyed.unresolved.contains { $0.hasPrefix("The file cannot be read as source code") }, text)
        }
    }

    func testAnyWhiteSpaceGivesTheSameFindings() {
        let source = Wrap.swiftHandler(#"if item.type == "a" { open() }"#) + "\nclass SceneDelegate: UIResponder {}"
        for space in [" ", "\t", "  ", "\u{A0}"] {
            let text = source.replacingOccurrences(of: " ", with: space)
            XCTAssertEqual(
                SourceApp(["A.swift": text], types: ["a"], usesScenes: true).surveyed.places,
                ["quick-action-scene-handler A.swift:2"], space)
        }
    }

    func testEverydayCodeIsReadable() throws {
        let samples: [(SourceLanguage, String)] = [
            (.swift, "if #available (iOS 26, *) { n &+= 1 }; f(a[i...], x..., by: <); var l = [() -> Void]()"),
            (.swift, "outer: for (i, x) in xs.enumerated() where xs.contains { $0 < i } { continue outer }"),
            (.swift, "let v = try? await a?.b!.c<Int>(d) as? [E] ?? []; do { try g() } catch let e as F { }"),
            (.objectiveC, "@weakify(self) [a b:^{ x = c ? .8 : 1.; }]; s = (CGSize){0, 80}; k = [@(i) stringValue];"),
            (.objectiveC, "_v = ({ V *v = [V new]; v; }); for (int i = 0; i < n; i++) t += sizeof(struct s);"),
            (.cSharp, "int[] a = { 1, 2 }; foreach (var x in a) { using (var s = F<int>(x)) s?.G(out var y); }"),
        ]
        for (language, text) in samples {
            let tokens = try lex(text, language).get()
            let body = Parser.block(tokens, tokens.all.indices)
            XCTAssertFalse(body.contains { if case .unreadable = $0.kind { true } else { false } }, text)
        }
    }

    func testDirectivesAreFoundInCommentsOnly() {
        let text = "// higlint:disable:next a\nx = \"// higlint:disable:next b\"; /* higlint:disable:this c */"
        for name in ["A.swift", "A.m", "A.cs"] {
            XCTAssertEqual(
                SourceApp([name: text]).surveyed.app.directiveComments.map(\.text),
                ["// higlint:disable:next a", "/* higlint:disable:this c */"])
        }
    }

    func testTheSearchFindsWhatAPlainSearchFinds() {
        let words = ["abcab", "bcabcab", "cabbacab"]
        let search = WordSearch(words)
        for seed in 0..<200 {
            var random = SeededRandom(seed: seed)
            let text = Array((0..<random.below(30)).map { _ in random.pick(words + ["a", "b", "c"]) }.joined().utf8)
            var found: Set<[Int]> = []
            text.withUnsafeBufferPointer { search.search($0) { found.insert([$0, $1.lowerBound]) } }
            let expected = words.indices.flatMap { word in
                text.indices.filter { text[$0...].starts(with: words[word].utf8) }.map { [word, $0] }
            }
            XCTAssertEqual(found, Set(expected), "seed \(seed)")
        }
    }
}
