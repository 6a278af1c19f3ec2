import HIGModel

struct QuickActionUnknownKey: Rule {
    let info: RuleInfo = RuleInfo(
        id: "quick-action-unknown-key", severity: .warning, inputs: [.infoPlist],
        summary: "Every key of a quick action is one that iOS reads.",
        rationale: """
            iOS passes over a key that it does not know, so a slip in one letter loses a subtitle, an icon or the \
            whole list. The rule fires on any unknown key in an entry, and on a key within two edits of \
            UIApplicationShortcutItems. A misspelt required key gets this finding alone.
            """,
        source: .plistKeys, fixes: "A key with exactly one near match, unless that key is there already.",
        bad: .plistEntry("<key>↓UIApplicationShortcutItemTitel</key><string>Search</string>"),
        good: .plistEntry("<key>UIApplicationShortcutItemTitle</key><string>Search</string>")
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        listKeys(app.declaration.rootKeys) + app.quickActions.elements.flatMap(entryKeys)
    }

    private func listKeys(_ keys: [Located<String>]) -> [Finding] {
        guard keys.contains(where: { $0.value != QuickActionDeclaration.listKey }) else { return [] }
        let corrections: Corrections = Corrections(keys) { QuickActionDeclaration.listKey + $0.drop { $0 != "~" } }
        return keys.uniqued(by: \.value).compactMap { key in
            guard let right = corrections[key], right != key.value else { return nil }
            return Finding(
                at: key.location, "iOS does not read the key \(key.value.quoted), so its quick actions never show",
                help: "Did you mean \(right)?", subject: key.value, fix: corrections.fix(for: key))
        }
    }

    private func entryKeys(of item: QuickAction) -> [Finding] {
        let (known, unknown): ([String], [Located<String>]) = (QuickActionDeclaration.entryKeys, item.unknownKeys)
        guard !unknown.isEmpty else { return [] }
        let corrections: Corrections = Corrections(item.keys) { key in
            let matches: [String] = Spelling.nearMisses(of: key, among: known)
            return matches.count == 1 ? matches.first : nil
        }
        return unknown.map { key in
            // A key without the prefix, such as `subtitle`, is compared as if it had it.
            let isBare: Bool = key.value.utf8.count < QuickActionDeclaration.keyPrefix.utf8.count - 2
            let nearest: String? = Spelling.nearest(to: isBare ? item.key(key.value) : key.value, among: known)
            return item.finding(
                at: key.location, "iOS does not read the key \(key.value.quoted) in the quick action \(item.name)",
                help: "Did you mean \(nearest ?? "")? The app's own data belongs in \(item.key("userInfo")).",
                part: key.value, fix: corrections.fix(for: key))
        }
    }
}

/// What each key of one dictionary is meant to be.
private struct Corrections {
    private var meanings: [String: String] = [:]
    private var claims: [String: Int] = [:]

    init(_ keys: [Located<String>], meaning: (String) -> String?) {
        for key in keys {
            guard let right = meaning(key.value) else { continue }
            meanings[key.value] = right
            claims[right, default: 0] += 1
        }
    }

    subscript(key: Located<String>) -> String? { meanings[key.value] }

    /// Nil where the dictionary would then hold the right key twice.
    func fix(for key: Located<String>) -> Fix? {
        guard let right = self[key], claims[right] == 1 else { return nil }
        return Fix(replacing: key.value, with: right, at: key.location)
    }
}
