/// How a spec spells what UIKit and SwiftUI have other words for.
enum SpecHints {
    private struct Hint {
        /// In lower case.
        let words: [String]
        /// It applies only where one of these is valid.
        let meant: [String]
        let xml: String
        let plist: String
    }

    private static let hints: [Hint] = [
        Hint(
            words: ["role", "attributes", "style"], meant: ["destructive"], xml: #"destructive="true""#,
            plist: "destructive = true"),
        Hint(
            words: ["icon", "image", "systemimage", "systemname"], meant: ["symbol"], xml: #"symbol="…""#,
            plist: "symbol = …"),
        Hint(
            words: ["icon", "image", "systemimage", "systemname"], meant: ["iconSymbolName"],
            xml: #"iconSymbolName="…", iconFile or iconType"#, plist: "iconSymbolName, iconFile or iconType"),
        Hint(
            words: ["label", "text", "name", "localizedtitle", "navigationtitle"], meant: ["title"], xml: #"title="…""#,
            plist: "title = …"),
        Hint(
            words: ["preview", "previewprovider"], meant: ["shows"], xml: #"shows="…", with a screen's id"#,
            plist: "shows = a screen's id"),
        Hint(
            words: ["destination", "presents"], meant: ["opens"], xml: #"opens="…", with a screen's id"#,
            plist: "opens = a screen's id"),
        Hint(
            words: ["divider", "separator", "section"], meant: ["group", "actions"],
            xml: #"<group inline="true"> around the actions on each side"#,
            plist: "an entry of actions that has inline = true and actions of its own"),
        Hint(
            words: ["submenu", "children", "menu"], meant: ["group", "actions"],
            xml: #"<group title="…"> around its actions"#,
            plist: "an entry of actions that has a title and actions of its own"),
        Hint(words: ["button"], meant: ["action", "actions"], xml: "<action>", plist: "an entry of actions"),
        Hint(
            words: ["navigationbar", "navbar", "navigationitem"], meant: ["toolbar"], xml: "<toolbar>", plist: "toolbar"
        ),
        Hint(words: ["swipeactions"], meant: ["swipe"], xml: "<swipe>", plist: "swipe"),
        Hint(words: ["row", "cell"], meant: ["item", "items"], xml: "<item>", plist: "an entry of items"),
    ]

    /// What to write instead of a word, among the valid ones of its place.
    static func spelling(of word: String, among valid: [String], isXML: Bool) -> (meant: String, advice: String)? {
        for hint in hints where hint.words.contains(word.lowercased()) {
            if let meant = hint.meant.first(where: valid.contains) { return (meant, isXML ? hint.xml : hint.plist) }
        }
        return nil
    }
}
