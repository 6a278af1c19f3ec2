import HIGModel

struct IconSymbol: Rule {
    private static let names: RuleOption = RuleOption(
        names: "names", meaning: "Further names to accept, such as those of a newer iOS.")

    private static let versionTests: [String: String] = ["swift": "#available", "m": "@available", "mm": "@available"]

    let info: RuleInfo = RuleInfo(
        id: "icon-symbol", severity: .warning, inputs: [.spec, .infoPlist, .storyboard, .code], topic: .symbol,
        summary: "An SF Symbol exists on every system that the app runs on.",
        rationale: """
            A symbol's name is a string that nothing checks, and iOS draws nothing for one that it lacks. The rule \
            covers quick actions and the controls of menus, swipes, pickers and bars, also through the app's own \
            image helpers. It fires on a near miss of a real name (two edits, or one for a name under six \
            characters), and on a symbol that is newer than the minimum OS, taken as at least 13, unless #available \
            or @available secures it. Old aliases and the app's own symbol sets pass. Any other name may be newer \
            than higlint's table, and counts as unresolved.
            """,
        source: .symbols, options: [names],
        fixes:
            "The older name of the same symbol, and a slip of the keyboard for one name, where the name is a literal at its one use.",
        bad: .spec(#"↓<quickAction type="plan" title="Plan" iconSymbolName="calender"/>"#),
        good: .spec(#"<quickAction type="plan" title="Plan" iconSymbolName="calendar"/>"#),
        inSwift: (
            .rowMenu(#"Button("Copy", systemImage: ↓"document.on.document") { copy() }"#) + .minimumOS("16.0"),
            .rowMenu(#"Button("Copy", systemImage: "doc.on.doc") { copy() }"#) + .minimumOS("16.0")
        )
    )

    func check(_ app: App, options: RuleOptions) -> [Finding] {
        let uses: [SymbolUse] = judgedUses(in: app, options)
        let meant: [String: String] = corrections(for: uses, options)
        // Of the ways to one use, the one that the oldest system takes speaks for all.
        let ordered: [SymbolUse] = uses.sorted { ($0.availableFrom?.major ?? 0) < ($1.availableFrom?.major ?? 0) }
        let findings: [Finding] = ordered.compactMap { use in
            guard let entry = Symbols[use.name.value] else {
                return meant[use.name.value].map {
                    misspelt(use, $0, from: app.oldestOS(forSymbolUnder: use.availableFrom))
                }
            }
            guard !use.hasFallback, let first = entry.firstOS,
                let oldest = app.oldestOS(forSymbolUnder: use.availableFrom),
                oldest.isOlder(than: first)
            else { return nil }
            return tooNew(use, first: first, oldest: oldest)
        }
        return findings.merged { [$0.location: $0.traits?.causes ?? [$0.subject]] }
    }

    func unresolved(in app: App, options: RuleOptions) -> [Unresolved] {
        let uses: [SymbolUse] = judgedUses(in: app, options)
        let meant: [String: String] = corrections(for: uses, options)
        return uses.map(\.name).filter { Symbols[$0.value] == nil && meant[$0.value] == nil }.map { name in
            Unresolved("The symbol \(name.value.quoted) is not among those that higlint knows", at: name.location)
        }
    }

    private func judgedUses(in app: App, _ options: RuleOptions) -> [SymbolUse] {
        let added: Set<String> = Set(options.names(Self.names))
        return app.symbolUses.filter { use in
            let name: String = use.name.value
            guard !name.isEmpty, !added.contains(name) else { return false }
            return Symbols[name] != nil || !([app] + app.implementations).contains { $0.hasImage(name) }
        }
    }

    private func corrections(for uses: [SymbolUse], _ options: RuleOptions) -> [String: String] {
        var meant: [String: String] = [:]
        for name in uses.map(\.name.value).filter({ Symbols[$0] == nil }).uniqued().prefix(Limits.misspeltSymbols) {
            meant[name] = Symbols.nearMiss(of: name, orOneOf: options.names(Self.names))
        }
        return meant
    }

    private func misspelt(_ use: SymbolUse, _ meant: String, from oldest: OSVersion?) -> Finding {
        let isThere: Bool = Symbols[meant]?.firstOS.map { oldest?.isOlder(than: $0) != true } ?? true
        // With another first letter, a short word is another word: "share" is no slip for "hare".
        let isLikely: Bool = use.name.value.count >= 6 || use.name.value.lowercased().first == meant.first
        return use.finding(
            "No SF Symbol is called \(use.name.value.quoted)\(isLikely ? "; did you mean \(meant.quoted)?" : "")",
            help: "Correct the name. If it is a new symbol, add it to this rule's names in the configuration.",
            meaning: isLikely && isThere && Symbols.isSlip(use.name.value, for: meant) ? meant : nil)
    }

    private func tooNew(_ use: SymbolUse, first: OSVersion, oldest: OSVersion) -> Finding {
        let older: String? = Symbols.olderName(of: use.name.value, on: oldest)
        return use.finding(
            "The symbol \(use.name.value.quoted) needs iOS \(first.text), so iOS \(oldest.text) shows no icon",
            help: older.map { "Use its older name, \($0.quoted), which newer systems know too." }
                ?? "Choose a symbol that iOS \(oldest.text) has\(Self.versionTests[Path.suffix(use.name.location.path)].map { ", or pick this one under \($0)" } ?? "").",
            meaning: older)
    }
}
