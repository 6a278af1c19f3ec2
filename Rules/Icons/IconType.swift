import HIGModel

struct IconType: Rule {
    let info: RuleInfo = RuleInfo(
        id: "icon-type", severity: .error, inputs: [.spec, .infoPlist],
        summary: "A system icon type is one of the 29 that iOS has.",
        rationale: """
            Nothing checks this name at build time, and iOS has no icon to draw for one that it does not know. An \
            Info.plist needs the full name in its exact letter case; a spec may leave out \(Icon.typePrefix). The \
            types are \(Icon.typeNames.inWords(limit: .max)). The rule is silent behind a symbol that the minimum OS \
            has, since iOS then never reads the type.
            """,
        source: .plistKeys, fixes: "A type in the wrong letter case or, in an Info.plist, without its prefix.",
        bad: .spec(#"↓<quickAction type="snap" title="Take a Photo" iconType="Camera"/>"#),
        good: .spec(#"<quickAction type="snap" title="Take a Photo" iconType="CapturePhoto"/>"#)
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        app.checkIcons { icon, item in
            guard case .system(let type) = icon, item.origin == .spec || item.origin == .propertyList else {
                return nil
            }
            let short: String? = type.value.removingPrefix(Icon.typePrefix) ?? (item.origin == .spec ? type.value : nil)
            if let short, Icon.typeNames.contains(short) { return nil }
            if item.alwaysShowsSymbol(in: app) { return nil }

            let written: String = type.value.trimmed.lowercased()
            let isShort: Bool = written.utf8.count < Icon.typePrefix.utf8.count - 2
            let names: [String] = Icon.typeNames.map { isShort ? $0 : Icon.typePrefix + $0 }
            let nearest: String = Spelling.nearest(to: written, among: names) ?? ""
            let right: String = isShort && item.origin != .spec ? Icon.typePrefix + nearest : nearest
            let isOnlyMisspelt: Bool = !nearest.isEmpty && nearest.lowercased() == written
            let hint: String = nearest.isEmpty ? "Use one of iOS's \(names.count) types." : "The nearest is \(right)."
            return item.finding(
                at: type.location, "\(type.value.quoted) is not a system icon type",
                help: isOnlyMisspelt
                    ? "Write \(right)."
                    : "\(hint) For any other picture, name an SF Symbol in \(item.key("iconSymbolName")).",
                fix: isOnlyMisspelt && item.isWrittenOnce(type.location, as: "iconType")
                    ? Fix(replacing: type.value, with: right, at: item.iconTypeSpelling ?? type.location) : nil)
        }
    }
}
