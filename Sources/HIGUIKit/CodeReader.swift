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
    package static func read(_ groups: [ScannedGroup], context: AppContext, depth: ReadingDepth) -> CodeReading {
        var reading = CodeReading()
        guard groups.contains(where: { !$0.code.files.isEmpty }) else { return reading }
        let code = AppCode(groups, context: context, depth: depth)
        let screens = ScreenBuilder(code)
        if depth > .quickActions { readPresses(code, into: screens, &reading.facts) }
        readQuickActions(code, into: &reading)
        reading.screens = screens.screens
        reading.directiveComments = code.outlines(about: [.directives]).flatMap(\.directiveComments)

        let named: [String] = code.files(about: FileTopic.checked).map(\.source.path)
        reading.files = (named + screens.checkedFiles).uniqued()
        let errors: [SyntaxError] = code.index.lexingErrors.sorted { $0.key < $1.key }.map(\.value)
        let isChecked: Set<String> = Set(named + code.files(about: [.longPresses, .swipes]).map(\.source.path))
        reading.unlexable = errors.filter { isChecked.contains($0.location.path) }
        for error in errors {
            code.index.noteUnresolved("The file cannot be read as source code: \(error.message)", at: error.location)
        }
        reading.unresolved = code.index.unresolved.uniqued().sorted { $0.location.precedes($1.location) }
        return reading
    }

    /// In order: each recogniser may add to the items of those before it.
    private static func readPresses(_ code: AppCode, into screens: ScreenBuilder, _ facts: inout CodeFacts) {
        let tests = CapabilityTests(code)
        let force = ForceReads(code: code, tests: tests)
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
        facts.sheets = code.sheets.found
        facts.sheetSubjects = code.sheets.subjects
        for site in facts.swipesOutsideLists + facts.sheets.map(\.site) { screens.noteChecked(site.location.file) }
    }

    private static func readQuickActions(_ code: AppCode, into reading: inout CodeReading) {
        let installations = Installations(code)
        reading.dynamicQuickActions = installations.items()
        reading.facts.forceGates = ForceGates(code: code, tests: CapabilityTests(code)).find(among: installations)
        let items: [QuickAction] = code.context.staticQuickActions.elements + reading.dynamicQuickActions.elements
        guard code.context.isApp,
            let first = items.first?.location ?? code.context.unreadQuickActions ?? installations.firstWithUnseenItems
        else { return }
        reading.facts.lifeCycle = LifeCycleReader(code, items: items).read(firstItem: first)
    }
}
