import HIGModel

/// What the frameworks under a program do. The interpreter knows only languages, and asks this about every other name.
/// Each answer is nil for a name that the platform does not know.
package protocol Platform: AnyObject {
    /// Whether closures of several statements are result builders, and those that are handed to unseen code do not run.
    var buildsViews: Bool { get }

    /// The types of the members whose statements a result builder turns into a list, though no attribute says so.
    var builderResults: Set<String> { get }

    /// A function or an initialiser. Swift's `.init(…)` is asked for as `init`, since its labels may give it away.
    func function(_ call: Call, in run: Interpreter) -> CodeValue?
    /// A method or a class method. It is asked before the program's own declarations are.
    func method(_ call: Call, of receiver: CodeValue, in run: Interpreter) -> CodeValue?
    /// A property, a subscript (`[key]`) or a global that the program does not declare. `path` is its dotted name.
    func property(_ name: String, of base: CodeValue?, path: String?, at place: Location, in run: Interpreter)
        -> CodeValue?
    /// Unseen code was given one of the platform's objects, and may have changed it.
    func forgetState(of object: Object, at place: Location, in run: Interpreter)
    /// What a key of a string table reads as.
    func text(forKey key: String, table: String) -> String?
}

extension Platform {
    package var buildsViews: Bool { false }
    package var builderResults: Set<String> { [] }

    package func forgetState(of object: Object, at place: Location, in run: Interpreter) {}
    package func text(forKey key: String, table: String) -> String? { nil }
}
