import HIGModel

/// The declarations of one file. Bodies are only delimited here, and parsed when someone asks.
package final class Outline: Sendable {
    package let tokens: TokenList
    package let types: [TypePart]
    /// In source order, globals and macros included.
    package let members: [Member]
    private let byName: Once<[String: [Member]]> = Once()
    private let globals: [String: [Member]]
    private let byWord: Memo<String, [Member]> = Memo()

    init(_ tokens: TokenList, skipping protocols: [String]) {
        var builder = OutlineBuilder(tokens: tokens, skippedProtocols: protocols)
        switch tokens.language {
        case .swift: builder.readSwift(tokens.all.indices, in: nil)
        case .objectiveC: builder.readObjectiveC()
        case .cSharp: builder.readCSharp(tokens.all.indices, in: nil)
        }
        self.tokens = tokens
        types = builder.types
        members = builder.members
        globals = Dictionary(grouping: members.filter { $0.owner == nil }, by: \.name)
    }

    package var directiveComments: [Location] { tokens.directiveComments.map(tokens.source.location) }

    package func members(named name: String) -> [Member] {
        byName.value { Dictionary(grouping: members, by: \.name) }[name] ?? []
    }

    func globals(named name: String) -> [Member] { globals[name] ?? [] }

    /// The members whose code holds the name, as a word or as a string, which may be a selector.
    package func members(naming name: String) -> [Member] {
        byWord.value(for: name) { members(holding: name).filter { $0.names(name) } }
    }

    /// The members whose code holds a string literal that starts with the text.
    package func members(quoting text: String) -> [Member] { members(holding: "\"\(text)") }

    package func member(around place: Location) -> Member? {
        members.last { $0.bytes.contains(place.range.lowerBound) }
    }

    func uses(named name: String) -> [Use] { members(naming: name).flatMap { $0.uses { $0.refers(to: name) } } }

    /// Where a word first stands in the code, as opposed to a comment or a string. With `previous`, right after that.
    package func place(of word: String, after previous: String? = nil) -> Location? {
        var next = 0
        while let index = tokens.firstIndex(ofAny: [word], in: span(next, tokens.all.count)) {
            if previous == nil || tokens.text(index - 1) == previous { return tokens.location(index) }
            next = index + 1
        }
        return nil
    }

    /// The members among whose bytes the text is.
    private func members(holding text: String) -> [Member] {
        var offsets: [Int] = []
        while let next = tokens.source.text.find(text, from: offsets.last.map { $0 + 1 } ?? 0) { offsets.append(next) }
        guard !offsets.isEmpty else { return [] }
        return members.filter { member in
            let first: Int = offsets.sortedPrefixCount { $0 < member.bytes.lowerBound }
            return first < offsets.count && member.bytes.contains(offsets[first])
        }
    }

    /// The members whose code holds one of the words.
    package func members(mentioning words: [String]) -> [Member] {
        let present: [String] = words.filter(tokens.source.text.mentions)
        return present.isEmpty ? [] : members.filter { $0.mentions(present) }
    }
}

/// A type's declaration, or one extension, category or partial part of it.
package struct TypePart: Sendable {
    package enum Kind: Sendable {
        case `class`
        case `struct`
        case `enum`
        case `protocol`
        case `extension`
        case alias
    }

    /// With the types that it is nested in, and without namespaces.
    package let name: String
    package let kind: Kind
    package let tokens: TokenList
    let nameToken: Int
    /// The superclass and the protocols, as written.
    package var inherited: [String] = []
    /// The name that `@objc(…)` or C#'s `[Register]` gives it in property lists and storyboards.
    package var registeredName: String?
    var attributes: Range<Int> = 0..<0
    package var body: Range<Int> = 0..<0
    package var members: [Member] = []

    package var location: Location { tokens.location(nameToken) }
    package var language: SourceLanguage { tokens.language }

    package func hasAttribute(_ names: [String]) -> Bool { tokens.mentions(names, in: attributes) }

    package func mentions(_ words: [String]) -> Bool { tokens.mentions(words, in: body) }
}

/// Collects an outline. Each language's reader is an extension.
struct OutlineBuilder {
    let tokens: TokenList
    let skippedProtocols: [String]
    /// What `@available` secures for the types around the present place.
    var availableFrom: OSVersion?
    var types: [TypePart] = []
    var members: [Member] = []

    /// Adds a type, whose members `readMembers` adds.
    mutating func add(_ part: TypePart, readMembers: (inout OutlineBuilder) -> Void) {
        guard !part.inherited.contains(where: skippedProtocols.contains) else { return }
        let (slot, firstMember) = (types.count, members.count)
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
