import HIGModel

/// What an expression gives, as far as it can be known without running the app.
package enum CodeValue {
    /// Nil, or no result.
    case nothing
    case boolean(Bool)
    case number(Double)
    indirect case text(Text)
    /// An enum case, or Swift's `.member` before its type is known.
    case symbol(Symbol)
    case type(String)
    case list(List)
    /// Keys and values in turn.
    case table(List)
    /// In a list, all the elements of a value that is not plainly a list: a choice of lists, or an unknown.
    indirect case spread(CodeValue)
    case object(Object)
    case function(Function)
    case choice(Choice)
    case unknown(Unknown)
    /// How a statement ended, where it did not return a value.
    case jump(Jump)

    static var onwards: CodeValue { .jump(.onwards) }

    package static func list(of elements: [CodeValue]) -> CodeValue { .list(List(elements)) }

    package static func string(_ string: String) -> CodeValue { .text(Text(string)) }

    package static func symbol(named name: String) -> CodeValue { .symbol(Symbol(name)) }

    package var isNothing: Bool { if case .nothing = self { true } else { false } }
    var isOnwards: Bool { if case .jump(.onwards) = self { true } else { false } }
    package var isList: Bool { if case .list = self { true } else { false } }
    package var boolean: Bool? { if case .boolean(let value) = self { value } else { nil } }
    package var number: Double? { if case .number(let value) = self { value } else { nil } }
    var integer: Int? { number.flatMap(Int.init(exactly:)) }
    package var text: Text? { if case .text(let text) = self { text } else { nil } }
    package var symbol: Symbol? { if case .symbol(let symbol) = self { symbol } else { nil } }
    var tupleParts: [Operand]? { symbol.flatMap { $0.name.isEmpty ? $0.operands : nil } }
    package var object: Object? { if case .object(let object) = self { object } else { nil } }
    package var function: Function? { if case .function(let function) = self { function } else { nil } }
    package var unknown: Unknown? { if case .unknown(let unknown) = self { unknown } else { nil } }

    /// Whether it is, holds or derives from the value that a run is tracking.
    package var isTracked: Bool {
        switch self {
        case .text(let text): text.isTracked
        case .symbol(let symbol): symbol.isTracked
        case .list(let list), .table(let list): list.isTracked
        case .spread(let inner): inner.isTracked
        case .object(let object): object.isTracked
        case .choice(let choice): choice.isTracked
        case .unknown(let unknown): unknown.isTracked
        default: false
        }
    }

    /// What it adds to a list that it is appended to.
    package var elements: [CodeValue] {
        switch self {
        case .list(let list): list.elements
        case .nothing: []
        case .choice, .unknown: [.spread(self)]
        default: [self]
        }
    }

    /// Every value that it can be or hold, with lists and optionals opened up and nil left out.
    package var flattened: [CodeValue] {
        var found: [CodeValue] = []
        var pending: [CodeValue] = [self]
        for _ in 0..<4 * Limits.listLength {
            switch pending.popLast() {
            case nil: return found
            case .nothing?: break
            case .choice(let choice)?: pending += [choice.otherwise, choice.then]
            case .list(let list)?: pending += list.elements.reversed()
            case .spread(let inner)?: pending.append(inner)
            case let other?: found.append(other)
            }
        }
        return found + [.tooComplex]
    }

    /// The type whose members it has.
    package var typeName: String? {
        switch self {
        case .text: "String"
        case .list: "Array"
        case .symbol(let symbol): symbol.type
        case .type(let name): name
        case .object(let object): object.type
        case .unknown(let unknown): unknown.type
        default: nil
        }
    }

    /// Text that is equal for equal values; nil where there is none.
    package var identity: String? {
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
    package func isIdentical(to other: CodeValue) -> Bool {
        switch (self, other) {
        case (.nothing, .nothing): true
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
        case (.choice(let left), .choice(let right)): left === right || left.isSmallTwin(of: right)
        case (.unknown(let left), .unknown(let right)): left === right
        default: false
        }
    }
}
