import HIGModel

/// The declarations of one file. Bodies are only delimited here, and parsed when someone asks.
final class Outline: Sendable {
    let tokens: TokenList
    let types: [TypePart]
    /// In source order, globals and macros included.
    let members: [Member]
    private let byName: Once<[String: [Member]]> = Once()
    private let byOwner: Once<[String?: [Member]]> = Once()
    private let byWord: Once<[String: [Member]]> = Once()

    init(_ tokens: TokenList) {
        var builder: OutlineBuilder = OutlineBuilder(tokens: tokens)
        switch tokens.language {
        case .swift: builder.readSwift(tokens.all.indices, in: nil)
        case .objectiveC: builder.readObjectiveC()
        case .cSharp: builder.readCSharp(tokens.all.indices, in: nil)
        }
        (self.tokens, types, members) = (tokens, builder.types, builder.members)

    }

    func members(named name: String) -> [Member] {
        byName.value { Dictionary(grouping: members, by: \.name) }[name] ?? []
    }

    func members(of owner: String?) -> [Member] {
        byOwner.value { Dictionary(grouping: members, by: \.owner) }[owner] ?? []
    }

    func globals(named name: String) -> [Member] {
        members(of: nil).isEmpty ? [] : members(named: name).filter { $0.owner == nil }
    }

    /// The members whose code holds the name, as a word or as a string, which may be a selector.
    func members(naming name: String) -> [Member] {
        let index: [String: [Member]] = byWord.value {
            var index: [String: [Member]] = [:]
            for member in members {
                for word in member.names where index[word]?.last !== member { index[word, default: []].append(member) }
            }
            return index
        }
        return index[name] ?? []
    }

    /// The members whose code holds one of the words.
    func members(mentioning words: [StaticString]) -> [Member] { members.filter { $0.mentions(words) } }
}

/// A type's declaration, or one extension, category or partial part of it.
struct TypePart: Sendable {
    enum Kind: Sendable {
        case `class`
        case `struct`
        case `enum`
        case `protocol`
        case `extension`
        case alias
    }

    /// With the types that it is nested in, and without namespaces.
    let name: String
    let kind: Kind
    let tokens: TokenList
    let nameToken: Int
    /// The superclass and the protocols, as written.
    var inherited: [String] = []
    /// The name that C#'s `[Register]` gives it in property lists and storyboards.
    var registeredName: String?
    var body: Range<Int> = 0..<0
    var members: [Member] = []

    var location: Location { tokens.location(nameToken) }
}

/// A function, property, enum case or macro.
final class Member: Sendable {
    enum Kind: Sendable {
        case function
        case computed
        case constant
        case variable
        case enumCase
    }

    struct Traits: OptionSet, Sendable {
        let rawValue: UInt8

        static let `static`: Traits = Traits(rawValue: 1 << 0)
        static let `private`: Traits = Traits(rawValue: 1 << 1)
        /// An override, an action or an exported method: the system may call it.
        static let calledBySystem: Traits = Traits(rawValue: 1 << 2)
        static let lazy: Traits = Traits(rawValue: 1 << 3)
    }

    enum ParameterList: Sendable {
        case read([Parameter])
        /// Most are never asked for.
        case inBracket(Int)
    }

    let tokens: TokenList
    let owner: String?
    let name: String
    let nameToken: Int
    let kind: Kind
    let traits: Traits
    /// The tokens of its statements, or of its initial value.
    let code: Range<Int>?
    /// The parts of the selector in C#'s `[Export]`.
    let exportedAs: [String]?
    private let typeTokens: Range<Int>
    private let parameterList: ParameterList

    init(
        _ tokens: TokenList, owner: String?, nameToken: Int, name: String? = nil, kind: Kind, traits: Traits = [],
        parameters: ParameterList = .read([]), type: Range<Int> = 0..<0, code: Range<Int>?, exportedAs: [String]? = nil
    ) {
        (self.tokens, self.owner, self.nameToken) = (tokens, owner, nameToken)
        (self.name, self.kind, self.traits) = (name ?? tokens.text(nameToken), kind, traits)
        (parameterList, typeTokens, self.code, self.exportedAs) = (parameters, type, code, exportedAs)
    }

    /// Of its value or result.
    var type: TypeName? { TypeName(tokens, typeTokens) }
    var language: SourceLanguage { tokens.language }
    var location: Location { tokens.location(nameToken) }
    var body: Node? {
        code.map { code in
            tokens.bodies.value(for: code) {
                kind == .function || kind == .computed ? Parser.block(tokens, code) : Parser.initialValue(tokens, code)
            }
        }
    }
    var parameters: [Parameter] {
        switch parameterList {
        case .read(let parameters): parameters
        case .inBracket(let open):
            tokens.parameterLists.value(for: open) { Parameter.list(tokens, tokens.inside(open)) }
        }
    }
    /// What findings and messages call it.
    var qualifiedName: String { owner.map { "\($0).\(name)" } ?? name }
    /// The type that it belongs to, or for a global its file's name.
    var home: String { owner ?? Path.stem(tokens.source.path) }

    func mentions(_ words: [StaticString]) -> Bool { code.map { tokens.mentions(words, in: $0) } ?? false }

    func mentions(name: String) -> Bool {
        let length: Int = name.utf8.count
        return code?.contains { tokens[$0].range.count == length && tokens.text($0) == name } ?? false
    }

    fileprivate var names: [String] {
        (code ?? 0..<0).compactMap { index in
            if tokens[index].isWord { return tokens.text(index) }
            guard tokens[index].kind == .string, tokens[index].range.count < 80 else { return nil }
            return String(decoding: tokens.source.text[tokens[index].range].filter(\.isWordPart), as: UTF8.self)
        }
    }

    func location(of node: Node) -> Location { tokens.source.location(node.range) }
}

extension Member: Hashable {
    static func == (left: Member, right: Member) -> Bool { left === right }

    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// Collects an outline. Each language's reader is an extension.
struct OutlineBuilder {
    let tokens: TokenList
    var types: [TypePart] = []
    var members: [Member] = []

    /// Adds a type, whose members `readMembers` adds.
    mutating func add(_ part: TypePart, readMembers: (inout OutlineBuilder) -> Void) {
        let (slot, firstMember): (Int, Int) = (types.count, members.count)
        types.append(part)
        readMembers(&self)
        types[slot].members = members[firstMember...].filter { $0.owner == part.name }
    }

    /// The type names in a comma-separated list.
    func typeNames(in range: Range<Int>) -> [String] {
        tokens.splitAtCommas(range).compactMap { TypeName(tokens, $0)?.name }
    }

    /// The names after the colon in a Swift or C# type's head.
    func inheritedNames(inHead head: Range<Int>) -> [String] {
        let start: Int = tokens.endOfGenerics(at: head.lowerBound) ?? head.lowerBound
        let end: Int = tokens.first(in: head) { tokens.isWord($0, "where") } ?? head.upperBound
        return tokens.first(in: span(start, end)) { tokens[$0].is(":") }.map { typeNames(in: $0 + 1..<end) } ?? []
    }
}
