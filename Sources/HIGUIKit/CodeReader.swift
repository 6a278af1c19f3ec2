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
package final class CodeReader: Sendable {
    private let reading: Guarded<CodeReading> = Guarded(CodeReading())
    private let screens: Guarded<ScreenBuilder> = Guarded(ScreenBuilder())
    private let bars: Once<[Bars.Bar]> = Once()

    package static func read(_ groups: [ScannedGroup], context: AppContext, depth: ReadingDepth, workers: Workers)
        -> CodeReading
    {
        guard groups.contains(where: { !$0.code.files.isEmpty }) else { return CodeReading() }
        let pool = CodePool(groups, context: context, depth: depth, workers: workers)
        return withExtendedLifetime(pool) { CodeReader().read(AppCode(pool)) }
    }

    private func read(_ code: AppCode) -> CodeReading {
        let readsPresses: Bool = code.pool.depth > .quickActions
        // None of these needs another's result.
        let parts: [@Sendable (AppCode) -> Void] = [
            readPresses, readQuickActions, { _ = self.bars(in: $0) }, readFacts,
        ]
        _ = code.map(readsPresses ? parts : [parts[1]]) { $1($0) }
        var reading: CodeReading = reading.withLock { $0 }
        screens.withLock { screens in
            if readsPresses { reading.facts.looseControls = Bars(code: code).add(bars(in: code), to: screens) }
            if code.readsEveryScreen { ScreenTree(code: code).read(into: screens) }
            reading.screens = screens.placedScreens(in: code)
            reading.files = screens.checkedFiles
        }
        let all: [AppCode] = [code] + code.pool.idle.withLock { $0 }
        reading.facts.sheets = Sheets.merged(all.flatMap(\.sheets.found))
        reading.directiveComments = code.outlines(about: [.directives]).flatMap(\.directiveComments)
        let named: [String] = code.files(about: FileTopic.checked).map(\.source.path)
        reading.files = (named + reading.files + reading.facts.pressSites.map(\.location.path)).uniqued()
        let errors: [SyntaxError] = all.flatMap(\.index.lexingErrors).uniqued(by: \.location.path)
        let isChecked: Set<String> = Set(named + code.files(about: [.longPresses, .swipes]).map(\.source.path))
        reading.unlexable = errors.filter { isChecked.contains($0.location.path) }.sorted {
            $0.location.precedes($1.location)
        }
        let unread = errors.map { Unresolved("The file cannot be read as source code: \($0.message)", at: $0.location) }
        reading.unresolved = (all.flatMap(\.index.unresolved) + unread).uniqued().sorted(by: Unresolved.areInOrder)
        return reading
    }

    private func bars(in code: AppCode) -> [Bars.Bar] { bars.value { Bars(code: code).all } }

    /// In order: each recogniser may add to the items of those before it.
    private func readPresses(_ code: AppCode) {
        code.sheets.prepare()
        screens.withLock { screens in
            Peeks(code: code).read(into: screens)
            ContextMenus(code: code).read(into: screens)
            SwiftUIItems(code: code).read(into: screens)
            ForceCommands(code: code).read(into: screens)
            EditMenus(code: code).read(into: screens)
            Recognizers(code: code).read(into: screens)
            CellRoutes(code: code).read(into: screens)
        }
    }

    private func readFacts(_ code: AppCode) {
        record(ForceReads(code: code).unguardedReads(), as: \.unguardedForceReads)
        record(ForceReads(code: code).unguardedRegistrations(), as: \.unguardedRegistrations)
        record(TargetedPreviews(code: code).unguarded(), as: \.unguardedPreviews)
        record(LongPressActions(code: code).all, as: \.longPresses)
        record(code.swipes.outsideLists, as: \.swipesOutsideLists)
        record(code.sheets.subjects, as: \.sheetSubjects)
    }

    private func readQuickActions(_ code: AppCode) {
        let installations = Installations(code)
        let dynamic: Listing<QuickAction> = installations.items()
        reading.withLock { $0.dynamicQuickActions = dynamic }
        record(ForceGates(code: code).find(among: installations), as: \.forceGates)
        let items: [QuickAction] = code.context.staticQuickActions.elements + dynamic.elements
        guard code.context.isApp,
            let first = items.first?.location ?? code.context.unreadQuickActions ?? installations.firstWithUnseenItems
        else { return }
        record(LifeCycleReader(code, items: items).read(firstItem: first), as: \.lifeCycle)
    }

    private func record<Value>(_ value: Value, as fact: WritableKeyPath<CodeFacts, Value>) {
        reading.withLock { $0.facts[keyPath: fact] = value }
    }
}
