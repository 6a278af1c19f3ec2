/// What one input may cost. A file past a limit gets a `syntax` finding rather than the machine's time and memory.
package enum Limits {
    package static let fileBytes: Int = 64 << 20
    /// Reading source takes some twenty times its size in memory. A larger file gets a `not-checked` note.
    package static let sourceBytes: Int = 8 << 20
    package static let nesting: Int = 256
    /// The longest side of an image whose pixels are examined; a larger one is judged by its size alone.
    package static let examinedPixels: Int = 4096
    /// Values in one document. Shared references let a small binary property list stand for billions.
    package static let values: Int = 3_000_000
    /// Values in a YAML file or an XcodeGen project, with aliases, includes and templates written out.
    package static let manifestValues: Int = 200_000

    // Reading source. Past one of these a value is unknown, never absent.

    /// Expressions and statements in one run of the interpreter, and in one look at what a handler does.
    package static let steps: Int = 60_000
    package static let stepsOfDryRun: Int = 5000
    /// Calls and expressions inside each other, and uses that lead to each other.
    package static let depth: Int = 160
    /// Elements of a list, variables of a function, declarations of one name, and statements before a place.
    package static let listLength: Int = 1000
    /// Implementations of one method, and values that one property is given.
    package static let alternatives: Int = 8
    /// Tests in one value, and in one condition, each leaf of which repeats a whole branch.
    package static let testsInValue: Int = 96
    package static let testsInCondition: Int = 4
    /// Calls and stores of a function that counts as a wrapper of another, in the search for a fallback.
    package static let stepsOfWrapper: Int = 3
    /// Functions between a handler and the sheet that it makes.
    package static let callsToSheet: Int = 5
    /// Callers above the code that installs a quick action. Each chain of them is run, and chains multiply.
    package static let callsToQuickAction: Int = 2
    /// Chains of calls through which one menu is read.
    package static let menuReadings: Int = 1000
    /// Tokens or bytes that a parser looks ahead, to find the end of a head or a literal, and of a type's name.
    package static let lookAhead: Int = 300
    package static let tokensOfType: Int = 64
    /// Strings inside each other.
    package static let interpolations: Int = 16
    /// Bytes of a text that is put together or taken apart.
    package static let textLength: Int = 2000
    /// Unknown symbol names in one app that are compared with the thousands of known ones.
    package static let misspeltSymbols: Int = 200
    /// Steps in all of an app's JavaScript or Dart, work inside other work there, and values in one list or object.
    package static let scriptSteps: Int = 1_000_000
    package static let scriptDepth: Int = 80
    package static let scriptValues: Int = 2000

    /// What to say of a document that has gone past a limit.
    @inlinable package static func excess(depth: Int, values count: Int) -> String? {
        depth <= nesting && count <= values ? nil : describeExcess(depth: depth)
    }

    @usableFromInline static func describeExcess(depth: Int) -> String {
        if depth > nesting { return "The file is nested deeper than the limit of \(nesting) levels" }
        return "The file has more than the limit of \(values) values"
    }
}
