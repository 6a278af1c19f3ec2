import HIGModel

/// One place that names an SF Symbol.
struct SymbolUse {
    let name: Located<String>
    let availableFrom: OSVersion?
    var hasFallback: Bool = false
    var quickAction: QuickAction?
    var entry: MenuEntry?
    /// Where it is spelt out and serves nothing else, so that a fix may change it.
    var spelling: Location?

    /// In a menu the name is the subject: it is what is wrong, whichever actions and menus show it.
    func finding(_ message: String, help: String, meaning right: String?) -> Finding {
        var finding: Finding =
            quickAction?.finding(at: name.location, message, help: help)
            ?? Finding(at: name.location, message, help: help, subject: name.value)
        if let right, let spelling, quickAction?.generatedFrom == nil {
            finding.fix = Fix(replacing: name.value, with: right, at: spelling)
        }
        finding.traits = entry?.traits ?? finding.traits
        finding.traits?.causes = [name.value]
        finding.traits?.hasOwnSubject = quickAction != nil
        guard case .action(let action) = entry, let madeAt = action.madeAt, madeAt != name.location else {
            return finding
        }
        finding.madeAt = madeAt
        finding.related = [Located("The action is made here", at: madeAt)]
        return finding
    }
}

extension App {
    var symbolUses: [SymbolUse] {
        var uses: [SymbolUse] = []
        for item in quickActions.elements {
            for case .symbol(let name) in item.icons.elements {
                let isOwnValue = item.origin == .propertyList && item.isWrittenOnce(name.location, as: "iconSymbolName")
                uses.append(
                    SymbolUse(
                        name: name, availableFrom: item.availableFrom, quickAction: item,
                        spelling: isOwnValue ? name.location : item.symbolSpellings[name.value])
                )
            }
        }
        var visited: Set<String> = []
        func add(_ icons: Listing<ActionIcon>, of entry: MenuEntry) {
            for icon in icons.elements where icon.isSymbol && icon.isChecked {
                uses.append(
                    SymbolUse(
                        name: icon.name, availableFrom: icon.availableFrom, hasFallback: icon.hasFallback, entry: entry,
                        spelling: icon.spelling))
            }
        }
        func add(_ menu: Menu) {
            guard menu.sharedID.map({ visited.insert($0).inserted }) ?? true else { return }
            for entry in menu.entries {
                switch entry {
                case .action(let action): add(action.icons, of: entry)
                case .group(let group):
                    add(group.icons, of: entry)
                    add(group.menu)
                case .choice(let choice): for branch in choice.branches { add(Menu(branch)) }
                case .unknown: break
                }
            }
        }
        for menu in code.looseControls { add(menu) }
        for screen in screens.all {
            for menu in screen.allMenus { add(menu) }
        }
        return uses
    }
}

extension QuickAction {
    /// Whether every system that the app runs on has its symbol, so that iOS never reaches its other icons.
    func alwaysShowsSymbol(in app: App) -> Bool {
        guard let minimum = app.minimumOS, minimum.major >= 13, case .symbol(let name) = icons.elements.first,
            let entry = Symbols[name.value]
        else { return false }
        return entry.firstOS.map { !minimum.isOlder(than: $0) } ?? true
    }
}
