import HIGModel

/// Reads the source files of one app into the model.
package enum CodeReader {
    package static func read(_ files: [CodeFile], context: AppContext) -> CodeReading {
        let index: AppIndex = AppIndex(files, context: context)
        let tests: CapabilityTests = CapabilityTests(index: index)
        let force: ForceReader = ForceReader(index: index, tests: tests)
        var reading: CodeReading = CodeReading()
        reading.screens = screens(index)
        reading.facts.unguardedForceReads = force.unguardedReads()
        reading.facts.unguardedRegistrations = force.unguardedRegistrations()
        if !files.isEmpty { readQuickActions(into: &reading, index: index, tests: tests) }
        reading.directiveComments = index.outlines(about: .directives).flatMap { outline in
            outline.tokens.directiveComments.map(outline.tokens.source.location)
        }
        reading.unresolved = index.unresolved.uniqued()
        reading.files = files.filter { !$0.topics.isDisjoint(with: .checked) }.map(\.source.path)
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

    private static func readQuickActions(into reading: inout CodeReading, index: AppIndex, tests: CapabilityTests) {
        let installations: Installations = Installations(index: index)
        reading.dynamicQuickActions = installations.items()
        reading.facts.forceGates = ForceGates(index: index, tests: tests).find(among: installations)
        let items: [QuickAction] = index.context.staticQuickActions.elements + reading.dynamicQuickActions.elements
        guard index.context.isApp,
            let first = items.first?.location ?? index.context.unreadQuickActions ?? installations.firstWithUnseenItems
        else { return }
        reading.facts.lifeCycle = LifeCycleReader(index: index, items: items).read(firstItem: first)
    }
}
