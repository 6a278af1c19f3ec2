import HIGModel

/// What the source code of one app adds to its model.
package struct CodeReading: Sendable {
    package var dynamicQuickActions: Listing<QuickAction> = Listing()
    package var screens: [Screen] = []
    package var facts: CodeFacts = CodeFacts()
    package var unresolved: [Unresolved] = []
    /// Each comment that holds `higlint:disable`, with its delimiters.
    package var directiveComments: [Location] = []
    /// The files that held something to check.
    package var files: [String] = []

    package init() {}
}
