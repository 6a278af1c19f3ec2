/// What only source code can tell about an app.
package struct CodeFacts: Sendable {
    package init() {}
}
