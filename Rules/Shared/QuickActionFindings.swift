import HIGModel

extension QuickAction {
    /// Follows "the quick action" in a message.
    var name: String { (title.value?.text.trimmed.nonEmpty ?? type.value?.value.trimmed.nonEmpty ?? subject).quoted }

    var library: LibraryWording? { if case .library(let wording) = origin { wording } else { nil } }

    /// Every finding about a quick action is made here, so that each names the file that the item is generated from.
    func finding(
        at location: Location, _ message: String, help: String, part: String? = nil, related: [Located<String>] = [],
        fix: Fix? = nil
    ) -> Finding {
        let identity: String = part.map { "\(subject)/\($0)" } ?? subject
        var finding = Finding(at: location, message, help: help, subject: identity, related: related, fix: fix)
        let words: String = title.value?.written ?? subject
        finding.traits = FaultTraits(words: part.map { "\(words)/\($0)" } ?? words, deed: Deed(steps: identity))
        guard let generatedFrom, location.path == self.location.path else { return finding }
        finding.help += " This file is generated, so make the change in \(Path.name(generatedFrom.path))."
        finding.related.append(Located("The item is generated from here", at: generatedFrom))
        finding.fix = nil
        return finding
    }

    /// A key as this item's file spells it: `title` in a spec is `UIApplicationShortcutItemTitle` in an Info.plist.
    func key(_ name: String) -> String {
        if name == "type", let library { return library.typeKey }
        guard origin == .propertyList else { return name }
        return "\(QuickActionDeclaration.keyPrefix)\(name.prefix(1).uppercased())\(name.dropFirst())"
    }

    /// Whether the value of a key serves nothing else, so that a fix may change it.
    func isWrittenOnce(_ value: Location, as name: String) -> Bool {
        let isShared: Bool = [type.value?.location, title.value?.location, subtitle.value?.location].contains(value)
        return origin == .spec || (!isShared && value.isOwnValue(of: keys.last { $0.value == key(name) }?.location))
    }
}

extension Wording {
    /// The text in each language, the development language (nil) first.
    var versions: [(language: String?, text: String)] {
        [(nil, text)] + translations.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
    }

    /// The first version that is at fault, quoted for a message, with the languages where they are not the first.
    func firstVersion(where isAtFault: (String) -> Bool) -> (text: String, phrase: String)? {
        if isAtFault(text) { return (text, text.quoted) }
        let faulty: [(language: String?, text: String)] = versions.dropFirst().filter { isAtFault($0.text) }
        guard let first = faulty.first, let language = first.language else { return nil }
        let others: [String] = faulty.dropFirst().compactMap(\.language)
        return (
            first.text,
            "\(first.text.quoted) (\(language)\(others.isEmpty ? "" : "; also \(others.inWords(limit: 6))"))"
        )
    }
}

extension App {
    /// Checks each known title and subtitle; `part` says which it is.
    func checkWordings(_ check: (Wording, _ part: String, QuickAction) -> Finding?) -> [Finding] {
        var findings: [Finding] = []
        for item in quickActions.elements {
            if case .known(let title) = item.title, let finding = check(title, "title", item) {
                findings.append(finding)
            }
            if case .known(let subtitle) = item.subtitle, let finding = check(subtitle, "subtitle", item) {
                findings.append(finding)
            }
        }
        return findings
    }

    func checkIcons(_ check: (Icon, QuickAction) -> Finding?) -> [Finding] {
        quickActions.elements.flatMap { item in item.icons.elements.compactMap { check($0, item) } }
    }
}
