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
        source: .plistKeys,
        fixes: "A slip of the keyboard, where the value suits the right key and that key is not there already.",
        bad: .plistEntry("<key>↓UIApplicationShortcutItemTitel</key><string>Search</string>"),
        good: .plistEntry("<key>UIApplicationShortcutItemTitle</key><string>Search</string>")
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        listKeys(of: app.declaration) + app.quickActions.elements.flatMap { entryKeys(of: $0, in: app.declaration) }
    }

    private func listKeys(of declaration: QuickActionDeclaration) -> [Finding] {
        func meaning(_ key: Located<String>) -> String { QuickActionDeclaration.listKey + key.value.drop { $0 != "~" } }
        let claims: [String: [Located<String>]] = Dictionary(grouping: declaration.rootKeys, by: meaning)
        return declaration.rootKeys.uniqued(by: \.value).filter { $0.value != meaning($0) }.map { key in
            let right: String = meaning(key)
            let isSure: Bool =
                claims[right]?.count == 1 && declaration.values[key.location] == .array
                && Spelling.slip(key.value, among: [right]) != nil
            return Finding(
                at: key.location, "iOS does not read the key \(key.value.quoted), so its quick actions never show",
                help: "Did you mean \(right)?", subject: key.value,
                fix: isSure && key.location.isOwnKey ? Fix(replacing: key.value, with: right, at: key.location) : nil)
        }
    }

    private func entryKeys(of item: QuickAction, in declaration: QuickActionDeclaration) -> [Finding] {
        let known: [String] = QuickActionDeclaration.entryKeys
        let unknown: [Located<String>] = item.unknownKeys
        guard !unknown.isEmpty else { return [] }
        let claims: [String?: [Located<String>]] = Dictionary(grouping: item.keys) {
            Spelling.slip($0.value, among: known)
        }
        return unknown.map { key in
            var fix: Fix?
            let slip: String? = Spelling.slip(key.value, among: known)
            if let slip, claims[slip]?.count == 1, declaration.values[key.location]?.suits(slip) == true {
                fix = key.location.isOwnKey ? Fix(replacing: key.value, with: slip, at: key.location) : nil
            }
            let advice: String =
                (slip ?? suggestion(for: key.value)).map { "Did you mean \($0)?" }
                ?? "Its keys are \(QuickActionDeclaration.keyPrefix) followed by \(Self.names.inWords("or"))."
            return item.finding(
                at: key.location, "iOS does not read the key \(key.value.quoted) in the quick action \(item.name)",
                help: "\(advice) The app's own data belongs in \(item.key("userInfo")).", part: key.value, fix: fix)
        }
    }

    private static let names: [String] = QuickActionDeclaration.entryKeys.compactMap {
        $0.removingPrefix(QuickActionDeclaration.keyPrefix)
    }

    /// The prefix would make any two keys look alike, so only what follows it is compared.
    private func suggestion(for key: String) -> String? {
        let prefix: String = QuickActionDeclaration.keyPrefix
        let shared: Int = zip(key.lowercased(), prefix.lowercased()).prefix(while: ==).count
        let name: String = shared < "UIApplication".count ? key : String(key.dropFirst(shared))
        return Spelling.suggestion(for: name, among: Self.names).map { prefix + $0 }
    }
}

extension QuickActionDeclaration.Value {
    fileprivate func suits(_ key: String) -> Bool {
        if key.hasSuffix("UserInfo") { return self == .dictionary }
        guard case .text(let text) = self, !text.trimmed.isEmpty else { return false }
        return key.hasSuffix("IconType") ? Icon.namesType(text) : !text.hasPrefix(Icon.typePrefix)
    }
}
