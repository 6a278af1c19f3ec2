import XCTest

/// Menus that are made from descriptions of actions, which are kept elsewhere.
final class ActionRegistryTests: XCTestCase {
    private func titles(menu: String, _ declarations: String) -> [String] {
        let row = "struct Row: View { let post: Post\nvar body: some View { Text(name).contextMenu { \(menu) } } }"
        return SourceApp(["Row.swift": row, "Actions.swift": declarations + "\nclass Post {}\nclass Person {}"]).titles
    }

    private let seeds = """
        final class Seed { let title: String
            init(_ title: String) { self.title = title } }
        extension Seed { static let save = Seed("Save"); static let hide = Seed("Hide") }
        """

    func testAConstantOfAClassThatCannotChangeKeepsItsValues() {
        let menu = "ForEach([Seed.save, Seed.hide]) { seed in Button(seed.title) { seed.run() } }"
        XCTAssertEqual(titles(menu: menu, seeds), ["Save", "Hide"])
        XCTAssertEqual(titles(menu: menu, seeds.replacing("let title", with: "var title")), ["?", "?"])
    }

    func testConstantsAreToldApart() {
        for test in ["Self.sending.contains(seed)", "seed == .send"] {
            let source = """
                struct Seed { let title: String
                    static let save = Seed(title: "Save")
                    static let send = Seed(title: "Send") // expect: context-menu-disabled-item
                }
                struct Row: View { static let sending: Set<Seed> = [.send]
                    var body: some View { Text(name).contextMenu { ForEach([Seed.save, Seed.send]) { seed in
                        Button(seed.title) { store.set(1) }.disabled(\(test) && isOffline) } } } }
                """
            SourceApp(["Row.swift": source]).assertFindings()
        }
    }

    func testASavedListShowsItsDefault() {
        let menu = "ForEach(store.saved ?? [Seed.save]) { seed in Button(seed.title) { seed.run() } }"
        XCTAssertEqual(titles(menu: menu, seeds), ["Save", "?"])
    }

    func testAKeyPathReadsItsPropertyAndChoosesItsOverload() {
        let declarations = """
            struct Words { let save = "Save"; let hide = "Hide" }
            func word(_ path: KeyPath<Words, String>) -> String { Words()[keyPath: path] }
            func word(_ key: Key) -> String { "Other" }
            """
        XCTAssertEqual(titles(menu: #"Button(word(\.hide)) { act() }"#, declarations), ["Hide"])
    }

    func testAPatternCastIsDecidedForTheAppsOwnClasses() {
        let declarations = """
            func word(for entity: Any) -> String { switch entity {
                case let person as Person: "Block"
                case let post as Post: "Save"
                default: fatalError() } }
            """
        let menu = "Button(word(for: post)) { act() }"
        XCTAssertEqual(titles(menu: menu, declarations), ["Save"])
        XCTAssertEqual(titles(menu: menu, declarations + "\nclass Reply: Post {}"), ["Block", "Save"])
    }

    func testAProtocolMayBeNamedWithItsModule() {
        let declarations = """
            protocol Command {}
            extension Command { var title: String { "Run" } }
            struct Launch: Actions.Command {}
            """
        XCTAssertEqual(titles(menu: "Button(Launch().title) { act() }", declarations), ["Run"])
    }

    func testAnUnseenLookUpOfOneOfTwoKeysGivesBothTitles() {
        let row = #"""
            struct Row: View { var body: some View { Text(name).contextMenu {
                Button(String.localized(isMuted ? "unmute" : "mute")) { act() }
                Button("post.likes \(count)") { act() } } } }
            """#
        let table = #""mute" = "Silence"; "unmute" = "Hear";"#
        XCTAssertEqual(
            SourceApp(["Row.swift": row, "en.lproj/Localizable.strings": table]).titles, ["Hear", "Silence", "?"])
    }

    func testALookUpThatFallsBackThroughOptionalsGivesOneTitle() {
        let source = """
            func tr(_ key: String) -> String {
                for language in Bundle.app.preferredLocalizations { if let text = tr(key, in: language) { return text } }
                return Bundle.app.developmentLocalization.flatMap { tr(key, in: $0) } ?? key }
            func tr(_ key: String, in language: String) -> String? {
                guard let bundle = Bundle.named(language) else { return nil }
                return NSLocalizedString(key, bundle: bundle, comment: "") }
            struct Row: View { var body: some View { Text(name).contextMenu { Button(tr("mute")) { act() } } } }
            """
        let app = SourceApp(["Row.swift": source, "en.lproj/Localizable.strings": #""mute" = "Silence";"#])
        XCTAssertEqual(app.titles, ["Silence"])
        XCTAssertEqual(titles(menu: #"Button(draft.map { _ in "Edit" } ?? "Write") { act() }"#, ""), ["Edit", "Write"])
    }

    func testAnUnwrappedTitleIsNeverNilHoweverManyPathsLeadToIt() {
        let exits = (1...6).map { "if lacks\($0) { return nil }" }.joined(separator: "\n")
        let menu = "if let title = word() { Button(title) { act() } }"
        XCTAssertEqual(titles(menu: menu, "func word() -> String? { \(exits)\nreturn \"Save\" }"), ["Save"])
    }

    func testACaseOrAnOverloadOfTheSameNameIsNoUseOfAModifier() {
        let source = """
            extension View { func menu(_ title: String) -> some View { contextMenu { Button(title) { act() } } } }
            struct Row: View { var body: some View { Text(name).menu("Save").tag(.menu("Settings")).menu { Badge() } } }
            """
        let menus = SourceApp(["Row.swift": source]).surveyed.app.screens.items.flatMap(\.item.contextMenus.elements)
        XCTAssertEqual(menus.flatMap(\.menu.actions.elements).map(\.title.value), ["Save"])
    }
}
