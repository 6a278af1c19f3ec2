import HIGModel

/// What an expression gives, as far as it can be known without running the app.
enum Value {
    /// Nil, or no result.
    case nothing
    case boolean(Bool)
    case number(Double)
    case text(Text)
    /// An enum case, or Swift's `.member` before its type is known.
    case symbol(Symbol)
    case type(String)
    case list(List)
    /// Keys and values in turn.
    case table(List)
    /// In a list, all the elements of a value that is not plainly a list: a choice of lists, or an unknown.
    indirect case spread(Value)
    case object(Object)
    case function(Function)
    /// The completion handler that iOS passes in. Calling it is no effect.
    case completion
    case choice(Choice)
    case unknown(Unknown)
    /// How a statement ended, where it did not return a value.
    case jump(Jump)

    static var onwards: Value { .jump(.onwards) }

    static func list(of elements: [Value]) -> Value { .list(List(elements)) }

    static func string(_ string: String) -> Value { .text(Text(string)) }

    static func symbol(named name: String) -> Value { .symbol(Symbol(name)) }

    var isNothing: Bool { if case .nothing = self { true } else { false } }
    var isOnwards: Bool { if case .jump(.onwards) = self { true } else { false } }
    var isList: Bool { if case .list = self { true } else { false } }
    var boolean: Bool? { if case .boolean(let value) = self { value } else { nil } }
    var number: Double? { if case .number(let value) = self { value } else { nil } }
    var text: Text? { if case .text(let text) = self { text } else { nil } }
    var symbol: Symbol? { if case .symbol(let symbol) = self { symbol } else { nil } }
    var object: Object? { if case .object(let object) = self { object } else { nil } }
    var unknown: Unknown? { if case .unknown(let unknown) = self { unknown } else { nil } }

    /// Whether it is, holds or derives from the value that a run is watching.
    var isWatched: Bool {
        switch self {
        case .text(let text): text.isWatched
        case .symbol(let symbol): symbol.isWatched
        case .list(let list), .table(let list): list.isWatched
        case .spread(let inner): inner.isWatched
        case .object(let object): object.isWatched
        case .choice(let choice): choice.isWatched
        case .unknown(let unknown): unknown.isWatched
        default: false
        }
    }

    /// What it adds to a list that it is appended to.
    var elements: [Value] {
        switch self {
        case .list(let list): list.elements
        case .nothing: []
        case .choice, .unknown: [.spread(self)]
        default: [self]
        }
    }

    /// The type whose members it has.
    var typeName: String? {
        switch self {
        case .text: "String"
        case .symbol(let symbol): symbol.type
        case .type(let name): name
        case .object(let object): object.type
        case .unknown(let unknown): unknown.type
        default: nil
        }
    }

    /// Text that is equal for equal values; nil where there is none.
    var identity: String? {
        switch self {
        case .nothing: "nil"
        case .boolean(let value): String(value)
        case .number(let value): String(value)
        case .text(let text): text.isPartial ? nil : "\"\(text.string)\""
        case .symbol(let symbol): symbol.operands == nil ? ".\(symbol.name.lowercasingFirst)" : nil
        case .type(let name): name
        case .unknown(let unknown): unknown.name.nonEmpty
        default: nil
        }
    }

    /// A quick test that may say no for equal values, and never says yes for different ones.
    func isIdentical(to other: Value) -> Bool {
        switch (self, other) {
        case (.nothing, .nothing), (.completion, .completion): true
        case (.boolean(let left), .boolean(let right)): left == right
        case (.number(let left), .number(let right)): left == right
        case (.text(let left), .text(let right)): left == right
        case (.jump(let left), .jump(let right)): left == right
        case (.type(let left), .type(let right)): left == right
        case (.symbol(let left), .symbol(let right)): left === right
        case (.list(let left), .list(let right)), (.table(let left), .table(let right)): left === right
        case (.spread(let left), .spread(let right)): left.isIdentical(to: right)
        case (.object(let left), .object(let right)): left === right
        case (.function(let left), .function(let right)): left === right
        case (.choice(let left), .choice(let right)): left === right
        case (.unknown(let left), .unknown(let right)): left === right
        default: false
        }
    }
}

struct Text: Equatable {
    static let longest: Int = 2000
    /// Stands for a part that is computed at run time.
    static let gap: String = "…"

    /// For a key of a string table, what shows if the table lacks it.
    var string: String
    var key: String?
    var table: String = "Localizable"
    var isPartial: Bool = false
    var isWatched: Bool = false

    init(_ string: String) {
        self.string = string
    }

    /// Whether it holds a build variable that is not known.
    var hasVariable: Bool { string.mentions("$(") || string.mentions("${") }

    func replacing(with string: String) -> Value {
        var text: Text = Text(string)
        (text.isPartial, text.isWatched) = (isPartial, isWatched)
        return .text(text)
    }
}

final class Symbol {
    let name: String
    let type: String?
    /// Its associated values, or the arguments of `.member(…)`.
    let operands: [Operand]?
    let location: Location?
    let isWatched: Bool
    let depth: Int

    init(
        _ name: String, type: String? = nil, operands: [Operand]? = nil, at location: Location? = nil,
        isWatched: Bool = false
    ) {
        (self.name, self.type, self.location) = (name, type, location)
        self.isWatched = isWatched || operands?.contains(where: \.value.isWatched) == true
        let depth: Int = 1 + (operands ?? []).reduce(0) { max($0, $1.value.depth) }
        (self.operands, self.depth) = depth > Limits.nesting ? ([], 1) : (operands, depth)
    }
}

final class List {
    private static let longest: Int = 200

    let elements: [Value]
    let isWatched: Bool

    let depth: Int

    init(_ elements: [Value]) {
        let depth: Int = 1 + elements.reduce(0) { max($0, $1.depth) }
        let kept: Int = depth > Limits.nesting ? 0 : Self.longest
        self.elements = elements.count > kept ? elements.prefix(kept) + [.spread(.tooComplex)] : elements
        self.depth = kept == 0 ? 1 : depth
        isWatched = elements.contains(where: \.isWatched)
    }

    /// The elements, if each is there for certain.
    var certainElements: [Value]? {
        elements.contains { if case .spread = $0 { true } else { false } } ? nil : elements
    }
}

/// A place in the evaluator's memory: a variable, or a field of an object.
typealias Cell = Int

final class Object {
    let type: String
    /// Nil for an instance of one of the app's own types.
    let role: ObjectRole?
    let location: Location
    var fields: [String: Cell] = [:]
    /// Where each field's value is given.
    var places: [String: Location] = [:]
    var isWatched: Bool = false

    init(_ type: String, role: ObjectRole?, at location: Location) {
        (self.type, self.role, self.location) = (type, role, location)
    }
}

final class Function {
    enum Code {
        case closure([Parameter], result: TypeName?, body: Node, Frame)
        case method(String, receiver: Value)
    }

    let code: Code

    init(_ code: Code) {
        self.code = code
    }
}

final class Unknown {
    /// Unknowns of one name have one value, so that two tests of it agree. It is empty where nothing can be said.
    let name: String
    let type: String?
    let location: Location?
    let isWatched: Bool

    init(_ name: String, type: String? = nil, at location: Location?, isWatched: Bool = false) {
        (self.name, self.type, self.location, self.isWatched) = (name, type, location, isWatched)
    }
}

/// An evaluated argument.
struct Operand {
    var label: String?
    var value: Value
    /// Where the value is written: for a parameter that is passed on, in the caller.
    var location: Location
    /// The call that supplied it, for a parameter that is passed on.
    var suppliedBy: Location?
    /// The variable, where the callee can change it.
    var cell: Cell?
    var isTrailing: Bool = false
}
