import HIGModel

struct QuickActionAppName: Rule {
    let info: RuleInfo = RuleInfo(
        id: "quick-action-app-name", severity: .note, inputs: [.spec, .infoPlist, .code],
        summary: "A quick action's text leaves out the app's name.",
        rationale: """
            People have just pressed the app's icon, so its name only takes up room. The name is a spec's app, else \
            CFBundleDisplayName, else CFBundleName; it counts as a whole word in any letter case. A name that is \
            capitalised like an ordinary word, and that the text has in lower case, is taken for a common noun: an app \
            called Recipes may offer "Search recipes".
            """,
        source: .quickActions,
        bad: .spec(#"↓<quickAction type="find" title="Search Postbox"/>"#, attributes: #"app="Postbox""#),
        good: .spec(#"<quickAction type="find" title="Search"/>"#, attributes: #"app="Postbox""#),
        inSwift: (
            .installing(ExampleMethod.item("find", #"↓"Search Postbox""#)),
            .installing(ExampleMethod.item("find", #""Search""#))
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        guard let name = app.displayName else { return [] }
        let words: [Substring] = name.split(separator: " ")
        let mayBeNoun: Bool = words.allSatisfy {
            $0.first?.isUppercase == true && $0.dropFirst().allSatisfy(\.isLowercase)
        }
        let noun: String? = mayBeNoun ? name.trimmed.lowercased() : nil
        return app.checkWordings { wording, part, item in
            guard let version = wording.firstVersion(where: { $0.hasWholeWord(name, unlessSpelt: noun) }) else {
                return nil
            }
            return item.finding(
                at: wording.location, "The \(part) \(version.phrase) repeats the app's name",
                help: "Leave \(name.quoted) out, and say only what the quick action does.", part: part)
        }
    }
}
