import HIGModel

struct QuickActionLocalization: Rule {
    let info: RuleInfo = RuleInfo(
        id: "quick-action-localization", severity: .warning, inputs: [.infoPlist],
        summary: "A quick action's text is translated into each of the app's languages.",
        rationale: """
            iOS looks a title or subtitle up in InfoPlist.strings or InfoPlist.xcstrings, with the text itself as \
            the key, and never in Localizable. Where the entry is missing, people see the key. The development \
            language needs no entry. One finding lists every language that lacks the text.
            """,
        source: .plistKeys,
        bad: .plistEntry("<key>UIApplicationShortcutItemTitle</key><string>↓Search</string>")
            + .file("de.lproj/Localizable.strings", #""Search" = "Suchen";"#),
        good: .plistEntry("<key>UIApplicationShortcutItemTitle</key><string>Search</string>")
            + .file("de.lproj/InfoPlist.strings", #""Search" = "Suchen";"#)
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkWordings { wording, part, item in
            guard !wording.untranslated.isEmpty, !wording.written.trimmed.isEmpty else { return nil }
            return item.finding(
                at: wording.location,
                "The \(part) \(wording.written.quoted) is not translated for \(wording.untranslated.inWords())",
                help: "Add the key \(wording.written.quoted) to InfoPlist.strings or InfoPlist.xcstrings "
                    + "in \(wording.untranslated.count == 1 ? "that language" : "those languages").",
                part: part)
        }
    }
}
