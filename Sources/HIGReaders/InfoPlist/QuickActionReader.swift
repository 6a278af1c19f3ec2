import HIGModel
import HIGSyntax

/// Reads the static quick actions of an Info.plist, with their text resolved and their images measured.
package struct QuickActionReader {
    private let variables: BuildVariables
    private let strings: StringTables
    private let artwork: (String) -> Fact<Artwork>
    private let log: ReadingLog

    package init(
        variables: BuildVariables, strings: StringTables, log: ReadingLog, artwork: @escaping (String) -> Fact<Artwork>
    ) {
        self.variables = variables
        self.strings = strings
        self.log = log
        self.artwork = artwork
    }

    package func read(_ plist: InfoPlist, into app: inout App) {
        app.declaration.rootKeys = plist.listKeys.map { Located($0.text, at: $0.location) }
        if let place = plist.unknownQuickActions ?? (plist.declaresQuickActions ? nil : plist.unknownKeys) {
            app.quickActions.isComplete = false
            log.notChecked(
                NotChecked(
                    cause: "computed items",
                    "Quick actions may be made here in a way that is not followed, so they were not checked",
                    help: "Write them out as a list of literals or constants.", at: place))
        }
        for branch in Path.suffix(plist.path) == "plist"
            ? PreprocessorLines.unreadBranches(in: plist.root.tree.file) : []
        {
            log.unresolved("Only the first branch of an #if is read", at: branch)
        }
        for key in plist.listKeys { app.declaration.values[key.location] = plist.root[key.text].map(Self.shape) }
        for name in app.declaration.rootKeys.map(\.value).uniqued() {
            guard let suffix = name.removingPrefix(QuickActionDeclaration.listKey),
                suffix.isEmpty || suffix.hasPrefix("~"),
                let list = plist.root[name], list.kind != .unknown
            else { continue }
            if list.kind != .array {
                app.declaration.mistyped.append(
                    Mistyped(name, expected: "an array", found: list.kind.name, at: list.location))
            }
            for (index, entry) in list.elements.enumerated() where entry.kind != .unknown {
                guard entry.kind == .dictionary else {
                    app.declaration.mistyped.append(
                        Mistyped(
                            "Entry \(index + 1)", expected: "a dictionary", found: entry.kind.name, at: entry.location))
                    continue
                }
                for (key, value) in entry.entries where !QuickActionDeclaration.entryKeys.contains(key.text) {
                    app.declaration.values[key.location] = Self.shape(of: value)
                }
                var action: QuickAction = quickAction(entry, ordinal: index + 1)
                action.device = suffix.removingPrefix("~")
                app.quickActions.elements.append(action)
            }
        }
    }

    private static func shape(of value: Value) -> QuickActionDeclaration.Value {
        if let text = value.string { return .text(text) }
        return value.kind == .array ? .array : value.kind == .dictionary ? .dictionary : .other
    }

    private func quickAction(_ entry: Value, ordinal: Int) -> QuickAction {
        let entries: [(key: Value, value: Value)] = entry.entries.filter { $0.key.kind != .unknown }
        let unknownKey: Value? = entry.keys.first { $0.kind == .unknown }
        let keys: [Located<String>] = entries.map { Located($0.key.text, at: $0.key.location) }
        let names: [String?] = keys.map { $0.value.removingPrefix(QuickActionDeclaration.keyPrefix) }
        func value(_ name: String) -> Value? { names.lastIndex(of: name).map { entries[$0].value } ?? unknownKey }
        let subject: String = value("Type")?.string?.nonEmpty ?? value("Title")?.string?.nonEmpty ?? "entry \(ordinal)"
        var action = QuickAction(at: entry.location, origin: .propertyList, subject: subject)
        action.keys = keys
        action.mistyped = ["Type", "Title"].compactMap { name in
            guard let value = value(name), value.kind != .string, value.kind != .unknown else { return nil }
            return Mistyped(
                QuickActionDeclaration.keyPrefix + name, expected: "a string", found: value.kind.name,
                at: value.location)
        }
        if let type = value("Type") {
            action.type = type.string.map { .known(Located(variables.expand($0), at: type.location)) } ?? .unknown
        }
        action.title = wording(value("Title"))
        action.subtitle = wording(value("Subtitle"))
        let userInfo: Value? = value("UserInfo")
        action.userInfo =
            userInfo.map(Literal.init)?.isKnown == false ? .unknown : Fact(userInfo?.canonicalText.nonEmpty)
        add(value("IconSymbolName"), to: &action.icons, as: Icon.symbol)
        add(value("IconFile"), to: &action.icons, as: image)
        add(value("IconType"), to: &action.icons, as: Icon.system)
        return action
    }

    private func wording(_ value: Value?) -> Fact<Wording> {
        guard let value else { return .absent }
        return resolved(value).map { strings.wording(ofInfoPlistText: $0.value, at: $0.location) } ?? .unknown
    }

    /// Xcode's editor leaves empty keys behind, and an empty name is no icon.
    private func add(_ value: Value?, to icons: inout Listing<Icon>, as icon: (Located<String>) -> Icon) {
        guard let value, value.string?.isEmpty != true else { return }
        if let name = resolved(value) { icons.elements.append(icon(name)) } else { icons.isComplete = false }
    }

    private func image(_ name: Located<String>) -> Icon {
        let found: Fact<Artwork> = artwork(name.value)
        if found.isUnknown { log.unresolved("The image \(name.value.quoted) cannot be seen", at: name.location) }
        return .image(name, found)
    }

    private func resolved(_ value: Value) -> Located<String>? {
        if value.kind == .unknown { log.unresolved("The value is computed when the app is built", at: value.location) }
        guard let written = value.string else { return nil }
        if let text = variables.resolve(written), !isMacro(text) { return Located(text, at: value.location) }
        log.unresolved("The value of \(written.quoted) is set at build time", at: value.location)
        return nil
    }

    /// In a preprocessed Info.plist, a name in capitals may stand for anything.
    private func isMacro(_ text: String) -> Bool {
        text.utf8.count > 2 && text.utf8.allSatisfy { $0.is("_") || $0.isDigit || ($0.isLetter && $0 < 0x61) }
            && variables["INFOPLIST_PREPROCESS"] == "YES"
    }
}
