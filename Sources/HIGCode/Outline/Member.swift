import HIGModel

/// A function, property, enum case or macro.
package final class Member: Sendable {
    package enum Kind: Sendable {
        case function
        case computed
        case constant
        case variable
        case enumCase
    }

    package struct Traits: OptionSet, Sendable {
        package let rawValue: UInt8

        package init(rawValue: UInt8) { self.rawValue = rawValue }

        package static let `static`: Traits = Traits(rawValue: 1 << 0)
        package static let `private`: Traits = Traits(rawValue: 1 << 1)
        /// An override, an action or an exported method: the system may call it.
        package static let calledBySystem: Traits = Traits(rawValue: 1 << 2)
        package static let lazy: Traits = Traits(rawValue: 1 << 3)
        package static let mutating: Traits = Traits(rawValue: 1 << 4)
        /// The text of a `#define`, which has no `return` and no semicolon.
        package static let macro: Traits = Traits(rawValue: 1 << 5)
    }

    /// What its head says. Most members are never asked for it.
    private final class Signature: Sendable {
        let type: TypeName?
        let parameters: [Parameter]
        let attributeNames: [String]

        init(_ member: Member) {
            type = TypeName(member.tokens, member.typeTokens) ?? member.constructedType ?? member.wrappedType
            parameters = Parameter.list(member.tokens, member.parameterTokens)
            attributeNames = member.tokens.words(in: member.attributes).filter { $0.hasPrefix("@") }
        }
    }

    package let tokens: TokenList
    package let owner: String?
    package let name: String
    let nameToken: Int
    package let kind: Kind
    package let traits: Traits
    /// The tokens of its statements, or of its initial value.
    package let code: Range<Int>?
    /// The parts of the selector in C#'s `[Export]`.
    package let exportedAs: [String]?
    /// What `@available` secures for its code.
    package let availableFrom: OSVersion?
    private let attributes: Range<Int>
    private let typeTokens: Range<Int>
    private let parameterTokens: Range<Int>
    private let head: Once<Signature> = Once()
    private let parsed: Once<Node> = Once()

    init(
        _ tokens: TokenList, owner: String?, nameToken: Int, name: String? = nil, kind: Kind, traits: Traits = [],
        parameters: Range<Int> = 0..<0, type: Range<Int> = 0..<0, code: Range<Int>?, exportedAs: [String]? = nil,
        attributes: Range<Int> = 0..<0, availableFrom: OSVersion? = nil
    ) {
        self.tokens = tokens
        self.owner = owner
        self.nameToken = nameToken
        self.name = name ?? tokens.text(nameToken)
        self.kind = kind
        self.traits = traits
        self.code = code
        self.exportedAs = exportedAs
        self.attributes = attributes
        self.availableFrom = availableFrom
        parameterTokens = parameters
        typeTokens = type
    }

    private var signature: Signature { head.value { Signature(self) } }
    package var parameters: [Parameter] { signature.parameters }

    /// Of its value or result, as declared, or as `= T(…)` or a wrapper such as `@Injected(T.self)` shows it.
    package var type: TypeName? { signature.type }
    package var isOptional: Bool { !typeTokens.isEmpty && tokens[typeTokens.upperBound - 1].is("?") }
    /// Such as `@State`, without their arguments.
    package var attributeNames: [String] { signature.attributeNames }
    /// Whether a property wrapper keeps its value.
    package var isWrapped: Bool {
        attributeNames.contains { $0.dropFirst().first?.isUppercase == true && !$0.hasSuffix("Builder") }
    }
    var takesClosure: Bool { type?.name == "Function" || attributeNames.contains { $0.hasSuffix("Builder") } }
    /// How many tokens its code has.
    package var length: Int { code?.count ?? 0 }
    var firstWord: String { code.map { tokens.text($0.lowerBound) } ?? "" }
    package var isStored: Bool { kind == .constant || kind == .variable }
    package var language: SourceLanguage { tokens.language }

    package var file: SourceFile { tokens.source }
    package var location: Location { tokens.location(nameToken) }
    package var body: Node? {
        guard let code else { return nil }
        let hasStatements: Bool = kind == .function || kind == .computed
        return parsed.value { hasStatements ? Parser.block(tokens, code) : Parser.initialValue(tokens, code) }
    }
    /// What findings and messages call it.
    package var qualifiedName: String { owner.map { "\($0).\(name)" } ?? name }
    /// The type that it belongs to, or for a global its file's name.
    package var ownerOrFile: String { owner ?? Path.stem(tokens.source.path) }

    /// The `T` of an initial value `T(…)`.
    var constructedType: TypeName? {
        guard kind == .constant || kind == .variable, !traits.contains(.macro), let code,
            tokens[code.lowerBound].firstByte.isCapital, tokens[code.lowerBound + 1].is("("),
            tokens.next(after: code.lowerBound + 1) == code.upperBound
        else { return nil }
        let name = tokens.text(code.lowerBound)
        return StandardNames.localizers.contains(name) ? nil : TypeName(name)
    }

    /// The types of what an enum's case carries.
    var payloadTypes: [TypeName?] {
        guard kind == .enumCase, tokens[nameToken + 1].is("(") else { return [] }
        return tokens.splitAtCommas(tokens.inside(nameToken + 1)).map { part in
            let end: Int = tokens.first(in: part) { tokens[$0].is("=") } ?? part.upperBound
            let colon: Int? = tokens.first(in: part.lowerBound..<end) { tokens[$0].is(":") }
            return TypeName(tokens, (colon.map { $0 + 1 } ?? part.lowerBound)..<end)
        }
    }

    /// The `T` of `@Wrapper(T.self)`.
    package var wrappedType: TypeName? {
        guard let open = attributes.first(where: { tokens[$0].is("(") }), tokens[open + 1].isWord else { return nil }
        let inside = tokens.inside(open)
        return tokens.isWord(inside.upperBound - 1, "self") ? TypeName(tokens, inside.dropLast(2)) : nil
    }

    /// Its name in each language: Objective-C spells `install(list:)` as `installWithList:`, and Swift spells that
    /// `install(withList:)` or `install(with:)`. A label that is a preposition needs no "With": `items(for:)` is `itemsFor:`.
    package var spellings: [String] {
        guard kind == .function else { return [name] }
        var all: [String] = [name, name.pieces(between: "With")[0]]
        if let label = parameters.first?.label?.uppercasingFirst { all += ["\(name)With\(label)", name + label] }
        return all.filter { !$0.isEmpty }.uniqued()
    }

    /// Whether a call of a capitalised name in its code makes an instance, rather than calling a method or a C function.
    package func makesInstance(_ call: Node) -> Bool {
        guard language.has(.messages), case .call(let callee, _) = call.kind else {
            return !language.has(.capitalisedMembers)
        }
        // A message starts with its bracket.
        return callee.range.lowerBound > call.range.lowerBound
    }

    package func mentions(_ words: [String]) -> Bool { code.map { tokens.mentions(words, in: $0) } ?? false }

    /// The extent of its code.
    var bytes: Range<Int> {
        code.map { span(Int(tokens[$0.lowerBound].start), Int(tokens[$0.upperBound - 1].end)) } ?? 0..<0
    }
    package var words: [String] { code.map(tokens.words) ?? [] }

    /// Whether its code has the word, also as `$name` or `_name`, or as a string, which may be a selector.
    func names(_ name: String) -> Bool {
        mentions([name, "$" + name, "_" + name])
            || (code ?? 0..<0).contains {
                tokens[$0].kind == .string && file.text[tokens[$0].range].filter(\.isWordPart).elementsEqual(name.utf8)
            }
    }

    /// The place of the name that an expression ends in, or that it calls.
    package func location(ofNameIn node: Node) -> Location {
        if case .call(let callee, _) = node.kind { return location(ofNameIn: callee) }
        let length: Int = min(node.lastName?.utf8.count ?? node.range.count, node.range.count)
        return file.location(node.range.upperBound - length..<node.range.upperBound)
    }

    package func location(of node: Node) -> Location { tokens.source.location(node.range) }
}

extension Member: Hashable {
    package static func == (left: Member, right: Member) -> Bool { left === right }

    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
