import HIGModel

/// A type as written, reduced to the name that matters: `[UIAction]?` and `NSArray<UIAction *> *` are collections of
/// `UIAction`.
package struct TypeName: Sendable {
    private static let qualifiers: [StaticString] = [
        "some", "any", "inout", "const", "static", "extern", "nullable", "nonnull", "_Nullable", "_Nonnull",
        "__nullable", "__nonnull", "__kindof", "__block", "__weak", "__strong", "IBOutlet", "ref", "out", "params",
    ]
    private static let collections: [StaticString] = [
        "Array", "Set", "Dictionary", "NSArray", "NSMutableArray", "NSSet", "NSDictionary", "List", "IList",
        "IEnumerable",
    ]

    /// With the types that it is nested in, as far as they are written.
    package let name: String
    package let isCollection: Bool
    /// False for one that says nothing of a value's members. A single letter is a generic parameter.
    let isSpecific: Bool

    package init(_ name: String, isCollection: Bool = false) {
        self.name = name
        self.isCollection = isCollection
        isSpecific = name.utf8.count > 1 && !["id", "Any", "AnyObject", "object", "Function"].contains(name)
    }

    /// False for a collection that does not say what it holds, such as a bare `NSArray`.
    var namesElements: Bool { !Self.collections.contains { $0.description == name } }

    /// Nil for no type, `void`, and types that are inferred.
    package init?(_ tokens: TokenList, _ range: Range<Int>) {
        var (name, isCollection) = ("", false)
        for index in range.prefix(Limits.tokensOfType) {
            if tokens.isOperator(index, "->") || tokens[index].is("^") {
                (name, isCollection) = ("Function", false)
                break
            }
            // What matters of `id<Protocol>` is the protocol.
            if tokens[index].is("<"), !isCollection, name != "id" { break }
            if tokens[index].is("[") || tokens.isWord(index, in: Self.collections) { isCollection = true }
            guard tokens[index].isWord, !tokens[index].firstByte.is("@"), !tokens.isWord(index, in: Self.qualifiers)
            else { continue }
            name = tokens[index - 1].is(".") ? "\(name).\(tokens.text(index))" : tokens.text(index)
        }
        guard !["", "void", "Void", "var", "auto", "IBAction", "__auto_type"].contains(name) else { return nil }
        self.init(name, isCollection: isCollection)
    }
}

package struct Parameter: Sendable {
    /// Nil where a call gives none.
    package var label: String?
    package var name: String
    package var type: TypeName?
    /// The tokens of its default value.
    var fallback: Range<Int>?
    var isVariadic: Bool = false
    /// Whether a result builder turns its closure's statements into a list.
    package var isBuilder: Bool = false

    /// The parameters in `range`, in the manner of the tokens' language.
    package static func list(_ tokens: TokenList, _ range: Range<Int>) -> [Parameter] {
        if tokens.language.has(.messages), tokens[range.lowerBound + 1].is(":") { return selectorParts(tokens, range) }
        return tokens.splitAtCommas(range).compactMap { part in
            let equals: Int? = tokens.first(in: part) { tokens[$0].is("=") }
            let head: Range<Int> = part.lowerBound..<(equals ?? part.upperBound)
            var parameter: Parameter? =
                tokens.language.has(.cStatements) ? typeFirst(tokens, head) : nameFirst(tokens, head)
            parameter?.fallback = equals.map { $0 + 1..<part.upperBound }
            return parameter
        }
    }

    /// `label:(Type)name`, again and again.
    private static func selectorParts(_ tokens: TokenList, _ range: Range<Int>) -> [Parameter] {
        range.filter { tokens[$0].isWord && tokens[$0 + 1].is(":") }.map { label in
            let hasType = tokens[label + 2].is("(")
            let name: Int = hasType ? tokens.next(after: label + 2) : label + 2
            return Parameter(
                label: label == range.lowerBound ? nil : tokens.text(label),
                name: tokens.text(tokens.isWord(name, "__unused") ? name + 1 : name),
                type: hasType ? TypeName(tokens, tokens.inside(label + 2)) : nil)
        }
    }

    private static func nameFirst(_ tokens: TokenList, _ range: Range<Int>) -> Parameter? {
        let colon: Int = tokens.first(in: range) { tokens[$0].is(":") } ?? range.upperBound
        let names: [String] = tokens.words(in: range.lowerBound..<colon).filter { !$0.hasPrefix("@") }.suffix(2)
        guard let label = names.first, let name = names.last else { return nil }
        return Parameter(
            label: label == "_" ? nil : label, name: name, type: TypeName(tokens, span(colon + 1, range.upperBound)),
            isVariadic: tokens.isOperator(range.upperBound - 3, "..."),
            isBuilder: tokens[range.lowerBound].firstByte.is("@"))
    }

    private static func typeFirst(_ tokens: TokenList, _ range: Range<Int>) -> Parameter? {
        if tokens.isOperator(range.lowerBound, "...") { return Parameter(name: "__VA_ARGS__", isVariadic: true) }
        guard let name = range.last(where: { tokens[$0].isWord }), !tokens.isWord(name, "void") else { return nil }
        return Parameter(
            name: tokens.text(name), type: TypeName(tokens, range.lowerBound..<name),
            isVariadic: tokens.isWord(range.lowerBound, "params"))
    }
}
