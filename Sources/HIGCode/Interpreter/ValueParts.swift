import HIGModel

package struct Text: Equatable {
    /// Stands for a part that is computed at run time.
    package static let gap: String = "…"

    /// For a key of a string table, what shows if the table lacks it.
    package var string: String
    package var key: String?
    package var table: String = "Localizable"
    package var isPartial: Bool = false
    package var isTracked: Bool = false
    /// Where it is written, if it is a literal or starts with one.
    package var location: Location?
    /// What `#available` or `@available` secures there.
    package var availableFrom: OSVersion?

    package init(_ string: String) { self.string = string }

    /// Whether it holds a build variable that is not known.
    var hasVariable: Bool { string.mentions("$(") || string.mentions("${") }

    /// Where it is written makes no difference.
    package static func == (left: Text, right: Text) -> Bool {
        guard left.string == right.string, left.key == right.key, left.table == right.table else { return false }
        return left.isPartial == right.isPartial && left.isTracked == right.isTracked
    }

    package func replacing(with string: String) -> CodeValue {
        var text = self
        text.string = string
        text.key = nil
        return .text(text)
    }
}

/// An enum case, a tuple (without a name), or Swift's `.member` before its type is known.
package final class Symbol {
    package let name: String
    package let type: String?
    /// Its associated values, or the arguments of `.member(…)`.
    package let operands: [Operand]?
    package let location: Location?
    package let isTracked: Bool
    package let depth: Int

    package init(
        _ name: String, type: String? = nil, operands: [Operand]? = nil, at location: Location? = nil,
        isTracked: Bool = false
    ) {
        let depth: Int = 1 + (operands ?? []).reduce(0) { max($0, $1.value.depth) }
        self.name = name
        self.type = type
        self.location = location
        self.isTracked = isTracked || operands?.contains(where: \.value.isTracked) == true
        self.operands = depth > Limits.nesting ? [] : operands
        self.depth = depth > Limits.nesting ? 1 : depth
    }
}

package final class List {
    package let elements: [CodeValue]
    package let isTracked: Bool
    package let depth: Int
    /// Where it is written, if it is a literal.
    package let location: Location?

    package init(_ elements: [CodeValue], at location: Location? = nil) {
        self.location = location
        let depth: Int = 1 + elements.reduce(0) { max($0, $1.depth) }
        let kept: Int = depth > Limits.nesting ? 0 : Limits.listLength
        self.elements = elements.count > kept ? elements.prefix(kept) + [.spread(.tooComplex)] : elements
        self.depth = kept == 0 ? 1 : depth
        isTracked = elements.contains(where: \.isTracked)
    }

    /// The elements, if each is there for certain.
    var certainElements: [CodeValue]? {
        elements.contains { if case .spread = $0 { true } else { false } } ? nil : elements
    }
}

/// A place in the interpreter's memory: a variable, or a field of an object.
package typealias Cell = Int

/// The cells of an object, which stand one after the other.
package struct Fields {
    let names: [String]
    let first: Cell

    package subscript(name: String) -> Cell? { names.firstIndex(of: name).map { first + $0 } }
}

package final class Object {
    package enum Kind {
        /// One that the platform models.
        case system
        case instance
        /// Copied before it is changed.
        case structure
    }

    package let type: String
    package let kind: Kind
    package let location: Location
    package let fields: Fields
    /// How each field's value was given.
    package var operands: [String: Operand] = [:]
    package var isTracked: Bool = false
    /// Whether a loop made it.
    package var isRepeated: Bool = false
    /// Whether `??` names another for the case that it cannot be made.
    package var hasFallback: Bool = false
    /// What `#available` or `@available` secures where it was made.
    package var availableFrom: OSVersion?
    /// The static constant whose value it is. A run may make the object more than once.
    var constant: Member?

    init(_ type: String, kind: Kind, fields: Fields, at location: Location) {
        self.type = type
        self.fields = fields
        self.kind = kind
        self.location = location
    }
}

extension Object: Hashable {
    package static func == (left: Object, right: Object) -> Bool { left === right }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

package final class Function {
    package enum Code {
        case closure([Parameter], result: TypeName?, body: Node, Frame)
        case method(String, receiver: CodeValue)
        /// `#selector(name)`, which its target decides.
        case selector(String, Frame)
        /// One that the system passes in, such as a completion handler. Calling it is no effect.
        case system(([Operand]) -> Void)
    }

    package let code: Code
    /// Whether a result builder turns its statements into a list.
    package let isBuilder: Bool

    package init(_ code: Code, isBuilder: Bool = false) {
        self.code = code
        self.isBuilder = isBuilder
    }

    /// A key path is read as a closure whose body is no block.
    var isKeyPath: Bool { if case .closure(_, _, let body, _) = code { body.lastName != nil } else { false } }
}

package final class Unknown {
    /// What is known about it all the same.
    package struct Clues {
        package var type: String?
        /// For a list, the type of its elements.
        var elementType: String?
        /// Its dotted name without arguments, where that starts at a type or a global: `Strings.Menu.delete`.
        package var staticPath: String?
        /// The texts that were given to the call that it comes from.
        package var texts: [String] = []
        /// The property that it was read from.
        package var property: Member?
        /// The platform's objects that were given to the call that it comes from.
        package var objects: [Object] = []

        package init(type: String? = nil) { self.type = type }
    }

    /// Unknowns of one name have one value, so that two tests of it agree. It is empty where nothing can be said.
    package let name: String
    package let location: Location?
    package let isTracked: Bool
    package let clues: Clues

    init(_ name: String, at location: Location?, isTracked: Bool = false, clues: Clues = Clues()) {
        self.name = name
        self.location = location
        self.isTracked = isTracked
        self.clues = clues
    }

    package var type: String? { clues.type }
}

extension CodeValue {
    /// The same value, with more known about each unknown that it can be.
    package func withClues(_ change: (inout Unknown.Clues) -> Void) -> CodeValue {
        map { leaf in
            guard let unknown = leaf.unknown else { return leaf }
            var clues = unknown.clues
            change(&clues)
            return .unknown(Unknown(unknown.name, at: unknown.location, isTracked: unknown.isTracked, clues: clues))
        }
    }
}
