import HIGModel

/// Reads the source files of one app into the model.
package enum CodeReader {
    package static func read(_ files: [CodeFile], context: AppContext, workers: Workers = Workers(count: 1))
        -> CodeReading
    {
        guard !files.isEmpty else { return CodeReading() }
        let checked: [CodeFile] = files.filter { !$0.topics.isDisjoint(with: .checked) }
        let index: AppIndex = AppIndex(
            files, context: context, workers: checked.count > 2 ? workers : Workers(count: 1))
        let halves: [@Sendable (AppIndex) -> CodeReading] = [readPresses, readQuickActions]
        let readings: [CodeReading] = index.map(halves) { read, index in read(index) }
        var reading: CodeReading = readings[0]
        reading.dynamicQuickActions = readings[1].dynamicQuickActions
        reading.facts.forceGates = readings[1].facts.forceGates
        reading.facts.lifeCycle = readings[1].facts.lifeCycle
        // Which thread met what first must not show.
        reading.unresolved = index.unresolved.uniqued().sorted { left, right in
            (left.location.path, left.location.range.lowerBound, left.location.range.upperBound, left.reason)
                < (right.location.path, right.location.range.lowerBound, right.location.range.upperBound, right.reason)
        }
        reading.files = checked.map(\.source.path)
        return reading
    }

    private static func readPresses(_ index: AppIndex) -> CodeReading {
        let force: ForceReader = ForceReader(index: index, tests: CapabilityTests(index: index))
        var reading: CodeReading = CodeReading()
        reading.screens = screens(index)
        reading.facts.unguardedForceReads = force.unguardedReads()
        reading.facts.unguardedRegistrations = force.unguardedRegistrations()
        reading.directiveComments = index.outlines(about: .directives).flatMap { outline in
            outline.tokens.directiveComments.map(outline.tokens.source.location)
        }
        return reading
    }

    private static func screens(_ index: AppIndex) -> [Screen] {
        var builder: ScreenBuilder = ScreenBuilder(index: index)
        let callbacks: Callbacks = Callbacks(about: [.peeks, .menus], index: index)
        PeekReader(index: index, callbacks: callbacks).read(into: &builder)
        ContextMenuReader(index: index, callbacks: callbacks).read(into: &builder)
        SwiftUIMenuReader(index: index).read(into: &builder)
        EditMenus(index: index).add(to: &builder)
        return builder.screens
    }

    private static func readQuickActions(_ index: AppIndex) -> CodeReading {
        var reading: CodeReading = CodeReading()
        let installations: Installations = Installations(index: index)
        reading.dynamicQuickActions = installations.items()
        reading.facts.forceGates = ForceGates(index: index, tests: CapabilityTests(index: index)).find(
            among: installations)
        let items: [QuickAction] = index.context.staticQuickActions.elements + reading.dynamicQuickActions.elements
        guard index.context.isApp,
            let first = items.first?.location ?? index.context.unreadQuickActions ?? installations.firstWithUnseenItems
        else { return reading }
        reading.facts.lifeCycle = LifeCycleReader(index: index, items: items).read(firstItem: first)
        return reading
    }
}
