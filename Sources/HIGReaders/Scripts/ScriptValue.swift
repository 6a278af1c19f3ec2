import HIGModel
import HIGSyntax

/// What an expression comes to on iOS, and where that is typed.
struct ScriptValue {
    struct Field {
        /// Unknown for a computed key or a spread that was not followed; a number for an argument without a label.
        let key: Literal
        var value: ScriptValue

        static func keyed(_ key: String, _ value: ScriptValue, at place: Location) -> Field {
            Field(key: Literal(.string, text: key, at: place), value: value)
        }
    }

    /// The arguments of the calls that are under way, by the function that each belongs to.
    typealias Frame = [Int: [Field]]

    enum Content {
        case scalar(Value.Kind, String)
        /// An unknown element stands for any number of them.
        case list([ScriptValue])
        case object([Field])
        case function(Script, start: Int, Frame)
        /// One of the app's classes, or an instance of it.
        case type(Script, brace: Int)
        case module(Script)
        /// A name from outside the app, as in `Platform.OS`, with the arguments of its last call. Only JavaScript
        /// says which module it comes from.
        case outside(module: String, names: [String], arguments: [Field]?)
        case unknown
    }

    private(set) var content: Content
    var location: Location
    /// For an element that is not always in its list, names the branches that put it there.
    var branch: String?
    /// For what is not known, whether its spelling suggests a test of the platform.
    var mayTestPlatform: Bool = false
    /// The values in it. A few lines can double a list again and again, so a large one is unknown.
    private var weight: Int = 1

    init(_ content: Content, at location: Location) {
        self.content = content
        self.location = location
        switch content {
        case .scalar(_, let text): weight += text.utf8.count / 10
        case .list(let elements): weight = elements.reduce(1) { $0 + $1.weight }
        case .object(let fields), .outside(_, _, let fields?): weight = fields.reduce(1) { $0 + $1.value.weight }
        default: break
        }
        guard weight > Limits.scriptValues else { return }
        self.content = .unknown
        weight = 1
    }

    init(_ truth: Bool, at location: Location) { self.init(.scalar(.boolean, String(truth)), at: location) }

    /// One of several values. Lists and objects become one list of all that may be there; scalars must agree.
    init(oneOf values: [ScriptValue], at location: Location) {
        let texts = values.map(\.text)
        if let first = values.first, values.count == 1 || (first.text != nil && Set(texts).count == 1) {
            self = first
        } else if let module = values.first(where: \.isModule), values.allSatisfy({ $0.isNull || $0.isModule }) {
            // A native library is often loaded only where it exists.
            self = module
        } else if values.contains(where: \.isCollection) {
            let elements = values.enumerated().flatMap { number, value in
                (value.elements ?? [value]).map { $0.inBranch("\(location.range.lowerBound).\(number)") }
            }
            self.init(.list(elements), at: location)
        } else {
            self.init(.unknown, at: location)
            mayTestPlatform = values.contains(where: \.mayTestPlatform)
        }
    }

    var text: String? { if case .scalar(let kind, let text) = content, kind != .null { text } else { nil } }
    var elements: [ScriptValue]? { if case .list(let elements) = content { elements } else { nil } }
    var isNull: Bool { if case .scalar(.null, _) = content { true } else { false } }
    var isScalar: Bool { if case .scalar = content { true } else { false } }

    private var isModule: Bool { if case .outside(let name, _, _) = content { !name.isEmpty } else { false } }

    private var isCollection: Bool {
        switch content {
        case .list, .object: true
        case .outside(_, let names, _?): names.last?.first?.isUppercase == true
        default: false
        }
    }

    /// JavaScript's truth, which the other languages agree with as far as they go.
    var truth: Bool? {
        switch content {
        case .scalar(let kind, let text):
            kind == .string ? !text.isEmpty : kind != .null && text != "false" && text != "0"
        case .list(let elements): elements.contains { $0.branch != nil } ? nil : true
        case .object, .function: true
        case .type, .module, .outside, .unknown: nil
        }
    }

    func inBranch(_ name: String) -> ScriptValue {
        var copy = self
        copy.branch = branch.map { "\(name)/\($0)" } ?? name
        return copy
    }

    /// The value as data. An element that is not always there is unknown, and `null` leaves its key out.
    var literal: Literal {
        switch content {
        case .scalar(let kind, let text):
            return Literal(kind, text: text, at: location)
        case .list(let elements):
            let literals = elements.map { $0.branch == nil ? $0.literal : Literal(.unknown, at: $0.location) }
            return Literal(literals, at: location)
        case .object(let fields):
            return Self.dictionary(fields, at: location)
        default:
            return Literal(.unknown, at: location)
        }
    }

    static func dictionary(_ fields: [Field], at location: Location) -> Literal {
        var entries: [Literal.Entry] = []
        for field in fields {
            entries.removeAll { $0.key.text == field.key.text }
            if !field.value.isNull { entries.append(Literal.Entry(key: field.key, value: field.value.literal)) }
        }
        return Literal(entries: entries, at: location)
    }
}
