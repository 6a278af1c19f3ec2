import HIGCode
import HIGModel

/// What the source code of one app adds to its model.
package struct CodeReading: Sendable {
    package var dynamicQuickActions: Listing<QuickAction> = Listing()
    package var screens: [Screen] = []
    package var facts: CodeFacts = CodeFacts()
    package var unresolved: [Unresolved] = []
    /// Why files that name the checked APIs could not be lexed.
    package var unlexable: [SyntaxError] = []
    /// Each comment that holds `higlint:disable`, with its delimiters.
    package var directiveComments: [Location] = []
    /// The files that held something to check.
    package var files: [String] = []
}

/// Reads the source files of one app into the model.
package enum CodeReader {
    package static func read(_ groups: [ScannedGroup], context: AppContext, depth: ReadingDepth, workers: Workers)
        -> CodeReading
    {
        guard groups.contains(where: { !$0.code.files.isEmpty }) else { return CodeReading() }
        let pool = CodePool(groups, context: context, depth: depth, workers: workers)
        let code = AppCode(pool)
        let parts: [CodeReading] = code.map([true, false]) { $1 ? presses(in: $0) : quickActions(in: $0) }
        var reading = parts[0]
        reading.dynamicQuickActions = parts[1].dynamicQuickActions
        reading.facts.forceGates = parts[1].facts.forceGates
        reading.facts.lifeCycle = parts[1].facts.lifeCycle
        let all: [AppCode] = [code] + pool.idle.withLock { $0 }
        reading.facts.sheets = Sheets.merged(all.flatMap(\.sheets.found))
        reading.directiveComments = code.outlines(about: [.directives]).flatMap(\.directiveComments)
        let named: [String] = code.files(about: FileTopic.checked).map(\.source.path)
        reading.files = (named + reading.files + reading.facts.sheets.map(\.site.location.path)).uniqued()
        let errors: [SyntaxError] = all.flatMap(\.index.lexingErrors).sorted { $0.key < $1.key }.uniqued(by: \.key).map(
            \.value)
        let isChecked: Set<String> = Set(named + code.files(about: [.longPresses, .swipes]).map(\.source.path))
        reading.unlexable = errors.filter { isChecked.contains($0.location.path) }
        for error in errors {
            code.index.noteUnresolved("The file cannot be read as source code: \(error.message)", at: error.location)
        }
        reading.unresolved = all.flatMap(\.index.unresolved).uniqued().sorted(by: Unresolved.areInOrder)
        return withExtendedLifetime(pool) { reading }
    }

    /// In order: each recogniser may add to the items of those before it.
    private static func presses(in code: AppCode) -> CodeReading {
        guard code.pool.depth > .quickActions else { return CodeReading() }
        var facts = CodeFacts()
        let screens = ScreenBuilder(code)
        let force = ForceReads(code: code, tests: CapabilityTests(code))
        code.sheets.prepare()
        Peeks(code: code).read(into: screens)
        ContextMenus(code: code).read(into: screens)
        SwiftUIItems(code: code).read(into: screens)
        ForceCommands(code: code, reads: force).read(into: screens)
        EditMenus(code: code).read(into: screens)
        Recognizers(code: code).read(into: screens)
        CellRoutes(code: code).read(into: screens)
        Bars(code: code).read(into: screens)
        facts.looseControls = Bars(code: code).looseControls(besides: screens)
        if code.readsEveryScreen { ScreenTree(code: code).read(into: screens) }
        facts.unguardedForceReads = force.unguardedReads()
        facts.unguardedRegistrations = force.unguardedRegistrations()
        facts.unguardedPreviews = TargetedPreviews(code: code).unguarded()
        facts.longPresses = LongPressActions(code: code).all(noting: screens)
        facts.swipesOutsideLists = code.swipes.outsideLists
        facts.sheetSubjects = code.sheets.subjects
        let files: [String] = screens.checkedFiles + facts.swipesOutsideLists.map(\.location.path)
        return CodeReading(screens: screens.screens, facts: facts, files: files)
    }

    private static func quickActions(in code: AppCode) -> CodeReading {
        var reading = CodeReading()
        let installations = Installations(code)
        reading.dynamicQuickActions = installations.items()
        reading.facts.forceGates = ForceGates(code: code, tests: CapabilityTests(code)).find(among: installations)
        let items: [QuickAction] = code.context.staticQuickActions.elements + reading.dynamicQuickActions.elements
        guard code.context.isApp,
            let first = items.first?.location ?? code.context.unreadQuickActions ?? installations.firstWithUnseenItems
        else { return reading }
        reading.facts.lifeCycle = LifeCycleReader(code, items: items).read(firstItem: first)
        return reading
    }
}
